"""Her table of cosines on hundreds of texts, unless a right but slow answer would take minutes."""

import timeit
from collections.abc import Callable

import numpy as np

from cosim_helpers import similarity_matrix

_TRIAL_ROWS = 6
_LONGEST_WAIT_SECONDS = 15


def without_a_long_wait(
    cosine_table: Callable[[np.ndarray], np.ndarray], rows: np.ndarray
) -> np.ndarray:
    """`cosine_table(rows)`, or the same table from `similarity_matrix` if hers is too slow."""
    few = rows[:_TRIAL_ROWS]
    trial = min(timeit.repeat(lambda: cosine_table(few), number=1, repeat=3))
    seconds = trial * (len(rows) / len(few)) ** 2
    if seconds <= _LONGEST_WAIT_SECONDS:
        return cosine_table(rows)
    print(
        f"Your function is right, but these {len(rows) ** 2:,} pairs would take it about "
        f"{round(seconds, -1):.0f} seconds.\n"
        "So the course has made the same table for you, by a faster method.\n"
        "To speed yours up, give each pair of rows to cosine_similarity, with no loop over entries."
    )
    return similarity_matrix(rows)
