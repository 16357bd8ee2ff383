"""The lessons in real JupyterLab, started by `cosim`, in Chromium."""

import pytest
from lesson_checks import page as page_check
from lesson_checks.lesson import course
from lesson_checks.planting import about, code, edited, markdown, run_and_write, write
from lesson_checks.selection import expect_none

from tools.browser import jupyter_lab, run_all, wait_until_ready

pytestmark = [pytest.mark.browser, pytest.mark.thorough]

LESSONS = [
    pytest.param(lesson, id=lesson.name, marks=[pytest.mark.model] if lesson.needs_model else [])
    for lesson in course()
]
QUESTION = "q = Question('Which?', right('This', 'So it is.'), wrong('That', 'It is not.'))\n"
PICTURE = "with picture('An arrow', plane(2)) as ax: arrow(ax, [1, 1])"
TYPED = "lambda k: f'It says {k}'"
MOVING = "lambda ax, a: arrow(ax, a) or str(a)"
# Each fault's cell as it is saved, its source in the browser if that differs, and the message.
PLANTED = {
    "sound": (code, f"explore({MOVING}, plane(10), a=Tip(3, 4))", None, ""),
    "sound formula": (markdown, r"$\frac{1}{2}$ costs \$5, or `$HOME`.", None, ""),
    "unknown command": (markdown, r"$\cosine\theta$", None, "MathJax cannot read"),
    "missing argument": (markdown, r"$\frac{1}$", None, "MathJax cannot read"),
    "unclosed formula": (markdown, r"$\cos\theta is 1.", None, "left as text"),
    "warning": (code, "pass", "warnings.warn('Mind out')", "Mind out"),
    "frozen picture": (
        code,
        "explore(lambda ax, k: arrow(ax, [1, 1]) or str(k), plane(2), k=slider('k', 1, 0, 5))",
        None,
        "key does not change the picture",
    ),
    "frozen read-out": (
        code,
        "explore(lambda ax, a: arrow(ax, a) or 'An arrow', plane(10), a=Tip(3, 4))",
        None,
        "drag does not change the read-out",
    ),
    "frozen scene": (
        code,
        "explore(lambda ax, view: arrow(ax, [1, 1]) or 'An arrow', space(2), view=Turn())",
        None,
        "turn does not change the picture",
    ),
    "no right answer": (
        code,
        QUESTION + "q.ask()",
        QUESTION + "q.choices = q.choices[1:]; q.ask()",
        "choices answer",
    ),
    "sound private": (code, f"explore({TYPED}, NO_PICTURE, private=True, k=Text('a'))", None, ""),
    "sound reveal": (code, f"{QUESTION}q.ask()\nwith q.reveal():\n    {PICTURE}", None, ""),
    "lost picture": (code, PICTURE, "pass", "reopened, it shows no picture"),
    "bare widget": (code, "pass", "IntSlider()", "reopened, it shows an error"),
}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyter_lab(tmp_path_factory.mktemp("lessons"), whole_page=True) as running:
        yield running


@pytest.mark.parametrize("lesson", LESSONS)
def test_lesson_works_in_jupyterlab(lab, lesson):
    expect_none(page_check.faults(lab, lesson))


def test_planted_faults_of_the_page_are_caught(lab):
    saved = [cell(name, source) for name, (cell, source, _, _) in PLANTED.items()]
    changed = [cell(name, source) for name, (cell, _, source, _) in PLANTED.items() if source]
    lesson = edited(run_and_write(lab.folder / "planted.ipynb", saved), changed)
    found = list(page_check.faults(lab, lesson, patience=10))
    for name, (*_, message) in PLANTED.items():
        assert message in about(name, found) if message else not about(name, found), (name, found)


@pytest.mark.parametrize("tags, goes_on", [(["exercise", "raises-exception"], True), ([], False)])
def test_run_all_goes_past_a_syntax_error_only_in_an_exercise(lab, tags, goes_on):
    cells = [code("typo", "def my_dot(a, b)\n    return 0", tags), code("end", "print(6 * 7)")]
    lesson = write(lab.folder / f"typo_{goes_on}.ipynb", cells)
    with lab.open(lesson.path.name) as page:
        run_all(page)
        shown = page.locator(".jp-Notebook .jp-OutputArea")
        shown.get_by_text("SyntaxError").first.wait_for()
        if goes_on:
            shown.get_by_text("42", exact=True).wait_for()
        else:
            page.locator(".jp-InputPrompt", has_text="*").wait_for(state="detached")
            assert shown.last.inner_text() == ""


def test_a_mistyped_path_shows_its_message_and_no_traceback(lab):
    cell = code("path", "from cosim_helpers import read_texts\nread_texts('<b>esays</b>')")
    with lab.open(write(lab.folder / "path.ipynb", [cell]).path.name) as page:
        run_all(page)
        shown = page.locator(".jp-Notebook .jp-OutputArea").last
        shown.get_by_text("Check its spelling").wait_for()
        assert shown.inner_text().startswith("Cannot find <b>esays</b>.")


def test_the_kernel_shows_busy_while_a_widget_is_slow_and_idle_after(lab):
    source = """import pathlib, time, ipywidgets
def wait(_):
    while not pathlib.Path("finish").exists():
        time.sleep(0.05)
button = ipywidgets.Button(description="Slow")
button.on_click(wait)
button"""
    with lab.open(write(lab.folder / "slow.ipynb", [code("slow", source)]).path.name) as page:
        run_all(page)
        wait_until_ready(page)
        page.get_by_role("button", name="Slow", exact=True).click()
        page.locator("#jp-main-statusbar").get_by_text("Busy").wait_for()
        (lab.folder / "finish").touch()
        wait_until_ready(page)
