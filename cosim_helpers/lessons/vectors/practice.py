"""The questions and exercises of lesson 01."""

import math
from typing import Any

import numpy as np

from cosim_helpers.maths.two_vectors import Vector
from cosim_helpers.practice import Dice, Question, Review, exercise, right, wrong

predict_length = Question(
    "An arrow goes 3 across and 4 up. How long is it?",
    wrong("2, since it has two entries", "That is what Python's `len` counts. It is not a length."),
    wrong(
        "7, since that is 3 plus 4",
        "That is the walk across and then up. The arrow takes a short cut.",
    ),
    right("Between 4 and 7", "It is longer than either side, but shorter than the two together."),
)

predict_list_times_two = Question(
    "`apple` is the Python list `[8, 9]`. What is `2 * apple`?",
    wrong("`[16, 18]`", "That is what we want, but it is not what a list does. Look below."),
    right("`[8, 9, 8, 9]`", "Multiplying a list repeats it. That is why vectors need arrays."),
    wrong("An error", "Python does not complain, which makes this an easy mistake to miss."),
)

predict_doubled_length = Question(
    "Both entries of a vector are doubled. What happens to its length?",
    right("It doubles", "The sum of squares grows 4 times, and the square root of 4 is 2."),
    wrong("It grows 4 times", "The sum of squares does. Then comes the square root."),
    wrong("It depends on the vector", "Try some below: every vector gives the same answer."),
)


check_yourself = Review(
    by_hand=Question(
        "What is the distance between [7, 3, 4] and [5, 0, -2]?",
        wrong("11", "That adds the gaps 2, 3 and 6. Square them first, and end with a root."),
        right("7", "The difference is [2, 3, 6], and 4 + 9 + 36 is 49, whose root is 7."),
        wrong("49", "That is the sum of the squared gaps: one step is left."),
    ),
    new_setting=Question(
        "A paint is mixed from [3, 4] litres of blue and yellow. Which mix has the same unit "
        "vector, and so the same colour?",
        wrong("[4, 3]", "That has the same length, 5, but it points another way: it is bluer."),
        wrong("[13, 14]", "Adding 10 to each entry turns the arrow: that is nearly half and half."),
        right("[9, 12]", "That is 3 times as much of each. Scaling keeps the direction."),
    ),
    earlier=Question(
        "In lesson 00, two people's tastes in films scored -1. What did their arrows look like?",
        right(
            "They pointed opposite ways", "One loved what the other hated, as with a negative k."
        ),
        wrong("They were at a right angle", "A right angle scored 0: neither alike nor opposed."),
        wrong("One was much longer than the other", "The score looked only at their directions."),
    ),
)


@exercise(
    worked=[([3, 4], 5), ([-5, 12], 13), ([1, 2, 2], 3), ([-0.5], 0.5), ([0, 0], 0)],
    inputs=lambda dice: (dice.vector(zero=True),),
    takes="lists",  # she has not met arrays yet
    hints=[
        "Square every entry, add up the squares, and take the square root.",
        "`sum([x**2 for x in v])` does the first two of those steps.",
    ],
)
def length(v: Vector) -> float:
    """This is Pythagoras for any number of entries. A square is never negative, so negative
    entries need no special care."""
    squares = [x**2 for x in v]
    return math.sqrt(sum(squares))


@length.mistake("That is the sum of squares: one step is left.")
def _(v: Vector) -> float:
    return sum(x**2 for x in v)


@length.mistake("That adds the entries themselves. Square each one first.")
def _(v: Vector) -> float:
    return sum(v)


@length.mistake("That takes the root of each square. Add the squares first, then take one root.")
def _(v: Vector) -> float:
    return sum(abs(x) for x in v)


@length.mistake("That adds first, and then squares the total. Square each entry before you add.")
def _(v: Vector) -> float:
    return abs(sum(v))


@length.mistake("`len` counts the entries. We want the length of the arrow.")
def _(v: Vector) -> float:
    return len(v)


@length.mistake("That stops at the first entry. Is your `return` inside the loop?")
def _(v: Vector) -> float:
    return abs(v[0])


_squares_the_list = length.mistake(
    "A list cannot be squared all at once. Square one entry at a time: `[x**2 for x in v]`."
)


@_squares_the_list
def _(v: Any) -> float:
    return math.sqrt(sum(v**2))


@_squares_the_list
def _(v: Any) -> float:
    return math.sqrt(sum(v * v))


_two_entries_only = length.mistake(
    "That works for two entries only. Go through all of them, however many there are."
)


@_two_entries_only
def _(v: Vector) -> float:
    return math.hypot(v[0], v[1])


