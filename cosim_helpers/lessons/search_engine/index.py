"""The chores round the learner's search: the index, unfinished words, and each word's share."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from cosim_helpers import Vector, most_similar, passages, unit
from cosim_helpers.errors import BadInputError
from cosim_helpers.language.search import search_word_spans, search_words

Search = Callable[[Vector, np.ndarray, int], Iterable[int]]
Earned = dict[str, float]
Result = tuple[int, float, Earned]

SHORTLIST = 200
_SHOWN = 5
_MOST_COMPLETIONS = 200


class Index:
    """Texts as tf-idf rows of length 1. Texts that share a name are passages of one file."""

    def __init__(self, names: list[str], texts: list[str]) -> None:
        self.names, self.texts = names, texts
        self.vectorizer = TfidfVectorizer(analyzer=search_words)
        self.rows = self.vectorizer.fit_transform(texts)
        self.vocabulary: list[str] = list(self.vectorizer.get_feature_names_out())
        self.df = np.bincount(self.rows.indices)

    @classmethod
    def of_files(cls, files: Mapping[str, str]) -> "Index":
        if not isinstance(files, Mapping):
            raise BadInputError("Give the box your files' texts, as in read_texts(folder).")
        cut = [(name, passage) for name, text in files.items() for passage in passages(text)]
        if not cut:
            raise BadInputError("There are no words to search in these files. Choose others.")
        return cls([name for name, _ in cut], [passage for _, passage in cut])

    def vector(self, query: str) -> Vector:
        """A word that may be unfinished stands for all that it starts, with one word's weight."""
        spans = search_word_spans(query)
        last = max((end for *_, end in spans), default=0)
        unfinished = query[last:] in ("", "'", "’")
        counts = np.zeros(len(self.vocabulary))
        for word, _, end in spans:
            column = self.vectorizer.vocabulary_.get(word)
            if unfinished and end == last:
                counts += self._completions(word, column)
            elif column is not None:
                counts[column] += 1
        return counts * self.vectorizer.idf_

    def _completions(self, prefix: str, exact: int | None) -> Vector:
        """Commoner words get bigger shares, and the word as it was typed gets the most."""
        first = bisect_left(self.vocabulary, prefix)
        stop = bisect_left(self.vocabulary, prefix + chr(0x10FFFF))
        shares = np.zeros(len(self.vocabulary))
        commonest = first + np.argsort(-self.df[first:stop], kind="stable")[:_MOST_COMPLETIONS]
        shares[commonest] = self.df[commonest]
        if exact is not None:
            shares[exact] += shares.sum()
        return unit(shares) if first < stop else shares


def results(search: Search, query: str, index: Index) -> list[Result]:
    """What `search` finds: each text's position, its score, and what each word earned."""
    vector = index.vector(query)
    columns = np.flatnonzero(vector)
    shortlist = np.arange(min(len(index.texts), SHORTLIST))
    if len(index.texts) > SHORTLIST and len(columns):
        shortlist = np.sort(most_similar(vector, index.rows, SHORTLIST)[0])
    asked = index.rows[shortlist][:, columns].toarray()
    # One last column stands for all the other words. It keeps each length, and so each cosine.
    rest = np.sqrt(np.maximum(1 - (asked**2).sum(axis=1), 0))
    chosen = search(np.append(vector[columns], 0), np.column_stack([asked, rest]), 3 * _SHOWN)

    found: list[Result] = []
    for row in map(int, chosen):
        position = int(shortlist[row])
        # Neighbouring passages overlap, so they tend to be found together.
        if not any(_are_neighbours(index, position, other) for other, *_ in found):
            products = unit(vector[columns]) * asked[row]
            earned = {index.vocabulary[columns[i]]: products[i] for i in np.flatnonzero(products)}
            found.append((position, products.sum(), earned))
    return found[:_SHOWN]


def _are_neighbours(index: Index, first: int, second: int) -> bool:
    return abs(first - second) == 1 and index.names[first] == index.names[second]
