"""The questions and exercises of lesson 06."""

import numpy as np

from cosim_helpers.maths.two_vectors import Vector, cosine_similarity, euclidean_distance
from cosim_helpers.practice import Question, exercise, right, wrong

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
    wrong("Only with more than two entries", "The algebra below holds for any number of entries."),
)

predict_penguins = Question(
    "A male penguin's bill tends to be both longer and deeper than a female's. "
    "Which measure will be better at telling them apart?",
    wrong("Cosine similarity", "Longer and deeper together is a stretch, which a cosine ignores."),
    right("Euclidean distance", "The difference is one of size, and only distance sees size."),
    wrong("They will do about as well", "They would on unit vectors. These are not unit vectors."),
)


@exercise(
    cases=[
        ([1, 1], [[10, 10], [2, 0], [2, 8]]),
        ([7, 9], [[10, 10], [2, 0], [2, 8]]),
        ([0, 3, 1], [[0, 9, 3], [5, 0, 9], [1, 2, 2]]),
    ],
    hints=[
        "Make a list of `euclidean_distance(query, row)`, one for each row.",
        "For a distance, lower is better. `distances.index(...)` says where a value stands.",
    ],
)
def nearest(query: Vector, rows: list[Vector]) -> int:
    """This is the search of lesson 05, with the lowest distance in place of the highest score."""
    distances = [euclidean_distance(query, row) for row in rows]
    return distances.index(min(distances))


@nearest.mistake("That is the furthest row. For a distance, lower is better.")
def _(query: Vector, rows: list[Vector]) -> int:
    return int(np.argmax([euclidean_distance(query, row) for row in rows]))


@nearest.mistake("That is the lowest distance. Return its position in the list.")
def _(query: Vector, rows: list[Vector]) -> float:
    return min(euclidean_distance(query, row) for row in rows)


@nearest.mistake("That is the best match by cosine. This time, use the distance.")
def _(query: Vector, rows: list[Vector]) -> int:
    return int(np.argmax([cosine_similarity(query, row) for row in rows]))


@exercise(
    cases=[(0.5,), (1,), (2,), (0,), (1.2,)],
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


@exercise(
    cases=[
        (["male", "male", "female", "male"], ["male", "female", "female", "male"]),
        (["cat", "dog"], ["cat", "dog"]),
        (["a", "b", "c", "a", "b"], ["b", "b", "a", "c", "a"]),
    ],
    hints=[
        "Go through `zip(guesses, truths)`, and count the pairs that are equal.",
        "Divide the count by the number of guesses.",
    ],
)
def share_right(guesses: list[str], truths: list[str]) -> float:
    """Python adds `True` as 1 and `False` as 0, so the sum counts the right guesses."""
    hits = [guess == truth for guess, truth in zip(guesses, truths)]
    return sum(hits) / len(hits)


@share_right.mistake("That is how many are right. Divide by the number of guesses.")
def _(guesses: list[str], truths: list[str]) -> float:
    return share_right(guesses, truths) * len(guesses)


@share_right.mistake("That is a percentage. Return a share from 0 to 1.")
def _(guesses: list[str], truths: list[str]) -> float:
    return 100 * share_right(guesses, truths)


@share_right.mistake("`==` on two lists compares them whole. Compare them pair by pair.")
def _(guesses: list[str], truths: list[str]) -> float:
    return float(guesses == truths)


@exercise(
    cases=[([[40, 17], [46, 19], [43, 15]], 0, 1), ([[1, 2, 0], [3, 2, 4], [8, 5, 2]], 2, 0)],
    hints=[
        "`np.array(rows).mean(axis=0)` is the average row.",
        "Subtract the average row from rows `i` and `j`, then take their cosine.",
    ],
)
def centred_cosine(rows: list[Vector], i: int, j: int) -> float:
    """After centring, each arrow says how its row differs from the average. The cosine then asks
    whether two rows differ from it in the same way."""
    centred = np.array(rows) - np.array(rows).mean(axis=0)
    return cosine_similarity(centred[i], centred[j])


@centred_cosine.mistake("That is the cosine from the old origin. Subtract the average row first.")
def _(rows: list[Vector], i: int, j: int) -> float:
    return cosine_similarity(rows[i], rows[j])


@centred_cosine.mistake("That subtracts one average of all the numbers. Use `axis=0`.")
def _(rows: list[Vector], i: int, j: int) -> float:
    return cosine_similarity(rows[i] - np.mean(rows), rows[j] - np.mean(rows))
