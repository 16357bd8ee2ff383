"""The pictures and explorers of lesson 02."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon

from cosim_helpers.display.numbers import fixed, listed, short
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
    marks,
    paint_plane,
    picture,
    plane,
)
from cosim_helpers.explorer import Dial, Explorer, explore
from cosim_helpers.lessons._rounding import SPECIAL_COSINES, places_apart
from cosim_helpers.lessons._shared import paint_unit_circle
from cosim_helpers.lessons.angle_and_cosine.practice import angle_between
from cosim_helpers.maths.two_vectors import Vector, angle_degrees


def show_lemonades(glass: Vector, sweet_glass: Vector, jug: Vector) -> None:
    alt = (
        f"The glass {listed(glass)} and the jug {listed(jug)} point the same way. "
        f"The sweet glass {listed(sweet_glass)} points "
        f"{fixed(angle_degrees(glass, sweet_glass), 1)}° away from them."
    )
    with picture(alt, plane(8, low=0, names=("spoons of sugar", "spoons of lemon juice"))) as ax:
        arrow(ax, jug, GREEN, "jug", linewidth=1.6)
        arrow(ax, glass, BLUE, "glass")
        arrow(ax, sweet_glass, ORANGE)
        label(ax, sweet_glass, "sweet glass", ORANGE, towards=(1, -0.3))
        arc(ax, glass, sweet_glass, "θ")


def _on_circle(radians: float | Vector) -> Vector:
    return np.transpose([np.cos(radians), np.sin(radians)])


def show_short_way(first: int, second: int) -> None:
    """Two arrows whose short way round crosses the x axis."""
    a, b = _on_circle(np.radians([first, second]))
    alt = (
        f"Arrows turned {first}° and {second}° from the x axis. The long way round between them "
        f"is {second - first}°, and the short way is {angle_between(first, second)}°."
    )
    with picture(alt, Backdrop(size=(4.4, 2.0))) as ax:
        ax.set(xlim=(-0.6, 1.55), ylim=(-0.45, 0.45), aspect="equal")
        ax.set_axis_off()
        line(ax, [(0, 0), (0.6, 0)], GREY, linewidth=0.8)
        line(ax, 0.25 * _on_circle(np.radians(np.linspace(first, second))), linestyle="--")
        arrow(ax, a, BLUE, f"turn {first}°")
        arrow(ax, b, ORANGE, f"turn {second}°")
        arc(ax, a, b, radius=0.7)
        label(ax, (-0.25, 0), f"{second - first}°", GREY, (-1, 0))


def show_radian() -> None:
    degrees = f"{fixed(math.degrees(1), 1)}°"
    alt = (
        f"On the unit circle, a path of length 1 along the rim makes an angle of 1 radian, or "
        f"{degrees}. Dots mark 2 to 6 radians. Half way round is π, {fixed(math.pi)} radians."
    )
    tip = _on_circle(1)
    with picture(alt, Backdrop(size=(4.6, 3.4))) as ax:
        ax.set(xlim=(-1.75, 1.85), ylim=(-1.3, 1.3), aspect="equal")
        ax.set_axis_off()
        paint_unit_circle(ax)
        line(ax, [(0, 0), (-1, 0)], linestyle="--")
        line(ax, _on_circle(np.linspace(0, 1)), GREEN, linewidth=5)
        arrow(ax, (1, 0), BLUE)
        arrow(ax, tip, ORANGE)
        label(ax, tip, "1 radian", ORANGE, (0.8, 1))
        arc(ax, (1, 0), tip, degrees, radius=0.25)
        label(ax, (0.5, 0), "radius 1", BLUE, (0, -1))
        label(ax, _on_circle(0.5), "a path of\nlength 1", GREEN, (1, 0.3))
        label(ax, (-0.5, 0), "π is 180°", GREY, (0, -1))
        for radians in range(2, 7):
            marks(ax, [_on_circle(radians)], INK, markersize=4)
            label(ax, _on_circle(radians), str(radians), towards=_on_circle(radians))


def show_right_triangles() -> None:
    alt = (
        "Two right triangles with the same angle θ. The small one has adjacent side 4, "
        "opposite side 3 and hypotenuse 5. The large one has 8, 6 and 10."
    )
    with picture(alt, Backdrop(size=(7.2, 2.9))) as ax:
        ax.set(xlim=(-2.2, 19), ylim=(-1.3, 6.4), aspect="equal")
        ax.set_axis_off()
        for left, scale in ((0, 1), (7.6, 2)):
            corners = np.array([left, 0]) + scale * np.array([[0, 0], [4, 0], [4, 3]])
            start, foot, top = corners
            line(ax, [start, foot], GREEN, linewidth=2.4)
            line(ax, [foot, top], GREY, linewidth=2.4)
            line(ax, [start, top], ORANGE, linewidth=2.4)
            line(ax, foot + np.array([[-0.4, 0], [-0.4, 0.4], [0, 0.4]]))
            arc(ax, (1, 0), (4, 3), "θ", radius=1.7, corner=start)
            label(ax, (start + foot) / 2, f"adjacent {4 * scale}", GREEN, (0, -1))
            label(ax, (foot + top) / 2, f"opposite {3 * scale}", GREY, (1, 0))
            label(ax, (start + 2 * top) / 3, f"hypotenuse {5 * scale}", ORANGE, (-1, 0.4))


def show_unit_triangle() -> None:
    alt = (
        "A right triangle stands on the x axis, with its corner θ at the origin. Its hypotenuse is "
        "the unit vector b, which goes cos θ = 0.8 across and sin θ = 0.6 up."
    )
    cosine, sine = tip = np.array([0.8, 0.6])
    with picture(alt, Backdrop(size=(4.2, 2.7))) as ax:
        ax.set(xlim=(-0.15, 1.4), ylim=(-0.2, 0.8), aspect="equal")
        ax.set_axis_off()
        ax.add_artist(Polygon(np.array([(0, 0), (cosine, 0), tip]), color=ORANGE, alpha=0.12))
        line(ax, [(-0.1, 0), (1.2, 0)], GREY, linewidth=0.8)
        line(ax, [tip, (cosine, 0)], linestyle=":")
        line(ax, [(0, 0), (cosine, 0)], GREEN, linewidth=7, alpha=0.55, cap="butt")
        arrow(ax, tip, ORANGE, "b")
        arc(ax, (1, 0), tip, "θ", radius=0.2)
        label(ax, tip / 2, "1", ORANGE, towards=(-sine, cosine))
        label(ax, (cosine / 2, 0), f"across: cos θ = {cosine}", GREEN, towards=(0, -1))
        label(ax, (cosine, sine / 2), f"up: sin θ = {sine}", GREY, towards=(1, 0))


def unit_circle() -> Explorer:
    """Turn an arrow round the unit circle, beside the curve of its cosine."""
    backdrop = Backdrop(_paint_circle_and_curve, size=(7.6, 3.6), panels="AB")
    return explore(_draw_turn, backdrop, turn=Dial("turn b (°)", 40, high=360, colour=ORANGE))


def _paint_circle_and_curve(circle: Axes, curve: Axes) -> None:
    paint_plane(circle, 1.1)
    paint_unit_circle(circle)
    degrees = np.linspace(0, 180, 61)
    curve.plot(degrees, np.cos(np.radians(degrees)), color=INK)
    curve.set(xlabel="angle θ in degrees", ylabel="cos θ", xlim=(-8, 188), ylim=circle.get_ylim())
    curve.set(xticks=range(0, 181, 30), yticks=[-1, -0.5, 0, 0.5, 1])
    curve.axhline(0, color=GREY, linewidth=0.8)
    curve.grid()


def _mark_triangle(circle: Axes, tip: Vector) -> None:
    """Shade it and name its upright side, by a pointer where the rim leaves no room."""
    cosine, sine = tip
    corners = np.array([(0, 0), (cosine, 0), tip])
    circle.add_artist(Polygon(corners, facecolor=(ORANGE, 0.12), linewidth=0))
    middle = (cosine, sine / 2)
    if cosine < 0.51:
        label(circle, middle, "sin θ", GREY, towards=(1, 0))
        return
    end, towards = ((0.92, 0.45), (1, 0)) if sine > 0.6 else ((0.55, 0.5), (-1, 1))
    line(circle, [middle, end], GREY, linewidth=0.7, zorder=4)
    label(circle, end, "sin θ", GREY, towards)


def _draw_turn(circle: Axes, curve: Axes, turn: int) -> str:
    tip = _on_circle(math.radians(turn)).round(12)
    degrees, cosine = angle_between(0, turn), tip[0]
    line(circle, [tip, (cosine, 0)], linestyle=":")
    line(circle, [(0, 0), (cosine, 0)], GREEN, linewidth=7, alpha=0.55, cap="butt")
    arrow(circle, (1, 0), BLUE, "a", linewidth=1.8)
    arrow(circle, tip, ORANGE, "b")
    arc(circle, (1, 0), tip, radius=0.3)
    if cosine:
        label(circle, (cosine / 2, 0), "cos θ", GREEN, towards=(0, -1 if turn <= 180 else 1))
    if 0 < turn < 90:
        _mark_triangle(circle, tip)
    bar = [(degrees, 0), (degrees, cosine)]
    line(curve, bar, GREEN, linewidth=7, alpha=0.55, cap="butt")
    arrow(curve, bar[1], GREEN, start=bar[1])  # a dot, which is quicker to draw than a mark
    places = max(places_apart(x, SPECIAL_COSINES) for x in tip)
    label(curve, bar[1], short(cosine, places), GREEN)
    short_way = " (the short way round)" if turn > 180 else ""
    return (
        f"The angle θ between a and b is {degrees}°{short_way}.\n"
        f"The tip of b is at {listed(tip, places)}, so cos θ = {short(cosine, places)}."
    )
