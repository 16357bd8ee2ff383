"""The list of lessons, and `cosim status` for a learner and for a class."""

import csv
import io
import os
import shutil
from pathlib import Path

import pytest
from worked_copy import LENGTH, RELEASES, copy_of_release, edit

from cosim_helpers.course import command, contents
from cosim_helpers.course.progress import progress
from cosim_helpers.course.status import as_text
from tools import lesson_table

START, VECTORS = "00_start_here.ipynb", "01_vectors.ipynb"


@pytest.fixture
def said(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def status(*arguments):
        command.main(["status", *arguments])
        return capsys.readouterr().out

    return status


def states(folder):
    return {each.name: each.state for each in progress(folder)[1].exercises}


def test_every_notebook_has_its_line_and_builds_on_earlier_ones():
    lessons = contents.lessons()
    files = sorted(path.name for path in contents.lessons_folder().glob("[!.]*.ipynb"))
    assert [lesson.file for lesson in lessons] == files
    assert all(set(each.builds_on) <= set(files[:at]) for at, each in enumerate(lessons))
    assert "04_dot_product.ipynb" in lessons[5].builds_on


def test_the_readmes_table_is_current():
    readme = lesson_table.README.read_text(encoding="utf-8")
    assert readme == lesson_table.with_current_table(readme), "Run python -m tools.lesson_table"


def test_the_lessons_are_shipped_untried():
    found = progress(contents.lessons_folder())
    assert {each.state for lesson in found for each in lesson.exercises} == {"untried"}


def test_names_what_is_next_and_what_to_revisit(said):
    folder = copy_of_release(Path("cosim-lessons"), answered=[START, VECTORS])
    os.utime(folder / VECTORS, (4e9, 4e9))
    assert "5 passed, 0 stuck" in said() and "my_step_towards*" in said()
    assert "Next: my_angle_between in 02_angle_and_cosine.ipynb." in said()
    edit(folder / VECTORS, LENGTH, **RELEASES["0.1.0"]["mistake"])
    assert "4 passed, 1 stuck" in said()
    assert f"To revisit:\n  my_length in {VECTORS}. That is the sum of" in said()


def test_a_syntax_error_is_stuck_but_a_stub_run_too_soon_is_not(tmp_path):
    folder = copy_of_release(tmp_path / "mine")
    edit(folder / VECTORS, LENGTH, outputs=[{"output_type": "error"}])
    assert states(folder)["my_length"] == "untried"
    edit(folder / VECTORS, LENGTH, source="def my_length(v)\nlesson.length.check(my_length)")
    assert states(folder)["my_length"] == "stuck"


def test_a_renamed_lesson_counts_and_is_where_she_left_off(tmp_path):
    folder = copy_of_release(tmp_path / "mine", answered=[VECTORS])
    os.utime((folder / VECTORS).rename(folder / "my #1.ipynb"), (4e9, 4e9))
    command.main([str(folder), "--copy-only"])
    os.utime(shutil.copy(folder / "my #1.ipynb", folder / f"read-only_{VECTORS}"), (5e9, 5e9))
    assert states(folder)["my_length"] == "passed"
    assert "--LabApp.default_url=/lab/tree/my%20%231.ipynb" in command.lab_options(folder)


def test_a_class_shows_what_holds_up_the_most(said):
    for name in ("ann", "=1+1", "zoë/cosim-lessons"):
        folder = copy_of_release(Path("class", name), answered=[VECTORS])
        if name != "ann":
            edit(folder / VECTORS, LENGTH, **RELEASES["0.1.0"]["mistake"])
    Path("class/ann", START).write_text("{")
    summary = said("class")
    assert "01 my_length: 2 stuck, of 3 who tried it" in summary
    assert "2 in 01 my_length: That is the sum of" in summary
    assert f"cannot read {START}" in summary
    os.chdir("class")
    rows = list(csv.reader(io.StringIO(said("=1+1", "nobody", "--csv", "ann", "./ann"))))
    assert [row[:4] for row in rows if row[1:3] == ["01_vectors", "my_length"]] == [
        ["'=1+1", "01_vectors", "my_length", "stuck"],
        ["ann", "01_vectors", "my_length", "passed"],
    ]
    assert ["ann", "00_start_here", "my_double", "unreadable"] in [row[:4] for row in rows]


def test_names_stay_text_in_a_spreadsheet():
    for name in ("=A1", "+1", "-x", "@x", " =1", "007", "1-2", "1e5", "March 3", "3 May", "TRUE"):
        assert as_text(name) == f"'{name}"
    for name in ("May", "01_vectors", "/home/ann", "7b/ann", "Zoë", ""):
        assert as_text(name) == name


@pytest.mark.parametrize("verb", ["status", "update"])
def test_no_lessons_gets_advice_and_makes_nothing(said, verb):
    with pytest.raises(SystemExit, match="Name the folder"):
        command.main([verb])
    assert list(Path().iterdir()) == []
