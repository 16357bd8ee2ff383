"""Texts as vectors of their words, for the lessons after the one in which she writes that."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from cosim_helpers import words


def count_words(texts: list[str]) -> tuple[list[str], NDArray[np.int_]]:
    """The vocabulary, and a row of counts for each text."""
    vocabulary = sorted(set().union(*map(words, texts)))
    return vocabulary, _counted(texts, _columns(vocabulary))


def word_matcher(texts: Iterable[str]) -> Callable[[str | Iterable[str]], NDArray[np.float64]]:
    """A stand-in for `embed` that counts the words of `texts`, with more weight for rare ones.

    Its unit vectors are those of scikit-learn's tf-idf, which takes longer to import than a lesson
    takes to run. A text with none of the words gets the zero vector.
    """
    vocabulary, counts = count_words(list(texts))
    columns = _columns(vocabulary)
    weights = 1 + np.log((1 + len(counts)) / (1 + np.count_nonzero(counts, axis=0)))

    def vectors(given: str | Iterable[str]) -> NDArray[np.float64]:
        if isinstance(given, str):
            return vectors([given])[0]
        rows = _counted(list(given), columns) * weights
        lengths = np.linalg.norm(rows, axis=1, keepdims=True)
        return np.divide(rows, lengths, out=rows, where=lengths > 0)

    return vectors


def _columns(vocabulary: list[str]) -> dict[str, int]:
    return {word: at for at, word in enumerate(vocabulary)}


def _counted(texts: list[str], columns: dict[str, int]) -> NDArray[np.int_]:
    rows = np.zeros((len(texts), len(columns)), dtype=int)
    for row, text in zip(rows, texts, strict=True):
        np.add.at(row, [columns[word] for word in words(text) if word in columns], 1)
    return rows
