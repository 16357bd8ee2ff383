"""The questions and exercises of lesson 16."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cosim_helpers.practice import Question, exercise, right, wrong

_Cosine = Callable[[Any, Any], Any]


def _stretched(size: int, kind: str) -> tuple[Any, Any]:
    return np.array([3 * size, 4 * size], kind), np.array([4 * size, 3 * size], kind)


predict_itself = Question(
    "No cosine is greater than 1. Can our function return a number that is?",
    wrong(
        "No: the mathematics rules it out",
        "It does, for exact numbers. The function works with rounded ones.",
    ),
    right(
        "Yes, even for small whole numbers",
        "If the square roots are rounded down, we divide by a little too little.",
    ),
    wrong(
        "Only for vectors with thousands of entries",
        "Two entries are enough: one rounded square root can do it.",
    ),
)

predict_zero_row = Question(
    "One row is a perfect match for the query, and one is all zeros. Which will `np.argmax` pick?",
    wrong(
        "The perfect match: the zero row scores 0",
        "The zero row scores 0 divided by 0, which is not 0.",
    ),
    wrong(
        "Neither: the search stops with an error",
        "Plain Python would stop. NumPy gives at most a warning, and carries on.",
    ),
    right(
        "The zero row",
        "It scores `nan`, and `np.argmax` returns the first `nan` that it meets.",
    ),
)

predict_photo = Question(
    "We give `numpy_cosine` the pixels of a photo, just as they come from the file, "
    "and compare the photo with itself. What will it score?",
    right("About 0", "The dot product is far too big for the kind of number that holds a pixel."),
    wrong(
        "1, give or take the last digit",
        "It should. But this fault is much larger than rounding.",
    ),
    wrong(
        "Nothing: NumPy will report an error",
        "That would be kinder. There is no error, and not even a warning.",
    ),
)


class _InFull(str):
    """A number that is no cosine. It equals no score, and a verdict shows all of its digits."""

    __repr__ = str.__str__


def _strictly(cosine: _Cosine, a: Any, b: Any) -> Any:
    """Keep the check's tolerance from forgiving 1.0000000000000002."""
    score = cosine(a, b)
    if isinstance(score, float | np.floating) and not -1 <= score <= 1:
        return _InFull(float(score))
    return score


def _formula(a: Any, b: Any) -> Any:
    return np.dot(a, b) / (np.linalg.norm(a) * np.linalg.norm(b))


_ORDINARY = {
    "ordinary vectors": ([8, 9], [3, 8]),
    "fractions": ([0.5, -1.5, 2], [1, 2.5, 0.5]),
}
_ROUNDING = {"just past 1": ([1, 5], [2, 10]), "just past -1": ([2, 3], [-2, -3])}
_NO_ANSWER = {
    "zero vector first": ([0, 0], [3, 4]),
    "zero vector second": ([3, 4], [0, 0]),
    "missing entry": ([3, math.nan], [4, 3]),
}
_SMALL_TYPES = {
    "uint8": _stretched(30, "uint8"),
    "int8": _stretched(3, "int8"),
    "float16": _stretched(100, "float16"),
}
_SHAPES = {
    "3 entries and 1": ([1, 2, 3], [2]),
    "a column": ([3, 4], [[4], [3]]),
    "two tables": ([[1, 2], [3, 4]], [[4, 3], [2, 1]]),
}
_EXTREMES = {
    "huge entries": ([3e200, 4e200], [5e200, 0.0]),
    "tiny entries": ([3e-200, 4e-200], [4e-200, 3e-200]),
    "huge with tiny": ([-3e200, -4e200], [4e-200, 3e-200]),
}
_STEPS: list[dict[str, Any]] = [_ORDINARY | _ROUNDING, _NO_ANSWER, _SMALL_TYPES, _SHAPES, _EXTREMES]


def _step(number: int, *hints: str, also: Sequence[tuple[Any, Any]] = ()) -> Any:
    """An exercise that tries its own step's inputs first, then all the earlier ones again."""
    cases = [case for step in reversed(_STEPS[:number]) for case in step.values()]
    return exercise(cases=[*cases, *also], hints=hints, run=_strictly)


