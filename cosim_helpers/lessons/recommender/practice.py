"""The questions and exercises of lesson 11."""

import numpy as np

from cosim_helpers.maths.two_vectors import Vector, cosine_similarity
from cosim_helpers.practice import Dice, Question, Review, exercise, right, wrong

predict_opposite = Question(
    "Of the four movies that you rated, B loves the two that you dislike, and likes your "
    "favourite least. What is the cosine similarity of your four ratings with B's?",
    wrong(
        "Near -1: your tastes are opposite",
        "A negative score needs a negative product in the dot product. Can two ratings give one?",
    ),
    wrong(
        "Near 0: you have nothing in common",
        "For that, the products must be tiny or must cancel. These are 15, 16, 10 and 5, all "
        "positive.",
    ),
    right(
        "Well above 0",
        "Every rating is positive, so every product is too. "
        "As arrows, even opposite tastes point roughly the same way.",
    ),
)

predict_dune = Question(
    "A put Dune 1 above their average, and C put it 2 above. A is the more like you. "
    "What gap should we predict for you?",
    wrong(
        "Exactly 1.5, halfway between",
        "That gives both an equal say. We know more than that: A is the better guide.",
    ),
    right(
        "A little under 1.5",
        "Both have a say, so it lies between 1 and 2. A has the bigger say, so it is nearer to 1.",
    ),
    wrong(
        "3, since both of them speak for it",
        "Then a hundred neighbours would predict a gap of over a hundred. We need an average.",
    ),
)

predict_blanks = Question(
    "Suppose we skip the centring and simply write 0 in every blank. "
    "Which cuisines will come out least like Thai?",
    right(
        "Those that few people have tried",
        "Their columns are nearly all zeros, so most of their products with Thai are 0, "
        "however much the few who know them agree.",
    ),
    wrong(
        "Those that lovers of Thai food dislike",
        "That is what we want. But a rating of 1 still adds to the dot product, and a blank "
        "adds nothing, so being unknown costs more than being hated.",
    ),
    wrong(
        "The same ones as with centring, since a 0 adds nothing",
        "On a scale from 1 to 5, a 0 is not neutral. It lies further down than hate.",
    ),
)

predict_neighbours = Question(
    "With over a thousand people to choose from, how many neighbours will predict best?",
    wrong(
        "One: nobody is a better guide than your closest match",
        "Your closest match has whims of their own, and with nobody to outvote them, "
        "every whim goes into the prediction.",
    ),
    right(
        "Some dozens",
        "That is enough for their whims to cancel, and few enough that they still resemble you.",
    ),
    wrong(
        "All of them: more data is always better",
        "It is not a bad choice, but the many who are barely like you water down the few who are.",
    ),
)

check_yourself = Review(
    by_hand=Question(
        "Your average is 3. Three viewers score 0.6, 0.2 and -0.8 with you, and their gaps for a "
        "movie are 1, -1 and 2. What is your predicted rating?",
        wrong(
            "3.2", "That divides by the number of neighbours. Divide by the sum of their scores."
        ),
        wrong("3.4", "That adds the weighted gaps, 0.6 - 0.2, and forgets to divide by 0.6 + 0.2."),
        right("3.5", "The third is no neighbour. The gap is (0.6 - 0.2) ÷ (0.6 + 0.2), or 0.5."),
    ),
    new_setting=Question(
        "Two judges mark the same six skaters. One always gives exactly 2 points more than the "
        "other, and not every skater gets the same mark. What is the cosine of their gaps?",
        right(
            "Exactly 1",
            "The kinder judge's average is also 2 higher, so centring leaves the same gaps.",
        ),
        wrong(
            "A little under 1",
            "That is true of the raw marks. Centring takes the extra 2 points away again.",
        ),
        wrong(
            "0, since they never agree",
            "They never give the same mark, but they agree on who is better, and by how much.",
        ),
    ),
    earlier=Question(
        "Lesson 06 chose a measure by doubling every entry. Your gaps are [1, -1, 0], and a "
        "friend with stronger feelings has [2, -2, 0]. Which measure calls you a perfect match?",
        wrong("Euclidean distance", "The tips are about 1.4 apart, and a perfect match is 0."),
        right(
            "Cosine similarity", "Doubling stretches an arrow without turning it, so it gives 1."
        ),
        wrong("Both of them", "Only one ignores length. Are the two tips in the same place?"),
    ),
)


