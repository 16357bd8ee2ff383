"""Lesson 10's own cells, run on piles of essays that are dealt out from the bundled texts."""

import ast
import html
import itertools
import random
import re
import tracemalloc
from functools import cache

import pytest

from cosim_helpers import datasets, passages
from cosim_helpers.drawing.style import styled
from cosim_helpers.lessons import plagiarism_checker as lesson
from tools.notebook_cells import code_cells, run_all

CELLS = code_cells("10_plagiarism_checker")
FOLDER_CELL = next(source for source in CELLS if source.startswith("folder = "))
SOURCES = ["python", "psalms", "prophets", "histories"]

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def notebook():
    return run_all(CELLS)


@pytest.fixture
def check(notebook, tmp_path, monkeypatch):
    """Save a pile, run the own-folder cell on it, and give the report with the pairs behind it."""
    real_report, folders = lesson.report, itertools.count()

    def report(essays, pairs, *rest):
        explorer = real_report(essays, pairs, *rest)
        assert not explorer.failed, explorer.readout.text
        explorer.ranking = [pair[1:] for pair in pairs]
        explorer.scores = {pair[1:]: pair[0] for pair in pairs}
        explorer.flagged = {pair[1:] for pair in pairs if pair[0] >= explorer.state["threshold"]}
        assert f"or more: {len(explorer.flagged) or 'none'}." in explorer.readout.text
        return explorer

    def run(pile, assignment=None, only=""):
        folder = tmp_path / str(next(folders))
        folder.mkdir()
        for name, text in pile.items():
            (folder / name).write_text(text, encoding="utf-8")
        *settings, last = ast.parse(FOLDER_CELL).body
        names = dict(notebook)
        exec(ast.unparse(settings), names)
        names["folder"] = str(folder / only)
        if assignment is not None:
            names["assignment"] = assignment
        return eval(ast.unparse(last), names)

    monkeypatch.setattr(lesson, "report", report)
    return run


@cache
def paragraphs(source):
    """Paragraphs or verses on one topic, none of which is a copy of another."""
    if source == "python":
        return lesson._python_paragraphs()
    books = {
        "psalms": "Psalms",
        "prophets": "Isaiah|Jeremiah",
        "histories": "Samuel|Kings",
        "bible": ".",
    }
    chapters = [text for name, text in datasets.bible().items() if re.search(books[source], name)]
    return lesson._without_repeats("\n".join(chapters).splitlines())


