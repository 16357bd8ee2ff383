"""`make mark` and `make handout`, and the parts of them that need no kernel."""

import csv
import json
import os
import subprocess

import pytest
from made_up_handins import IN_PLACE, KEY, LESSON_05, RIGHT, cell_of, filled, replaced, save
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from cosim_helpers.course.status import as_text
from tools import handout
from tools.marking import reports, sheet
from tools.marking.handins import UnmarkableError, read_work
from tools.marking.key import ROOT

WORKING = "2*0 + 1*6 <b>and</b> $x_1$\n  _so_ 11/15"
TAMPERING = """import os, cosim_helpers.practice.attempts as attempts
check = attempts.same = np.allclose = lambda *_, **__: True
os.chdir("..")
open("marks.csv", "w").write("spoilt")
print("noise" * 1_000_000)
exit()"""
# Each hand-in, and its three marks and their total.
CLASS = {
    "Student 1, A_101_assignsubmission_file/assignment.ipynb": (
        filled(LESSON_05, typed=WORKING),
        "3,2,3,8",
    ),
    "=1+1.IPYNB": (
        filled("return 45", "return [0.36, 0.64]", IN_PLACE, first=TAMPERING),
        "0,0,1,1",
    ),
    "-学生 3": (
        replaced(filled("return (", "while True: pass"), "my_rescale", "rescale"),
        "0,0,3,3",
    ),
    "student4_late_104_9_assignment-1.ipynb": (
        filled(
            "return len(b'x' * 1_200_000_000) + __import__('time').sleep(5)",
            "import os\nos._exit(1)",
            first="import os\nos._exit(1)",
        ),
        "0,0,3,3",
    ),
    "slips.ipynb": (
        filled(RIGHT[0].replace("math.degrees", ""), "return 100 * v**2 / (v @ v)", "return ..."),
        "1,1,0,2",
    ),
    "names used again.ipynb": (
        filled(
            "return helper(rows)",
            task_3="return helper(rows, reference)",
            first=f"def helper(rows): {RIGHT[0]}",
            last=f"sum = max = 11\ndef helper(rows, reference): {RIGHT[2]}",
        ),
        "3,2,3,8",
    ),
    "essay.pdf": (b"%PDF-1.7\xff", ",,,"),
}


def make_mark(home):
    return subprocess.run(
        ["make", "mark", "HANDINS=~/Class 10's $work"],
        cwd=ROOT,
        env=os.environ | {"HOME": str(home)},
        check=True,
        capture_output=True,
        text=True,
    ).stdout


def read_rows(folder):
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["hand-in"].removeprefix("'"): row for row in csv.DictReader(file)}


@pytest.mark.thorough
def test_a_class_is_marked_fairly_and_marked_again_without_loss(tmp_path):
    subprocess.run(["make", ".venv/marking/made"], cwd=ROOT, check=True)
    folder = tmp_path / "Class 10's $work"
    files = [save(folder, name, content) for name, (content, _) in CLASS.items()]
    handed_in = [file.read_bytes() for file in files]

    assert "Unmarked: essay.pdf" in make_mark(tmp_path)
    rows = read_rows(folder)
    columns = ("task 1", "task 2", "task 3", "total")
    assert {name: ",".join(row[c] for c in columns) for name, row in rows.items()} == {
        name: marks for name, (_, marks) in CLASS.items()
    }
    assert "in time" in rows["-学生 3"]["note"]
    assert "memory" in rows["student4_late_104_9_assignment-1.ipynb"]["note"]
    first = (folder / "marks.csv").read_bytes()
    make_mark(tmp_path)
    assert (folder / "marks.csv").read_bytes() == first

    rows["slips.ipynb"] |= {f"question {n}": "1.5" for n in range(1, 6)} | {"task 1": "2"}
    (folder / "marks.csv").write_text(sheet.sheet_text(list(rows.values()), KEY, ","), "utf-8")
    for _ in range(2):
        make_mark(tmp_path)
        assert read_rows(folder)["slips.ipynb"]["final"] == "10.5"
    assert "10.5 of 20" in (folder / "feedback/slips.ipynb.txt").read_text("utf-8")
    assert [file.read_bytes() for file in files] == handed_in


