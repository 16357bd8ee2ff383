"""The explorer that takes the score of two HOWTO sections apart."""

from collections.abc import Callable

from cosim_helpers import Vector, datasets
from cosim_helpers.explorer import Explorer
from cosim_helpers.lessons._word_vectors import count_words
from cosim_helpers.lessons.weighing_words.figures import words_behind_a_score

_ON_SOCKETS = (197, 201)


def compare_sections(earnings: Callable[[Vector, Vector], Vector], weights: Vector) -> Explorer:
    howto = datasets.howto()
    vocabulary, counts = count_words(list(howto["text"]))
    names = list(howto["topic"] + ": " + howto["title"])
    return words_behind_a_score(earnings, counts, weights, vocabulary, names, _ON_SOCKETS)
