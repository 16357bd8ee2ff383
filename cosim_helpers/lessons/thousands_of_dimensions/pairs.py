"""The scores against which lesson 15 judges one score."""

import numpy as np

from cosim_helpers import similarity_matrix


def random_rows(count: int, d: int) -> np.ndarray:
    """Vectors of `d` entries, as likely to point one way as another, and the same on every run."""
    return np.random.default_rng(15).normal(size=(count, d))


def pair_scores(rows: np.ndarray) -> np.ndarray:
    """The cosine of every pair of rows, with each pair once."""
    return np.asarray(similarity_matrix(rows)[np.triu_indices(len(rows), k=1)])
