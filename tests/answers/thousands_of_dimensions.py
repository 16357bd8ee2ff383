"""Lesson 15: wider inputs, and answers that must be judged truly."""

import numpy as np

from answers import wide


def _tables(r):
    size = r.randint(1, 8)
    return wide.table(r, size=size), wide.table(r, size=size)


def _score_and_background(r):
    background = wide.scores(r, low=-1)
    return r.choice([r.choice(background), r.uniform(-1, 1)]), background


def _blocks(r):
    size = r.randint(2, 8)
    tables = [np.array(wide.table(r, size=size), float) for _ in range(r.randint(2, 7))]
    queries, *blocks = (rows / np.linalg.norm(rows, axis=1, keepdims=True) for rows in tables)
    return queries[0], blocks, r.randint(1, 30)


def _tips(r):
    a, b = wide.pair(r, 2, low=-10, high=10, zero=True)
    return "ax", [float(x) for x in a], [float(x) for x in b]


WIDER = {
    "score_table": _tables,
    "spreads": lambda r: (r.uniform(-1, 1), r.randint(2, 10 ** r.randint(1, 6))),
    "share_beaten": _score_and_background,
    "draw": _tips,
    "search_blocks": _blocks,
}


def _draw(
    arrows="arrow(ax, a); arrow(ax, b)",
    zero="not (a.any() and b.any())",
    why_not="'An arrow of length 0.00 points nowhere.'",
    says="f'They score {cosine_similarity(a, b):.2f}'",
):
    return f"def my_draw(ax, a, b):\n  {arrows}\n  if {zero}: return {why_not}\n  return {says}"


RIGHT = {
    "score_table": [
        "def my_score_table(q, r): return [[cosine_similarity(a, b) for b in r] for a in q]",
        """def my_score_table(q, r):
            return q @ r.T / np.outer(np.linalg.norm(q, axis=1), np.linalg.norm(r, axis=1))""",
    ],
    "spreads": [
        "def my_spreads(score, d): return score * d**0.5",
        "def my_spreads(score, d): return score / math.sqrt(1 / d)",
    ],
    "share_beaten": [
        "def my_share_beaten(s, b): return len([x for x in b if x < s]) / len(b)",
        "def my_share_beaten(s, b): return np.searchsorted(np.sort(b), s) / b.size",
        "def my_share_beaten(s, b): return 1 - np.mean(b >= s)",
    ],
    "draw": [
        _draw(),
        _draw("ax.arrow(0, 0, *a, head_width=0.4); ax.arrow(0, 0, *b, head_width=0.4)"),
        _draw("ax.plot([0, a[0]], [0, a[1]]); ax.plot([b[0], 0], [b[1], 0])"),
        _draw("[ax.annotate('', v, (0, 0), arrowprops={}) for v in (a, b)]"),
        _draw("ax.quiver([0, 0], [0, 0], *zip(a, b), angles='xy', scale_units='xy', scale=1)"),
        _draw("arrow(ax, b); arrow(ax, a); arrow(ax, a, start=b)"),
        _draw(says="f'{a} and {b}: {round(cosine_similarity(a, b), 2):g}, or so'"),
        _draw(says="f'cos = {cosine_similarity(a, b):.3f}'", why_not="f'No score: |a| = {a @ a}'"),
    ],
    "search_blocks": [
        "def my_search_blocks(q, blocks, k): return np.argsort(-(np.vstack(blocks) @ q))[:k]",
        """def my_search_blocks(query, blocks, k):
            best, start = [], 0
            for block in blocks:
                best += [(-(row @ query), start + i) for i, row in enumerate(block)]
                best, start = sorted(best)[:k], start + len(block)
            return [position for _, position in best]""",
    ],
}

_SCORES = "def my_search_blocks(q, blocks, k):\n  scores = np.vstack(blocks) @ q\n  return "

