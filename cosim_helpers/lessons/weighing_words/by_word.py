"""Numbers shown under their words, for the four notes and for the HOWTOs."""

from collections.abc import Callable, Sequence

import numpy as np
from IPython.display import display

from cosim_helpers import Vector, datasets
from cosim_helpers.display.numbers import short
from cosim_helpers.display.tables import table
from cosim_helpers.explorer import Explorer
from cosim_helpers.lessons._word_vectors import count_words
from cosim_helpers.lessons.weighing_words.figures import words_behind_a_score

_ON_SOCKETS = (197, 201)


def show_by_word(vocabulary: Sequence[str], rows: np.ndarray, name: str = "note") -> None:
    """A vector or a matrix, with each column under its word. A matrix's rows are numbered."""
    rows = np.asarray(rows)
    names = [name] if rows.ndim == 1 else [f"{name} {number}" for number in range(len(rows))]
    written = str if rows.dtype == bool else short
    cells = [[label, *map(written, row)] for label, row in zip(names, np.atleast_2d(rows))]
    display(table(cells, ["", *vocabulary], align="<" + ">" * len(vocabulary)))


def compare_sections(earnings: Callable[[Vector, Vector], Vector], weights: Vector) -> Explorer:
    howto = datasets.howto()
    vocabulary, counts = count_words(list(howto["text"]))
    names = list(howto["topic"] + ": " + howto["title"])
    return words_behind_a_score(earnings, counts, weights, vocabulary, names, _ON_SOCKETS)
