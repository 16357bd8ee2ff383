"""The questions and exercises of lesson 15, all but the one that draws."""

import math
from typing import Any

import numpy as np

from cosim_helpers import Vector
from cosim_helpers.practice import Dice, Question, Review, exercise, is_ranking, right, wrong

_Table = np.ndarray


predict_random = Question(
    "On a flat page, two random arrows are as likely to make one angle as another. "
    "What happens with a thousand entries each?",
    wrong(
        "The same: every angle is as likely as any other",
        "That holds in two dimensions only. Raise the dimensions in the explorer below.",
    ),
    wrong(
        "They are nearly opposite, since there are so many ways to differ",
        "To be opposite they must disagree in every entry, which is as rare as agreeing in all.",
    ),
    right(
        "They are nearly always close to a right angle",
        "About half of the thousand products are positive and half negative, so they all but "
        "cancel. Watch it happen below.",
    ),
)

predict_real = Question(
    "The embeddings of the FAQ answers have 384 entries. "
    "Pick two answers blindly. How often will they score 0.3 or more?",
    wrong(
        "Almost never: with so many entries, scores stay close to 0",
        "They would, for random directions. But a model does not place texts at random.",
    ),
    right(
        "About one time in four: many pairs have something in common",
        "The answers have a subject and a style in common, so their arrows lean the same way.",
    ),
    wrong(
        "Nearly always: they are all about Python",
        "That does lift their scores, but not so far. Most pairs stay below 0.3.",
    ),
)


check_yourself = Review(
    by_hand=Question(
        "You score many pairs of random directions in 400 dimensions. What is the spread of the "
        "scores?",
        right("1/20", "The spread is 1 over the root of 400, and that root is 20."),
        wrong("1/400", "That is the average of the squared scores. The spread is its square root."),
        wrong("20", "That is the root of 400. No score is above 1: the spread is 1 over that."),
    ),
    new_setting=Question(
        "A law firm embeds its contracts, and two of them score 0.8. A colleague says that they "
        "must be near copies. What do you do first?",
        wrong(
            "Agree: chance would almost never give so high a score",
            "The contracts are not random directions. They are all in the language of the law, "
            "so most pairs may score high.",
        ),
        wrong(
            "Compare it with the scores of the FAQ answers",
            "Those are other texts. A background does not carry from one collection to another.",
        ),
        right(
            "Score many other pairs of the firm's contracts",
            "If most pairs reach 0.8 it means nothing, and if hardly any do it is worth a look.",
        ),
    ),
    earlier=Question(
        "Every row of a table is a unit vector, and so is the query. From lesson 06, will the row "
        "with the highest cosine also be the nearest by Euclidean distance?",
        wrong(
            "Only in two or three dimensions",
            "The link between the two measures holds for any number of entries.",
        ),
        right(
            "Yes, always",
            "The tips of any two unit vectors lie on a circle of radius 1, so only a wider angle "
            "can move them apart. The two measures put matches in the same order.",
        ),
        wrong(
            "Not always: they measure different things",
            "They can disagree only when lengths differ, and here every length is 1.",
        ),
    ),
)


def _units(rows: _Table) -> _Table:
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def _two_tables(dice: Dice) -> tuple[list[Any], list[Any]]:
    size = dice.count(1, 6)
    return dice.table(size=size), dice.table(size=size)


@exercise(
    worked=[
        ([[3, 4]], [[4, 3], [0, 2]], [[0.96, 0.8]]),
        ([[3, 4], [0, 2]], [[4, 3], [5, 0], [-6, -8]], [[0.96, 0.6, -1], [0.6, 0, -0.8]]),
        ([[1, 2, 2]], [[2, 1, 2], [0, 3, 4]], [[8 / 9, 14 / 15]]),
    ],
    inputs=_two_tables,
    takes="arrays",
    hints=[
        "Normalise both tables. `unit_rows` does that.",
        "The result needs a row for each query, so the queries go on the left of `@`. "
        "The table on the right is the one to transpose.",
    ],
)
def score_table(queries: _Table, rows: _Table) -> _Table:
    """The first two lines do what `unit_rows` does. Between unit vectors a dot product is a
    cosine, and the matrix product takes one for each query with each row."""
    queries = queries / np.linalg.norm(queries, axis=1, keepdims=True)
    rows = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return queries @ rows.T


