"""A private explorer leaves nothing in the notebook. JupyterLab's side is with the controls'."""

import subprocess
import sys

import nbformat
import pytest
from ipywidgets import Dropdown, Text

from cosim_helpers.drawing import NO_PICTURE
from cosim_helpers.explorer import explore

SETUP = """
from ipywidgets import Dropdown, SelectMultiple, Text
from IPython.display import display
from cosim_helpers.drawing import Backdrop, label
from cosim_helpers.explorer import explore, slider

def show(name, paint=None, ending=str, **options):
    def draw(ax, file, query, k):
        print(file), display(file), label(ax, (0, 0), file)
        return ending(f"{file} {query}")
    paint = paint or (lambda ax: ax.set_title(name + "猫"))
    controls = dict(file=Dropdown(options=[name], description=name), query=Text(name))
    return explore(draw, Backdrop(paint), **options, **controls, k=slider("k", 1, 0, 3))
secret = "her" + "diary"
"""
PRIVATE = [
    "explorer = show(secret, private=True); explorer",
    "explorer.controls['query'].value = secret * 2; assert secret * 2 in explorer.readout.text",
    "show(secret, ending=float, private=True)",
    "show(secret, paint=lambda ax: float(secret), private=True)",
    "explore(print, private=True, files=SelectMultiple(options=[secret]), box=Text(secret))",
    "explore(print, private=True, files=[secret], box=Text(secret))",
]


def test_jupyter_execute_saves_nothing_of_it(tmp_path):
    path = tmp_path / "own.ipynb"
    sources = [SETUP, *PRIVATE, "show('a' + 'sample', paint=lambda ax: None)"]
    nbformat.write(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)]), path)
    command = [sys.executable, "-m", "jupyter", "execute", "--inplace", "--allow-errors", path]
    subprocess.run(command, check=True, capture_output=True)
    saved = nbformat.read(path, 4)
    assert "asample" in str(saved.metadata.widgets)  # so widgets' state is saved
    assert "herdiary" not in path.read_text(encoding="utf-8")
    assert str(saved.metadata.widgets).count("data:image/svg") == 1
    shown = [cell.outputs for cell in saved.cells[1:-1]]
    assert [len(outputs) for outputs in shown] == [1, 0, 1, 1, 1, 1]
    for (still,) in (shown[0], shown[2], shown[3]):
        assert still.data["text/plain"].startswith("Nothing that this explorer shows is saved")
        assert "image" not in str(still)
    assert "cannot show a SelectMultiple" in shown[4][0].evalue


def test_it_can_be_worked_from_python():
    menu = Dropdown(options=[("one", 1), ("none", 0)])
    explorer = explore(lambda k, s: s * (2 // k), NO_PICTURE, private=True, k=menu, s=Text("a"))
    explorer.controls["s"].value = "b"
    assert explorer.picture.frame["alt"] == explorer.readout.text == "bb"
    assert explorer.render(k=2).text == "b"
    menu.value = 0
    assert explorer.failed
    with pytest.raises(ZeroDivisionError):
        explorer.render()
    explorer.reset_button.click()
    assert explorer.state == {"k": 1, "s": "a"}
