"""Made-up hand-ins: the assignment with answers typed in."""

import nbformat

from tools.marking.key import ASSIGNMENT, read_key

KEY = read_key()
RIGHT = (
    "return max(math.degrees(math.acos(cosine_similarity(a, b))) for a in rows for b in rows)",
    "return [x * x / sum(v * v) for x in v]",
    "return rows / np.mean(reference, axis=0)",
)
LESSON_05 = (
    "return max(math.degrees(math.acos(a @ b / (np.linalg.norm(a) * np.linalg.norm(b))))"
    " for a in rows for b in rows)"
)
IN_PLACE = "rows /= reference.mean(axis=0)\nreturn rows"


def cell_of(notebook, part):
    return next(cell for cell in notebook.cells if cell.id == part.answer.id)


def filled(
    task_1=RIGHT[0],
    task_2=RIGHT[1],
    task_3=RIGHT[2],
    *,
    first="",
    last="",
    typed="",
    blank=ASSIGNMENT,
):
    """`first` is a cell of the student's own above Task 1, and `typed` answers Question 1."""
    notebook = nbformat.read(blank, as_version=4)
    for task, body in zip(KEY.tasks, (task_1, task_2, task_3), strict=True):
        cell = cell_of(notebook, task)
        cell.source = cell.source.replace("return ...", body.replace("\n", "\n    "))
    cell_of(notebook, KEY.questions[0]).source += typed
    if first:
        place = notebook.cells.index(cell_of(notebook, KEY.tasks[0]))
        notebook.cells.insert(place, nbformat.v4.new_code_cell(first))
    if last:
        notebook.cells.append(nbformat.v4.new_code_cell(last))
    return notebook


def replaced(notebook, old, new):
    for cell in notebook.cells:
        cell.source = cell.source.replace(old, new)
    return notebook


def save(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else nbformat.writes(content).encode())
    return path
