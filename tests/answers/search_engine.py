"""Lesson 09: wider inputs, and answers that must be judged truly."""

from answers import wide


def _search(r):
    rows = wide.table(r, low=0)
    return wide.vector(r, len(rows[0]), low=0, zero=True), rows, r.randint(1, 20)


def _best_files(r):
    scores = wide.scores(r)
    return [r.choice("abcdefg") + ".txt" for _ in scores], scores


WIDER = {
    "top": lambda r: (wide.scores(r), r.randint(1, 30)),
    "search": _search,
    "unknown_words": lambda r: (wide.text(r), wide.words(r)),
    "reciprocal_rank": lambda r: ([r.randint(1, 500) for _ in range(r.randint(1, 40))],),
    "best_files": _best_files,
}

RIGHT = {
    "top": [
        "def my_top(scores, k): return [i for i in np.argsort(scores)[::-1][:k] if scores[i]]",
        """def my_top(scores, k):
            matches = [i for i in range(len(scores)) if scores[i] > 0]
            return sorted(matches, key=lambda i: -scores[i])[:k]""",
    ],
    "search": [
        """def my_search(query, rows, k):
            if sum(query) == 0:
                return []
            return my_top(np.array(rows) @ query / np.linalg.norm(rows, axis=1), k)""",
        """def my_search(query, rows, k):
            if max(query) == 0:
                return []
            return my_top(similarity_matrix([query], rows)[0], k)""",
    ],
    "unknown_words": [
        "def my_unknown_words(q, v): return [w for w in words(q.lower()) if w not in set(v)]",
        "def my_unknown_words(q, v): return list(filter(lambda w: v.count(w) == 0, words(q)))",
    ],
    "reciprocal_rank": [
        "def my_reciprocal_rank(places): return np.mean(1 / np.array(places))",
        "def my_reciprocal_rank(places): return sum(p**-1.0 / len(places) for p in places)",
    ],
    "best_files": [
        """def my_best_files(names, scores):
            ranked = sorted(zip(scores, names), reverse=True)
            return list(dict.fromkeys(name for _, name in ranked))""",
        """def my_best_files(names, scores):
            best = {}
            for name, score in zip(names, scores):
                best[name] = max(score, best.get(name, 0))
            return sorted(best, key=best.get, reverse=True)""",
    ],
}

WRONG = {
    "top": [
        (
            """def my_top(scores, k):
                order, best = np.argsort(scores)[::-1], []
                for i in range(k):
                    if scores[order[i]] > 0:
                        best.append(order[i])
                return best""",
            "fewer than `k`",
        ),
        (
            "def my_top(s, k): return [p for p in np.argsort(-np.array(s))[:k] if p > 0]",
            "tests the position",
        ),
        (
            """def my_top(scores, k):
                best = sorted(scores, reverse=True)[:k]
                return [list(scores).index(score) for score in best if score > 0]""",
            "two equal scores",
        ),
        ("def my_top(scores, k): return np.argsort(-np.array(scores))[:k]", "no match at all"),
        (
            "def my_top(s, k): return [i for i in np.argsort(-s)[:k] if s[i] > 0]",
            "minus sign",
        ),
        "def my_top(s, k): return [i for i in np.argsort(s)[::-1][:k] if round(s[i], 2) > 0]",
        "def my_top(s, k): return [i for i in np.argsort(-np.round(s, 4))[:k] if s[i] > 0]",
        """def my_top(scores, k):
            return list(np.argsort([-score for score in scores if score > 0])[:k])""",
    ],
    "search": [
        (
            """def my_search(query, rows, k):
                if query == [0, 0]:
                    return []
                return my_top([cosine_similarity(query, row) for row in rows], k)""",
            "any number of entries",
        ),
        (
            """def my_search(query, rows, k):
                if not np.any(query):
                    return []
                my_top([cosine_similarity(query, row) for row in rows], k)""",
            "the last step",
        ),
        (
            """def my_search(query, rows, k):
                if np.any(query):
                    return []
                return my_top([cosine_similarity(query, row) for row in rows], k)""",
            "wrong way round",
        ),
        """def my_search(query, rows, k):
            if not np.all(query):
                return []
            return my_top([cosine_similarity(query, row) for row in rows], k)""",
        """def my_search(query, rows, k):
            return list(most_similar(query, rows, k)[0]) if np.any(query) else []""",
    ],
    "unknown_words": [
        "def my_unknown_words(q, v): return [w for w in words(q) if w not in ' '.join(v)]",
        "def my_unknown_words(q, v): return [w for w in dict.fromkeys(words(q)) if w not in v]",
    ],
    "reciprocal_rank": [
        "def my_reciprocal_rank(places): return np.mean([1 / p for p in set(places)])",
        "def my_reciprocal_rank(places): return np.mean(np.reciprocal(places))",
    ],
    "best_files": [
        """def my_best_files(names, scores):
            last = dict(zip(names, scores))
            return sorted(last, key=last.get, reverse=True)""",
    ],
}
