"""The pictures and explorers of lesson 13."""

import textwrap
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from html import escape

import numpy as np
from ipywidgets import Text, Textarea
from matplotlib.axes import Axes

from cosim_helpers import angle_degrees, similarity_matrix
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.text import Rich
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    NO_PICTURE,
    ORANGE,
    PALE,
    Backdrop,
    arrow,
    label,
    line,
    picture,
)
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.lessons._model import load_model as load_model
from cosim_helpers.maths.two_vectors import Vector

_Embed = Callable[[str], Vector]
_Search = Callable[[str], tuple[Sequence[int], Sequence[float]]]

_MOST_SENTENCES = 6
_FIRST_SENTENCES = """\
The film was wonderful.
I really enjoyed that movie.
The film was terrible.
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
        partial(_draw_sentences, lru_cache(256)(embed)),
        Backdrop(_paint_protractor, size=(5.0, 2.8)),
        typed=Textarea(_FIRST_SENTENCES, description="one on each line", rows=_MOST_SENTENCES),
    )


def _direction(degrees: float | np.ndarray) -> np.ndarray:
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]).T


def _paint_protractor(ax: Axes) -> None:
    ax.set(xlim=(-1.4, 1.4), ylim=(-0.2, 1.25), aspect="equal")
    ax.set_title("Each sentence at its angle from sentence 1")
    ax.set_axis_off()
    line(ax, _direction(np.linspace(0, 180, 61)), PALE)
    for degrees in (0, 90, 180):
        line(ax, [np.zeros(2), _direction(degrees)], PALE)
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
        tip = _direction(angle_degrees(vectors[0], vector))
        colour = BLUE if number == 1 else ORANGE
        line(ax, [tip, tip * (1, 0)], linestyle=":", linewidth=1)
        arrow(ax, tip, colour, linewidth=2)
        label(ax, tip, str(number), colour, towards=tip)
    title = "The cosine similarity of every pair"
    if len(lines) > len(sentences):
        title += f" (only the first {len(sentences)} of your {len(lines)} lines)"
    return _pair_table(title, sentences, similarity_matrix(vectors))


def _pair_table(title: str, sentences: list[str], scores: np.ndarray) -> Rich:
    def cell(content: object, shade: float = 0) -> str:
        return (
            '<td style="padding: 2px 5px; text-align: right; white-space: nowrap; '
            f'background: rgba(0, 114, 178, {fixed(max(shade, 0) / 2, 1)})">{content}</td>'
        )

    numbers = range(1, len(sentences) + 1)
    text, key = [title], ""
    table = f"<tr>{cell('')}{''.join(cell(f'<b>{number}</b>') for number in numbers)}</tr>"
    for number, sentence, row in zip(numbers, sentences, scores, strict=True):
        text.append(f"{' '.join(f'{fixed(score):>5}' for score in row)}  {number}. {sentence}")
        cells = "".join(cell(fixed(score), score) for score in row)
        table += f"<tr>{cell(f'<b>{number}</b>')}{cells}</tr>"
        key += f"<div><b>{number}</b> {escape(sentence)}</div>"
    html = f'<div>{title}</div><table style="margin: 6px 0">{table}</table>{key}'
    return Rich("\n".join(text), html)


def compare_searches(by_words: _Search, by_meaning: _Search, titles: Sequence[str]) -> Explorer:
    """Type a query, and see what two search functions find. Each returns positions and scores."""
    searches = {"By words (tf-idf)": by_words, "By meaning (embeddings)": by_meaning}
    return explore(
        partial(_list_results, searches, list(titles)),
        NO_PICTURE,
        query=Text("make it quicker", description="query"),
    )


def _list_results(searches: dict[str, _Search], titles: list[str], query: str) -> str | Rich:
    if not query.strip():
        return "Type something to search for."
    text, html = [f"Results for “{textwrap.shorten(query, 200)}”"], ""
    for name, search in searches.items():
        results = [(fixed(score), titles[at]) for at, score in zip(*search(query), strict=True)]
        results = results or [("", "Nothing: no answer holds any of these words.")]
        text += ["", name, *(f"{score}  {title}" for score, title in results)]
        rows = "".join(
            f'<div style="display: flex; gap: 10px; margin: 4px 0">'
            f'<b style="flex: none">{score}</b><span>{escape(title)}</span></div>'
            for score, title in results
        )
        heading = f'<div style="border-bottom: 1px solid {GREY}"><b>{name}</b></div>'
        html += f'<div style="flex: 1 1 280px">{heading}{rows}</div>'
    style = "display: flex; flex-wrap: wrap; gap: 8px 24px; max-width: 820px"
    return Rich("\n".join(text), f'<div style="{style}">{html}</div>')
