"""Lesson 12: wider inputs, and answers that must be judged truly."""

from answers import wide


def _picture(r, size):
    pixels = wide.vector(r, size, 0, 255)
    return pixels if len(set(pixels)) > 1 else _picture(r, size)


def _match(r):
    size = r.randint(2, 20)
    return _picture(r, size), [_picture(r, size) for _ in range(r.randint(1, 10))]


def _brightness(r):
    original, factor = wide.vector(r, low=0, high=255), r.uniform(0.001, 1)
    return original, [pixel * factor for pixel in original]


def _shades(r):
    size = r.randint(1, 40)
    return r.choices(range(256), k=size), r.choices(range(256), k=size)


WIDER = {
    "fingerprint": lambda r: (_picture(r, r.randint(2, 40)),),
    "match": _match,
    "brightness": _brightness,
    "best_shift": lambda r: wide.pair(r, low=0, high=255),
    "shade_score": _shades,
}

RIGHT = {
    "fingerprint": [
        "def my_fingerprint(p): return unit(p - p.mean())",
        """def my_fingerprint(p):
            mean = sum(p) / len(p)
            size = math.sqrt(sum((x - mean) ** 2 for x in p))
            return [(x - mean) / size for x in p]""",
    ],
    "match": [
        "def my_match(query, rows): return np.argmax(np.corrcoef(query, rows)[0, 1:])",
        "def my_match(q, rows): return np.argmax([my_fingerprint(row) @ q for row in rows])",
        """def my_match(query, rows):
            best, highest = 0, -2
            for i in range(len(rows)):
                score = dot(my_fingerprint(query), my_fingerprint(rows[i]))
                if score >= highest:
                    best, highest = i, score
            return best""",
    ],
    "brightness": [
        "def my_brightness(original, dimmed): return sum(dimmed) / sum(original)",
        "def my_brightness(o, d): return [y / x for x, y in zip(o, d) if x > 0][0]",
    ],
    "best_shift": [
        """def my_best_shift(original, query):
            return max(range(len(query)), key=lambda s: np.roll(original, s) @ query)""",
        """def my_best_shift(original, query):
            slid = [np.roll(query, -s) for s in range(len(query))]
            return most_similar(original, slid, 1)[0][0]""",
    ],
    "shade_score": [
        """def my_shade_score(a, b):
            return cosine_similarity(*(np.histogram(p, 4, (0, 256))[0] for p in (a, b)))""",
        """def my_shade_score(a, b):
            def counts(p):
                return [sum(low <= x < low + 64 for x in p) for low in (0, 64, 128, 192)]
            return cosine_similarity(counts(a), counts(b))""",
    ],
}

_BANDS = """def my_shade_score(a, b):
    return cosine_similarity(*(np.histogram(p, {})[0] for p in (a, b)))"""

WRONG = {
    "fingerprint": [
        (
            "def my_fingerprint(p): return p - p.mean() / np.linalg.norm(p - p.mean())",
            "divides before",
        ),
        (
            """def my_fingerprint(pixels):
                centred = pixels - np.mean(pixels)
                return centred / len(centred)""",
            "what `len` counts",
        ),
        "def my_fingerprint(p): return (p - p.mean()) / p.std()",
        "def my_fingerprint(p): return unit(p - np.median(p))",
        "def my_fingerprint(p): return unit(p - sum(p) // len(p))",
        ("def my_fingerprint(p): return (p - p.mean()) / length(p)", "before centring"),
    ],
    "match": [
        (
            "def my_match(q, rows): return np.argmax(my_fingerprint(q) @ my_fingerprint(rows))",
            "one picture",
        ),
        (
            """def my_match(query, rows):
                wanted = my_fingerprint(query)
                return np.argmax([wanted * my_fingerprint(row) for row in rows])""",
            "does not add them",
        ),
        """def my_match(query, rows):
            best, highest = 0, 0
            for i in range(len(rows)):
                score = my_fingerprint(query) @ my_fingerprint(rows[i])
                if score > highest:
                    best, highest = i, score
            return best""",
        "def my_match(q, rows): return np.argmax(abs(np.corrcoef(q, rows)[0, 1:]))",
        "def my_match(q, rows): return np.argmax([unit(row) @ my_fingerprint(q) for row in rows])",
        "def my_match(q, rows): return np.argmax(my_fingerprint(rows) @ my_fingerprint(q))",
        """def my_match(q, rows):
            return np.argmin([length((row - row.mean()) - (q - q.mean())) for row in rows])""",
        ("def my_match(q, r): return np.argmax([cosine_similarity(q, x) for x in r])", "plain"),
    ],
    "brightness": [
        "def my_brightness(original, dimmed): return dimmed[-1] / original[-1]",
        "def my_brightness(o, d): return round(sum(d) / sum(o), 2)",
        "def my_brightness(o, d): return np.mean([y / x if x else 0 for x, y in zip(o, d)])",
    ],
    "best_shift": [
        "def my_best_shift(o, q): return (np.argmax(q) - np.argmax(o)) % len(o)",
        "def my_best_shift(o, q): return np.argmax([np.roll(o, s) @ q for s in range(len(o))][:8])",
        """def my_best_shift(o, q):
            return np.argmin([sum(abs(np.roll(o, s) - q)) for s in range(len(o))])""",
    ],
    "shade_score": [
        *map(_BANDS.format, ["[0, 63, 127, 191, 255]", "[0, 64, 128, 193, 256]", "3, (0, 256)"]),
        """def my_shade_score(a, b):
            return cosine_similarity(*(np.bincount(np.array(p) // 64) for p in (a, b)))""",
    ],
}
