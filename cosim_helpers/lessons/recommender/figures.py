"""The pictures and explorers of lesson 11."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from functools import partial
from html import escape
from numbers import Real

import numpy as np
from IPython.display import display
from ipywidgets import Dropdown, SelectionSlider
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from cosim_helpers.display.numbers import fixed, listed, short
from cosim_helpers.display.text import Rich, plain
from cosim_helpers.drawing import BLUE, GREEN, GREY, NO_PICTURE, Backdrop, picture
from cosim_helpers.errors import BadInputError
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.maths.two_vectors import Vector

_Suggestion = tuple[str, float, str]  # cuisine, predicted rating, reason
_Suggest = Callable[[dict[str, int]], Sequence[_Suggestion]]

_AT_EACH_END = 4
_UNRATED = "none"
_OPENING_RATINGS: dict[str, int | str] = {
    "Thai": 5,
    "Indian": 5,
    "Japanese": _UNRATED,
    "Mexican": _UNRATED,
    "Italian": 3,
    "American": 2,
    "German": _UNRATED,
    "English": _UNRATED,
}


def show_gaps(viewers: Mapping[str, Vector], movies: Sequence[str]) -> None:
    """Each viewer's ratings as stems that rise or fall from their own average."""
    averages = {name: float(np.nanmean(row)) for name, row in viewers.items()}
    alt = "Each viewer's ratings, above or below a line at their own average. " + " ".join(
        f"{name}: average {short(averages[name])}, gaps "
        f"{listed(row[~np.isnan(row)] - averages[name])}."
        for name, row in viewers.items()
    )
    panels = "".join(chr(ord("A") + place) for place in range(len(viewers)))
    with picture(alt, Backdrop(size=(8.2, 3.0), panels=panels)) as axes:
        for ax, (name, row) in zip(np.ravel(axes), viewers.items(), strict=True):
            average, seen = averages[name], np.flatnonzero(~np.isnan(row))
            ax.axhline(average, color=GREY, linestyle="--", linewidth=1)
            ax.vlines(seen, average, row[seen], color=GREEN, linewidth=3)
            ax.plot(seen, row[seen], "o", color=GREEN)
            for place in seen:
                gap = row[place] - average
                height = row[place] + (0.42 if gap >= 0 else -0.48)
                text = f"{'+' if gap > 0 else ''}{short(gap, 1)}"
                ax.text(place, height, text, ha="center", va="center")
            ax.set(title=f"{name}: average {short(average)}", yticks=range(1, 6))
            ax.set(xlim=(-0.6, len(movies) - 0.4), ylim=(0.1, 5.8))
            ax.set_xticks(range(len(movies)), movies, rotation=45, ha="right")
        np.ravel(axes)[0].set_ylabel("rating")


def compare_cuisines(names: Sequence[str], raw: np.ndarray, centred: np.ndarray) -> Explorer:
    """Choose a cuisine, and see the most and least alike under each table of cosines."""
    draw = partial(_draw_extremes, list(names), {"Raw": raw, "Centred": centred})
    cuisine = Dropdown(options=names, value="Thai", description="cuisine")
    return explore(draw, Backdrop(_paint_extremes, (8.2, 3.3), "AB"), cuisine=cuisine)


def _paint_extremes(*axes: Axes) -> None:
    for ax, title in zip(axes, ("Raw ratings", "Centred ratings"), strict=True):
        ax.set(title=title, xlabel="cosine with the chosen cuisine")
        ax.set(xlim=(-1, 1), ylim=(2 * _AT_EACH_END + 0.7, -0.7), xticks=[-1, -0.5, 0, 0.5, 1])
        middles = np.array([0, _AT_EACH_END + 1]) + (_AT_EACH_END - 1) / 2
        ax.set_yticks(middles, ["most alike", "least alike"], rotation=90, va="center")
        ax.tick_params(axis="y", length=0)
        ax.spines["left"].set_visible(False)
        ax.axvline(0, color=GREY, linewidth=0.8)
        ax.axhline(_AT_EACH_END, color=GREY, linewidth=0.8, linestyle=":")


