"""What several lessons draw or say in the same way."""

from collections.abc import Iterable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon
from numpy.typing import ArrayLike

from cosim_helpers.display.numbers import factor, fixed
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    View,
    arc,
    arrow,
    label,
    line,
    marks,
)
from cosim_helpers.explorer import Tip
from cosim_helpers.lessons._rounding import angle_written
from cosim_helpers.maths.two_vectors import angle_degrees, length

APPLE, LEMON = (8, 9), (3, 8)
FRUIT_FEATURES = ("sweetness", "roundness")


def fruit_tips(low: float) -> dict[str, Tip]:
    return {
        "apple": Tip(*APPLE, name="apple", features=FRUIT_FEATURES, low=low, colour=BLUE),
        "lemon": Tip(*LEMON, name="lemon", features=FRUIT_FEATURES, low=low, colour=ORANGE),
    }


def paint_unit_circle(ax: Axes, linestyle: str = "-") -> None:
    """A line and not a patch, since labels keep clear of lines."""
    turns = np.linspace(0, 2 * np.pi, 120)
    ax.plot(np.cos(turns), np.sin(turns), color=GREY, linewidth=1, linestyle=linestyle)


def two_arrows(ax: Axes, a: ArrayLike, b: ArrayLike, names: tuple[str, str] = ("a", "b")) -> None:
    """Two arrows from the origin in their usual colours, and the angle between them."""
    arrow(ax, a, BLUE, names[0])
    arrow(ax, b, ORANGE, names[1])
    if np.any(a) and np.any(b):
        arc(ax, a, b, angle_written(a, b))


def apparent_angle(view: View, a: ArrayLike, b: ArrayLike) -> str:
    """What a 3-D scene shows from where the eye is, in words."""
    if min(length(view(a)), length(view(b))) < 1e-9:
        return "From here, you are looking straight along an arrow."
    return f"From here, the angle looks like {fixed(angle_degrees(view(a), view(b)), 1)}°."


def dropped_height(
    ax: Axes, foot: float, title: str, height: str, base: str, c_colour: str = GREEN
) -> np.ndarray:
    """The picture that proves the law of cosines, with b's tip above `foot`. Returns that tip."""
    top, end = np.array([foot, 2.7]), np.array([4.6, 0])
    middle = (min(foot, 0) + end[0]) / 2
    ax.set(xlim=(middle - 4, middle + 4), ylim=(-1.9, 3.7), aspect="equal", title=title)
    ax.set_axis_off()
    ax.add_artist(Polygon(np.array([(foot, 0), end, top]), color=c_colour, alpha=0.1))
    line(ax, [top, (foot, 0), (0, 0)], INK, linestyle="--")
    line(ax, [(foot, 0.3), (foot + 0.3, 0.3), (foot + 0.3, 0)], INK, linewidth=0.8)
    line(ax, [top, end], c_colour, linewidth=2.4)
    arrow(ax, end, BLUE, "a")
    arrow(ax, top, ORANGE)
    arc(ax, end, top, "θ", radius=0.55)
    label(ax, top / 2, "b", ORANGE, (-foot, 1))
    label(ax, (top + end) / 2, "c", c_colour)
    label(ax, (foot, 1.2), height, towards=(foot, 0))
    measuring_bar(ax, foot, end[0], base)
    return top


def measuring_bar(ax: Axes, left: float, right: float, name: str) -> None:
    """Name a stretch of the base, beneath the triangle of `dropped_height`."""
    marks(ax, [(left, -1), (right, -1)], GREY, "|", linestyle="-", linewidth=1.2)
    label(ax, ((left + right) / 2, -1), name, GREY, (0, -1))


def products_written_out(a: Iterable[float], b: Iterable[float]) -> str:
    """8 × 3 + 9 × 8"""
    return " + ".join(f"{factor(x)} × {factor(y)}" for x, y in zip(a, b, strict=True))


def length_written_out(v: Iterable[float]) -> str:
    """√(8² + 9²)"""
    return "√(" + " + ".join(f"{factor(x)}²" for x in v) + ")"
