"""A lesson as it is saved, as it runs now, and as it runs with its solutions filled in."""

import ast
import copy
import math
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import nbformat
from nbclient.exceptions import CellExecutionError
from nbformat.v4 import new_code_cell

from cosim_helpers.display.text import MARK
from tools.refresh_outputs import ROOT, executed, needs_model

# These bind no name, so that a lesson cannot lean on the probe's imports.
_PROBE = "__import__('importlib').import_module('lesson_checks.probe')"
WATCH = f"{_PROBE}.watch()"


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
        """When nbval runs the lesson too, shared_run.py fills this in from that run."""
        return self._run(copy.deepcopy(self.saved), solved=False)

    @cached_property
    def solved(self):
        return self._run(self.with_solutions(), solved=True)

    def with_solutions(self):
        notebook = copy.deepcopy(self.saved)
        for exercise in self.fresh.seen["exercises"]:
            cell = notebook.cells[exercise["cell"]]
            cell.source = _with_function(cell.source, exercise["name"], exercise["solution"])
        return notebook

    def fault(self, index, message):
        """Cells count from 1, Markdown too; the first line is what finds one on the page."""
        opening = self.saved.cells[index].source.strip().partition("\n")[0][:50]
        return f"{self.path.name}, cell {index + 1} ({opening}): {message}"

    def prose(self):
        """The text of each Markdown cell, by its index."""
        cells = enumerate(self.saved.cells)
        return {index: cell.source for index, cell in cells if cell.cell_type == "markdown"}

    def comments(self, kind):
        """What each `<!-- kind: ... -->` says, with the index of its cell."""
        pattern = re.compile(rf"<!--\s*{kind}:(.*?)-->", re.DOTALL)
        prose = self.prose().items()
        return [(index, said.strip()) for index, text in prose for said in pattern.findall(text)]

    def report_source(self, solved):
        """The code that asks the probe for its report, after the last cell."""
        code = {
            index: cell.source
            for index, cell in enumerate(self.saved.cells)
            if cell.cell_type == "code" and cell.source.strip()
        }
        sweep, states = list(code), self.comments("at")
        if solved:  # only an explorer that can reach the learner's function behaves differently
            hers = min((i for i in code if "yours_or_ours" in code[i]), default=math.inf)
            sweep, states = [i for i in code if i >= hers or "my_" in code[i]], []
        return f"{_PROBE}.report({list(code)}, sweep={sweep}, states={states!r})"

    def run_of(self, cells, probe_outputs):
        for index, output in outputs(cells):
            if output.output_type == "error":
                return Run([], {}, self.fault(index, f"{output.ename}: {output.evalue}"))
        for output in probe_outputs:
            if output.output_type == "error":
                return Run([], {}, "The probe failed:\n" + "\n".join(output.traceback))
        (seen,) = [out.data["application/json"] for out in probe_outputs if mark(out).get("probe")]
        return Run(cells, seen)

    def _run(self, notebook, solved):
        cells = list(notebook.cells)
        for cell in cells:
            if cell.cell_type == "code":
                cell.outputs = []
        watch, report = new_code_cell(WATCH), new_code_cell(self.report_source(solved))
        notebook.cells = [watch, *cells, report]
        with suppress(CellExecutionError):
            executed(notebook, self.path.parent)
        return self.run_of(cells, watch.outputs + report.outputs)


@cache
def course():
    return [Lesson(path) for path in sorted(ROOT.glob("notebooks/[!.]*.ipynb"))]


def outputs(cells):
    """Every output, with the index of its cell."""
    return [(index, out) for index, cell in enumerate(cells) for out in cell.get("outputs", [])]


def mark(output):
    """What cosim_helpers wrote in an output's metadata."""
    return output.get("metadata", {}).get(MARK, {})


def is_result(output):
    """Questions, verdicts and the note on whose function runs are an author's words."""
    return "revealed" in mark(output) or not {"question", "exercise", "uses"} & mark(output).keys()


def text_of(output):
    return output.get("text") or output.get("data", {}).get("text/plain", "")


def _with_function(source, name, definition):
    lines = source.split("\n")
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            return "\n".join([*lines[: node.lineno - 1], definition, *lines[node.end_lineno :]])
    return source
