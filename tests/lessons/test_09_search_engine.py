"""Lesson 09's own cells, run on the FAQ and on folders made here."""

import html
import json
import random
import re
import tracemalloc
from functools import partial

import pytest
from sample_files import docx, line, paragraph, pdf, run

from cosim_helpers import cosine_similarity
from cosim_helpers.language.search import search_words
from cosim_helpers.lessons.search_engine.index import SHORTLIST, Index, results
from tools.notebook_cells import code_cells, run_all, value_of

CELLS = code_cells("09_search_engine")
FOLDER_CELL = next(source for source in CELLS if "read_texts(folder)" in source)
MARKUP = ["<script>alert(1)</script>", "$5 and $10", '<img src=x onerror="alert(1)">', "`a` &amp;"]

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def notebook():
    return run_all(CELLS)


@pytest.fixture
def open_folder(notebook):
    """Run the own-folder cell with another path typed in, and give its search box."""

    def opened(path):
        source, count = re.subn('"sample_notes"', lambda _: repr(str(path)), FOLDER_CELL)
        assert count == 1
        box = value_of(source, notebook)
        assert not box.failed, box.readout.text
        return box

    return opened


@pytest.fixture
def faq_box(notebook):
    return notebook["lesson"].faq_box(notebook["search"])


def save(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def titles(box, query):
    return re.findall(r"^\d\. (.*)$", box.render(query=query).text, flags=re.MULTILINE)


def filler(seed, size=400):
    """Words of the file's own, so that the vocabulary grows with the folder."""
    pick = random.Random(seed).randrange
    text = " ".join(f"w{pick(50)}" if pick(4) else f"f{seed}x{pick(50)}" for _ in range(size))
    return text.translate(str.maketrans("0123456789", "abcdefghij"))


@pytest.mark.parametrize("query", ["random numbers", "how do I copy a fi", "thread ", "a"])
def test_the_shortlist_and_the_merged_column_change_no_score(notebook, query):
    texts = notebook["answers"] + notebook["questions"]
    assert len(texts) > SHORTLIST
    index = Index(list(map(str, range(len(texts)))), texts)
    cosines = [cosine_similarity(index.vector(query), row) for row in index.rows.toarray()]
    found = results(notebook["search"], query, index)
    assert [score for _, score, _ in found] == pytest.approx(sorted(cosines, reverse=True)[:5])
    for position, _, earned in found:
        assert sum(earned.values()) == pytest.approx(cosines[position])
        assert earned.keys() <= set(search_words(texts[position]))


def test_the_box_shows_what_her_search_chooses(notebook):
    box = notebook["lesson"].faq_box(lambda query, rows, k: [61])
    assert titles(box, "python") == [notebook["questions"][61]]


@pytest.mark.parametrize("end", ["", " "])
def test_a_word_that_she_can_see_is_found(open_folder, tmp_path, end):
    files = {
        "Darwin": ("birds.txt", "Darwin’s finches"),
        "eau": ("chimie.txt", "l'eau bout"),
        "creme brulee": ("pudding.txt", "Crème brûlée"),
        "ねこ": ("cats.txt", "わたしはねこがすきです"),
    }
    box = open_folder(save(tmp_path, dict(files.values())))
    for query, (name, _) in files.items():
        assert titles(box, query + end) == [name]
        assert "Not in any" not in box.render(query=query + end).text


def test_her_box_opens_empty_and_saves_nothing(open_folder, tmp_path, capsys):
    box = open_folder(save(tmp_path, {"diary.txt": "stale bread"}))
    assert box.readout.text == "Type a word to search for in 1 text."
    box.inputs[0].value = "bread"
    assert "diary" in box.readout.text
    saved = repr(box._repr_mimebundle_()) + repr(capsys.readouterr())
    assert "diary" not in saved and "bread" not in saved


def test_only_an_unfinished_last_word_is_a_prefix(faq_box):
    assert titles(faq_box, "RANDO")[0] == "How do I generate random numbers in Python?"
    assert titles(faq_box, "rando ") == titles(faq_box, "rando?") == []
    assert titles(faq_box, "rando lambda") == titles(faq_box, "lambda")


def test_a_whole_word_outweighs_the_longer_words_that_it_starts(faq_box):
    assert titles(faq_box, "how do I send mail")[0] == "How do I send mail from a Python script?"


@pytest.mark.parametrize("letter", "acps")
def test_a_first_letter_does_not_outvote_the_words_before_it(faq_box, letter):
    assert titles(faq_box, f"random numbers {letter}")[0] == titles(faq_box, "random numbers ")[0]


def test_a_query_with_no_known_word_finds_nothing_and_says_so(faq_box):
    assert faq_box.render(query="pyhton").text.startswith("Nothing found for “pyhton”")
    assert "Not in any text: pyhton." in faq_box.render(query="pyhton lamb").text
    for query in ["", "  ", "?!"]:
        assert faq_box.render(query=query).text == "Type a word to search for in 179 texts."


def test_every_kind_of_file_is_searched(open_folder, tmp_path):
    cell = {"cell_type": "markdown", "metadata": {}, "id": "a", "source": "the heron fishes"}
    lesson = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    files = {
        "wren": ("Notepad.TXT", "the wren sings".encode("utf-16")),
        "crème": ("old.txt", "The café’s crème brûlée costs €5 — too much.".encode("cp1252")),
        "robin": ("week 1/заметки.md", "# The *robin* nests"),
        "swift": ("essay.docx", docx(paragraph(run("the swift flies")))),
        "owl": ("page.html", "<p>the <b>owl</b> hunts</p>"),
        "puffin": ("paper.pdf", pdf(line("the puffin dives"))),
        "heron": ("lesson.ipynb", json.dumps(lesson)),
    }
    with pytest.warns(UserWarning, match=r"old\.txt.*Windows-1252"):
        box = open_folder(save(tmp_path, dict(files.values())))
    for query, (name, _) in files.items():
        assert titles(box, query) == [name]


def test_a_file_of_another_kind_is_named_and_the_rest_are_searched(open_folder, tmp_path):
    with pytest.warns(UserWarning, match=r"photo\.jpg"):
        box = open_folder(save(tmp_path, {"photo.jpg": b"\xff\xd8", "a.txt": "wren"}))
    assert titles(box, "wren") == ["a.txt"]


def test_empty_files_change_no_result(open_folder, tmp_path):
    good = {"b.txt": "the wren sings", "d.txt": "the robin sings and sings"}
    before = open_folder(save(tmp_path, good)).render(query="the robin sin")
    empty = {"a.txt": "", "c.md": "---\n\n", "e.docx": b""}
    assert open_folder(save(tmp_path, empty)).render(query="the robin sin") == before
    assert "1. d.txt" in before.text and "2. b.txt" in before.text


def test_a_folder_of_empty_files_is_refused(open_folder, tmp_path):
    with pytest.raises(ValueError, match="no words to search"):
        open_folder(save(tmp_path, {"a.txt": "", "b.md": " ... \n"}))


def test_a_wrong_path_and_a_damaged_file_are_named(open_folder, tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        open_folder(tmp_path / "nowhere")
    with pytest.warns(UserWarning, match=r"broken\.docx"):
        open_folder(save(tmp_path, {"broken.docx": "not a Word file", "a.txt": "wren"}))


def test_one_file_of_one_word_can_be_searched(open_folder, tmp_path):
    box = open_folder(save(tmp_path, {"a.txt": "Wren"}) / "a.txt")
    assert "1. a.txt\n   Score 1.000, earned by: “wren” 1.000" in box.render(query="wr").text


def test_each_place_in_a_long_file_is_listed_once(open_folder, tmp_path):
    text = " wren ".join(filler(seed) for seed in range(4))
    box = open_folder(save(tmp_path, {"long.txt": text}) / "long.txt")
    numbers = sorted(int(re.search(r"passage (\d+) of", t)[1]) for t in titles(box, "wren"))
    assert [number // 8 for number in numbers] == [1, 2, 3]


def test_a_passage_does_not_hide_the_start_of_the_next_file(open_folder, tmp_path):
    box = open_folder(save(tmp_path, {"a.txt": "wren", "b.txt": "wren nest", "c.txt": "owl"}))
    assert titles(box, "wren") == ["a.txt", "b.txt"]


def test_the_excerpt_marks_the_words_as_they_were_written(open_folder, tmp_path):
    text = f"Nest {filler(0, 60)} The WREN’s nest. {filler(1, 30)}"
    page = open_folder(save(tmp_path, {"a.txt": text})).render(query="nest wren'").html
    excerpt = page.partition("<details")[0]
    assert re.findall("<mark[^>]*>(.*?)</mark>", excerpt) == ["WREN’s", "nest"]


@pytest.mark.parametrize("typed", MARKUP)
def test_markup_in_a_query_a_file_or_a_name_shows_as_typed(notebook, typed):
    # Windows allows no < or " in a file's name, so the names are given to the index directly.
    index = Index.of_files({f"{typed}.txt": f"before {typed} after"})
    box = notebook["lesson"].search_box(partial(results, notebook["search"]), index, typed)
    page = box._repr_mimebundle_()[0]["text/html"]
    assert "<script" not in page and "<img" not in page
    assert page.startswith('<div class="mathjax_ignore')
    shown = html.unescape(re.sub("<[^>]*>", "", page))
    for expected in (f"“{typed}”", f"1. {typed}.txt", f"before {typed} after"):
        assert expected in shown


def test_markup_in_a_query_that_finds_nothing_shows_as_typed(open_folder, tmp_path):
    box = open_folder(save(tmp_path, {"$5 and $10 & more.txt": "wren"}))
    assert "$5 and $10 &amp; more.txt" in box.render(query="wren").html
    assert "Nothing found for “&lt;script&gt;”" in box.render(query="<script>").html


def test_the_files_are_only_read(open_folder, tmp_path):
    files = {"a.txt": b"wren\r\n", "b.docx": docx(paragraph(run("owl")))}
    open_folder(save(tmp_path, files)).render(query="wren")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == files


def test_memory_grows_in_step_with_the_folder(open_folder, tmp_path):
    def peak(count):
        # New words each time, as the tokenizer remembers those that it has met.
        files = {f"{n}.txt": filler(10_000 + 10 * count + n, 200) for n in range(count)}
        files["7.txt"] += " the wren nests"
        folder = save(tmp_path / str(count), files)
        tracemalloc.start()
        try:
            found = titles(open_folder(folder), "wb wren nes")
            used = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        assert found[0].startswith("7.txt, passage")
        return used

    peak(8)  # so that no import is counted
    assert peak(500) < 6 * peak(100)  # both past the size of the shortlist