def _draw_extremes(
    names: list[str], tables: dict[str, np.ndarray], *axes: Axes, cuisine: str
) -> str:
    chosen = names.index(cuisine)
    heights = [place + (place >= _AT_EACH_END) for place in range(2 * _AT_EACH_END)]
    lines = []
    for ax, (kind, table), colour in zip(axes, tables.items(), (BLUE, GREEN), strict=True):
        scores = table[chosen]
        ranked = [other for other in np.argsort(-scores, kind="stable") if other != chosen]
        shown = list(zip(heights, ranked[:_AT_EACH_END] + ranked[-_AT_EACH_END:], strict=True))
        bars = [[(0, height), (scores[other], height)] for height, other in shown]
        ax.add_collection(LineCollection(bars, colors=colour, linewidths=12), autolim=False)
        for height, other in shown:
            if scores[other] < 0:
                ax.text(0.04, height, names[other], ha="left", va="center")
            else:
                ax.text(-0.04, height, names[other], ha="right", va="center")
        most, least = (f"{names[end]} ({fixed(scores[end])})" for end in (ranked[0], ranked[-1]))
        lines.append(f"{kind} ratings: {cuisine} is most like {most} and least like {least}.")
    return "\n".join(lines)


def as_row(ratings: Mapping[str, float], names: Sequence[str]) -> Vector:
    """Lay out {cuisine: rating} in the order of `names`, with NaN for those not rated."""
    if not isinstance(ratings, Mapping):
        raise TypeError('Give the ratings as a dictionary, such as {"Thai": 5, "Greek": 2}.')
    row = np.full(len(names), np.nan)
    for name, rating in ratings.items():
        place = _place_of(name, names)
        if not isinstance(rating, Real) or not 1 <= float(rating) <= 5:
            raise BadInputError(
                f"The rating for {names[place]} must be a number from 1 to 5, without quotation "
                f"marks, but it is {rating!r}. If you have not tried it, leave it out."
            )
        if not np.isnan(row[place]):
            raise BadInputError(f"{names[place]} is rated twice. Keep one of its ratings.")
        row[place] = rating
    return row


def _place_of(name: object, names: Sequence[str]) -> int:
    typed, known = str(name).strip().casefold(), [each.casefold() for each in names]
    if typed in known:
        return known.index(typed)
    close = get_close_matches(typed, known, n=1)
    guess = f" Did you mean {names[known.index(close[0])]!r}?" if close else ""
    raise BadInputError(
        f"The survey has no cuisine called {name!r}.{guess} It has {', '.join(names)}."
    )


def show_suggestions(suggestions: Sequence[_Suggestion]) -> None:
    """Show (cuisine, predicted rating, reason) triples as a table."""
    display(_suggestions_table(suggestions))


def _suggestions_table(suggestions: Sequence[_Suggestion]) -> Rich:
    if not suggestions:
        return plain("You have rated every cuisine, so there is nothing left to suggest.")
    cell = 'style="text-align: left; padding: 4px 10px; line-height: 1.4; overflow-wrap: normal"'
    rows = ["".join(f"<th {cell}>{title}</th>" for title in ("Try", "Predicted", "Why"))]
    lines = []
    for name, rating, reason in suggestions:
        entries = (f"<strong>{escape(name)}</strong>", fixed(rating, 1), escape(reason))
        rows.append("".join(f"<td {cell}>{entry}</td>" for entry in entries))
        lines.append(f"Try {name}, predicted {fixed(rating, 1)}. {reason}".strip())
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    style = "margin-left: 0; table-layout: auto; font-size: inherit"
    return Rich("\n".join(lines), f'<table style="{style}">{body}</table>')


def rate_a_few(suggest: _Suggest) -> Explorer:
    """Rate some cuisines on sliders, and see what `suggest` makes of them."""
    sliders = {
        name: SelectionSlider(options=[_UNRATED, 1, 2, 3, 4, 5], value=rating, description=name)
        for name, rating in _OPENING_RATINGS.items()
    }
    return explore(partial(_suggest_from_sliders, suggest), NO_PICTURE, **sliders)


def _suggest_from_sliders(suggest: _Suggest, **sliders: int | str) -> Rich:
    ratings = {name: rating for name, rating in sliders.items() if isinstance(rating, int)}
    return _suggestions_table(suggest(ratings))
