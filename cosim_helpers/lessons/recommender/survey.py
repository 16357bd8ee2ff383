"""The survey of cuisines, as the recommender uses it."""

from functools import cache

import numpy as np

from cosim_helpers import datasets


def centred(ratings: np.ndarray) -> np.ndarray:
    """Each person's gaps, with the blanks still blank."""
    return np.asarray(ratings - np.nanmean(ratings, axis=-1, keepdims=True))


@cache
def survey() -> tuple[list[str], np.ndarray, np.ndarray]:
    """The cuisines' names, and a row of ratings and of gaps for each person."""
    table = datasets.cuisines()
    ratings = table.to_numpy()
    return list(table.columns), ratings, centred(ratings)