def _average_scores_and_gaps(dice: Dice) -> tuple[float, list[float], list[float]] | None:
    scores = dice.scores(low=-1)
    gaps = dice.vector(len(scores), -4, 4, zero=True)
    if max(scores) <= 0:
        return None
    average = dice.number(1, 5)
    # She is shown the shortest input that fails, where a rating of 7 would only puzzle her.
    is_puzzling = len(scores) < 4 and not 1 <= prediction(average, scores, gaps) <= 5
    return None if is_puzzling else (average, scores, gaps)


@exercise(
    worked=[
        (3, [0.6, 0.2], [2, -2], 4),
        (2, [0.5, -0.9, 0.25], [2, -1, 0.5], 3.5),
        (3, [0.75, 0.25], [0, 2], 3.5),
        (4, [0.0, 0.1, -0.5, 0.3], [-3, 2, 0, 2], 6),
    ],
    inputs=_average_scores_and_gaps,
    hints=[
        "Start with `total = 0` and `weight = 0`. Then `for score, gap in zip(scores, gaps):` "
        "goes through the viewers.",
        "Only `if score > 0`, add `score * gap` to `total`, and add `score` to `weight`.",
        "After the loop, `total / weight` is the predicted gap. Add `average` to it.",
    ],
)
def prediction(average: float, scores: Vector, gaps: Vector) -> float:
    """Each neighbour pulls towards their own gap, as hard as their score. Dividing by the total
    pull makes that an average, and adding your own average turns a gap back into a rating."""
    total = 0
    weight = 0
    for score, gap in zip(scores, gaps):
        if score > 0:
            total += score * gap
            weight += score
    return average + total / weight


@prediction.mistake("That is the predicted gap. Add `average` to turn it into a rating.")
def _(average: float, scores: Vector, gaps: Vector) -> float:
    return prediction(0, scores, gaps)


@prediction.mistake("That counts everybody. Leave out those whose score is not above 0.")
def _(average: float, scores: Vector, gaps: Vector) -> float:
    return average + np.dot(scores, gaps) / sum(scores)


@prediction.mistake("That gives a say to opposite tastes. Use only the scores that are above 0.")
def _(average: float, scores: Vector, gaps: Vector) -> float:
    return average + np.dot(scores, gaps) / np.sum(np.abs(scores))


@prediction.mistake("That divides by the number of neighbours. Divide by the sum of their scores.")
def _(average: float, scores: Vector, gaps: Vector) -> float:
    return average + np.dot(np.maximum(scores, 0), gaps) / sum(score > 0 for score in scores)


@prediction.mistake("That is the weighted sum. Divide it by the sum of the neighbours' scores.")
def _(average: float, scores: Vector, gaps: Vector) -> float:
    return average + np.dot(np.maximum(scores, 0), gaps)


@prediction.mistake("That gives each neighbour an equal say. Weigh each gap by its score.")
def _(average: float, scores: Vector, gaps: Vector) -> float:
    return average + np.average(gaps, weights=np.greater(scores, 0))


@prediction.mistake("That divides by everybody's scores. Add up only those above 0.")
def _(average: float, scores: Vector, gaps: Vector) -> float:
    return average + np.dot(np.maximum(scores, 0), gaps) / sum(scores)


@prediction.mistake("That divides `average` too. Work out the gap first, and then add `average`.")
def _(average: float, scores: Vector, gaps: Vector) -> float:
    return (average + np.dot(np.maximum(scores, 0), gaps)) / np.sum(np.maximum(scores, 0))


@prediction.mistake("That stops at the ends of the scale. Return the rating as it comes out.")
def _(average: float, scores: Vector, gaps: Vector) -> float:
    return np.clip(prediction(average, scores, gaps), 1, 5)


def _two_people(dice: Dice) -> tuple[list[float], list[float]]:
    size = dice.count() + dice.choice((0, 3))

    def person() -> list[float]:
        blanks = dice.choice((0, 0.2, 0.2, 0.5, 0.9))
        return [np.nan if dice.chance(blanks) else dice.number(1, 5) for _ in range(size)]

    return person(), person()


@exercise(
    worked=[
        ([5, np.nan, 3], [4, 2, np.nan], 1),
        ([1, 2, 5, 4], [5, 3, 1, 4], 4),
        ([np.nan, 4, np.nan], [np.nan, np.nan, 2], 0),
    ],
    inputs=_two_people,
    takes="arrays",
    hints=[
        "`~np.isnan(a)` is True wherever `a` has a rating.",
        "Join two masks with `&`, and count the Trues with `.sum()`.",
    ],
)
def in_common(a: Vector, b: Vector) -> int:
    """One mask for each person says what they rated. `&` keeps the places where both are True,
    and each True adds 1 to the sum."""
    both = ~np.isnan(a) & ~np.isnan(b)
    return both.sum()


