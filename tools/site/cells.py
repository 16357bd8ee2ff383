"""Turn a lesson's saved cells into the cells of its page."""

import ast
import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from cosim_helpers.course import notebook
from cosim_helpers.course.contents import PARTS
from cosim_helpers.course.editions import check_of
from cosim_helpers.course.notebook import Cell
from cosim_helpers.display.text import MARK

IN_LAB = '<a href="../index.html#in-jupyterlab">in JupyterLab</a>'
NO_SCRIPTS = "needs this page's scripts, which are switched off or have not loaded."
_LAB_ONLY = re.compile(r"<!-- lab -->.*?(?:<!-- website:(.*?)-->|(\Z))", re.DOTALL)


def is_checked_in_the_page(file: str) -> bool:
    """The later lessons need libraries and data that a browser does not have."""
    return Path(file).stem in PARTS[""] | PARTS["The idea"]


def marks(cell: Cell) -> dict[str, Any]:
    outputs = cell.get("outputs", [])
    return {k: v for each in outputs for k, v in each.get("metadata", {}).get(MARK, {}).items()}


def is_lesson_call(statement: ast.stmt) -> bool:
    """Whether it only draws, asks or checks."""
    if isinstance(statement, ast.With):
        return all(map(is_lesson_call, statement.body))
    return isinstance(statement, ast.Expr) and ast.unparse(statement).startswith("lesson.")


def code_to_show(code: str) -> str:
    body = ast.parse(code).body
    inner = [each for block in body if isinstance(block, ast.With) for each in block.body]
    hidden = {
        line
        for each in body + inner
        if is_lesson_call(each) or ast.unparse(each).endswith(" as lesson")
        for line in range(each.lineno, each.end_lineno + 1)
    }
    lines = dict(enumerate(code.split("\n"), 1))
    for block in body:
        if isinstance(block, ast.With) and lines[block.lineno].endswith(".reveal():"):
            hidden.add(block.lineno)
            for number in range(block.lineno, block.end_lineno + 1):
                lines[number] = lines[number].removeprefix("    ")
    return "\n".join(line for number, line in lines.items() if number not in hidden).strip()


def for_the_website(cells: list[Cell]) -> Iterator[Cell]:
    """Put TEXT in place of `<!-- lab -->...<!-- website: TEXT -->`, which may span cells."""
    in_lab = False
    for cell in cells:
        if cell["cell_type"] == "markdown":
            text = "<!-- lab -->" * in_lab + notebook.source(cell)
            in_lab = any(found[2] is not None for found in _LAB_ONLY.finditer(text))
            yield cell | {"source": _LAB_ONLY.sub(lambda found: (found[1] or "").strip(), text)}
        elif not in_lab:
            yield cell
    if in_lab:
        raise ValueError("A `<!-- lab -->` has no `<!-- website: ... -->` after it.")


def page_cells(path: Path, files: Path) -> Iterator[Cell]:
    cells = notebook.parse(path.read_bytes())["cells"]
    checked = is_checked_in_the_page(path.name)
    for number, cell in enumerate(for_the_website(cells)):
        if cell["cell_type"] != "code":
            yield new_markdown_cell(notebook.source(cell))
        elif checked and "exercise" in marks(cell):
            yield _html_cell(_editor(cell))
        else:
            recording = files / f"{path.stem}-{cell['id']}.frames"
            yield from _code_cells(cell, recording)
        if number == 0 and not checked:
            yield _html_cell(
                '<p class="aside">Here you can read this lesson, with every result, hint and '
                f"solution. To write its exercises or change its code, open it {IN_LAB}.</p>"
            )
    yield _html_cell(
        f'<p class="aside"><a class="download-lesson" download href="../_static/course/{path.name}"'
        f">Download this lesson</a>{', with your answers in it,' * checked} to carry on {IN_LAB}."
        "</p>"
    )


def _code_cells(cell: Cell, recording: Path) -> Iterator[Cell]:
    outputs, prose = [], []
    for output in cell["outputs"]:
        data = {kind: "".join(value) for kind, value in output.get("data", {}).items()}
        if "text/markdown" in data:
            prose.append(new_markdown_cell(data["text/markdown"]))
        elif "text/html" in data:
            mark = output["metadata"].get(MARK, {})
            outputs.append(_html_output(_reworded(data["text/html"], mark, recording)))
        else:
            outputs.append(output)
    code = code_to_show(notebook.code(cell))
    yield _code_cell(code, outputs)
    yield from prose


def _reworded(html: str, mark: dict[str, Any], recording: Path) -> str:
    """A saved output, less what holds only in a notebook."""
    # A wide picture scrolls, since its labels cannot be read if it shrinks much.
    html = re.sub(
        r'<img ([^>]*width="(\d+)"[^>]*)>',
        lambda img: (
            f'<div class="still"><img style="min-width: {int(img[2]) * 0.6:.0f}px" {img[1]}></div>'
        ),
        html,
    )
    if "uses" in mark:
        return f'<p class="note uses">Here this runs on our code, and {IN_LAB} on yours.</p>'
    if "exercise" in mark:
        return _help(html)
    if "explorer" not in mark:
        return html
    still = html.rpartition("<p><em>")[0] + "</div>"
    if recording.exists():
        opening = f'<div class="explorer" data-frames="../_static/course/{recording.name}">'
        note = f"This is a still. To move, it {NO_SCRIPTS}"
    else:
        opening = '<div class="explorer">'
        what = "This is a still" if re.search(r">[^<]", still) else "This works on your own files"
        note = f"{what}. For the live explorer, open the lesson {IN_LAB}."
    return f'{opening}{still}<p class="note" role="status">{note}</p></div>'


def _help(verdict: str) -> str:
    """The hints and the solution of an untouched exercise's verdict."""
    return verdict[verdict.index("<details") : verdict.rindex("</details>")] + "</details>"


def _editor(cell: Cell) -> str:
    name, stub = marks(cell)["exercise"], notebook.code(cell).removesuffix(check_of(cell)).rstrip()
    saved = "".join(cell["outputs"][-1]["data"]["text/html"])
    return f"""<div class="exercise" data-cell="{cell["id"]}" data-name="{name}">
<textarea aria-label="Your code for {name}" rows="{stub.count(chr(10)) + 2}" wrap="off" readonly
 spellcheck="false" autocapitalize="off" autocorrect="off" autocomplete="off"
>{escape(stub)}</textarea>
<div class="buttons"><button type="button" class="check" disabled>Check</button>
<span class="note" role="status">Checking {NO_SCRIPTS}</span></div>
<div class="verdict" aria-live="polite">{_help(saved)}</div></div>"""


def _html_output(html: str) -> Any:
    return new_output("display_data", {"text/html": html})


def _html_cell(html: str) -> Cell:
    return _code_cell("", [_html_output(html)])


def _code_cell(code: str, outputs: list[Any]) -> Cell:
    """myst-nb drops a cell that has no code, outputs and all."""
    tags = [] if code else ["remove-input"]
    return new_code_cell(code or "...", metadata={"tags": tags}) | {"outputs": outputs}
