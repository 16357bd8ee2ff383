"""The questions and exercises of lesson 09."""

from collections.abc import Callable
from typing import Any

import numpy as np

from cosim_helpers import Vector, cosine_similarity, words
from cosim_helpers.practice import Dice, Question, Review, exercise, is_ranking, right, wrong

predict_first = Question(
    "By cosine similarity, which text will come first for the query `chain`?",
    wrong(
        "The catalogue, which says it most often",
        "It would win on the dot product. But most of what it says is `bike`, and the cosine "
        "looks at the mix.",
    ),
    right(
        "The note on repairs", "A larger share of it is about chains, so its arrow is the steepest."
    ),
    wrong(
        "The diary, which has the fewest counted words",
        "Being short is no help by itself. The diary never mentions a chain.",
    ),
)

predict_synonyms = Question(
    "The FAQ explains how to delete or remove a file. "
    "Where will that entry come for the query `erase a document`?",
    wrong(
        "First, though with a low score",
        "That would take some knowledge of meaning. To the engine, `erase` and `delete` are "
        "two axes at a right angle.",
    ),
    right(
        "Nowhere near the top",
        "The entry shares only `a` with the query. Nothing in the vectors relates the rest.",
    ),
    wrong(
        "In the top five: tf-idf has learned which words go together",
        "tf-idf learns one number for each word, how rare it is, and nothing about pairs of words.",
    ),
)

predict_long_file = Question(
    "A short text matches your query well. You paste pages about other things into the same "
    "file. How easy is that file to find now?",
    wrong(
        "As easy as before: cosine similarity ignores size",
        "It ignores more of the same. But this file is longer because it has other things in it, "
        "and those turn its arrow.",
    ),
    wrong(
        "Easier: a long file has more words to match",
        "The new words are not in the query, so the dot product gains nothing. The length that "
        "we divide by does.",
    ),
    right(
        "Much harder than before",
        "The dot product stays the same, and we divide it by a greater length.",
    ),
)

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

check_yourself = Review(
    by_hand=Question(
        "The query is [1, 0], and the rows are [0, 7], [4, 3] and [6, 8]. "
        "What does your search return when `k` is 3?",
        wrong("`[2, 1]`", "That is the order of the dot products, 6 and 4. Divide by the lengths."),
        wrong("`[1, 2, 0]`", "That is the right order, but row 0 scores 0 and is left out."),
        right("`[1, 2]`", "The scores are 0, 4/5 and 6/10, and a score of 0 is left out."),
    ),
    new_setting=Question(
        "A furniture shop's search is built like yours. Its catalogue says `couch` throughout, and "
        "never `sofa`. A customer types `sofa`. What comes back?",
        right(
            "Nothing at all",
            "`sofa` is not in the vocabulary, so the query is the zero vector, which has no "
            "cosine with anything.",
        ),
        wrong(
            "The couches, with low scores",
            "The search matches words, and knows nothing of what they mean. It has no entry for "
            "`sofa` at all.",
        ),
        wrong(
            "The shortest texts in the catalogue",
            "Distance would pick short arrows. Your search uses the cosine, and a query with no "
            "known word has no direction.",
        ),
    ),
    earlier=Question(
        "We add a hundred new texts that all say `chain`, and make the index again. "
        "What happens to that word's weight, its idf, from lesson 08?",
        wrong("It rises", "Its total count rises. But the weight rewards being rare."),
        right("It falls", "It is in a greater share of the texts, so it tells them apart less."),
        wrong(
            "Nothing: a word's weight is fixed",
            "Weights come from the collection, so they change when the collection does.",
        ),
    ),
)


def _is_top(answer: Any, scores: list[float], k: int) -> bool:
    return is_ranking(answer, scores, min(k, int(np.count_nonzero(scores))))


def _scores_and_k(dice: Dice) -> tuple[list[float], int]:
    # A weak match is still a match, and close scores still have an order.
    scale = dice.choice([1, 1, 1, 1000, 1_000_000])
    scores = [score / scale for score in dice.scores()]
    return scores, dice.randint(1, len(scores) + 2)


