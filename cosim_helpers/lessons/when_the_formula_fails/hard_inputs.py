"""The kinds of input that lesson 16's checks and its scorecard try, and the right reply to each."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from typing import Any

import numpy as np

from cosim_helpers import cosine_similarity
from cosim_helpers.practice import Dice

Pair = tuple[Any, Any]
TRIES_OF_A_KIND = 40
_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Kind:
    name: str
    exercise: int  # the first one that must cope with it
    worked: tuple[Any, Any, Any]  # a, b, and their score or ValueError, worked out by hand
    make: Callable[[Dice], Pair]
    also: Sequence[Pair] = ()

    @cached_property
    def pairs(self) -> list[Pair]:
        """The worked pair and then generated ones, the same on every run."""
        dice, pairs = Dice(self.name), [self.worked[:2], *self.also]
        while len(pairs) < TRIES_OF_A_KIND:
            dice.start_input()
            pairs.append(self.make(dice))
        return pairs


def right_reply(a: Any, b: Any) -> Any:
    """The score, or `ValueError` where there is none."""
    try:
        return cosine_similarity(a, b)
    except ValueError:
        return ValueError


def is_the_score(answer: Any, a: Any, b: Any) -> bool:
    """A tolerance alone would forgive 1.0000000000000002."""
    is_possible = type(answer) in (int, float) and -1 <= answer <= 1
    return is_possible and abs(answer - cosine_similarity(a, b)) <= _TOLERANCE


def _either_way(dice: Dice, a: Any, b: Any) -> Pair:
    return (a, b) if dice.chance(0.5) else (b, a)


def _times(factor: float, v: list[Any]) -> list[float]:
    """With few digits, so that the input in a verdict is exactly the one that was tried."""
    return [float(f"{factor * x:z.8g}") for x in v]


def _nearly_special(dice: Dice) -> Pair:
    """A score close to 1, 0 or -1, which must not be rounded to it."""
    x, y = dice.vector(2, -9, 9)
    little = dice.choice((0.1, 0.01, 0.001))
    along, across = dice.choice(((1, little), (-1, little), (little, 1)))
    return [x, y], _times(1, [along * x - across * y, along * y + across * x])


def _ordinary(dice: Dice) -> Pair:
    if dice.chance(0.3):
        return _nearly_special(dice)
    a, b = dice.pair(parallel=False)
    if dice.chance(0.4):  # far from 1 either way, but with squares that fit
        return _times(10.0 ** dice.randint(-30, 30), a), _times(10.0 ** dice.randint(-30, 30), b)
    return a, b


def _right_angle(dice: Dice) -> Pair:
    x, y = dice.vector(2)
    rest = dice.vector(dice.count(0, 4), zero=True)
    return _either_way(dice, [x, y, *rest], [0 - y, x] + [0] * len(rest))


def _adding_to_zero(dice: Dice) -> Pair:
    a = dice.vector(dice.count(1, 4), -9, 9, whole=True)
    a.insert(dice.randint(0, len(a)), -sum(a))
    b = dice.vector(len(a))
    return _either_way(dice, a, b) if abs(cosine_similarity(a, b)) < 0.99 else _adding_to_zero(dice)


def _in_line(sign: int, dice: Dice) -> Pair:
    # Some ways of writing the formula are exact for whole numbers, so these are fractions.
    a = [dice.choice((-1, 1)) * dice.randint(1, 99) / 10 for _ in range(dice.count(1, 8))]
    return a, _times(sign * dice.choice((1, 3, 7, 0.3, 0.7, 1.1, 1.3)), a)


def _with_zero(dice: Dice) -> Pair:
    b = dice.vector(zero=True)
    return _either_way(dice, [dice.choice((0, 0.0))] * len(b), b)


def _with_nan(dice: Dice) -> Pair:
    a, b = dice.pair()
    for v in dice.choice(([a], [b], [a], [b], [a, b])):
        v[dice.randrange(len(v))] = math.nan
    return a, b


def _in_arrays(dice: Dice) -> Pair:
    a, b = dice.choice([kind for kind in KINDS if kind.exercise < 3]).make(dice)
    return _either_way(dice, np.array(a), np.array(b) if dice.chance(0.7) else b)


def _stored(dice: Dice, dtype: str, size: int) -> Any:
    """Entries that fit the dtype, though their products seldom do."""
    if dtype.startswith("float"):
        scale = dice.choice((1e-5, 1, 100, 1000) if dtype == "float16" else (1e-25, 1, 1e25))
        return np.array(_times(scale, dice.vector(size, -9, 9)), dtype)
    low, high = max(np.iinfo(dtype).min, -(10**10)), min(np.iinfo(dtype).max, 10**10)
    entries = [dice.number(low, high, whole=True) for _ in range(size)]
    return np.array(entries, dtype) if any(entries) else _stored(dice, dtype, size)


def _in_dtypes(dtypes: tuple[str, ...], dice: Dice) -> Pair:
    size, dtype = dice.count(), dice.choice(dtypes)
    other = dice.choice((dtype, dtype, dtype, dice.choice(dtypes), "list"))
    b = dice.vector(size) if other == "list" else _stored(dice, other, size)
    return _either_way(dice, _stored(dice, dtype, size), b)


def _lists_or_arrays(dice: Dice, a: Any, b: Any) -> Pair:
    if dice.chance(0.5):
        a, b = np.array(a), np.array(b)
    return _either_way(dice, a, b)


def _unequal(dice: Dice) -> Pair:
    size = dice.count(1, 6)
    return _lists_or_arrays(dice, dice.vector(size), dice.vector(size + dice.count(1, 4)))


def _with_column(dice: Dice) -> Pair:
    a, b = dice.pair()
    return _lists_or_arrays(dice, a, [[x] for x in b])


def _every_mismatch() -> list[Pair]:
    """NumPy refuses most odd shapes itself, so a gap in her test may show in only one pairing."""
    shapes = [(2,), (2, 1), (1, 2), (2, 2), (1, 2, 2), (2, 2, 2)]
    blocks = [(np.arange(math.prod(shape)).reshape(shape) + 3).tolist() for shape in shapes]
    pairs = [*product(blocks, repeat=2), *product([[4], [[3]]], repeat=2)]
    return [(a, b) for a, b in pairs if np.ndim(a) > 1 or np.ndim(b) > 1]


def _extreme(dice: Dice) -> Pair:
    pair = dice.choice((_with_zero, _with_nan)) if dice.chance(0.15) else Dice.pair
    powers = dice.choices((-290, -200, -160, 0, 160, 200, 290), k=2)
    a, b = (_times(10.0**power, v) for power, v in zip(powers, pair(dice), strict=True))
    if dice.chance(0.3):  # the largest entry may be negative, with a tiny one beside it
        a, b = [1e-200, *(0 - abs(x) for x in a)], [dice.choice(b), *b]
    return _lists_or_arrays(dice, a, b)


def stretched(size: int, dtype: str) -> Pair:
    return np.array([3 * size, 4 * size], dtype), np.array([4 * size, 3 * size], dtype)


_WHOLE = partial(_in_dtypes, ("uint8", "uint8", "int8", "int16", "int32", "int64"))
_FLOATS = partial(_in_dtypes, ("float16", "float16", "float32"))
KINDS = [
    Kind("ordinary vectors", 1, ([3, 4], [4, 3], 0.96), _ordinary),
    Kind("right angles", 1, ([3, 4], [-4, 3], 0), _right_angle),
    Kind("entries that add to 0", 1, ([1, -1, 0], [0, 1, -1], -0.5), _adding_to_zero),
    Kind("the same direction", 1, ([2, 3], [2, 3], 1), partial(_in_line, 1)),
    Kind("opposite directions", 1, ([2, 3], [-2, -3], -1), partial(_in_line, -1)),
    Kind("a zero vector", 2, ([0, 0], [3, 4], ValueError), _with_zero),
    Kind("a missing entry", 2, ([3, math.nan], [4, 3], ValueError), _with_nan),
    Kind("whole-number dtypes", 3, (*stretched(30, "uint8"), 0.96), _WHOLE),
    Kind("small float dtypes", 3, (*stretched(100, "float16"), 0.96), _FLOATS),
    Kind(
        "the first seven kinds, in NumPy arrays",
        3,
        (np.array([3, 4]), np.zeros(2), ValueError),
        _in_arrays,
    ),
    Kind("different numbers of entries", 4, ([3, 4, 12], [4, 3], ValueError), _unequal),
    Kind(
        "columns and tables", 4, ([3, 4], [[4], [3]], ValueError), _with_column, _every_mismatch()
    ),
    Kind("huge and tiny entries", 5, ([3e200, 4e200], [5e200, 0.0], 0.6), _extreme),
]
