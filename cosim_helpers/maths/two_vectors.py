"""Measures of one or two vectors, right at any scale that a float can hold.

A vector is a flat list, tuple, array or pandas Series of real numbers. Anything else, and any
answer that is undefined or too big for a float, raises ValueError.
"""

import math
from fractions import Fraction
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cosim_helpers.maths.arrays import no_direction, real_array, require_finite, too_big

Vector: TypeAlias = NDArray[np.float64]

_FLOAT64 = np.dtype(np.float64)
# Rounding builds up in a running total. Longer vectors go to np.sum, which adds in pairs.
_LONGEST_RUNNING_TOTAL = 50_000


def dot(a: ArrayLike, b: ArrayLike) -> float:
    """The dot product: multiply matching entries, then add."""
    a, b = _pair(a, b)
    with np.errstate(all="ignore"):
        total = float(np.sum(a * b))
    if math.isfinite(total):
        return total
    # Terms can overflow though their sum fits. Fractions never overflow.
    try:
        return float(sum(Fraction(x) * Fraction(y) for x, y in zip(a, b, strict=True)))
    except OverflowError:
        raise too_big("The dot product") from None


def length(v: ArrayLike) -> float:
    """The length of `v`, by Pythagoras."""
    return _length(_vector(v, "The vector"), "The length")


def unit(v: ArrayLike) -> Vector:
    """The vector of length 1 that points the same way as `v`."""
    return _unit(_vector(v, "The vector"), "The vector")


def euclidean_distance(a: ArrayLike, b: ArrayLike) -> float:
    """The straight-line distance between the tips of `a` and `b`."""
    a, b = _pair(a, b)
    with np.errstate(over="ignore"):
        return _length(a - b, "The distance")


def cosine_similarity(a: ArrayLike, b: ArrayLike) -> float:
    """The cosine of the angle between `a` and `b`: 1 is the same way, -1 the opposite way."""
    if not (type(a) is type(b) is np.ndarray and a.dtype is b.dtype is _FLOAT64):
        a, b = real_array(a, "The first vector"), real_array(b, "The second vector")
    if a.ndim == 1 == b.ndim and len(a) == len(b) <= _LONGEST_RUNNING_TOTAL:
        # Unlike np.dot, np.vdot overflows without a warning.
        a_squared, b_squared = float(np.vdot(a, a)), float(np.vdot(b, b))
        # NaN, infinity, zero vectors and extreme scales all fail this one test.
        if 1e-150 < a_squared < 1e150 and 1e-150 < b_squared < 1e150:
            cosine = float(np.vdot(a, b)) / math.sqrt(a_squared * b_squared)
            if abs(cosine) < 1 - 1e-11 or abs(cosine) == 1:
                return cosine
    u, v = _directions(a, b)
    with np.errstate(under="ignore"):
        cosine = float(np.sum(u * v))
        if abs(cosine) < 0.99:
            return cosine
        # The law of cosines cannot pass ±1, and gives exactly that for parallel vectors.
        sign = math.copysign(1, cosine)
        return sign * (1 - float(np.sum((u - sign * v) ** 2)) / 2)


def angle_degrees(a: ArrayLike, b: ArrayLike) -> float:
    """The angle between `a` and `b`, from 0 to 180 degrees."""
    u, v = _directions(a, b)
    # arccos loses tiny angles. The diagonals of the rhombus on u and v keep them.
    return math.degrees(2 * math.atan2(length(u - v), length(u + v)))


def _vector(values: ArrayLike, name: str) -> Vector:
    vector = real_array(values, name)
    if vector.ndim != 1:
        found = "a single number."
        if vector.ndim:
            found = f"a table of shape {vector.shape}. Give it one row at a time"
            is_thin = vector.size == max(vector.shape)
            found += ", or flatten it with np.ravel if it is all one vector." if is_thin else "."
        raise ValueError(f"{name} must be a flat list such as [3, 4], but it is {found}")
    if vector.size == 0:
        raise ValueError(f"{name} is empty. Give it at least one number.")
    require_finite(vector, name)
    return vector


def _pair(a: ArrayLike, b: ArrayLike) -> tuple[Vector, Vector]:
    a, b = _vector(a, "The first vector"), _vector(b, "The second vector")
    if len(a) != len(b):
        raise ValueError(
            "Both vectors need the same number of entries, "
            f"but the first has {len(a)} and the second has {len(b)}."
        )
    return a, b


def _directions(a: ArrayLike, b: ArrayLike) -> tuple[Vector, Vector]:
    a, b = _pair(a, b)
    return _unit(a, "The first vector"), _unit(b, "The second vector")


def _rescaled(v: Vector) -> tuple[Vector, float, int]:
    """`v` over a power of two (exact, and safe to square), the length of that, and the power."""
    _, power = math.frexp(np.abs(v).max())
    with np.errstate(under="ignore"):
        scaled = np.ldexp(v, -power)
        return scaled, math.sqrt((scaled * scaled).sum()), power


def _length(v: Vector, what: str) -> float:
    _, scaled_length, power = _rescaled(v)
    with np.errstate(over="ignore", under="ignore"):
        result = float(np.ldexp(scaled_length, power))
    if math.isinf(result):
        raise too_big(what)
    return result


def _unit(v: Vector, name: str) -> Vector:
    scaled, scaled_length, _ = _rescaled(v)
    if scaled_length == 0:
        raise no_direction(name)
    return scaled / scaled_length
