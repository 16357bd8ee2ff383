"""Claims of lesson 17 that its own outputs do not show."""

import numpy as np
import pytest

from cosim_helpers.lessons.where_vectors_come_from.real_words import flattened
from cosim_helpers.lessons.where_vectors_come_from.topics import by_chance, nearest_at_home
from tools.notebook_cells import code_cells, run_all

CELLS = code_cells("17_where_vectors_come_from")


@pytest.fixture(scope="module")
def notebook():
    """Its names, as far as the arrows that training starts from."""
    last = next(at for at, source in enumerate(CELLS) if "start = " in source)
    return run_all(CELLS[: last + 1])


def trained(notebook, start):
    return notebook["lesson"].train(
        notebook["lesson"].nudge.solution, notebook["groups"], start, 3000
    )[-1]


def test_another_machines_rounding_does_not_grow_in_training(notebook):
    start = notebook["start"]
    ours = trained(notebook, start)
    theirs = trained(notebook, {word: vector + 1e-13 for word, vector in start.items()})
    assert max(np.abs(ours[word] - theirs[word]).max() for word in ours) < 1e-9


def test_soup_and_egg_never_meet_and_end_together(notebook):
    def company(word):
        return {other for group in notebook["groups"] if word in group for other in group}

    assert "egg" not in company("soup")
    assert {"rice", "onion", "bread"} <= company("soup") & company("egg")
    end = trained(notebook, notebook["start"])
    assert end["soup"] @ end["egg"] > 0.8


def test_the_rule_in_use_is_hers(notebook):
    still = notebook["lesson"].train(
        lambda word, *_: word, notebook["groups"], notebook["start"], 50
    )
    explorer = notebook["lesson"].watch(still)
    assert explorer.render(step=50).text == explorer.render(step=0).text.replace("r 0 ", "r 50 ")


def test_a_map_of_flat_points_keeps_their_distances():
    rows = np.array([[0, 0, 5], [3, 0, 5], [0, 4, 5], [1, 1, 5]], dtype=float)
    points = flattened(rows)
    assert np.linalg.norm(points[1:3] - points[0], axis=1) == pytest.approx([3, 4])
    assert flattened(-rows) == pytest.approx(points)


def test_the_scores_of_a_sorting_worked_by_hand():
    topics = {"low": ["a", "b"], "high": ["c", "d"]}
    at_home = nearest_at_home(np.array([[0], [2], [3], [9]]), topics)
    assert at_home.tolist() == [True, False, False, True]
    assert by_chance(topics) == pytest.approx(1 / 3)


@pytest.mark.thorough
def test_counting_still_wins_after_a_step_for_every_pair():
    first = next(at for at, source in enumerate(CELLS) if "datasets.bible()" in source)
    longer = CELLS[first + 2].replace("steps = 30000", "steps = 430000")
    names = run_all([CELLS[0], *CELLS[first : first + 2], longer])
    assert names["steps"] >= len(names["pairs"])
    assert names["results"]["cosine, our rule"] < names["results"]["cosine, counting"] / 2
