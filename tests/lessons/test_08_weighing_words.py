"""What lesson 08 says in words, held to its own cells."""

import re

import numpy as np
import pytest

from cosim_helpers import similarity_matrix
from tools.notebook_cells import code_cells, run_all


@pytest.fixture(scope="module")
def notebook():
    return run_all(code_cells("08_weighing_words"))


@pytest.mark.parametrize(("weight", "nests_win"), [(1, False), (0.6, False), (0.55, True)])
def test_the_best_match_changes_where_the_answer_says(notebook, weight, nests_win):
    said = notebook["lesson"].weigh_the_bird().render(weight=weight).text
    feeder, nest = map(float, re.findall(r"cosine ([\d.]+),", said))
    assert (nest > feeder) == nests_win


def test_a_weight_of_0_leaves_one_note_with_no_score(notebook):
    said = notebook["lesson"].weigh_the_bird().render(weight=0).text
    assert "[0, 0]: no score" in said and "[0, 1]: cosine 1.000" in said


def test_the_words_that_the_answers_name_lead_their_lists(notebook):
    explorer = notebook["lesson"].compare_sections(notebook["earnings"], notebook["weights"])

    def lists(a, b):
        lines = explorer.render(a=a, b=b).text.splitlines()[1:]
        return [re.findall(r"(\S+) \d\.\d{3},", line) for line in lines]

    by_counts, by_weights = lists(197, 201)
    assert by_counts[7] == "socket" and by_weights[:2] == ["socket", "recv"]
    assert "the" not in lists(197, 97)[1]
    assert sorted(lists(202, 111)[1][:5]) == list("12345")


def test_the_weights_bring_most_other_guides_scores_nearly_to_0(notebook):
    scores = similarity_matrix(notebook["section_counts"] * notebook["weights"])[197]
    assert np.mean(scores[np.array(notebook["topics"]) != "sockets"] < 0.06) > 0.8


def test_the_counts_of_mistakes_are_as_told(notebook):
    sections = notebook["section_counts"]
    plain, ours, smooth = (
        round((1 - notebook["matched"](sections * weights)) * len(sections))
        for weights in (1, notebook["weights"], notebook["smooth_idf"](sections))
    )
    assert 1 / 3 < (plain - ours) / plain < 1 / 2
    assert ours - smooth == 4