@score_table.mistake("Those are dot products. Normalise both tables first.")
def _(queries: _Table, rows: _Table) -> _Table:
    return queries @ rows.T


@score_table.mistake("That has a column for each query. Swap the two tables in the product.")
def _(queries: _Table, rows: _Table) -> _Table:
    return score_table(rows, queries)


@score_table.mistake("The rows are normalised, but the queries need it too.")
def _(queries: _Table, rows: _Table) -> _Table:
    return queries @ _units(rows).T


@score_table.mistake("The queries are normalised, but the rows need it too.")
def _(queries: _Table, rows: _Table) -> _Table:
    return _units(queries) @ rows.T


@score_table.mistake("Without `axis=1`, `np.linalg.norm` gives one length for the whole table.")
def _(queries: _Table, rows: _Table) -> _Table:
    return queries @ rows.T / (np.linalg.norm(queries) * np.linalg.norm(rows))


@score_table.mistake("`@` pairs rows with columns. Transpose the table on the right, with `.T`.")
def _(queries: _Table, rows: _Table) -> _Table:
    return _units(queries) @ _units(rows)


@exercise(
    worked=[(0.3, 100, 3), (0.5, 4, 1), (-0.1, 400, -2), (0, 25, 0)],
    inputs=lambda dice: (dice.number(-1, 1), dice.randint(2, dice.choice((10, 500, 10_000)))),
    hints=[
        "First work out the spread in `d` dimensions. `np.sqrt` takes a square root.",
        "How many times does that spread go into the score?",
    ],
)
def spreads(score: float, d: int) -> float:
    """Divide the score by the spread that chance gives. The same score is more of a surprise in
    more dimensions."""
    spread = 1 / np.sqrt(d)
    return score / spread


@spreads.mistake("That is the spread itself. Divide the score by it.")
def _(score: float, d: int) -> float:
    return 1 / math.sqrt(d)


@spreads.mistake(
    "That comes to the score times the spread. Divide by the spread, and mind the brackets: "
    "`score / 1 / x` divides by 1 and then by `x`, unlike `score / (1 / x)`."
)
def _(score: float, d: int) -> float:
    return score / math.sqrt(d)


@spreads.mistake("`1 / d` is the average of the squares. The spread is its square root.")
def _(score: float, d: int) -> float:
    return score * d


def _score_and_background(dice: Dice) -> tuple[float, list[float]]:
    background = dice.scores(low=-1)
    if dice.chance(0.5):  # a tie, or very nearly
        near = dice.choice(background) + dice.choice((0, 0, 0, 1e-6, -1e-6))
        return max(-1, min(1, round(near, 6))), background
    return dice.number(-1, 1), background


@exercise(
    worked=[
        (0.5, [0.1, 0.4], 1),  # small, so that a tie is shown only when ties are the trouble
        (0.5, [0.1, 0.7, 0.2, 0.4], 0.75),
        (0.5, [0.8, 0.9, 0.4, 0.7, 0.6], 0.2),
        (0.2, [0.2, -0.3, 0.0, 0.1, 0.6], 0.6),
    ],
    inputs=_score_and_background,
    takes="arrays",
    hints=[
        "`background < score` is an array with one True or False for each background score.",
        "The mean of True and False values is the share that are True.",
    ],
)
def share_beaten(score: float, background: Vector) -> np.floating:
    """True counts as 1 and False as 0, so the mean of the comparisons is the share. One score may
    beat most of one background and little of another."""
    return np.mean(background < score)


@share_beaten.mistake("That is how many it beats. Divide by how many there are.")
def _(score: float, background: Vector) -> float:
    return float(np.sum(background < score))


