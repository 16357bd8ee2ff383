"""Lesson 18's record of the databases, and her script, run outside Jupyter."""

import json
import os
import shutil
import subprocess
import sys

import nbformat
import numpy as np
import pytest
from sample_files import docx, paragraph, run

from cosim_helpers import embed, read_texts, save_model
from cosim_helpers.language import model
from cosim_helpers.lessons import retrieval_in_practice as lesson
from cosim_helpers.lessons.retrieval_in_practice.databases import RECORD
from cosim_helpers.lessons.retrieval_in_practice.saving import commands
from cosim_helpers.lessons.retrieval_in_practice.script import script_text
from tools.notebook_cells import NOTEBOOKS, code_cells, run_all

OURS = lesson.best_chunks.solution
NOTES = {"owls.txt": "Owls hunt mice at night.", "tea.txt": "Pour boiling water on the leaves."}
HERS = """
import math as maths
from cosim_helpers import cosine_similarity as cosine
index = "a name of the notebook's that is also a list's method"

def score(query, row):
    return maths.fsum([cosine(query, row)])

def my_best_chunks(query, rows, sources, k):
    order = sorted(range(len(rows)), key=lambda at: -score(query, rows[at]))
    names = [sources[at] for at in order]
    return [at for at in order if order[names.index(sources[at])] == at][:k]
"""


def her_function(source, folder):
    """As `yours_or_ours` hands it over. Jupyter keeps a cell's text, as this file does."""
    (folder / "cell.py").write_text(source, encoding="utf-8")
    names = {"__name__": "__main__"}
    exec(compile(source, folder / "cell.py", "exec"), names)
    lesson.best_chunks.report(names["my_best_chunks"])
    function = lesson.best_chunks.yours_or_ours()
    lesson.best_chunks.report(lambda query, rows, sources, k: ...)
    assert function is not OURS
    return function


def in_a_terminal(box, question, **environment):
    """Paste the line that the box gives, with no Python on the PATH, in another folder."""
    line = box.render(question=question).text.splitlines()[-1]
    return subprocess.run(
        line,
        shell=True,
        cwd=sys.prefix,
        env=os.environ | {"PATH": "", "PYTHONPATH": "", "PYTHONUTF8": "1"} | environment,
        capture_output=True,
        encoding="utf-8",
    )


def test_every_recorded_score_is_one_of_the_five_kinds():
    cosines = np.array(RECORD["rows"]) @ RECORD["query"]
    kinds = {
        "FAISS": {"default": "squared distance", "dot": "cosine", "L2": "squared distance"},
        "Chroma": {"default": "squared distance", "L2": "squared distance"}
        | {"cosine": "cosine distance", "dot": "cosine distance"},
        "Qdrant": {"cosine": "cosine", "dot": "cosine", "L2": "distance"},
        "pgvector": {"cosine": "cosine distance", "dot": "negative dot", "L2": "distance"},
    }
    for database, settings in RECORD["scores"].items():
        for setting, scores in settings.items():
            converted = [lesson.to_cosine(score, kinds[database][setting]) for score in scores]
            assert converted == pytest.approx(cosines, abs=1e-5)


def test_the_windows_commands_quote_spaces_and_apostrophes():
    words = [r"C:\My Python\python.exe", r"C:\O'Neil\search.py", 'the "owl’s" $5']
    assert list(commands(words, windows=True).values()) == [
        r"& 'C:\My Python\python.exe' 'C:\O''Neil\search.py' 'the owl’’s $5'",
        '"C:\\My Python\\python.exe" "C:\\O\'Neil\\search.py" "the owl’s $5"',
    ]


@pytest.mark.model
def test_her_own_function_searches_a_real_folder_from_a_terminal(tmp_path):
    notes = shutil.copytree(NOTEBOOKS / "sample_notes", tmp_path / "my notes")
    (notes / "café ☕.docx").write_bytes(docx(paragraph(run("Grind the coffee beans finely."))))
    home = tmp_path / "Ada's search & more"
    box = lesson.save_search(her_function(HERS, tmp_path), read_texts(notes), home)
    shutil.rmtree(notes)
    assert "def score(" in (home / "search.py").read_text(encoding="utf-8")
    ran = in_a_terminal(box, "my bike's got a flat tyre; what now?")
    titles = [result.splitlines()[0] for result in ran.stdout.strip().split("\n\n")]
    assert (ran.returncode, ran.stderr) == (0, "")
    assert titles[0].endswith("  bicycle.md") and len({title[6:] for title in titles}) == 3
    narrow = in_a_terminal(box, "how to make espresso", PYTHONIOENCODING="ascii")
    assert narrow.stdout.splitlines()[0].endswith("  caf? ?.docx")


