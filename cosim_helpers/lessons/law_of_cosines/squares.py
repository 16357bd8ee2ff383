"""A square on each side of a triangle, and the two strips by which Pythagoras is out."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Polygon

from cosim_helpers.display.numbers import factor, short
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    INK,
    ORANGE,
    PURPLE,
    Backdrop,
    arc,
    label,
    line,
    picture,
)
from cosim_helpers.explorer import Dial, Explorer, explore, slider
from cosim_helpers.lessons._rounding import equals, places_apart, places_to_check
from cosim_helpers.maths.two_vectors import Vector

# In the picture's units: from an anchor to the middle of its label, and half the label's size.
_LABEL_GAP, _LABEL_REACH = 0.65, 0.45
_ROOM_FOR_AREA = (1.45, 2.2)  # the width and length of a strip that can hold its label


def show_strips() -> None:
    a, b, degrees = 4, 3, 60
    cosine = _direction(degrees)[0]
    strip = a * b * cosine
    pale_a, pale_b, c_squared = a**2 - strip, b**2 - strip, a**2 + b**2 - 2 * strip
    alt = (
        f"A triangle with a = {a}, b = {b} and θ = {degrees}°, and a square on each side. A line "
        f"from the tip of b cuts a strip {a} by {short(b * cosine)} from the square on a. A line "
        f"from the tip of a cuts a strip {b} by {short(a * cosine)} from the square on b. "
        f"Each strip has area {short(strip)}. The pale parts that are left have areas "
        f"{short(pale_a)} and {short(pale_b)}, and the square on c has area {short(c_squared)}."
    )
    with picture(alt, Backdrop(size=(5.4, 5.4))) as ax:
        ax.set(xlim=(-4, 8), ylim=(-5.3, 6.2), aspect="equal")
        ax.set_axis_off()
        names = (
            f"a² = {short(strip)} + {short(pale_a)}",
            f"b² = {short(strip)} + {short(pale_b)}",
            f"c² = {short(c_squared)}",
        )
        _draw_squares(ax, degrees, a, b, names)
        along_a, along_b = _direction(0), _direction(degrees)
        side_c = a * along_a - b * along_b
        for (x, y), area, tilt in (
            (((a + b * cosine) / 2, -a / 2), f"area\n{short(pale_a)}", 0),
            (
                (b + a * cosine) / 2 * along_b + 0.64 * b * _left_of(along_b),
                f"area {short(pale_b)}",
                degrees - 90,
            ),
            (b * along_b + (side_c + _left_of(side_c)) / 2, f"area\n{short(c_squared)}", 0),
        ):
            ax.text(x, y, area, rotation=tilt, color=INK, ha="center", va="center")
        for foot, along, inwards in (
            (b * cosine * along_a, along_a, _left_of(along_a)),
            (a * cosine * along_b, along_b, -_left_of(along_b)),
        ):
            corners = foot + 0.28 * np.array([along, along + inwards, inwards])
            line(ax, corners, INK, linewidth=0.8)
        blue_end, orange_end = (0.2, -a), b * _left_of(along_b) + 0.3 * along_b
        label(ax, blue_end, f"{a} by {short(b * cosine)}", BLUE, (-0.6, -1))
        label(ax, orange_end, f"{b} by {short(a * cosine)}", ORANGE, (-0.6, 1))
        label(ax, (a, -a / 2), f"a = {a}", BLUE, (1, 0))
        for name, (x, y), colour in (("a", (2.3, 0.3), BLUE), ("b", (1.02, 1.2), ORANGE)):
            ax.text(x, y, name, color=colour, ha="center", va="center")
        above_tip = b * along_b + (-0.1, 1)
        line(ax, [b * along_b, above_tip], ORANGE, linewidth=0.7)
        label(ax, above_tip, "tip of b", ORANGE, (0, 1))
        label(ax, (a, 0), "tip of a", BLUE, (1, -0.3))
        label(ax, b / 2 * _left_of(along_b), f"b = {b}", ORANGE, -along_b)
        label(ax, (b * along_b + (a, 0)) / 2, "c", GREEN, (1, 1))


def three_squares() -> Explorer:
    """Open and close a triangle, with a square on each side and the correction as two strips."""

    def paint(ax: Axes) -> None:
        ax.set(xlim=(-7.7, 8.5), ylim=(-5.5, 8.3), aspect="equal")
        ax.set_axis_off()

    dial = Dial("angle θ (°)", 60, radius=3, colour=PURPLE)
    side_b = slider("side b", 3, 1, 3, step=0.1, colour=ORANGE)
    side_b.observe(lambda change: setattr(dial, "radius", change.new), "value")
    return explore(
        _draw_squares,
        Backdrop(paint, size=(5.1, 4.4)),
        degrees=dial,
        a=slider("side a", 4, 1, 4, step=0.1, colour=BLUE),
        b=side_b,
    )


def _direction(degrees: float) -> Vector:
    return np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))]).round(12)


def _left_of(v: Vector) -> Vector:
    return np.array([-v[1], v[0]])


def _block(
    ax: Axes, start: Vector, side: Vector, out: Vector, colour: str, is_strip: bool = False
) -> None:
    """The outline is a line, since labels keep clear of those."""
    corners = [start, start + side, start + side + out, start + out]
    ax.add_artist(Polygon(corners, facecolor=to_rgba(colour, 0.35 if is_strip else 0.12)))
    if is_strip:
        line(ax, [*corners, start], INK, linewidth=1, linestyle="--")
    else:
        line(ax, [*corners, start], colour, linewidth=0.8)


def _mark_angle(ax: Axes, degrees: int, a: float, b: float) -> None:
    """Write θ inside the triangle if it fits, and otherwise at the end of a pointer."""
    half, along_b = _direction(degrees / 2), _direction(degrees)
    to_far_side = 2 * a * b * half[0] / (a + b)  # along the line that halves the angle
    c = math.dist((a, 0), b * along_b)
    height = a * b * along_b[1] / c if c else 0  # from the corner to the line of side c
    for radius in (0.7, 0.35, 1.3):
        middle = radius + _LABEL_GAP
        room_ahead = height * (1 - middle / to_far_side) if height else 0
        # The dotted lines cross the triangle too. A letter is narrow, so may be nearer the upright.
        upright, slanting = (abs(side * along_b[0] - middle * half[0]) for side in (b, a))
        if min(middle * half[1], room_ahead, 1.5 * upright, slanting) > _LABEL_REACH:
            arc(ax, (1, 0), along_b, "", radius=radius)
            label(ax, radius * half, "θ", PURPLE, half)
            return
    radius = min(0.7, 0.6 * max(to_far_side, 0.5))
    arc(ax, (1, 0), along_b, "", radius=radius)
    # Past a right angle, the squares close in behind the corner.
    end = -half * (0.8 if degrees <= 90 else max(a, b) + 0.3)
    line(ax, [radius * half, end], PURPLE, linewidth=0.8, zorder=4)
    label(ax, end, f"θ = {degrees}°", PURPLE, -half)


def _draw_squares(
    ax: Axes, degrees: int, a: float, b: float, names: tuple[str, str, str] = ("a²", "b²", "c²")
) -> str:
    along_a, along_b = _direction(0), _direction(degrees)
    cosine = along_b[0]
    area = f"area\n{short(abs(a * b * cosine), places_apart(a * b * cosine))}"
    corner, tip_a, tip_b = np.zeros(2), a * along_a, b * along_b
    squares = [
        (names[0], corner, tip_a, -_left_of(tip_a), BLUE),
        (names[1], corner, tip_b, _left_of(tip_b), ORANGE),
        (names[2], tip_b, tip_a - tip_b, _left_of(tip_a - tip_b), GREEN),
    ]
    for name, start, side, out, colour in squares:
        _block(ax, start, side, out, colour)
        line(ax, [start, start + side], colour, linewidth=2.4)
        label(ax, start + (0.7 if cosine > 0 else 0.5) * side + out, name, colour, towards=out)
    strips = [
        (tip_a, tip_b, b * cosine * along_a, -_left_of(tip_a), BLUE),
        (tip_b, tip_a, a * cosine * along_b, _left_of(tip_b), ORANGE),
    ]
    for own_tip, other_tip, foot, out, colour in strips if cosine else []:
        if cosine > 0:
            start, side = corner, foot
            line(ax, [other_tip, foot], colour, linestyle=":")
        else:
            # Added at the far edge of its square: behind the corner, the two would overlap.
            start, side = own_tip, -foot
            line(ax, [other_tip, foot, corner], colour, linestyle=":")
        _block(ax, start, side, out, colour, is_strip=True)
        fits = math.hypot(*side) > _ROOM_FOR_AREA[0] and math.hypot(*out) > _ROOM_FOR_AREA[1]
        label(ax, start + side / 2 + out, area, INK, towards=-out if fits else out)
    _mark_angle(ax, degrees, a, b)
    return _areas(degrees, a, b, float(np.sum((tip_a - tip_b) ** 2)))


def _areas(degrees: int, a: float, b: float, c_squared: float) -> str:
    cosine = _direction(degrees)[0]
    correction = 2 * a * b * cosine
    places = places_apart(c_squared)
    cosine_places = places_to_check(lambda shown: 2 * a * b * shown[0], [cosine], places)
    story = "The strips have vanished: this is Pythagoras."
    if correction:
        story = (
            f"c² is {short(abs(correction), places)} {'less' if correction > 0 else 'more'} than "
            "a² + b². That is the area of the two strips together."
        )
    if cosine < 0:
        story += "\nPast 90° the strips are added, so they are drawn on the squares' far edges."
    for colour, width, side in (("blue", b * cosine, a), ("orange", a * cosine, b)):
        if round(width - side, 9) > 0:
            story += f"\nThe {colour} strip overflows its square. All of it is still taken away."
    # The sign speaks of the numbers on the page, and the cosine there may be a rounded one.
    is_exact = round(cosine, cosine_places) == cosine
    product = equals(correction, places) if is_exact else f"≈ {short(correction, places)}"
    sign, result = equals(c_squared, places).split()
    return (
        f"A triangle with a = {short(a)}, b = {short(b)} and θ = {degrees}°.\n\n"
        f"a² + b² = {short(a**2)} + {short(b**2)} = {short(a**2 + b**2)}\n"
        f"c² {equals(c_squared, places)}\n\n{story}\n\n"
        f"2ab cos θ = 2 × {short(a)} × {short(b)} × {factor(cosine, cosine_places)} "
        f"{product}\n"
        f"c² {sign} {short(a**2 + b**2)} − {factor(correction, places)} = {result}"
    )
