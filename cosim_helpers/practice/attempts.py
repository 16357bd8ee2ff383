"""The one way to call a learner's function and to say what came of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cosim_helpers.display.crashes import describe_crash
from cosim_helpers.practice.guard import Printed, call_with_time_limit, sheltered
from cosim_helpers.practice.values import as_python, copied, is_intact, same, written

__all__ = ["TOLERANCE", "Attempt", "attempt", "is_error_class", "same", "try_once", "written"]

Function = Callable[..., Any]
TOLERANCE = 1e-6


@dataclass(frozen=True)
class Attempt:
    value: Any = None  # arrays and tuples as lists, NumPy's numbers as Python's
    error: BaseException | None = None
    printed: str = ""
    changed_input: bool = False

    @property
    def untouched(self) -> bool:
        """A stub ends in `return ...`."""
        return self.value is Ellipsis

    @property
    def problem(self) -> str:
        """Why there is no answer to use, ready for a read-out. Empty if there is an answer."""
        if self.untouched:
            return "Your function is not written yet. When it is, run this cell again."
        if self.error is not None:
            return f"Your function did not finish. {describe_crash(self.error)}"
        return ""

    @property
    def outcome(self) -> str:
        """The answer, or the name of the error, short enough for a table."""
        return written(self.value) if self.error is None else type(self.error).__name__

    def gives(self, expected: Any, tolerance: float = TOLERANCE) -> bool:
        """Whether it returned this answer or, given a class such as `ValueError`, raised that."""
        if is_error_class(expected):
            return isinstance(self.error, expected)
        return self.error is None and same(self.value, as_python(expected), tolerance)


def is_error_class(answer: Any) -> bool:
    return isinstance(answer, type) and issubclass(answer, BaseException)


def attempt(function: Function, *arguments: Any) -> Attempt:
    """Call a function on copies of the arguments, catching whatever it raises or prints.

    It is stopped if it runs for more than a few seconds.
    """
    with sheltered() as printed:
        return try_once(function, arguments, printed)


def try_once(function: Function, arguments: tuple[Any, ...], printed: Printed) -> Attempt:
    """One of many attempts inside the same `sheltered()`."""
    copies = copied(arguments)
    try:
        value = as_python(call_with_time_limit(function, copies))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return Attempt(error=error, printed=printed.take())
    return Attempt(value, None, printed.take(), not is_intact(copies, arguments))
