"""Lesson 10's own cells, run on piles of essays that are dealt out from the bundled texts."""

import html
import re

import pytest
from test_copies import CITATIONS, DECLARATION, Pile

from cosim_helpers import find_copies, passages, words
from cosim_helpers.lessons import plagiarism_checker as lesson
from cosim_helpers.lessons.plagiarism_checker.piles import sample_essays
from tools.notebook_cells import code_cells, run_all, value_of

CELLS = code_cells("10_plagiarism_checker")
FOLDER_CELL = next(source for source in CELLS if source.startswith("folder = "))

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def notebook():
    return run_all(CELLS)


@pytest.fixture
def check(notebook, tmp_path):
    """Save a pile, type its path and the assignment into the own-folder cell, and run that."""

    def run(files, assignment=""):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        source = FOLDER_CELL.replace('"sample_essays/handed_in"', repr(str(tmp_path)))
        report = value_of(source.replace("\n\n", f"\n{assignment}\n", 1), notebook)
        assert not report.failed, report.readout.text
        return report

    return run


def pile_of(count, size=300):
    pile = Pile(count, count, size)
    pile.texts = {f"{name}.txt": text for name, text in pile.texts.items()}
    return pile


def findings(readout):
    named = re.findall(r"^\d+\. A (?:pair|group).*\n(.*)", readout.text, re.MULTILINE)
    return [tuple(names.split(", ")) for names in named]


def marks(rich):
    return [html.unescape(found) for found in re.findall("<mark.*?>(.*?)</mark>", rich.html, re.S)]


def test_the_report_lists_pairs_first_and_a_group_once(check):
    pile = pile_of(12)
    pair = pile.plant(pile.some(2))
    group = pile.head(pile.some(5), lambda name: DECLARATION.format(""))
    report = check(pile.texts)
    assert findings(report.readout) == [pair, group]
    for said in ("Found: 1 pair and 1 group.", "A score is no verdict.", "No assignment was given"):
        assert said in report.readout.text


def test_the_report_on_one_essay_has_only_its_findings(check):
    pile = pile_of(6)
    pile.plant(["000.txt", "001.txt"])
    pile.plant(["002.txt", "003.txt"])
    report = check(pile.texts)
    assert findings(report.render(essay="003.txt")) == [("002.txt", "003.txt")]
    assert "005.txt with 5 others, at a threshold of 0.15. Nothing was found." in (
        report.render(essay="005.txt").text
    )


def test_the_assignment_and_references_are_named_as_set_aside(check):
    pile = pile_of(2)
    assignment = DECLARATION.format(r"Explain \underline{why}.") + ' Say "no"'
    texts = {
        name: f"{assignment}\n\n{t}\nReferences\n{CITATIONS}" for name, t in pile.texts.items()
    }
    readout = check(texts, assignment).readout
    assert "Nothing was found." in readout.text
    assert "The assignment's wording, in 2 essays" in readout.text
    assert "A closing list of references, in 2 essays" in readout.text
    assert readout.html.count("County record office") == 2


def test_every_file_that_was_not_wholly_checked_is_named(check):
    pile = pile_of(3)
    pair = pile.plant(pile.some(2))
    left_out = {f"broken {n}.docx": "not a Word file" for n in range(20)}
    left_out |= {"old.doc": "x", "empty.txt": "", "late.txt": "I will hand it in on Monday"}
    guessed = {"café.txt": f"The café’s crème brûlée costs €5. {DECLARATION}".encode("cp1252")}
    readout = check(pile.texts | left_out | guessed).readout
    unchecked, doubtful = readout.text.split("Not checked: 23 files")[1].split("Read only in part")
    assert all(name in unchecked for name in left_out)
    assert "café.txt" in doubtful
    assert readout.text.startswith("Compared 4 essays") and findings(readout) == [pair]


def test_one_essay_is_nothing_to_compare(check):
    assert check(pile_of(1).texts | {"b.txt": ""}).readout.text.startswith("Nothing to compare")


