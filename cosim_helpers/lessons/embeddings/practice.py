"""The questions and exercises of lesson 13."""

from itertools import combinations
from typing import Any

import numpy as np

from cosim_helpers import Vector, unit, words
from cosim_helpers.lessons._unit_dice import unit_rows
from cosim_helpers.practice import Dice, Question, Review, exercise, is_ranking, right, wrong

predict_opposites = Question(
    "What will the model's score be for “The soup is hot.” and “The soup is cold.”?",
    wrong(
        "Near -1: they mean the opposite",
        "-1 needs every entry to change sign. But these two agree on nearly everything: "
        "both are short remarks about the temperature of soup.",
    ),
    wrong(
        "Near 0: the likeness and the difference cancel",
        "A score near 0 is for texts that have nothing to do with each other.",
    ),
    right(
        "Near 1: they are on the same subject",
        "Both are short remarks about the temperature of soup, and either could answer the same "
        "question. That is the kind of likeness that the model was trained to see.",
    ),
)

predict_rare_name = Question(
    "`shutil` is the name of a part of Python that copies files, and two of the answers mention "
    "it. Which search will do better on the query `shutil`?",
    right(
        "The search by words",
        "A rare name is just what word matching is good at: few texts have it, and those are the "
        "ones that you want.",
    ),
    wrong(
        "The search by meaning, as it knows what `shutil` is for",
        "The model knows only what it met often in training. It has to guess at a rare name from "
        "its pieces, such as `shut`.",
    ),
    wrong(
        "Both will find the same answers",
        "An embedding keeps no list of a text's words, so one word in a long answer can be lost.",
    ),
)

predict_other_model = Question(
    "A friend uses a different model, and it gives two sentences a score of 0.8. "
    "What does that tell you about them?",
    wrong(
        "They are 80% alike",
        "A cosine is never a percentage. And as you are about to see, it may not even be high.",
    ),
    right(
        "Next to nothing, until I see other scores from that model",
        "One model's score for close relatives can be another's score for strangers. "
        "We will make such a model now.",
    ),
    wrong(
        "They are closely related, if the model is any good",
        "That would be true of our model. But we are about to make one that searches just as "
        "well, and gives that score to sentences with nothing in common.",
    ),
)

check_yourself = Review(
    by_hand=Question(
        "The query is [0, 1], and the rows are [0, -1], [0.6, 0.8] and [0.8, 0.6]. "
        "What does `my_nearest` return when `k` is 2?",
        wrong("`[0, 1]`", "Row 0 scores -1. That is the largest in size, but it is the lowest."),
        right("`[1, 2]`", "The scores are -1, 0.8 and 0.6, and the highest comes first."),
        wrong("`[0.8, 0.6]`", "Those are the two best scores. The search returns their positions."),
    ),
    new_setting=Question(
        "A shop wants to merge reviews that agree. Its model scores “The battery lasts all day” "
        "at 0.8 with another review. What can the shop conclude?",
        wrong("The other review praises the battery", "A complaint about it could score as high."),
        wrong(
            "The two reviews share 80% of their words",
            "A cosine is not a percentage, and embeddings can match with no word in common.",
        ),
        right(
            "At most, that it is on the same subject",
            "Opposites score high. And whether 0.8 is high at all depends on the model.",
        ),
    ),
    earlier=Question(
        "Another model's vectors do not have length 1. You double one row, and change nothing "
        "else. By lesson 05, what happens to its scores with a query?",
        right(
            "The dot product doubles, and the cosine stays the same",
            "So `rows @ query` would favour long rows. Scale them to length 1 first.",
        ),
        wrong(
            "Both the dot product and the cosine double",
            "The cosine divides by the row's length, which has doubled too.",
        ),
        wrong(
            "Neither of them changes, since the direction is the same",
            "That is true of the cosine. But every product in the dot product has doubled.",
        ),
    ),
)

_TABLE = {"cat": [3, 0], "milk": [0, 4], "dog": [0, -2]}


def _text_and_table(dice: Dice) -> tuple[str, dict[str, Vector]] | None:
    text, size = dice.text(), dice.count(2, 5)
    known = [word for word in words(text) if dice.chance(0.7)] + dice.words(2)
    table: dict[str, Any] = {word: dice.vector(size, high=9) for word in known}
    if np.linalg.norm(np.sum(_known_vectors(text, table), axis=0)) < 1e-6:
        return None
    return text, table


@exercise(
    worked=[
        ("cat milk", _TABLE, [0.6, 0.8]),
        ("The dog!", _TABLE, [0, -1]),
        ("Cat, dog, dog", _TABLE, [0.6, -0.8]),
    ],
    inputs=_text_and_table,
    hints=[
        "Start with `total = 0`, and loop over `words(text)`. `word in table` says whether the "
        "table has that word.",
        "`total = total + np.array(table[word])` adds one word's vector. After the loop, return "
        "`unit(total)`.",
    ],
)
def text_vector(text: str, table: dict[str, Vector]) -> Vector:
    """Look up each known word, add the vectors, and scale to length 1. Taking their mean in place
    of their sum gives the same answer, since both point the same way."""
    total: Any = 0
    for word in words(text):
        if word in table:
            total = total + np.array(table[word])
    return unit(total)


