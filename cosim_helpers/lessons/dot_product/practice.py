"""The questions and exercises of lesson 04."""

import numpy as np

from cosim_helpers.lessons._dot import dot
from cosim_helpers.maths.two_vectors import Vector, cosine_similarity, unit
from cosim_helpers.practice import Dice, Question, Review, exercise, right, wrong

predict_star = Question(
    "The dot product of [2, 3] and [5, 4] is 22. With NumPy arrays, what does `*` give for them?",
    wrong("22", "`*` does only the first half of the job."),
    right("[10, 12]", "It multiplies matching entries and does not add. That is still a vector."),
    wrong("[10, 8, 15, 12]", "Only matching entries meet: first with first, second with second."),
)

predict_sign = Question(
    "Two arrows are at a right angle. What is their dot product?",
    wrong("The two lengths multiplied", "That happens when they point the same way."),
    wrong("It depends on their lengths", "At this one angle, the lengths make no difference."),
    right("0", "One arrow casts no shadow on the other, however long they are."),
)

predict_best_match = Question(
    "Which has the bigger dot product with the lemon [3, 8]: another lemon [3, 8], "
    "or the apple [8, 9]?",
    wrong(
        "The other lemon, since nothing could be more alike",
        "It is a perfect match, and it still loses.",
    ),
    right(
        "The apple, though it is a different fruit",
        "It points a little to one side, but it is so much longer that it wins.",
    ),
    wrong("They tie", "Multiply and add for each: the totals differ."),
)


check_yourself = Review(
    by_hand=Question(
        "What is the dot product of [3, -1, 2] and [2, 4, -1]?",
        wrong("[6, -4, -2]", "Those are the products. Add them up to make one number."),
        wrong("12", "Mind the signs: two of the three products are negative."),
        right("0", "6 - 4 - 2 is 0. So these two arrows are at a right angle: orthogonal."),
    ),
    new_setting=Question(
        "You cycle in the direction [3, 4], and the wind blows in the direction [-2, 1]. Does "
        "it help you?",
        right(
            "No, it holds you back a little",
            "The dot product is -6 + 4 = -2, so the wind's shadow on your road falls backwards.",
        ),
        wrong(
            "Yes, since both second entries are positive",
            "That earns 4, but the first entries lose 6. It is the total that counts.",
        ),
        wrong(
            "It neither helps nor hinders",
            "That would need a dot product of exactly 0. Multiply and add: this one is not.",
        ),
    ),
    earlier=Question(
        "Two arrows open from 0° to 45°, and then from 45° to 90°. When does the cosine fall more?",
        wrong("In the first half", "The curve in lesson 02 is almost flat at the top."),
        right("In the second half", "It falls from 1 to about 0.71, and then all the way to 0."),
        wrong("By the same amount in each", "Only if its curve were straight. 0.5 comes at 60°."),
    ),
)


def _clear_angle(dice: Dice) -> tuple[list[float], list[float]] | None:
    """Some only just miss a right angle. Only whole numbers hit one, as fractions get rounded."""
    a, b = dice.pair()
    if dot(a, b) == 0 and dice.chance(0.4):
        place = dice.randrange(len(b))
        b[place] = round(b[place] + dice.choice((-0.01, 0.01)), 6)
    is_clear = isinstance(dot(a, b), int) or abs(dot(a, b)) > 1e-6
    return (a, b) if is_clear else None


@exercise(
    worked=[
        ([5, 0], [3, 4], "acute"),
        ([2, 1], [-1, 2], "right"),
        ([2, -1], [-3, 1], "obtuse"),
        ([1, 2, 2], [2, 1, -2], "right"),
        ([0.5, 0], [0.5, 3], "acute"),
        ([0.5, 0], [-0.5, 3], "obtuse"),
    ],
    inputs=_clear_angle,
    hints=[
        "You do not need the angle itself. Work out the dot product, and look at its sign.",
        "Use `if`, `elif` and `else` for above 0, below 0, and exactly 0.",
    ],
)
def kind_of_angle(a: Vector, b: Vector) -> str:
    """A shadow that falls forwards makes the dot product positive, and one that falls backwards
    makes it negative."""
    product = dot(a, b)
    if product > 0:
        return "acute"
    if product < 0:
        return "obtuse"
    return "right"


@kind_of_angle.mistake("Those are swapped. A positive dot product means a narrow angle.")
def _(a: Vector, b: Vector) -> str:
    return kind_of_angle(a, np.negative(b))


@kind_of_angle.mistake(
    "Did you compare with 90? The dot product is not the angle: compare it with 0."
)
def _(a: Vector, b: Vector) -> str:
    return ("right", "acute", "obtuse")[int(np.sign(90 - dot(a, b)))]


_no_right_angles = kind_of_angle.mistake("A dot product of exactly 0 is a case of its own.")


@_no_right_angles
def _(a: Vector, b: Vector) -> str:
    return "obtuse" if dot(a, b) < 0 else "acute"


@_no_right_angles
def _(a: Vector, b: Vector) -> str:
    return "acute" if dot(a, b) > 0 else "obtuse"


@exercise(
    worked=[
        ([5, 0], [3, 4], 3),
        ([3, 4], [2, 1], 2),
        ([0, 2], [1, -3], -3),
        ([2, 1], [-1, 2], 0),
        ([1, 2, 2], [4, 0, 3], 10 / 3),
    ],
    inputs=lambda dice: dice.pair(),
    hints=[
        "The dot product is the length of `a` times the shadow.",
        "So divide the dot product by `np.linalg.norm(a)`.",
    ],
)
def shadow(a: Vector, b: Vector) -> float:
    """The dot product is the length of `a` times the shadow, so dividing by that length leaves
    the shadow, sign and all."""
    return dot(a, b) / np.linalg.norm(a)


@shadow.mistake("That is the dot product, which is the shadow times the length of `a`.")
def _(a: Vector, b: Vector) -> float:
    return dot(a, b)


@shadow.mistake("That drops the minus sign. A shadow that falls backwards is negative.")
def _(a: Vector, b: Vector) -> float:
    return abs(shadow(a, b))


@shadow.mistake("That is the shadow of `a` on `b`. Divide by the other length.")
def _(a: Vector, b: Vector) -> float:
    return shadow(b, a)


@shadow.mistake(
    "That divides by both lengths. It is the next lesson's answer; here, divide by one."
)
def _(a: Vector, b: Vector) -> float:
    return cosine_similarity(a, b)


@exercise(
    worked=[
        ([5, 0], [3, 4], [0, 4]),
        ([1, 1], [4, 2], [1, -1]),
        ([0, 2], [1, -3], [1, 0]),
        ([1, 2, 2], [5, 1, 1], [4, -1, -1]),
    ],
    inputs=lambda dice: dice.pair(),
    hints=[
        "As an arrow, the shadow is the unit vector of `a` times the shadow, sign and all.",
        "Subtract that arrow from `b`.",
    ],
)
def leftover(a: Vector, b: Vector) -> Vector:
    """The shadow is the part of `b` that goes along `a`. Take it away, and what is left is at a
    right angle to `a`."""
    along = np.array(a) / np.linalg.norm(a)
    return np.array(b) - shadow(a, b) * along


@leftover.mistake("That is the shadow as an arrow. Subtract it from `b`.")
def _(a: Vector, b: Vector) -> Vector:
    return shadow(a, b) * unit(a)


@leftover.mistake("The shadow should multiply the unit vector of `a`, not `a` itself.")
def _(a: Vector, b: Vector) -> Vector:
    return b - shadow(a, b) * np.array(a)
