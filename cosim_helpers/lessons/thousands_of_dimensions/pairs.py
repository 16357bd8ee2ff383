"""The scores against which lesson 15 judges one score."""

import numpy as np

from cosim_helpers import similarity_matrix


def pair_scores(rows: np.ndarray) -> np.ndarray:
    """The cosine of every pair of rows, with each pair once."""
    return np.asarray(similarity_matrix(rows)[np.triu_indices(len(rows), k=1)])
