"""Plain, wide random inputs. They share nothing with the checker's own, so they can test those."""

_LETTERS = "abc"
_GAPS = [" ", " ", "  ", "\t", "\n", ", ", "; ", "? ", "...", " (", ") "]


def number(r, low=-100, high=100):
    x = r.uniform(low, high)
    if r.random() < 0.4 and low <= 0 <= high:
        x *= r.choice([0, 0.001, 0.03, 0.03])
    return min(high, max(low, r.choice([x, round(x), round(x, 1)])))


def vector(r, size=None, low=-100, high=100, zero=False):
    size = r.randint(1, 15) if size is None else size
    v = [number(r, low, high) for _ in range(size)]
    if r.random() < 0.5:
        v = [min(high, max(low, round(x))) for x in v]
    return v if zero or any(v) else vector(r, size, low, high)


def pair(r, size=None, **entries):
    size = r.choice([1, 2, 2, 3, r.randint(4, 15)]) if size is None else size
    return vector(r, size, **entries), vector(r, size, **entries)


def table(r, rows=None, size=None, **entries):
    size = r.randint(1, 8) if size is None else size
    return [vector(r, size, **entries) for _ in range(r.randint(1, 12) if rows is None else rows)]


def scores(r, count=None, low=0, high=1):
    places = r.choice([1, 2, 6])
    count = r.randint(1, 20) if count is None else count
    return [min(high, max(low, round(r.uniform(low, high), places))) for _ in range(count)]


def words(r, count=None):
    count = r.randint(1, 20) if count is None else count
    return ["".join(r.choices(_LETTERS, k=r.choice([1, 1, 2, 3]))) for _ in range(count)]


def text(r, count=None):
    cased = [r.choice([str.lower, str.lower, str.upper, str.title])(w) for w in words(r, count)]
    return "".join(word + r.choice(_GAPS) for word in cased)
