"""The penguins as plain arrays and lists, and the test of her nearest neighbour on them."""

from collections.abc import Callable

import numpy as np

from cosim_helpers import Vector, datasets
from cosim_helpers.errors import BadInputError


def penguin_bills(group: str) -> tuple[np.ndarray, list[str]]:
    """Each bill's length and depth in millimetres, and its owner's sex. Every third is "new"."""
    if group not in ("known", "new"):
        raise BadInputError(f'Ask for the "known" penguins or the "new" ones, not {group!r}.')
    table = datasets.penguins()
    table = table[(np.arange(len(table)) % 3 == 0) == (group == "new")]
    return table[["bill_length_mm", "bill_depth_mm"]].to_numpy(), list(table["sex"])


def share_guessed(
    nearest: Callable[[Vector, np.ndarray], int], new: np.ndarray, known: np.ndarray
) -> float:
    """The share of the new penguins that have the same sex as their nearest known one."""
    (_, known_sexes), (_, new_sexes) = penguin_bills("known"), penguin_bills("new")
    if (len(new), len(known)) != (len(new_sexes), len(known_sexes)):
        raise BadInputError("Give your function, then all the new bills, then all the known ones.")
    rows = np.asarray(known)
    guesses = [known_sexes[nearest(bill, rows)] for bill in np.asarray(new)]
    return float(np.mean(np.array(guesses) == np.array(new_sexes)))
