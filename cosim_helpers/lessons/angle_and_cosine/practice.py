"""The questions and exercises of lesson 02."""

import math

from cosim_helpers.display.numbers import fixed
from cosim_helpers.maths.two_vectors import Vector, angle_degrees
from cosim_helpers.practice import Question, exercise, right, wrong

predict_short_way = Question(
    "One arrow is turned 10° from the x axis, and another 350°. What is the angle between them?",
    wrong("340°", "That is the long way round. Sketch the two: they almost touch."),
    right("20°", "One is 10° above the x axis, and the other is 10° below it."),
    wrong("360°", "That adds the two turns. We want the gap between the arrows."),
)

predict_python_cosine = Question(
    "The cosine of a right angle is 0. What does `math.cos(90)` return?",
    wrong("0", "It would, if Python measured angles in degrees."),
    wrong("An error", "Python gives no error, and that is the danger."),
    right("Some other number", "Python does not take that 90 as degrees."),
)

predict_half = Question(
    "0° scores 1 and 90° scores 0. Which angle scores 0.5?",
    wrong("30°", f"That still scores {fixed(math.cos(math.radians(30)))}."),
    wrong(
        "45°, half way",
        f"That scores {fixed(math.cos(math.radians(45)))}. The curve is not a straight line.",
    ),
    right(
        "60°", "The cosine falls slowly at first, so it takes two thirds of the way to lose half."
    ),
)


@exercise(
    cases=[(30, 100), (10, 350), (200, 50), (300, 45), (90, 270)],
    hints=[
        "`abs(first - second)` is the gap one way round, without its sign.",
        "The two ways round add up to 360. `min` picks the smaller of two numbers.",
    ],
)
def angle_between(first: float, second: float) -> float:
    """There are two ways round, which add up to a full turn. The angle is the shorter one."""
    gap = abs(first - second)
    return min(gap, 360 - gap)


@angle_between.mistake("That is the long way round. Past 180, go the other way.")
def _(first: float, second: float) -> float:
    return abs(first - second)


@angle_between.mistake("An angle between arrows is never negative, and never more than 180.")
def _(first: float, second: float) -> float:
    return second - first


@angle_between.mistake("An angle between arrows is never negative: `abs` drops the sign.")
def _(first: float, second: float) -> float:
    return first - second


@angle_between.mistake("The other way round is 360 minus the gap, not the gap minus 180.")
def _(first: float, second: float) -> float:
    gap = abs(first - second)
    return gap - 180 if gap > 180 else gap


@exercise(
    cases=[(60,), (0,), (90,), (135,), (180,)],
    hints=["`math.cos` wants radians.", "Convert with `math.radians` first, then take the cosine."],
)
def score(degrees: float) -> float:
    """Convert on the way in: first to radians, then to a cosine."""
    return math.cos(math.radians(degrees))


@score.mistake("`math.cos` took the angle as radians. Convert it first.")
def _(degrees: float) -> float:
    return math.cos(degrees)


@score.mistake("That converts the wrong way. `math.radians` turns degrees into radians.")
def _(degrees: float) -> float:
    return math.cos(math.degrees(degrees))


@score.mistake("That is the sine, the height of the tip. The cosine is how far across it is.")
def _(degrees: float) -> float:
    return math.sin(math.radians(degrees))


@exercise(
    cases=[(0.5,), (1,), (0,), (0.9,), (-0.8,)],
    hints=["`math.acos` undoes the cosine.", "Its answer is in radians: `math.degrees` converts."],
)
def angle(score: float) -> float:
    """Undo the steps in reverse order: first the cosine, then the radians."""
    return math.degrees(math.acos(score))


@angle.mistake("That is the angle in radians. Convert it to degrees.")
def _(score: float) -> float:
    return math.acos(score)


@angle.mistake("That takes the cosine again. `math.acos` is the one that undoes it.")
def _(score: float) -> float:
    return math.degrees(math.cos(score))


@angle.mistake("That treats the curve as a straight line. Use `math.acos`.")
def _(score: float) -> float:
    return 90 * (1 - score)


@exercise(
    cases=[([4, 3],), ([-1, 1],), ([0, -2],), ([3, -4],)],
    hints=[
        "The first entry of the unit vector is the cosine of the angle with the x axis.",
        "Arccos gives at most 180. Below the x axis, the turn is 360 minus that angle.",
    ],
)
def turn(v: Vector) -> float:
    """The unit vector's tip is on the unit circle, so its x is a cosine. Arccos cannot tell above
    the axis from below it, but the sign of y can."""
    x, y = v
    degrees = math.degrees(math.acos(x / math.sqrt(x**2 + y**2)))
    return degrees if y >= 0 else 360 - degrees


@turn.mistake("That is right above the x axis. Below it, the arrow has turned more than 180°.")
def _(v: Vector) -> float:
    return angle_degrees(v, (1, 0))


@turn.mistake("Below the x axis that gives a negative turn. Add 360 to it.")
def _(v: Vector) -> float:
    return math.degrees(math.atan2(v[1], v[0]))
