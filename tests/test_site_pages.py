"""What a lesson's cells and a page's links become on the website."""

import pytest

from cosim_helpers.explorer import Tip, Turn, slider
from tools.site.cells import code_to_show, for_the_website
from tools.site.pages import relinked
from tools.site.recording import stops


def prose(text):
    return {"cell_type": "markdown", "source": text}


def sources(*cells):
    return [cell["source"] for cell in for_the_website(cells)]


def test_what_is_for_jupyterlab_gives_way_to_the_websites_words():
    sentence = prose("Type, and <!-- lab -->run the cell<!-- website: press Check -->.")
    assert sources(sentence) == ["Type, and press Check."]


def test_what_is_for_jupyterlab_may_span_cells():
    code = {"cell_type": "code", "source": "x"}
    cells = prose("a<!-- lab -->b"), code, prose("c"), prose("d<!-- website: e -->f"), code
    assert sources(*cells) == ["a", "", "ef", "x"]


def test_a_marker_left_open_does_not_swallow_the_lesson():
    with pytest.raises(ValueError, match="has no"):
        sources(prose("a<!-- lab -->b"), prose("c"))


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("a = 1\nlesson.show(\n    a,\n)", "a = 1"),
        ("with lesson.p.reveal():\n    lesson.show()", ""),
        ("with lesson.p.reveal():\n    lesson.show()\n    f()", "f()"),
        ("f = lesson.f.yours_or_ours()", "f = lesson.f.yours_or_ours()"),
    ],
)
def test_drawing_calls_are_out_of_sight(code, shown):
    assert code_to_show(code) == shown


@pytest.mark.parametrize(
    ("link", "becomes"),
    [
        ("[a](page.md#top)", "[a](page.md#top)"),
        ("[a](data.csv)", "[a](<path:data.csv>)"),
        ("[the key](teaching/assignment_key.ipynb)", "the key"),
        ("[a](misspelt.md)", "[a](misspelt.md)"),
        ("`f[a](data.csv)`", "`f[a](data.csv)`"),
    ],
)
def test_links(tmp_path, link, becomes):
    (tmp_path / "data.csv").touch()
    page = tmp_path / "page.md"
    assert relinked(link, page, tmp_path, {page}) == becomes


def test_stops_hold_the_start_the_ends_and_what_the_prose_quotes():
    assert stops(Tip(0.2, 1, low=0, high=1), [[0.7, 0]]) == [[0, 0.2, 0.5, 0.7, 1], [0, 0.5, 1]]
    assert stops(slider("k", 2, 1, 3), []) == [[1, 2, 3]]
    turns, tilts = stops(Turn(-25, 25), [[6, -28]])
    assert {-180, -25, 0, 6, 180} <= {*turns}
    assert {-90, -28, 0, 25, 90} <= {*tilts}
