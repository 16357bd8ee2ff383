"""Lesson 07's table of typed lines, and its guard against a long wait."""

import numpy as np
import pytest

from cosim_helpers.lessons._word_vectors import count_words
from cosim_helpers.lessons.text_as_vectors import waiting
from tools.notebook_cells import code_cells, run_all


@pytest.fixture(scope="module")
def notebook():
    return run_all(code_cells("07_text_as_vectors"))


@pytest.fixture
def typing(notebook):
    def shown(typed, cosine_table=notebook["cosine_table"]):
        explorer = notebook["lesson"].table_of_texts(notebook["count_words"], cosine_table, [])
        return explorer.render(typed=typed)

    return shown


def test_the_table_shows_what_her_function_returns(typing):
    assert "0 | a | 0.00 | *0.42" in typing("a\nb", lambda _: np.array([[0, 0.42], [0, 0]])).text


def test_the_course_counts_as_the_lesson_does(notebook):
    vocabulary, counts = count_words(notebook["texts"])
    assert vocabulary == notebook["all_words"] and np.array_equal(counts, notebook["counts"])


def test_the_guesses_are_marked_from_her_table(notebook):
    all_like_the_first = np.zeros((242, 242))
    all_like_the_first[:, :2] = [2, 1]
    share = notebook["lesson"].share_matched(all_like_the_first)
    assert share == notebook["topics"].count(notebook["topics"][0]) / 242


def test_word_order_is_lost(typing):
    assert "0 | dog bites man | 1.00 | *1.00" in typing("dog bites man\nMan bites dog!").text


def test_a_score_of_0_is_no_match_and_ties_are_all_marked(typing):
    rows = typing("tea\ntea cake\ntea jam\nowl").text.splitlines()
    assert rows[1] == "0 | tea | 1.00 | *0.71 | *0.71 | 0.00"
    assert rows[4] == "3 | owl | 0.00 | 0.00 | 0.00 | 1.00"


def test_lines_without_words_are_passed_over(typing):
    assert typing("\ntea\n ?! \ncake\n") == typing("tea\ncake")


@pytest.mark.parametrize("lines", [0, 1, 11])
def test_too_few_or_too_many_lines_get_advice(typing, lines):
    assert typing("tea\n" * lines).text.endswith(f"lines with words in them. You have {lines}.")


def test_markup_stays_text(typing):
    page = typing("<script>alert(1)</script>\ntea").html
    assert "<script" not in page and "&lt;script&gt;" in page


def test_a_long_line_is_cut_but_can_be_told_from_others(typing):
    assert f"0 | {'ab' * 30} … |" in typing("ab" * 500 + "\ntea").text


@pytest.mark.parametrize(("trial_seconds", "is_hers"), [(0.001, True), (0.1, False)])
def test_a_slow_function_is_spared_the_real_texts(
    notebook, monkeypatch, capsys, trial_seconds, is_hers
):
    monkeypatch.setattr(waiting.timeit, "repeat", lambda *_, **__: [trial_seconds])
    hers = np.zeros((242, 242))
    scores = waiting.without_a_long_wait(lambda _: hers, notebook["counts"])
    assert np.allclose(scores, hers if is_hers else notebook["scores"])
    assert ("about 160 seconds" in capsys.readouterr().out) != is_hers
