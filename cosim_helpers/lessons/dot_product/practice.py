"""The questions and exercises of lesson 04."""

import numpy as np

from cosim_helpers.lessons._dot import dot
from cosim_helpers.maths.two_vectors import Vector, cosine_similarity, unit
from cosim_helpers.practice import Question, exercise, right, wrong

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
    right("0", "One arrow casts no shadow on the other. Try to find an exception below."),
)

predict_best_match = Question(
    "Which has the bigger dot product with the lemon [3, 8]: another lemon [3, 8], "
    "or the apple [8, 9]?",
    wrong("The other lemon: nothing is more alike", "It is a perfect match, and it still loses."),
    right("The apple", "It points a little to one side, but it is so much longer that it wins."),
    wrong("They tie", "Multiply and add for each: the totals differ."),
)


@exercise(
    cases=[([5, 0], [3, 4]), ([2, 1], [-1, 2]), ([2, -1], [-3, 1]), ([1, 2, 2], [2, 1, -2])],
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
    return "acute" if dot(a, b) < 90 else "obtuse"


@kind_of_angle.mistake("A dot product of exactly 0 is a case of its own.")
def _(a: Vector, b: Vector) -> str:
    return "acute" if dot(a, b) > 0 else "obtuse"


@exercise(
    cases=[([5, 0], [3, 4]), ([3, 4], [2, 1]), ([2, -1], [-3, 1]), ([1, 2, 2], [4, 0, 3])],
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


@shadow.mistake("That is the shadow of `a` on `b`. Divide by the other length.")
def _(a: Vector, b: Vector) -> float:
    return shadow(b, a)


@shadow.mistake(
    "That divides by both lengths. It is the next lesson's answer; here, divide by one."
)
def _(a: Vector, b: Vector) -> float:
    return cosine_similarity(a, b)


@exercise(
    cases=[([5, 0], [3, 4]), ([1, 1], [4, 2]), ([2, -1], [-3, 1]), ([1, 2, 2], [5, 1, 1])],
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
