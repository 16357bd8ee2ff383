"""Lesson 11: wider inputs, and answers that must be judged truly."""

from math import isnan, nan

from answers import wide


def _prediction(r):
    scores = wide.scores(r, low=-1)
    gaps = wide.vector(r, len(scores), -4, 4, zero=True)
    return (wide.number(r, 1, 5), scores, gaps) if max(scores) > 0 else None


def _people(r):
    size = r.randint(1, 40)
    return tuple([r.choice([x, x, nan]) for x in wide.vector(r, size, 1, 5)] for _ in "ab")


def _correlation(r):
    a, b = _people(r)
    both = [(x, y) for x, y in zip(a, b, strict=True) if not isnan(x + y)]
    return (a, b) if len({x for x, _ in both}) > 1 and len({y for _, y in both}) > 1 else None


WIDER = {
    "prediction": _prediction,
    "in_common": _people,
    "error": lambda r: wide.pair(r, zero=True),
    "correlation": _correlation,
}

RIGHT = {
    "prediction": [
        """def my_prediction(average, scores, gaps):
            return average + np.average(gaps, weights=np.maximum(scores, 0))""",
        """def my_prediction(average, scores, gaps):
            near = scores > 0
            return average + scores[near] @ gaps[near] / scores[near].sum()""",
        """def my_prediction(average, scores, gaps):
            near = [i for i in range(len(scores)) if scores[i] >= 0]
            votes = sum(scores[i] * (average + gaps[i]) for i in near)
            return votes / sum(scores[i] for i in near)""",
    ],
    "in_common": [
        "def my_in_common(a, b): return np.sum(~np.isnan(a + b))",
        "def my_in_common(a, b): return len([x for x, y in zip(a, b) if x > 0 and y > 0])",
    ],
    "error": [
        "def my_error(g, t): return math.dist(g, t) / math.sqrt(len(g))",
        "def my_error(g, t): return np.mean((g - t) ** 2) ** 0.5",
    ],
    "correlation": [
        """def my_correlation(a, b):
            both = ~np.isnan(a * b)
            return np.corrcoef(a[both], b[both])[0, 1]""",
        """def my_correlation(a, b):
            a, b = a + 0 * b, b + 0 * a
            a, b = np.nan_to_num(a - np.nanmean(a)), np.nan_to_num(b - np.nanmean(b))
            return unit(a) @ unit(b)""",
    ],
}

_WEIGHTED = """def my_prediction(average, scores, gaps):
    kept = [(score, gap) for score, gap in zip(scores, gaps) if {}]
    return average + sum(s * g for s, g in kept) / sum(abs(s) for s, _ in kept)"""

WRONG = {
    "prediction": [
        (
            """def my_prediction(average, scores, gaps):
                total = weight = 0
                for s, g in scores, gaps:
                    if s > 0:
                        total += s * g
                        weight += s
                return average + total / weight""",
            "in zip(a, b)",
        ),
        *map(_WEIGHTED.format, ["score > 0 and gap != 0", "score > 0.05", "0 < score < 1", "True"]),
        """def my_prediction(average, scores, gaps):
            kept = {score: gap for score, gap in zip(scores, gaps) if score > 0}
            return average + sum(s * kept[s] for s in kept) / sum(kept)""",
        "def my_prediction(a, s, g): return 3 + np.average(g, weights=np.maximum(s, 0))",
        "def my_prediction(a, s, g): return a + g[np.argmax(s)]",
        (
            "def my_prediction(a, s, g): return np.average(g, weights=np.maximum(s, 0))",
            "Add `average`",
        ),
    ],
    "in_common": [
        "def my_in_common(a, b): return min(np.sum(~np.isnan(a)), np.sum(~np.isnan(b)))",
        "def my_in_common(a, b): return len(a) - np.isnan(a).sum() - np.isnan(b).sum()",
        "def my_in_common(a, b): return np.sum(np.isnan(a) == np.isnan(b))",
        "def my_in_common(a, b): return np.sum((a > 1) & (b > 1))",
        ("def my_in_common(a, b): return np.sum((a != np.nan) & (b != np.nan))", "even to itself"),
    ],
    "error": [
        "def my_error(g, t): return np.std(np.subtract(g, t))",
        "def my_error(g, t): return math.dist(g, t) / len(g)",
        "def my_error(g, t): return math.sqrt(sum((x - y) ** 2 for x, y in zip(g, t)) // len(g))",
    ],
    "correlation": [
        """def my_correlation(a, b):
            both = ~np.isnan(a + b)
            return abs(np.corrcoef(a[both], b[both])[0, 1])""",
        """def my_correlation(a, b):
            both = ~np.isnan(a + b)
            return cosine_similarity(a[both] - 3, b[both] - 3)""",
        "def my_correlation(a, b): return np.corrcoef(a[~np.isnan(a)], b[~np.isnan(b)])[0, 1]",
    ],
}
