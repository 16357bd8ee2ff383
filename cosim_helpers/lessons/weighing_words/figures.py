"""The pictures and explorers of lesson 08."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

import numpy as np
from ipywidgets import Dropdown

from cosim_helpers import Vector
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.text import Rich
from cosim_helpers.drawing import BLUE, GREEN, GREY, NO_PICTURE, Backdrop, label, picture
from cosim_helpers.explorer import Explorer, explore

_Earnings = Callable[[Vector, Vector], Vector]

_WORDS_SHOWN = 8
_LONGEST_BAR_PIXELS = 150


def show_weights(vocabulary: Sequence[str], df: Vector, weights: Vector, named: list[str]) -> None:
    """Each word's weight against how many texts have it, with some of the words named."""
    places = [list(vocabulary).index(word) for word in named]
    alt = "A word's weight falls as more sections have it. " + "; ".join(
        f"'{vocabulary[i]}' is in {df[i]} and weighs {fixed(weights[i])}" for i in places
    )
    spread, examples = np.unique(df, return_index=True)
    with picture(f"{alt}.", Backdrop(size=(6.4, 3.2))) as ax:
        ax.set(xlim=(-5, df.max() * 1.08), ylim=(0, weights.max() * 1.12))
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
        Dropdown(options=options, value=row, description=name, layout={"width": "560px"})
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
    rows = "".join(
        f"<tr><td>{escape(vocabulary[i])}</td><td>{fixed(earned[i], 3)}</td>"
        f'<td style="width: {_LONGEST_BAR_PIXELS}px"><div style="background-color: {colour}; '
        f'height: 12px; margin-top: 5px; width: {earned[i] / most * _LONGEST_BAR_PIXELS:.0f}px">'
        "</div></td></tr>"
        for i in best
    )
    parts = [f"{vocabulary[i]} {fixed(earned[i], 3)}" for i in best]
    if len(rest):
        others, total = f"{len(rest)} more", fixed(earned[rest].sum(), 3)
        rows += f"<tr><td><em>{others}</em></td><td>{total}</td><td></td></tr>"
        parts.append(f"{others} {total}")
    heading = f"{name}: score {fixed(earned.sum())}"
    return Rich(
        f"{heading}, from {', '.join(parts) or 'no shared words'}.",
        '<div style="display: inline-block; vertical-align: top; margin: 10px 28px 0 0">'
        f'<div style="border-bottom: 1px solid {GREY}"><strong>{heading}</strong></div>'
        f"<table>{rows}</table></div>",
    )
