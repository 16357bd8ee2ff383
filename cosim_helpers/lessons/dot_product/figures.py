"""The pictures and explorers of lesson 04."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Polygon

from cosim_helpers.display.numbers import factor, listed, short, why_undefined
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    INK,
    ORANGE,
    PURPLE,
    Backdrop,
    View,
    arc,
    arrow,
    axes_3d,
    label,
    line,
    picture,
    plane,
    space,
    stilts,
)
from cosim_helpers.explorer import Explorer, Tip, Turn, explore
from cosim_helpers.lessons._panels import in_rows
from cosim_helpers.lessons._rounding import angle_written, equals, places_to_check
from cosim_helpers.lessons._shared import apparent_angle, dropped_height, products_written_out
from cosim_helpers.lessons.dot_product.practice import leftover
from cosim_helpers.maths import two_vectors
from cosim_helpers.maths.two_vectors import Vector, cosine_similarity, length, unit


def shadows() -> Explorer:
    """Drag two arrows, and watch the shadow of b on the line of a."""
    return explore(
        _draw_shadow,
        plane(6),
        a=Tip(5, 0, name="a:", low=-5, high=5, colour=BLUE),
        b=Tip(3, 4, name="b:", low=-5, high=5, colour=ORANGE),
    )


def _multiplied_and_added(a: Vector, b: Vector) -> str:
    return (
        f"a = {listed(a)}, b = {listed(b)}\n\n"
        f"Multiply and add\n    {products_written_out(a, b)} = {short(two_vectors.dot(a, b))}\n\n"
    )


def _multiplied(*factors: float) -> str:
    places = places_to_check(math.prod, factors)
    answer = short(math.prod(factors))
    # The sign speaks of the numbers on the page, which may be rounded ones.
    is_exact = equals(math.prod(round(x, places) for x in factors)) == f"= {answer}"
    return f"{' × '.join(factor(x, places) for x in factors)} {'=' if is_exact else '≈'} {answer}"


def _shadow(ax: Axes, foot: Vector) -> None:
    line(ax, [(0, 0), foot], GREEN, linewidth=9, alpha=0.45, cap="butt")


def _draw_shadow(ax: Axes, a: Vector, b: Vector) -> str:
    arrow(ax, a, BLUE, "a")
    arrow(ax, b, ORANGE, "b")
    if reason := why_undefined({"a": a, "b": b}):
        return _multiplied_and_added(a, b) + reason
    arc(ax, a, b, angle_written(a, b), radius=1)
    size = length(b) * cosine_similarity(a, b)
    foot = size * unit(a)
    line(ax, [-10 * unit(a), 10 * unit(a)], BLUE, linewidth=0.6, linestyle="--")
    line(ax, [b, foot], INK, linestyle=":")
    _shadow(ax, foot)
    if round(size, 9):
        label(ax, foot / 2, "shadow", GREEN, towards=foot - b)
    side = ["has no length", "falls forwards, along a", "falls backwards, away from a"]
    return (
        f"{_multiplied_and_added(a, b)}Length of a × shadow of b\n"
        f"    {_multiplied(length(a), size)}\n\n"
        f"The angle is {angle_written(a, b)}, "
        f"and the shadow {side[int(np.sign(round(size, 9)))]}."
    )


def show_shadows(a: Vector, *others: Vector) -> None:
    """A panel for each arrow, with the light that throws its shadow on a, which is level."""
    alt = f"Light shines straight down on the line of a, {listed(a)}. " + " ".join(
        f"The shadow of {listed(b)} is {short(b[0])}." for b in others
    )
    with picture(alt, in_rows(len(others), across=2, each=(3.3, 2.3))) as axes:
        for ax, b in zip(np.ravel(axes), others, strict=True):
            foot = np.array([b[0], 0])
            ax.set(xlim=(-3.8, 6), ylim=(-1.2, 5.4), aspect="equal")
            ax.set_axis_off()
            line(ax, [(-3.6, 0), (0, 0)], BLUE, linewidth=0.6, linestyle="--")
            line(ax, [b, foot], INK, linestyle=":")
            _shadow(ax, foot)
            arrow(ax, a, BLUE, "a")
            arrow(ax, b, ORANGE, f"b = {listed(b)}")
            label(ax, foot / 2, f"shadow {short(b[0])}", GREEN, (0, -1))


def show_third_side() -> None:
    alt = (
        "Arrows a and b, with the angle θ between them. The shadow of b lies along a. "
        "A third side, c, joins the two tips."
    )
    a, b, foot = np.array([[4.6, 0], [1.8, 2.7], [1.8, 0]])
    with picture(alt, Backdrop(size=(3.6, 2.4))) as ax:
        ax.set(xlim=(-0.4, 5.4), ylim=(-0.7, 3.2), aspect="equal")
        ax.set_axis_off()
        line(ax, [b, foot], INK, linestyle=":")
        _shadow(ax, foot)
        line(ax, [a, b], INK, linewidth=2.4)
        arrow(ax, a, BLUE, "a")
        arrow(ax, b, ORANGE, "b")
        arc(ax, a, b, "θ", radius=0.65)
        label(ax, foot / 2, "shadow", GREEN, (0, -1))
        label(ax, (a + b) / 2, "c", INK)


def show_triangle() -> None:
    alt = (
        "Arrows a and b, with a third side c between their tips, at an acute angle and at an "
        "obtuse one. A line of height h drops from the tip of b to the end of its shadow s. "
        "It makes a right triangle with hypotenuse c and base |a| − s."
    )
    with picture(alt, Backdrop(size=(7.8, 3.1), panels="AB")) as axes:
        for ax, s, title in zip(axes, (1.8, -1.5), ("acute", "obtuse: s is negative")):
            dropped_height(ax, s, title, height="h", base="|a| − s", c_colour=INK)
            _shadow(ax, np.array([s, 0]))
            label(ax, (s / 2, 0), "s", GREEN, (0, -1))


def in_space() -> Explorer:
    """Turn two arrows in 3-D, with the flat sheet that holds them both."""
    return explore(
        _draw_in_space,
        space(7.1),
        a=Tip(4, -2, 3, name="a:", low=-4, high=4, colour=BLUE),
        b=Tip(-1, -2, 4, name="b:", low=-4, high=4, colour=ORANGE),
        view=Turn(-25, 25),
    )


def _draw_in_space(ax: Axes, a: Vector, b: Vector, view: View) -> str:
    axes_3d(ax, view, 5, low=-5)
    for name, tip, colour in (("a", a, BLUE), ("b", b, ORANGE)):
        stilts(ax, view, tip, colour)
        arrow(ax, view(tip), colour, name)
    if reason := why_undefined({"a": a, "b": b}):
        return _multiplied_and_added(a, b) + reason
    arc(ax, a, b, angle_written(a, b), view=view)
    sideways = leftover(a, b)
    if length(sideways) > 1e-9:
        turns = np.linspace(0, 2 * np.pi, 120)[:, None]
        radius = max(length(a), length(b))
        rim = radius * (np.cos(turns) * unit(a) + np.sin(turns) * unit(sideways))
        ax.add_artist(Polygon(view(rim), facecolor=to_rgba(PURPLE, 0.08)))
        line(ax, view(rim), PURPLE, linewidth=1, alpha=0.4, zorder=1)
        sheet = "The disc is the flat sheet that holds both arrows."
    else:
        sheet = "The arrows lie on one line, so many flat sheets hold them both."
    product = _multiplied(length(a), length(b), cosine_similarity(a, b))
    return (
        f"{_multiplied_and_added(a, b)}|a| |b| cos θ, with θ = {angle_written(a, b)}\n"
        f"    {product}\n\n{sheet} {apparent_angle(view, a, b)}"
    )
