"""Lesson 05: wider inputs, and answers that must be judged truly."""

from answers import dot_product, wide


def _search(r):
    rows = wide.table(r)
    return wide.vector(r, len(rows[0])), rows


WIDER = {
    "dot": dot_product.WIDER["dot"],
    "length": lambda r: (wide.vector(r, zero=True),),
    "cosine": wide.pair,
    "best_match": _search,
    "odd_one_out": lambda r: (wide.table(r, r.randint(3, 12)),),
}

RIGHT = {
    "dot": dot_product.RIGHT["dot"],
    "length": [
        "def my_length(v): return my_dot(v, v) ** 0.5",
        "def my_length(v): return np.linalg.norm(v)",
    ],
    "cosine": [
        "def my_cosine(a, b): return my_dot(a, b) / my_length(a) / my_length(b)",
        "def my_cosine(a, b): return max(-1, min(1, a @ b / math.sqrt((a @ a) * (b @ b))))",
        "def my_cosine(a, b): return unit(a) @ unit(b)",
    ],
    "best_match": [
        "def my_best_match(q, rows): return np.argmax([my_dot(q, unit(row)) for row in rows])",
        """def my_best_match(query, rows):
            best = 0
            for i in range(len(rows)):
                if my_cosine(query, rows[i]) >= my_cosine(query, rows[best]):
                    best = i
            return best""",
    ],
    "odd_one_out": [
        "def my_odd_one_out(rows): return similarity_matrix(rows).mean(axis=0).argmin()",
        """def my_odd_one_out(rows):
            places = range(len(rows))
            total = lambda i: sum(my_cosine(rows[i], rows[j]) for j in places if j != i)
            return min(reversed(places), key=total)""",
    ],
}

WRONG = {
    "dot": dot_product.WRONG["dot"],
    "length": [
        ("def my_length(v): return my_dot(v, v)", "sum of squares"),
        "def my_length(v): return math.sqrt(abs(sum(v)))",
        "def my_length(v): return my_dot(v, v) ** 0.5 or 1",
    ],
    "cosine": [
        ("def my_cosine(a, b): return my_dot(a, b) / (len(a) * len(b))", "counts the entries"),
        ("def my_cosine(a, b): return my_dot(a, b) / my_length(a) * my_length(b)", "brackets"),
        ("def my_cosine(a, b): return abs(cosine_similarity(a, b))", "minus sign"),
        "def my_cosine(a, b): return max(0, min(1, cosine_similarity(a, b)))",
        "def my_cosine(a, b): return my_dot(a, b) / max(1, my_length(a) * my_length(b))",
        "def my_cosine(a, b): return round(cosine_similarity(a, b), 4)",
        "def my_cosine(a, b): return cosine_similarity(a, b) if sum(a) and sum(b) else 0",
    ],
    "best_match": [
        """def my_best_match(query, rows):
            best, to_beat = 0, my_cosine(query, rows[0])
            for i in range(len(rows)):
                if my_cosine(query, rows[i]) > to_beat:
                    best = i
            return best""",
        (
            """def my_best_match(query, rows):
                best, to_beat = 0, 0
                for i in range(len(rows)):
                    if my_cosine(query, rows[i]) > to_beat:
                        best, to_beat = i, my_cosine(query, rows[i])
                return best""",
            "starts at 0",
        ),
        "def my_best_match(q, rows): return np.argmax([abs(my_cosine(q, row)) for row in rows])",
        "def my_best_match(q, rows): return np.argmin([math.dist(q, row) for row in rows])",
        "def my_best_match(q, rows): return np.argmax([round(my_cosine(q, r), 2) for r in rows])",
    ],
    "odd_one_out": [
        "def my_odd_one_out(rows): return similarity_matrix(rows).min(axis=0).argmin()",
        "def my_odd_one_out(rows): return np.abs(similarity_matrix(rows)).sum(axis=0).argmin()",
        "def my_odd_one_out(rows): return similarity_matrix(rows)[0].argmin()",
        """def my_odd_one_out(rows):
            others = lambda row: [other for other in rows if list(other) != list(row)]
            return np.argmin([sum(my_cosine(row, o) for o in others(row)) for row in rows])""",
    ],
}
