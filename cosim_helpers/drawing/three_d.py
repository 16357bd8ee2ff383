"""3-D scenes, projected with NumPy onto ordinary axes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from cosim_helpers.display.colours import GREY, PALE
from cosim_helpers.drawing.shapes import arrow, line


@dataclass(frozen=True)
class View:
    """Where the eye is, in degrees. `view(points)` gives their places on the screen."""

    turn: float
    tilt: float

    @cached_property
    def screen(self) -> np.ndarray:
        """The directions in space that appear as rightwards and upwards."""
        turn, tilt = np.radians([self.turn, self.tilt])
        right = [np.cos(turn), -np.sin(turn), 0]
        up = [np.sin(turn) * np.sin(tilt), np.cos(turn) * np.sin(tilt), np.cos(tilt)]
        return np.array([right, up])

    def __call__(self, points: ArrayLike) -> np.ndarray:
        return np.asarray(points, dtype=float) @ self.screen.T


def axes_3d(
    ax: Axes, view: View, high: float, names: tuple[str, str, str] = ("x", "y", "z"), low: float = 0
) -> None:
    """Draw three named axes from `low` to `high`, over a ruled floor."""
    gap = [np.nan] * 3  # one broken line draws faster than many whole ones
    floor = [
        point
        for at in np.linspace(low, high, 5)
        for point in ([at, low, 0], [at, high, 0], gap, [low, at, 0], [high, at, 0], gap)
    ]
    line(ax, view(floor), PALE, zorder=1)
    for axis, name in zip(np.eye(3), names, strict=True):
        arrow(ax, view(high * axis), GREY, name, view(low * axis), linewidth=1.1, zorder=1.5)


def stilts(ax: Axes, view: View, point: ArrayLike, colour: str) -> None:
    """Drop a dotted line from a point to the floor and on to the origin, to show its depth."""
    x, y, z = np.asarray(point, dtype=float)
    line(ax, view([[x, y, z], [x, y, 0], [0, 0, 0]]), colour, linestyle=":")
