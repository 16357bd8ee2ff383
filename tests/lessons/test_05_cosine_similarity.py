"""The four steps of lesson 05, and what they say of the function that they are given."""

import numpy as np
import pytest

from cosim_helpers import cosine_similarity
from cosim_helpers.lessons import cosine_similarity as lesson


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lesson.cosine.solution, "Our function returns 0.933"),
        (cosine_similarity, "which agrees"),
        (np.dot, "Your function returns 96, which does not agree"),
        (lambda a, b: ..., "not written yet"),
        (lambda a, b: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_the_explorer_reports_on_a_function(function, said):
    assert said in lesson.four_steps(function).readout.text


@pytest.mark.parametrize(
    ("lemon", "said"),
    [
        ([-9, 8], "is 0: an angle of 90°"),
        ([4, 4.5], "is 1: an angle of 0°"),
        ([-8, -9], "is -1: an angle of 180°"),
        ([0, 0], "divides by zero"),
        ([9, 9], "is 0.998: an angle of 3.4°"),
    ],
)
def test_the_score_reads_as_a_special_one_only_when_it_is(lemon, said):
    assert said in lesson.four_steps().render(lemon=np.array(lemon, dtype=float)).text
