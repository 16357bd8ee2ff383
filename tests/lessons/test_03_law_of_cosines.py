"""The squares of lesson 03 stay readable and true in every state."""

from itertools import product

import numpy as np
import pytest
from matplotlib.path import Path

from cosim_helpers.drawing.labels import Label, place_labels
from cosim_helpers.drawing.stills import settle
from cosim_helpers.drawing.style import styled
from cosim_helpers.lessons import law_of_cosines as lesson
from cosim_helpers.lessons.law_of_cosines.squares import _draw_squares


@pytest.mark.parametrize(("a", "b"), list(product((1, 2.5, 4), (1, 2, 3))))
def test_a_bare_theta_lies_inside_the_triangle_and_any_other_has_its_value(a, b):
    with styled():
        figure, (ax,) = lesson.three_squares().scene.backdrop.build()
        settle(figure)
        for degrees in range(0, 181, 5):
            _draw_squares(ax, degrees, a, b)
            place_labels(ax)
            (theta,) = [x for x in ax.artists if isinstance(x, Label) and "θ" in x.text]
            middle = theta.get_window_extent().get_points().mean(axis=0)
            turn = np.radians(degrees)
            triangle = Path([(0, 0), (a, 0), (b * np.cos(turn), b * np.sin(turn))])
            is_inside = triangle.contains_point(ax.transData.inverted().transform(middle))
            assert theta.text == ("θ" if is_inside else f"θ = {degrees}°"), degrees
            for artist in [*ax.artists, *ax.patches]:
                artist.remove()


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        ({"degrees": 41}, ["orange strip overflows"]),
        ({"degrees": 42}, []),
        ({"degrees": 30, "a": 1}, ["blue strip overflows"]),
        ({"degrees": 60, "b": 2}, []),
        ({"degrees": 90}, []),
        ({"degrees": 91}, ["strips are added"]),
    ],
)
def test_a_strip_that_leaves_its_square_is_explained(state, expected):
    text = lesson.three_squares().render(**state).text
    notes = ("orange strip overflows", "blue strip overflows", "strips are added")
    assert [note for note in notes if note in text] == expected


def test_a_tiny_third_side_is_not_shown_as_none():
    assert "c² ≈ 0.0003" in lesson.three_squares().render(degrees=1, a=1, b=1).text


@pytest.mark.parametrize(
    ("degrees", "ending"),
    [
        (60, "× 0.5 = 12\nc² = 25 − 12 = 13"),
        (90, "× 0 = 0\nc² = 25 − 0 = 25"),
        (120, "× (-0.5) = -12\nc² = 25 − (-12) = 37"),
        (45, "≈ 16.97\nc² ≈ 25 − 16.97 = 8.03"),
    ],
)
def test_only_a_rounded_sum_is_shown_as_approximate(degrees, ending):
    assert lesson.three_squares().render(degrees=degrees).text.endswith(ending)


@pytest.mark.parametrize("degrees", [95, 120, 150, 179])
def test_added_strips_cover_nothing_else_and_stay_in_the_picture(degrees):
    with styled():
        _, (ax,) = lesson.three_squares().scene.backdrop.build()
        _draw_squares(ax, degrees, 4, 3)
    blocks = [patch.get_path() for patch in ax.patches]
    points = np.random.default_rng(0).uniform(-9, 9, (20_000, 2))
    assert len(blocks) == 5 and sum(block.contains_points(points) for block in blocks).max() == 1
    assert all(ax.viewLim.contains(*corner) for block in blocks for corner in block.vertices)