@exercise(
    worked=[
        ([0.5, 0.0, 0.9], 5, [2, 0]),
        ([0.1, 0.7, 0.4, 0.2], 2, [1, 2]),
        ([0.0, 0.0], 1, []),
    ],
    inputs=_scores_and_k,
    accept=_is_top,
    takes="lists",  # my_search will hand it one
    hints=[
        "`np.argsort(-np.array(scores))` gives all the positions, best first.",
        "Start with `best = []`, and loop with `for position in order[:k]:`. Append each position "
        "for which `scores[position] > 0`, and return `best` after the loop.",
    ],
)
def top(scores: list[float], k: int) -> list[int]:
    """Sort the positions by falling score, cut the list at k, and drop texts that share nothing
    with the query."""
    order = np.argsort(-np.array(scores))
    best = []
    for position in order[:k]:
        if scores[position] > 0:
            best.append(position)
    return best


@top.mistake("Those are the lowest scores. `np.argsort` starts from the smallest.")
def _(scores: list[float], k: int) -> list[int]:
    return [position for position in np.argsort(scores)[:k] if scores[position] > 0]


@top.mistake("A list cannot take a minus sign. Make it an array first, with `np.array`.")
def _(scores: Any, k: int) -> list[int]:
    return [position for position in np.argsort(-scores)[:k] if scores[position] > 0]


@top.mistake("Those are the scores. Return their positions.")
def _(scores: list[float], k: int) -> list[float]:
    return [scores[position] for position in top(scores, k)]


@top.mistake("A text that scores 0 is no match at all. Leave it out.")
def _(scores: list[float], k: int) -> list[int]:
    return list(np.argsort(-np.array(scores))[:k])


_tests_the_position = top.mistake(
    "That tests the position, and so drops text 0. Test its score: `scores[position] > 0`."
)


@_tests_the_position
def _(scores: list[float], k: int) -> list[int]:
    return [position for position in np.argsort(-np.array(scores))[:k] if position > 0]


@_tests_the_position
def _(scores: list[float], k: int) -> list[int]:
    return [position for position in np.argsort(scores)[::-1][:k] if position > 0]


_runs_past_the_end = top.mistake(
    "There may be fewer than `k` to choose from, and then counting up to `k`, as `range(k)` does, "
    "runs past the end. A slice, `[:k]`, stops at the end by itself."
)


@_runs_past_the_end
def _(scores: list[float], k: int) -> list[int]:
    order = np.argsort(-np.array(scores))
    return [order[i] for i in range(k) if scores[order[i]] > 0]


@_runs_past_the_end
def _(scores: list[float], k: int) -> list[int]:
    order = np.argsort(-np.array(scores))
    return [order[i] for i in range(k)]


@_runs_past_the_end
def _(scores: list[float], k: int) -> list[int]:
    matches = top(scores, len(scores))
    return [matches[i] for i in range(k)]


@top.mistake("That returns every match. Keep only the first `k`.")
def _(scores: list[float], k: int) -> list[int]:
    return top(scores, len(scores))


@top.mistake("`.index` finds only the first of two equal scores. `np.argsort` keeps both.")
def _(scores: list[float], k: int) -> list[int]:
    return [list(scores).index(scores[position]) for position in top(scores, k)]


def _cosines(query: Vector, rows: list[Vector]) -> list[float]:
    return [cosine_similarity(query, row) if np.any(query) else 0 for row in rows]


def _query_rows_and_k(dice: Dice) -> tuple[list[float], list[list[float]], int]:
    rows = dice.table(low=0)
    size = len(rows[0])
    query = [0] * size if dice.chance(0.1) else dice.vector(size, low=0)
    return query, rows, dice.randint(1, len(rows) + 2)


@exercise(
    worked=[
        ([0, 1], [[12, 5], [6, 0], [3, 4]], 5, [2, 0]),
        ([1, 0], [[5, 12], [0, 7], [4, 3]], 1, [2]),
        ([0, 0], [[3, 4]], 1, []),
    ],
    inputs=_query_rows_and_k,
    accept=lambda answer, query, rows, k: _is_top(answer, _cosines(query, rows), k),
    hints=[
        "For step 1, write `if not np.any(query):` and put `return []` under it.",
        "Step 2 is the line that made `scores` for our three texts.",
        "Step 3 is one line: hand `scores` and `k` to `my_top`, and return what it gives.",
    ],
)
def search(query: Vector, rows: list[Vector], k: int) -> list[int]:
    """The zero vector has to be caught first, before any cosine is tried. After that, a search
    is only scoring and choosing."""
    if not np.any(query):
        return []
    scores = [cosine_similarity(query, row) for row in rows]
    return top(scores, k)


