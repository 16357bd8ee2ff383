"""What the key says: its tasks, its questions, their marks and the hidden inputs."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat

ROOT = Path(__file__).resolve().parents[2]
KEY = ROOT / "teaching/assignment_key.ipynb"
ASSIGNMENT = ROOT / "teaching/assignment.ipynb"


@dataclass(frozen=True)
class Part:
    """A task or a question, with the key's cells that set it and answer it."""

    name: str
    marks: int
    prompt: nbformat.NotebookNode
    answer: nbformat.NotebookNode


@dataclass(frozen=True)
class Task(Part):
    function: str
    hidden: list[tuple[Any, ...]]  # the arguments, and last the answer
    leave_unchanged: bool


@dataclass(frozen=True)
class Key:
    given: list[nbformat.NotebookNode]  # the cells that a student only reads or runs
    tasks: list[Task]
    questions: list[Part]

    @property
    def setup(self) -> list[str]:
        return [cell.source for cell in self.given if tagged(cell, "setup")]


def tagged(cell: nbformat.NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def read_key() -> Key:
    """An answer follows its prompt, and a task's hidden check follows its answer."""
    cells = nbformat.read(KEY, as_version=4).cells
    given = [cell for cell in cells if not tagged(cell, "answer") and not tagged(cell, "hidden")]
    key = Key(given, [], [])
    for index, cell in enumerate(cells):
        if not tagged(cell, "answer"):
            continue
        prompt = cells[index - 1]
        ((name, marks),) = re.findall(r"\*\*(\w+ \d+) \((\d+) marks?\)", prompt.source)
        part = (name.lower(), int(marks), prompt, cell)
        if cell.cell_type == "markdown":
            key.questions.append(Part(*part))
        else:
            call = ast.parse(cells[index + 1].source).body[0].value
            function, hidden = call.args
            leave_unchanged = "Return a copy" in prompt.source
            key.tasks.append(Task(*part, function.id, ast.literal_eval(hidden), leave_unchanged))
    return key
