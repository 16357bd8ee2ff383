"""Each check catches a fault planted in a small notebook, and passes the sound cells beside it.

The faults of the page are planted in test_browser.py.
"""

import shutil
import subprocess
import sys

import numpy as np
import pytest
from lesson_checks import (
    exercises,
    explorers,
    figures,
    frame,
    links,
    prose_numbers,
    results,
    saving,
)
from lesson_checks.lesson import ROOT, course
from lesson_checks.planting import about, code, edited, markdown, run_and_write, write
from matplotlib.figure import Figure
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from cosim_helpers.display.text import MARK, WIDGET_VIEW
from tools.figure_record import record

pytestmark = [pytest.mark.thorough, pytest.mark.xdist_group("planted-faults")]

EXERCISE_TAGS = ["exercise", "raises-exception"]


def expect(message, found):
    """An empty message stands for a sound cell, of which nothing may be said."""
    assert message in found if message else found == ""


def drawing(statement):
    return f"with picture('A picture', plane(9)) as ax:\n    {statement}"


# Printed results

CHANGED_RESULTS = {
    "sound": (drawing("arrow(ax, [1, 2])"), drawing("arrow(ax, [1, 2], linewidth=3)")),
    "printed": ("print(0.93)", "print(0.94)"),
    "second of two": ("display(1); display(2)", "display(1); display(3)"),
    "html": ("Rich('a', '<b>1</b>')", "Rich('a', '<b>2</b>')"),
    "long word": (f"print('{'A' * 80}')", f"print('{'B' * 80}')"),
    "read-out": tuple(f"explore(lambda k: 'k is {k}', NO_PICTURE, k=Checkbox())" for k in "12"),
    "exercise raises": ("pass", "1 / 0"),
}