def test_names_are_shown_whole_in_any_alphabet(check):
    long = "Year 9 history, the valley and the dam - {} - final version, handed in late.txt"
    names = [
        long.format("Ada"),
        long.format("Ida"),
        "作文.txt",
        "論文.txt",
        "نور.txt",
        "$5 & $6.txt",
    ]
    pile = Pile(0, 6)
    pile.texts = dict(zip(names, pile.texts.values(), strict=True))
    for at in (0, 2, 4):
        pile.plant(names[at : at + 2])
    page = check(pile.texts).readout.html
    assert all(f">{html.escape(name)}</bdi>" in page for name in names)


def test_passages_are_marked_as_each_writer_typed_them_and_stay_text(check):
    pile = pile_of(4)
    typed = (
        "Bees can’t <script>talk</script>: " + " ".join(f"café-{n}," for n in range(20)) + " end"
    )
    retyped = typed.replace("’", "'").replace("é", "e\u0301").replace(",", ";").upper()
    pile.plant(["001.txt"], typed)
    pile.plant(["003.txt"], retyped)
    readout = check(pile.texts).readout
    assert marks(readout) == [typed, retyped]
    assert "<script" not in readout.html.lower()


def test_her_report_saves_nothing(check, capsys):
    pile = pile_of(3)
    pile.plant(pile.texts, DECLARATION)
    report = check(pile.texts | {"secret.doc": "x"})
    saved = repr(report._repr_mimebundle_()) + repr(capsys.readouterr())
    for hers in ("001.txt", "I declare", "secret"):
        assert hers in report.readout.text and hers not in saved


def test_a_pile_of_300(check):
    pile = pile_of(300, 40)
    pair = pile.plant(pile.some(2))
    everyone = pile.head(tuple(pile.texts), lambda name: DECLARATION.format(""))
    found = findings(check(pile.texts).readout)
    assert (found[0], found[-1]) == (pair, everyone)


def test_too_many_findings_are_counted_and_left_to_the_menu(tmp_path):
    for a in range(22):
        phrases = (" ".join(f"w{min(a, b)}x{max(a, b)}y{n}" for n in range(5)) for b in range(22))
        (tmp_path / f"{a}.txt").write_text(" ".join(phrases), encoding="utf-8")
    report = lesson.folder_report(tmp_path, threshold=0.01)
    assert len(findings(report.readout)) == 200 and "Not shown: 31 pairs" in report.readout.text
    assert len(findings(report.render(essay="9.txt"))) == 21


def test_the_samples_are_as_the_lesson_describes_them():
    assert all(text.startswith(lesson.ASSIGNMENT) for text in sample_essays().values())
    first, quotation, group = find_copies(sample_essays())
    assert group.score > first.score > quotation.score
    assert lesson.sample_report().text.count("the Python FAQ puts it: “[Because") == 1
    assert "To quote the Python FAQ: “[Because" in lesson.sample_report().text


def test_the_lessons_own_loop_agrees_with_find_copies(notebook):
    found = find_copies(notebook["essays"], lesson.ASSIGNMENT)[0]
    assert notebook["best"] == pytest.approx(found.score)


def test_the_explorers_show_her_score(notebook):
    first, second = notebook["first"], notebook["second"]
    for explorer, runs in ((lesson.compare_wording, "runs_of"), (lesson.slide_windows, "runs")):
        assert "= 0.77" in explorer(notebook[runs], first, second, lambda a, b: 0.77).readout.text


def test_each_window_is_drawn_where_it_was_cut(notebook):
    explorer = lesson.slide_windows(*(notebook[n] for n in ("runs", "first", "second", "score")))
    tokens = words(notebook["first"])
    bricks = [text for text in explorer.scene.axes[0].texts if text.get_position()[1] > 0]
    for brick, window in zip(bricks, passages(notebook["first"], 200, 100), strict=False):
        middle = round(brick.get_position()[0])
        assert tokens[middle - 100 : middle + 100] == words(window)
    assert len(bricks) > 10


def test_every_retold_pair_names_two_chapters_in_order(notebook):
    assert lesson.retold_chapters() <= {pair[1:] for pair in notebook["chapter_pairs"]}


def test_runs_from_another_pair_mark_nothing(notebook):
    essays = notebook["essays"]
    stale = notebook["shared"] - notebook["runs"](essays["essay_01.txt"])
    assert not marks(lesson.side_by_side(essays, "essay_03.txt", "essay_01.txt", stale))
