"""The steps that she takes for one movie, taken with her function for a whole survey."""

from collections.abc import Callable, Mapping

import numpy as np

from cosim_helpers import Vector, similarity_matrix
from cosim_helpers.lessons.recommender.reasons import Suggestion, best_five, most_popular
from cosim_helpers.lessons.recommender.suggestions import as_row
from cosim_helpers.lessons.recommender.survey import centred, survey

Prediction = Callable[[float, Vector, Vector], float]


def likeness(gaps: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Cosines between rows of gaps. Someone whose ratings are all equal is like nobody."""
    return np.asarray(np.nan_to_num(similarity_matrix(np.nan_to_num(gaps), np.nan_to_num(others))))


def guess(prediction: Prediction, average: float, scores: Vector, column: Vector) -> float:
    """Ask those who have tried a cuisine. With no neighbour among them, guess the average."""
    tried = ~np.isnan(column)
    if not np.any(scores[tried] > 0):
        return average
    return prediction(average, scores[tried], column[tried])


def recommender(prediction: Prediction) -> Callable[[Mapping[str, float]], list[Suggestion]]:
    """A function from someone's ratings to their five best suggestions."""
    names, _, gaps = survey()

    def suggest(own_ratings: Mapping[str, float]) -> list[Suggestion]:
        row = as_row(own_ratings, names)
        if len(set(own_ratings.values())) < 2:
            return most_popular(row)
        average, (scores,) = float(np.nanmean(row)), likeness(centred(row[np.newaxis]), gaps)
        return best_five(row, scores, [guess(prediction, average, scores, each) for each in gaps.T])

    return suggest
