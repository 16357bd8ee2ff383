"""One function put to all of a task's inputs, as lists or as arrays."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from cosim_helpers.display.crashes import message_of
from cosim_helpers.practice.attempts import Attempt, Function
from cosim_helpers.practice.guard import Printed, TooSlow
from cosim_helpers.practice.task import Arguments, Case, Task
from cosim_helpers.practice.values import leaves, same


@dataclass(frozen=True)
class Try:
    case: Case
    arguments: Arguments
    got: Attempt
    is_right: bool


class Endless(Exception):
    """Ends the whole check, so that she waits for a loop only once."""

    def __init__(self, trial: "Trial", last: Try) -> None:
        self.trial, self.last = trial, last


class Trial:
    """Goes through the tries, smallest first. Each is made once, and only when it is asked for."""

    def __init__(self, task: Task, function: Function, printed: Printed, arrays: bool) -> None:
        self.task, self.function, self.printed, self.arrays = task, function, printed, arrays
        self._made: list[Try] = []

    def __iter__(self) -> Iterator[Try]:
        for place, case in enumerate(self.task.cases):
            if place == len(self._made):
                self._made.append(self.make(case))
            yield self._made[place]

    def make(self, case: Case) -> Try:
        arguments = case.arrays if self.arrays else case.arguments
        got = self.task.attempt(self.function, arguments, self.printed)
        made = Try(case, arguments, got, self.task.is_right(got, case))
        if isinstance(got.error, TooSlow):
            raise Endless(self, made)
        return made

    def misses(self) -> Iterator[Try]:
        return (each for each in self if not each.is_right)

    def errors(self) -> list[type]:
        return [type(each.got.error) for each in self]

    def behaves_like(self, other: "Trial") -> bool:
        """The same answer on every input, and the same kind of error on the same inputs."""
        if not all(self._alike(hers, theirs) for hers, theirs in zip(self, other, strict=True)):
            return False
        # With no answer at all to go by, the kind of error alone would be a guess.
        return any(each.got.error is None for each in self) or all(
            _says(hers.got) == _says(theirs.got) for hers, theirs in zip(self, other, strict=True)
        )

    def _alike(self, hers: Try, theirs: Try) -> bool:
        if hers.is_right or theirs.is_right:
            return hers.is_right and theirs.is_right
        a, b = hers.got, theirs.got
        if a.changed_input != b.changed_input:
            return False
        if a.error is None and b.error is None and same(a.value, b.value, self.task.tolerance):
            return True
        if _is_undefined(a) or _is_undefined(b):
            return _is_undefined(a) and _is_undefined(b)
        return a.error is not None and type(a.error) is type(b.error)


def _is_undefined(got: Attempt) -> bool:
    """Dividing by 0, or the root of a negative: Python raises where NumPy gives nan or inf."""
    if isinstance(got.error, ValueError):
        return _says(got).startswith(("math domain error", "expected a "))  # from Python 3.14
    return isinstance(got.error, ZeroDivisionError) or any(
        isinstance(x, float) and not math.isfinite(x) for x in leaves(got.value)
    )


def _says(got: Attempt) -> str:
    return "" if got.error is None else message_of(got.error)
