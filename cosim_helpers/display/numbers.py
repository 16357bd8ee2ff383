"""Numbers and vectors written as a person would write them."""

import numpy as np
from numpy.typing import ArrayLike


def fixed(value: float, places: int = 2) -> str:
    """Write a number with this many decimals, and never as -0.00."""
    return f"{value:z.{places}f}"


def short(value: float, places: int = 2) -> str:
    """Write a number with at most this many decimals: 8, not 8.00."""
    return np.format_float_positional(round(float(value), places) + 0.0, trim="-")


def factor(value: float, places: int = 2) -> str:
    """Write a number for use inside a calculation: 3 × (-2), not 3 × -2."""
    text = short(value, places)
    return f"({text})" if text.startswith("-") else text


def counted(number: int, noun: str, plural: str = "") -> str:
    """Write how many there are: 1 text, 2,000 texts."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(vector: ArrayLike, places: int = 2) -> str:
    """Write a vector as a list: [8, 9]."""
    return "[" + ", ".join(short(x, places) for x in np.ravel(vector)) + "]"


def why_undefined(vectors: dict[str, ArrayLike]) -> str:
    """Say why these named vectors have no angle between them, or nothing if they have one."""
    zero = [name for name, vector in vectors.items() if not np.any(vector)]
    if not zero:
        return ""
    return (
        f"The angle and its cosine are undefined: {' and '.join(zero)} "
        f"{'has' if len(zero) == 1 else 'have'} length 0, and the zero vector points nowhere."
    )