def _known_vectors(text: str, table: dict[str, Vector]) -> list[Vector]:
    return [table[word] for word in words(text) if word in table]


@text_vector.mistake("That is the sum. Divide it by its length to make a unit vector.")
def _(text: str, table: dict[str, Vector]) -> Vector:
    return np.sum(_known_vectors(text, table), axis=0)


@text_vector.mistake("That divides by the number of words. Divide by the length of the vector.")
def _(text: str, table: dict[str, Vector]) -> Vector:
    return np.mean(_known_vectors(text, table), axis=0)


@text_vector.mistake("A word that comes twice should be added twice. Loop over the text's words.")
def _(text: str, table: dict[str, Vector]) -> Vector:
    total = np.sum([table[word] for word in table if word in words(text)], axis=0)
    return total / np.linalg.norm(total)


@text_vector.mistake("Some words are not in the table. Skip them with `if word in table`.")
def _(text: str, table: dict[str, Vector]) -> Vector:
    total = np.sum([table[word] for word in words(text)], axis=0)
    return total / np.linalg.norm(total)


@text_vector.mistake("Plain lists do not add entry by entry. Turn each into an array first.")
def _(text: str, table: dict[str, Vector]) -> Vector | int:
    return sum(_known_vectors(text, table))


def _query_rows_and_k(dice: Dice) -> tuple[list[float], list[list[float]], int]:
    query, *rows = unit_rows(dice, 1 + dice.count())
    return query, rows, dice.randint(1, len(rows) + 2)


@exercise(
    worked=[
        ([0.6, 0.8], [[1, 0], [-0.6, 0.8], [0, 1]], 2, [2, 0]),
        ([0, 1], [[0.8, 0.6], [0, -1], [0.6, 0.8]], 5, [2, 0, 1]),
        ([1, 0], [[-1, 0], [-0.6, 0.8]], 1, [1]),
    ],
    inputs=_query_rows_and_k,
    takes="arrays",
    accept=lambda answer, query, rows, k: is_ranking(answer, rows @ query, min(k, len(rows))),
    hints=[
        "Step 1 is `scores = rows @ query`.",
        "`np.argsort(-scores)` gives all the positions, best first. `[:k]` keeps the first `k`.",
    ],
)
def nearest(query: np.ndarray, rows: np.ndarray, k: int) -> np.ndarray:
    """Every length is 1, so there is nothing to divide by, and one product gives all the cosines.
    The minus sign makes the highest score sort first."""
    scores = rows @ query
    order = np.argsort(-scores)
    return order[:k]


@nearest.mistake("Those are the lowest scores. `np.argsort` starts from the smallest.")
def _(query: np.ndarray, rows: np.ndarray, k: int) -> np.ndarray:
    return np.argsort(rows @ query)[:k]


@nearest.mistake("Those are the right rows, but the best of them should come first.")
def _(query: np.ndarray, rows: np.ndarray, k: int) -> np.ndarray:
    return np.argsort(rows @ query)[-k:]


@nearest.mistake("Those are the scores. Return their positions.")
def _(query: np.ndarray, rows: np.ndarray, k: int) -> np.ndarray:
    return np.sort(rows @ query)[::-1][:k]


@nearest.mistake("That returns every row. Keep only the first `k`.")
def _(query: np.ndarray, rows: np.ndarray, k: int) -> np.ndarray:
    return np.argsort(-(rows @ query))


@nearest.mistake("The matrix goes on the left, so that each row meets the query: `rows @ query`.")
def _(query: np.ndarray, rows: np.ndarray, k: int) -> np.ndarray:
    return np.argsort(-(query @ rows))[:k]


@nearest.mistake("`*` multiplies the entries, and does not add them up. The dot product is `@`.")
def _(query: np.ndarray, rows: np.ndarray, k: int) -> np.ndarray:
    return np.argsort(-(rows * query))[:k]


@nearest.mistake("Keep a row even if it scores 0 or less. Here only the order matters.")
def _(query: np.ndarray, rows: np.ndarray, k: int) -> list[int]:
    return [at for at in nearest(query, rows, k) if rows[at] @ query > 0]


def _is_closest(answer: Any, vectors: list[Vector]) -> bool:
    pairs = _scored_pairs(vectors)
    best = max(pairs)[0]
    return answer in [list(pair) for score, pair in pairs if score > best - 1e-9]


