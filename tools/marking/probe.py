"""What runs in a student's kernel. It is told no answers, so there are none to copy or to fake."""

import json
import os
import resource
import sys
from pathlib import Path
from typing import Any

import numpy as np

from cosim_helpers.practice import attempt
from cosim_helpers.practice.guard import TooSlow

LARGEST_FILE = 20_000_000


def prepare(names: dict[str, Any]) -> None:
    resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))
    sys.stdout = sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    # IPython's own exit() would end the kernel a moment later, in some other statement.
    names["exit"] = names["quit"] = sys.exit
    # Each function is then called only when its own task is being timed.
    names["check"] = lambda *_, **__: False


def report(names: dict[str, Any], candidates: list[str], cases: list[Any], file: str) -> None:
    """Write down what the first of the candidates that exists returns for each case."""
    function = next((names[name] for name in candidates if callable(names.get(name))), None)
    tries: Any = []
    for case in cases if function else []:
        got = attempt(function, *(np.array(each, dtype=float) for each in case))
        error = "" if got.error is None else f"{got.error!r:.200}"
        tries.append(vars(got) | {"error": error, "untouched": got.untouched})
        if isinstance(got.error, TooSlow):
            tries = "did not finish in time"
            break
    Path(file).write_text(json.dumps(tries, default=lambda value: f"<{type(value).__name__}>"))
