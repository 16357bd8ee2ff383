"""Lesson 18: wider inputs, and answers that must be judged truly."""

import numpy as np

from answers import wide


def _recall(r):
    files = [f"{number}.txt" for number in range(12)]
    found = r.choices(files, k=r.randint(0, 30))
    return found, r.sample(files, r.randint(1, 12)), r.randint(1, 35)


def _to_cosine(r):
    ranges = {
        "cosine": (-1, 1),
        "negative dot": (-1, 1),
        "cosine distance": (0, 2),
        "squared distance": (0, 4),
        "distance": (0, 2),
    }
    kind = r.choice(list(ranges))
    return r.uniform(*ranges[kind]), kind


def _best_chunks(r):
    size = r.randint(2, 9)
    vectors = np.array([[r.gauss(0, 1) for _ in range(size)] for _ in range(r.randint(2, 30))])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors[0], vectors[1:], r.choices("abcdefghij", k=len(vectors) - 1), r.randint(1, 12)


def _no_zeros(r):
    return tuple([entry or 2 for entry in vector] for vector in wide.pair(r))


WIDER = {
    "recall": _recall,
    "to_cosine": _to_cosine,
    "best_chunks": _best_chunks,
    "differing_share": _no_zeros,
}

_CONVERTER = """def my_to_cosine(s, kind):
    return {{"cosine": s, "negative dot": {}, "cosine distance": 1 - s,
            "squared distance": (2 - s) / 2, "distance": {}}}[kind]"""

RIGHT = {
    "recall": [
        "def my_recall(found, wanted, k): return len(set(found[:k]) & set(wanted)) / len(wanted)",
        "def my_recall(found, wanted, k): return np.mean([w in found[:k] for w in wanted])",
    ],
    "to_cosine": [
        _CONVERTER.format("-s", "(2 - s * s) / 2"),
        """def my_to_cosine(score, kind):
            if kind == "distance":
                return math.cos(2 * math.asin(score / 2))
            if kind == "squared distance":
                return my_to_cosine(math.sqrt(score), "distance")
            return {"cosine": score, "negative dot": -score}.get(kind, 1 - score)""",
    ],
    "best_chunks": [
        """def my_best_chunks(query, rows, sources, k):
            scores, best = rows @ query, {}
            for at, source in enumerate(sources):
                if source not in best or scores[at] >= scores[best[source]]:
                    best[source] = at
            return sorted(best.values(), key=lambda at: -scores[at])[:k]""",
        """def my_best_chunks(query, rows, sources, k):
            order = most_similar(query, rows, len(rows))[0]
            firsts = np.unique(np.array(sources)[order], return_index=True)[1]
            return order[np.sort(firsts)][:k]""",
    ],
    "differing_share": [
        "def my_differing_share(a, b): return np.mean(np.sign(a) != np.sign(b))",
        "def my_differing_share(a, b): return sum(x * y < 0 for x, y in zip(a, b)) / len(a)",
    ],
}

WRONG = {
    "recall": [
        (
            """def my_recall(found, wanted, k):
                return len([name for name in found if name in found[:k]]) / len(wanted)""",
            "among themselves",
        ),
        ("def my_recall(f, w, k): return sum(x in w for x in f[:k]) / len(w)", "counts a file"),
        "def my_recall(f, w, k): return float(any(x in w for x in f[:k]))",
        "def my_recall(f, w, k): return np.mean([x in list(dict.fromkeys(f))[:k] for x in w])",
        "def my_recall(f, w, k): return np.mean([x in f[: k + 1] for x in w])",
    ],
    "to_cosine": [
        (_CONVERTER.format("abs(s)", "1 - s * s / 2"), "either sign"),
        (_CONVERTER.format("-s", "1 - s / 2"), "squared first"),
        _CONVERTER.format("-s", "max(0, 1 - s * s / 2)"),
    ],
    "best_chunks": [
        ("def my_best_chunks(q, rows, s, k): return np.argsort(-(rows @ q))[:k]", "a file twice"),
        """def my_best_chunks(query, rows, sources, k):
            shortlist = np.argsort(-(rows @ query))[: 10 * k]
            return [at for at in best_chunks(query, rows, sources, k) if at in shortlist]""",
        """def my_best_chunks(query, rows, sources, k):
            firsts = [sources.index(source) for source in set(sources)]
            return sorted(firsts, key=lambda at: -(rows[at] @ query))[:k]""",
        """def my_best_chunks(query, rows, sources, k):
            return [at for at in best_chunks(query, rows, sources, k) if rows[at] @ query > 0]""",
    ],
    "differing_share": [
        ("def my_differing_share(a, b): return np.mean(np.sign(a) == np.sign(b))", "agree"),
        "def my_differing_share(a, b): return np.mean([x > 0 > y for x, y in zip(a, b)])",
    ],
}
