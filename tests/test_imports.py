"""Imports point one way, and each part of the package uses only what is listed for it."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from lesson_checks.lesson import course

import cosim_helpers

PACKAGE = Path(cosim_helpers.__file__).parent
CORE = "errors maths language reading"
# Each part: the parts of ours that it may use, and the libraries. Any part may use NumPy.
MAY_USE = {
    "errors": ("", ""),
    "maths": ("", "psutil scipy sklearn"),
    "language": ("errors maths", "huggingface_hub onnxruntime regex scipy sklearn tokenizers"),
    "reading": ("errors", "chardet cssselect docx2python lxml PIL pypdfium2 tqdm"),
    "pictures": ("errors reading", "PIL pi_heif"),
    "datasets": ("pictures", "pandas"),
    "__init__": (CORE, ""),
    "display": (CORE, ""),
    "drawing": (f"{CORE} display", "IPython PIL matplotlib"),
    "practice": (f"{CORE} display", "IPython"),
    "explorer": (f"{CORE} display drawing", "IPython anywidget ipywidgets matplotlib traitlets"),
    "course": ("errors display", "jupyter_server jupyterlab nbformat"),
    "jupyter": ("display", "jupyter_server"),
    "lessons": (
        f"{CORE} __init__ course datasets display drawing explorer pictures practice",
        "IPython PIL ipywidgets matplotlib pandas scipy sklearn",
    ),
}
NOTEBOOK_LIBRARIES = {"IPython", "ipywidgets", "matplotlib"}


def imported(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "use absolute imports"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def not_allowed(file, source):
    """What a file of the package, such as maths/arrays.py, imports and should not."""
    part, folder, *_ = [*file.removesuffix(".py").split("/"), ""]
    ours, libraries = (names.split() for names in MAY_USE[part])
    for name in imported(source):
        top, other, third, *_ = [*name.split("."), "", ""]
        if top != "cosim_helpers":
            allowed = top in {*sys.stdlib_module_names, "numpy", *libraries}
        elif other == part == "lessons":  # lessons share code, never each other
            allowed = third in (folder, "on_demand") or third.startswith("_")
        else:
            allowed = (other if other in MAY_USE else "__init__") in (part, *ours)
        if not allowed:
            yield name


def loaded_by(module):
    script = (
        f"import sys, numpy; before = set(sys.modules); import {module}\n"
        "new = {name.split('.')[0] for name in set(sys.modules) - before}\n"
        "print(*new - sys.stdlib_module_names - {'numpy', 'cosim_helpers'})"
    )
    names = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    return {name for name in names if not name.startswith("_sysconfigdata")}  # Python's own


def test_each_part_imports_only_what_it_may():
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    faults = [
        f"{file} imports {name}"
        for file, path in files.items()
        for name in not_allowed(file, path.read_text(encoding="utf-8"))
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("maths/arrays.py", "def f():\n    import matplotlib.pyplot"),
        ("maths/arrays.py", "import jupyter_server"),
        ("maths/arrays.py", "from cosim_helpers import drawing"),
        ("reading/folder.py", "from cosim_helpers import words"),
        ("drawing/shapes.py", "from cosim_helpers.explorer import Tip"),
        ("practice/questions.py", "from cosim_helpers.drawing import BLUE"),
        ("explorer/scene.py", "import cosim_helpers.lessons.vectors"),
        ("lessons/photos/figures.py", "from cosim_helpers.lessons.vectors import length"),
    ],
)
def test_an_import_that_is_not_allowed_is_caught(file, source):
    assert list(not_allowed(file, source))


@pytest.mark.parametrize("module", ["cosim_helpers", "cosim_helpers.practice"])
def test_importing_loads_numpy_and_nothing_else(module):
    assert loaded_by(module) == set()


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.name)
def test_a_lessons_exercises_load_without_a_notebooks_libraries(lesson):
    code = "\n".join(cell.source for cell in lesson.saved.cells if cell.cell_type == "code")
    name = re.search(r"from cosim_helpers.lessons import (\w+) as lesson", code)[1]
    assert loaded_by(f"cosim_helpers.lessons.{name}.practice") & NOTEBOOK_LIBRARIES == set()