@_step(
    1,
    "Work out the score as `numpy_cosine` does, and keep it in a variable.",
    "A cosine can slip past either end, so clip it from -1 to 1.",
    # One square root of both squared lengths is exact for whole numbers, but not for these.
    also=[([0.2, 0.3], [0.6, 0.9])],
)
def cosine_1(a: Any, b: Any) -> float:
    """The true cosine lies from -1 to 1, so moving a stray score to the nearer end can only bring
    it closer to the truth. Every other score is left as it is."""
    score = np.dot(a, b) / (np.linalg.norm(a) * np.linalg.norm(b))
    return np.clip(score, -1, 1)


@cosine_1.mistake("That is the formula as it was. Clip the score before you return it.")
def _(a: Any, b: Any) -> float:
    return _formula(a, b)


@cosine_1.mistake("The top is safe now, but opposite vectors can slip below -1 too.")
def _(a: Any, b: Any) -> float:
    return min(_formula(a, b), 1)


@cosine_1.mistake("That clips at 0, but a cosine can be negative. The lower end is -1.")
def _(a: Any, b: Any) -> float:
    return np.clip(_formula(a, b), 0, 1)


@_step(
    2,
    "Keep the product of the two lengths in a variable, and test it before you divide.",
    "That product is 0 if either vector is zero, and `nan` if either holds a `nan`.",
)
def cosine_2(a: Any, b: Any) -> float:
    """The product of the lengths shows both faults, in either vector. `np.isfinite` is False for
    infinity as well as for `nan`, so this test turns away a little more than `np.isnan` would."""
    lengths = np.linalg.norm(a) * np.linalg.norm(b)
    if lengths == 0 or not np.isfinite(lengths):
        raise ValueError("A length is zero, missing or too big, so there is no score.")
    return np.clip(np.dot(a, b) / lengths, -1, 1)


@cosine_2.mistake("Nothing stops the division yet. Test the lengths, and `raise` before it.")
def _(a: Any, b: Any) -> float:
    return cosine_1(a, b)


@cosine_2.mistake("A score of 0 would claim a right angle. Raise a `ValueError` instead.")
def _(a: Any, b: Any) -> float:
    return np.nan_to_num(cosine_1(a, b))


@cosine_2.mistake(
    "Both a zero vector and a `nan` need a `ValueError`. "
    "`nan` equals nothing, not even itself, so look for it with `np.isfinite`."
)
def _(a: Any, b: Any) -> float:
    return cosine_1(a, b) if np.isnan([a, b]).any() else cosine_2(a, b)


@cosine_2.mistake("`min` and `max` have turned a `nan` into a score. Test and `raise` first.")
def _(a: Any, b: Any) -> float:
    return max(-1, min(1, _formula(a, b)))


@cosine_2.mistake(
    "Raise the `ValueError` yourself, both for a zero vector and for a `nan`. "
    "`min` and `max` can turn a `nan` into a score."
)
def _(a: Any, b: Any) -> float:
    return 1 if np.isnan([a, b]).any() else cosine_2(a, b)


@cosine_2.mistake("That tests `a` alone. Either vector may be the zero vector.")
def _(a: Any, b: Any) -> float:
    return cosine_2(a, b) if np.any(b) else cosine_1(a, b)


@_step(
    3,
    "Convert on the very first line. Once a product has overflowed, nothing can bring it back.",
    "`np.array(a, dtype=float)` takes a list or an array of any dtype. Do the same for `b`.",
)
def cosine_3(a: Any, b: Any) -> float:
    """`float` means float64, which holds every value of the smaller types exactly, and has room
    for their products. The conversion must come before any arithmetic."""
    a, b = np.array(a, dtype=float), np.array(b, dtype=float)
    lengths = np.linalg.norm(a) * np.linalg.norm(b)
    if lengths == 0 or not np.isfinite(lengths):
        raise ValueError("A length is zero, missing or too big, so there is no score.")
    return np.clip(a @ b / lengths, -1, 1)


