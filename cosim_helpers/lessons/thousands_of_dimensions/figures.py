"""The pictures and explorers of lesson 15."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from ipywidgets import SelectionSlider
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from cosim_helpers import Vector
from cosim_helpers.display.numbers import fixed
from cosim_helpers.drawing import BLUE, GREY, INK, Backdrop, line, picture
from cosim_helpers.explorer import Explorer, explore, slider

_DIMENSIONS = (2, 3, 5, 10, 25, 50, 100, 200, 384, 1000, 3000, 10000)
_EDGES = np.linspace(-1, 1, 101)
_MARK = 0.3


def chance_scores(random_scores: Callable[[int], Vector]) -> Explorer:
    """Slide the number of dimensions under a histogram of `random_scores(dimensions)`."""
    scores = {d: random_scores(d) for d in _DIMENSIONS}
    return explore(
        partial(_draw_chance, scores),
        Backdrop(_paint_chance, size=(6.4, 3.0)),
        d=SelectionSlider(options=_DIMENSIONS, description="dimensions"),
        mark=slider("mark", _MARK, -1, 1, step=0.02),
    )


def _paint_chance(ax: Axes) -> None:
    ticks = [-1, -0.5, 0, 0.5, 1]
    ax.set_xticks(ticks, [f"{tick:g}\n{math.degrees(math.acos(tick)):.0f}°" for tick in ticks])
    ax.set(xlim=(-1.08, 1.08), ylim=(0, 1.16), yticks=[])
    ax.set(xlabel="score of two random directions, and their angle")
    ax.set(ylabel="pairs (scaled to fit)")


def _draw_chance(scores_by_d: dict[int, Vector], ax: Axes, d: int, mark: float) -> str:
    scores = scores_by_d[d]
    counts = np.histogram(scores.clip(-1, 1), _EDGES)[0]
    heights = counts / counts.max()
    reaches = _EDGES[:-1] > mark - 1e-9
    _bars(ax, heights * ~reaches, color=GREY, alpha=0.55)
    _bars(ax, heights * reaches, color=BLUE)
    line(ax, [(mark, 0), (mark, 1.04)], INK, linestyle="--")
    ax.text(mark, 1.07, "mark", ha="center")
    reached = int(np.sum(scores >= mark))
    low, high = np.percentile(scores, [5, 95])
    return (
        f"{len(scores):,} pairs of random directions in {d:,} dimensions.\n"
        f"Nine in ten score between {fixed(low)} and {fixed(high)}.\n"
        f"Of all the pairs, {reached:,} ({reached / len(scores):.1%}) "
        f"reach the mark of {fixed(mark)}."
    )


def _bars(ax: Axes, heights: Vector, **style: Any) -> None:
    """A histogram as one outline, which is far quicker to draw than a bar for each bin."""
    outline = np.column_stack([_EDGES.repeat(2), np.pad(heights.repeat(2), 1)])
    ax.add_collection(PolyCollection([outline], linewidth=0, **style), autolim=False)


def show_backgrounds(random: Vector, real: Vector) -> None:
    alt = (
        f"Two histograms. Random pairs make a narrow peak at {fixed(random.mean())}, with spread "
        f"{fixed(random.std())}. Real pairs make a wide hill at {fixed(real.mean())}, with spread "
        f"{fixed(real.std())}, and reach {fixed(real.max())}. A dashed line marks {_MARK}."
    )
    with picture(alt, Backdrop(size=(6.4, 3.0))) as ax:
        for scores, colour, name in [
            (random, GREY, "random directions"),
            (real, BLUE, "FAQ\nanswers"),
        ]:
            shares = 100 * np.histogram(scores, _EDGES)[0] / len(scores)
            _bars(ax, shares, color=colour, alpha=0.6)
            ax.text(scores.mean(), shares.max() + 0.5, name, color=colour, ha="center")
        line(ax, [(_MARK, 0), (_MARK, 16)], INK, linestyle="--")
        ax.text(_MARK, 16.5, f"mark {_MARK}", ha="center")
        ax.set(xlim=(-0.4, 1), ylim=(0, 18), xlabel="score", ylabel="share of pairs (%)")
        ax.set_yticks([0, 5, 10, 15])