WRONG = {
    "score_table": [
        ("def my_score_table(q, r): return _units(q) @ _units(r)", "Transpose"),
        "def my_score_table(q, r): return np.abs(similarity_matrix(q, r))",
        "def my_score_table(q, r): return similarity_matrix(q, r).squeeze()",
        "def my_score_table(q, r): return similarity_matrix(q, r).round(2)",
        """def my_score_table(q, r):
            return (q / np.linalg.norm(q, axis=1)) @ (r / np.linalg.norm(r, axis=1)).T""",
    ],
    "spreads": [
        "def my_spreads(score, d): return abs(score) * d**0.5",
        "def my_spreads(score, d): return score * int(d**0.5)",
        "def my_spreads(score, d): return round(score * d**0.5)",
        ("def my_spreads(score, d): return score / 1 / d**0.5", "mind the brackets"),
    ],
    "share_beaten": [
        ("def my_share_beaten(score, b): return np.mean(b) < score", "outside brackets"),
        ("def my_share_beaten(s, b): return np.mean(b >= s)", "does not beat"),
        ("def my_share_beaten(s, b): return np.mean(b > s)", "(0.5, np.array([0.1, 0.4]))"),
        ("def my_share_beaten(s, b): return b < s", "gives their share"),
        "def my_share_beaten(s, b): return np.mean(np.abs(b) < s)",
        "def my_share_beaten(s, b): return np.mean(np.unique(b) < s)",
        "def my_share_beaten(s, b): return np.mean(b.round(2) < round(s, 2))",
        "def my_share_beaten(s, b): return np.sum(b < s) / np.sum(b != s)",
        ("def my_share_beaten(s, b): return 1 - np.mean(b > s)", "tie"),
        ("def my_share_beaten(s, b): b.sort(); return np.mean(b < s)", "changed"),
    ],
    "draw": [
        (_draw("pass"), "Now draw an arrow"),
        (_draw("arrow(ax, a); arrow(ax, a)"), "only a"),
        _draw("arrow(ax, a); arrow(ax, a + b, start=a)"),
        _draw("arrow(ax, (0, 0), start=a); arrow(ax, (0, 0), start=b)"),
        _draw("ax.plot([0, a[0], b[0]], [0, a[1], b[1]], 'o')"),
        _draw("ax.quiver(0, 0, *a); ax.quiver(0, 0, *b)"),
        (_draw(zero="False"), "Test both lengths"),
        _draw(zero="not a.any()"),
        _draw(zero="not b.any()"),
        _draw(zero="a @ b == 0"),
        _draw(zero="a.sum() == 0 or b.sum() == 0"),
        _draw(zero="0 in a or 0 in b"),
        _draw(zero="length(a) < 1 or length(b) < 1"),
        (_draw(why_not="'They score 0.00'"), "has no score"),
        _draw(why_not="'Cosine similarity: 0'"),
        _draw(why_not="''"),
        _draw(why_not="None"),
        (_draw(says="'Two arrows.'"), "without the score 0.96 ('Two arrows.')"),
        (_draw(says="cosine_similarity(a, b)"), "other than a sentence"),
        _draw(says="f'{cosine_similarity(a, b):.1f}'"),
        _draw(says="f'{abs(cosine_similarity(a, b)):.2f}'"),
        _draw(says="f'{int(100 * cosine_similarity(a, b)) / 100}'"),
        _draw(says="f'{1 - cosine_similarity(a, b):.2f}'"),
    ],
    "search_blocks": [
        _SCORES + "np.argsort(scores)[-k:]",
        _SCORES + "np.argsort(-np.abs(scores))[:k]",
        _SCORES + "[i for i in np.argsort(-scores)[:k] if scores[i] > 0]",
        _SCORES + "[list(scores).index(s) for s in sorted(scores, reverse=True)[:k]]",
        """def my_search_blocks(q, blocks, k):
            pairs = [(s, n * len(b) + i) for n, b in enumerate(blocks) for i, s in enumerate(b @ q)]
            return [i for _, i in sorted(pairs, reverse=True)[:k]]""",
    ],
}
