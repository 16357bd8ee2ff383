"""Turn what a student's function returned into a mark and a reason, away from their code."""

import math
from typing import Any

import numpy as np

from cosim_helpers.practice.attempts import same, written
from cosim_helpers.practice.examples import TOLERANCE
from tools.marking.handins import Work
from tools.marking.key import Task

ROUNDED = 1e-2
SLIPS = {
    "The answers are rounded.": 1,
    "The answers are in radians.": math.pi / 180,
    "The answers are percentages.": 100,
}


def score(task: Task, tries: list[dict[str, Any]] | str, work: Work) -> tuple[int | None, str]:
    """Full marks, 1 for a sound method with a slip, or 0. None leaves it to the teacher."""
    if isinstance(tries, str):
        return 0, f"It {tries}."
    if not tries and task.name in work.syntax_errors:
        return 0, work.syntax_errors[task.name]
    if not tries:
        return None, f"No function {task.function} was found."
    if all(each["untouched"] for each in tries):
        return 0, work.syntax_errors.get(task.name, "Not tried.")
    pairs = list(zip(tries, task.hidden, strict=True))
    misses = [(got, case) for got, case in pairs if not same(got["value"], case[-1], TOLERANCE)]
    if not misses and task.leave_unchanged and any(each["changed_input"] for each in tries):
        return 1, "The answers are right, but it changes what it is given."
    if not misses:
        return task.marks, "Right."
    for slip, factor in SLIPS.items():
        if all(same(_divided(got["value"], factor), case[-1], ROUNDED) for got, case in pairs):
            return 1, slip
    got, (*inputs, answer) = misses[0]
    did = f"stopped with {got['error']}" if got["error"] else f"returned {written(got['value'])}"
    passed = len(tries) - len(misses)
    given = " and ".join(map(written, inputs))
    return int(passed > len(misses)), (
        f"Right on {passed} of {len(tries)} new inputs. Given {given}, "
        f"it {did}, and it should return {written(answer)}."
    )


def _divided(value: Any, factor: float) -> Any:
    try:
        return (np.array(value) / factor).tolist()
    except (TypeError, ValueError, OverflowError):
        return None
