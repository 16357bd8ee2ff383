"""Hide some ratings, and test her prediction on them."""

import numpy as np

from cosim_helpers.errors import BadInputError
from cosim_helpers.lessons.recommender.neighbours import Prediction, guess, likeness
from cosim_helpers.lessons.recommender.survey import centred, survey

_BASELINE_SCORES = {"nobody": 0.0, "everybody": 1.0}


def hide_one_each(ratings: np.ndarray, seed: int = 0) -> tuple[np.ndarray, list[tuple[int, int]]]:
    """A copy with one of each person's ratings blanked, and the row and column of each."""
    draws = np.random.default_rng(seed).random(ratings.shape)
    columns = np.argmax(np.where(np.isnan(ratings), -1, draws), axis=1)
    seen = ratings.copy()
    seen[np.arange(len(seen)), columns] = np.nan
    return seen, list(enumerate(columns.tolist()))


def average_miss(prediction: Prediction, who: str, most: int | None = None) -> float:
    """How far the guesses are from the hidden ratings. `most` asks only so many of the closest."""
    if who not in (*_BASELINE_SCORES, "neighbours"):
        raise BadInputError(f'Ask "nobody", "everybody" or "neighbours", not {who!r}.')
    if most is not None and not (isinstance(most, int | np.integer) and most >= 0):
        raise BadInputError(f"The number of neighbours must be 0, 1, 2 and so on, not {most!r}.")
    _, ratings, _ = survey()
    # Averages, gaps and scores all come from `seen`, or the answers would leak in.
    seen, hidden = hide_one_each(ratings)
    averages, gaps = np.nanmean(seen, axis=1), centred(seen)
    if who == "neighbours":
        table = likeness(gaps, gaps)
    else:
        table = np.full((len(seen), len(seen)), _BASELINE_SCORES[who])
    misses = []
    for person, cuisine in hidden:
        scores, column = table[person], gaps[:, cuisine]
        if most is not None:
            # Many people tie. Rounding and a stable sort pick the same ones on every computer.
            closest = np.argsort(-scores.round(9) * ~np.isnan(column), kind="stable")[:most]
            scores, column = scores[closest].round(9), column[closest]
        guessed = guess(prediction, averages[person], scores, column)
        misses.append(abs(guessed - ratings[person, cuisine]))
    return float(np.mean(misses))
