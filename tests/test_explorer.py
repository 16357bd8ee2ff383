import re

import matplotlib
import numpy as np
import pytest
from ipywidgets import FloatText, Text

from cosim_helpers.display.numbers import listed
from cosim_helpers.display.text import WIDGET_VIEW
from cosim_helpers.drawing import (
    NO_PICTURE,
    Backdrop,
    View,
    arc,
    arrow,
    label,
    line,
    marks,
    plane,
    space,
)
from cosim_helpers.drawing.labels import Label, place_labels
from cosim_helpers.drawing.stills import settle
from cosim_helpers.drawing.style import styled
from cosim_helpers.explorer import Dial, Play, Tip, Turn, explore, slider
from cosim_helpers.jupyter.server import strip_live_views


def draw(ax, a):
    ax.plot([0, 1], [0, 1])
    arrow(ax, a, name="a")
    return f"a = {listed(a)}"


def tell(explorer, **message):
    explorer.picture._handle_custom_msg(message, [])


def test_a_tip_can_be_dragged_in_each_of_its_panels():
    def paint(left, right):
        left.set(xlim=(-10, 10), ylim=(-10, 10))
        right.set(xlim=(0, 5), ylim=(0, 5))

    both = Backdrop(paint, panels="AB")
    explorer = explore(lambda _, __, a: listed(a), both, a=Tip(1, 1, panels=(0, 1)))
    left, right = explorer.picture.frame["handles"]
    assert left["at"][0] < 0.5 < right["at"][0]
    tell(explorer, handle="a", to=[*explorer.scene.to_screen(np.array([4, 2]), 1), right["panel"]])
    assert explorer.picture.frame["alt"] == "[4, 2]"


def test_a_drag_moves_the_sliders_and_draws_once():
    explorer = explore(draw, plane(10), a=Tip(8, 9))
    before = explorer.picture.frame["number"]
    tell(explorer, handle="a", to=explorer.scene.to_screen(np.array([-3.02, 4.49])))
    assert [control.value for control in explorer.controls["a"].sliders] == [-3, 4.5]
    assert explorer.picture.frame["alt"] == "a = [-3, 4.5]"
    assert explorer.picture.frame["number"] == before + 1


def test_sliders_do_not_answer_back_during_a_drag():
    explorer = explore(draw, plane(10), a=Tip(8, 9))
    across = explorer.controls["a"].sliders[0]
    tell(explorer, handle="a", to=[0.5, 0.5])
    assert not across.continuous_update
    tell(explorer, handle="a", released=True)
    assert across.continuous_update


def test_a_tip_stops_at_the_edge_and_reset_brings_it_back():
    explorer = explore(draw, plane(10), a=Tip(8, 9))
    start = explorer.picture.frame["svg"]
    tell(explorer, handle="a", to=[-5, 9])
    assert explorer.state["a"].tolist() == [-10, -10]
    explorer.reset_button.click()
    assert explorer.picture.frame["svg"] == start  # nothing left over, and the same colours


def test_two_copies_share_nothing():
    first, second = (explore(draw, plane(10), a=Tip(8, 9)) for _ in range(2))
    tell(first, handle="a", to=[0.5, 0.5])
    assert second.render().text == "a = [8, 9]" != first.render().text


def test_a_tip_dragged_near_the_origin_lands_on_it():
    tip = Tip(8, 9)
    for point, lands in (([0.2, -0.3], [0, 0]), ([0.2, 0.5], [0.2, 0.5]), ([5, 0.1], [5, 0.1])):
        tip.drag_to(np.array(point), np.eye(2))
        assert tip.value.tolist() == lands


def test_a_dial_stops_at_the_nearer_end():
    dial = Dial("angle", 40)
    for point, degrees in (([0, 5], 90), ([1, -0.2], 0), ([-1, -0.2], 180)):
        dial.drag_to(np.array(point), np.eye(2))
        assert dial.value == degrees


def test_a_tip_in_space_follows_the_pointer_after_a_turn():
    explorer = explore(lambda ax, a, view: "", space(10), a=Tip(1, 2, 3), view=Turn())
    tell(explorer, view=[200, 120])
    assert explorer.state["view"] == View(-160, 90)
    tell(explorer, handle="a", to=explorer.scene.to_screen(np.array([4, -2])))
    assert explorer.state["view"](explorer.state["a"]) == pytest.approx([4, -2], abs=0.1)


