"""Lesson 11's own cells, run on ratings of many kinds."""

import random
import re

import numpy as np
import pytest

from tools.notebook_cells import code_cells, run_all

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def notebook():
    return run_all(code_cells("11_recommender"))


def tastes(names):
    r = random.Random(0)
    for _ in range(60):
        first, second, *rest = r.sample(names, r.choice([2, 2, 4, 10, 25, 38]))
        yield {first: r.randint(1, 3), second: r.randint(4, 5)} | {n: r.randint(1, 5) for n in rest}


def test_every_reason_is_true_of_the_survey(notebook):
    survey, links = notebook["survey"], 0
    gaps = survey.sub(survey.mean(axis=1), axis=0)
    for own in tastes(notebook["names"]):
        average = np.mean(list(own.values()))
        agreement = sum(gaps[name].fillna(0) * (own[name] - average) for name in own)
        suggestions = notebook["suggest"](own)
        guesses = [rating for _, rating, _ in suggestions]
        assert guesses == sorted(guesses, reverse=True) and 1 <= guesses[-1] <= guesses[0] <= 5
        for name, _, reason in suggestions:
            assert name not in own
            theirs = survey[name][agreement > 1e-7].dropna()
            share = (theirs >= 4).mean()
            assert f"{share:.0%} of the {len(theirs)} neighbours" in reason
            assert ("long shot" in reason) == (share < 0.5)
            if link := re.search(r"who rate (.*) (high|low), as you do", reason):
                side = 1 if link[2] == "high" else -1
                assert side * (own[link[1]] - 3) > 0 and side * (own[link[1]] - average) > 0
                assert gaps[name][side * gaps[link[1]] > 1e-9].mean() > gaps[name].mean()
                alike = side * gaps[link[1]] > 1e-9
                assert f"tend to like {name} more than others do" in reason
                assert survey[name][alike].mean() > survey[name][~alike].mean()
                links += 1
    assert links > 20


def test_the_suggestions_follow_her_function(notebook):
    ours, own = notebook["prediction"], {"Thai": 4, "English": 2}
    best = notebook["suggest"](own)
    lower = notebook["lesson"].recommender(lambda *given: ours(*given) - 1)(own)
    assert [r for _, r, _ in lower] == pytest.approx([r - 1 for _, r, _ in best])


def test_the_average_miss_is_that_of_her_function_on_ratings_that_it_has_not_seen(notebook):
    lesson, ratings = notebook["lesson"], notebook["ratings"]
    seen, hidden = lesson.hide_one_each(ratings)
    truths = np.array([ratings[place] for place in hidden])
    assert lesson.average_miss(lambda *_: 5, "everybody") == pytest.approx(np.mean(5 - truths))
    own_averages = np.mean(abs(np.nanmean(seen, axis=1) - truths))
    assert lesson.average_miss(lambda average, *_: average, "everybody") == own_averages


@pytest.mark.parametrize(
    ("who", "most", "said"),
    [("friends", None, '"nobody"'), ("neighbours", -1, "0, 1, 2"), ("neighbours", 2.5, "0, 1, 2")],
)
def test_a_mistyped_test_is_explained(notebook, who, most, said):
    with pytest.raises(ValueError, match=said):
        notebook["lesson"].average_miss(notebook["prediction"], who, most)


def test_the_answers_under_the_sliders(notebook):
    sliders = notebook["lesson"].rate_a_few(notebook["suggest"])

    def shown(**ratings):
        rows = re.findall(r"Try (\w+), predicted (\d\.\d)", sliders.render(**ratings).text)
        return {name: float(rating) for name, rating in rows}

    opening, turned = shown(), shown(Thai=1, Indian=1, American=5)
    assert opening.keys() - turned.keys() == {"Japanese", "Vietnamese"}
    assert turned.keys() - opening.keys() == {"French", "Chinese"}
    assert max(turned.values()) < min(opening.values())
    lowered = shown(Thai=4, Indian=4, Italian=2, American=1)
    assert list(lowered) == list(opening)
    assert list(lowered.values()) == pytest.approx([rating - 1 for rating in opening.values()])
    assert "neighbours" not in sliders.render(Italian=5, American=5).text


@pytest.mark.parametrize("own", [{}, {"Italian": 2}, {"italian ": 4.1, "Thai": 4.1, "Irish": 4.1}])
def test_a_cold_start_gets_what_is_popular_and_says_so(notebook, own):
    name, rating, _ = notebook["suggest"](own)[0]
    assert name == ("Mexican" if own else "Italian")
    assert rating == pytest.approx(notebook["survey"][name].mean())
    shown = notebook["lesson"].rate_a_few(lambda _: notebook["suggest"](own)).render().text
    assert shown.startswith("This list is the same for everybody")
    assert f"Try {name}, everybody's average {rating:.1f}." in shown and "predicted" not in shown


def test_plain_tuples_are_shown_as_predictions(notebook):
    sliders = notebook["lesson"].rate_a_few(lambda _: [("Thai", 4, "Why not?")])
    assert sliders.render().text == "Try Thai, predicted 4.0. Why not?"


def test_with_everything_rated_nothing_is_suggested(notebook):
    assert notebook["suggest"]({name: 1 + len(name) % 5 for name in notebook["names"]}) == []


@pytest.mark.parametrize(
    ("own", "said"),
    [
        ({"Tai": 5}, "Did you mean 'Thai'"),
        ({"Thai": "5"}, "without quotation marks"),
        ({"Thai": 0}, "leave it out"),
        ({"Thai": 5, "thai": 1}, "rated twice"),
    ],
)
def test_a_mistyped_rating_is_explained(notebook, own, said):
    with pytest.raises(ValueError, match=said):
        notebook["suggest"](own)


def test_one_real_rating_of_each_person_is_hidden_and_no_other(notebook):
    seen, hidden = notebook["lesson"].hide_one_each(notebook["ratings"])
    lost = np.isnan(seen) & ~np.isnan(notebook["ratings"])
    assert list(map(tuple, np.argwhere(lost))) == hidden
    assert (lost.sum(axis=1) == 1).all()
