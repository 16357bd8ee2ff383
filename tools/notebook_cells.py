"""Run a lesson's code cells in this process, so that tests and benchmarks can call them."""

import ast
import contextlib
from pathlib import Path

import nbformat

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"


def code_cells(name):
    cells = nbformat.read(NOTEBOOKS / f"{name}.ipynb", 4).cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


def run_all(cells):
    """The notebook's names after Run All."""
    names = {}
    with contextlib.chdir(NOTEBOOKS):
        for source in cells:
            exec(source, names)
    return names


def value_of(source, notebook):
    """What a cell's last line gives, after Run All. The notebook's names stay as they were."""
    *steps, last = ast.parse(source).body
    names = dict(notebook)
    exec(ast.unparse(steps), names)
    return eval(ast.unparse(last), names)
