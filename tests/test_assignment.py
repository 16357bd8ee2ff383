"""The assignment and its key. nbval compares their printed results."""

import re

import nbformat
import pytest
from lesson_checks import links, prose_numbers, results, saving
from lesson_checks.lesson import ROOT, Lesson, outputs, text_of
from made_up_handins import filled, save

from tools.browser import command, jupyter_lab
from tools.marking.handins import ANSWER_STUB, read_work
from tools.marking.key import read_key, tagged

ASSIGNMENT = Lesson(ROOT / "teaching/assignment.ipynb")
KEY = Lesson(ROOT / "teaching/assignment_key.ipynb")

WRONG_ANSWERS = {
    "my_widest": [
        "45",
        "math.acos(min(cosine_similarity(a, b) for a in rows for b in rows))",
        "min(cosine_similarity(a, b) for a in rows for b in rows)",
        "min(angle(a, b) for a in rows for b in rows)",
        "max(angle(rows[0], b) for b in rows)",
        "max(angle(a, b) for a, b in zip(rows, rows[1:]))",
        "max(angle(a[:2], b[:2]) for a in rows for b in rows)",
        "max(min(angle(a, b), 180 - angle(a, b)) for a in rows for b in rows)",
    ],
    "my_shares": [
        "[0.36, 0.64]",
        "v / sum(v)",
        "v / np.linalg.norm(v)",
        "v**2 / np.linalg.norm(v)",
        "v * abs(v) / (v @ v)",
        "100 * v**2 / (v @ v)",
        "v ^ 2",
        "print(v**2 / (v @ v))",
    ],
    "my_rescale": [
        "rows",
        "np.divide(rows, reference.mean(axis=0), out=rows)",
        "rows / rows.mean(axis=0)",
        "rows / reference.mean()",
        "rows / reference.mean(axis=1)",
        "rows / reference.sum(axis=0)",
        "rows / np.median(reference, axis=0)",
        "rows - reference.mean(axis=0)",
        "reference / reference.mean(axis=0)",
    ],
}
OTHER_RIGHT_ANSWERS = {
    "my_widest": "np.max([angle(a, b) for i, a in enumerate(rows) for b in rows[:i]])",
    "my_shares": "[x * x / sum(y * y for y in v) for x in v]",
    "my_rescale": "[row * len(reference) / sum(reference) for row in rows]",
}

UNCLIPPED = "max(math.degrees(math.acos({})) for a in rows for b in rows)"
FORMULAS = [
    "a @ b / (np.linalg.norm(a) * np.linalg.norm(b))",
    "sum(a * b) / math.sqrt(sum(a * a)) / math.sqrt(sum(b * b))",
    "(a / np.linalg.norm(a)) @ (b / np.linalg.norm(b))",
]


def printed(notebook):
    return "".join(text_of(output) for _, output in outputs(notebook.saved.cells))


def defined(name, answer):
    """Run the student's notebook as far as one task, with `answer` in place of its dots."""
    names = {}
    exec("from cosim_helpers import angle_degrees as angle", names)
    for cell in ASSIGNMENT.saved.cells:
        if cell.source.startswith(f"def {name}("):
            exec(cell.source.replace("...", answer), names)
            return names, names[re.search(r"task_\d_done", cell.source)[0]]
        if cell.cell_type == "code":
            exec(cell.source, names)
    raise LookupError(name)


def passes(name, answer):
    return defined(name, answer)[1]


def passes_hidden(name, answer):
    names, _ = defined(name, answer)
    (task,) = [task for task in read_key().tasks if task.function == name]
    return names["check"](names[name], task.hidden)


@pytest.mark.parametrize("notebook", [ASSIGNMENT, KEY], ids=lambda notebook: notebook.name)
@pytest.mark.parametrize("check", [saving, prose_numbers, links, results], ids=lambda c: c.__name__)
def test_passes_the_checks_of_a_lesson(check, notebook):
    # Unlike a lesson's, these cells call her own function, so Run All must get past a crash there.
    expected = [
        notebook.fault(index, "the tag raises-exception is not allowed here")
        for index, cell in enumerate(notebook.saved.cells)
        if check is saving and re.search(r"(?m)^if task_\d_done:", cell.source)
    ]
    assert list(check.faults(notebook)) == expected