@exercise(
    worked=[
        ([[1, 0], [0, 1], [0.6, 0.8]], [1, 2]),
        ([[0.8, 0.6], [-1, 0], [0, -1], [0.6, 0.8]], [0, 3]),
        ([[0, 1], [0.8, -0.6], [-0.8, -0.6]], [1, 2]),
        ([[1, 0], [-1, 0]], [0, 1]),
    ],
    inputs=lambda dice: (unit_rows(dice, dice.count(2, 8)),),
    accept=_is_closest,
    hints=[
        "Use two loops: `i` over all the positions, and `j` over `range(i + 1, len(vectors))`.",
        "Keep the best score so far and its pair. Start below any cosine, say at -2.",
    ],
)
def closest_pair(vectors: list[Vector]) -> list[int]:
    """Starting j after i visits each pair once, and never pairs a vector with itself. For unit
    vectors the dot product is the cosine."""
    best_score, best_pair = -2, []
    for i in range(len(vectors)):
        for j in range(i + 1, len(vectors)):
            score = np.dot(vectors[i], vectors[j])
            if score > best_score:
                best_score, best_pair = score, [i, j]
    return best_pair


def _scored_pairs(vectors: list[Vector]) -> list[tuple[float, tuple[int, int]]]:
    pairs = combinations(range(len(vectors)), 2)
    return [(np.dot(vectors[i], vectors[j]), (i, j)) for i, j in pairs]


@closest_pair.mistake("Every vector scores 1 with itself. Leave those pairs out.")
def _(vectors: list[Vector]) -> list[int]:
    return [0, 0]


@closest_pair.mistake("That is the best score. Return the two positions.")
def _(vectors: list[Vector]) -> float:
    return max(_scored_pairs(vectors))[0]


@closest_pair.mistake("That is the right pair. Put the smaller position first.")
def _(vectors: list[Vector]) -> list[int]:
    return closest_pair(vectors)[::-1]


@exercise(
    worked=[(0.5, 3, 0.95), (0, 1, 0.5), (-0.5, 2, 0.7), (0.2, 0, 0.2), (0, -3, 0.9)],
    inputs=lambda dice: (dice.number(-1, 1), dice.number()),
    hints=[
        "Follow the working above, with `extra` in place of 2. What does the dot product gain?",
        "Each length becomes the square root of `1 + extra**2`, and you divide by both.",
    ],
)
def new_score(score: float, extra: float) -> float:
    """The dot product gains extra times extra. So does each squared length, which was 1, and the
    two square roots multiply to give 1 + extra**2. A big extra entry pushes every score towards
    1."""
    return (score + extra**2) / (1 + extra**2)


@new_score.mistake("That is the new dot product. The vectors are longer now, so divide.")
def _(score: float, extra: float) -> float:
    return score + extra**2


@new_score.mistake("That divides by one length. Divide by both.")
def _(score: float, extra: float) -> float:
    return float((score + extra**2) / np.sqrt(1 + extra**2))


@new_score.mistake("Both vectors have the new entry, so it is multiplied by itself.")
def _(score: float, extra: float) -> float:
    return (score + extra) / (1 + extra)


@new_score.mistake("That is for an extra entry of 2. Use `extra` in its place.")
def _(score: float, extra: float) -> float:
    return (score + 4) / 5


def _two_lists_of_scores(dice: Dice) -> tuple[list[float], list[float]]:
    by_words = dice.scores(ties=False)
    return by_words, dice.scores(len(by_words), low=-1, ties=False)


@exercise(
    worked=[
        ([0.3, 0.1, 0.0], [0.81, 0.84, 0.82], [4 / 3, 3 / 2, 5 / 6]),
        ([0.0, 0.2], [0.7, 0.9], [1, 2]),
        ([0.5, 0.1], [-0.2, 0.3], [1.5, 1.5]),
    ],
    inputs=_two_lists_of_scores,
    hints=[
        "`sorted(word_scores, reverse=True)` is a list of those scores from the highest down.",
        "A text's place is 1 more than the `.index` of its score in that list. Loop over "
        "`zip(word_scores, meaning_scores)`, and work out both places for each text.",
    ],
)
def merge(word_scores: list[float], meaning_scores: list[float]) -> list[float]:
    """Turn each score into a place by finding it among the sorted scores. Places mean the same in
    any search, so points that come from them can be added."""
    word_order = sorted(word_scores, reverse=True)
    meaning_order = sorted(meaning_scores, reverse=True)
    points = []
    for by_words, by_meaning in zip(word_scores, meaning_scores):
        word_place = 1 + word_order.index(by_words)
        meaning_place = 1 + meaning_order.index(by_meaning)
        points.append(1 / word_place + 1 / meaning_place)
    return points


@merge.mistake("That adds the scores, which are on different scales. Turn them into places first.")
def _(word_scores: list[float], meaning_scores: list[float]) -> Vector:
    return np.add(word_scores, meaning_scores)


@merge.mistake("That gives first place to the lowest score. It belongs to the highest.")
def _(word_scores: list[float], meaning_scores: list[float]) -> list[float]:
    return merge(np.negative(word_scores), np.negative(meaning_scores))


@merge.mistake("`np.argsort` says which text is in each place. You need the place of each text.")
def _(word_scores: list[float], meaning_scores: list[float]) -> Vector:
    return np.sum(1 / (1 + np.argsort(np.negative([word_scores, meaning_scores]))), axis=0)
