"""The questions and exercises of lesson 03."""

import math

import numpy as np

from cosim_helpers.maths.two_vectors import Vector, angle_degrees
from cosim_helpers.practice import Question, exercise, right, wrong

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


@exercise(
    cases=[(4, 3, 60), (4, 3, 90), (5, 3, 120), (2, 7, 25)],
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
    cases=[(8, 5, 7), (4, 3, 5), (5, 3, 7), (2, 3, 2)],
    hints=[
        "The top of the fraction is `a**2 + b**2 - c**2`.",
        "Both the top and the bottom need brackets round them.",
    ],
)
def cosine_from_sides(a: float, b: float, c: float) -> float:
    """The top is how far c² falls short of Pythagoras, which is 2ab times the cosine."""
    return (a**2 + b**2 - c**2) / (2 * a * b)


@cosine_from_sides.mistake(
    "Python divided by 2 and then multiplied. Put brackets round `2 * a * b`."
)
def _(a: float, b: float, c: float) -> float:
    return (a**2 + b**2 - c**2) / 2 * a * b


@cosine_from_sides.mistake("The sign is the wrong way round. It is c² that is taken away.")
def _(a: float, b: float, c: float) -> float:
    return -cosine_from_sides(a, b, c)


@cosine_from_sides.mistake("The 2 is missing from the bottom of the fraction.")
def _(a: float, b: float, c: float) -> float:
    return 2 * cosine_from_sides(a, b, c)


@exercise(
    cases=[
        ([1, 1], [2, 1]),
        ([3, 0], [-2, 2]),
        ([1, 2, 2], [4, 0, 3]),
        ([1, 0, 2, 5], [3, 1, 0, 2]),
    ],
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
    cases=[(3, 4, 5), (7, 3, 5), (2, 3, 2), (6, 6, 6)],
    hints=[
        "The widest angle faces the longest side, so that side must play the part of c.",
        "`sorted([p, q, r])` lists the sides from shortest to longest.",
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
