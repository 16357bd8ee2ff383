"""The pictures and explorers of lesson 01."""

from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon

from cosim_helpers.display.numbers import factor, fixed, listed, short
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    Backdrop,
    View,
    arrow,
    label,
    line,
    paint_plane,
    picture,
    plane,
)
from cosim_helpers.explorer import Explorer, Tip, explore, slider
from cosim_helpers.lessons._shared import FRUIT_FEATURES, fruit_tips, paint_unit_circle
from cosim_helpers.maths import two_vectors
from cosim_helpers.maths.two_vectors import Vector

_FRUIT_PLANE = plane(10, low=0, names=FRUIT_FEATURES)


def two_fruits() -> Explorer:
    """Drag an apple and a lemon, and watch their lists."""
    apple, lemon = fruit_tips(low=0).values()
    return explore(_draw_fruits, _FRUIT_PLANE, apple=apple, lemon=lemon)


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
    length = short(two_vectors.length(fruit))
    alt = (
        f"The arrow {listed(fruit)} is the longest side of a right triangle "
        f"whose other sides are {short(across)} across and {short(up)} up. Its length is {length}."
    )
    reach = max(fruit) + 1
    side = 0.06 * reach
    with picture(alt, plane(reach, low=0)) as ax:
        line(ax, [(0, 0), (across, 0), fruit], INK, linestyle="--")
        line(ax, [(across - side, 0), (across - side, side), (across, side)], INK)
        arrow(ax, fruit, BLUE, listed(fruit))
        label(ax, (across / 2, 0), f"{short(across)} across", towards=(0, 1))
        label(ax, (across, up / 2), f"{short(up)} up", towards=(1, 0))
        label(ax, (across / 2, up / 2), f"length {length}", BLUE, towards=(-1, 1))


def show_box(v: Vector) -> None:
    """An arrow with three entries as a box's diagonal, and the two right triangles under it."""
    x, y, z = v
    floor, whole = short(two_vectors.length([x, y])), short(two_vectors.length(v))
    alt = (
        f"The arrow {listed(v)} runs between opposite corners of a box. On the floor, sides of "
        f"{x} and {y} make a diagonal of {floor}. That diagonal and the height, {z}, make an "
        f"upright right triangle whose longest side is the arrow, of length {whole}."
    )
    view = View(-28, 32)
    corners = np.array([[0, 0, 0], [x, 0, 0], [x, y, 0], [x, y, z]], dtype=float)
    start, turn, foot, tip = view(corners)
    with picture(alt, Backdrop(size=(3.6, 5.2))) as ax:
        ax.set(xlim=(-1.6, foot[0] + 2.4), ylim=(turn[1] - 0.9, tip[1] + 1.2), aspect="equal")
        ax.set_axis_off()
        for corner in product((0, x), (0, y), (0, z)):
            for edge in np.diag(v)[np.equal(corner, 0)]:
                line(ax, view([corner, corner + edge]), GREY, linewidth=0.6, alpha=0.5)
        ax.add_artist(Polygon([start, turn, foot], color=ORANGE, alpha=0.15))
        ax.add_artist(Polygon([start, foot, tip], color=BLUE, alpha=0.1))
        line(ax, [start, turn, foot, tip], INK, linestyle="--")
        line(ax, [start, foot], ORANGE, linewidth=2.4)
        for before, at, after in (corners[:3], corners[[0, 2, 3]]):
            back, on = (0.5 * two_vectors.unit(end - at) for end in (before, after))
            line(ax, view([at + back, at + back + on, at + on]), INK, linewidth=0.8)
        arrow(ax, tip, BLUE, listed(v))
        label(ax, turn / 2, f"{x} across", towards=(-0.6, -1))
        label(ax, (turn + foot) / 2, f"{y} back", towards=(1, -0.8))
        label(ax, (foot + tip) / 2, f"{z} up", towards=(1, 0))
        label(ax, 0.42 * foot, floor, ORANGE, towards=(0, 1))
        label(ax, tip / 2, whole, BLUE, towards=(-1, 0.4))


def show_sum(
    first: Vector, second: Vector, features: tuple[str, str] = ("apples", "lemons")
) -> None:
    total = np.add(first, second)
    alt = (
        f"The arrow {listed(second)} starts at the tip of {listed(first)}. "
        f"Their sum, {listed(total)}, runs from the origin to where the second one ends."
    )
    with picture(alt, plane(6, low=0, names=features)) as ax:
        arrow(ax, first, BLUE)
        arrow(ax, total, ORANGE, start=first)
        arrow(ax, total, GREEN)
        label(ax, 0.8 * first, f"monday {listed(first)}", BLUE, towards=(0.4, -1))
        label(ax, first + second / 2, f"tuesday\n{listed(second)}", ORANGE, towards=(1, -0.3))
        label(ax, total / 2, f"sum {listed(total)}", GREEN, towards=(-1, 1))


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

    def paint(ax: Axes, close_up: Axes) -> None:
        paint_plane(ax, 8)
        paint_plane(close_up, 1.2, names=("", ""))
        close_up.set(title="Close-up", xticks=[-1, 0, 1], yticks=[-1, 0, 1])
        for panel in (ax, close_up):
            paint_unit_circle(panel, "--")

    return explore(
        _draw_stretching,
        Backdrop(paint, size=(5.3, 3.7), panels="AAAAABB"),
        v=Tip(3, 4, name="v:", low=-4, high=4, colour=BLUE),
        k=slider("multiply by k", 1, -2, 2, step=0.1, colour=GREEN),
    )


def _draw_stretching(ax: Axes, close_up: Axes, v: Vector, k: float) -> str:
    # The green arrow is the wider, and the shorter arrow lies on top, so that both always show.
    layer = 3.1 if k < 1 else 2.9
    arrow(ax, k * v, GREEN, f"{factor(k)} × v", linewidth=3.6, zorder=layer)
    arrow(ax, v, BLUE, "v", linewidth=1.6)
    arrow(close_up, k * v, GREEN, linewidth=3.6, zorder=layer)
    arrow(close_up, v, BLUE, linewidth=1.6)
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
