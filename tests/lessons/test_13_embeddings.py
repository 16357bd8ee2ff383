"""Lesson 13's baseline, and the explorer that runs her search."""

import numpy as np
import pytest

from cosim_helpers import datasets, words
from cosim_helpers.lessons import embeddings as lesson


@pytest.fixture(scope="module")
def searches():
    return lesson.two_searches(lesson.nearest.solution)


def results(explorer, query):
    """What the search by words found, and what the search by meaning did."""
    return explorer.render(query=query).text.split("By words\n")[1].split("By meaning\n")


def test_the_baseline_is_tf_idf_as_scikit_learn_has_it():
    from sklearn.feature_extraction.text import TfidfVectorizer

    faq = datasets.faq()
    theirs = TfidfVectorizer(tokenizer=words, token_pattern=None).fit(faq["answer"])
    queries = [*faq["question"], "zzzz", ""]
    ours = lesson.word_matcher(faq["answer"])
    np.testing.assert_allclose(ours(queries), theirs.transform(queries).toarray(), atol=1e-12)
    np.testing.assert_array_equal(ours(queries[0]), ours(queries)[0])


@pytest.mark.model
def test_both_sides_show_what_her_search_chooses():
    explorer = lesson.two_searches(lambda query, rows, k: [61])
    for side in results(explorer, "it helps"):
        assert "Flying Circus" in side


@pytest.mark.model
def test_the_folded_answers_are_true(searches):
    by_words, by_meaning = results(searches, "how do I loop backwards")
    assert "reverse order" in by_meaning and "reverse order" not in by_words

    faq = datasets.faq()
    entries = zip(faq["question"], faq["answer"], strict=True)
    using = [q for q, a in entries if "shutil" in words(a)]
    by_words, by_meaning = results(searches, "shutil")
    assert [(title in by_words, title in by_meaning) for title in using] == [(True, False)] * 2

    by_words, by_meaning = results(searches, "zzzz")
    assert "Nothing" in by_words and len(by_meaning.splitlines()) == 3


@pytest.mark.model
def test_markup_shows_as_typed(searches):
    sentences = lesson.compare_sentences(lambda text: np.array([len(text), 1.0]))
    for page in searches.render(query="<img src=x>"), sentences.render(typed="<img src=x>\nb"):
        assert "&lt;img src=x&gt;" in page.html and "<img src=x>" not in page.html
