"""The questions and exercises of lesson 06."""

import math

import numpy as np

from cosim_helpers.maths.two_vectors import Vector, cosine_similarity
from cosim_helpers.practice import Dice, Question, Review, exercise, is_best, right, wrong

predict_nearest = Question(
    "The note is [1, 1], the article [10, 10] and the advert [2, 0]. "
    "Which of the other two is the note's best match?",
    wrong("The article, by either measure", "It points the same way, but its tip is far off."),
    wrong("The advert, by either measure", "Its tip is close, but it points another way."),
    right("It depends on the measure", "One has the nearer tip, the other the nearer direction."),
)

predict_unit_vectors = Question(
    "Make every text a unit vector first. Can distance and cosine still pick different winners?",
    right("No, never", "With the lengths all equal, only the angle can move two tips apart."),
    wrong(
        "Yes: they are different formulas",
        "They give different numbers, but on unit vectors they put them in the same order.",
    ),
    wrong(
        "Only with more than two entries",
        "However many entries they have, two unit vectors have their tips on one circle. So the "
        "two measures still put matches in the same order.",
    ),
)

predict_penguins = Question(
    "A male penguin's bill tends to be both longer and deeper than a female's. "
    "Which measure will be better at telling them apart?",
    wrong("Cosine similarity", "Longer and deeper together is a stretch, which a cosine ignores."),
    right("Euclidean distance", "The difference is one of size, and only distance sees size."),
    wrong("They will do about as well", "They would on unit vectors. These are not unit vectors."),
)

predict_fruit = Question(
    "We scored fruit for sweetness and roundness. A bland, lumpy [1, 1] and a sweet, round [9, 9] "
    "have a cosine similarity of 1. Which measure does the doubling test choose for fruit?",
    wrong(
        "The cosine: those two have the same mix",
        "They do, but would you take one in place of the other? Double a fruit's scores and you "
        "have a sweeter, rounder fruit, and not more of the same one.",
    ),
    wrong(
        "Either: both would call those two alike",
        "Their tips are far apart, so distance calls them very different. Which is right?",
    ),
    right(
        "Distance: size matters here",
        "Twice as sweet is a different fruit. Our fruit made handy arrows to learn the cosine on, "
        "but to suggest a fruit that someone will like, use distance.",
    ),
)

check_yourself = Review(
    by_hand=Question(
        "`rows` is `np.array([[1, 2], [4, 6], [1, 4]])`. "
        "What is `np.linalg.norm(rows - rows[0], axis=1)`?",
        wrong("`[3, 4]`", "That is one of the gaps. We want the length of each of the three."),
        right("`[0, 5, 2]`", "The gaps are [0, 0], [3, 4] and [0, 2], and each gives one length."),
        wrong("`[0, 7, 2]`", "That adds each gap's entries. The length of [3, 4] is 5."),
        wrong("`[0, 25, 4]`", "Those are the squared lengths. `norm` takes the square roots too."),
    ),
    new_setting=Question(
        "You count the plays of each kind of music, to find people with the same taste. "
        "Some listen all day, and some once a week. Which measure suits?",
        right(
            "Cosine similarity",
            "Someone who plays everything twice as often has the same taste, so doubling does no "
            "harm.",
        ),
        wrong(
            "Euclidean distance",
            "It would pair up people who listen very little, whatever they like, as it paired the "
            "note with the advert.",
        ),
        wrong(
            "Either, since they always rank alike",
            "That is true only of unit vectors. These differ a great deal in length.",
        ),
    ),
    earlier=Question(
        "Two vectors have lengths 2 and 5, and the angle between them is 60°, whose cosine is one "
        "half. What is their dot product?",
        wrong("One half", "That is the cosine. It is the dot product only for unit vectors."),
        right("5", "It is the two lengths times the cosine, as in lesson 04: 2 × 5 × 1/2."),
        wrong("10", "That is the most that it could be, if they pointed the same way."),
    ),
)