def test_a_browsers_almost_zero_is_zero():
    explorer = explore(lambda k: "", NO_PICTURE, k=slider("k", 1, -1, 1, step=0.1))
    explorer.controls["k"].value = 2e-16
    assert explorer.state["k"] == 0


def test_an_error_is_shown_and_the_next_state_draws():
    def fragile(ax, k):
        arrow(ax, (k, 1))
        return str(1 / k)

    explorer = explore(fragile, plane(5), k=slider("k", 1, 0, 2))
    start = explorer.picture.frame["svg"]
    explorer.controls["k"].value = 0
    assert "return str(1 / k)\nZeroDivisionError" in explorer.picture.frame["alt"]
    with pytest.raises(ZeroDivisionError):
        explorer.render()
    explorer.controls["k"].value = 1
    assert explorer.picture.frame["svg"] == start


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda ax: arrow(ax, [1, 2, 3]), "as in [3, 4]"),
        (lambda ax: line(ax, [3, 4]), "as in [[0, 0], [3, 4]]"),
        (lambda ax: line(ax, [[0, 0, 0], [1, 2, 3]]), "two numbers each"),
        (lambda ax: line(ax, [[0, 0], [3, 4]], linestyle="dashed"), '"-", "--" or ":"'),
    ],
)
def test_a_shape_that_cannot_be_drawn_says_what_to_write(mistake, advice):
    assert advice in explore(mistake, plane(5)).readout.text


def test_a_plain_value_is_refused_as_a_control():
    with pytest.raises(TypeError, match=re.escape("a=Tip(3, 4)")):
        explore(draw, a=[3, 4])


@pytest.mark.parametrize("backdrop", [None, plane(5)])
def test_typed_text_stays_text(backdrop):
    def echo(ax, typed):
        label(ax, (0, 0), typed)
        return typed

    explorer = explore(echo, backdrop, typed=Text(r'--><script>"$\nope$ $5 and $10'))
    data, _ = explorer._repr_mimebundle_()
    frame = explorer.picture.frame
    assert not explorer.failed
    assert "<script>" not in frame["svg"] + frame["html"] + data["text/html"]


def test_the_learners_own_plot_settings_are_left_alone():
    before = matplotlib.rcParams["axes.prop_cycle"]
    explore(draw, plane(10), a=Tip(8, 9))._repr_mimebundle_()
    assert matplotlib.rcParams["axes.prop_cycle"] == before


def test_saving_strips_only_this_packages_widgets():
    data, metadata = explore(draw, plane(10), a=Tip(8, 9))._repr_mimebundle_()
    ours, theirs = {"data": data, "metadata": metadata}, {"data": {WIDGET_VIEW: {}}, "metadata": {}}
    strip_live_views({"cells": [{"outputs": [ours, theirs, {"text": "printed"}]}, {}]})
    assert set(data) == {"text/plain", "text/html", "image/png"}
    assert '<img alt="a = [8, 9]"' in data["text/html"]
    assert WIDGET_VIEW in theirs["data"]


def test_labels_stay_apart_and_inside_wherever_the_arrows_are():
    random = np.random.default_rng(5)
    pairs = [[[10, 10], [10, 10]], [[0, 0], [0, 0]], [[-10, 0], [10, 0]]]
    with styled():
        figure, (ax,) = plane(10).build()
        settle(figure)
        for a, b in [*pairs, *random.integers(-10, 11, (40, 2, 2))]:
            fixed = set(ax.get_children())
            arrow(ax, a, name="apple")
            arrow(ax, b, name="lemon")
            arc(ax, a, b)
            place_labels(ax)
            boxes = [text.get_window_extent() for text in ax.findobj(Label)]
            assert len(boxes) >= 2
            for box in boxes:
                assert box.count_overlaps(boxes) == 1, (a, b)
                assert figure.bbox.count_contains(box.corners()) == 4, (a, b)
            for artist in set(ax.get_children()) - fixed:
                artist.remove()