def deal(source, seed, count=30, copiers=2, quoting=None, length=700):
    """A pile, its assignment, and the pairs that share a paragraph of 50 words or more."""
    chance = random.Random(seed)
    supply = iter(chance.sample(paragraphs(source), len(paragraphs(source))))
    assignment = " ".join(lesson._take(supply, chance.randint(40, 250)))
    copied = " ".join(lesson._take(supply, chance.randint(50, 120)))
    names = [f"essay {number:03}.txt" for number in range(count)]
    ring = sorted(chance.sample(names, copiers))
    quoters = chance.sample(names, count if quoting is None else quoting)
    pile = {}
    for name in names:
        size = 3 * length if name in ring else chance.randint(length // 4, 3 * length // 2)
        body = lesson._take(supply, size)
        if name in ring:
            body.insert(chance.randint(0, len(body)), copied)
        if name in quoters:
            body.insert(chance.choice([0, 0, 1, len(body)]), assignment)
        pile[name] = "\n\n".join(body)
    return pile, assignment, set(itertools.combinations(ring, 2))


def marks(rich):
    return [html.unescape(found) for found in re.findall("<mark.*?>(.*?)</mark>", rich.html, re.S)]


@pytest.mark.parametrize("seed", [7101, 7102, 7103])
@pytest.mark.parametrize("source", SOURCES)
def test_the_copied_pair_ranks_first_and_is_flagged_alone(check, source, seed):
    pile, _, copied = deal(source, seed)
    report = check(pile)
    assert {report.ranking[0]} == report.flagged == copied


@pytest.mark.parametrize("quoting", [30, 24, 16, 9])
@pytest.mark.parametrize("source", ["python", "prophets"])
def test_an_assignment_alone_flags_no_one_though_only_some_quote_it(check, source, quoting):
    pile, assignment, _ = deal(source, 7200 + quoting, copiers=0, quoting=quoting)
    report = check(pile)
    assert not report.flagged
    assert " ".join(assignment.split()[1:6]) in report.readout.text.partition("Set aside")[2]


@pytest.mark.parametrize(("quoting", "given"), [(18, False), (3, True)])
def test_copiers_are_found_when_not_all_quote_the_assignment(check, quoting, given):
    pile, assignment, copied = deal("psalms", 7300, quoting=quoting)
    assert check(pile, assignment if given else None).flagged == copied


@pytest.mark.parametrize("copiers", [0, 2])
@pytest.mark.parametrize(
    ("count", "given"), [(2, True), (3, True), (3, False), (5, True), (5, False)]
)
def test_small_piles(check, count, given, copiers):
    pile, assignment, copied = deal("python", 7400 + count, count, copiers)
    assert check(pile, assignment if given else None).flagged == copied


def test_two_essays_without_their_assignment_ask_for_it(check):
    pile, _, _ = deal("python", 7450, count=2, copiers=0)
    assert "give its text to the checker" in check(pile).readout.text


@pytest.mark.parametrize(
    ("count", "copiers", "given"),
    [(30, 3, False), (30, 4, False), (10, 4, False), (5, 3, False), (5, 4, True), (3, 3, True)],
)
def test_every_pair_of_a_ring_is_flagged(check, count, copiers, given):
    pile, assignment, copied = deal("python", 7500 + count, count, copiers)
    assert check(pile, assignment if given else None).flagged == copied


def test_a_passage_that_half_the_class_copied_is_quoted_as_set_aside(check):
    pile, assignment, _ = deal("python", 7550, copiers=0)
    passage = " ".join(datasets.bible()["Psalms 23"].split())
    for name in list(pile)[::2]:
        pile[name] += f"\n\n{passage}"
    assert passage[:-1] in check(pile, assignment).readout.text.partition("Set aside")[2]


@pytest.mark.parametrize(("twins", "others"), [(2, 0), (3, 0), (2, 28), (12, 18)])
def test_identical_files_score_one(check, twins, others):
    pile, _, _ = deal("python", 7600, others + 1, copiers=0)
    text = max(pile.values(), key=len)
    pile = {name: each for name, each in pile.items() if each != text}
    names = [f"twin {number:02}.txt" for number in range(twins)]
    report = check(pile | dict.fromkeys(names, text))
    assert report.flagged == set(itertools.combinations(names, 2))
    assert report.scores[report.ranking[0]] == pytest.approx(1)


def test_short_and_empty_files_are_named_and_spoil_nothing(check, capsys):
    pile, assignment, copied = deal("python", 7700)
    short = {"empty.txt": "", "dots.txt": "... \n", "one.txt": "Sorry"}
    short |= {f"late {n}.txt": "I will hand it in on Monday" for n in (1, 2)}
    blank = {f"only the assignment {n}.txt": f"{assignment} In this essay" for n in (1, 2)}
    report = check(pile | short | blank)
    assert {report.ranking[0]} == report.flagged == copied
    assert set(re.findall("Too short to check: (.*)", capsys.readouterr().out)) == set(short)


def test_a_pile_of_nothing_but_the_assignment(check):
    _, assignment, _ = deal("python", 7750)
    report = check({"a.txt": assignment, "b.txt": assignment}, assignment)
    assert report.scores == {("a.txt", "b.txt"): 0}
    assert "no shared wording" in report.readout.text


def test_nothing_to_compare(check, capsys):
    pile, _, _ = deal("python", 7800, count=1, copiers=0)
    assert check(pile) is None
    assert check(pile, only="essay 000.txt") is None
    assert check(pile | {"empty.txt": ""}) is None
    assert check({"a.txt": "", "b.txt": "hello"}) is None
    assert capsys.readouterr().out.count("at least two texts") == 4


@pytest.mark.parametrize("threshold", [0, 15])
def test_a_threshold_that_is_no_score_is_refused(notebook, threshold):
    with pytest.raises(ValueError, match="above 0 and at most 1"):
        notebook["check"](notebook["essays"], threshold=threshold)


def test_window_scores_equal_the_formula_for_sets(notebook):
    texts = list(deal("psalms", 7850, count=5, length=300)[0].values())
    expected = notebook["expected_runs"](texts)
    scores = notebook["window_scores"](texts, expected)
    windows = [[notebook["runs"](each) for each in passages(text, 200, 100)] for text in texts]
    for i, j in itertools.permutations(range(5), 2):
        best = max(lesson.window_score(a, b, expected) for a in windows[i] for b in windows[j])
        assert scores[i, j] == pytest.approx(best)


def test_passages_are_marked_as_each_writer_typed_them(check):
    pile, _, _ = deal("psalms", 7900, count=6, copiers=0)
    first = "Bees can’t talk, so they DANCE: " + " ".join(f"café-{n}," for n in range(20)) + " end"
    second = first.replace("’", "'").replace("é", "e\u0301").replace(",", "\n").upper()
    other = " ".join(f"Word{n}" for n in range(40))
    pile["essay 001.txt"] = f"{other} alpha {pile['essay 001.txt']} beta {first}"
    pile["essay 004.txt"] = f"{second} gamma {pile['essay 004.txt']} delta {other} epsilon"
    found = marks(check(pile).readout)
    assert found == [first, second, other, other]


def test_markup_and_dollars_stay_text(check):
    pile, _, _ = deal("python", 7950, count=4, copiers=0)
    awkward = "<script>alert(1)</script> costs $5 and $10 & <b>more</b> "
    passage = awkward + " ".join(datasets.bible()["Psalms 23"].split())
    names = ["$5 and $10.txt", "<script>.txt", "作文 निबंध.txt", "a very long name " * 8 + ".txt"]
    texts = [f"{awkward} {text}" for text in pile.values()]
    pile = dict(zip(names, texts, strict=True))
    for name in names[:2]:
        pile[name] += f" Then {passage} {awkward}"
    report = check(pile)
    assert report.flagged == {(names[0], names[1])}
    data, _ = report._repr_mimebundle_()
    for shown in [data["text/html"], *(report.render(rank=rank).html for rank in range(6))]:
        assert "<script" not in shown and "<b>" not in shown
    assert "&lt;script&gt;.txt" in data["text/html"] and "$5 and $10" in data["text/html"]
    assert "mathjax_ignore" in data["text/html"]
    labels = [label.get_text() for label in report.scene.axes[0].get_yticklabels()]
    assert labels[:2] == names[:2]
    assert not any(label.get_parse_math() for label in report.scene.axes[0].get_yticklabels())


@pytest.mark.parametrize("count", [30, 300])
def test_the_heat_map_stays_readable(check, count):
    pile, _, copied = deal("bible", 8000, count, length=500)
    report = check(pile)
    assert {report.ranking[0]} == copied
    ax, page = report.scene.axes[0], report.scene.figure.bbox
    with styled():
        for labels in (ax.get_xticklabels(), ax.get_yticklabels()):
            boxes = [label.get_window_extent() for label in labels]
            assert len(boxes) == 30 and min(label.get_size() for label in labels) >= 8
            assert not any(a.overlaps(b) for a, b in itertools.pairwise(boxes))
            assert all(page.contains(*corner) for box in boxes for corner in box.get_points())
    drawn = " ".join(label.get_text() for label in ax.get_yticklabels())
    assert all(name in drawn for name in report.ranking[0])


def test_memory_grows_with_the_words_and_not_with_pairs_of_windows(notebook):
    def peak(count):
        # Few distinct runs and many windows, so that a table of windows would dwarf all else.
        texts = [f"a{n} b{n} c{n} " * 1500 for n in range(count)]
        tracemalloc.start()
        try:
            notebook["window_scores"](texts, set())
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    windows = 40 * len(passages("word " * 4500, 200, 100))
    assert peak(40) < min(5 * peak(10), windows**2 * 4 / 2)


def test_the_sample_pile_is_as_the_lesson_describes_it(notebook):
    flagged = [pair[1:] for pair in notebook["essay_pairs"] if pair[0] >= 0.15]
    assert flagged == [("essay_03.txt", "essay_09.txt"), ("essay_06.txt", "essay_12.txt")]


def test_every_retold_pair_names_two_chapters_in_order(notebook):
    assert lesson.retold_chapters() <= {pair[1:] for pair in notebook["chapter_pairs"]}


def test_runs_from_another_pair_mark_nothing(notebook):
    essays = notebook["essays"]
    shared = notebook["evidence"](essays["essay_03.txt"], essays["essay_09.txt"], set())
    stale = shared - notebook["runs"](essays["essay_01.txt"])
    assert not marks(lesson.side_by_side(essays, "essay_03.txt", "essay_01.txt", stale))
