"""The text of her script: her own function, and the few lines that go round it."""

import dis
import inspect
import textwrap
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cosim_helpers
from cosim_helpers.errors import BadInputError
from cosim_helpers.lessons.retrieval_in_practice.practice import best_chunks

_IMPORTS = """\
import json
import sys
import textwrap
from pathlib import Path

import numpy as np

from cosim_helpers import embed"""

_SEARCH = """\
question = " ".join(sys.argv[1:])  # what was typed after the script's name
if not question.strip():
    sys.exit("Type a question after the script's name.")

saved = np.load(Path(__file__).with_name("index.npz"))  # the file beside this script
rows = saved["vectors"]
sources, texts = json.loads(str(saved["wording"]))
query = embed(question, model=str(saved["model"]))

sys.stdout.reconfigure(errors="replace")  # a letter that cannot be shown becomes ?
for position in {name}(query, rows, sources, 3):
    print(f"{{rows[position] @ query:.2f}}  {{sources[position]}}")
    print(textwrap.fill(" ".join(texts[position].split())), end="\\n\\n")
"""


def show_script() -> None:
    """Without the function, which may still be our answer to the exercise above."""
    name = best_chunks.name
    print(_IMPORTS, f"# Your {name} goes here.", _SEARCH.format(name=name), sep="\n\n", end="")


def script_text(function: Callable[..., Any]) -> str:
    """A program that calls `function`, with whatever else of the notebook's the function uses."""
    if function is best_chunks.solution:
        name, definitions = best_chunks.name, [best_chunks.solution_source]
    else:
        hers = function.__wrapped__ if hasattr(function, "__wrapped__") else function
        name, found = hers.__name__, {"np": ""}
        _define(name, hers, getattr(hers, "__globals__", {}), found)
        definitions = [text for text in found.values() if text]
    parts = [_IMPORTS, *(text.strip() for text in definitions), _SEARCH.format(name=name)]
    return "\n\n\n".join(parts)


def _define(name: str, value: Any, notebook: dict[str, Any], found: dict[str, str]) -> None:
    """Add to `found` the code that gives `name` its value, and the code which that needs."""
    if name in found:
        return
    found[name] = ""
    home = getattr(value, "__module__", None)
    if isinstance(value, ModuleType):
        found[name] = f"import {value.__name__} as {name}"
    elif isinstance(value, FunctionType) and value.__globals__ is notebook:
        source = textwrap.dedent(inspect.getsource(value))
        if not source.startswith(f"def {name}("):
            raise BadInputError(f"To go into the script, `{name}` must be a plain `def`.")
        found[name] = source
        for used in _globals_in(value.__code__):
            if used in notebook:
                _define(used, notebook[used], notebook, found)
    elif callable(value) and home not in (None, "__main__") and hasattr(value, "__name__"):
        if value is getattr(cosim_helpers, value.__name__, None):
            home = "cosim_helpers"  # The modules inside it may move.
        found[name] = f"from {home} import {value.__name__} as {name}"
    else:
        raise BadInputError(
            f"Your function uses `{name}`, which exists only in this notebook, so a script would "
            f"not have it. Set `{name}` inside the function, and run its cell and then this one."
        )


def _globals_in(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _globals_in(inner)
