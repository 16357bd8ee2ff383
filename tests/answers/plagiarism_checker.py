"""Lesson 10: wider inputs, and answers that must be judged truly."""

from answers import wide


def _set(r):
    return set(wide.words(r))


def _sets(r):
    return [_set(r) for _ in range(r.randint(1, 9))]


def _errors(r):
    scores = wide.scores(r)
    return scores, [r.random() < 0.5 for _ in scores], r.choice([*scores, r.random(), 0, 1])


def _texts(r):
    first = wide.text(r, r.randint(0, 25))
    return first, r.choice([wide.text(r), wide.text(r, 2) + first + wide.text(r, 1), first, ""])


WIDER = {
    "set_cosine": lambda r: (_set(r), _set(r)),
    "best_match": lambda r: (_sets(r), _sets(r)),
    "errors": _errors,
    "window_score": lambda r: (_set(r), _set(r), set(wide.words(r, r.randint(0, 9)))),
    "longest_shared": _texts,
}

_RUNS = """
def runs(text, size):
    tokens = words(text)
    return {" ".join(tokens[i : i + size]) for i in range(len(tokens) - size + 1)}
"""

RIGHT = {
    "set_cosine": [
        "def my_set_cosine(a, b): return len(a.intersection(b)) / len(a) ** 0.5 / len(b) ** 0.5",
        """def my_set_cosine(a, b):
            both = list(a | b)
            return cosine_similarity([int(r in a) for r in both], [int(r in b) for r in both])""",
    ],
    "best_match": [
        "def my_best_match(p, q): return np.max([[my_set_cosine(a, b) for a in p] for b in q])",
        """def my_best_match(windows_a, windows_b):
            best = 0
            for b in windows_b:
                for a in windows_a:
                    best = max(best, len(a & b) / math.sqrt(len(a) * len(b)))
            return best""",
    ],
    "errors": [
        """def my_errors(scores, copied, threshold):
            flagged, copied = np.array(scores) >= threshold, np.array(copied)
            return np.sum(copied & ~flagged), np.sum(flagged & ~copied)""",
        """def my_errors(scores, copied, threshold):
            kinds = Counter((s >= threshold, c) for s, c in zip(scores, copied))
            return [kinds[False, True], kinds[True, False]]""",
    ],
    "window_score": [
        "def my_window_score(a, b, e): return len((a - e) & b) / np.sqrt(len(a) * len(b))",
        """def my_window_score(a, b, expected):
            return my_set_cosine(a, b) - len(a & b & expected) / math.sqrt(len(a) * len(b))""",
    ],
    "longest_shared": [
        f"""{_RUNS}
def my_longest_shared(a, b):
    size = 0
    while runs(a, size + 1) & runs(b, size + 1):
        size += 1
    return size""",
        """def my_longest_shared(a, b):
            from difflib import SequenceMatcher
            return SequenceMatcher(None, words(a), words(b), False).find_longest_match().size""",
    ],
}

WRONG = {
    "set_cosine": [
        ("def my_set_cosine(a, b): return cosine_similarity(a, b)", "counting formula"),
        (
            "def my_set_cosine(a, b): return (a & b) / math.sqrt(len(a) * len(b))",
            "counts its items",
        ),
        ("def my_set_cosine(a, b): return a & b / math.sqrt(len(a) * len(b))", "counts its items"),
        ("def my_set_cosine(a, b): return (a & b) / np.sqrt(len(a) * len(b))", "counts its items"),
        ("def my_set_cosine(a, b): return len(a & b) / len(a | b)", "Jaccard"),
        ("def my_set_cosine(a, b): return len(a & b) / (len(a) * len(b))", "square roots"),
        "def my_set_cosine(a, b): return len(a & b) / min(len(a), len(b))",
        "def my_set_cosine(a, b): return 2 * len(a & b) / (len(a) + len(b))",
        "def my_set_cosine(a, b): return math.sqrt(len(a & b) / (len(a) * len(b)))",
        """def my_set_cosine(a, b):
            size = len(a)
            a &= b
            return len(a) / math.sqrt(size * len(b))""",
    ],
    "best_match": [
        (
            """def my_best_match(windows_a, windows_b):
                scores = []
                for a in windows_a:
                    for b in windows_b:
                        scores.add(my_set_cosine(a, b))
                return max(scores)""",
            "grows with `.append`",
        ),
        ("def my_best_match(p, q): return max(map(my_set_cosine, p, q))", "same position"),
        "def my_best_match(p, q): return my_set_cosine(set().union(*p), set().union(*q))",
        "def my_best_match(p, q): return max(my_set_cosine(a, q[-1]) for a in p)",
        """def my_best_match(p, q):
            return max(my_set_cosine(p[i], b) for i in range(len(p)) for b in q[i:])""",
        """def my_best_match(p, q):
            pairs = [(a, b) for a in p for b in q]
            return my_set_cosine(*max(pairs, key=lambda pair: len(pair[0] & pair[1])))""",
        """def my_best_match(p, q):
            return max([my_set_cosine(a, b) for a in p for b in q if a != b], default=1)""",
    ],
    "errors": [
        (
            """def my_errors(scores, copied, threshold):
                flagged, copied = np.array(scores) > threshold, np.array(copied)
                return [np.sum(copied & ~flagged), np.sum(flagged & ~copied)]""",
            "equal to the threshold",
        ),
        """def my_errors(scores, copied, threshold):
            rows = list(zip(scores, copied))
            return [sum(c and s <= threshold for s, c in rows),
                    sum(not c and s >= threshold for s, c in rows)]""",
        """def my_errors(scores, copied, threshold):
            rows = set(zip(scores, copied))
            return [sum(c and s < threshold for s, c in rows),
                    sum(not c and s >= threshold for s, c in rows)]""",
    ],
    "window_score": [
        """def my_window_score(a, b, expected):
            return (len(a & b) - len(a & expected)) / math.sqrt(len(a) * len(b))""",
        """def my_window_score(a, b, expected):
            return max(0, len(a & b) - len(b & expected)) / math.sqrt(len(a) * len(b))""",
        ("def my_window_score(a, b, e): return my_set_cosine(a - e, b - e)", "out of the lengths"),
        "def my_window_score(a, b, e): return len((a & b) ^ e) / math.sqrt(len(a) * len(b))",
    ],
    "longest_shared": [
        """def my_longest_shared(a, b):
            w, text = words(a), " ".join(words(b))
            cuts = [w[i:j] for i in range(len(w)) for j in range(i, len(w) + 1)]
            return max([len(cut) for cut in cuts if " ".join(cut) in text], default=0)""",
        f"""{_RUNS}
def my_longest_shared(a, b):
    return max([n for n in range(1, 20) if runs(a, n) & runs(b, n)], default=0)""",
        f"""{_RUNS}
def my_longest_shared(a, b):
    return max([n for n in range(1, len(words(a))) if runs(a, n) & runs(b, n)], default=0)""",
        """def my_longest_shared(a, b):
            from difflib import SequenceMatcher
            pair = a.lower().split(), b.lower().split()
            return SequenceMatcher(None, *pair, False).find_longest_match().size""",
    ],
}
