"""Lesson 06: wider inputs, and answers that must be judged truly."""

import numpy as np

from answers import wide


def _nearest(r):
    rows = wide.table(r, zero=True)
    return wide.vector(r, len(rows[0]), zero=True), rows


def _share_right(r):
    count = r.randint(1, 30)
    return wide.words(r, count), wide.words(r, count)


def _centred_cosine(r):
    rows = wide.table(r, zero=True)
    i, j = r.randrange(len(rows)), r.randrange(len(rows))
    if all(np.abs(rows[k] - np.mean(rows, axis=0)).max() > 1e-3 for k in (i, j)):
        return rows, i, j
    return None


WIDER = {
    "nearest": _nearest,
    "cosine_from_distance": lambda r: (wide.number(r, 0, 2),),
    "share_right": _share_right,
    "centred_cosine": _centred_cosine,
}

RIGHT = {
    "nearest": [
        "def my_nearest(q, rows): return np.argmin(np.linalg.norm(rows - q, axis=1))",
        """def my_nearest(q, rows):
            best, lowest = None, math.inf
            for i in range(len(rows)):
                squared = sum((x - y) ** 2 for x, y in zip(q, rows[i]))
                if squared <= lowest:
                    best, lowest = i, squared
            return best""",
    ],
    "cosine_from_distance": [
        "def my_cosine_from_distance(d): return (2 - d * d) / 2",
        "def my_cosine_from_distance(d): return math.cos(2 * math.asin(d / 2))",
    ],
    "share_right": [
        "def my_share_right(g, t): return sum([x == y for x, y in zip(g, t)]) / len(g)",
        "def my_share_right(g, t): return 1 - np.mean(np.array(g) != t)",
    ],
    "centred_cosine": [
        """def my_centred_cosine(rows, i, j):
            centred = np.array(rows) - np.array(rows).mean(axis=0)
            return dot(unit(centred[i]), unit(centred[j]))""",
        """def my_centred_cosine(rows, i, j):
            middle = [sum(column) / len(rows) for column in zip(*rows)]
            a, b = ([x - m for x, m in zip(rows[k], middle)] for k in (i, j))
            return cosine_similarity(a, b)""",
    ],
}

_NEAREST_BY = "def my_nearest(q, rows): return np.argmin([{} for r in np.array(rows)])"

WRONG = {
    "nearest": [
        (
            "def my_nearest(query, rows): return min(rows, key=lambda row: math.dist(row, query))",
            "row itself",
        ),
        ("def my_nearest(q, rows): return np.argmin(np.linalg.norm(rows - q))", "Without `axis=1`"),
        (
            "def my_nearest(q, rows): return np.argmin(np.linalg.norm(np.array(rows) - q))",
            "Without `axis=1`",
        ),
        (
            "def my_nearest(q, rows): return np.argmin(np.linalg.norm(rows - q, axis=0))",
            "down each column",
        ),
        (
            "def my_nearest(q, rows): return np.min(np.linalg.norm(rows - q, axis=1))",
            "lowest distance",
        ),
        (
            "def my_nearest(q, rows): return np.argmax(np.linalg.norm(rows - q, axis=1))",
            "furthest row",
        ),
        (
            "def my_nearest(q, rows): return np.argmin(np.linalg.norm(rows, axis=1))",
            "never uses `q`",
        ),
        (
            "def my_nearest(q, rows): return np.argmax([euclidean_distance(q, r) for r in rows])",
            "furthest row",
        ),
        (_NEAREST_BY.format("np.abs(r - q).sum()"), "adds up the gaps"),
        _NEAREST_BY.format("np.abs(r - q).max()"),
        _NEAREST_BY.format("abs(length(r) - length(q))"),
        _NEAREST_BY.format("length((r - q)[:3])"),
        _NEAREST_BY.format("round(length(r - q))"),
        _NEAREST_BY.format("length(r - q) or np.inf"),
        _NEAREST_BY.format("min(length(r - q), 99999)"),
    ],
    "cosine_from_distance": [
        "def my_cosine_from_distance(d): return abs(1 - d**2 / 2)",
        "def my_cosine_from_distance(d): return max(0, 1 - d**2 / 2)",
        ("def my_cosine_from_distance(d): return (2 - d) / 2", "Square `d`"),
    ],
    "share_right": [
        (
            "def my_share_right(g, t): return np.array(g) == np.array(t)",
            "`np.mean` gives their share",
        ),
        ("def my_share_right(g, t): return np.mean(g == t)", "compares them whole"),
        "def my_share_right(g, t): return np.mean([x in t for x in g])",
        "def my_share_right(g, t): return np.mean([x in y for x, y in zip(g, t)])",
        "def my_share_right(g, t): return round(np.mean(np.array(g) == t), 2)",
    ],
    "centred_cosine": [
        """def my_centred_cosine(rows, i, j):
            rows = np.array(rows) - np.sum(rows, axis=0) // len(rows)
            return cosine_similarity(rows[i], rows[j])""",
        "def my_centred_cosine(rows, i, j): return np.corrcoef(rows[i], rows[j])[0, 1]",
        """def my_centred_cosine(rows, i, j):
            rows = np.array(rows) - np.median(rows, axis=0)
            return cosine_similarity(rows[i], rows[j])""",
    ],
}
