"""Lesson 07: wider inputs, and answers that must be judged truly."""

from collections import Counter

from answers import wide


def _cosine_table(r):
    size = r.randint(1, 15)
    rows = [[r.choice([0, 0, 1, r.randint(2, 99)]) for _ in range(size)] for _ in range(6)]
    rows = [row for row in rows[: r.randint(1, 6)] if any(row)]
    return (rows,) if rows else None


def _counts(r):
    return dict(Counter(wide.words(r, r.randint(0, 30))))


WIDER = {
    "cosine_table": _cosine_table,
    "tally": lambda r: (wide.words(r, r.randint(0, 40)),),
    "shared_words": lambda r: (wide.text(r), wide.text(r)),
    "sparse_dot": lambda r: (_counts(r), _counts(r)),
    "text_cosine": lambda r: (wide.text(r), wide.text(r)),
}

RIGHT = {
    "cosine_table": [
        "def my_cosine_table(rows): return [[cosine_similarity(a, b) for b in rows] for a in rows]",
        """def my_cosine_table(rows):
            lengths = np.linalg.norm(rows, axis=1)
            return np.array([rows @ row / (lengths * length(row)) for row in rows])""",
    ],
    "tally": [
        "def my_tally(word_list): return Counter(word_list)",
        "def my_tally(word_list): return {w: word_list.count(w) for w in sorted(word_list)}",
    ],
    "shared_words": [
        "def my_shared_words(a, b): return sorted({w for w in words(a) if w in words(b)})",
        "def my_shared_words(a, b): return np.intersect1d(words(a), words(b))",
    ],
    "sparse_dot": [
        "def my_sparse_dot(a, b): return sum(a[word] * b.get(word, 0) for word in a)",
        "def my_sparse_dot(a, b): return sum(a[word] * b[word] for word in set(a) & set(b))",
    ],
    "text_cosine": [
        """def my_text_cosine(a, b):
            a, b = Counter(words(a)), Counter(words(b))
            return my_sparse_dot(a, b) / (my_sparse_dot(a, a) * my_sparse_dot(b, b)) ** 0.5""",
        """def my_text_cosine(a, b):
            known = set(words(a) + words(b))
            return cosine_similarity(*([words(t).count(w) for w in known] for t in (a, b)))""",
    ],
}

_TABLE = """def my_cosine_table(rows):
    n = len(rows)
    scores = {start}
    for i in range(n):
        for j in {others}:
            scores[i][j] = cosine_similarity(rows[i], rows[j])
    {indent}return scores"""


def _table(start="np.zeros((n, n))", others="range(n)", indent=""):
    return _TABLE.format(start=start, others=others, indent=indent)


WRONG = {
    "cosine_table": [
        (
            """def my_cosine_table(rows):
                scores = np.zeros(rows.shape)
                for i in range(len(rows)):
                    for j in range(len(rows)):
                        scores[i, j] = cosine_similarity(rows[i], rows[j])
                return scores""",
            "the shape of `rows`",
        ),
        (
            """def my_cosine_table(rows):
                scores = np.zeros((3, 3))
                for i in range(len(rows)):
                    for j in range(len(rows)):
                        scores[i, j] = cosine_similarity(rows[i], rows[j])
                return scores""",
            "three texts only",
        ),
        (
            """def my_cosine_table(rows):
                scores = np.zeros(len(rows), len(rows))
                for i in range(len(rows)):
                    for j in range(len(rows)):
                        scores[i, j] = cosine_similarity(rows[i], rows[j])
                return scores""",
            "brackets of its own",
        ),
        (_table(indent="    "), "after the first row"),
        (_table(indent="        "), "after the first pair"),
        (_table(others="range(i, n)"), "half of the table"),
        _table(start="[[0] * n] * n"),
        _table(start="np.zeros((n, n), dtype=int)"),
        _table(start="np.zeros(rows.shape)"),
        _table(start="np.zeros((3, 3))"),
        "def my_cosine_table(rows): return similarity_matrix(rows).round(2)",
        "def my_cosine_table(rows): return similarity_matrix(rows > 0)",
    ],
    "tally": [
        "def my_tally(ws): return {w: ' '.join(ws).count(w) for w in ws}",
        "def my_tally(ws): return {w: min(ws.count(w), 3) for w in ws}",
    ],
    "shared_words": [
        "def my_shared_words(a, b): return sorted({w for w in words(a) if w in b.lower()})",
        "def my_shared_words(a, b): return [w for w in dict.fromkeys(words(a)) if w in words(b)]",
    ],
    "sparse_dot": [
        """def my_sparse_dot(a, b):
            total = 0
            for word in a:
                if word not in b:
                    return total
                total += a[word] * b[word]
            return total""",
        "def my_sparse_dot(a, b): return sum(a[w] * b.get(w, 1) for w in a)",
        "def my_sparse_dot(a, b): return sum(a[w] * b.setdefault(w, 0) for w in a)",
    ],
    "text_cosine": [
        """def my_text_cosine(a, b):
            a, b = Counter(a.lower().split()), Counter(b.lower().split())
            return my_sparse_dot(a, b) / np.sqrt(my_sparse_dot(a, a) * my_sparse_dot(b, b))""",
        """def my_text_cosine(a, b):
            a, b = words(a), words(b)
            return my_sparse_dot(Counter(a), Counter(b)) / np.sqrt(len(a) * len(b))""",
    ],
}
