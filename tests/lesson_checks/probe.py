"""Runs in a lesson's kernel: notes what each cell shows, and tries it all after the last cell."""

import ast
from collections import defaultdict
from functools import wraps

import numpy as np
from IPython import get_ipython
from IPython.display import display

from cosim_helpers.display.text import MARK
from cosim_helpers.drawing import View
from cosim_helpers.explorer import Explorer, Tip, Turn
from cosim_helpers.practice import Exercise, Question
from lesson_checks import explorers

_cells_run = []
_shown = defaultdict(dict)


def watch():
    get_ipython().events.register("pre_run_cell", _cells_run.append)
    _note_calls(Explorer, "_repr_mimebundle_")
    _note_calls(Exercise, "check")
    _note_calls(Question, "ask")


def _note_calls(kind, name):
    method = getattr(kind, name)

    @wraps(method)
    def noting(self, *arguments, **options):
        _shown[kind].setdefault(self, len(_cells_run) - 1)
        return method(self, *arguments, **options)

    setattr(kind, name, noting)


def report(code_cells, sweep, states):
    """`code_cells` are the indices of the cells that ran; `sweep`, whose explorers to move.

    `states` are the `<!-- at: ... -->` comments, each with the index of its cell.
    """

    def shown(kind):
        return [(thing, code_cells[position]) for thing, position in _shown[kind].items()]

    module = get_ipython().user_ns.get("lesson")
    seen = {
        "states": [_read_out(shown(Explorer), cell, state) for cell, state in states],
        "explorers": [
            {
                "cell": cell,
                "private": explorer.private,
                "faults": explorers.sweep(explorer) if cell in sweep else [],
            }
            for explorer, cell in shown(Explorer)
        ],
        "exercises": [
            {
                "cell": cell,
                "name": exercise.name,
                "solution": exercise.solution_source,
                "mistakes": len(exercise.mistakes),
            }
            for exercise, cell in shown(Exercise)
        ],
        "questions": [
            {"cell": cell, "right": [choice.is_right for choice in question.choices]}
            for question, cell in shown(Question)
        ],
        "unused": [
            name
            for name in dir(module)
            if isinstance(thing := getattr(module, name), Exercise)
            and thing not in _shown[Exercise]
        ],
    }
    display({"application/json": seen}, metadata={MARK: {"probe": True}}, raw=True)


def _read_out(shown, cell, state):
    """What the nearest explorer above a cell reads at a state such as `a=[3, 4], k=2`."""
    try:
        above = [pair for pair in shown if pair[1] < cell]
        if not above:
            raise LookupError("there is no explorer above")
        explorer, its_cell = above[-1]
        call = ast.parse(f"render({state})", mode="eval").body
        if call.args:
            raise TypeError("give each value its control's name")
        changes = {
            each.arg: _as_value_of(explorer.controls[each.arg], ast.literal_eval(each.value))
            for each in call.keywords
        }
        return {"explorer": its_cell, "state": state, "text": explorer.render(**changes).text}
    except Exception as error:
        return {"cell": cell, "fault": f"at {state}: {type(error).__name__}: {error}"}


def _as_value_of(control, literal):
    if isinstance(control, Turn):
        return View(*literal)
    return np.array(literal, dtype=float) if isinstance(control, Tip) else literal
