"""Lesson 19's workbench, on tables as people save them."""

import subprocess
import sys

import nbformat
import numpy as np
import pytest

from cosim_helpers.lessons import your_project as lesson
from cosim_helpers.lessons.your_project.piles import MOST_ROWS, dealt
from cosim_helpers.lessons.your_project.reader import read_table
from tools.notebook_cells import code_cells

STEPS = [each.solution for each in (lesson.baseline, lesson.guess, lesson.rescale, lesson.failures)]
CLEAN = (
    "tree,length,mass\n"
    "oak,9.5,1200\noak,9.25,1100\noak,8,1350\n"
    "érable,4.5,300\nérable,5,410\nérable,4,280\n"
)
ROWS = [[9.5, 1200], [9.25, 1100], [8, 1350], [4.5, 300], [5, 410], [4, 280]]
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def saved(tmp_path):
    def save(content, name="my leaves.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("1200", '"1,200"').replace("9.5", "9.5%"),
        CLEAN.replace("tree", "Tree").replace("oak,8", "OAK ,8"),
        CLEAN.replace("\n", ",,\n") + ",,,,\n\n",
        "Leaves, by tree and size\n\n" + CLEAN,
        EUROPEAN,
        "sep=;\n" + EUROPEAN.replace("1200", "1.200").replace("1100", "1\u00a0100"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(saved, content):
    table = read_table(saved(content), "tree")
    assert (table.columns, table.rows.tolist()) == (["length", "mass"], ROWS)
    assert (table.labels, table.notes) == (["oak"] * 3 + ["érable"] * 3, [])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it is empty"),
        (CLEAN.replace("tree", "kind"), "No column is headed “tree”.*kind,length,mass"),
        (CLEAN.replace("mass", "Length"), "Two columns are headed “Length”"),
        (CLEAN.replace("9.25", "9.2x"), "Row 3 has “9.2x” under “length”"),
        (CLEAN.replace("9.25", "9,25"), "Row 3 has more cells"),
        (CLEAN.replace("9.25", '"9,25"'), "Row 3 has “9,25”"),
        (CLEAN.replace("9.25", "1e999"), "Row 3 has “1e999”"),
        (CLEAN.replace("oak,8", '"oak,8'), "quotation mark"),
        ("tree;mass\noak;1.200\nash;3\n", "Row 2 has “1.200”.*could be a decimal"),
        (CLEAN.replace("9.25", "5'11"), "Row 3 has “5'11”"),
        ("tree,length\n", "no rows under them"),
        ("tree,place\noak,park\n", "no column of numbers"),
        (CLEAN.replace("érable", "oak"), "at least two labels"),
        (CLEAN + "\n" * 5_000_000, "over the limit of 5 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_table_that_cannot_be_used_names_the_cause(saved, content, message):
    with pytest.raises(ValueError, match=message):
        dealt(read_table(saved(content), "tree"))


def test_what_is_left_out_is_named(saved):
    lines = (CLEAN + "oak,,900\nTotal,40.25,4640").splitlines()
    content = "\n".join(f"{n or 'id'},{line},park" for n, line in enumerate(lines))
    piles = dealt(read_table(saved(content), "tree", ["MASS"]))
    assert [pile.row_numbers for pile in piles.values()] == [[2, 5], [3, 6], [4, 7]]
    assert piles["known"].columns == ["length"]
    notes = " ".join(piles["known"].notes)
    assert all(part in notes for part in ("“id”", "“park”", "1 in all: 8", "“Total”"))


def test_a_long_table_is_sampled_and_no_row_is_in_two_piles(saved):
    content = "tree,length\n" + "".join(f"{'ab'[n % 2]},{n / 7}\n" for n in range(5000))
    piles = dealt(read_table(saved(content), "tree"))
    assert len({row for pile in piles.values() for row in pile.row_numbers}) == MOST_ROWS
    assert "600 of the 5,000" in piles["known"].notes[0]


def test_zero_rows_and_flat_columns_are_explained(saved):
    content = "who,the,and,of\n" + "a,0,0,0\na,0,0,0\n" + "a,5,1,0\n" * 4 + "b,1,5,0\n" * 6
    bench = lesson.table_workbench(STEPS, saved(content), "who")
    text = bench.render(measure="cosine").text
    assert "Right: 3 of the 4" in text and "no direction" in text
    assert "Right: 4 of the 4" in bench.render(rescaled=True).text
    assert "never vary" in bench.render(rescaled=True, features="only of").text


def test_her_labels_stay_text(saved):
    content = CLEAN.replace("oak", "<b>oak</b>").replace("9.25,1100", "4,300")
    page = lesson.table_workbench(STEPS, saved(content), "tree").readout.html
    assert "&lt;b&gt;oak" in page and "<b>oak" not in page


def test_the_model_report_describes_the_real_failures():
    (known, labels), (rows, truth) = lesson.wines("known"), lesson.wines("held out")
    examples = lesson.rescale(known, known)
    guesses = [lesson.guess(r, examples, labels, "distance") for r in lesson.rescale(rows, known)]
    failed = lesson.failures(guesses, truth)
    assert [(truth[at], guesses[at]) for at in failed] == [("B", "A")] * 3
    b, c = (known[np.array(labels) == grape] for grape in "BC")
    alcohol, colour, proline = 0, 3, 5
    assert rows[failed, proline].min() > b[:, proline].mean()
    assert np.sum(rows[failed, alcohol] > np.percentile(b[:, alcohol], 90)) == 2
    assert np.sum(rows[failed, proline] > b[:, proline].max()) == 1
    assert rows[failed, colour].max() < c[:, colour].min()


@pytest.mark.thorough
def test_a_saved_notebook_holds_nothing_of_her_table(saved, tmp_path):
    saved(CLEAN, "good.csv"), saved(CLEAN.replace("9.25", "quokka"), "bad.csv")
    first, *cells = code_cells("19_your_project")
    own = next(source for source in cells if "table_workbench" in source).replace("grape", "tree")
    sources = [first, *(own.replace("sample_wines", name) for name in ("good", "bad"))]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    nbformat.write(notebook, tmp_path / "hers.ipynb")
    execute = [sys.executable, "-m", "jupyter", "execute", "--inplace", "hers.ipynb"]
    subprocess.run(execute, cwd=tmp_path, check=True)
    text = (tmp_path / "hers.ipynb").read_text(encoding="utf-8")
    assert text.count("Nothing that this") >= 2
    assert not any(secret in text for secret in ("quokka", "rable,", "oak", "without mass"))
