"""The pictures and explorers of lesson 03."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Polygon

from cosim_helpers.display.numbers import factor, listed, short
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    ORANGE,
    PURPLE,
    Backdrop,
    arc,
    arrow,
    label,
    line,
    picture,
    plane,
)
from cosim_helpers.explorer import Dial, Explorer, explore, slider
from cosim_helpers.lessons._shared import dropped_height, measuring_bar
from cosim_helpers.maths.two_vectors import Vector


def show_triangle(first: Vector, second: Vector) -> None:
    a, b = np.array(first), np.array(second)
    alt = (
        f"The arrows {listed(a)} and {listed(b)} are sides a and b of a triangle. "
        "Side c joins their tips, and faces the angle θ between them."
    )
    with picture(alt, plane(2, low=0, names=("hello", "goodbye"))) as ax:
        line(ax, [a, b], GREEN, linewidth=2.4)
        arrow(ax, a, BLUE, f"raw1 {listed(a)}")
        arrow(ax, b, ORANGE, f"raw2 {listed(b)}")
        arc(ax, a, b, "θ", radius=0.85)
        label(ax, a / 2, "a", BLUE, (-1, 1))
        label(ax, b * 0.6, "b", ORANGE, (1, -2))
        label(ax, (a + b) / 2, "c", GREEN, (0, -1))


def three_squares() -> Explorer:
    """Open and close a triangle, with a square on each side and the correction as two strips."""

    def paint(ax: Axes) -> None:
        ax.set(xlim=(-5.3, 8.5), ylim=(-5.3, 8.5), aspect="equal")
        ax.set_axis_off()

    dial = Dial("angle θ (°)", 60, radius=3, colour=PURPLE)
    side_b = slider("side b", 3, 1, 3, step=0.1, colour=ORANGE)
    side_b.observe(lambda change: setattr(dial, "radius", change.new), "value")
    return explore(
        _draw_squares,
        Backdrop(paint, size=(4.4, 4.4)),
        degrees=dial,
        a=slider("side a", 4, 1, 4, step=0.1, colour=BLUE),
        b=side_b,
    )


def _block(
    ax: Axes, start: Vector, side: Vector, out: Vector, colour: str, hatch: str = ""
) -> None:
    corners = [start, start + side, start + side + out, start + out]
    fill = to_rgba(colour, 0 if hatch else 0.16)
    ax.add_artist(Polygon(corners, facecolor=fill, edgecolor=colour, hatch=hatch, linewidth=0.8))


def _left_of(v: Vector) -> Vector:
    return np.array([-v[1], v[0]])


def _draw_squares(ax: Axes, degrees: int, a: float, b: float) -> str:
    cosine = round(math.cos(math.radians(degrees)), 12)
    along_a, along_b = np.array([1.0, 0]), np.array([cosine, math.sin(math.radians(degrees))])
    corner, tip_a, tip_b = np.zeros(2), a * along_a, b * along_b
    squares = [
        ("a²", corner, tip_a, -_left_of(tip_a), BLUE),
        ("b²", corner, tip_b, _left_of(tip_b), ORANGE),
        ("c²", tip_b, tip_a - tip_b, _left_of(tip_a - tip_b), GREEN),
    ]
    for name, start, side, out, colour in squares:
        _block(ax, start, side, out, colour)
        line(ax, [start, start + side], colour, linewidth=2.4)
        label(ax, start + side / 2 + out, name, colour, towards=out)
    _block(ax, corner, b * cosine * along_a, -_left_of(tip_a), BLUE, "///")
    _block(ax, corner, a * cosine * along_b, _left_of(tip_b), ORANGE, "---")
    arc(ax, along_a, along_b, "θ", radius=0.7)
    correction = 2 * a * b * cosine
    if correction:
        change = "less" if correction > 0 else "more"
        story = (
            f"c² is {short(abs(correction))} {change} than a² + b². "
            f"Each hatched strip has area {short(abs(correction) / 2)}."
        )
    else:
        story = "The strips have vanished: this is Pythagoras."
    return (
        f"A triangle with a = {short(a)}, b = {short(b)} and θ = {degrees}°.\n\n"
        f"a² + b² = {short(a**2)} + {short(b**2)} = {short(a**2 + b**2)}\n"
        f"c² = {short(float(np.sum((tip_a - tip_b) ** 2)))}\n\n{story}\n\n"
        f"2ab cos θ = 2 × {short(a)} × {short(b)} × {factor(cosine, 3)} ≈ {short(correction)}"
    )


def show_proof() -> None:
    alt = (
        "Two triangles with side a along the x axis, one with θ under a right angle and one with "
        "θ over it. In each, a line of height y drops from the tip of b to the axis at x, and "
        "makes a right triangle with hypotenuse c and base a − x. In the second, x is negative."
    )
    with picture(alt, Backdrop(size=(7.8, 3.1), panels="AB")) as axes:
        for ax, x, title in zip(axes, (1.8, -1.5), ("θ under 90°", "θ over 90°: x is negative")):
            top = dropped_height(ax, x, title, height="y", base="a − x")
            label(ax, top, "[x, y]", towards=(0, 1))
            if x > 0:
                measuring_bar(ax, 0, x, "x")
