"""The questions and exercises of lesson 09."""

from collections.abc import Callable
from typing import Any

import numpy as np

from cosim_helpers import words
from cosim_helpers.practice import Question, exercise, right, wrong

predict_distance = Question(
    "Euclidean distance between counts matched most HOWTO sections to their guide. "
    "How often will it put a question's own answer first?",
    wrong(
        "A little less often than cosine similarity, as before",
        "Those texts were all sections. Here a ten-word question is compared with answers that "
        "may be fifty times its size.",
    ),
    wrong(
        "More often: it looks at the amounts as well as the mix",
        "It does look at amounts. But should a good answer be the same size as its question?",
    ),
    right(
        "Hardly ever",
        "A question is a short arrow, so the nearest tips are those of other short arrows, "
        "whatever they are about.",
    ),
)

predict_synonyms = Question(
    "Searching for `delete a file` finds the right entry first. "
    "Where will that entry come for `erase a document`?",
    wrong(
        "First again, with a lower score",
        "That would take some knowledge of meaning. To the engine, `erase` and `delete` are "
        "two axes at a right angle.",
    ),
    right(
        "Nowhere near the top",
        "The two queries share only `a`. Nothing in the vectors says that the rest are related.",
    ),
    wrong(
        "In the top five: tf-idf has learned which words go together",
        "tf-idf learns one number for each word, how rare it is, and nothing about pairs of words.",
    ),
)

predict_long_file = Question(
    "Paste dozens of answers into one long file, and leave the others as short files. "
    "How easy is it to find the long file when it holds the answer?",
    right(
        "Much harder than before",
        "The answer is a small part of the file, whose arrow points mostly at other things.",
    ),
    wrong(
        "As easy as before: cosine similarity ignores size",
        "It ignores more of the same. But this file is longer because it has other things in it, "
        "and those turn its arrow.",
    ),
    wrong(
        "Easier: a long file has more words to match",
        "That would help a dot product. The cosine divides by the file's length, "
        "which all its other words add to.",
    ),
)


@exercise(
    cases=[
        ([0.1, 0.7, 0.4, 0.2], 2),
        ([0.3, 0.0, 0.9, 0.0], 3),
        ([0.2, 0.5, 0.1, 0.8, 0.6], 4),
    ],
    hints=[
        "`np.argsort(-np.array(scores))` gives all the positions, best first.",
        "Take the first `k` of them with `[:k]`, and keep those where `scores[position] > 0`.",
    ],
)
def top(scores: list[float], k: int) -> list[int]:
    """Sort the positions by falling score, cut the list at k, and drop texts that share nothing
    with the query."""
    order = np.argsort(-np.array(scores))
    return [position for position in order[:k] if scores[position] > 0]


@top.mistake("Those are the lowest scores. `np.argsort` starts from the smallest.")
def _(scores: list[float], k: int) -> list[int]:
    return list(np.argsort(scores)[:k])


@top.mistake("Those are the scores. Return their positions.")
def _(scores: list[float], k: int) -> list[float]:
    return [scores[position] for position in top(scores, k)]


@top.mistake("A text that scores 0 is no match at all. Leave it out.")
def _(scores: list[float], k: int) -> list[int]:
    return list(np.argsort(-np.array(scores), kind="stable")[:k])


@top.mistake("Those are the right positions, with the best one last. Put it first.")
def _(scores: list[float], k: int) -> list[int]:
    return top(scores, k)[::-1]


@exercise(
    cases=[
        ("Sort a lsit", ["a", "list", "sort"]),
        ("why is pyhton slwo?", ["is", "python", "slow", "why"]),
        ("copy files", ["copy", "file"]),
        ("a list", ["a", "list", "sort"]),
        ("wyh od I egt na rerro heer", ["error", "i"]),
    ],
    hints=[
        "Loop over `words(query)`.",
        "`word not in vocabulary` is True for the words that you want.",
    ],
)
def unknown_words(query: str, vocabulary: list[str]) -> list[str]:
    """Cut the query up in the same way as the texts, or `Sort` would seem to be a new word."""
    return [word for word in words(query) if word not in vocabulary]


@unknown_words.mistake("Those are the words that it does know. Return the others.")
def _(query: str, vocabulary: list[str]) -> list[str]:
    return [word for word in words(query) if word in vocabulary]


@unknown_words.mistake("`split` leaves capitals and punctuation on the words. Use `words`.")
def _(query: str, vocabulary: list[str]) -> list[str]:
    return [word for word in query.split() if word not in vocabulary]


@unknown_words.mistake("Those are the right words. Keep them in the order of the query.")
def _(query: str, vocabulary: list[str]) -> list[str]:
    return sorted(unknown_words(query, vocabulary))


@unknown_words.mistake("A loop over a text gives its letters. Loop over `words(query)`.")
def _(query: str, vocabulary: list[str]) -> list[str]:
    return [letter for letter in query if letter not in vocabulary]


@exercise(
    cases=[([1, 2, 4],), ([1, 1, 100, 5],), ([3, 10],)],
    hints=[
        "Turn each place into its points first: `1 / place`.",
        "Add up the points, and divide by the number of places.",
    ],
)
def reciprocal_rank(places: list[int]) -> float:
    """Slipping from first to second costs half a point, and from 50th to 100th almost nothing,
    which is how a person who is searching feels about it too."""
    return sum(1 / place for place in places) / len(places)


@reciprocal_rank.mistake("That is 1 over the average place. Take 1 over each place, then average.")
def _(places: list[int]) -> float:
    return len(places) / sum(places)


@reciprocal_rank.mistake("That is the total of the points. Divide by the number of questions.")
def _(places: list[int]) -> float:
    return sum(1 / place for place in places)


@reciprocal_rank.mistake("That is the average place. Average `1 / place` instead.")
def _(places: list[int]) -> float:
    return sum(places) / len(places)


@exercise(
    cases=[
        (["a.txt", "a.txt", "a.txt", "b.txt"], [0.3, 0.4, 0.2, 0.6]),
        (["a.txt", "b.txt", "b.txt", "c.txt"], [0.5, 0.9, 0.05, 0.7]),
        (["moon.txt", "tides.txt", "moon.txt"], [0.1, 0.3, 0.8]),
    ],
    hints=[
        "Go through the passages from the best score to the worst, using `np.argsort`.",
        "The first time that you meet a name is that file's best passage. Skip it after that.",
    ],
)
def best_files(names: list[str], scores: list[float]) -> list[str]:
    """Going down the ranking, each file turns up first at its best passage. Adding up a file's
    scores would favour long files, and averaging would bury one good passage all over again."""
    ranked = []
    for position in np.argsort(-np.array(scores)):
        if names[position] not in ranked:
            ranked.append(names[position])
    return ranked


def _files_by(
    summary: Callable[[list[float]], Any], names: list[str], scores: list[float]
) -> list[str]:
    def summarise(file: str) -> float:
        return summary([score for name, score in zip(names, scores) if name == file])

    return sorted(set(names), key=summarise, reverse=True)


@best_files.mistake("That names a file once for each of its passages. Name it only once.")
def _(names: list[str], scores: list[float]) -> list[str]:
    return [names[position] for position in np.argsort(-np.array(scores))]


@best_files.mistake("That adds up a file's scores, which favours long files. Take its best one.")
def _(names: list[str], scores: list[float]) -> list[str]:
    return _files_by(sum, names, scores)


@best_files.mistake("That lets a file's weak passages pull it down. Take its best one.")
def _(names: list[str], scores: list[float]) -> list[str]:
    return _files_by(np.mean, names, scores)
