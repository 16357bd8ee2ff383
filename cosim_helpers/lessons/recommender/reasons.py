"""The best of her predicted ratings, each with a reason that the survey bears out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cosim_helpers import Vector
from cosim_helpers.lessons.recommender.survey import survey

Suggestion = tuple[str, float, str]  # cuisine, predicted rating, reason

_SHOWN = 5
_LIKED = 4
_FEWEST_NEIGHBOURS = 10
_FEWEST_FOR_A_LINK = 30
_WEAKEST_LINK = 0.1  # of a point on the scale
_ROUNDING = 1e-9


class Popular(NamedTuple):
    """A suggestion whose rating is everybody's average, and no prediction."""

    cuisine: str
    average: float
    reason: str


def best_five(row: Vector, scores: Vector, guesses: Sequence[float]) -> list[Suggestion]:
    """The highest guesses that she has not rated, and that enough of her neighbours have."""
    names, ratings, _ = survey()
    theirs = ratings[scores > _ROUNDING]
    tried, liked = np.sum(~np.isnan(theirs), axis=0), np.sum(theirs >= _LIKED, axis=0)
    suggestions = []
    for cuisine in _best(guesses, np.isnan(row) & (tried >= _FEWEST_NEIGHBOURS)):
        share = liked[cuisine] / tried[cuisine]
        vote = f"{share:.0%} of the {tried[cuisine]} neighbours who know it gave it 4 or 5."
        reason = f"{vote} {_link(row, cuisine)}" if share >= 0.5 else f"A long shot: only {vote}"
        suggestions.append((names[cuisine], float(np.clip(guesses[cuisine], 1, 5)), reason.strip()))
    return suggestions


def most_popular(row: Vector) -> list[Suggestion]:
    """For someone who has no neighbours: what everybody rates highest."""
    names, ratings, _ = survey()
    averages = np.nanmean(ratings, axis=0)
    suggestions: list[Suggestion] = []
    for cuisine in _best(averages, np.isnan(row)):
        given = ratings[~np.isnan(ratings[:, cuisine]), cuisine]
        reason = f"{np.mean(given >= _LIKED):.0%} of all who know it gave it 4 or 5."
        suggestions.append(Popular(names[cuisine], averages[cuisine], reason))
    return suggestions


def _best(guesses: Sequence[float] | Vector, allowed: np.ndarray) -> np.ndarray:
    order = np.argsort(-np.round(guesses, 9), kind="stable")
    return order[allowed[order]][:_SHOWN]


def _link(row: Vector, cuisine: int) -> str:
    """The rating of hers that speaks most for a cuisine: a favourite, or failing that a dislike."""
    names, ratings, gaps = survey()
    tried = ~np.isnan(gaps[:, cuisine])
    gaps, given = gaps[tried], ratings[tried, cuisine]
    for side, word in ((1, "high"), (-1, "low")):
        lifts = {}
        for other in np.flatnonzero(side * (row - np.nanmean(row)) > _ROUNDING):
            agree = side * gaps[:, other] > _ROUNDING
            # "High" and "more" must be true of the ratings themselves, as well as of their gaps.
            if (
                side * (row[other] - 3) > 0
                and agree.sum() >= _FEWEST_FOR_A_LINK
                and given[agree].mean() > given.mean()
            ):
                lifts[names[other]] = gaps[agree, cuisine].mean() - gaps[:, cuisine].mean()
        if lifts and max(lifts.values()) >= _WEAKEST_LINK:
            best = max(lifts, key=lifts.__getitem__)
            return (
                f"People who rate {best} {word}, as you do, "
                f"tend to like {names[cuisine]} more than others do."
            )
    return ""
