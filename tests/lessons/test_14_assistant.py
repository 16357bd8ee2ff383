"""Lesson 14's own cells, run on the FAQ and on folders made here."""

import re
import subprocess
import sys

import numpy as np
import pytest

from cosim_helpers import embed
from cosim_helpers.language import embeddings
from cosim_helpers.lessons import _faq_index as faq
from cosim_helpers.lessons import assistant as lesson
from tools.notebook_cells import NOTEBOOKS, code_cells, run_all, value_of

CELLS = code_cells("14_assistant")
FOLDER_CELL = next(source for source in CELLS if "read_texts(folder)" in source)
BAN = "Members must not, for any reason, or on any day of the week, bring a dog into the gardens."
FILLER = "The shed is locked at dusk and the key is left with the secretary. "

pytestmark = [pytest.mark.model, pytest.mark.filterwarnings("error")]


@pytest.fixture(scope="module")
def notebook():
    return run_all(CELLS)


@pytest.fixture
def open_folder(notebook, tmp_path):
    """Save some files, run the own-folder cell with their folder typed in, and give its chat."""

    def run(files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        source, count = re.subn('"sample_notes"', lambda _: repr(str(tmp_path)), FOLDER_CELL)
        assert count == 1
        return value_of(source, notebook)

    return run


def said(chat, question, **state):
    text = chat.render(question=question, **state).text
    return text.partition("\n")[2].partition("The closest chunks")[0].strip()


def test_every_chunk_of_the_faq_has_a_stored_vector():
    with np.load(faq.STORED_VECTORS) as file:
        stored = list(file["fingerprints"])
    wanted = [faq.fingerprint(text) for text in lesson.faq_index().texts]
    assert stored == wanted, "Run python -m tools.build_faq_chunks"


def test_the_stored_index_is_what_the_lesson_would_build():
    some = dict(list(faq.faq_documents().items())[::15])
    built, stored = lesson.build_index(some), lesson.faq_index()
    kept = [at for at, source in enumerate(stored.sources) if source in some]
    assert built.texts == [stored.texts[at] for at in kept]
    np.testing.assert_allclose(built.vectors, stored.vectors[kept], atol=2e-4)


def test_wording_with_no_stored_vector_is_embedded(monkeypatch):
    monkeypatch.setattr(faq, "faq_documents", lambda: {"new": "Wrens sing."})
    np.testing.assert_allclose(faq.faq_index.__wrapped__().vectors, embed(["Wrens sing."]), 1e-5)


def test_each_half_of_the_questions_has_thirty_of_each_kind():
    halves = [lesson.labelled_questions(half) for half in ("tuning", "held out")]
    assert len({question for questions, _ in halves for question in questions}) == 120
    for _, wanted in halves:
        assert wanted.count("none") == 30
        assert set(wanted) <= {"none", *lesson.faq_index().sources}


@pytest.mark.parametrize("before", range(6))
def test_a_ban_is_quoted_whole_wherever_it_falls(open_folder, before):
    chat = open_folder({"rules.txt": f"{FILLER * before}{BAN} {FILLER * 3}", "a.txt": "Buy milk."})
    reply = said(chat, "can I take my dog into the gardens")
    assert BAN in reply and reply.endswith("Source: rules.txt")
    assert said(chat, "who invented the telescope") == "I don't know."


def test_chunks_of_one_file_are_told_apart(open_folder):
    text = " ".join(f"Plot {number} is dug in spring. {FILLER * 3}" for number in range(4))
    listed = open_folder({"a.txt": text}).render(question="digging").text.partition("closest")[2]
    assert len(set(re.findall(r"a\.txt \(chunk (\d) of 8\)\n   \w+", listed))) == 3


def test_one_line_of_a_list_of_odds_and_ends_is_found(open_folder):
    jottings = {
        "where is the fuse box": "fuse box is in the hall cupboard",
        "what is the wifi password": "wifi: network Heron5G, password plum-tree-42",
        "where is the stopcock": "stopcock is behind the washing machine",
        "when is the plumber coming": "the plumber comes on Thursday 14th at 9",
        "when does my parking permit expire": "parking permit runs out in March",
        "when is mum's birthday": "Mum's birthday 3 June, she wants a scarf",
    }
    chat = open_folder({"house.md": "".join(f"- {line}\n" for line in jottings.values())})
    assert [asked for asked, line in jottings.items() if line not in said(chat, asked)] == []
    assert said(chat, "who invented the telescope") == "I don't know."


def test_the_chat_says_what_her_functions_choose():
    chat = lesson.faq_chat(lambda query, rows, k, threshold: [7], lambda found, *_: f"{found}", 0.3)
    assert said(chat, "anything") == "[7]"


def test_the_marks_follow_her_function():
    _, wanted = lesson.labelled_questions("held out")
    entry = next(source for source in wanted if source != "none")
    always = [lesson.faq_index().sources.index(entry)]
    assert lesson.share_right(lambda *_: always, 0) == wanted.count(entry) / 60
    assert lesson.share_right(lambda *_: np.array([], int), 0) == 30 / 60


def test_her_chat_opens_empty_and_saves_nothing(open_folder, capsys):
    chat = open_folder({"diary.txt": "I saw a wren."})
    assert chat.readout.text == "Type a question."
    chat.inputs[0].value = "did I see a wren"
    assert "Source: diary.txt" in chat.readout.text
    index = lesson.build_index({"diary.txt": "I saw a wren."})
    saved = repr((chat._repr_mimebundle_(), capsys.readouterr(), index))
    assert "diary" not in saved and "wren" not in saved


def test_a_bad_file_is_named_and_the_rest_answer(open_folder):
    with pytest.warns(UserWarning, match=r"broken\.docx"):
        chat = open_folder({"broken.docx": "not a Word file", "empty.txt": "", "rules.txt": BAN})
    assert BAN in said(chat, "can I bring my dog")


def test_a_folder_with_no_words_is_refused(open_folder):
    with pytest.raises(ValueError, match="no words"):
        open_folder({"a.txt": " ... \n"})


def test_only_a_changed_file_is_embedded_again(open_folder, monkeypatch):
    open_folder({"a.txt": "The heron fishes.", "b.txt": "The owl hunts."})
    batches, run_model = [], embeddings._token_sums
    monkeypatch.setattr(
        embeddings, "_token_sums", lambda model, ids: batches.append(ids) or run_model(model, ids)
    )
    chat = open_folder({"b.txt": "The owl hunts voles."})
    assert sum(map(len, batches)) == 1
    assert "voles" in said(chat, "what does the owl hunt")


def test_markup_shows_as_typed(notebook):
    typed = '<img src=x onerror="alert(1)">'
    index = lesson.build_index({typed: f"Before {typed} after."})
    page = lesson.chat(notebook["retrieve"], notebook["reply"], index, 0).render(question=typed)
    assert "<img" not in page.html and "Before &lt;img" in page.html


def test_the_first_release_of_the_lesson_can_still_chat():
    chat = lesson.chat(
        lambda question, index: [(0.6, "a.txt", index["texts"][0])],
        lambda found, threshold: f"{found[0][2]} at {threshold}",
        {"texts": ["Wrens sing"]},
        0.5,
        "who sings",
    )
    assert said(chat, "who sings") == "Wrens sing at 0.5"


@pytest.mark.thorough
def test_the_lesson_imports_neither_pandas_nor_scikit_learn():
    code = "\n".join([*CELLS, "import sys; print(*sys.modules)"])
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", code], cwd=NOTEBOOKS, encoding="utf-8"
    )
    assert not {"pandas", "sklearn", "scipy"} & set(printed.splitlines()[-1].split())
