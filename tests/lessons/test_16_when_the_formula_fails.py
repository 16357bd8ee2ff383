"""The scorecard says what it saw and no more, and the explorers survive any function."""

import math

import numpy as np
import pytest
from answers.when_the_formula_fails import RIGHT, WRONG

from cosim_helpers import cosine_similarity
from cosim_helpers.lessons import when_the_formula_fails as lesson
from cosim_helpers.lessons.when_the_formula_fails.hard_inputs import KINDS, right_reply
from cosim_helpers.lessons.when_the_formula_fails.report import card_for
from cosim_helpers.practice import guard

FULL_MARKS = f"{len(KINDS)} of {len(KINDS)} kinds passed"


def defined(source):
    names = {"np": np, "math": math, "length": np.linalg.norm}
    exec(source, names)
    return names["my_cosine_5"]


def failed(function):
    rows = card_for(function).text.splitlines()
    return [row.split(" | ")[1] for row in rows if row.startswith("FAIL")]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_the_scorecard_expects_what_was_worked_by_hand(kind):
    a, b, answer = kind.worked
    assert right_reply(a, b) == (answer if answer is ValueError else pytest.approx(answer))


def test_the_last_check_tries_all_that_the_scorecard_does():
    checked = {repr(case.arguments) for case in lesson.cosine_5.task.cases}
    assert checked == {repr(pair) for kind in KINDS for pair in kind.pairs}


def test_right_functions_get_full_marks():
    for function in [cosine_similarity, *map(defined, RIGHT["cosine_5"])]:
        assert FULL_MARKS in card_for(function).text


@pytest.mark.thorough
def test_no_wrong_function_gets_full_marks():
    for source in WRONG["cosine_5"]:
        assert FULL_MARKS not in card_for(defined(source)).text, source


def test_refusing_right_angles_fails_that_row():
    def refuses(a, b):
        if cosine_similarity(a, b) == 0:
            raise ValueError
        return cosine_similarity(a, b)

    assert "right angles" in failed(refuses)


def test_each_step_leaves_the_rows_that_the_lesson_says():
    assert failed(lesson.cosine_3.solution) == ["columns and tables", "huge and tiny entries"]
    assert failed(lesson.cosine_4.solution) == ["huge and tiny entries"]


def test_a_stub_and_an_endless_loop_get_no_marks(monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE_SECONDS", 0.05)
    calls = []

    def endless(a, b):
        calls.append(a)
        while True:
            pass

    assert card_for(lambda a, b: ...).text.startswith("Your function is not written yet")
    assert card_for(endless).text.startswith("Your function did not finish")
    assert len(calls) == 1


def test_what_she_returns_stays_text():
    assert "<img" not in card_for(lambda a, b: "<img src=x>").html


@pytest.mark.parametrize("explorer", ["number_types", "rounding_map"])
@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lambda a, b: ..., "not written yet"),
        (lambda a, b: 1 / 0, "ZeroDivisionError"),
        (lambda a, b: None, "not a number"),
    ],
)
def test_an_explorer_says_why_it_has_no_scores(explorer, function, said):
    assert said in getattr(lesson, explorer)(function).readout.text