def test_the_assignment_is_the_key_without_its_answers_and_is_protected():
    """If this fails, run `make assignment`."""
    shown = [cell for cell in KEY.saved.cells if not tagged(cell, "hidden")]
    for blank, full in zip(ASSIGNMENT.saved.cells, shown, strict=True):
        source = re.sub(r"(?s)# BEGIN SOLUTION.*# END SOLUTION", "return ...", full.source)
        is_written = tagged(full, "answer") and full.cell_type == "markdown"
        assert (blank.id, blank.source) == (full.id, ANSWER_STUB if is_written else source)
        assert blank.metadata.deletable is False
        assert blank.metadata.get("editable", True) == tagged(full, "answer")


def test_the_key_passes_every_task_and_the_assignment_has_tried_none():
    assert printed(KEY).count("Right. It passed all") == 2 * len(WRONG_ANSWERS)
    assert printed(ASSIGNMENT).count("Not tried yet") == len(WRONG_ANSWERS)


def test_the_counts_in_the_model_answers_are_the_printed_ones():
    """The check of the prose's numbers does not see whole numbers."""
    raw = re.search(r"raw, pure: .* cosine (\d+)", printed(KEY))[1]
    rescaled = re.search(r"rescaled, pure: .* cosine (\d+)", printed(KEY))[1]
    watered = re.search(r"rescaled, watered: distance (\d+), cosine (\d+)", printed(KEY))
    baseline = re.search(r"commonest kind: (\d+)", printed(KEY))[1]
    prose = " ".join(cell.source for cell in KEY.saved.cells)
    assert f"from {raw} to {rescaled}." in prose
    assert f"It gets {watered[2]} of" in prose
    assert f"Distance gets {watered[1]}, no better than the {baseline} of" in prose


def test_the_marks_add_up():
    prose = " ".join(cell.source for cell in ASSIGNMENT.saved.cells)
    marks = re.findall(r"\((\d+) marks\)", prose)
    assert f"for {sum(map(int, marks))} marks" in prose


@pytest.mark.parametrize(
    ("name", "answer"), [(name, each) for name, wrong in WRONG_ANSWERS.items() for each in wrong]
)
def test_a_wrong_answer_fails_its_check(name, answer, capsys):
    assert not passes(name, answer)
    said = capsys.readouterr().out
    assert "Not yet." in said
    assert "NameError" not in said
    assert not passes_hidden(name, answer)


@pytest.mark.parametrize(
    ("name", "answer"),
    [*OTHER_RIGHT_ANSWERS.items(), *(("my_widest", UNCLIPPED.format(each)) for each in FORMULAS)],
)
def test_another_right_answer_passes(name, answer):
    assert passes(name, answer)
    assert passes_hidden(name, answer)


@pytest.mark.browser
@pytest.mark.thorough
def test_the_instructions_work_to_the_letter(tmp_path):
    path = save(tmp_path, "assignment.ipynb", filled("return (", "while True: pass"))
    working = "2x0 + 1x6, or 2*0 + 1*6"
    with jupyter_lab(tmp_path, whole_page=True) as lab, lab.open(path.name) as page:

        def run_all_cells():
            page.get_by_role("menuitem", name="Run", exact=True).click()
            page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
            page.get_by_text("rescaled, watered: distance").wait_for()
            page.locator(".jp-InputPrompt", has_text="*").first.wait_for(state="detached")

        run_all_cells()
        boxes = page.locator(".jp-RawCell .cm-content")
        boxes.nth(0).click()
        page.keyboard.type(working)
        # Habits from other notebooks must lose nothing: in Command mode, x cuts and dd deletes.
        boxes.nth(1).dblclick()
        page.keyboard.type(working)
        page.keyboard.press("Shift+Enter")
        page.keyboard.press("Escape")
        page.keyboard.type("2x0 + 1x6 dd")
        run_all_cells()
        command(page, "docmanager:save")
    saved = nbformat.read(path, as_version=4)
    assert [cell.id for cell in saved.cells] == [cell.id for cell in ASSIGNMENT.saved.cells]
    answers = read_work(path, read_key()).answers
    assert answers["question 1"] == working
    assert working in answers["question 2"]