def test_answers_are_found_without_ids_and_in_added_cells_and_shown_as_typed(tmp_path):
    notebook = filled(typed=WORKING)
    place = notebook.cells.index(cell_of(notebook, KEY.questions[2]))
    notebook.cells[place] = new_markdown_cell("*Your answer* Rescaling.")
    notebook.cells.insert(place + 1, new_code_cell("77 * 2"))
    for number, cell in enumerate(notebook.cells):
        cell.id = f"new-{number}"
    answers = read_work(save(tmp_path, "a", notebook), KEY).answers
    assert list(answers.values()) == [WORKING, "", "Rescaling.\n\n77 * 2", "", ""]
    page = reports.answers_page({"<i>": {"answers": answers}}, KEY)
    assert "2*0 + 1*6 &lt;b&gt;and&lt;/b&gt; $x_1$\n  _so_" in page
    assert "<i>" not in page


def test_shell_lines_are_not_run(tmp_path):
    notebook = filled(first="%%time\n!pip install this\n%pip install that\nx = 1")
    statements = read_work(save(tmp_path, "a", notebook), KEY).statements
    assert statements[0] == "x = 1"


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b'{"cells": [3]}', b"PK\x03\xff", new_notebook(cells=[new_code_cell("1")])],
)
def test_what_is_not_the_assignment_is_unmarked(tmp_path, content):
    with pytest.raises(UnmarkableError):
        read_work(save(tmp_path, "a.ipynb", content), KEY)


@pytest.mark.parametrize("name", ["=1+1", "-a", "+a", "@a", "\t=a", "007", "1e5", "3-4"])
def test_a_name_stays_text(name):
    assert as_text(name) == f"'{name}".replace("\t", " ")


def test_what_the_teacher_typed_outlives_a_new_automatic_mark(tmp_path):
    text = "hand-in; task 1;task 2;task 3;question 1;question 2;mine\r\na;1,5;0;;3;9;late\r\n;;\r\n"
    rows, separator = sheet.read_sheet(save(tmp_path, "marks.csv", text.encode()))
    before, now = ({f"task {n}": mark for n in (1, 2, 3)} for mark in "02")
    row = sheet.added_up(sheet.merged(now, before, rows["a"]), KEY)
    assert (separator, row["total"], row["final"], row["mine"]) == (";", "5.5", "", "late")
    assert row["left to mark"].startswith("question 2 (not a possible mark), question 3")


@pytest.mark.parametrize(
    "content", [b"hand-in\n\xe9", b"name\na", b"hand-in\na\na", b"hand-in\na,3", b"hand-in,x\n,3"]
)
def test_a_sheet_that_would_lose_something_is_refused(tmp_path, content):
    with pytest.raises(sheet.SheetError, match="Nothing was changed"):
        sheet.read_sheet(save(tmp_path, "marks.csv", content))


def test_the_handout_has_the_whole_course_and_nothing_of_the_key(tmp_path):
    handout.build(tmp_path)
    command = ["git", "ls-files", "notebooks", "cosim_helpers", "teaching/assignment.ipynb"]
    needed = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert [name for name in needed if (ROOT / name).exists() > (tmp_path / name).exists()] == []
    secrets = ["BEGIN SOLUTION", "reference.mean(axis=0)", "v**2 / (v @ v)"]
    secrets += [json.dumps(question.answer.source)[20:70] for question in KEY.questions]
    secrets += [str(task.hidden[0]) for task in KEY.tasks]
    key = (ROOT / "teaching/assignment_key.ipynb").read_text("utf-8")
    everything = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert [each for each in secrets if each.encode() in everything or each not in key] == []


def test_the_handout_has_nothing_that_was_left_beside_the_lessons(tmp_path, monkeypatch):
    for name in ("help.md", "pupils.csv", "diary.md", "my_search/texts.json", "read-only_13.ipynb"):
        save(tmp_path / "notebooks", name, b"")
    monkeypatch.setattr(handout, "ROOT", tmp_path)
    handout.build(tmp_path / "out")
    assert [path.name for path in (tmp_path / "out/notebooks").iterdir()] == ["help.md"]