@pytest.fixture(scope="module")
def nbval_report(tmp_path_factory):
    path = tmp_path_factory.mktemp("nbval") / "planted.ipynb"
    saved, changed = (
        [
            code(name, sources[version], EXERCISE_TAGS if "exercise" in name else [])
            for name, sources in CHANGED_RESULTS.items()
        ]
        for version in (0, 1)
    )
    edited(run_and_write(path, saved), changed)
    settings = ["-c", "pyproject.toml", "-p", "conftest", "-p", "no:cacheprovider"]
    command = [sys.executable, "-m", "pytest", *settings, "--nbval", "-rA", "--tb=no", str(path)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout


@pytest.mark.parametrize("number, name", list(enumerate(CHANGED_RESULTS, 1)))
def test_nbval_catches_a_changed_result(nbval_report, number, name):
    (line,) = [line for line in nbval_report.splitlines() if f"::Cell {number}" in line]
    assert line.startswith("PASSED" if name == "sound" else "FAILED")


def test_the_checks_read_nbvals_run_and_still_catch_its_faults(tmp_path):
    """In a copy of the tooling, with a course of one lesson that counts its own runs."""
    for name in ("tests/lesson_checks", "tools"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("conftest.py", "pyproject.toml", "tests/test_lessons.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    (folder := tmp_path / "notebooks").mkdir()
    saved = [
        code("count", "with open('runs', 'a') as file: file.write('.')"),
        code("sound", "print(1); display(2); print(3)"),
        code("figure", drawing("arrow(ax, [3, 4])")),
        code("explorer", "explore(lambda k: 1 / (not k), NO_PICTURE, k=Checkbox())"),
    ]
    lesson = run_and_write(folder / "01_planted.ipynb", saved)
    edited(lesson, [code("figure", drawing("arrow(ax, [3, 5])"))])
    (folder / "runs").unlink()
    command = [sys.executable, "-m", "pytest", "--nbval", "--lesson=01", "-k", "not solutions"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout
    assert (folder / "runs").read_text() == "."
    assert "figure changed" in about("figure", report.splitlines())
    assert "ZeroDivisionError" in about("explorer", report.splitlines())
    assert about("sound", report.splitlines()) == ""


# Figures

# The artist's type, what is planted, a statement with a gap, and the gap's two fillings.
CHANGED_FIGURES = [
    ("Arrow", "tip", "arrow(ax, [3, {}])", 4, 4.001),
    ("Arrow", "colour", "arrow(ax, [3, 4], {})", "BLUE", "ORANGE"),
    ("Label", "text", "label(ax, [1, 1], {!r})", "apple", "lemon"),
    ("Label", "place", "label(ax, [1, {}], 'apple')", 1, 2),
    ("Stroke", "arc", "arc(ax, [5, 0], [3, {}], name='')", 4, 5),
    ("Line2D", "curve", "ax.plot(np.where(np.arange(999) == 500, {}, 1))", 1, 1.01),
    ("Line2D", "gap", "ax.plot(np.where(np.arange(999) == 500, {}, 0))", 0, "np.nan"),
    ("Line2D", "gone", "ax.plot([1, 2], visible={})", True, False),
    ("Text", "title", "ax.set_title({!r})", "Cosine", "Sine"),
    ("Text", "place", "ax.text(1, {}, 'here')", 1, 2),
    ("Annotation", "target", "ax.annotate('here', (1, {}), (3, 3))", 1, 2),
    ("Axes", "name", "ax.set_xlabel({!r})", "sweetness", "roundness"),
    ("Axes", "range", "ax.set_xlim(0, {})", 5, 6),
    ("Axes", "ticks", "ax.set_xticks([0, 1], ['cat', {!r}])", "dog", "milk"),
    ("Rectangle", "bar", "ax.bar([1, 2, 3], [4, {}, 6])", 5, 5.001),
    ("Polygon", "corner", "ax.fill([0, 1, 2], [0, {}, 0])", 1, 2),
    ("Circle", "radius", "ax.add_artist(patches.Circle((0, 0), {}))", 1, 2),
    ("Ellipse", "width", "ax.add_artist(patches.Ellipse((0, 0), {}, 1))", 2, 3),
    ("PathCollection", "dot", "ax.scatter([1, 2], [3, {}])", 4, 5),
    ("PathCollection", "colour", "ax.scatter([1, 2, 3], [1, 2, 3], c=[0, {}, 9])", 4, 5),
    ("LineCollection", "end", "ax.vlines([1, 2], 0, [3, {}])", 4, 5),
    (
        "PolyCollection",
        "corner",
        "ax.add_artist(PolyCollection([[(0, 0), (1, {}), (2, 0)]]))",
        1,
        2,
    ),
    ("FillBetweenPolyCollection", "edge", "ax.fill_between([0, 1], [1, {}])", 1, 2),
    ("AxesImage", "pixel", "ax.imshow(np.pad([[{}]], 64, constant_values=0.5))", 0.5, 0.504),
    ("QuadMesh", "square", "ax.pcolormesh([[0, {}], [2, 9]])", 4, 5),
    ("Legend", "entry", "ax.plot([1, 2], label={!r}); ax.legend()", "cosine", "distance"),
]
UNKNOWN_ARTIST = drawing("ax.add_artist(patches.Wedge((0, 0), 1, 0, 90))")


@pytest.fixture(scope="module")
def redrawn(tmp_path_factory):
    imports = "from matplotlib import patches\nfrom matplotlib.collections import PolyCollection"
    saved = [
        code("artists", imports),
        code("sound", drawing("arrow(ax, [3, 4])")),
        code("unknown", UNKNOWN_ARTIST),
        code("swapped", "print('text'); display('value')"),
        code("image gone", "display({'text/plain': 'a', 'image/png': 'AAAA'}, raw=True)"),
    ]
    changed = [
        code("sound", drawing("arrow(ax, [3, 4.000001])")),
        code("swapped", "display('value'); print('text')"),
        code("image gone", "display({'text/plain': 'a'}, raw=True)"),
    ]
    for kind, part, statement, before, after in CHANGED_FIGURES:
        saved.append(code(f"{kind} {part}", drawing(statement.format(before))))
        changed.append(code(f"{kind} {part}", drawing(statement.format(after))))
    path = tmp_path_factory.mktemp("figures") / "planted.ipynb"
    return edited(run_and_write(path, saved), changed)


@pytest.mark.parametrize("kind, part", [row[:2] for row in CHANGED_FIGURES])
def test_a_changed_figure_is_caught(redrawn, kind, part):
    found = about(f"{kind} {part}", figures.faults(redrawn))
    assert kind in found.partition("the figure changed: ")[2]


def test_an_unknown_artist_is_an_error_and_noise_is_not(redrawn):
    assert "cannot describe a Wedge" in about("unknown", figures.faults(redrawn))
    assert about("sound", figures.faults(redrawn)) == ""


@pytest.mark.parametrize(
    "name, message", [("sound", ""), ("swapped", "now"), ("image gone", "png")]
)
def test_what_nbval_passes_over_is_caught(redrawn, name, message):
    expect(message, about(name, results.faults(redrawn)))


def test_every_type_of_artist_in_the_course_has_a_planted_fault():
    cells = [cell for lesson in course() for cell in lesson.saved.cells]
    used = {entry["type"] for figure in figures.records(cells) for entry in figure}
    assert used and used <= {kind for kind, *_ in CHANGED_FIGURES}


@pytest.mark.parametrize("shape", [(15, 15), (128, 128, 3), (500, 500)])
def test_float32_noise_passes_and_one_level_of_one_pixel_does_not(shape):
    def plotted(values):
        figure = Figure()
        figure.subplots().imshow(values, vmin=0, vmax=1)
        return record(figure)

    generator = np.random.default_rng(0)
    values = generator.uniform(0.1, 0.9, shape)
    saved = plotted(values)
    for noise in (1e-6, -1e-6, generator.choice([-1e-6, 1e-6], shape)):
        assert not list(figures.changes(saved, plotted(values + noise)))
    for position in generator.integers(values.size, size=5):
        changed = values.copy()
        changed.flat[position] += 1 / 255
        assert list(figures.changes(saved, plotted(changed)))


# Numbers in the prose


def result(printed, marked=None):
    output = new_output("display_data", {"text/plain": printed}, metadata={MARK: marked or {}})
    cell = code("result", "")
    cell.outputs = [output]
    return cell


def quoting(folder, prose, printed, marked=None):
    return write(folder / "planted.ipynb", [result(printed, marked), markdown("prose", prose)])


@pytest.mark.parametrize(
    "prose, printed, wrong",
    [
        ("It is 0.93.", "0.9331", ""),
        ("It is 0.94.", "0.9331", "0.94"),
        ("It is 0.9330.", "0.9331", "0.9330"),
        ("It is 0.93, or 0.930.", "0.9331", "0.930"),
        ("It is 0.93.", "10.93", "0.93"),
        ("It is 0.93.", "-0.93", "0.93"),
        ("It is −0.93.", "0.93", "-0.93"),
        ("It is $-0.93$.", "[-0.93]", ""),
        ("So $x = - 0.93$.", "0.93", "-0.93"),
        ("So $1 - 0.93$, from 0.2-0.5.", "0.93 0.2 0.5", ""),
        (r"So $3\times0.5$.", "0.6", "0.5"),
        (r"So $\frac{96}{12.05}$.", "12.04", "12.05"),
        ("| a | 0.5 |", "0.6", "0.5"),
        ("It gets 93%.", "0.9331", ""),
        ("It gets 93%.", "93.3%", ""),
        ("It gets 94 per cent.", "93.3%", "94%"),
        (r"It gets $94\%$.", "94 rows", "94%"),
        ("They are 21° apart.", "21.1°", ""),
        ("They are 21 degrees apart.", "angle\n21.1", ""),
        ("They are 21° apart.", "21 rows", "21°"),
        (r"They are $22^\circ$ apart.", "21.1°", "22°"),
        ("It is 1,234.5.", "1234.5", ""),
        (r"It is $1.8 \times 10^{308}$.", "1.797e+308", ""),
        ("It is 1.8e307.", "1.797e+308", "1.8E+307"),
        ("See [this](https://doi.org/10.1/2.5), 3.11.2, `{x:6.2f}` and 7 more.", "", ""),
    ],
)
def test_a_wrong_number_is_caught(tmp_path, prose, printed, wrong):
    found = about("prose", prose_numbers.faults(quoting(tmp_path, prose, printed)))
    expect(wrong and f"says {wrong},", found)


@pytest.mark.parametrize("kind", ["question", "exercise"])
def test_an_authors_own_words_are_no_evidence(tmp_path, kind):
    lesson = quoting(tmp_path, "It is 0.93.", "0.93", {kind: True})
    assert "says 0.93" in about("prose", prose_numbers.faults(lesson))


def prose_faults(folder, *parts):
    """Each part is prose, or a number for a cell to print. The last part is the one judged."""
    cells = [markdown("earlier", p) if isinstance(p, str) else result(str(p)) for p in parts[:-1]]
    lesson = write(folder / "planted.ipynb", [*cells, markdown("prose", parts[-1]), *BELOW])
    return about("prose", prose_numbers.faults(lesson))


BELOW = [result("0.71"), result("0.72")]


@pytest.mark.parametrize(
    "parts, message",
    [
        ((0.93, 0.1, "It is 0.93, then 0.71, at 90°."), ""),
        ((0.93, 0.1, 0.2, "It is 0.93."), "says 0.93"),
        (("It will be 0.72.",), "says 0.72"),
        ((0.93, "It is 0.93.", 0.1, 0.2, "It was 0.93."), "says 0.93"),
        ((0.93, "It is 0.93.", 0.1, 0.2, "<!-- again: 0.93 -->It was 0.93."), ""),
        ((0.93, 0.1, 0.2, "<!-- again: 0.93 -->It was 0.93."), "no prose above"),
        ((0.93, "It is 0.93.", 0.1, 0.2, "## Recap\nIt was 0.93."), ""),
        ((0.93, 0.1, 0.2, "## Recap\nIt was 0.93."), "no prose above"),
        ((0.93, "It is 0.93.", 0.1, 0.2, "## Recap\n## Going further\nIt was 0.93."), "says 0.93"),
        (("<!-- given: 0.5, 30°, the premise, as in 4.2 -->Suppose 0.5, at 30°.",), ""),
        (("<!-- given: 0.5, the premise -->Suppose 0.5.", "Suppose 0.5."), "says 0.5"),
        (("<!-- given: 0.5 -->Suppose 0.5.",), "no reason"),
        (("<!-- given: 0.5, the premise -->Suppose nothing.",), "needs no excuse"),
        ((0.5, "<!-- given: 0.5, the premise -->It is 0.5."), "needs no excuse"),
    ],
)
def test_a_number_is_held_to_what_is_near_it(tmp_path, parts, message):
    expect(message, prose_faults(tmp_path, *parts))


ANSWERS = {
    "sound": ("<!-- at: a=[6, 8.5], k=30 -->At 8.5 and 30° it is 1.06.", ""),
    "wrong": ("<!-- at: a=[6, 8.5] -->It is 1.07.", "says 1.07"),
    "no state": ("It is 1.06.", "says 1.06"),
    "no such control": ("<!-- at: b=[1, 2] -->", "KeyError"),
    "no name": ("<!-- at: [1, 2] -->", "control's name"),
}


@pytest.fixture(scope="module")
def answer_faults(tmp_path_factory):
    explorer = "explore(lambda a, k: (a / 8)[1], NO_PICTURE, a=Tip(3, 4), k=slider('k', 0, 0, 1))"
    cells = []
    for name, (prose, _) in ANSWERS.items():
        cells += [code("explorer", explorer), markdown(name, prose)]
        cells += [code("apart", "7") for _ in range(2)]
    path = tmp_path_factory.mktemp("answers") / "planted.ipynb"
    return list(prose_numbers.faults(run_and_write(path, cells)))


@pytest.mark.parametrize("name", ANSWERS)
def test_an_answer_is_held_to_the_state_that_it_names(answer_faults, name):
    expect(ANSWERS[name][1], about(name, answer_faults))


# Explorers

TIPS = "a=Tip(3, 4), b=Tip(1, 2.5)"
# What the read-out works out, the controls, and the message.
BROKEN_EXPLORERS = {
    "sound": ("a + b", TIPS, ""),
    "zero": ("1 / int(any(a) or not any(b))", TIPS, "making a zero"),
    "equal": ("1 / int(any(a != b) or not any(a) or abs(a[0]) == 10)", TIPS, "equal to"),
    "opposite": ("1 / int(any(a != -b) or not any(a))", TIPS, "opposite to"),
    "far end": ("[0, 1, 2][k]", "k=slider('k', 1, 0, 3)", "setting 'k' to 3"),
    "warning": ("np.log(k)", "k=slider('k', 1, -7, 9, 0.5)", "RuntimeWarning"),
    "right angle": ("1 / (k - 90)", "k=Dial('k', 20, high=170)", "setting 'k' to 90"),
    "dragged off": ("1 / int(a[0] != 10 or a[1] != -10)", "a=Tip(3, 4)", "dragging a"),
    "turned": ("1 / (90 - view.tilt)", "view=Turn()", "tilt"),
    "dropdown": ("{'x': 1}[k]", "k=Dropdown(options=['x', 'y'])", "KeyError"),
    "checkbox": ("1 / (not k)", "k=Checkbox()", "ZeroDivisionError"),
    "mode and end": ("1 / (k or not on)", "k=slider('k', 1, 0, 3), on=Checkbox()", "all sliders"),
    "empty text": ("k[0]", "k=Text('cat')", "IndexError"),
    "unknown word": ("{'cat': 1, '': 0}[k.strip()]", "k=Text('cat')", "zzyzx"),
    "script": ("Rich('text', k)", "k=Text('cat')", "as HTML"),
    "play": ("1 / (5 - k)", "k=Play('k', 1, 0, 5)", "setting 'k' to 5"),
    "private": ("k[0]", "private=True, k=Text('cat')", "IndexError"),
    "dollars": ("ax.text(0, 0, k, parse_math=True) and 1", "k=Text('cat')", "ValueError"),
    "backdrop": (
        "k > 1 and ax.set_title('Over 1')",
        "k=slider('k', 1, 0, 3)",
        "altering its backdrop",
    ),
    "reused name": ("reused", "k=Checkbox()", "no longer reads"),
}
BROKEN_BUTTON = """
explorer = explore(lambda k: 'Fine', NO_PICTURE, k=Checkbox())
explorer.reset_button.on_click(lambda _: 1 / 0)
explorer
"""


@pytest.fixture(scope="module")
def explorer_faults(tmp_path_factory):
    cells = [code("name", "reused = 1"), code("button", BROKEN_BUTTON)]
    for name, (readout, controls, _) in BROKEN_EXPLORERS.items():
        draw = f"lambda ax, a=0, b=0, k=0, on=0, view=0: {readout}"
        cells.append(code(name, f"explore({draw}, plane(10), {controls})"))
    cells.append(code("name again", "reused = 2"))
    path = tmp_path_factory.mktemp("explorers") / "planted.ipynb"
    return list(explorers.faults(run_and_write(path, cells)))


@pytest.mark.parametrize("name", BROKEN_EXPLORERS)
def test_a_broken_explorer_is_caught(explorer_faults, name):
    expect(BROKEN_EXPLORERS[name][2], about(name, explorer_faults))


def test_a_broken_button_is_caught(explorer_faults):
    assert "after Reset" in about("button", explorer_faults)


# Exercises and the frame

EXERCISE = '''
@exercise(worked=[(2, 4), (3, 9)], hints=["Think."])
def {name}(x):
    """The reasoning."""
    return {solution}
for message, mistake in zip(["First.", "Second."], [{mistakes}]):
    {name}.mistake(message)(mistake)
'''
SOUND = {"solution": "x * x", "mistakes": "lambda x: -x, lambda x: x + 1", "stub": "..."}
BROKEN_EXERCISES = {
    "sound": ({}, ""),
    "rude_stub": ({"stub": "None"}, "calm verdict"),
    "one_mistake": ({"mistakes": "lambda x: -x"}, "under two mistakes"),
}
MODULE = """
import types
lesson = types.ModuleType("__main__")
@exercise(worked=[(1, 1)])
def forgotten(x):
    return x
lesson.forgotten = forgotten
"""


def exercise_cells(name, **changes):
    parts = SOUND | changes
    stub = f"def my_{name}(x):\n    return {parts['stub']}\n{name}.check(my_{name})"
    return [code("its module", EXERCISE.format(name=name, **parts)), code(name, stub)]


@pytest.fixture(scope="module")
def exercise_faults(tmp_path_factory):
    cells = [code("module", MODULE)]
    for name, (changes, _) in BROKEN_EXERCISES.items():
        cells += exercise_cells(name, **changes)
    cells.append(code("two right", "Question('?', right('a', ''), right('b', '')).ask()"))
    lesson = run_and_write(tmp_path_factory.mktemp("exercises") / "planted.ipynb", cells)
    checks = (exercises.faults, exercises.faults_when_solved, frame.faults)
    return [fault for check in checks for fault in check(lesson)]


@pytest.mark.parametrize("name", BROKEN_EXERCISES)
def test_a_broken_exercise_is_caught(exercise_faults, name):
    expect(BROKEN_EXERCISES[name][1], about(name, exercise_faults))


@pytest.mark.parametrize(
    "message",
    [
        "lesson.forgotten is never checked",
        "2 of its 2 choices are right",
        "explorers: it has 0",
        "predictions: it has 1",
        "lacks a `## Recap`",
    ],
)
def test_a_missing_part_is_caught(exercise_faults, message):
    assert message in "\n".join(exercise_faults)


def test_a_solution_that_needs_its_modules_imports_is_caught(tmp_path):
    source = EXERCISE.format(name="root", **SOUND | {"solution": "math.pow(x, 2)"})
    imports = "import math\nfrom cosim_helpers.practice import exercise\n"
    (tmp_path / "roots.py").write_text(imports + source)
    cells = [code("module", "from roots import root"), exercise_cells("root")[1]]
    lesson = run_and_write(tmp_path / "planted.ipynb", cells)
    assert "pasted in, gets" in about("root", exercises.faults_when_solved(lesson))


def test_a_cell_that_fails_only_after_the_solution_is_caught(tmp_path):
    cells = [*exercise_cells("square"), code("later", "assert my_square(2) is ...")]
    lesson = run_and_write(tmp_path / "planted.ipynb", cells)
    assert not list(exercises.faults(lesson))
    assert "AssertionError" in about("later", exercises.faults_when_solved(lesson))


def test_the_cells_that_build_on_her_function_are_tried_with_it(tmp_path):
    module, stub = exercise_cells("square")
    fragile = "lambda k: 1 / (not k or used is square.solution)"
    cells = [
        module,
        code("too early", "square.yours_or_ours();"),
        stub,
        code("sound", "used = square.yours_or_ours()"),
        code("explorer", f"explore({fragile}, NO_PICTURE, k=Checkbox())"),
    ]
    lesson = run_and_write(tmp_path / "planted.ipynb", cells)
    assert not list(explorers.faults(lesson))
    found = list(exercises.faults_when_solved(lesson))
    assert "it says" in about("too early", found)
    assert about("sound", found) == ""
    assert "ZeroDivisionError" in about("explorer", found)


ASK = "guess = Question('?', right('a', ''), wrong('b', ''))\nguess.ask()"
EXPLORE = "explore(lambda k: 'Fine', NO_PICTURE, k=Checkbox(){})"
ANSWERED = "<details><summary>Answers</summary>\n\n1. Nothing.\n\n</details>"
# The cell before, the cell that is judged, the prose after it, and the message.
GIVEN_AWAY = {
    "folded": (ASK, "with guess.reveal():\n    print(1)", "", ""),
    "unfolded": (ASK, "print(1)", "", "prediction's answer"),
    "half folded": (ASK, "with guess.reveal():\n    print(1)\n2", "", "prediction's answer"),
    "answered": (ASK, EXPLORE.format(""), f"1. Tick it.\n\n{ANSWERED}", ""),
    "unanswered": ("pass", EXPLORE.format(""), "1. Tick it.", "Answers"),
    "private": ("pass", EXPLORE.format(", private=True"), "1. Tick it.", ""),
}


@pytest.fixture(scope="module")
def folding_faults(tmp_path_factory):
    cells = []
    for name, (before, source, after, _) in GIVEN_AWAY.items():
        cells += [code("before", before), code(name, source), new_markdown_cell(after)]
    path = tmp_path_factory.mktemp("folding") / "planted.ipynb"
    return list(frame.faults(run_and_write(path, cells)))


@pytest.mark.parametrize(("gap", "is_caught"), [("", True), ("<br>", False)])
def test_prose_that_looks_like_a_folded_answer_is_caught(tmp_path, gap, is_caught):
    cells = [code("first", "pass"), new_markdown_cell(f"{ANSWERED}{gap}\n\n<!-- at: -->\n\nNext.")]
    found = "\n".join(frame.faults(run_and_write(tmp_path / "planted.ipynb", cells)))
    assert ("look like the answer" in found) == is_caught


@pytest.mark.parametrize("name", GIVEN_AWAY)
def test_an_answer_that_is_not_folded_is_caught(folding_faults, name):
    expect(GIVEN_AWAY[name][3], about(name, folding_faults))


@pytest.mark.parametrize(
    "name, old, new, message",
    [
        ("05_planted", "", "", ""),
        ("05_planted", "45", "50", "the most is 45"),
        ("19_planted", "45", "90", ""),
        ("05_planted", "## Going further", "", "lacks a `## Going further`"),
        ("19_planted", "## Going further", "", ""),
        ("05_planted", "(optional)", "", "optional exercise"),
        ("05_planted", "## Recap", "## Recap\n## More", "in that order"),
        ("05_planted", ".ask()", ".ask(); 1", "one code cell"),
    ],
)
def test_a_broken_frame_is_caught(tmp_path, name, old, new, message):
    opening = "# 05 · Planted\n**About 45 minutes.** (optional)\n## Recap\n## Check yourself"
    cells = [
        new_markdown_cell(opening),
        new_code_cell("lesson.check_yourself.ask()"),
        new_markdown_cell("## Going further"),
    ]
    for cell in cells:
        cell.source = cell.source.replace(old, new)
    lesson = write(tmp_path / f"{name}.ipynb", cells)
    expect(message, "\n".join(frame.missing_parts(lesson, frame.FEWEST)))


# Links


@pytest.mark.parametrize(
    "link, message",
    [
        ("[a](other.ipynb#Size-does-not-count?) [b](#link) [c](https://example.org/x)", ""),
        ("[a](my%20notes.md#run-cosim-now) [b](my%20notes.md#run-cosim-now-1)", ""),
        ("`[a](gone.md)` and $x[1](2)$", ""),
        ("[a](gone.ipynb)", "no file"),
        ("![a](gone.png)", "no file"),
        ('<img alt="a" src="gone.png">', "no file"),
        ("[a][b]\n\n[b]: gone.md", "no file"),
        ("[a](other.ipynb#size-does-not-count)", "no heading"),
        ("[a](my%20notes.md#run-cosim-now-2)", "no heading"),
        ("[a](#gone)", "no heading"),
        ("[a](../)", "leaves the folder"),
    ],
)
def test_a_dead_link_is_caught(tmp_path, link, message):
    write(tmp_path / "other.ipynb", [markdown("Size does not count?", "")])
    (tmp_path / "my notes.md").write_text("# Run `cosim`, now\n\n## Run cosim now\n")
    lesson = write(tmp_path / "planted.ipynb", [markdown("link", f"\n{link}")])
    expect(message, about("link", links.faults(lesson)))
    (readme := tmp_path / "README.md").write_text(lesson.saved.cells[0].source)
    expect(message, "\n".join(links.dead_links(readme, within=tmp_path)))


def test_a_dead_link_in_an_output_is_caught(tmp_path):
    cell = code("cell", "pass")
    cell.update(shown({"text/html": '<a href="gone.ipynb">a</a>'}))
    assert "no file" in about("cell", links.faults(write(tmp_path / "planted.ipynb", [cell])))


# Saving


def shown(data, **marked):
    return {"outputs": [new_output("display_data", data, metadata={MARK: marked})]}


def printed(text, name="stdout"):
    return {"outputs": [new_output("stream", name=name, text=text)]}


def tagged(*tags):
    return {"metadata": {"tags": list(tags)}}


@pytest.mark.parametrize(
    "changes, message",
    [
        (printed("see docs/home/index or /usr/bin/python"), ""),
        (shown({"image/png": "", "text/html": '<img alt="An arrow">'}, figure="[]"), ""),
        (shown({}, exercise="my_dot") | tagged(*EXERCISE_TAGS), ""),
        ({"execution_count": None}, "without being run"),
        ({"execution_count": 3}, "out of order"),
        (shown({WIDGET_VIEW: {}}), "widget view"),
        (shown({}, explorer="failed"), "could not draw"),
        ({"outputs": [new_output("error", ename="E", evalue="", traceback=[])]}, "an error"),
        (printed("RuntimeWarning", "stderr"), "a warning"),
        (printed("Read /home/someone/notes.txt"), "local path"),
        (printed(r"Read C:\Users\someone"), "local path"),
        (printed(f"Read {ROOT}/notebooks"), "local path"),
        (shown({"image/png": ""}), "no alt text"),
        (shown({"text/html": '<img alt=" " src="">'}), "no alt text"),
        (shown({"image/png": "", "text/html": '<img alt="a">'}), "nothing checks"),
        (shown({"image/png": "", "text/html": '<img alt="a">' * 2}, figure="[]"), "several"),
        (tagged("nbval-skip"), "not allowed"),
        (tagged("nbval-ignore-output"), "not allowed"),
        (tagged("skip-execution"), "not allowed"),
        (tagged("raises-exception"), "not allowed"),
        (tagged(*EXERCISE_TAGS), "not allowed"),
        (shown({}, exercise="my_dot") | tagged("exercise"), "needs the tag raises-exception"),
        ({"source": "# cell\n# NBVAL_IGNORE_OUTPUT"}, "nbval comment"),
        ({"source": "# cell\n# NBVAL_RAISES_EXCEPTION"}, "nbval comment"),
    ],
)
def test_a_badly_saved_cell_is_caught(tmp_path, changes, message):
    cell = code("cell", "pass")
    cell.update({"execution_count": 1} | changes)
    expect(message, about("cell", saving.faults(write(tmp_path / "planted.ipynb", [cell]))))


def test_a_picture_in_the_prose_needs_alt_text(tmp_path):
    lesson = write(tmp_path / "planted.ipynb", [markdown("cell", "![](arrow.png)")])
    assert "no alt text" in about("cell", saving.faults(lesson))


@pytest.mark.parametrize(
    "metadata, message",
    [({"widgets": {}}, "widget state"), ({"kernelspec": {"name": "mine"}}, "not python3")],
)
def test_bad_notebook_metadata_is_caught(tmp_path, metadata, message):
    lesson = write(tmp_path / "planted.ipynb", [])
    lesson.saved.metadata.update(metadata)
    (fault,) = saving.faults(lesson)
    assert message in fault
