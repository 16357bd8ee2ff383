"""Find a student's code and written answers in the notebook that they handed in."""

import ast
import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from IPython.core.inputtransformer2 import TransformerManager

from tools.marking.key import Key, Part, Task

ANSWER_STUB = "Your answer: "
MOST_MEGABYTES = 50


class UnmarkableError(Exception):
    """Its message says why, for the teacher."""


@dataclass(frozen=True)
class Cell:
    id: str
    kind: str
    source: str


@dataclass
class Work:
    statements: list[str] = field(default_factory=list)
    functions: dict[str, list[str]] = field(default_factory=dict)  # by task, likeliest name first
    syntax_errors: dict[str, str] = field(default_factory=dict)  # by task
    answers: dict[str, str | None] = field(default_factory=dict)  # None if the question is gone


def read_work(path: Path, key: Key) -> Work:
    cells = _read_cells(path)
    work = Work(answers={each.name: _answer(each, cells, key) for each in key.questions})
    given = {cell.source for cell in key.given}
    code = [cell for cell in cells if cell.kind == "code" and cell.source not in given]
    for cell in code:
        tasks = [task for task in key.tasks if _is_about(task, cell)]
        try:
            source = _as_python(cell.source)
            statements = ast.parse(source).body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = (getattr(error, "text", "") or "").strip()
            message = (
                f"Python cannot read its cell: {getattr(error, 'msg', error)}, at `{line:.80}`."
            )
            work.syntax_errors |= {task.name: message for task in tasks}
            continue
        work.statements += map(ast.unparse, statements)
        defined = [each.name for each in statements if isinstance(each, ast.FunctionDef)]
        for task in tasks:
            checked = re.findall(rf"(?m)^{_flag(task)}\s*=\s*check\(\s*(\w+)", source)
            renamed = defined[-1:] if cell.id == task.answer.id else []
            earlier = work.functions.get(task.name, [])
            work.functions[task.name] = [*checked, *earlier, task.function, *renamed]
    tasks_found = work.functions.keys() | work.syntax_errors.keys()
    if len(tasks_found) < 2 and all(answer is None for answer in work.answers.values()):
        raise UnmarkableError("it is a notebook, but not the assignment")
    return work


def _read_cells(path: Path) -> list[Cell]:
    """Read as plain JSON, since other editors save notebooks that nbformat calls invalid."""
    try:
        if path.stat().st_size > MOST_MEGABYTES * 1e6:
            raise UnmarkableError(f"it is larger than {MOST_MEGABYTES} MB")
        return [
            Cell(str(cell.get("id")), cell["cell_type"], "".join(cell["source"]).replace("\r", ""))
            for cell in json.loads(path.read_bytes())["cells"]
        ]
    except OSError as error:
        raise UnmarkableError(f"it cannot be opened ({error.strerror})") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise UnmarkableError("it is not a notebook, or it is damaged") from error


def _as_python(source: str) -> str:
    """Leave out magics and shell lines: a `!pip install` would change everyone's marking."""
    return TransformerManager().transform_cell(re.sub(r"(?m)^[!%].*", "", source))


def _flag(task: Task) -> str:
    return task.name.replace(" ", "_") + "_done"


def _is_about(task: Task, cell: Cell) -> bool:
    mention = rf"(?m)^\W*def\s+{task.function}\b|^{task.function}\s*=|^{_flag(task)}\s*=\s*check"
    return cell.id == task.answer.id or bool(re.search(mention, cell.source))


def _answer(question: Part, cells: list[Cell], key: Key) -> str | None:
    """All that was typed between a question and the next of our cells, in cells of any kind."""
    # Some editors give every cell a new id, so ours are also known by how they open.
    ours = {cell.id for cell in key.given} | {cell.source[:20] for cell in key.given}
    start = {question.prompt.id, question.prompt.source[:20]}
    typed: list[str] | None = None
    for cell in cells:
        labels = {cell.id, cell.source[:20]}
        if typed is None and labels & start:
            typed = [cell.source.removeprefix(question.prompt.source)]
        elif cell.id == question.answer.id:
            typed = [*(typed or []), cell.source]
        elif typed is not None and labels & ours:
            break
        elif typed is not None:
            typed.append(cell.source)
    if typed is None:
        return None
    stub = rf"^\s*(\*Your answer\*|{ANSWER_STUB.strip()}) *"
    return "\n\n".join(filter(None, (re.sub(stub, "", text).strip("\n") for text in typed)))
