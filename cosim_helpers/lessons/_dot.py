"""The dot product as an exercise: lesson 04 sets it, and lesson 05 builds on it."""

import numpy as np

from cosim_helpers.maths.two_vectors import Vector
from cosim_helpers.practice import exercise


@exercise(
    worked=[
        ([2, 3], [5, 4], 22),
        ([2, -1], [-3, 1], -7),
        ([2, 1], [-1, 2], 0),
        ([1, 2, 2], [4, 0, 3], 10),
        ([0.5], [3], 1.5),
    ],
    inputs=lambda dice: dice.pair(zero=True),
    hints=[
        "`zip(a, b)` hands you the matching entries in pairs.",
        "`[x * y for x, y in zip(a, b)]` is the list of products. What is left to do?",
        "Or start with `total = 0`, and in the loop write `total = total + x * y`.",
    ],
)
def dot(a: Vector, b: Vector) -> float:
    """Multiply matching entries, then add. Nothing here depends on how many entries there are."""
    products = [x * y for x, y in zip(a, b)]
    return sum(products)


@dot.mistake("Those are the products. Add them up to make one number.")
def _(a: Vector, b: Vector) -> Vector:
    return np.multiply(a, b)


@dot.mistake("That adds matching entries. Multiply them first, and add the results.")
def _(a: Vector, b: Vector) -> float:
    return sum(a) + sum(b)


@dot.mistake("That multiplies every entry by every other. Only matching entries should meet.")
def _(a: Vector, b: Vector) -> float:
    return sum(a) * sum(b)


@dot.mistake("That stops at the first product. Is your `return` inside the loop?")
def _(a: Vector, b: Vector) -> float:
    return a[0] * b[0]


@dot.mistake("That keeps only the last product. Add each one to a running total.")
def _(a: Vector, b: Vector) -> float:
    return a[-1] * b[-1]


@dot.mistake("That works for two entries only. Go through all of them, however many there are.")
def _(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1]