def _query_and_rows(dice: Dice) -> tuple[list[float], list[list[float]]]:
    # Rows of one scale are close rivals, which tells this distance from other ones.
    size, high = dice.count(1, 6), dice.choice((3, 9, 9, 50))
    count = dice.choice((dice.count(), dice.randint(4, 12)))
    query, *rows = dice.table(count + 1, size, high=high, zero=True)
    scale = 1 if dice.whole else dice.choice((1, 1, 0.01, 1e3, 1e6))
    return _scaled(query, scale), [_scaled(row, scale) for row in rows]


def _scaled(v: list[float], scale: float) -> list[float]:
    return [round(x * scale, 6) for x in v]


@exercise(
    worked=[
        ([1, 1], [[10, 10], [2, 0], [2, 8]], 1),
        ([7, 9], [[10, 10], [2, 0], [2, 8]], 0),
        ([0, 3, 1], [[0, 9, 3], [5, 0, 9], [1, 2, 2]], 2),
        ([0, 0], [[0, 7], [4, 4]], 1),
        ([0, 0], [[4, 4], [0, 5]], 1),
    ],
    inputs=_query_and_rows,
    accept=lambda answer, query, rows: is_best(answer, [-math.dist(query, row) for row in rows]),
    hints=[
        "Once `rows` is an array, `gaps = rows - query` subtracts the query from every row.",
        "`np.linalg.norm(gaps, axis=1)` gives the length of each gap.",
        "`np.argmin` gives the position of the smallest of those distances.",
    ],
)
def nearest(query: Vector, rows: list[Vector] | np.ndarray) -> np.integer:
    """All the gaps, then their lengths, then the position of the smallest. `np.array` lets the
    rows be a plain list too."""
    rows = np.array(rows)
    gaps = rows - query
    distances = np.linalg.norm(gaps, axis=1)
    return np.argmin(distances)


def _distances(query: Vector, rows: list[Vector], axis: int = 1) -> np.ndarray:
    return np.linalg.norm(np.subtract(rows, query), axis=axis)


@nearest.mistake("That is the furthest row. For a distance, lower is better: use `np.argmin`.")
def _(query: Vector, rows: list[Vector]) -> int:
    return int(np.argmax(_distances(query, rows)))


@nearest.mistake("That is the lowest distance. Return its position, which `np.argmin` gives.")
def _(query: Vector, rows: list[Vector]) -> float:
    return min(_distances(query, rows))


@nearest.mistake("That is the nearest row itself. Return its position.")
def _(query: Vector, rows: list[Vector]) -> Vector:
    return rows[nearest(query, rows)]


@nearest.mistake("Those are all the distances. `np.argmin` gives the position of the smallest.")
def _(query: Vector, rows: list[Vector]) -> np.ndarray:
    return _distances(query, rows)


@nearest.mistake("That works down each column, as `axis=0` does. `axis=1` works across each row.")
def _(query: Vector, rows: list[Vector]) -> int:
    return int(np.argmin(_distances(query, rows, axis=0)))


@nearest.mistake("That is the best match by cosine. This time, use the distance.")
def _(query: Vector, rows: list[Vector]) -> int:
    return int(np.argmax([cosine_similarity(query, row) for row in rows]))


@nearest.mistake("That adds up the gaps. Euclidean distance squares them first, by Pythagoras.")
def _(query: Vector, rows: list[Vector]) -> int:
    return int(np.argmin(np.sum(np.abs(np.subtract(rows, query)), axis=1)))


@exercise(
    worked=[(0.5, 0.875), (1, 0.5), (2, -1), (0, 1), (1.2, 0.28)],
    inputs=lambda dice: (dice.number(0, 2),),
    hints=[
        "Start from d² = 2 - 2 cos θ, and get cos θ alone on one side.",
        "Add 2 cos θ to both sides, take away d², and halve.",
    ],
)
def cosine_from_distance(d: float) -> float:
    """From d² = 2 - 2 cos θ we get 2 cos θ = 2 - d². Halve both sides."""
    return 1 - d**2 / 2


@cosine_from_distance.mistake("It is the squared distance that equals 2 - 2 cos θ. Square `d`.")
def _(d: float) -> float:
    return 1 - d / 2


