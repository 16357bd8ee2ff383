"""The word-matching baseline that the lessons on embeddings measure themselves against."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from cosim_helpers import words


def word_matcher(texts: Iterable[str]) -> Callable[[str | Iterable[str]], NDArray[np.float64]]:
    """A stand-in for `embed` that counts the words of `texts`, with more weight for rare ones.

    Its unit vectors are those of scikit-learn's tf-idf, which takes longer to import than a lesson
    takes to run. A text with none of the words gets the zero vector.
    """
    texts = list(texts)
    columns = {word: at for at, word in enumerate(sorted(set().union(*map(words, texts))))}

    def counts(batch: list[str]) -> NDArray[np.float64]:
        rows = np.zeros((len(batch), len(columns)))
        for row, text in zip(rows, batch, strict=True):
            np.add.at(row, [columns[word] for word in words(text) if word in columns], 1)
        return rows

    weights = 1 + np.log((1 + len(texts)) / (1 + np.count_nonzero(counts(texts), axis=0)))

    def vectors(given: str | Iterable[str]) -> NDArray[np.float64]:
        if isinstance(given, str):
            return vectors([given])[0]
        rows = counts(list(given)) * weights
        lengths = np.linalg.norm(rows, axis=1, keepdims=True)
        return np.divide(rows, lengths, out=rows, where=lengths > 0)

    return vectors
