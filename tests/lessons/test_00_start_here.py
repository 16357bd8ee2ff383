"""What lesson 00 says of its search, and its picture of her progress."""

import shutil
import subprocess
import sys

import nbformat

from cosim_helpers import datasets
from cosim_helpers.lessons import start_here as lesson
from cosim_helpers.lessons.start_here import overview
from tools.notebook_cells import NOTEBOOKS


def test_no_best_match_shares_a_word_with_its_query():
    search, (queries, _) = lesson.search_by_meaning(), datasets.tips()
    assert len(queries) == 20
    assert all(search.render(query=query).text.endswith(": none.") for query in queries)


def test_the_miss_that_the_lesson_points_out():
    lines = lesson.search_by_meaning().render(query="My flat is freezing").text.splitlines()
    assert "blocked drain" in lines[1] and not any("draughty" in line for line in lines)


def test_the_search_loads_no_model_and_no_heavy_library():
    code = "import sys, cosim_helpers.lessons.start_here as lesson; lesson.search_by_meaning()"
    loaded = subprocess.check_output([sys.executable, "-c", f"{code}; print(*sys.modules)"])
    assert not {"pandas", "sklearn", "scipy", "onnxruntime"} & set(loaded.decode().split())


def test_not_being_sure_is_not_marked_wrong(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda card, **_: shown.append(card.html))
    lesson.where_to_start()
    assert len(shown) == 3
    for html in shown:
        answers, reply = html.split("I am not sure")
        assert "Not quite." in answers and "Not quite." not in reply and "lesson 0" in reply


def test_progress_marks_each_state_by_its_shape_or_fill(tmp_path, monkeypatch, capsys):
    for name, status in [("00_start_here", "right"), ("01_vectors", "wrong")]:
        notebook = nbformat.read(NOTEBOOKS / f"{name}.ipynb", 4)
        cell = next(cell for cell in notebook.cells if "exercise" in cell.metadata.get("tags", []))
        cell.outputs[0].metadata["cosim_helpers"]["status"] = status
        nbformat.write(notebook, tmp_path / f"{name}.ipynb")
    shutil.copy(NOTEBOOKS / "help.md", tmp_path / "02_angle_and_cosine.ipynb")
    shown = []
    monkeypatch.setattr("cosim_helpers.drawing.stills.show", lambda f, alt: shown.append((f, alt)))
    monkeypatch.chdir(tmp_path)
    overview.show_progress()

    ((figure, alt),) = shown
    assert "You have passed 1 of" in alt and "Lesson 01: 0 passed, 1 not right yet" in alt
    lines = {line.get_label(): line for line in figure.axes[0].lines}
    assert lines["passed"].get_xydata().tolist() == [[0, 0]]
    assert lines["not right yet"].get_xydata().tolist() == [[1, 0]]
    assert lines["passed"].get_marker() != lines["not right yet"].get_marker()
    assert lines["not tried"].get_markerfacecolor() == "white"
    assert "02_angle_and_cosine.ipynb could not be read" in capsys.readouterr().out