@share_beaten.mistake("That is the share that beat the score. Turn the comparison round.")
def _(score: float, background: Vector) -> float:
    return float(np.mean(background > score))


@share_beaten.mistake("That is the share that the score does not beat. Count those that are lower.")
def _(score: float, background: Vector) -> float:
    return float(np.mean(background >= score))


@share_beaten.mistake("That counts a tie as beaten. Use `<`, not `<=`.")
def _(score: float, background: Vector) -> float:
    return float(np.mean(background <= score))


@share_beaten.mistake("That is a percentage. Return a share from 0 to 1.")
def _(score: float, background: Vector) -> float:
    return 100 * share_beaten(score, background)


# Unit vectors with few digits, so that a verdict's input can be read.
_UNITS = [
    [[1.0, 0.0], [0.6, 0.8], [0.28, 0.96], [0.352, 0.936]],
    [[1.0, 0.0, 0.0], [0.6, 0.8, 0.0], [0.36, 0.48, 0.8], [0.48, 0.6, 0.64]],
    [[0.5, 0.5, 0.5, 0.5], [0.1, 0.1, 0.7, 0.7], [0.2, 0.4, 0.4, 0.8], [0.1, 0.3, 0.3, 0.9]],
]


def _query_and_blocks(dice: Dice) -> tuple[Vector, list[_Table], int]:
    units = dice.choice(_UNITS)

    def unit() -> list[float]:
        v = dice.choice(units)
        return [dice.choice((x, 0 - x)) for x in dice.sample(v, len(v))]

    heights = [dice.count(1, 8) for _ in range(dice.count(1, 6))]
    blocks = [np.array([unit() for _ in range(height)]) for height in heights]
    return np.array(unit()), blocks, dice.count(1, 20)


_EAST = np.array([1.0, 0.0])  # against it, a row's score is its first entry


@exercise(
    worked=[
        (_EAST, [np.array(block, dtype=float) for block in blocks], k, positions)
        for blocks, k, positions in [
            (([[0.6, 0.8]], [[0, 1], [1, 0]]), 2, [2, 0]),
            (([[0.8, 0.6]], [[-1, 0], [0, 1], [1, 0]], [[0.6, 0.8]]), 3, [3, 0, 4]),
            (([[-1, 0], [-0.8, 0.6]], [[-0.6, 0.8]]), 5, [2, 1, 0]),
        ]
    ],
    inputs=_query_and_blocks,
    accept=lambda answer, query, blocks, k: is_ranking(answer, list(np.vstack(blocks) @ query), k),
    takes="lists",
    hints=[
        "Keep a list of `(score, position)` pairs, and a count of the rows that you have seen.",
        "`sorted(best, reverse=True)` puts the pairs in order of their first item, highest first. "
        "After each block, keep the first `k` of them.",
    ],
)
def search_blocks(query: Vector, blocks: list[_Table], k: int) -> list[int]:
    """A row that is not among the best k so far can never get back in, so it is safe to forget.
    Pairs sort by their first item, which is why the score goes first."""
    best = []
    seen = 0
    for block in blocks:
        for score in block @ query:
            best.append((score, seen))
            seen += 1
        best = sorted(best, reverse=True)[:k]
    return [position for score, position in best]


@search_blocks.mistake("Those are places within a block. Add the number of rows that came before.")
def _(query: Vector, blocks: list[_Table], k: int) -> list[int]:
    pairs = [(score, place) for block in blocks for place, score in enumerate(block @ query)]
    return [place for score, place in sorted(pairs, reverse=True)[:k]]


@search_blocks.mistake("Those are the worst rows. Sort with the highest score first.")
def _(query: Vector, blocks: list[_Table], k: int) -> list[int]:
    return search_blocks(-query, blocks, k)


@search_blocks.mistake("Those are the best scores. Return their positions.")
def _(query: Vector, blocks: list[_Table], k: int) -> list[float]:
    return sorted(np.vstack(blocks) @ query, reverse=True)[:k]
