"""The pictures and explorers of lesson 01."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle

from cosim_helpers.display.numbers import factor, fixed, listed, short
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    Backdrop,
    arrow,
    label,
    line,
    paint_plane,
    picture,
    plane,
)
from cosim_helpers.explorer import Explorer, Tip, explore, slider
from cosim_helpers.lessons._shared import FRUIT_FEATURES, fruit_tips
from cosim_helpers.maths import two_vectors
from cosim_helpers.maths.two_vectors import Vector

_FRUIT_PLANE = plane(10, low=0, names=FRUIT_FEATURES)


def two_fruits() -> Explorer:
    """Drag an apple and a lemon, and watch their lists."""
    return explore(_draw_fruits, _FRUIT_PLANE, **fruit_tips(low=0))


def _draw_fruits(ax: Axes, apple: Vector, lemon: Vector) -> str:
    readout = []
    for name, fruit, colour in (("apple", apple, BLUE), ("lemon", lemon, ORANGE)):
        across, up = fruit
        line(ax, [(across, 0), fruit, (0, up)], colour, linestyle=":")
        arrow(ax, fruit, colour, name)
        where = f"Its arrow goes {short(across)} across and {short(up)} up."
        if not fruit.any():
            where = "This is the zero vector: it goes nowhere, so it has no direction."
        readout.append(f"{name} = {listed(fruit)}\n{where}")
    return "\n\n".join(readout)


def show_length(fruit: Vector) -> None:
    across, up = fruit
    alt = (
        f"The arrow {listed(fruit)} is the longest side of a right triangle "
        f"whose other sides are {short(across)} across and {short(up)} up."
    )
    with picture(alt, _FRUIT_PLANE) as ax:
        line(ax, [(0, 0), (across, 0), fruit], INK, linestyle="--")
        line(ax, [(across - 0.6, 0), (across - 0.6, 0.6), (across, 0.6)], INK)
        arrow(ax, fruit, BLUE, listed(fruit))
        label(ax, (across / 2, 0), f"{short(across)} across", towards=(0, 1))
        label(ax, (across, up / 2), f"{short(up)} up", towards=(1, 0))
        label(ax, (across / 2, up / 2), "length?", BLUE, towards=(-1, 1))


def show_difference(apple: Vector, lemon: Vector) -> None:
    gap = np.subtract(apple, lemon)
    alt = (
        f"Arrows for apple {listed(apple)} and lemon {listed(lemon)}. A third arrow, "
        f"{listed(gap)}, runs from the lemon's tip to the apple's."
    )
    with picture(alt, _FRUIT_PLANE) as ax:
        arrow(ax, apple, GREEN, start=lemon)
        label(ax, lemon + gap / 2, f"apple − lemon\n{listed(gap)}", GREEN, towards=(-0.1, 1))
        arrow(ax, apple, BLUE, "apple")
        arrow(ax, lemon, ORANGE, "lemon")


def stretching() -> Explorer:
    """Multiply a vector by a number, and watch its length."""

    def paint(ax: Axes) -> None:
        paint_plane(ax, 8)
        ax.add_patch(Circle((0, 0), 1, fill=False, color=GREY, linestyle="--"))

    return explore(
        _draw_stretching,
        Backdrop(paint, size=(4.2, 4.2)),
        v=Tip(3, 4, name="v:", low=-4, high=4, colour=BLUE),
        k=slider("multiply by k", 1.5, -2, 2, step=0.1, colour=GREEN),
    )


def _draw_stretching(ax: Axes, v: Vector, k: float) -> str:
    arrow(ax, v, BLUE, "v", linewidth=3.2)
    arrow(ax, k * v, GREEN, f"{short(k)} v", linewidth=1.8)
    if not (k * v).any():
        direction = "It is the zero vector, which has no direction."
    else:
        direction = f"It points the {'same' if k > 0 else 'opposite'} way."
    return (
        f"v = {listed(v)}\nIts length is {short(two_vectors.length(v))}.\n\n"
        f"{factor(k)} × v = {listed(k * v)}\nIts length is {short(two_vectors.length(k * v))}.\n"
        f"{direction}"
    )


def show_pixels(photo: Vector) -> None:
    alt = f"A grey picture of a cross, 3 pixels by 3. Row by row, they are {listed(photo)}."
    with picture(alt, Backdrop(size=(1.9, 1.9))) as ax:
        pixels = np.reshape(photo, (3, 3))
        ax.imshow(pixels, cmap="gray", vmin=0, vmax=10)
        for (row, column), value in np.ndenumerate(pixels):
            colour = "white" if value < 5 else "black"
            ax.text(column, row, fixed(value, 0), color=colour, ha="center", va="center")
        ax.set_axis_off()
