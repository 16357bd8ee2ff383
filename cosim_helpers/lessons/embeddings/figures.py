"""The pictures of lesson 13."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from ipywidgets import Textarea
from matplotlib.axes import Axes

from cosim_helpers import angle_degrees, similarity_matrix
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    PALE,
    Backdrop,
    arrow,
    label,
    line,
    picture,
)
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.lessons._unit_picture import directions
from cosim_helpers.maths.two_vectors import Vector

_Embed = Callable[[str], Vector]

_MOST_SENTENCES = 6
_FIRST_SENTENCES = """\
The film was wonderful.
I really enjoyed that movie.
Copper conducts electricity."""


def show_running_totals(texts: Sequence[str], vectors: np.ndarray) -> None:
    """Add up the dot products of the first of three vectors with the others, entry by entry."""
    totals = np.cumsum(vectors[0] * vectors[1:], axis=1, dtype=float)
    entries = np.arange(1, totals.shape[1] + 1)
    alt = (
        f"The dot product with “{texts[0]}”, added up over {len(entries)} entries. It climbs in "
        f"many small steps, to {fixed(totals[0, -1])} for “{texts[1]}” "
        f"and to {fixed(totals[1, -1])} for “{texts[2]}”."
    )
    with picture(alt, Backdrop(size=(7.0, 3.2))) as ax:
        for text, total, colour, style in zip(
            texts[1:], totals, (ORANGE, GREEN), ("-", "--"), strict=True
        ):
            ax.plot(entries, total, style, color=colour, label=f"{text}: {fixed(total[-1])}")
        ax.set(
            title=f"The dot product with “{texts[0]}”, as it adds up",
            xlabel="entries multiplied and added so far",
            ylabel="total so far",
            xlim=(0, len(entries)),
            ylim=(-0.05, 0.8),
        )
        ax.legend(loc="upper left")


def compare_sentences(embed: _Embed) -> Explorer:
    """Type sentences, and see each one's angle with the first and the cosine of every pair."""
    return explore(
        partial(_draw_sentences, embed),
        Backdrop(_paint_protractor, size=(5.0, 2.8)),
        typed=Textarea(_FIRST_SENTENCES, description="one on each line", rows=_MOST_SENTENCES),
    )


def _paint_protractor(ax: Axes) -> None:
    ax.set(xlim=(-1.4, 1.4), ylim=(-0.2, 1.25), aspect="equal")
    ax.set_title("Each sentence at its angle from sentence 1")
    ax.set_axis_off()
    line(ax, directions(np.linspace(0, 180, 61)), PALE)
    for degrees in (0, 90, 180):
        line(ax, [np.zeros(2), directions(degrees)], PALE)
    for x, name in ((-1, "-1: opposite"), (0, "0: right angle"), (1, "1: same direction")):
        line(ax, [(x, 0), (x, -0.05)])
        ax.text(x, -0.16, f"score {name}", color=GREY, ha="center", fontsize=9)


def _draw_sentences(embed: _Embed, ax: Axes, typed: str) -> str | Rich:
    lines = [text.strip() for text in typed.splitlines() if text.strip()]
    if len(lines) < 2:
        return "Type at least two sentences, one on each line."
    sentences = lines[:_MOST_SENTENCES]
    vectors = np.array([embed(sentence) for sentence in sentences])
    for number, vector in enumerate(vectors, 1):
        tip = directions(angle_degrees(vectors[0], vector))
        colour = BLUE if number == 1 else ORANGE
        line(ax, [tip, tip * (1, 0)], linestyle=":", linewidth=1)
        arrow(ax, tip, colour, linewidth=2)
        label(ax, tip, str(number), colour, towards=tip)
    title = "The cosine similarity of every pair"
    if len(lines) > len(sentences):
        title += f" (only the first {len(sentences)} of your {len(lines)} lines)"
    numbers = [str(number) for number in range(1, len(sentences) + 1)]
    key = "\n".join(f"{number}. {sentence}" for number, sentence in enumerate(sentences, 1))
    rows = [
        [f"{number}.", *map(fixed, scores)]
        for number, scores in zip(numbers, similarity_matrix(vectors), strict=True)
    ]
    pairs = table(rows, ["", *numbers], align=">" * (1 + len(numbers)))
    return joined([plain(key), plain(title), pairs])
