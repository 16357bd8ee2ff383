"""Tables, highlights and questions."""

import re

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from cosim_helpers.display.highlights import highlighted
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import MARK, Rich
from cosim_helpers.drawing import picture
from cosim_helpers.practice import Question, right, wrong
from cosim_helpers.practice.questions import Review, on_paper

QUESTION = Question("Which?", wrong("This", "Not so."), right("That", "Just so."))


@pytest.fixture
def shown():
    InteractiveShell.instance()
    with capture_output() as captured:
        yield captured
    InteractiveShell.clear_instance()


def test_a_table_keeps_strings_as_text():
    made = table([["<b>", Rich("bold", "<b>bold</b>")]], ["a & b", "c"], align="<>")
    assert made.text == "a & b | c\n<b> | bold"
    entries = re.findall(r"<t[hd] [^>]*>(.*?)</t[hd]>", made.html)
    assert entries == ["a &amp; b", "c", "&lt;b&gt;", "<b>bold</b>"]


@pytest.mark.parametrize(
    ("stretches", "window", "expected"),
    [
        ([], (), "one two three"),
        ([(8, 13), (0, 3)], (), "[one] two [three]"),
        ([(0, 7), (4, 13), (4, 7)], (), "[one two three]"),
        ([(0, 3), (4, 13)], (4, 7), "… [two] …"),
    ],
)
def test_highlights_may_overlap_or_lie_outside(stretches, window, expected):
    assert highlighted("one two three", stretches, *window).text == expected


def test_highlighted_markup_stays_text():
    html = highlighted("<i> <b>", [(4, 7)]).html
    assert re.fullmatch("&lt;i&gt; <mark [^>]*>&lt;b&gt;</mark>", html)


def test_a_result_is_folded_with_its_picture(shown):
    with QUESTION.reveal():
        with picture("A line.") as ax:
            ax.plot([0, 1])
        print("1 < 2")
    (output,) = shown.outputs
    assert not shown.stdout and output.data["text/plain"] == "A line.\n1 < 2"
    outside, _, inside = output.data["text/html"].partition("</summary>")
    assert "<img" in inside and "1 &lt; 2" in inside and "<img" not in outside
    assert output.metadata[MARK]["revealed"]


def test_a_sum_to_work_by_hand_is_folded_without_talk_of_a_prediction(shown):
    with on_paper.reveal():
        print(42)
    outside, _, inside = shown.outputs[0].data["text/html"].partition("</summary>")
    assert "Worked it out?" in outside and "<pre>42</pre>" in inside


def test_an_error_is_not_folded_away(shown):
    with pytest.raises(ZeroDivisionError), QUESTION.reveal():
        print("so far")
        print(1 / 0)
    assert [output.data["text/plain"] for output in shown.outputs] == ["so far"]


def test_a_review_heads_each_question(shown):
    Review(by_hand=QUESTION, new_setting=QUESTION, earlier=QUESTION).ask()
    headings = [output.data["text/plain"].partition(":")[0] for output in shown.outputs]
    assert headings == ["By hand", "Somewhere new", "From an earlier lesson"]


def test_a_question_with_no_right_choice_is_refused():
    with pytest.raises(ValueError, match="one must be right"):
        Question("Which?", wrong("This", "Not so."))
