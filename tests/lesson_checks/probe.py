"""Runs in a lesson's kernel: notes what each cell shows, and tries it all after the last cell."""

from collections import defaultdict
from functools import wraps

from IPython import get_ipython
from IPython.display import display

from cosim_helpers.display.text import MARK
from cosim_helpers.explorer import Explorer
from cosim_helpers.practice import Exercise, Question
from lesson_checks import exercises, explorers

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


def report(code_cells, sweep):
    """`code_cells` are the indices of the cells that ran; `sweep`, whose explorers to move."""

    def shown(kind):
        return [(thing, code_cells[position]) for thing, position in _shown[kind].items()]

    module = get_ipython().user_ns.get("lesson")
    seen = {
        "explorers": [
            {"cell": cell, "faults": explorers.sweep(explorer) if cell in sweep else []}
            for explorer, cell in shown(Explorer)
        ],
        "exercises": [
            {
                "cell": cell,
                "name": exercise.name,
                "solution": exercise.solution_source,
                "mistakes": len(exercise.mistakes),
                "faults": list(exercises.examine(exercise)),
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
