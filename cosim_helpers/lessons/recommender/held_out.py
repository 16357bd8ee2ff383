"""Hide some ratings, so that a recommender can be tested on them."""

import numpy as np


def hide_one_each(ratings: np.ndarray, seed: int = 0) -> tuple[np.ndarray, list[tuple[int, int]]]:
    """A copy with one of each person's ratings blanked, and the row and column of each."""
    draws = np.random.default_rng(seed).random(ratings.shape)
    columns = np.argmax(np.where(np.isnan(ratings), -1, draws), axis=1)
    seen = ratings.copy()
    seen[np.arange(len(seen)), columns] = np.nan
    return seen, list(enumerate(columns.tolist()))
