"""Lesson 19: wider inputs, and answers that must be judged truly."""

from collections import Counter

import numpy as np

from answers import wide


def _labels(r, count):
    return r.choices(["oak", "ash", "Elm", "oak apple", "1"], k=count)


def _baseline(r):
    known = _labels(r, r.randint(1, 30))
    known.insert(r.randint(0, len(known)), Counter(known).most_common(1)[0][0])
    return known, _labels(r, r.randint(1, 30))


def _guess(r):
    known = wide.table(r)
    row = wide.vector(r, len(known[0]))
    return row, known, _labels(r, len(known)), r.choice(["cosine", "distance"])


def _rescale(r):
    known = wide.table(r)
    if np.ptp(known, axis=0).all():
        return [wide.vector(r, len(known[0]), zero=True) for _ in range(r.randint(1, 9))], known
    return None


def _failures(r):
    count = r.randint(1, 40)
    return _labels(r, count), _labels(r, count)


WIDER = {"baseline": _baseline, "guess": _guess, "rescale": _rescale, "failures": _failures}

RIGHT = {
    "baseline": [
        "def my_baseline(k, t): return t.count(Counter(k).most_common(1)[0][0]) / len(t)",
        "def my_baseline(k, t): return np.mean(np.array(t) == max(k, key=k.count))",
    ],
    "guess": [
        """def my_guess(row, known, labels, measure):
            if measure == "cosine":
                return labels[most_similar(row, known, 1)[0][0]]
            return labels[np.linalg.norm(np.array(known) - row, axis=1).argmin()]""",
        """def my_guess(row, known, labels, measure):
            if measure == "cosine":
                row, known = unit(row), [unit(other) for other in known]
            return min((math.dist(row, other), label) for other, label in zip(known, labels))[1]""",
    ],
    "rescale": [
        "def my_rescale(rows, known): return (rows - known.mean(0)) / known.var(0) ** 0.5",
        """def my_rescale(rows, known):
            return [[(x - c.mean()) / c.std() for x, c in zip(row, known.T)] for row in rows]""",
    ],
    "failures": [
        "def my_failures(g, t): return np.flatnonzero(np.array(g) != np.array(t))",
        "def my_failures(g, t): return [i for i, (a, b) in enumerate(zip(g, t)) if a != b]",
    ],
}

WRONG = {
    "baseline": [
        (
            """def my_baseline(known, truth):
                counts = [known.count(label) for label in known]
                return truth.count(max(counts)) / len(truth)""",
            "Is your guess a label?",
        ),
        (
            """def my_baseline(known, truth):
                counts = [known.count(label) for label in known]
                return max(counts) / len(truth)""",
            "the highest count in",
        ),
        (
            "def my_baseline(known, truth): return truth.count(max(known)) / len(truth)",
            "last in the alphabet",
        ),
        ("def my_baseline(k, t): return max(Counter(t).values()) / len(t)", "peeking"),
        "def my_baseline(k, t): return t.count(max(k, key=k.count)) / len(k)",
    ],
    "guess": [
        """def my_guess(row, known, labels, measure):
            if measure == "cosine":
                return labels[np.argmax(np.array(known) @ row)]
            return guess(row, known, labels, measure)""",
        """def my_guess(row, known, labels, measure):
            if measure == "distance":
                return labels[np.abs(np.array(known) - row).sum(axis=1).argmin()]
            return guess(row, known, labels, measure)""",
        """def my_guess(row, known, labels, measure):
            if measure == "distance":
                return labels[np.argmin([math.dist(row, other) or np.inf for other in known])]
            return guess(row, known, labels, measure)""",
        """def my_guess(row, known, labels, measure):
            if measure == "cosine":
                return labels[np.argmax([round(cosine_similarity(row, k), 2) for k in known])]
            return guess(row, known, labels, measure)""",
    ],
    "rescale": [
        ("def my_rescale(r, k): return (r - k.mean()) / k.std()", "axis=0"),
        "def my_rescale(r, k): return (r - k.mean(0)) / k.var(0)",
        "def my_rescale(r, k): return (r - np.median(k, axis=0)) / k.std(0)",
    ],
    "failures": [
        "def my_failures(g, t): return [i for i in range(len(g)) if g[i] not in t]",
        "def my_failures(g, t): return [i for i in range(len(g)) if g[i] not in t[i]]",
        ("def my_failures(g, t): return [i for i in range(len(g)) if g[i] is not t[i]]", "copies"),
        "def my_failures(g, t): return list({i for i in range(len(g)) if g[i] != t[i]})",
    ],
}
