"""Arrows, lines, marks and the arc of an angle."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from cosim_helpers.display.colours import BLUE, GREY, PURPLE
from cosim_helpers.display.numbers import short
from cosim_helpers.drawing.labels import label
from cosim_helpers.drawing.strokes import Arrow, Stroke, make_room
from cosim_helpers.maths.two_vectors import angle_degrees, unit

Points = Sequence[Any] | np.ndarray


def arrow(
    ax: Axes,
    tip: ArrayLike,
    colour: str = BLUE,
    name: str = "",
    start: ArrayLike = (0, 0),
    *,
    linewidth: float = 2.4,
    zorder: float = 3,
) -> None:
    """Draw an arrow from `start` to `tip`, with its name at the tip."""
    if np.shape(tip) != (2,) or np.shape(start) != (2,):
        raise ValueError("An arrow's tip and start need two numbers each, as in [3, 4].")
    ends = np.array([start, tip], dtype=float)
    ax.add_artist(Arrow(ends, colour, linewidth, zorder))
    make_room(ax, ends)
    if name:
        label(ax, ends[1], name, colour, towards=ends[1] - ends[0])


def line(
    ax: Axes, points: Points, colour: str = GREY, *, linewidth: float = 1.2, **style: Any
) -> None:
    """Join points with a line. `style` is linestyle ("--" or ":"), alpha, cap or zorder."""
    ax.add_artist(Stroke(points, colour, linewidth, **style))
    make_room(ax, points)


def marks(ax: Axes, points: Points, colour: str, marker: str = "o", **style: Any) -> None:
    """Mark each point. `style` is matplotlib's, such as markersize=4."""
    xs, ys = np.asarray(points, dtype=float).T
    ax.add_artist(Line2D(xs, ys, color=colour, marker=marker, **{"linestyle": "none", **style}))
    make_room(ax, points)


def arc(
    ax: Axes,
    a: ArrayLike,
    b: ArrayLike,
    name: str | None = None,
    *,
    radius: float | None = None,
    corner: ArrayLike = (0, 0),
    view: Callable[[ArrayLike], np.ndarray] = np.asarray,
) -> None:
    """Mark the angle between directions a and b, named by its degrees unless `name` is given.

    A right angle gets a square, and a zero vector nothing. With `view`, a and b are 3-D.
    """
    if not (np.any(a) and np.any(b)):
        return
    degrees = angle_degrees(a, b)
    if radius is None:
        shorter = min(float(np.linalg.norm(a)), float(np.linalg.norm(b)))
        radius = min(0.2 * abs(float(np.diff(ax.get_xlim())[0])), 0.6 * shorter)
    first, second = unit(a), unit(b)
    if not 1e-6 < degrees < 180 - 1e-6:
        # Arrows on one line lie in no single plane, so any sideways direction will do.
        second = np.eye(len(first))[np.abs(first).argmin()]
    sideways = unit(second - (second @ first) * first)
    if abs(degrees - 90) < 1e-6:
        rim = 0.5 * np.array([first, first + sideways, sideways])
    else:
        sweep = np.linspace(0, np.radians(degrees), 25)[:, None]
        rim = np.cos(sweep) * first + np.sin(sweep) * sideways
    points = view(radius * rim)
    line(ax, points + corner, PURPLE, linewidth=1.6)
    middle = points[len(points) // 2]
    name = f"{short(degrees, 1)}°" if name is None else name
    if name:
        label(ax, middle + corner, name, PURPLE, towards=middle)
