"""Numbers shown under their words."""

from collections.abc import Sequence

import numpy as np
from IPython.display import display

from cosim_helpers.display.numbers import short
from cosim_helpers.display.tables import table


def show_by_word(vocabulary: Sequence[str], rows: np.ndarray, name: str = "note") -> None:
    """A vector or a matrix, with each column under its word. A matrix's rows are numbered."""
    rows = np.asarray(rows)
    names = [name] if rows.ndim == 1 else [f"{name} {number}" for number in range(len(rows))]
    written = str if rows.dtype == bool else short
    cells = [[label, *map(written, row)] for label, row in zip(names, np.atleast_2d(rows))]
    display(table(cells, ["", *vocabulary], align="<" + ">" * len(vocabulary)))
