"""Lesson 13: wider inputs, and answers that must be judged truly."""

import numpy as np

from answers import wide
from cosim_helpers import words


def unit_table(r, count, size=None):
    size = size or r.randint(2, 9)
    return [list(np.divide(row, np.linalg.norm(row))) for row in wide.table(r, count, size)]


def _text_vector(r):
    text, size = wide.text(r), r.randint(1, 8)
    table = {word: wide.vector(r, size) for word in wide.words(r)}
    total = np.sum([table[word] for word in words(text) if word in table], axis=0)
    return (text, table) if np.linalg.norm(total) > 1e-6 else None


def _nearest(r):
    query, *rows = unit_table(r, r.randint(2, 25))
    return query, rows, r.randint(1, 30)


def _merge(r):
    count = r.randint(1, 20)
    return tuple([r.uniform(-1, 1) for _ in range(count)] for _ in range(2))


WIDER = {
    "text_vector": _text_vector,
    "nearest": _nearest,
    "closest_pair": lambda r: (unit_table(r, r.randint(2, 12)),),
    "new_score": lambda r: (r.uniform(-1, 1), wide.number(r)),
    "merge": _merge,
}

RIGHT = {
    "text_vector": [
        """def my_text_vector(text, table):
            vectors = [table[word] for word in words(text) if word in table]
            total = np.sum(vectors, axis=0)
            return total / np.linalg.norm(total)""",
        """def my_text_vector(text, table):
            return unit(sum(words(text).count(w) * np.array(v) for w, v in table.items()))""",
        """def my_text_vector(text, table):
            columns = zip(*[table[word] for word in words(text) if word in table])
            total = [sum(column) for column in columns]
            return [x / math.hypot(*total) for x in total]""",
    ],
    "nearest": [
        "def my_nearest(query, rows, k): return np.argsort(np.dot(rows, query))[::-1][:k]",
        """def my_nearest(query, rows, k):
            scores = [cosine_similarity(query, row) for row in rows]
            return sorted(range(len(rows)), key=lambda i: -scores[i])[:k]""",
        "def my_nearest(q, rows, k): return np.argsort(np.linalg.norm(rows - q, axis=1))[:k]",
    ],
    "closest_pair": [
        """def my_closest_pair(vectors):
            scores = similarity_matrix(vectors)
            np.fill_diagonal(scores, -2)
            return sorted(np.unravel_index(np.argmax(scores), scores.shape))""",
        """def my_closest_pair(v):
            pairs = [(i, j) for j in range(len(v)) for i in range(j)]
            return max(pairs, key=lambda pair: dot(v[pair[0]], v[pair[1]]))""",
    ],
    "new_score": [
        "def my_new_score(score, extra): return 1 - (1 - score) / (1 + extra * extra)",
        """def my_new_score(s, extra):
            return cosine_similarity([1, 0, extra], [s, math.sqrt(1 - s * s), extra])""",
    ],
    "merge": [
        """def my_merge(a, b):
            return sum(1 / (1 + np.argsort(np.argsort(-np.array(s)))) for s in (a, b))""",
        """def my_merge(a, b):
            return [1 / sum(s >= x for s in a) + 1 / sum(s >= y for s in b)
                    for x, y in zip(a, b)]""",
    ],
}

WRONG = {
    "text_vector": [
        """def my_text_vector(text, table):
            return unit(np.sum([table[w] for w in text.lower().split() if w in table], axis=0))""",
        """def my_text_vector(text, table):
            return unit(sum(unit(table[w]) for w in words(text) if w in table))""",
        (
            """def my_text_vector(text, table):
                return unit(sum(np.array(table[w]) for w in words(text)))""",
            "Skip them",
        ),
        """def my_text_vector(text, table):
            return unit(sum(np.array(table[w]) for w in set(words(text)) if w in table))""",
    ],
    "nearest": [
        (
            "def my_nearest(query, rows, k): return np.argsort(-(query @ rows))[:k]",
            "on the left",
        ),
        (
            "def my_nearest(query, rows, k): return np.argsort(-(rows @ query))[:2]",
            "never uses `k`",
        ),
        ("def my_nearest(query, rows, k): return np.argsort(rows @ query)[:k]", "lowest scores"),
        ("def my_nearest(query, rows, k): return np.argsort(-query @ rows)[:k]", "on the left"),
        "def my_nearest(query, rows, k): return np.argsort(-abs(rows @ query))[:k]",
        "def my_nearest(query, rows, k): return np.argsort(-rows @ query)[:3]",
        """def my_nearest(query, rows, k):
            scores = list(rows @ query)
            return [scores.index(s) for s in sorted(scores, reverse=True)[:k]]""",
    ],
    "closest_pair": [
        """def my_closest_pair(v):
            best, pair = 0, [0, 1]
            for i in range(len(v)):
                for j in range(i + 1, len(v)):
                    if dot(v[i], v[j]) > best:
                        best, pair = dot(v[i], v[j]), [i, j]
            return pair""",
        """def my_closest_pair(v):
            pairs = [(i, j) for j in range(len(v)) for i in range(j)]
            return max(pairs, key=lambda p: dot(v[p[0]], v[p[1]]) % 1)""",
    ],
    "new_score": [
        ("def my_new_score(score, extra): return (score + 4) / 5", "extra entry of 2"),
        "def my_new_score(score, extra): return (score + 2 * extra) / (1 + 2 * extra)",
    ],
    "merge": [
        (
            "def my_merge(a, b): return sum(1 / (1 + np.argsort(-np.array(s))) for s in (a, b))",
            "which text is in each place",
        ),
    ],
}
