"""The questions and exercises of lesson 13."""

from itertools import combinations

import numpy as np

from cosim_helpers import words
from cosim_helpers.lessons._model import load_model as load_model
from cosim_helpers.maths.two_vectors import Vector
from cosim_helpers.practice import Question, exercise, right, wrong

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
        "Near 1: they are almost the same",
        "Both are short remarks about the temperature of soup, and would turn up in the same "
        "places. That is the kind of likeness that the model was trained to see.",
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

_TABLE = {"cat": [3, 0], "milk": [0, 4], "dog": [2, -1]}


@exercise(
    cases=[
        ("cat milk", _TABLE),
        ("milk milk cat", _TABLE),
        ("the dog", _TABLE),
        ("hot tea", {"tea": [1, 0, 2], "hot": [0, 2, 0]}),
    ],
    hints=[
        "`[table[word] for word in words(text) if word in table]` is a list of the vectors.",
        "`np.sum(vectors, axis=0)` adds a list of vectors. Then divide by `np.linalg.norm`.",
    ],
)
def text_vector(text: str, table: dict[str, Vector]) -> Vector:
    """Look up each known word, add the vectors, and divide by the length. Taking their mean in
    place of their sum gives the same answer, since both point the same way."""
    vectors = [table[word] for word in words(text) if word in table]
    total = np.sum(vectors, axis=0)
    return total / np.linalg.norm(total)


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
    return text_vector(" ".join(set(words(text))), table)


@text_vector.mistake("Some words are not in the table. Skip them with `if word in table`.")
def _(text: str, table: dict[str, Vector]) -> Vector:
    total = np.sum([table[word] for word in words(text)], axis=0)
    return total / np.linalg.norm(total)


@text_vector.mistake("Plain lists do not add entry by entry. Turn each into an array first.")
def _(text: str, table: dict[str, Vector]) -> Vector | int:
    return sum(_known_vectors(text, table))


@exercise(
    cases=[
        ([[1, 0], [0, 1], [0.6, 0.8]],),
        ([[0.8, 0.6], [-1, 0], [0, -1], [0.6, 0.8]],),
        ([[0, 1], [0.8, -0.6], [-0.8, -0.6]],),
        ([[0, 0.6, 0.8], [0, 0, 1], [1, 0, 0]],),
    ],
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
    cases=[(0.5, 3), (0, 1), (-0.4, 2), (0.2, 0.5)],
    hints=[
        "Follow the working above, with `extra` in place of 2. What does the dot product gain?",
        "Each length becomes the square root of `1 + extra**2`, and you divide by both.",
    ],
)
def new_score(score: float, extra: float) -> float:
    """The dot product gains extra times extra. So does each squared length, which was 1, and the
    two square roots multiply to give 1 + extra**2. A big extra entry pushes every score towards 1,
    as the birds did in lesson 07."""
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
    return new_score(score, 2)


@exercise(
    cases=[
        ([0.3, 0.1, 0.0], [0.81, 0.84, 0.82]),
        ([0.1, 0.2, 0.4, 0.3], [0.5, 0.2, 0.6, 0.1]),
        ([0.0, 0.2], [0.7, 0.9]),
    ],
    hints=[
        "A text's place is 1 plus the number of scores in the same list that are higher.",
        "Loop over `zip(word_scores, meaning_scores)`, and work out both places for each text.",
    ],
)
def merge(word_scores: list[float], meaning_scores: list[float]) -> list[float]:
    """Turn each score into a place by counting the scores above it. Places mean the same in any
    engine, so points that come from them can be added."""
    points = []
    for by_words, by_meaning in zip(word_scores, meaning_scores):
        word_place = 1 + sum(other > by_words for other in word_scores)
        meaning_place = 1 + sum(other > by_meaning for other in meaning_scores)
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