@pytest.mark.parametrize("tiny", [1e-10, 3e-12, 1e-30])
def test_a_tiny_value_reaches_draw(tiny):
    controls = {
        "box": FloatText(tiny),
        "k": slider("k", tiny, 0, 10 * tiny, step=tiny),
        "a": Tip(tiny, 0, low=0, high=10 * tiny, step=tiny),
    }
    state = explore(lambda **_: "", NO_PICTURE, **controls).state
    assert [state["box"], state["k"], state["a"][0]] == [tiny] * 3


@pytest.mark.parametrize(
    "shape",
    [
        lambda ax: arrow(ax, [30, -40]),
        lambda ax: line(ax, [[0, 0], [30, -40]]),
        lambda ax: marks(ax, [[0, 0], [30, -40]], "red"),
        lambda ax: label(ax, [30, -40], "far"),
    ],
)
def test_a_shape_behaves_as_matplotlibs_own_do(shape):
    free = explore(shape).scene.axes[0]
    assert free.viewLim.contains(30, -40)
    assert explore(shape, plane(5)).scene.axes[0].get_xlim()[1] < 6

    def svg(**properties):
        def altered(ax):
            before = set(ax.get_children())
            shape(ax)
            (set(ax.get_children()) - before).pop().set(**properties)

        return explore(altered, plane(50)).picture.frame["svg"]

    assert "<path" in svg(visible=True)
    assert "<path" not in svg(visible=False)
    assert "opacity: 0.25" in svg(alpha=0.25)


@pytest.mark.parametrize("backdrop", [None, Backdrop(lambda ax: ax.set_title("No limits"))])
def test_without_limits_the_picture_holds_still_and_has_room_for_any_drag(backdrop):
    explorer = explore(lambda ax, a: arrow(ax, a), backdrop, a=Tip(3, 4))
    corner = explorer.scene.to_screen(np.array([-10, 10]))
    assert 0 < min(corner) <= max(corner) < 1
    tell(explorer, handle="a", to=corner)
    assert explorer.state["a"].tolist() == [-10, 10]
    assert explorer.picture.frame["handles"][0]["at"] == pytest.approx(corner)
    origin, diagonal = explorer.scene.axes[0].transData.transform([[0, 0], [1, 1]])
    across, up = diagonal - origin
    assert across == pytest.approx(up, rel=0.01)


@pytest.mark.parametrize(
    "add",
    [
        lambda ax: ax.figure.colorbar(ax.scatter([0, 1], [0, 1], c=[0, 1])),
        lambda ax: ax.twinx(),
        lambda ax: ax.figure.suptitle("Above"),
    ],
)
def test_what_is_added_to_the_figure_itself_is_shown_once(add):
    explorer = explore(lambda ax, k: k and add(ax) and "", plane(5), k=slider("k", 0, 0, 9))
    for k in range(1, 4):
        explorer.controls["k"].value = k
        assert len(explorer.scene.figure.get_children()) == 3  # the paper, the axes and it
        assert 'id="figure_1"' in explorer.picture.frame["svg"]


def test_named_categories_can_be_annotated_and_labelled():
    def bars(ax):
        ax.bar(["tea", "coffee"], [1, 2])
        ax.annotate("more", ("coffee", 2))
        label(ax, ("coffee", 1), "less")

    explorer = explore(bars)
    assert "image/png" in explorer._repr_mimebundle_()[0]
    assert explorer.scene.axes[0].findobj(Label)[0].point.tolist() == [1, 1]


def test_play_takes_one_step_for_each_frame_shown_and_stops_at_the_end():
    play = Play("step", 1, 1, 21, step=10)
    explorer = explore(lambda k: k, NO_PICTURE, k=play)
    for _ in range(2):
        play.button.click()
        seen = [play.value]
        while explorer.picture.frame["nextInMs"]:
            shown = explorer.picture.frame["number"]
            for _view in range(3):
                tell(explorer, after=shown)
            seen.append(play.value)
        assert seen == [1, 11, 21]
        assert play.button.description == "Play"


def test_moving_its_slider_pauses_a_play():
    play = Play("step", 0, 0, 9)
    explorer = explore(lambda k: k, NO_PICTURE, k=play)
    play.button.click()
    play.sliders[0].value = 5
    tell(explorer, after=explorer.picture.frame["number"])
    assert (play.value, play.playing) == (5, False)
