"""The penguins as plain arrays, since lesson 06 teaches no pandas."""

import numpy as np

from cosim_helpers import datasets


def penguin_bills() -> tuple[np.ndarray, np.ndarray]:
    """A row for each penguin, with its bill's length and depth in millimetres, and its sex."""
    table = datasets.penguins()
    return table[["bill_length_mm", "bill_depth_mm"]].to_numpy(), table["sex"].to_numpy()
