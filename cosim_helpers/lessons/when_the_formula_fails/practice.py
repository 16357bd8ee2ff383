"""The exercises of lesson 16: one function, hardened in five steps."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from cosim_helpers.lessons.when_the_formula_fails.hard_inputs import (
    KINDS,
    TRIES_OF_A_KIND,
    is_the_score,
)
from cosim_helpers.practice import Exercise, exercise

_Cosine = Callable[[Any, Any], Any]


def _step(number: int, *hints: str) -> Callable[[_Cosine], Exercise]:
    """An exercise that tries its own kinds of input first, and all the earlier ones again."""
    kinds = [kind for kind in KINDS if kind.exercise <= number]
    return exercise(
        worked=[kind.worked for kind in sorted(kinds, key=lambda kind: -kind.exercise)],
        inputs=lambda dice: dice.choice(dice.choice(kinds).pairs),
        tries=len(kinds) * TRIES_OF_A_KIND,
        accept=is_the_score,
        takes="either" if number < 3 else "lists",  # from 3 on, the inputs bring their own dtypes
        hints=hints,
    )


def _in_numpy(a: Any, b: Any) -> Any:
    return np.dot(a, b) / (np.linalg.norm(a) * np.linalg.norm(b))


def _in_plain_python(a: Any, b: Any) -> Any:
    a_length, b_length = (math.sqrt(sum(x * x for x in v)) for v in (a, b))
    return sum(x * y for x, y in zip(a, b)) / (a_length * b_length)


def _in_either_formula(step: Exercise, message: str) -> Callable[[Callable[..., Any]], None]:
    """A mistake made with each of the lesson's two formulas, which round differently."""

    def register(mistake: Callable[..., Any]) -> None:
        for formula in (_in_numpy, _in_plain_python):
            step.mistake(message)(partial(mistake, formula))

    return register


@_step(
    1,
    "Call `numpy_cosine(a, b)`, and keep the score in a variable.",
    "A cosine can slip past either end, so clip it from -1 to 1.",
)
def cosine_1(a: Any, b: Any) -> float:
    """The true cosine lies from -1 to 1, so moving a stray score to the nearer end can only bring
    it closer to the truth. Every other score is left as it is."""
    score = np.dot(a, b) / (np.linalg.norm(a) * np.linalg.norm(b))
    return np.clip(score, -1, 1)


@_in_either_formula(cosine_1, "That is the formula as it was. Clip the score, and return that.")
def _(formula: _Cosine, a: Any, b: Any) -> float:
    return formula(a, b)


@_in_either_formula(
    cosine_1,
    "The top is safe, but a score can slip below -1 too. The order is `np.clip(score, -1, 1)`.",
)
def _(formula: _Cosine, a: Any, b: Any) -> float:
    return min(formula(a, b), 1)


@cosine_1.mistake("That clips at 0, but a cosine can be negative. The lower end is -1.")
def _(a: Any, b: Any) -> float:
    return np.clip(_in_numpy(a, b), 0, 1)


@_step(
    2,
    "Copy the loop above. Go through `[a, b]`, and put a `raise` in place of its `print`.",
    "Both vectors must pass before there is a score. So `return my_cosine_1(a, b)` comes after the "
    "loop, lined up with the `for`.",
)
def cosine_2(a: Any, b: Any) -> float:
    """A length shows both faults. It is 0 for the zero vector, and a `nan` in any entry
    spreads to it. A `raise` ends the function, so only good vectors reach the last line."""
    for vector in [a, b]:
        size = np.linalg.norm(vector)
        if size == 0 or not np.isfinite(size):
            raise ValueError("This vector has no direction.")
    return cosine_1(a, b)


@cosine_2.mistake(
    "The bad vectors are refused, but the clip is missing. End with `my_cosine_1(a, b)`."
)
def _(a: Any, b: Any) -> float:
    cosine_2(a, b)
    return _in_numpy(a, b)


@cosine_2.mistake("Nothing stops the division yet. Test the lengths, and `raise` before it.")
def _(a: Any, b: Any) -> float:
    return cosine_1(a, b)


@cosine_2.mistake("A score of 0 would claim a right angle. Raise a `ValueError` instead.")
def _(a: Any, b: Any) -> float:
    return np.nan_to_num(cosine_1(a, b))


@cosine_2.mistake(
    "A `nan` needs a `ValueError` too. It equals nothing, not even itself, so look for it with "
    "`np.isfinite`."
)
def _(a: Any, b: Any) -> float:
    return cosine_2(a, b) if not (np.any(a) and np.any(b)) else cosine_1(a, b)


@cosine_2.mistake("`min` and `max` have turned a `nan` into a score. Test and `raise` first.")
def _(a: Any, b: Any) -> float:
    return max(-1, min(1, _in_numpy(a, b)))


@cosine_2.mistake(
    "That tests `a` alone, and `b` may be the bad one. If your `return` is inside the loop, line "
    "it up with the `for`."
)
def _(a: Any, b: Any) -> float:
    cosine_2(a, a)
    return cosine_1(a, b)


@cosine_2.mistake("Entries can add up to 0 without all being 0. Test the length, not the sum.")
def _(a: Any, b: Any) -> float:
    if sum(a) == 0 or sum(b) == 0:
        raise ValueError
    return cosine_2(a, b)


@cosine_2.mistake("A dot product of 0 is a right angle, which has a score. Test the lengths.")
def _(a: Any, b: Any) -> float:
    if np.dot(a, b) == 0:
        raise ValueError
    return cosine_2(a, b)