@pytest.mark.model
def test_the_script_uses_a_carried_model_with_no_download(tmp_path, monkeypatch):
    save_model(tmp_path / "sentence-model")
    monkeypatch.setitem(model.own_copies, model.DEFAULT_MODEL, tmp_path / "sentence-model")
    box = lesson.save_search(OURS, NOTES, tmp_path / "search")
    empty = str(tmp_path / "no cache")
    ran = in_a_terminal(box, "a bird", HF_HUB_OFFLINE="1", HF_HOME=empty, HF_HUB_CACHE=empty)
    assert ran.stdout.splitlines()[0].endswith("owls.txt"), ran.stderr


def test_a_function_that_needs_a_notebooks_variable_is_told_so(tmp_path):
    source = HERS.replace("[:k]", "[: k + spare]") + "spare = 0"
    with pytest.raises(ValueError, match="`spare`, which exists only in this notebook"):
        script_text(her_function(source, tmp_path))


@pytest.mark.model
def test_saving_again_replaces_the_index_and_never_her_script(tmp_path):
    lesson.save_search(OURS, NOTES, tmp_path)
    lesson.save_search(OURS, NOTES, tmp_path)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["index.npz", "search.py"]
    (tmp_path / "search.py").write_text("# mine")
    for _ in range(2):
        box = lesson.save_search(OURS, {"new.txt": "Fresh words."}, tmp_path)
    assert (tmp_path / "search.py").read_text() == "# mine"
    assert "search_2.py" in box.readout.text and not (tmp_path / "search_3.py").exists()
    with np.load(tmp_path / "index.npz") as saved:
        assert json.loads(str(saved["wording"])) == [["new.txt"], ["Fresh words."]]


@pytest.mark.model
def test_a_replaced_index_is_owned_up_to_without_naming_her_files(tmp_path, capsys):
    def saving_says(documents, name):
        return lesson.save_search(OURS, documents, tmp_path / name).readout.text

    replaced, others = "The earlier index in that folder was replaced", {"diary.txt": "A quokka."}
    assert replaced not in saving_says(NOTES, "first")
    again = saving_says(others, "first")
    assert replaced in again and "give save_in a new name" in again
    (tmp_path / "first" / "search.py").write_text("# mine")
    edited = saving_says(NOTES, "first")
    assert replaced in edited and "the index beside it is now the new one" in edited
    assert replaced not in saving_says(others, "second")
    shown = again + edited + "".join(capsys.readouterr())
    assert not any(secret in shown.lower() for secret in ("diary", "quokka", "owls"))


@pytest.mark.model
def test_what_is_in_the_way_is_left_alone(tmp_path):
    np.savez(tmp_path / "index.npz", vectors=[1])
    before = (tmp_path / "index.npz").read_bytes()
    for save_in, documents, message in [
        (tmp_path, NOTES, "did not make"),
        (tmp_path / "index.npz", NOTES, "Cannot save in"),
        (tmp_path / "new", {"a.txt": " "}, "no words"),
        (f"{tmp_path}\new", NOTES, "put an r"),
    ]:
        with pytest.raises(ValueError, match=message):
            lesson.save_search(OURS, documents, save_in)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


@pytest.mark.model
def test_as_it_stands_the_lesson_writes_nothing_and_merging_is_no_general_win():
    before = set(NOTEBOOKS.rglob("*.np[yz]")) | set(NOTEBOOKS.rglob("*.py"))
    names = run_all(code_cells("18_retrieval_in_practice"))
    assert set(NOTEBOOKS.rglob("*.np[yz]")) | set(NOTEBOOKS.rglob("*.py")) == before
    merged = names["merged"](names["by_meaning"], names["by_words"], 0)
    firsts = [names["mean_recall"](s, names["entries"], 1) for s in (merged, names["by_meaning"])]
    assert firsts[0] < firsts[1]


@pytest.mark.model
@pytest.mark.thorough
def test_the_size_of_a_chunk_moves_only_a_few_questions():
    questions, entries = lesson.reworded_questions()
    right = []
    for size in (30, 60, 200):
        index = lesson.index_of_size(size)
        firsts = np.argmax(embed(questions) @ index.vectors.T, axis=1)
        right.append(np.sum(np.array(index.sources)[firsts] == np.array(entries)))
    assert np.ptp(right) <= 5, right


@pytest.mark.model
@pytest.mark.thorough
def test_a_saved_notebook_holds_nothing_of_her_files_or_paths(tmp_path):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes" / "diary.txt").write_text("A quokka ate my sandwich.")
    first, *cells = code_cells("18_retrieval_in_practice")
    own = next(source for source in cells if "save_search" in source)
    own = own.replace('"sample_notes"', '"notes"').replace('""', '"my_search"')
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, [first, own])))
    nbformat.write(notebook, tmp_path / "hers.ipynb")
    execute = [sys.executable, "-m", "jupyter", "execute", "--inplace", "hers.ipynb"]
    subprocess.run(execute, cwd=tmp_path, check=True)
    saved = (tmp_path / "hers.ipynb").read_text(encoding="utf-8")
    assert (tmp_path / "my_search" / "search.py").exists() and "Nothing that this" in saved
    assert not any(secret in saved for secret in ("diary", "quokka", tmp_path.name, sys.prefix))
