import numpy as np

from answers import wide


def _unit(r, size):
    vector = np.array([r.gauss(0, 1) for _ in range(size)])
    return vector / np.linalg.norm(vector)


def _step(r):
    size = r.randint(2, 30)
    return (*(_unit(r, size).tolist() for _ in range(3)), r.random())


def _search(r):
    size, names = r.randint(2, 30), sorted({*wide.words(r), "cat", "cats"})
    r.shuffle(names)
    vectors = {name: _unit(r, size) for name in names}
    return _unit(r, size) * r.uniform(0.01, 50), vectors, r.sample(names, r.randrange(len(names)))


WIDER = {"nudge": _step, "closest": _search, "near_pairs": lambda r: (wide.words(r),)}

RIGHT = {
    "nudge": [
        """def my_nudge(a, b, r, rate):
            moved = a + rate * b - rate * r
            return moved / np.linalg.norm(moved)""",
        "def my_nudge(a, b, r, t): return unit([x + t * (y - z) for x, y, z in zip(a, b, r)])",
    ],
    "closest": [
        """def my_closest(target, vectors, leave_out):
            best, best_score = None, -2
            for word in vectors:
                score = cosine_similarity(target, vectors[word])
                if word not in leave_out and score >= best_score:
                    best, best_score = word, score
            return best""",
        """def my_closest(t, vectors, out):
            return min(set(vectors) - set(out), key=lambda w: np.linalg.norm(vectors[w] - t))""",
        """def my_closest(t, vectors, out):
            names = np.array([w for w in vectors if w not in out])
            return names[np.argmax([vectors[w] @ t for w in names])]""",
    ],
    "near_pairs": [
        "def my_near_pairs(line): return list(zip(line, line[1:])) + list(zip(line, line[2:]))",
        """def my_near_pairs(line):
            n = len(line)
            return [[line[i], line[j]] for i in range(n) for j in range(n) if 0 < j - i <= 2]""",
    ],
}

WRONG = {
    "nudge": [
        (
            "def my_nudge(word, near, far, rate): return unit(word + 0.5 * (near - far))",
            "never uses `rate`",
        ),
        ("def my_nudge(a, b, r, rate): return a + rate * (b - r)", "back to length 1"),
        ("def my_nudge(a, b, r, rate): return unit(a - rate * (b - r))", "Swap the two"),
        ("def my_nudge(a, b, r, rate): return unit(a + rate * b - r)", "brackets"),
        "def my_nudge(a, b, r, rate): return unit(a + 0.1 * (b - r))",
        "def my_nudge(a, b, r, rate): return unit(a + rate * (b + r))",
        "def my_nudge(a, b, r, rate): return unit(a) + rate * (b - r)",
    ],
    "closest": [
        ("def my_closest(t, v, out): return max(v, key=lambda w: v[w] @ t)", "Skip those"),
        (
            """def my_closest(t, v, out):
                best, top = None, 0
                for w in v:
                    if w not in out and v[w] @ t > top:
                        best, top = w, v[w] @ t
                return best""",
            "which any score beats",
        ),
        *(
            f"""def my_closest(t, v, out):
                best, top = list(v)[0], {start}
                for w in v:
                    if w not in {out} and {score} > top:
                        best, top = w, {score}
                return best"""
            for start, out, score in [
                (0, "out", "v[w] @ t"),
                (-1, "out", "v[w] @ t"),
                (-99, "' '.join(out)", "v[w] @ t"),
                (-99, "out[:1]", "v[w] @ t"),
                (-99, "out", "abs(v[w] @ t)"),
            ]
        ),
        """def my_closest(t, v, out):
            return list(v)[np.argmax([v[w] @ t for w in v if w not in out])]""",
    ],
    "near_pairs": [
        ("def my_near_pairs(line): return list(zip(line, line[1:]))", "side by side"),
        "def my_near_pairs(x): return list({*zip(x, x[1:]), *zip(x, x[2:])})",
        "def my_near_pairs(x): return [[a, b] for a in x for b in x[x.index(a) + 1 :][:2]]",
    ],
}