@search.mistake("The zero vector has no cosine. Test for it before you score anything.")
def _(query: Vector, rows: list[Vector], k: int) -> list[int]:
    return top([cosine_similarity(query, row) for row in rows], k)


@search.mistake(
    "The test is the wrong way round. `np.any(query)` is True when there is something to search "
    "for, so return `[]` only `if not np.any(query)`."
)
def _(query: Vector, rows: list[Vector], k: int) -> list[int]:
    return [] if np.any(query) else top([cosine_similarity(query, row) for row in rows], k)


@search.mistake(
    "That catches `[0, 0]` alone, but a query can have any number of entries. "
    "`if not np.any(query):` catches every zero vector."
)
def _(query: Vector, rows: list[Vector], k: int) -> list[int]:
    if list(query) == [0, 0]:
        return []
    return top([cosine_similarity(query, row) for row in rows], k)


@search.mistake("That ranks by the dot product, which favours long texts. Use the cosine.")
def _(query: Vector, rows: list[Vector], k: int) -> list[int]:
    return top([np.dot(query, row) for row in rows], k)


@search.mistake("Those are the scores. Hand them to `my_top`, which returns positions.")
def _(query: Vector, rows: list[Vector], k: int) -> list[float]:
    return _cosines(query, rows) if np.any(query) else []


def _query_and_vocabulary(dice: Dice) -> tuple[str, list[str]]:
    query = dice.text()
    known = [word for word in words(query) if dice.chance(0.5)]
    return query, sorted({*known, *dice.words()})


@exercise(
    worked=[
        ("Sort a lsit", ["a", "list", "sort"], ["lsit"]),
        ("why is pyhton slwo?", ["is", "python", "slow", "why"], ["pyhton", "slwo"]),
        ("zoo, zoo, ant", ["cat"], ["zoo", "zoo", "ant"]),
        ("a list", ["a", "list"], []),
    ],
    inputs=_query_and_vocabulary,
    takes="lists",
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
    worked=[([1, 2], 0.75), ([1, 1, 4, 4], 0.625), ([10], 0.1)],
    inputs=lambda dice: ([dice.choice([1, dice.count(), 100]) for _ in range(dice.count())],),
    hints=[
        "Turn each place into its points first: `1 / place`.",
        "Add up the points, and divide by the number of places.",
    ],
)
def reciprocal_rank(places: list[int]) -> float:
    """Slipping from first to second costs half a point, and from 50th to 100th almost nothing,
    which is how a person who is searching feels about it too."""
    points = [1 / place for place in places]
    return sum(points) / len(places)


@reciprocal_rank.mistake("That is 1 over the average place. Take 1 over each place, then average.")
def _(places: list[int]) -> float:
    return len(places) / sum(places)


@reciprocal_rank.mistake("That is the total of the points. Divide by the number of questions.")
def _(places: list[int]) -> float:
    return sum(1 / place for place in places)


@reciprocal_rank.mistake("That is the average place. Average `1 / place` instead.")
def _(places: list[int]) -> float:
    return sum(places) / len(places)


def _names_and_scores(dice: Dice) -> tuple[list[str], list[float]]:
    scores = dice.scores()
    files = dice.sample(["a.txt", "b.txt", "moon.txt", "bread.md", "z.txt"], dice.randint(1, 5))
    return [dice.choice(files) for _ in scores], scores


def _is_by_best_passage(answer: Any, names: list[str], scores: list[float]) -> bool:
    files = sorted(set(names))
    best = [max(score for name, score in zip(names, scores) if name == file) for file in files]
    return isinstance(answer, list) and is_ranking([files.index(file) for file in answer], best)


@exercise(
    worked=[
        (["a.txt", "a.txt", "b.txt"], [0.3, 0.4, 0.6], ["b.txt", "a.txt"]),
        (["a.txt", "b.txt", "a.txt"], [0.1, 0.5, 0.8], ["a.txt", "b.txt"]),
        (["a.txt", "b.txt", "c.txt"], [0.2, 0.0, 0.7], ["c.txt", "a.txt", "b.txt"]),
    ],
    inputs=_names_and_scores,
    accept=_is_by_best_passage,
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