@_step(
    3,
    "Convert on the very first line. Once a product has overflowed, nothing can bring it back.",
    "`np.array(a, dtype=float)` takes a list or an array of any dtype. Do the same for `b`.",
)
def cosine_3(a: Any, b: Any) -> float:
    """`float` means float64, which has room for the products of all the other dtypes. The
    conversion must come before any arithmetic."""
    a = np.array(a, dtype=float)
    b = np.array(b, dtype=float)
    return cosine_2(a, b)


@cosine_3.mistake(
    "The arithmetic is still done in the dtype that came in. Convert both vectors before you "
    "multiply, and keep the results, as in `a = np.array(a, dtype=float)`. Without the `a =`, the "
    "new array is thrown away, and `v = ...` in a loop changes neither `a` nor `b`."
)
def _(a: Any, b: Any) -> float:
    return cosine_2(a, b)


@cosine_3.mistake("That converts `a` alone, and the length of `b` can overflow too. Convert both.")
def _(a: Any, b: Any) -> float:
    return cosine_2(np.array(a, dtype=float), b)


_CONVERT_FIRST = "A length overflowed before you converted. Convert first, and then test."


@cosine_3.mistake(_CONVERT_FIRST)
def _(a: Any, b: Any) -> float:
    cosine_2(a, b)
    return cosine_3(a, b)


@cosine_3.mistake(_CONVERT_FIRST)
def _(a: Any, b: Any) -> float:
    if not all(0 < np.linalg.norm(v) < np.inf for v in (a, b)):
        raise ValueError
    return cosine_3(a, b)


@cosine_3.mistake("`.astype` belongs to arrays. `np.array(a, dtype=float)` takes a list as well.")
def _(a: Any, b: Any) -> float:
    return cosine_3(a.astype(float), b.astype(float))


@_step(
    4,
    "Test the shapes just after you have made the arrays. A flat vector has `a.ndim == 1`.",
    "Two tests are enough: `a` is flat, and `b` has the same `.shape` as `a`.",
)
def cosine_4(a: Any, b: Any) -> float:
    """Convert, check, calculate, clip. If `a` is flat and the shapes are equal, then `b` is flat
    too, and no entry can be dropped or repeated."""
    a, b = np.array(a, dtype=float), np.array(b, dtype=float)
    if a.ndim != 1 or a.shape != b.shape:
        raise ValueError("These are not two flat vectors of the same size.")
    lengths = np.linalg.norm(a) * np.linalg.norm(b)
    if lengths == 0 or not np.isfinite(lengths):
        raise ValueError("A length is zero, missing or too big, so there is no score.")
    return np.clip(a @ b / lengths, -1, 1)


def _with_at_sign(a: Any, b: Any) -> float:
    a, b = np.array(a, dtype=float), np.array(b, dtype=float)
    for flat in (np.ravel(a), np.ravel(b)):
        cosine_2(flat, flat)  # refuses a bad length
    return np.clip(a @ b / (np.linalg.norm(a) * np.linalg.norm(b)), -1, 1)


def _equal_shapes_only(cosine: _Cosine, a: Any, b: Any) -> float:
    return cosine(a, b) if np.shape(a) == np.shape(b) else cosine_4(a, b)


for _cosine in (cosine_3.solution, _with_at_sign):  # `@` and `np.dot` differ on a photo
    cosine_4.mistake("A dot product lets a column through. Look at `.ndim` and `.shape` first.")(
        _cosine
    )
    cosine_4.mistake("Two tables can have the same shape. Check that `.ndim` is 1 as well.")(
        partial(_equal_shapes_only, _cosine)
    )


@cosine_4.mistake("Flattening guesses what the caller meant. Refuse whatever is not flat.")
def _(a: Any, b: Any) -> float:
    return cosine_4(np.ravel(a), np.ravel(b))


@_step(
    5,
    "Stretching a vector does not change its score, so you may divide it by any positive number.",
    "Divide each vector by its own largest entry, ignoring signs: `np.max(np.abs(a))`.",
    "Test for zero and `nan` before you divide. The largest entry shows both.",
)
def cosine_5(a: Any, b: Any) -> float:
    """After the division, each vector's largest entry is 1 or -1. No square can overflow, and one
    that rounds to 0 was too small to matter. The direction is unchanged, and so is the score."""
    a, b = np.array(a, dtype=float), np.array(b, dtype=float)
    if a.ndim != 1 or a.shape != b.shape:
        raise ValueError("These are not two flat vectors of the same size.")
    a_largest, b_largest = np.max(np.abs(a)), np.max(np.abs(b))
    for largest in [a_largest, b_largest]:
        if largest == 0 or not np.isfinite(largest):
            raise ValueError("A vector is zero, or holds nan or infinity, so there is no score.")
    a, b = a / a_largest, b / b_largest
    return np.clip(a @ b / (np.linalg.norm(a) * np.linalg.norm(b)), -1, 1)


@cosine_5.mistake("The squares still overflow. Shrink the vectors before you take any length.")
def _(a: Any, b: Any) -> float:
    return cosine_4(a, b)


@cosine_5.mistake("The largest entry may be 0 or negative. Take `np.abs` before you look for it.")
def _(a: Any, b: Any) -> float:
    a, b = np.array(a, dtype=float), np.array(b, dtype=float)
    return cosine_4(a / np.max(a), b / np.max(b))


@cosine_5.mistake("One divisor cannot suit a huge vector and a tiny one. Give each its own.")
def _(a: Any, b: Any) -> float:
    a, b = np.array(a, dtype=float), np.array(b, dtype=float)
    largest = max(np.max(np.abs(a)), np.max(np.abs(b)))
    return cosine_4(a / largest, b / largest)