@cosine_from_distance.mistake("That is the cosine distance, 1 - cos θ. Take it away from 1.")
def _(d: float) -> float:
    return d**2 / 2


@cosine_from_distance.mistake("That takes `d` for a cosine distance. It is a Euclidean one.")
def _(d: float) -> float:
    return 1 - d


@cosine_from_distance.mistake("That is 2 cos θ. Halve it.")
def _(d: float) -> float:
    return 2 - d**2


def _guesses_and_truths(dice: Dice) -> tuple[list[str], list[str]]:
    labels = dice.choice((["male", "female"], ["cat", "cats", "dog"], ["a", "b", "c", "d"]))
    truths = dice.choices(labels, k=dice.count())
    copied = dice.flags(len(truths))
    return [truth if copy else dice.choice(labels) for truth, copy in zip(truths, copied)], truths


@exercise(
    worked=[
        (["male", "male"], ["male", "female"], 0.5),
        (["male", "male", "female", "male"], ["male", "female", "female", "male"], 0.75),
        (["cat", "dog"], ["cat", "dog"], 1),
        (["cat", "dog"], ["dog", "cat"], 0),
    ],
    inputs=_guesses_and_truths,
    hints=[
        "Turn each list into an array with `np.array`, so that `==` compares them pair by pair.",
        "`np.mean` of the result is the share that are `True`.",
    ],
)
def share_right(guesses: list[str], truths: list[str]) -> float:
    """Each right guess counts as 1 and each wrong one as 0, so their average is the share that
    are right. A loop over `zip(guesses, truths)` that counts them does just as well."""
    hits = np.array(guesses) == np.array(truths)
    return np.mean(hits)


@share_right.mistake("That is how many are right. Divide by the number of guesses.")
def _(guesses: list[str], truths: list[str]) -> float:
    return share_right(guesses, truths) * len(guesses)


@share_right.mistake("That is a percentage. Return a share from 0 to 1.")
def _(guesses: list[str], truths: list[str]) -> float:
    return 100 * share_right(guesses, truths)


@share_right.mistake("`==` on two lists compares them whole. Make arrays of them first.")
def _(guesses: list[str], truths: list[str]) -> float:
    return float(np.mean(guesses == truths))


def _rows_and_two_positions(dice: Dice) -> tuple[list[list[float]], int, int] | None:
    rows = dice.table(dice.count(2, 8), high=dice.choice((3, 9, 50)), zero=True)
    i, j = dice.randrange(len(rows)), dice.randrange(len(rows))
    gaps = np.linalg.norm(rows - np.mean(rows, axis=0), axis=1)
    return (rows, i, j) if min(gaps[i], gaps[j]) > 1e-6 else None


@exercise(
    worked=[
        ([[13, 14], [14, 13], [3, 3]], 0, 1, 0.96),
        ([[40, 17], [46, 19]], 0, 1, -1),
        ([[2, 1, 5], [1, 2, 5], [0, 0, 5]], 1, 0, 0),
    ],
    inputs=_rows_and_two_positions,
    hints=[
        "`np.mean(rows, axis=0)` is the average row.",
        "Subtract the average row from rows `i` and `j`, then take their cosine.",
    ],
)
def centred_cosine(rows: list[Vector], i: int, j: int) -> float:
    """After centring, each arrow says how its row differs from the average. The cosine then asks
    whether two rows differ from it in the same way."""
    centred = np.array(rows) - np.mean(rows, axis=0)
    return cosine_similarity(centred[i], centred[j])


@centred_cosine.mistake("That is the cosine from the old origin. Subtract the average row first.")
def _(rows: list[Vector], i: int, j: int) -> float:
    return cosine_similarity(rows[i], rows[j])


@centred_cosine.mistake("That subtracts one average of all the numbers. Use `axis=0`.")
def _(rows: list[Vector], i: int, j: int) -> float:
    return cosine_similarity(rows[i] - np.mean(rows), rows[j] - np.mean(rows))
