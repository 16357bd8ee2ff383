"""The pictures and explorers of lesson 08."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

import numpy as np
from ipywidgets import Dropdown
from matplotlib.axes import Axes

from cosim_helpers import Vector, angle_degrees, cosine_similarity
from cosim_helpers.display.numbers import fixed, listed
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    NO_PICTURE,
    ORANGE,
    Backdrop,
    arrow,
    label,
    line,
    picture,
)
from cosim_helpers.explorer import Explorer, explore, slider

_Earnings = Callable[[Vector, Vector], Vector]

_WORDS_SHOWN = 8
_LONGEST_BAR = "130px"
_BIRDS_AND_NESTS = np.array([[3, 1], [3, 0], [1, 1]])
_NOTE_COLOURS = (BLUE, ORANGE, GREEN)


def weigh_the_bird() -> Explorer:
    """Slide one word's weight, and watch three notes' arrows turn."""
    return explore(
        _draw_weighted,
        Backdrop(_paint_notes, size=(4.2, 2.3)),
        weight=slider("weight of bird", 1, 0, 1, step=0.05),
    )


def _paint_notes(ax: Axes) -> None:
    ax.set(xlim=(-0.9, 3.7), ylim=(-0.5, 1.5), aspect="equal", xticks=range(4), yticks=range(2))
    ax.set(xlabel="count of bird × its weight", ylabel="count of nest")
    ax.grid()
    ax.axvline(0, color=GREY, linewidth=0.8)
    ax.axhline(0, color=GREY, linewidth=0.8)


def _draw_weighted(ax: Axes, weight: float) -> str:
    notes = _BIRDS_AND_NESTS * [weight, 1]
    for number, towards in enumerate([(1, 1), (1, -1), (-1, 1)]):
        line(ax, [(0, 0), _BIRDS_AND_NESTS[number]], _NOTE_COLOURS[number], linestyle=":")
        arrow(ax, notes[number], _NOTE_COLOURS[number])
        label(ax, notes[number], f"note {number}", _NOTE_COLOURS[number], towards=towards)
    lines = [f"Note 0 is {listed(notes[0])}."]
    for number, about in ((1, "the feeder"), (2, "the other nest")):
        score = "no score, as it is the zero vector"
        if notes[number].any():
            score = (
                f"cosine {fixed(cosine_similarity(notes[0], notes[number]), 3)}, "
                f"angle {fixed(angle_degrees(notes[0], notes[number]), 1)}°"
            )
        lines.append(f"With note {number} ({about}), {listed(notes[number])}: {score}.")
    if weight < 1:
        lines.append("The dotted lines show where the arrows began.")
    return "\n".join(lines)


def show_weights(vocabulary: Sequence[str], df: Vector, weights: Vector, named: list[str]) -> None:
    """Each word's weight against how many texts have it, with some of the words named."""
    places = [list(vocabulary).index(word) for word in named]
    alt = "A word's weight falls as more sections have it. " + "; ".join(
        f"'{vocabulary[i]}' is in {df[i]} and weighs {fixed(weights[i])}" for i in places
    )
    spread, examples = np.unique(df, return_index=True)
    with picture(f"{alt}.", Backdrop(size=(6.4, 3.2))) as ax:
        ax.set(xlim=(-5, df.max() * 1.08), ylim=(-0.3, weights.max() * 1.12))
        ax.set(xlabel="sections that have the word (df)", ylabel="weight (idf)")
        ax.plot(spread, weights[examples], color=GREEN)
        ax.scatter(df[places], weights[places], color=GREEN, zorder=3)
        for i in places:
            label(ax, (df[i], weights[i]), vocabulary[i])


def words_behind_a_score(
    earnings: _Earnings,
    counts: np.ndarray,
    weights: Vector,
    vocabulary: Sequence[str],
    names: Sequence[str],
    start: tuple[int, int],
) -> Explorer:
    """Choose two texts, and see what each word earns of their score, with and without weights."""
    options = [(f"{row} · {name}", row) for row, name in enumerate(names)]
    a, b = (
        Dropdown(
            options=options,
            value=row,
            description=name,
            layout={"width": "560px", "max_width": "98%"},
        )
        for name, row in zip(("section a", "section b"), start)
    )
    draw = partial(_compare, earnings, counts, weights, vocabulary, names)
    return explore(draw, NO_PICTURE, a=a, b=b)


def _compare(
    earnings: _Earnings,
    counts: np.ndarray,
    weights: Vector,
    vocabulary: Sequence[str],
    names: Sequence[str],
    a: int,
    b: int,
) -> Rich:
    unweighted = earnings(counts[a], counts[b])
    weighted = earnings(counts[a] * weights, counts[b] * weights)
    longest = max(unweighted.max(), weighted.max())
    panels = [
        _bars("Counts", unweighted, vocabulary, BLUE, longest),
        _bars("tf-idf", weighted, vocabulary, GREEN, longest),
    ]
    heading = f"What each word earns of the score of “{names[a]}” with “{names[b]}”."
    return Rich(
        "\n".join([heading, *(panel.text for panel in panels)]),
        f"<div>{escape(heading)}</div>" + "".join(panel.html for panel in panels),
    )


def _bars(name: str, earned: Vector, vocabulary: Sequence[str], colour: str, most: float) -> Rich:
    shared = np.flatnonzero(earned)
    ranked = shared[np.argsort(-earned[shared].round(12), kind="stable")]
    best, rest = ranked[:_WORDS_SHOWN], ranked[_WORDS_SHOWN:]
    rows: list[list[str | Rich]] = [
        [vocabulary[i], fixed(earned[i], 3), _bar(earned[i] / most, colour)] for i in best
    ]
    if len(rest):
        rows.append([f"({len(rest)} more)", fixed(earned[rest].sum(), 3), ""])
    parts = ", ".join(f"{word} {amount}" for word, amount, _ in rows)
    heading = f"{name}: score {fixed(earned.sum())}"
    return Rich(
        f"{heading}, from {parts or 'no shared words'}.",
        '<div style="display: inline-block; vertical-align: top; margin: 10px 28px 0 0">'
        f'<div style="border-bottom: 1px solid {GREY}"><strong>{heading}</strong></div>'
        f"{table(rows, align='<>').html}</div>",
    )


def _bar(share: float, colour: str) -> Rich:
    style = f"background-color: {colour}; height: 12px; margin-top: 4px; width: {share:.0%}"
    return Rich("", f'<div style="width: {_LONGEST_BAR}"><div style="{style}"></div></div>')
