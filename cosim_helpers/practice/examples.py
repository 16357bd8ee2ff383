"""Check a function against examples alone, for work whose solution must not be installed."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cosim_helpers.practice.attempts import Function
from cosim_helpers.practice.exercises import Exercise, exercise
from cosim_helpers.practice.values import as_python

TOLERANCE = 1e-5


class _WithNoSolution(Exercise):
    def _help(self, passed: bool) -> str:
        return ""


def check(function: Function, examples: Sequence[Sequence[Any]]) -> bool:
    """Show a lesson's verdict, and return whether it passed.

    An example is the arguments, which are given as arrays, and then the answer.
    """
    worked = [(*(np.array(x, dtype=float) for x in given), answer) for *given, answer in examples]

    def looked_up(*arguments: Any) -> Any:
        return next(row[-1] for row in worked if as_python(row[:-1]) == as_python(arguments))

    task = exercise(worked=worked, takes="arrays", tolerance=TOLERANCE)(looked_up).task
    checker = _WithNoSolution(task, hints=[])
    checker.name = getattr(function, "__name__", "my_function")
    checker.check(function)
    return checker._hers is not None
