"""The exercise in which she writes an explorer. Unlike the others, its check needs matplotlib."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.quiver import Quiver
from matplotlib.text import Annotation

from cosim_helpers import Vector, cosine_similarity, length
from cosim_helpers.display.numbers import fixed
from cosim_helpers.drawing import BLUE, ORANGE, arc, arrow
from cosim_helpers.drawing.strokes import Arrow, Stroke
from cosim_helpers.practice import Dice, attempt, exercise
from cosim_helpers.practice.values import cut, written

_NUMBER = r"-?(?:\d*\.\d+|\d+|\bnan\b)"
_ENDS_IN_A_SCORE = re.compile(rf"(cosine|similarity|score) ?(is|=|:) ?{_NUMBER}\W*$", re.I)
_WHY_NOT = "a sentence that says why there is no score"
_ZERO, _THREE_FOUR, _FOUR_THREE = np.array([[0.0, 0.0], [3.0, 4.0], [4.0, 3.0]])


class _Paper:
    """Stands for `ax` in an input, so that a verdict quotes the call as she wrote it."""

    def __repr__(self) -> str:
        return "ax"


@dataclass(frozen=True, repr=False)
class _Frame:
    """What one call of a draw function said and drew, in words that fit into a verdict."""

    said: str
    drew: str = ""
    quoted: str = field(default="", compare=False)

    def __repr__(self) -> str:
        said = f"{self.said} ({cut(self.quoted, 60)})" if self.quoted else self.said
        return f"{said}, after drawing {self.drew}" if self.drew else said


@cache
def _axes() -> Axes:
    return Figure().subplots(subplot_kw={"xlim": (-12, 12), "ylim": (-12, 12)})


def _clean_paper() -> Axes:
    """Wiping one Axes is many times quicker than making another."""
    ax = _axes()
    for artist in [*ax.artists, *ax.lines, *ax.patches, *ax.texts, *ax.collections]:
        artist.remove()
    return ax


def _watch(function: Callable[..., Any], _paper: _Paper, a: Vector, b: Vector) -> Any:
    """Judge the arrows and the number alone: wording, colours and extras are hers."""
    tips = {"a": a.copy(), "b": b.copy()}
    ax = _clean_paper()
    sentence = function(ax, a, b)
    if sentence is None or sentence is Ellipsis:
        return sentence
    if not isinstance(sentence, str) or not sentence.strip():
        return _Frame("something other than a sentence", quoted=written(sentence))
    sentence = sentence.replace("−", "-")
    if not all(tip.any() for tip in tips.values()):
        if _claims_a_score(function, sentence):
            return _Frame("a sentence that gives a score", quoted=repr(sentence))
        return _Frame(_WHY_NOT)
    ends = list(_ends(ax))
    drawn = [name for name, tip in tips.items() if any(_joins(*each, tip) for each in ends)]
    drew = {0: "neither arrow", 1: f"only {''.join(drawn)}", 2: "a and b"}[len(drawn)]
    score = cosine_similarity(*tips.values())
    # "It has length 0, so there is no score" holds a right angle's score by accident.
    as_for_zero = abs(score) < 0.01 and _is_like(sentence, function, _ZERO, _FOUR_THREE)
    if as_for_zero and not _claims_a_score(function, sentence):
        return _Frame(_WHY_NOT, drew)
    if any(abs(float(x) - score) < 0.00501 for x in re.findall(_NUMBER, sentence)):
        return _Frame(f"a sentence with the score {fixed(score)}", drew)
    return _Frame(f"a sentence without the score {fixed(score)}", drew, repr(sentence))


def _claims_a_score(function: Callable[..., Any], sentence: str) -> bool:
    """Her reason cannot be judged, but her usual sentence with other numbers in it is no reason."""
    is_usual = _is_like(sentence, function, _THREE_FOUR, _FOUR_THREE)
    has_reason = re.search(r"\b(no|not|zero|undefined)\b", sentence, re.I)
    return is_usual or bool(_ENDS_IN_A_SCORE.search(sentence) and not has_reason)


def _is_like(sentence: str, function: Callable[..., Any], a: Vector, b: Vector) -> bool:
    """Whether she says the same for `a` and `b`, numbers apart."""
    other = attempt(lambda: function(_clean_paper(), a.copy(), b.copy())).value
    return isinstance(other, str) and re.sub(_NUMBER, "", sentence) == re.sub(_NUMBER, "", other)


def _ends(ax: Axes) -> Iterator[tuple[Any, Any]]:
    """Where each line or arrow may start and may end, whether the course drew it or matplotlib."""
    for stroke in ax.artists:
        if isinstance(stroke, Arrow):
            yield stroke.points[:1], stroke.points[1:]
        elif isinstance(stroke, Stroke):
            yield stroke.points, stroke.points
    for plotted in ax.lines:
        if plotted.get_linestyle() != "None":
            yield plotted.get_xydata(), plotted.get_xydata()
    for patch in ax.patches:
        yield patch.get_path().vertices, patch.get_path().vertices
    for text in ax.texts:
        if isinstance(text, Annotation) and text.arrow_patch:
            yield [text.xy, text.xyann], [text.xy, text.xyann]
    for arrows in ax.collections:
        # Left to choose its own scale, `quiver` does not draw an arrow as long as its vector.
        if isinstance(arrows, Quiver) and arrows.scale == 1:
            for x, y, u, v in np.broadcast(arrows.X, arrows.Y, arrows.U, arrows.V):
                yield [(x, y)], [(x + u, y + v)]


def _joins(starts: Any, ends: Any, tip: Vector) -> bool:
    # Some of matplotlib's arrows stop a little short.
    gaps = [np.linalg.norm(x, axis=1) for x in (np.asarray(starts), np.asarray(ends) - tip)]
    return all((gap < 0.5).any() for gap in gaps)


def _tips(dice: Dice) -> tuple[_Paper, list[float], list[float]] | None:
    """Wherever the two tips can be dragged."""
    pair = dice.pair(2, zero=True)
    scale = dice.choice((1, 1, 1, 0.1))
    a, b = ([round(scale * x, 1) + 0.0 for x in v] for v in pair)
    return (_Paper(), a, b) if max(map(abs, a + b)) <= 10 else None


@exercise(
    worked=[
        (_Paper(), [3.0, 4.0], [4.0, 3.0], _Frame("a sentence with the score 0.96", "a and b")),
        (_Paper(), [5.0, 0.0], [-3.0, 4.0], _Frame("a sentence with the score -0.60", "a and b")),
        (_Paper(), [2.0, -2.0], [5.0, 5.0], _Frame("a sentence with the score 0.00", "a and b")),
        (_Paper(), [0.0, 0.0], [3.0, 4.0], _Frame(_WHY_NOT)),
        (_Paper(), [3.0, 4.0], [0.0, 0.0], _Frame(_WHY_NOT)),
        (_Paper(), [0.0, 0.0], [0.0, 0.0], _Frame(_WHY_NOT)),
    ],
    inputs=_tips,
    takes="arrays",
    tries=100,
    run=_watch,
    hints=[
        'Start as `draw_length` does: `arrow(ax, a, BLUE, "a")`, and the same for `b`.',
        "Before you ask for the cosine, test `length(a) == 0 or length(b) == 0`, "
        "and if so return a sentence at once.",
        "End by returning an f-string that holds `{cosine_similarity(a, b):.2f}`.",
    ],
)
def draw(ax: Axes, a: Vector, b: Vector) -> str:
    """The function knows nothing of the mouse. It draws one position and describes it, and
    `explore` calls it again at every move. A tip can be dragged anywhere, even to the origin, so
    the function must have something to say there too."""
    arrow(ax, a, BLUE, "a")
    arrow(ax, b, ORANGE, "b")
    if length(a) == 0 or length(b) == 0:
        return "The zero vector has no direction, so there is no score."
    arc(ax, a, b)
    score = cosine_similarity(a, b)
    return f"The cosine similarity of a and b is {score:.2f}."


def _both_arrows(ax: Axes, a: Vector, b: Vector) -> None:
    arrow(ax, a)
    arrow(ax, b)


@draw.mistake("A tip can be dragged to [0, 0]. Test both lengths before you ask for the cosine.")
def _(ax: Axes, a: Vector, b: Vector) -> str:
    _both_arrows(ax, a, b)
    return f"{cosine_similarity(a, b):.2f}"


@draw.mistake("The zero vector has no score. If either length is 0, return a sentence to say so.")
def _(ax: Axes, a: Vector, b: Vector) -> str:
    _both_arrows(ax, a, b)
    return f"{a @ b / (length(a) * length(b)):.2f}"


@draw.mistake("The sentence is right. Now draw an arrow from the origin to each of `a` and `b`.")
def _(ax: Axes, a: Vector, b: Vector) -> str:
    sentence = draw(ax, a, b)
    _clean_paper()
    return sentence
