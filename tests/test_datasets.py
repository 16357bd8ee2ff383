import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from cosim_helpers import datasets, embed, most_similar

DATA = Path(datasets.__file__).parent / "data"


def test_penguins_are_complete():
    penguins = datasets.penguins()
    assert penguins.shape == (333, 8)
    assert penguins.notna().all(axis=None)
    assert set(penguins["sex"]) == {"female", "male"}
    assert penguins.loc[0, ["bill_length_mm", "bill_depth_mm"]].tolist() == [39.1, 18.7]


def test_howto_has_enough_of_each_topic():
    howto = datasets.howto()
    assert list(howto) == ["topic", "title", "text"]
    assert (len(howto), howto["topic"].nunique()) == (242, 14)
    assert howto["topic"].value_counts().min() >= 8
    assert howto["text"].str.split().str.len().min() >= 50


def test_no_howto_section_holds_another():
    texts = datasets.howto()["text"]
    everything = "\n".join(texts)
    assert all(everything.count(text) == 1 for text in texts)


def test_faq_answers_do_not_give_away_their_questions():
    faq = datasets.faq()
    assert list(faq) == ["question", "answer", "page"]
    assert (len(faq), faq["page"].nunique()) == (179, 8)
    assert not any(row.question in row.answer for row in faq.itertuples())
    assert not faq["question"].str.contains("¶").any()


def test_faq_answers_keep_paragraphs_and_code():
    answer = datasets.faq().set_index("question")["answer"]
    code = "\n\n    A = [None] * 3\n    for i in range(3):\n        A[i] = [None] * 2\n\nThis"
    assert code in answer["How do I create a multidimensional list?"]


def test_faq_embeddings_are_unit_rows_in_the_order_of_the_faq():
    vectors, questions = datasets.faq_embeddings(), datasets.faq()["question"]
    assert (vectors.shape, vectors.dtype) == ((len(questions), 384), np.float64)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-3)
    # Two pages answer this question, and each answer is the other's nearest.
    twins = np.flatnonzero(questions == "What is Python?")
    nearest, _ = most_similar(vectors[twins], vectors, k=2)
    assert nearest[:, 1].tolist() == twins[::-1].tolist()


def test_bible_has_every_chapter_of_its_books():
    chapters = {
        "1 Samuel": 31, "2 Samuel": 24, "1 Kings": 22, "2 Kings": 25, "1 Chronicles": 29,
        "2 Chronicles": 36, "Ezra": 10, "Nehemiah": 13, "Psalms": 150, "Isaiah": 66, "Jeremiah": 52,
    }  # fmt: skip
    bible = datasets.bible()
    assert list(bible) == [f"{book} {n + 1}" for book in chapters for n in range(chapters[book])]
    assert bible["Psalms 23"].startswith("The LORD is my shepherd")
    assert len(bible["Psalms 119"].splitlines()) == 176
    assert not any(character.isdigit() for character in "".join(bible.values()))


def test_unrated_cuisines_are_nan_and_not_zero():
    ratings = datasets.cuisines()
    assert ratings.shape == (1138, 40)
    assert ratings.count().sum() == 23310
    assert ratings.count(axis="columns").min() == 8
    assert set(ratings.melt()["value"].dropna()) == {1, 2, 3, 4, 5}
    assert ratings.mean().idxmax() == "Italian"


def test_photos_are_distinct_writable_and_credited():
    photos = datasets.photos()
    credits = (DATA / "photos" / "README.md").read_text(encoding="utf-8")
    assert len({photo.tobytes() for photo in photos.values()}) == 12
    for name, photo in photos.items():
        assert (photo.shape, photo.dtype, photo.flags.writeable) == ((256, 256, 3), np.uint8, True)
        assert f"\n| {name} |" in credits


def test_every_listed_word_has_one_unit_vector():
    vectors, lists = datasets.word_vectors(), datasets.word_lists()
    groups = [*lists["topics"].values(), *lists["capitals"], *lists["he_and_she"], lists["jobs"]]
    assert [word for group in groups for word in group] == list(vectors)
    assert np.shape(list(vectors.values())) == (216, 384)
    assert np.linalg.norm(list(vectors.values()), axis=1) == pytest.approx(1, abs=1e-12)


@pytest.mark.model
def test_the_stored_texts_and_vectors_are_in_step():
    queries, tips = datasets.tips()
    stored = queries | tips | datasets.word_vectors()
    assert embed(list(stored)) == pytest.approx(np.array(list(stored.values())), abs=1e-3)


@pytest.mark.parametrize(
    "name", sorted(folder.name for folder in DATA.iterdir() if folder.is_dir())
)
def test_each_set_states_its_origin(name):
    notice = (DATA / name / "README.md").read_text(encoding="utf-8")
    assert all(heading in notice for heading in ["Credit", "Source", "Licence", "Changes"])
    assert (DATA / name / "LICENSE").exists() == ("`LICENSE`" in notice)


def test_the_bundle_stays_small():
    assert sum(file.stat().st_size for file in DATA.rglob("*") if file.is_file()) < 3_500_000


def test_libraries_load_only_when_needed():
    code = "import sys, cosim_helpers, cosim_helpers.datasets"
    loaded = subprocess.check_output(
        [sys.executable, "-c", f"{code}; print(*sys.modules)"], text=True
    )
    heavy = {"pandas", "PIL", "regex", "chardet", "docx2python", "lxml", "pypdf", "tqdm"}
    assert not heavy & set(loaded.split())
