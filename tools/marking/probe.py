"""What runs in a student's kernel. It is told no hidden answers, so it can fake none."""

import builtins
import json
import os
import resource
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from cosim_helpers.practice import attempt
from cosim_helpers.practice.attempts import same
from cosim_helpers.practice.examples import TOLERANCE
from cosim_helpers.practice.guard import TooSlow

LARGEST_FILE = 20_000_000
# For each function that was checked: the examples, and what every name meant at that moment.
_checked: dict[Any, tuple[Any, dict[str, Any]]] = {}


def prepare(names: dict[str, Any]) -> None:
    resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))
    sys.stdout = sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    # IPython's own exit() would end the kernel a moment later, in some other statement.
    names["exit"] = names["quit"] = sys.exit

    def check(function: Any, examples: Any) -> bool:
        """Call nothing, so that each function runs only while its own task is being timed."""
        _checked[function] = examples, dict(names)
        return False

    names["check"] = check


def _attempt(function: Any, inputs: list[Any]) -> Any:
    return attempt(function, *(np.array(each, dtype=float) for each in inputs))


@contextmanager
def _names_that_it_needs(function: Any, names: dict[str, Any]) -> Iterator[None]:
    """A later cell may reuse a name, such as `sum` or a helper's. Undo that if it did harm."""
    examples, then = _checked.get(function, ([], {}))
    now = dict(names)
    with suppress(TypeError, ValueError):  # the examples are the student's to change
        if not all(same(_attempt(function, x).value, y, TOLERANCE) for *x, y in examples):
            names.update({name: getattr(builtins, name) for name in now.keys() & dir(builtins)})
            names.update(then)
    yield
    names.update(now)


def report(names: dict[str, Any], candidates: list[str], cases: list[Any], file: str) -> None:
    """Write down what the first of the candidates that exists returns for each case."""
    function = next((names[name] for name in candidates if callable(names.get(name))), None)
    tries: Any = []
    with _names_that_it_needs(function, names):
        for case in cases if function else []:
            got = _attempt(function, case)
            error = "" if got.error is None else f"{got.error!r:.200}"
            tries.append(vars(got) | {"error": error, "untouched": got.untouched})
            if isinstance(got.error, TooSlow):
                tries = "did not finish in time"
                break
    Path(file).write_text(json.dumps(tries, default=lambda value: f"<{type(value).__name__}>"))
