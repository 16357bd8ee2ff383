"""A lesson as it is saved, as it runs now, and as it runs with its solutions filled in."""

import ast
import copy
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import nbformat
from nbclient.exceptions import CellExecutionError
from nbformat.v4 import new_code_cell

from cosim_helpers.display.text import MARK
from tools.refresh_outputs import ROOT, executed, needs_model

# These bind no name, so that a lesson cannot lean on the probe's imports.
_PROBE = "__import__('importlib').import_module('lesson_checks.probe')"
_WATCH = f"__import__('sys').path.append({str(Path(__file__).parent.parent)!r})\n{_PROBE}.watch()"


@dataclass
class Run:
    """`seen` is the report of probe.py. After a `crash` there is nothing else."""

    cells: list
    seen: dict
    crash: str = ""


class Lesson:
    def __init__(self, path):
        self.path = Path(path)
        self.name = self.path.stem

    @cached_property
    def saved(self):
        return nbformat.read(self.path, as_version=4)

    @property
    def needs_model(self):
        return needs_model(self.saved)

    @cached_property
    def fresh(self):
        return self._run(copy.deepcopy(self.saved), sweep=range(len(self.saved.cells)))

    @cached_property
    def solved(self):
        notebook = copy.deepcopy(self.saved)
        for exercise in self.fresh.seen["exercises"]:
            cell = notebook.cells[exercise["cell"]]
            cell.source = _with_function(cell.source, exercise["name"], exercise["solution"])
        # Only an explorer that is given the learner's function can behave differently now.
        sweep = [index for index, cell in enumerate(notebook.cells) if "my_" in cell.source]
        return self._run(notebook, sweep)

    def fault(self, index, message):
        """Cells count from 1, Markdown too; the first line is what finds one on the page."""
        opening = self.saved.cells[index].source.strip().partition("\n")[0][:50]
        return f"{self.path.name}, cell {index + 1} ({opening}): {message}"

    def _run(self, notebook, sweep):
        cells = list(notebook.cells)
        code = [i for i, c in enumerate(cells) if c.cell_type == "code" and c.source.strip()]
        for index in code:
            cells[index].outputs = []
        report = new_code_cell(f"{_PROBE}.report({code}, sweep={list(sweep)})")
        notebook.cells = [new_code_cell(_WATCH), *cells, report]
        with suppress(CellExecutionError):
            executed(notebook, self.path.parent)
        for index, output in outputs(cells):
            if output.output_type == "error":
                return Run([], {}, self.fault(index, f"{output.ename}: {output.evalue}"))
        for _, output in outputs(notebook.cells):
            if output.output_type == "error":
                raise RuntimeError("The probe failed:\n" + "\n".join(output.traceback))
        (seen,) = [out.data["application/json"] for out in report.outputs if mark(out).get("probe")]
        return Run(cells, seen)


def course():
    return [Lesson(path) for path in sorted(ROOT.glob("notebooks/[!.]*.ipynb"))]


def outputs(cells):
    """Every output, with the index of its cell."""
    return [(index, out) for index, cell in enumerate(cells) for out in cell.get("outputs", [])]


def mark(output):
    """What cosim_helpers wrote in an output's metadata."""
    return output.get("metadata", {}).get(MARK, {})


def text_of(output):
    return output.get("text") or output.get("data", {}).get("text/plain", "")


def _with_function(source, name, definition):
    lines = source.split("\n")
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            return "\n".join([*lines[: node.lineno - 1], definition, *lines[node.end_lineno :]])
    return source
