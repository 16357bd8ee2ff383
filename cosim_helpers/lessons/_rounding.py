"""How many decimals a read-out needs, so that rounding never makes it say something false."""

from collections.abc import Callable, Sequence

from numpy.typing import ArrayLike

from cosim_helpers.display.numbers import short
from cosim_helpers.maths.two_vectors import angle_degrees

_MOST_PLACES = 9
SPECIAL_COSINES = (-1, 0, 1)


def places_apart(value: float, special: Sequence[float] = (0,), least: int = 2) -> int:
    """Enough decimals that a value looks like one of the `special` ones only if it is."""
    for places in range(least, _MOST_PLACES):
        if round(value, places) not in special:
            return places
    return least


def places_to_check(
    calculation: Callable[[list[float]], float], values: Sequence[float], answer_places: int = 2
) -> int:
    """Enough decimals that whoever redoes a sum from the rounded values gets the answer shown."""
    answer = short(calculation(list(values)), answer_places)
    for places in range(max(map(places_apart, values)), _MOST_PLACES):
        if short(calculation([round(x, places) for x in values]), answer_places) == answer:
            return places
    return _MOST_PLACES


def equals(value: float, places: int = 2) -> str:
    """The value after its sign: "= 5" if it is exact, and "≈ 12.04" if it is rounded."""
    is_exact = round(value, places) == round(value, _MOST_PLACES)
    return f"{'=' if is_exact else '≈'} {short(value, places)}"


def angle_written(a: ArrayLike, b: ArrayLike) -> str:
    """The angle between two vectors, which reads 0°, 90° or 180° only if it is."""
    degrees = angle_degrees(a, b)
    return f"{short(degrees, places_apart(degrees, (0, 90, 180), least=1))}°"
