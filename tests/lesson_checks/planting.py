"""Small notebooks with a fault planted in each cell, to prove that the checks can fail."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from lesson_checks.lesson import Lesson
from tools.refresh_outputs import METADATA, executed

IMPORTS = """
import warnings
import numpy as np
from IPython.display import display
from ipywidgets import Checkbox, Dropdown, IntSlider, Text
from cosim_helpers.drawing import *
from cosim_helpers.explorer import *
from cosim_helpers.display.text import Rich
from cosim_helpers.practice import *
"""


def code(name, source, tags=()):
    """A fault's message quotes its cell's first line, so the name goes there."""
    return new_code_cell(f"# {name}\n{source.strip()}", metadata={"tags": list(tags)})


def markdown(name, source):
    return new_markdown_cell(f"# {name}\n{source}")


def write(path, cells):
    nbformat.write(new_notebook(cells=cells, metadata=METADATA), path)
    return Lesson(path)


def run_and_write(path, cells):
    notebook = new_notebook(cells=[code("imports", IMPORTS), *cells])
    return write(path, executed(notebook, path.parent).cells)


def edited(lesson, cells):
    """Give the cells of the same names these new sources, and keep the saved outputs."""
    sources = {cell.source.partition("\n")[0]: cell.source for cell in cells}
    for cell in lesson.saved.cells:
        cell.source = sources.get(cell.source.partition("\n")[0], cell.source)
    return write(lesson.path, lesson.saved.cells)


def about(name, faults):
    return "\n".join(fault for fault in faults if f"(# {name}):" in fault)
