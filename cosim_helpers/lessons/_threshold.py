"""Slide a threshold across rows of scores, as lessons 10 and 14 do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from cosim_helpers.display.text import Rich
from cosim_helpers.drawing import GREY, INK, Backdrop, line
from cosim_helpers.explorer import Explorer, explore, slider

_TOP = -0.95


class Row(NamedTuple):
    """Scores of one kind. Those under `crowd` are too many to draw, and share one block."""

    label: str
    scores: ArrayLike
    colour: str
    marker: str
    crowd: float | None = None


def threshold_explorer(
    rows: Sequence[Row],
    describe: Callable[[float], str | Rich],
    start: float,
    *,
    measure: str,
    sides: tuple[str, str],
) -> Explorer:
    """Draw a mark for each score, and show `describe(threshold)` beneath.

    `measure` labels the axis, and `sides` says what happens below the threshold and from it up.
    """

    def draw(ax: Axes, threshold: float) -> str | Rich:
        line(ax, [(threshold, _TOP), (threshold, len(rows) - 0.5)], INK, linewidth=1.6)
        ax.text(threshold - 0.012, -0.62, sides[0], ha="right")
        ax.text(threshold + 0.012, -0.62, sides[1], ha="left")
        return describe(round(threshold, 9))

    backdrop = Backdrop(partial(_paint, rows, measure), size=(6.6, 1.2 + 0.62 * len(rows)))
    return explore(draw, backdrop, threshold=slider("threshold", start, 0, 1, step=0.01))


def _paint(rows: Sequence[Row], measure: str, ax: Axes) -> None:
    for level, row in enumerate(rows):
        across = np.sort(row.scores)
        if row.crowd is not None:
            across = across[across >= row.crowd]
            down = level + np.array([-0.3, -0.3, 0.3, 0.3])
            ax.fill([0, row.crowd, row.crowd, 0], down, color=row.colour)
        # Neighbours take turns at four heights, so that no mark hides another.
        down = level + (np.arange(len(across)) % 4 - 1.5) * 0.16
        ax.scatter(across, down, s=26, color=row.colour, marker=row.marker, linewidths=0)
        if level:
            ax.axhline(level - 0.5, color=GREY, linewidth=0.4)
    ax.set_yticks(range(len(rows)), [row.label for row in rows])
    ax.set(xlim=(-0.24, 1.18), ylim=(len(rows) - 0.5, _TOP), xlabel=measure)
    ax.set_xticks(np.linspace(0, 1, 6))
    ax.tick_params(axis="y", length=0)
    ax.spines["left"].set_visible(False)