@cosine_3.mistake(
    "These are `uint8` arrays, and their dot product overflowed. Convert before you multiply."
)
def _(a: Any, b: Any) -> float:
    return cosine_2(a, b)


@cosine_3.mistake(
    "An entry of a `uint8` array overflows in a loop too. Convert before you multiply."
)
def _(a: Any, b: Any) -> float:
    cosine_3(a, b)  # refuses what has no score
    a_length, b_length = (math.sqrt(sum(x * x for x in v)) for v in (a, b))
    return np.clip(sum(x * y for x, y in zip(a, b)) / (a_length * b_length), -1, 1)


@cosine_3.mistake("These are `float16` arrays, and one length overflowed. Convert both vectors.")
def _(a: Any, b: Any) -> float:
    return cosine_2(np.array(a, dtype=float), b)


@cosine_3.mistake("Converting to `int` cuts off the fractions. Convert to `float`.")
def _(a: Any, b: Any) -> float:
    return cosine_3([int(x) for x in a], [int(x) for x in b])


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
        raise ValueError(f"Need two flat vectors of one size, not {a.shape} and {b.shape}.")
    lengths = np.linalg.norm(a) * np.linalg.norm(b)
    if lengths == 0 or not np.isfinite(lengths):
        raise ValueError("A length is zero, missing or too big, so there is no score.")
    return np.clip(a @ b / lengths, -1, 1)


@cosine_4.mistake("`len` and `@` both accept a column. Look at `.ndim` and `.shape`.")
def _(a: Any, b: Any) -> float:
    return cosine_3(a, b)


@cosine_4.mistake("`zip` stops at the end of the shorter vector. Compare the two shapes first.")
def _(a: Any, b: Any) -> float:
    if np.ndim(b) != 1 or len(a) == len(b):
        return cosine_4(a, b)
    return sum(x * y for x, y in zip(a, b)) / (np.linalg.norm(a) * np.linalg.norm(b))


@cosine_4.mistake("Two tables can have the same shape. Check that `.ndim` is 1 as well.")
def _(a: Any, b: Any) -> float:
    return cosine_3(a, b) if np.shape(a) == np.shape(b) else cosine_4(a, b)


@cosine_4.mistake("Flattening guesses what the caller meant. Refuse whatever is not flat.")
def _(a: Any, b: Any) -> float:
    return cosine_4(np.ravel(a), np.ravel(b))


@_step(
    5,
    "Stretching a vector does not change its score, so you may divide it by any positive number.",
    "Divide each vector by its own largest entry, ignoring signs: `np.abs(a).max()`.",
    "Test for zero and `nan` before you divide. The largest entry shows both.",
)
def cosine_5(a: Any, b: Any) -> float:
    """After the division, each vector's largest entry is 1 or -1. No square can overflow, and one
    that rounds to 0 was too small to matter. The direction is unchanged, and so is the score."""
    a, b = np.array(a, dtype=float), np.array(b, dtype=float)
    if a.ndim != 1 or a.shape != b.shape:
        raise ValueError(f"Need two flat vectors of one size, not {a.shape} and {b.shape}.")
    for v in (a, b):
        if not np.isfinite(v).all() or not v.any():
            raise ValueError("A vector is zero, or holds nan or infinity, so there is no score.")
    a, b = a / np.abs(a).max(), b / np.abs(b).max()
    return np.clip(a @ b / (np.linalg.norm(a) * np.linalg.norm(b)), -1, 1)


@cosine_5.mistake("The squares still overflow. Shrink the vectors before you take any length.")
def _(a: Any, b: Any) -> float:
    return cosine_4(a, b)


@cosine_5.mistake("Dividing by a negative entry turns the arrow round. Take `np.abs` first.")
def _(a: Any, b: Any) -> float:
    return cosine_4(np.divide(a, np.max(a), dtype=float), np.divide(b, np.max(b), dtype=float))


@cosine_5.mistake("One divisor cannot suit a huge vector and a tiny one. Give each its own.")
def _(a: Any, b: Any) -> float:
    largest = max(np.abs(a).max(), np.abs(b).max())
    return cosine_4(np.divide(a, largest, dtype=float), np.divide(b, largest, dtype=float))
