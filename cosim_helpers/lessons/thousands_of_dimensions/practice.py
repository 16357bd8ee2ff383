"""The questions and exercises of lesson 15."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.quiver import Quiver
from matplotlib.text import Annotation

from cosim_helpers import Vector, cosine_similarity, length, similarity_matrix
from cosim_helpers.display.numbers import fixed
from cosim_helpers.drawing import BLUE, ORANGE, arc, arrow
from cosim_helpers.drawing.strokes import Stroke
from cosim_helpers.practice import Question, exercise, right, wrong

_Table = np.ndarray


predict_random = Question(
    "On a flat page, two arrows drawn at random are as likely to make one angle as another. "
    "What happens with a thousand entries each?",
    wrong(
        "The same: every angle is as likely as any other",
        "That holds in two dimensions only. Move the slider below.",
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
        "Almost never: that is six spreads above 0",
        "It would be, for random directions. But a model does not place texts at random.",
    ),
    right(
        "About one time in four",
        "The law is about random directions, and these are far from random.",
    ),
    wrong(
        "Nearly always: they are all about Python",
        "That does lift their scores, but not so far. Most pairs stay below 0.3.",
    ),
)


@exercise(
    cases=[
        (np.array([[3, 4], [0, 2]]), np.array([[4, 3], [5, 0], [-6, -8]])),
        (np.array([[1, 2, 2]]), np.array([[2, 1, 2], [0, 3, 4]])),
        (np.array([[1, 1], [2, -1]]), np.array([[2, 1], [1, 3]])),
    ],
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
    return similarity_matrix(rows, queries)


@score_table.mistake("The rows are normalised, but the queries need it too.")
def _(queries: _Table, rows: _Table) -> _Table:
    return similarity_matrix(queries, rows) * np.linalg.norm(queries, axis=1, keepdims=True)


@score_table.mistake("Without `axis=1`, `np.linalg.norm` gives one length for the whole table.")
def _(queries: _Table, rows: _Table) -> _Table:
    return queries @ rows.T / (np.linalg.norm(queries) * np.linalg.norm(rows))


@score_table.mistake("`@` pairs rows with columns. Transpose the table on the right, with `.T`.")
def _(queries: _Table, rows: _Table) -> _Table:
    return score_table(queries, rows.T)


@exercise(
    cases=[(0.3, 100), (0.5, 4), (-0.1, 400)],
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


@spreads.mistake("That multiplies the score by the spread. Divide instead.")
def _(score: float, d: int) -> float:
    return score / math.sqrt(d)


@spreads.mistake("`1 / d` is the average of the squares. The spread is its square root.")
def _(score: float, d: int) -> float:
    return score * d


@exercise(
    cases=[
        (0.5, np.array([0.1, 0.7, 0.2, 0.4])),
        (0.5, np.array([0.8, 0.9, 0.4, 0.7, 0.6])),
        (0.2, np.array([0.2, -0.3, 0.0, 0.1, 0.6])),
    ],
    hints=[
        "`background < score` is an array with one True or False for each background score.",
        "The mean of True and False values is the share that are True.",
    ],
)
def share_beaten(score: float, background: Vector) -> float:
    """True counts as 1 and False as 0, so the mean of the comparisons is the share. The same 0.5
    beats most of one background and little of another."""
    return float(np.mean(background < score))


@share_beaten.mistake("That is how many it beats. Divide by how many there are.")
def _(score: float, background: Vector) -> float:
    return float(np.sum(background < score))


@share_beaten.mistake("That is the share that beat the score. Turn the comparison round.")
def _(score: float, background: Vector) -> float:
    return float(np.mean(background > score))


@share_beaten.mistake("That counts a tie as beaten. Use `<`, not `<=`.")
def _(score: float, background: Vector) -> float:
    return float(np.mean(background <= score))


@share_beaten.mistake("That is a percentage. Return a share from 0 to 1.")
def _(score: float, background: Vector) -> float:
    return 100 * share_beaten(score, background)


class _Paper:
    """Stands for `ax` in a case, so that a verdict quotes the call as the learner wrote it."""

    def __repr__(self) -> str:
        return "ax"


@dataclass(frozen=True, repr=False)
class _Frame:
    """What one call of a draw function said and drew, in words that fit into a verdict."""

    said: str
    drew: str = ""

    def __repr__(self) -> str:
        return f"{self.said}, after drawing {self.drew}" if self.drew else self.said


def _watch(function: Callable[..., Any], _paper: _Paper, a: Vector, b: Vector) -> Any:
    """Judge the arrows and the number alone: wording, colours and extras are the learner's."""
    ax = Figure().subplots(subplot_kw={"xlim": (-12, 12), "ylim": (-12, 12)})
    readout = function(ax, a.copy(), b.copy())
    if readout is None or readout is Ellipsis:
        return readout
    text = str(readout).replace("−", "-")
    if not (a.any() and b.any()):
        has_nan = re.search(r"\bnan\b", text)
        return _Frame("a read-out with nan in it" if has_nan else "a sentence that says why not")
    score = cosine_similarity(a, b)
    gives_it = any(abs(float(x) - score) < 0.0051 for x in re.findall(r"-?\d*\.\d+", text))
    strokes = list(_strokes(ax))
    drawn = [
        name
        for name, tip in {"a": a, "b": b}.items()
        if any(_touches(points, tip) and _touches(points, np.zeros(2)) for points in strokes)
    ]
    return _Frame(
        f"a read-out {'with' if gives_it else 'without'} the score {fixed(score)}",
        " and ".join(drawn) or "neither arrow",
    )


