"""The triangles of lesson 03."""

import numpy as np

from cosim_helpers.display.numbers import listed
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    INK,
    ORANGE,
    Backdrop,
    arc,
    arrow,
    label,
    line,
    marks,
    picture,
    plane,
)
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
        for name, tip, colour in (("raw1", a, BLUE), ("raw2", b, ORANGE)):
            arrow(ax, tip, colour)
            label(ax, tip, f"{name}\n{listed(tip)}", colour, (0, 1))
        arc(ax, a, b, "θ", radius=0.85)
        label(ax, a / 2, "a", BLUE, (-1, 1))
        label(ax, b * 0.6, "b", ORANGE, (1, -2))
        label(ax, (a + b) / 2, "c", GREEN, (0, 1))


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
            marks(ax, [(0, 0), (x, 0)], INK, markersize=4.5, zorder=4)
            label(ax, (0, 0), "[0, 0]", towards=(0, -1))
            label(ax, (x, 0), "[x, 0]", towards=(0, -1))
            if x > 0:
                measuring_bar(ax, 0, x, "x")
