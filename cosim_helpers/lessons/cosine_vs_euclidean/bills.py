"""The penguins as plain arrays and lists, since lesson 06 teaches no pandas."""

import numpy as np

from cosim_helpers import datasets
from cosim_helpers.errors import BadInputError


def penguin_bills(group: str) -> tuple[np.ndarray, list[str]]:
    """Each bill's length and depth in millimetres, and its owner's sex. Every third is "new"."""
    if group not in ("known", "new"):
        raise BadInputError(f'Ask for the "known" penguins or the "new" ones, not {group!r}.')
    table = datasets.penguins()
    table = table[(np.arange(len(table)) % 3 == 0) == (group == "new")]
    return table[["bill_length_mm", "bill_depth_mm"]].to_numpy(), list(table["sex"])
