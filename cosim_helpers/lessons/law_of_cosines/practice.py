"""The questions and exercises of lesson 03."""

import math

import numpy as np

from cosim_helpers.maths.two_vectors import Vector, angle_degrees
from cosim_helpers.practice import Dice, Question, Review, exercise, right, wrong

predict_opening = Question(
    "Sides of 4 and 3 at a right angle make c² = 16 + 9 = 25. "
    "Keep those two sides, and open the angle wider. What happens to c²?",
    wrong("It stays 25", "Pythagoras holds only at a right angle. Open a door: the gap changes."),
    right("It grows", "The two tips move apart, so c² is more than a² + b²."),
    wrong("It shrinks", "The cosine shrinks, but the tips move apart."),
)

predict_five_entries = Question(
    "Two vectors have five entries each. Is there still an angle between them?",
    right(
        "Yes, just one",
        "Two arrows and the line between their tips make one flat triangle, "
        "however many entries there are.",
    ),
    wrong("Yes, one for each entry", "There are still just two arrows, which meet at one corner."),
    wrong(
        "No: angles stop at three dimensions",
        "Our drawing stops there. But we can still work out all three sides of the triangle.",
    ),
)


check_yourself = Review(
    by_hand=Question(
        "Sides of 5 and 8 meet at 60°, whose cosine is 0.5. How long is the third side?",
        wrong("The square root of 89", "That is Pythagoras alone. Take away 2 × 5 × 8 × 0.5."),
        wrong("The square root of 129", "That adds the correction. An acute angle takes it away."),
        right("The square root of 49", "25 + 64 - 40 is 49, so the side is 7."),
    ),
    new_setting=Question(
        "To test the corner of a room, you mark 3 m along one wall and 4 m along the other. "
        "The marks are 5.2 m apart. What is the corner?",
        right("Wider than a right angle", "c² is more than 9 + 16, so the cosine is negative."),
        wrong("Narrower than a right angle", "That would bring the marks closer than 5 m."),
        wrong("You cannot tell without a protractor", "Three lengths fix all of a triangle."),
    ),
    earlier=Question(
        "Python says that `math.acos(0)` is about 1.57. What does that mean?",
        wrong(
            "The arrows are 1.57° apart", "They would score nearly 1. `math.acos` gives radians."
        ),
        right("The arrows are perpendicular", "π radians is 180°, so half of π, 1.57, is 90°."),
        wrong(
            "The tips are 1.57 apart", "It is an angle in radians, not the gap between the tips."
        ),
    ),
)


def _side(dice: Dice) -> float:
    return dice.number(1 if dice.whole else 0.1, dice.choice((4, 12, 12, 40)))


def _triangle(dice: Dice) -> tuple[float, ...] | None:
    """Three sides in any order, and never so nearly flat that rounding could matter."""
    sides = [_side(dice) for _ in range(3)]
    if dice.chance(0.15):
        sides[dice.randrange(3)] = dice.choice(sides)
    return tuple(sides) if sum(sides) > 2.01 * max(sides) else None


@exercise(
    worked=[(4, 3, 90, 5), (8, 5, 60, 7), (5, 3, 120, 7), (2, 7, 0, 5), (0.5, 2, 180, 2.5)],
    inputs=lambda dice: (_side(dice), _side(dice), dice.number(0, 180)),
    hints=[
        "Work out c² from the law, then take the square root.",
        "`math.cos` wants radians: use `math.cos(math.radians(degrees))`.",
    ],
)
def third_side(a: float, b: float, degrees: float) -> float:
    """Start from Pythagoras, take away the correction, and take the root."""
    correction = 2 * a * b * math.cos(math.radians(degrees))
    return math.sqrt(a**2 + b**2 - correction)


@third_side.mistake("That is c². Take its square root.")
def _(a: float, b: float, degrees: float) -> float:
    return third_side(a, b, degrees) ** 2


@third_side.mistake("That adds the correction. Subtract it: a small angle makes a short side.")
def _(a: float, b: float, degrees: float) -> float:
    return third_side(a, b, 180 - degrees)


@third_side.mistake("`math.cos` took the angle as radians. Convert it with `math.radians`.")
def _(a: float, b: float, degrees: float) -> float:
    return third_side(a, b, math.degrees(degrees))


