"""Turn what a caller passes into an array of real numbers, or say plainly why it is not one."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray


def real_array(values: Any, name: str, keep_type: bool = False) -> NDArray[Any]:
    """`values` as a float64 array of the same shape, copied only if it has to be.

    With `keep_type`, narrower numbers stay as they are, to be converted a few at a time.
    """
    if isinstance(values, np.ma.MaskedArray) and np.ma.is_masked(values):
        raise ValueError(f"{name} has masked (missing) entries. Fill them in or leave them out.")
    if hasattr(values, "toarray"):
        raise ValueError(f"{name} is a sparse matrix. For one row, use row.toarray().ravel().")
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(
            f"{name} holds lists of different lengths, or numbers mixed with lists. "
            "A vector is a flat list such as [3, 4], and a table's rows are all equally long."
        ) from None
    if array.dtype == np.float64 or (keep_type and np.can_cast(array.dtype, np.float64)):
        return array
    if array.dtype.kind not in "biuf":
        _require_real_entries(array, name)
    try:
        with np.errstate(over="raise", under="ignore"):
            return array.astype(np.float64)
    except (OverflowError, FloatingPointError):
        raise too_big(f"A number in {name}") from None


def _require_real_entries(array: NDArray[Any], name: str) -> None:
    # NumPy would read "3" as 3.0 and None as NaN, and drop an imaginary part.
    for entry in array.flat:
        if isinstance(entry, str | bytes):
            raise ValueError(
                f"{name} holds text, not numbers. Write [3, 4] without quotes, "
                "or turn your text into word counts first."
            )
        if isinstance(entry, np.timedelta64) or not isinstance(entry, Real | Decimal | np.bool_):
            raise ValueError(
                f"{name} must be a list of real numbers such as [3, 4], "
                f"but I found {entry!r:.40} (of type {type(entry).__name__})."
            )


def require_finite(array: NDArray[Any], name: str) -> None:
    if not np.isfinite(array).all():
        raise ValueError(
            f"{name} holds NaN (a missing value) or infinity. "
            "Fill in those entries or leave them out."
        )


def too_big(what: str) -> ValueError:
    return ValueError(f"{what} is too big for a float (over 1.8e308). Use smaller numbers.")


def no_direction(name: str) -> ValueError:
    return ValueError(
        f"{name} is all zeros. A zero vector has no direction, so it has no angle or cosine "
        "with anything. Give it at least one number that is not 0."
    )
