"""The questions and exercises of lesson 02."""

import math

from cosim_helpers.display.numbers import fixed
from cosim_helpers.maths.two_vectors import Vector, angle_degrees
from cosim_helpers.practice import Dice, Question, Review, exercise, right, wrong

predict_short_way = Question(
    "One arrow is turned 10° from the x axis, and another 350°. What is the angle between them?",
    wrong("340°", "That is the long way round. Sketch the two: they almost touch."),
    right("20°", "One is 10° above the x axis, and the other is 10° below it."),
    wrong("360°", "That adds the two turns. We want the gap between the arrows."),
)

predict_python_cosine = Question(
    "The cosine of a right angle is 0. What does `math.cos(90)` return?",
    right("A negative number", "Python does not take that 90 as degrees."),
    wrong("0, or very nearly 0", "It would, if Python measured angles in degrees."),
    wrong("An error", "Python gives no error, and that is the danger."),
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


check_yourself = Review(
    by_hand=Question(
        "The arrow [-3, 4] has length 5. What is the cosine of its angle with the x axis, which "
        "points to the right?",
        wrong("0.8", "That is 4 ÷ 5, how far up its unit vector reaches: the sine."),
        wrong("0.6", "The size is right, but this tip is on the left."),
        right("-0.6", "Its unit vector is [-0.6, 0.8], and the cosine is how far across that is."),
        wrong("-3", "That is how far across the whole arrow goes. Shrink it to length 1 first."),
    ),
    new_setting=Question(
        "A solar panel gives full power when it faces the sun. Turned away by an angle, it gives "
        "full power times the cosine of that angle. Yours is 10° off. From the shape of the "
        "cosine's curve, about how much power do you lose?",
        right(
            "2%",
            f"The curve is almost flat at the top: cos 10° is {fixed(math.cos(math.radians(10)))}.",
        ),
        wrong("11%", "That is 10 out of 90, as if the curve were a straight line."),
        wrong("98%", "That is about what you keep. The cosine starts at 1, and falls slowly."),
    ),
    earlier=Question(
        "Which of these is a unit vector, as in lesson 01?",
        wrong("[0.5, 0.5]", "Its entries add up to 1, but it is their squares that must."),
        right("[0, -1]", "Its squares add up to 1. It points straight down, on the unit circle."),
        wrong("[1, 1]", "Each entry is 1, but its length is the square root of 2."),
    ),
)


def _two_turns(dice: Dice) -> tuple[float, float]:
    first = dice.number(0, 360)
    if dice.chance(0.25):  # nearly opposite, where the short way changes sides
        return first, round((first + 180 + dice.number(-2, 2)) % 360, 2)
    return first, dice.number(0, 360)


@exercise(
    worked=[
        (30, 100, 70),
        (10, 350, 20),
        (200, 50, 150),
        (300, 45, 105),
        (90, 270, 180),
        (0, 360, 0),
    ],
    inputs=_two_turns,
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


@angle_between.mistake("That stops at 180. Past 180, the short way round is 360 minus the gap.")
def _(first: float, second: float) -> float:
    return min(abs(first - second), 180)


@angle_between.mistake("A gap of exactly 180 is neither under 180 nor over it. It needs a case.")
def _(first: float, second: float) -> float | None:
    return None if abs(first - second) == 180 else angle_between(first, second)


# A verdict quotes the worked answers, so here and in `angle` they keep clear of `predict_half`.
@exercise(
    worked=[(90, 0), (0, 1), (180, -1), (20, 0.9396926), (160, -0.9396926)],
    inputs=lambda dice: (dice.number(0, 180),),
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


@score.mistake("That converts after the cosine. Convert the angle first, and then take its cosine.")
def _(degrees: float) -> float:
    return math.radians(math.cos(degrees))


@score.mistake("That is the sine, the height of the tip. The cosine is how far across it is.")
def _(degrees: float) -> float:
    return math.sin(math.radians(degrees))


@exercise(
    worked=[(0, 90), (1, 0), (-1, 180), (0.8, 36.869898), (-0.8, 143.130102)],
    inputs=lambda dice: (dice.number(-1, 1),),
    hints=["`math.acos` undoes the cosine.", "Its answer is in radians: `math.degrees` converts."],
)
def angle(score: float) -> float:
    """`math.acos` turns the score into radians, and `math.degrees` turns those into degrees."""
    return math.degrees(math.acos(score))


@angle.mistake("That is the angle in radians. Convert it to degrees.")
def _(score: float) -> float:
    return math.acos(score)


@angle.mistake("That takes the cosine again. `math.acos` is the one that undoes it.")
def _(score: float) -> float:
    return math.degrees(math.cos(score))


@angle.mistake("That converts the score, which is no angle. Take `math.acos` first, then convert.")
def _(score: float) -> float:
    return math.acos(math.degrees(score))


@angle.mistake("That treats the curve as a straight line. Use `math.acos`.")
def _(score: float) -> float:
    return 90 * (1 - score)


@exercise(
    worked=[
        ([2, 2], 45),
        ([-1, 1], 135),
        ([0, -2], 270),
        ([3, -3], 315),
        ([4, 0], 0),
        ([-4, 0], 180),
    ],
    inputs=lambda dice: (dice.vector(2),),
    tolerance=1e-5,
    hints=[
        "The first entry of the unit vector is the cosine of the angle with the x axis.",
        "Arccos gives at most 180. Below the x axis, the turn is 360 minus that angle.",
    ],
)
def turn(v: Vector) -> float:
    """The unit vector's tip is on the unit circle, so its x is a cosine. Arccos cannot tell above
    the axis from below it, but the sign of y can."""
    x = v[0]
    y = v[1]
    degrees = math.degrees(math.acos(x / math.sqrt(x**2 + y**2)))
    if y < 0:
        return 360 - degrees
    return degrees


@turn.mistake("That works above the x axis. Below it, the arrow has turned more than 180°.")
def _(v: Vector) -> float:
    return angle_degrees(v, (1, 0))


@turn.mistake("Below the x axis that gives a negative turn. Add 360 to it.")
def _(v: Vector) -> float:
    return math.degrees(math.atan2(v[1], v[0]))