@third_side.mistake("That takes away one strip. There are two.")
def _(a: float, b: float, degrees: float) -> float:
    return math.sqrt(a**2 + b**2 - a * b * math.cos(math.radians(degrees)))


@exercise(
    worked=[(8, 5, 7, 0.5), (4, 3, 5, 0), (5, 3, 7, -0.5), (2, 3, 2, 0.75)],
    inputs=_triangle,
    hints=[
        "The top of the fraction is `a**2 + b**2 - c**2`.",
        "Both the top and the bottom need brackets round them.",
    ],
)
def cosine_from_sides(a: float, b: float, c: float) -> float:
    """The top is how far c² falls short of a² + b². That shortfall is 2ab times the cosine, so
    dividing it by 2ab leaves the cosine."""
    return (a**2 + b**2 - c**2) / (2 * a * b)


@cosine_from_sides.mistake(
    "Python divided by 2 and then multiplied. Put brackets round `2 * a * b`."
)
def _(a: float, b: float, c: float) -> float:
    return (a**2 + b**2 - c**2) / 2 * a * b


@cosine_from_sides.mistake("Python divided only `c**2`. Put brackets round the whole of the top.")
def _(a: float, b: float, c: float) -> float:
    return a**2 + b**2 - c**2 / (2 * a * b)


@cosine_from_sides.mistake("The sign is the wrong way round. It is c² that is taken away.")
def _(a: float, b: float, c: float) -> float:
    return -cosine_from_sides(a, b, c)


@cosine_from_sides.mistake("The 2 is missing from the bottom of the fraction.")
def _(a: float, b: float, c: float) -> float:
    return 2 * cosine_from_sides(a, b, c)


@exercise(
    worked=[
        ([2, 0], [3, 3], 45),
        ([3, 0], [-2, 2], 135),
        ([1, 1, 0], [0, 1, 1], 60),
        ([1, 0, 2, 0], [0, 3, 0, 5], 90),
    ],
    inputs=lambda dice: dice.pair(parallel=False),
    tolerance=1e-4,
    hints=[
        "The sides are the lengths of `u`, of `v`, and of `np.array(u) - np.array(v)`.",
        "Pass the three sides to `my_cosine_from_sides`. Then use `math.acos` and `math.degrees`.",
    ],
)
def angle(u: Vector, v: Vector) -> float:
    """Three lengths give the cosine, and arccos turns the cosine into the angle."""
    a = np.linalg.norm(u)
    b = np.linalg.norm(v)
    c = np.linalg.norm(np.array(u) - np.array(v))
    return math.degrees(math.acos(cosine_from_sides(a, b, c)))


@angle.mistake("That is the angle in radians. Convert it to degrees.")
def _(u: Vector, v: Vector) -> float:
    return math.radians(angle_degrees(u, v))


@angle.mistake("That is the cosine. `math.acos` turns it into an angle.")
def _(u: Vector, v: Vector) -> float:
    return math.cos(math.radians(angle_degrees(u, v)))


@angle.mistake("That is 180 minus the angle. Is side c the length of `u - v`, and not of `u + v`?")
def _(u: Vector, v: Vector) -> float:
    return 180 - angle_degrees(u, v)


@exercise(
    worked=[(3, 4, 5, 90), (7, 3, 5, 120), (5, 13, 12, 90), (6, 6, 6, 60)],
    inputs=_triangle,
    hints=[
        "The widest angle faces the longest side, so that side must play the part of c.",
        "`sorted([p, q, r])` lists the sides from shortest to longest. Unpack it into a, b and c.",
    ],
)
def widest_angle(p: float, q: float, r: float) -> float:
    """The law finds the angle that faces c. The widest angle faces the longest side."""
    a, b, c = sorted([p, q, r])
    return math.degrees(math.acos(cosine_from_sides(a, b, c)))


@widest_angle.mistake("That is the angle that faces `r`, which may not be the longest side.")
def _(p: float, q: float, r: float) -> float:
    return math.degrees(math.acos(cosine_from_sides(p, q, r)))


@widest_angle.mistake("That is the angle in radians. Convert it to degrees.")
def _(p: float, q: float, r: float) -> float:
    return math.radians(widest_angle(p, q, r))
