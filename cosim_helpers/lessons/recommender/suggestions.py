"""Ratings as she gives them, and suggestions as she reads them."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from functools import partial
from html import escape
from numbers import Real

import numpy as np
from IPython.display import display
from ipywidgets import SelectionSlider

from cosim_helpers.display.cards import card
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import GREEN, NO_PICTURE
from cosim_helpers.errors import BadInputError
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.lessons.recommender.reasons import Popular, Suggestion
from cosim_helpers.maths.two_vectors import Vector

_Suggest = Callable[[dict[str, int]], Sequence[Suggestion]]

_COLD_START = (
    "This list is the same for everybody: it shows what is popular. "
    "For a list of your own, give at least two different ratings."
)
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


def show_suggestions(suggestions: Sequence[Suggestion]) -> None:
    display(_listed(suggestions))


def _listed(suggestions: Sequence[Suggestion]) -> Rich:
    if not suggestions:
        return plain("Nothing is left to suggest: you have rated all that your neighbours know.")
    cards = [_suggestion(each) for each in suggestions]
    if all(isinstance(each, Popular) for each in suggestions):
        cards.insert(0, Rich(_COLD_START, f"<strong>{plain(_COLD_START).html}</strong>"))
    return joined(cards)


def _suggestion(suggestion: Suggestion) -> Rich:
    name, rating, reason = suggestion
    kind = "everybody's average" if isinstance(suggestion, Popular) else "predicted"
    number = f", {kind} {fixed(rating, 1)}."
    html = f"<div>Try <strong>{escape(name)}</strong>{number}</div><div>{escape(reason)}</div>"
    return Rich(f"Try {name}{number} {reason}", card(GREEN, html))


def rate_a_few(suggest: _Suggest) -> Explorer:
    """Rate some cuisines on sliders, and see what `suggest` makes of them."""
    sliders = {
        name: SelectionSlider(options=[_UNRATED, 1, 2, 3, 4, 5], value=rating, description=name)
        for name, rating in _OPENING_RATINGS.items()
    }
    return explore(partial(_suggest_from_sliders, suggest), NO_PICTURE, **sliders)


def _suggest_from_sliders(suggest: _Suggest, **sliders: int | str) -> Rich:
    ratings = {name: rating for name, rating in sliders.items() if isinstance(rating, int)}
    return _listed(suggest(ratings))
