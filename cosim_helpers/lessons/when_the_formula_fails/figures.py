"""The explorers of lesson 16."""

from collections.abc import Callable
from functools import cache, partial
from itertools import product
from typing import Any

import numpy as np
from ipywidgets import Dropdown
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from cosim_helpers import Vector, cosine_similarity, dot, length
from cosim_helpers.display.numbers import listed
from cosim_helpers.drawing import BLUE, GREY, INK, ORANGE, Backdrop, line, marks, paint_plane
from cosim_helpers.explorer import Explorer, Tip, explore, slider
from cosim_helpers.lessons.when_the_formula_fails.hard_inputs import Pair, stretched
from cosim_helpers.practice import attempt

_Cosine = Callable[[Any, Any], Any]
_SIDE = 12
_GRID = list(product(range(1, _SIDE + 1), repeat=2))
_MARKS = {"below 1": ("v", BLUE, 6), "exactly 1": ("o", GREY, 2.5), "above 1": ("^", ORANGE, 6)}
_LARGEST_SIZE = 60
_TRUE_SCORE = cosine_similarity([3, 4], [4, 3])


def _scores(cosine: _Cosine, pairs: list[Pair]) -> Vector | str:
    """The score of each pair, or a sentence that says why the function gave none."""
    scores = []
    for a, b in pairs:
        got = attempt(cosine, a, b)
        if not isinstance(got.value, int | float):
            return got.problem or f"The function gave {got.outcome}, which is not a number."
        scores.append(got.value)
    return np.array(scores)


def rounding_map(cosine: _Cosine) -> Explorer:
    """Mark where `cosine` misses 1 for a vector and a multiple of it."""

    @cache
    def scores_at(stretch: int) -> Vector | str:
        return _scores(cosine, [([x, y], [stretch * x, stretch * y]) for x, y in _GRID])

    return explore(
        partial(_draw_rounding, scores_at),
        Backdrop(_paint_rounding, size=(4.2, 4.4)),
        a=Tip(2, 3, low=1, high=_SIDE, step=1),
        stretch=slider("stretch", 1, 1, 10),
    )


def _mark(name: str) -> dict[str, Any]:
    marker, colour, size = _MARKS[name]
    return {"marker": marker, "color": colour, "markersize": size, "linestyle": "none"}


def _paint_rounding(ax: Axes) -> None:
    paint_plane(ax, _SIDE, low=0)
    ax.legend(
        handles=[Line2D([], [], label=name, **_mark(name)) for name in _MARKS],
        loc="lower center",
        bbox_to_anchor=(0.5, 1),
        ncols=3,
        handletextpad=0,
        columnspacing=1,
    )


def _draw_rounding(
    scores_at: Callable[[int], Vector | str], ax: Axes, a: Vector, stretch: int
) -> str:
    scores = scores_at(stretch)
    if isinstance(scores, str):
        return scores
    counts = []
    for name, chosen in zip(_MARKS, [scores < 1, scores == 1, scores > 1]):
        ax.add_artist(Line2D(*np.array(_GRID)[chosen].T, **_mark(name)))
        counts.append(f"    {name}: {chosen.sum()}")
    line(ax, [np.zeros(2), a], INK)
    score = float(scores[_GRID.index((int(a[0]), int(a[1])))])
    return (
        f"a = {listed(a)}, b = {listed(stretch * a)}\n"
        f"They point the same way, and score\n{score!r}\n\n"
        f"Of the {len(_GRID)} vectors on the map:\n" + "\n".join(counts)
    )


def number_types(cosine: _Cosine) -> Explorer:
    """Stretch [3, 4] and [4, 3], stored in one number type or another, and plot their scores."""

    @cache
    def scores_in(kind: str) -> Vector | str:
        return _scores(cosine, [stretched(size, kind) for size in range(1, _LARGEST_SIZE + 1)])

    return explore(
        partial(_draw_types, scores_in),
        Backdrop(_paint_types, size=(5.4, 3.2)),
        kind=Dropdown(options=["uint8", "int16", "float16", "float64"], description="dtype"),
        size=slider("stretch", 3, 1, _LARGEST_SIZE),
    )


def _paint_types(ax: Axes) -> None:
    ax.set(xlim=(-1, _LARGEST_SIZE + 2), ylim=(-1.5, 1.3), xlabel="stretch", ylabel="score")
    ax.set_yticks([-1.3, -1, 0, 1], ["nan", "-1", "0", "1"])
    ax.grid(axis="y")
    ax.axhline(_TRUE_SCORE, color=GREY, linestyle="--", linewidth=1)
    ax.text(_LARGEST_SIZE, 1.1, f"true score, {_TRUE_SCORE:.2f}", color=GREY, ha="right")


def _draw_types(scores_in: Callable[[str], Vector | str], ax: Axes, kind: str, size: int) -> str:
    scores = scores_in(kind)
    if isinstance(scores, str):
        return scores
    points = np.column_stack([np.arange(len(scores)) + 1, np.where(np.isnan(scores), -1.3, scores)])
    is_right = np.abs(scores - _TRUE_SCORE) < 0.005
    marks(ax, points[is_right], BLUE, markersize=3.5)
    marks(ax, points[~is_right], ORANGE, "x", markersize=4)
    marks(ax, [points[size - 1]], INK, markersize=11, markerfacecolor="none")
    a, b = stretched(size, kind)
    with np.errstate(over="ignore"):
        stored_dot, stored_length = float(a @ b), float(np.linalg.norm(a))
    return (
        f"a = {listed(a)}, b = {listed(b)}, as {kind}\n\n"
        f"a @ b should be {dot(a, b):.0f}, and is {stored_dot:.0f}.\n"
        f"Each length should be {length(a):.0f}, and is {stored_length:.0f}.\n"
        f"The score is {scores[size - 1]:.2f}, which is "
        f"{'right' if is_right[size - 1] else 'wrong'}.\n\n"
        f"{is_right.sum()} of the {len(scores)} stretches score rightly."
    )