@_two_entries_only
def _(v: Vector) -> float:
    x, y = v
    return math.hypot(x, y)


@exercise(
    worked=[
        ([1, 1], [4, 5], 5),
        ([-1, 2], [4, -10], 13),
        ([1, 0, 2], [3, -1, 4], 3),
        ([2, 7], [2, 7], 0),
        ([0.5], [-1], 1.5),
    ],
    inputs=lambda dice: dice.pair(zero=True),
    hints=[
        "First find the vector from one tip to the other. Then find its length.",
        "`np.array(a) - np.array(b)` subtracts, and `np.linalg.norm` gives a length.",
    ],
)
def distance(a: Vector, b: Vector) -> np.floating:
    """The difference is the arrow from one tip to the other, and its length is the distance."""
    difference = np.array(a) - np.array(b)
    return np.linalg.norm(difference)


@distance.mistake("That is the arrow from tip to tip. Return its length.")
def _(a: Vector, b: Vector) -> Vector:
    return np.subtract(a, b)


@distance.mistake("That adds the vectors. The arrow from tip to tip is their difference.")
def _(a: Vector, b: Vector) -> float:
    return length(np.add(a, b))


@distance.mistake("That subtracts the lengths. Subtract the vectors first, then take one length.")
def _(a: Vector, b: Vector) -> float:
    return length(a) - length(b)


@distance.mistake("That compares the two lengths. We want the length of the difference.")
def _(a: Vector, b: Vector) -> float:
    return abs(length(a) - length(b))


@distance.mistake("That is the distance squared. Take its square root.")
def _(a: Vector, b: Vector) -> float:
    return distance(a, b) ** 2


@distance.mistake("That works for two entries only. Subtract whole arrays, however long they are.")
def _(a: Vector, b: Vector) -> float:
    return math.hypot(a[0] - b[0], a[1] - b[1])


@exercise(
    worked=[
        ([3, 4], [0.6, 0.8]),
        ([0, -2], [0, -1]),
        ([0.3, -0.4], [0.6, -0.8]),
        ([1, 2, 2], [1 / 3, 2 / 3, 2 / 3]),
    ],
    inputs=lambda dice: (dice.vector(),),
    hints=[
        "An arrow of length 5 must shrink 5 times. What about one of any length?",
        "Once `v` is an array, `v / my_length(v)` divides every entry by the length.",
    ],
)
def unit(v: Vector) -> Vector:
    """Dividing every entry by the same positive number keeps the direction. Dividing by the
    length makes the new length 1."""
    v = np.array(v)
    return v / np.linalg.norm(v)


@unit.mistake("That makes the entries add up to 1. It is the length that must be 1.")
def _(v: Vector) -> Vector:
    return np.array(v) / sum(v)


@unit.mistake("That divides by the sum of squares. The length is its square root.")
def _(v: Vector) -> Vector:
    return np.array(v) / length(v) ** 2


@unit.mistake("That divides by `len(v)`, the number of entries. Divide by the arrow's length.")
def _(v: Vector) -> Vector:
    return np.array(v) / len(v)


def _a_walk(dice: Dice) -> tuple[list[float], list[float], float] | None:
    start, target = dice.pair(zero=True)
    if start == target:  # there is no way to face
        return None
    return start, target, dice.number(0, 20)


@exercise(
    worked=[
        ([1, 1], [7, 9], 5, [4, 5]),
        ([0, 0], [3, 4], 1, [0.6, 0.8]),
        ([2, 5], [2, 1], 0, [2, 5]),
        ([0, 2, 1], [2, 3, -1], 6, [4, 4, -3]),
    ],
    inputs=_a_walk,
    hints=[
        "Which vector points from `start` to `target`? Make its length `size`.",
        "A unit vector times `size` is a step of that size. Add the step to `start`.",
    ],
)
def step_towards(start: Vector, target: Vector, size: float) -> Vector:
    """Subtracting gives the way to go, the unit vector keeps only its direction, multiplying sets
    the size of the step, and adding takes it."""
    way = np.array(target) - np.array(start)
    return np.array(start) + size * way / np.linalg.norm(way)


@step_towards.mistake("That is the step itself. Add it to `start` to see where you end up.")
def _(start: Vector, target: Vector, size: float) -> Vector:
    return step_towards(start, target, size) - start


@step_towards.mistake("That walks away from the target. Subtract the other way round.")
def _(start: Vector, target: Vector, size: float) -> Vector:
    return step_towards(start, target, -size)


@step_towards.mistake("That goes the whole way `size` times. Make a unit vector of the way first.")
def _(start: Vector, target: Vector, size: float) -> Vector:
    return start + size * np.subtract(target, start)