@in_common.mistake("That counts what either of them rated. Count only what both did.")
def _(a: Vector, b: Vector) -> int:
    return (~np.isnan(a) | ~np.isnan(b)).sum()


@in_common.mistake("That counts what neither rated. `~` turns a mask of blanks into its opposite.")
def _(a: Vector, b: Vector) -> int:
    return (np.isnan(a) & np.isnan(b)).sum()


@in_common.mistake(
    "That counts every entry. `nan` is not equal even to itself, so `!=` cannot find it: "
    "use `np.isnan`."
)
def _(a: Vector, b: Vector) -> int:
    return len(a)


@in_common.mistake("That is the mask. Count its Trues with `.sum()`.")
def _(a: Vector, b: Vector) -> np.ndarray:
    return ~np.isnan(a) & ~np.isnan(b)


def _guesses_and_truths(dice: Dice) -> tuple[list[float], list[float]]:
    truths = dice.vector(low=1, high=5)
    return [truth if dice.chance(0.2) else dice.number(0, 6) for truth in truths], truths


@exercise(
    worked=[
        ([5, 3, 2, 1], [1, 3, 2, 1], 2),
        ([4, 2], [1, 5], 3),
        ([3.5, 1.5], [3, 5], 2.5),
        ([2], [2], 0),
    ],
    inputs=_guesses_and_truths,
    hints=[
        "Make a list of the squared misses: `(guess - truth) ** 2` for each pair.",
        "Take the mean of that list first, and the square root last.",
    ],
)
def error(guesses: Vector, truths: Vector) -> float:
    """Read the name backwards: the errors, squared, their mean, its root."""
    squares = [(guess - truth) ** 2 for guess, truth in zip(guesses, truths)]
    return np.sqrt(np.mean(squares))


@error.mistake("That is the mean of the squares: one step is left.")
def _(guesses: Vector, truths: Vector) -> float:
    return error(guesses, truths) ** 2


@error.mistake("That adds the squares, so it grows with the number of guesses. Take their mean.")
def _(guesses: Vector, truths: Vector) -> float:
    return float(np.linalg.norm(np.subtract(guesses, truths)))


@error.mistake("That is the mean size of the misses. Square, then take the mean, then the root.")
def _(guesses: Vector, truths: Vector) -> float:
    return np.abs(np.subtract(guesses, truths)).mean()


@error.mistake("Too high and too low cancel there. Square each miss before you take the mean.")
def _(guesses: Vector, truths: Vector) -> float:
    return np.subtract(guesses, truths).mean()


def _two_people_with_a_correlation(dice: Dice) -> tuple[list[float], list[float]] | None:
    a, b = _two_people(dice)
    both = ~np.isnan(np.add(a, b))
    return (a, b) if all(len(set(np.array(row)[both])) > 1 for row in (a, b)) else None


@exercise(
    worked=[
        ([1, 2, 3, 5], [1, 3, 2, np.nan], 0.5),
        ([5, np.nan, 3, 1], [2, 5, 3, 4], -1),
        ([1, 1, 3, 3], [2, 4, 2, 4], 0),
    ],
    inputs=_two_people_with_a_correlation,
    takes="arrays",
    hints=[
        "Make the mask of exercise 2. Then `a[both]` and `b[both]` have no blanks.",
        "Take each mean after you have dropped the blanks, subtract it, and take the cosine.",
    ],
)
def correlation(a: Vector, b: Vector) -> float:
    """Keep what both rated, centre each of the two shorter vectors on its own mean, and take
    the cosine."""
    both = ~np.isnan(a) & ~np.isnan(b)
    a, b = a[both], b[both]
    return cosine_similarity(a - a.mean(), b - b.mean())


@correlation.mistake("That is the cosine of the raw ratings. Centre the two vectors first.")
def _(a: Vector, b: Vector) -> float:
    both = ~np.isnan(a + b)
    return cosine_similarity(a[both], b[both])


@correlation.mistake("One blank is enough to spoil the whole sum. Drop the blanks first.")
def _(a: Vector, b: Vector) -> float:
    return np.corrcoef(a, b)[0, 1]


@correlation.mistake("That fills the blanks with 0, as the lesson did. Here, drop them.")
def _(a: Vector, b: Vector) -> float:
    return cosine_similarity(np.nan_to_num(a - np.nanmean(a)), np.nan_to_num(b - np.nanmean(b)))


@correlation.mistake("Those means include things that only one of them rated. Drop those first.")
def _(a: Vector, b: Vector) -> float:
    both = ~np.isnan(a + b)
    return cosine_similarity(a[both] - np.nanmean(a), b[both] - np.nanmean(b))
