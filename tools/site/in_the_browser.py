"""Check an answer with the course's own checker. This file runs in Pyodide."""

import json
import linecache
import sys
import traceback
from contextlib import suppress
from itertools import count
from types import SimpleNamespace
from typing import Any

from cosim_helpers.course.names import statements
from cosim_helpers.display.crashes import describe_crash
from cosim_helpers.practice.guard import call_with_time_limit, sheltered

_runs = count()


def run(source: str, names: dict[str, Any]) -> None:
    file = f"answer-{next(_runs)}"
    # So that a crash can show her own line.
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    call_with_time_limit(exec, (compile(source, file, "exec"), names))


def outputs_of(earlier: list[str], answer: str, check: str) -> str:
    """What the exercise's cell would show in a fresh notebook, as JSON."""
    shown = []

    def display(rich: Any, metadata: dict[str, Any]) -> None:
        data = rich._repr_mimebundle_()
        shown.append({"output_type": "display_data", "data": data, "metadata": metadata})

    sys.modules["IPython.display"] = SimpleNamespace(display=display)
    for module in [name for name in sys.modules if name.startswith("cosim_helpers.lessons")]:
        del sys.modules[module]  # an exercise remembers its earlier checks
    names = {"__name__": "__main__"}
    for statement in (each for cell in earlier for each in statements(cell)):
        if statement.makes or statement.changes - {"lesson"} or statement.text.endswith("import *"):
            # What draws, or needs pandas, cannot run here, and no exercise rests on it.
            with sheltered(), suppress(BaseException):
                run(statement.text, names)
    shown.clear()
    lesson = names["lesson"]
    try:
        with sheltered() as printed:
            run(answer, names)
        exec(check, names | {"lesson": lesson})
    except BaseException as error:
        shown.append(_as_output(error))
    if text := printed.take():
        shown.insert(0, {"output_type": "stream", "name": "stdout", "text": text})
    return json.dumps(shown)


def _as_output(error: BaseException) -> dict[str, Any]:
    if isinstance(error, SyntaxError):
        _, *lines = "".join(traceback.format_exception_only(error)).splitlines()
        told = "\n".join([f"Python could not read line {error.lineno}:", *lines])
    else:
        told = describe_crash(error)
    if isinstance(error, ModuleNotFoundError):
        told += "\nThis page has NumPy and Python's own modules. JupyterLab has the rest."
    kind = type(error).__name__
    return {"output_type": "error", "ename": kind, "evalue": "", "traceback": [told]}
