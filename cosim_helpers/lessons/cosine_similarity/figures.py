"""The pictures and explorers of lesson 05."""

import math
from collections.abc import Callable
from functools import partial

from matplotlib.axes import Axes

from cosim_helpers.display.numbers import factor, fixed, listed, short, why_undefined
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    Backdrop,
    arc,
    arrow,
    label,
    line,
    picture,
    plane,
)
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.lessons._rounding import (
    SPECIAL_COSINES,
    angle_written,
    equals,
    places_apart,
    places_to_check,
)
from cosim_helpers.lessons._shared import (
    FRUIT_FEATURES,
    fruit_tips,
    length_written_out,
    products_written_out,
    two_arrows,
)
from cosim_helpers.lessons.cosine_similarity import practice
from cosim_helpers.maths.two_vectors import Vector, angle_degrees, cosine_similarity, dot, length
from cosim_helpers.practice import attempt

Cosine = Callable[[Vector, Vector], float]


def show_cosines(angles: tuple[int, int, int] = (25, 60, 90)) -> None:
    reaches = {degrees: math.cos(math.radians(degrees)) for degrees in angles}
    alt = "An arrow of length 1, at three angles to a line. " + " ".join(
        f"At {degrees}° it reaches {short(reach)} along it." for degrees, reach in reaches.items()
    )
    left = min(0, *reaches.values())
    right = max(0.4, 1.1 + left)
    with picture(alt, Backdrop(size=(5.6, 2.1), panels="ABC")) as axes:
        for ax, (degrees, reach) in zip(axes, reaches.items(), strict=True):
            tip = (reach, math.sin(math.radians(degrees)))
            outwards = 1 if degrees <= 90 else -1  # the side of the arrow away from its shadow
            ax.set(xlim=(left - 0.3, right + 0.05), ylim=(-0.35, 1.1), aspect="equal")
            ax.set_axis_off()
            line(ax, [(left, 0), (right, 0)], GREY)
            line(ax, [tip, (reach, 0)], INK, linestyle=":")
            line(ax, [(0, 0), (reach, 0)], GREEN, linewidth=7, alpha=0.55, cap="butt")
            arrow(ax, tip, ORANGE)
            arc(ax, (1, 0), tip, "", radius=0.3)
            label(
                ax, (tip[0] / 2, tip[1] / 2), "1", ORANGE, (-outwards * tip[1], outwards * tip[0])
            )
            label(
                ax,
                (max(0.45 + left, left / 4), 0),
                f"cos {degrees}° {equals(reach)}",
                GREEN,
                (0, -1),
            )


def four_steps(your_cosine: Cosine | None = None) -> Explorer:
    """Drag two fruits and watch the four steps. Given a function, try it at every position."""
    draw = partial(_draw_four_steps, your_cosine)
    apple, lemon = fruit_tips(low=-10).values()
    return explore(draw, plane(10, names=FRUIT_FEATURES), apple=apple, lemon=lemon)


def _draw_four_steps(your_cosine: Cosine | None, ax: Axes, apple: Vector, lemon: Vector) -> str:
    two_arrows(ax, apple, lemon, ("apple", "lemon"))
    product, lengths = dot(apple, lemon), (length(apple), length(lemon))
    if reason := why_undefined({"apple": apple, "lemon": lemon}):
        score, places, ending = None, 2, f"divides by zero.\n\n{reason}"
    else:
        score = cosine_similarity(apple, lemon)
        score_places = places_apart(score, SPECIAL_COSINES)
        places = places_to_check(lambda shown: product / math.prod(shown), lengths, score_places)
        ending = (
            f"{'≈' if score else '='} {short(score, score_places)}\n\n"
            f"The cosine similarity is {short(score, score_places)}: "
            f"an angle of {angle_written(apple, lemon)}."
        )
    readout = (
        f"apple = {listed(apple)}, lemon = {listed(lemon)}\n\n"
        f"1. Dot product\n    {products_written_out(apple, lemon)} = {short(product)}\n"
        f"2. Length of apple\n    {length_written_out(apple)} {equals(lengths[0], places)}\n"
        f"3. Length of lemon\n    {length_written_out(lemon)} {equals(lengths[1], places)}\n"
        f"4. Divide\n    {factor(product)} ÷ "
        f"({short(lengths[0], places)} × {short(lengths[1], places)}) {ending}"
    )
    if your_cosine is None or score is None:
        return readout
    return f"{readout}\n\n{_try_it(your_cosine, apple, lemon, score)}"


def _try_it(function: Cosine, a: Vector, b: Vector, score: float) -> str:
    got = attempt(function, a, b)
    whose = "Our" if function is practice.cosine.solution else "Your"
    agrees = "agrees" if got.gives(score) else "does not agree"
    return got.problem or f"{whose} function returns {got.outcome}, which {agrees}."


def show_doubling(first: Vector, second: Vector, doubled: Vector) -> None:
    alt = (
        f"The arrows {listed(second)} and {listed(doubled)} lie along one line, so both are "
        f"{fixed(angle_degrees(first, second), 1)}° from the arrow {listed(first)}."
    )
    with picture(alt, plane(4, low=0, names=("hello", "goodbye"))) as ax:
        arrow(ax, doubled, GREEN, listed(doubled), linewidth=1.6)
        arrow(ax, first, BLUE, listed(first))
        arrow(ax, second, ORANGE, listed(second))
        arc(ax, first, second, radius=1)
