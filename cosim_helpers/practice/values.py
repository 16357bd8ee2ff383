"""Copy, compare and write out what goes into a learner's function and what comes back."""

import copy
import math
from collections import deque
from collections.abc import Iterator, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any

import numpy as np

_LONGEST_ANSWER = 160
_LONGEST_INPUT = 400
_MOST_ITEMS = 1_000_000
_ROUNDING_DUST = 1e-12
_SIMPLE = frozenset({int, float, bool, str, type(None)})


class _Described(str):
    """Stands for a value that cannot be shown as it is."""

    __repr__ = str.__str__


def as_python(value: Any) -> Any:
    """Lists for arrays and tuples, and Python's numbers for NumPy's, so that all count alike."""
    if type(value) in _SIMPLE or isinstance(value, type):
        return value
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, np.ndarray):
        return value.tolist() if value.size <= _MOST_ITEMS else _too_many(value.size)
    if isinstance(value, list | tuple | range | deque):
        return list(map(as_python, value)) if len(value) <= _MOST_ITEMS else _too_many(len(value))
    if isinstance(value, Mapping):
        return {_as_scalar(key): as_python(item) for key, item in value.items()}
    if isinstance(value, Set):
        return set(map(_as_scalar, value))
    if isinstance(value, Fraction | Decimal):
        return float(value)
    return value.tolist() if hasattr(value, "tolist") else value


def _too_many(count: int) -> _Described:
    return _Described(f"{count:,} items")


def _as_scalar(value: Any) -> Any:
    return value.item() if isinstance(value, np.generic) else value


def as_array(value: Any) -> Any:
    """What `np.array` makes of a list, whole numbers staying whole. Anything else is left alone."""
    if not isinstance(value, list):
        return value
    try:
        array = np.array(value)
    except ValueError:  # rows of different lengths
        return value
    is_mixed = array.dtype.kind == "U" and array.tolist() != value
    return value if is_mixed or array.dtype.kind not in "ifbU" else array


def shaped_like(model: Any, value: Any) -> Any:
    """The value as an array, list or tuple, wherever the model is one."""
    if isinstance(model, np.ndarray):
        return np.asarray(value)
    if type(model) is tuple and len(model) == len(value):
        return tuple(map(shaped_like, model, value))
    if type(model) is list:
        return [shaped_like(model[0] if model else None, item) for item in value]
    return _as_scalar(value)


def copied(value: Any) -> Any:
    """As `copy.deepcopy`, but several times faster for the usual inputs."""
    kind = type(value)
    if kind in _SIMPLE:
        return value
    if kind is list or kind is tuple:
        return kind(map(copied, value))
    if kind is dict:
        return {key: copied(item) for key, item in value.items()}
    return value.copy() if kind is np.ndarray or kind is set else copy.deepcopy(value)


def is_intact(now: Any, before: Any) -> bool:
    """Whether a copy of an input still holds what the input does."""
    if now is before:
        return True
    if type(now) is not type(before):
        return isinstance(now, float | np.integer | int) and bool(now == before)
    if isinstance(before, np.ndarray):
        return now.shape == before.shape and now.tobytes() == before.tobytes()
    if isinstance(before, list | tuple):
        return len(now) == len(before) and all(map(is_intact, now, before))
    if isinstance(before, dict):
        return now.keys() == before.keys() and all(is_intact(now[k], before[k]) for k in before)
    return not isinstance(before, set | int | float | str) or bool(now == before)


def same(got: Any, expected: Any, tolerance: float) -> bool:
    """Whether two values agree, numbers to within the tolerance (relative, for large ones)."""
    if isinstance(expected, int | float):
        if not isinstance(got, int | float):
            return False
        if not math.isfinite(expected):
            return got == expected or (got != got and expected != expected)
        margin = tolerance * max(1, abs(expected))
        return bool(expected - margin <= got <= expected + margin)  # 10**400 - 0.5 would overflow
    if isinstance(expected, list):
        return (
            isinstance(got, list)
            and len(got) == len(expected)
            and all(same(x, y, tolerance) for x, y in zip(got, expected, strict=True))
        )
    if isinstance(expected, dict):
        return (
            isinstance(got, dict)
            and got.keys() == expected.keys()
            and all(same(got[key], expected[key], tolerance) for key in expected)
        )
    return isinstance(got, type(expected)) and (expected == got) is True


def leaves(value: Any) -> Iterator[Any]:
    """The numbers, texts and other single things inside an answer."""
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def bulk(value: Any) -> int:
    """How much there is to read in an input. One entry counts as two, since it shows less."""
    if isinstance(value, str):
        return 1 + value.count(" ")
    if isinstance(value, np.ndarray):
        return max(2, value.size)
    if isinstance(value, list | tuple | set | dict):
        return max(2, sum(map(bulk, value.items() if isinstance(value, dict) else value)))
    return 1


def written(value: Any, in_full: bool = False) -> str:
    """An answer as Python would write it, rounded and cut to fit in a sentence."""
    try:
        text = _written(as_python(value), repr if in_full else _rounded)
    except Exception:  # her own class may have any __repr__, and Python will not write 10**5000
        text = f"a value of type {type(value).__name__} that cannot be shown"
    return cut(text, _LONGEST_ANSWER)


def typed(value: Any) -> str:
    """An input as she would type it to try it herself."""
    return cut(_written(value, _as_typed), _LONGEST_INPUT)


def cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + " ..."


def _rounded(number: float) -> str:
    return "0" if abs(number) < _ROUNDING_DUST else f"{number:.7g}"


def _as_typed(number: float) -> str:
    text = repr(float(f"{number:z.9g}"))
    return text.replace("nan", "np.nan").replace("inf", "np.inf")


def _written(value: Any, write_float: Any) -> str:
    def each(items: Any) -> list[str]:
        return [_written(item, write_float) for item in islice(items, _LONGEST_ANSWER)]

    if isinstance(value, np.ndarray):
        is_usual = value.dtype in (int, float, bool) or value.dtype.kind == "U"
        kind = "" if is_usual else f", dtype='{value.dtype}'"
        return f"np.array({_written(value.tolist(), write_float)}{kind})"
    value = _as_scalar(value)
    if isinstance(value, float):
        return str(write_float(value))
    if isinstance(value, list):
        return f"[{', '.join(each(value))}]"
    if isinstance(value, dict):
        pairs = zip(each(value), each(value.values()), strict=True)
        return "{" + ", ".join(f"{key}: {item}" for key, item in pairs) + "}"
    if isinstance(value, Set) and value:
        return "{" + ", ".join(sorted(each(value))) + "}"
    if isinstance(value, Iterator):
        return f"<{type(value).__name__}>"
    if value is Ellipsis:
        return "..."
    return f"the function {value.__name__}" if hasattr(value, "__code__") else repr(value)
