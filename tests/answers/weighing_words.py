"""Lesson 08: wider inputs, and answers that must be judged truly."""

import numpy as np

from answers import wide


def _counts(r, size):
    return [r.choice([0, 1, 2, r.randint(0, 500)]) for _ in range(size)]


def _idf(r):
    size = r.randint(1, 10)
    counts = [_counts(r, size) for _ in range(r.randint(1, 30))]
    return (counts,) if np.any(counts, axis=0).all() else None


def _keyword(r):
    vocabulary = sorted(set(wide.words(r)))
    return _counts(r, len(vocabulary)), wide.vector(r, len(vocabulary), 0, 10), vocabulary


def _share(r):
    a, b = wide.pair(r, low=0)
    return (a, b, r.randrange(len(a))) if np.dot(a, b) else None


WIDER = {
    "idf": _idf,
    "document_frequency": lambda r: (
        wide.words(r)[0],
        [wide.text(r) for _ in range(r.randint(1, 9))],
    ),
    "keyword": _keyword,
    "share": _share,
    "damped": lambda r: (_counts(r, r.randint(1, 20)),),
}

RIGHT = {
    "idf": [
        "def my_idf(counts): return -np.log(np.mean(counts != 0, axis=0))",
        "def my_idf(c): return [math.log(len(c) / np.count_nonzero(word)) for word in c.T]",
    ],
    "document_frequency": [
        "def my_document_frequency(word, texts): return sum(word in words(t) for t in texts)",
        "def my_document_frequency(w, texts): return len([t for t in texts if words(t).count(w)])",
    ],
    "keyword": [
        "def my_keyword(c, w, v): return max((x * y, word) for x, y, word in zip(c, w, v))[1]",
        "def my_keyword(c, w, v): return v[np.argmax(c * w)]",
    ],
    "share": [
        "def my_share(a, b, i): return (unit(a) * unit(b))[i] / cosine_similarity(a, b)",
        "def my_share(a, b, i): return a[i] * b[i] / sum(x * y for x, y in zip(a, b))",
    ],
    "damped": [
        "def my_damped(counts): return [1 + math.log(c) if c else 0 for c in counts]",
        "def my_damped(counts): return np.log(np.maximum(counts, 1)) + np.sign(counts)",
    ],
}

WRONG = {
    "idf": [
        ("def my_idf(counts): return np.log(4 / (counts > 0).sum(axis=0))", "takes N to be 4"),
        ("def my_idf(c): return np.log(len(c) / c.sum(axis=0))", "every use of a word"),
        ("def my_idf(c): return np.log((c > 0).sum(axis=0) / len(c))", "upside down"),
        "def my_idf(c): return np.log(4 / (c > 0).sum(axis=0))",
        "def my_idf(c): return np.log(len(c) // (c > 0).sum(axis=0))",
        "def my_idf(c): return np.log(len(c)) / (c > 0).sum(axis=0)",
        "def my_idf(c): return np.log10(len(c) / (c > 0).sum(axis=0))",
        "def my_idf(c): return np.log(np.any(c, axis=1).sum() / (c > 0).sum(axis=0))",
    ],
    "document_frequency": [
        "def my_document_frequency(w, texts): return sum(w in t.lower().split() for t in texts)",
        "def my_document_frequency(w, texts): return sum(w in words(t) for t in set(texts))",
        "def my_document_frequency(w, texts): return sum(words(t).count(w) == 1 for t in texts)",
    ],
    "keyword": [
        "def my_keyword(c, w, v): return v[np.argmax(np.add(c, w))]",
        "def my_keyword(c, w, v): return v[np.argmax(np.multiply(c, w).astype(int))]",
        "def my_keyword(c, w, v): return v[np.argmax(np.sign(c) * w)]",
    ],
    "share": [
        "def my_share(a, b, i): return a[i] * b[i] / np.dot(a, a)",
        "def my_share(a, b, i): return a[i] * b[i] / max(1, np.dot(a, b))",
    ],
    "damped": [
        "def my_damped(counts): return [1 + math.log(c) for c in counts if c]",
        "def my_damped(counts): return [1 + math.log(c) if c > 1 else 0 for c in counts]",
        """def my_damped(counts):
            tamed = np.array(counts)
            tamed[tamed > 0] = 1 + np.log(tamed[tamed > 0])
            return tamed""",
    ],
}