def _strokes(ax: Axes) -> Iterator[Any]:
    """The corners of each line or arrow, whether the course's tools drew it or matplotlib's."""
    yield from (stroke.points for stroke in ax.artists if isinstance(stroke, Stroke))
    yield from (plotted.get_xydata() for plotted in ax.lines)
    yield from (patch.get_path().vertices for patch in ax.patches)
    yield from ([text.xy, text.xyann] for text in ax.texts if isinstance(text, Annotation))
    for arrows in ax.collections:
        if isinstance(arrows, Quiver):
            tails = np.column_stack([arrows.X, arrows.Y])
            yield np.vstack([tails, tails + np.column_stack([arrows.U, arrows.V])])


def _touches(points: Any, spot: Vector) -> bool:
    # Some of matplotlib's arrows stop a little short of their tip.
    return bool((np.linalg.norm(np.asarray(points) - spot, axis=1) < 0.5).any())


@exercise(
    cases=[
        (_Paper(), np.array(a, dtype=float), np.array(b, dtype=float))
        for a, b in [
            ([8, 9], [3, 8]),
            ([6, 2], [-5, 5]),
            ([-3, -4], [7, -8]),
            ([0, 0], [3, 4]),
            ([3, 4], [0, 0]),
        ]
    ],
    hints=[
        'Start as `draw_length` does: `arrow(ax, a, BLUE, "a")`, and the same for `b`.',
        "Before you ask for the cosine, test `length(a) == 0 or length(b) == 0`, "
        "and if so return a sentence at once.",
        "End by returning an f-string that holds `{cosine_similarity(a, b):.2f}`.",
    ],
    run=_watch,
)
def draw(ax: Axes, a: Vector, b: Vector) -> str:
    """The function knows nothing of the mouse. It draws one position and describes it, and
    `explore` calls it again at every move. A tip can be dragged anywhere, even to the origin, so
    the function must have something to say there too."""
    arrow(ax, a, BLUE, "a")
    arrow(ax, b, ORANGE, "b")
    if length(a) == 0 or length(b) == 0:
        return "The zero vector has no direction, so there is no score."
    arc(ax, a, b)
    score = cosine_similarity(a, b)
    return f"The cosine similarity of a and b is {score:.2f}."


@draw.mistake("A tip can be dragged to [0, 0]. Test both lengths before you ask for the cosine.")
def _(ax: Axes, a: Vector, b: Vector) -> str:
    return f"{draw(ax, a, b)} {cosine_similarity(a, b)}"


@draw.mistake("That divides 0 by 0. If either length is 0, return a sentence before you divide.")
def _(ax: Axes, a: Vector, b: Vector) -> str:
    return f"{draw(ax, a, b)} {a @ b / (length(a) * length(b))}"


@draw.mistake("The picture is right. Now put the cosine in the sentence, with `:.2f`.")
def _(ax: Axes, a: Vector, b: Vector) -> str:
    draw(ax, a, b)
    return "Two arrows."


@draw.mistake("The sentence is right. Now call `arrow` once for each vector.")
def _(ax: Axes, a: Vector, b: Vector) -> str:
    return draw(Figure().subplots(), a, b)


@exercise(
    cases=[
        (np.array([1.0, 0.0]), [np.array(block) for block in blocks], k)
        for blocks, k in [
            (([[0, 1], [0.6, 0.8]], [[1, 0], [0.8, 0.6]]), 2),
            (([[0.8, 0.6]], [[-1, 0], [0, 1], [1, 0]], [[0.6, 0.8]]), 3),
            (([[-1, 0], [-0.8, 0.6]], [[-0.6, 0.8]]), 1),
        ]
    ],
    hints=[
        "Keep a list of `(score, position)` pairs, and a count of the rows that you have seen.",
        "After each block, `sorted(best, reverse=True)[:k]` keeps the `k` best pairs so far.",
    ],
)
def search_blocks(query: Vector, blocks: list[_Table], k: int) -> list[int]:
    """A row that is not among the best k so far can never get back in, so it is safe to forget.
    Pairs sort by their first item, which is why the score goes first."""
    best = []
    seen = 0
    for block in blocks:
        for place, score in enumerate(block @ query):
            best.append((score, seen + place))
        best = sorted(best, reverse=True)[:k]
        seen += len(block)
    return [position for score, position in best]


@search_blocks.mistake("Those are places within a block. Add the number of rows that came before.")
def _(query: Vector, blocks: list[_Table], k: int) -> list[int]:
    places = [place for block in blocks for place in range(len(block))]
    return [places[position] for position in search_blocks(query, blocks, k)]


@search_blocks.mistake("Those are the worst rows. Sort with the highest score first.")
def _(query: Vector, blocks: list[_Table], k: int) -> list[int]:
    return search_blocks(-query, blocks, k)


@search_blocks.mistake("Those are the best scores. Return their positions.")
def _(query: Vector, blocks: list[_Table], k: int) -> list[float]:
    return sorted(np.vstack(blocks) @ query, reverse=True)[:k]
