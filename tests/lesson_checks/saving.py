"""A lesson is saved in a state that reads badly, or that hides a cell from nbval."""

import re

from nbval.plugin import find_comment_markers, metadata_tags

from cosim_helpers.display.text import WIDGET_VIEW
from lesson_checks.lesson import ROOT, mark, text_of
from lesson_checks.links import rendered

# In JupyterLab this tag lets Run All go on past a learner's syntax error. nbval still compares
# the cell's outputs, so an exception there fails all the same.
_CARRY_ON = "raises-exception"
_LOCAL_PATH = re.compile(
    rf"(?<![\w.~/])(?:/(?:home|Users|root|tmp|var/folders)|{re.escape(str(ROOT))})/\S*"
    r"|\b[A-Z]:\\+Users\b\S*"
)


def faults(lesson):
    if "widgets" in lesson.saved.metadata:
        yield f"{lesson.path.name}: widget state is saved in the notebook's metadata"
    if lesson.saved.metadata.get("kernelspec", {}).get("name") != "python3":
        yield f"{lesson.path.name}: its kernel is not python3, so Jupyter will ask for one"
    count = 0
    for index, cell in enumerate(lesson.saved.cells):
        problems = list(_marker_faults(cell))
        if cell.cell_type == "code":
            if cell.execution_count is None:
                problems.append("it was saved without being run")
            elif cell.execution_count != count + 1:
                problems.append(f"it was run out of order, as number {cell.execution_count}")
            count = cell.execution_count or count
            problems += [fault for output in cell.outputs for fault in _output_faults(output)]
        elif any(not image.get("alt", "").strip() for image in rendered(cell.source).iter("img")):
            problems.append("a picture has no alt text")
        yield from (lesson.fault(index, problem) for problem in problems)


def _marker_faults(cell):
    tags = set(cell.metadata.get("tags", []))
    is_exercise = any("exercise" in mark(output) for output in cell.get("outputs", []))
    expected = {"exercise", _CARRY_ON} if is_exercise else set()
    for tag in sorted(expected - tags):
        yield f"an exercise needs the tag {tag}"
    for tag in sorted(tags - expected):
        if tag in metadata_tags or tag in ("exercise", "skip-execution"):
            yield f"the tag {tag} is not allowed here"
    if any(find_comment_markers(cell.source)):
        yield "an nbval comment is not allowed"


def _output_faults(output):
    data = output.get("data", {})
    html = data.get("text/html", "")
    if output.output_type == "error":
        yield f"an error is saved: {output.ename}: {output.evalue}"
    if output.get("name") == "stderr":
        yield f"a warning is saved: {output.text.strip():.200}"
    if WIDGET_VIEW in data:
        yield 'a widget view is saved, which reopens as "model not found"'
    if mark(output).get("explorer") == "failed":
        yield f"an explorer could not draw: {text_of(output)}"
    if path := _LOCAL_PATH.search(f"{text_of(output)} {html}"):
        yield f"a local path is saved: {path[0]:.100}"
    described = [bool(re.search(r'\balt="\s*[^"\s]', tag)) for tag in re.findall("<img[^>]*", html)]
    is_picture = any(kind.startswith("image/") for kind in data)
    if not all(described) or (is_picture and not described):
        yield "a picture has no alt text"
    if is_picture and len(described) > 1:
        yield "one output holds several pictures, and only the last is checked: draw them as panels"
    if is_picture and "figure" not in mark(output):
        yield "a picture was not shown by cosim_helpers.drawing, so nothing checks what it plots"
