"""The questions and exercises of lesson 05."""

import math

import numpy as np

from cosim_helpers.lessons._dot import dot
from cosim_helpers.maths.two_vectors import Vector
from cosim_helpers.practice import Dice, Question, Review, exercise, is_best, right, wrong

predict_opposite = Question(
    "With negative entries, step 1 can be hugely negative. How low can the score after step 4 go?",
    wrong(
        "To 0: nothing can be less alike than not alike at all",
        "0 is a right angle, and two arrows can open wider than that. Try it below.",
    ),
    right(
        "To -1",
        "The score is a cosine, and the widest angle, 180°, has a cosine of -1. "
        "Find a place for the lemon that gives it.",
    ),
    wrong(
        "There is no limit, if the arrows are long enough",
        "That is true of step 1, the dot product. Watch what step 4 does to it.",
    ),
)

predict_doubling = Question(
    "Paste the second text after itself, so that [2, 1] becomes [4, 2]. "
    "What happens to its cosine similarity with [1, 1]?",
    wrong("It doubles", "The dot product doubles, but so does a length that we divide by."),
    wrong(
        "It falls, since the texts now differ more in size",
        "The tips do move further apart. But the score looks only at the angle.",
    ),
    right("It stays the same", "The arrow grows without turning, so the angle is unchanged."),
)

predict_search = Question(
    "The dot product and cosine similarity will each pick a best sentence for `cat milk`. "
    "Will they pick the same one?",
    wrong(
        "Yes: a dot product is a cosine already",
        "Only when both lengths are 1. Look at the sentence that says `cat` three times.",
    ),
    right(
        "No: the dot product picks the long sentence",
        "It says `cat` three times, which earns more than `cat` and `milk` once each. "
        "Dividing by its arrow's length takes that advantage away.",
    ),
    wrong(
        "No: cosine similarity picks the long sentence",
        "Cosine similarity divides by the length, so size alone earns nothing.",
    ),
)

predict_scipy = Question(
    "The apple and the lemon score 0.93. What will SciPy's `cosine` return for them?",
    right("About 0.07", "It returns 1 minus the score, and its name does not warn you."),
    wrong("About 0.93, of course", "The name suggests so, which is why this trap catches so many."),
    wrong("About 21, the angle in degrees", "It is not the angle. It is not our score either."),
)

check_yourself = Review(
    by_hand=Question(
        "What is the cosine similarity of [1, 2, 2] and [0, 3, 4]?",
        wrong("14", "That is the dot product, 0 + 6 + 8. Three steps are left."),
        wrong(
            "14 ÷ 8",
            "That divides by 3 + 5. Multiply the two lengths instead. A result above 1 is a "
            "warning, since no cosine is that high.",
        ),
        right("14 ÷ 15", "The dot product is 0 + 6 + 8, and the lengths are 3 and 5."),
        wrong("14 ÷ 225", "That divides by 9 × 25, the sums of squares. Each needs its root."),
    ),
    new_setting=Question(
        "A music app counts how often you play each song. You and a friend have a cosine "
        "similarity of 1. What must be true?",
        wrong(
            "You have played each song the same number of times as your friend",
            "That would score 1, but so would a friend who plays everything ten times as often.",
        ),
        right(
            "You play the same songs, in the same proportions",
            "A score of 1 means the same direction. One of you may listen far more than the other.",
        ),
        wrong(
            "You have exactly one song in common",
            "The score does not count songs. A song that only one of you plays pulls it below 1.",
        ),
    ),
    earlier=Question(
        "The dot product of two vectors is -40. What does that alone tell you about their angle?",
        right(
            "It is wider than a right angle",
            "Lengths are never negative, so the minus sign must come from the cosine.",
        ),
        wrong(
            "It is 180°: they point opposite ways",
            "It might be, but long arrows reach -40 when they are only just past a right angle.",
        ),
        wrong(
            "Nothing, until you know the lengths",
            "You need the lengths for the exact angle. But dividing by them cannot change a sign.",
        ),
    ),
)


@exercise(
    worked=[([3, 4], 5), ([-5, 12], 13), ([2, 3, 6], 7), ([-0.5], 0.5), ([0, 0], 0)],
    inputs=lambda dice: (dice.vector(zero=True),),
    hints=[
        "Write out `my_dot([3, 4], [3, 4])` by hand. How does it compare with the length, 5?",
        "`math.sqrt` takes a square root.",
    ],
)
def length(v: Vector) -> float:
    """A vector's dot product with itself is the sum of its squares. Pythagoras takes the root."""
    return math.sqrt(dot(v, v))


@length.mistake("That is the sum of squares: one step is left.")
def _(v: Vector) -> float:
    return dot(v, v)


@length.mistake("`len` counts the entries. We want the length of the arrow.")
def _(v: Vector) -> float:
    return len(v)


@exercise(
    worked=[
        ([3, 4], [4, 3], 24 / 25),
        ([1, 2, 2], [4, 0, 3], 10 / 15),
        ([3, 4], [-12, 5], -16 / 65),
        ([2, 1], [-1, 2], 0),
        ([0.3, 0.4], [6, 8], 1),
        ([2], [-5], -1),
    ],
    inputs=lambda dice: dice.pair(),
    hints=[
        "Step 1 is `my_dot(a, b)`. Steps 2 and 3 are `my_length(a)` and `my_length(b)`.",
        "Put brackets round the two lengths, so that Python multiplies them before it divides.",
    ],
)
def cosine(a: Vector, b: Vector) -> float:
    """The dot product is both lengths times the cosine. Divide out the lengths, and the cosine
    is what is left."""
    return dot(a, b) / (length(a) * length(b))


@cosine.mistake("Python reads `x / y * z` as `(x / y) * z`. Put brackets round the two lengths.")
def _(a: Vector, b: Vector) -> float:
    return dot(a, b) / length(a) * length(b)


@cosine.mistake("That divides by the sum of the lengths. Divide by their product.")
def _(a: Vector, b: Vector) -> float:
    return dot(a, b) / (length(a) + length(b))


@cosine.mistake("That divides by the length of `a` alone. Divide by the length of `b` too.")
def _(a: Vector, b: Vector) -> float:
    return dot(a, b) / length(a)


@cosine.mistake("That divides by the length of `b` alone. Divide by the length of `a` too.")
def _(a: Vector, b: Vector) -> float:
    return dot(a, b) / length(b)


@cosine.mistake("That divides by the squared lengths. Each needs its square root.")
def _(a: Vector, b: Vector) -> float:
    return dot(a, b) / (dot(a, a) * dot(b, b))


@cosine.mistake("`len` counts the entries. Divide by the arrows' lengths, from `my_length`.")
def _(a: Vector, b: Vector) -> float:
    return dot(a, b) / (len(a) * len(b))


@cosine.mistake("That is the cosine distance, 1 minus the similarity.")
def _(a: Vector, b: Vector) -> float:
    return 1 - cosine(a, b)


@cosine.mistake("That drops the minus sign. Arrows that lean apart must score below 0.")
def _(a: Vector, b: Vector) -> float:
    return abs(cosine(a, b))


@cosine.mistake("The fraction is the cosine already, so it needs no `cos` round it.")
def _(a: Vector, b: Vector) -> float:
    return math.cos(cosine(a, b))


def _a_search(dice: Dice) -> tuple[list[float], list[list[float]]]:
    rows = dice.table()
    return dice.vector(len(rows[0])), rows


@exercise(
    worked=[
        ([1, 1], [[9, 2], [3, 3], [1, 0]], 1),
        ([1, 0], [[-1, 0], [-3, 1], [-1, 2]], 2),
        ([0, 1, 2], [[0, 4, 8], [5, 0, 9], [1, 1, 1]], 0),
        ([2, 1], [[0, 7]], 0),
    ],
    inputs=_a_search,
    accept=lambda answer, query, rows: is_best(answer, [cosine(query, row) for row in rows]),
    hints=[
        "Make a list that holds one score for each row.",
        "`max(scores)` is the best score, and `scores.index(...)` says where a value stands.",
    ],
)
def best_match(query: Vector, rows: list[Vector]) -> int:
    """Score every row against the query, then find where the highest score stands."""
    scores = [cosine(query, row) for row in rows]
    return scores.index(max(scores))


@best_match.mistake("That is the best score. Return its position in the list.")
def _(query: Vector, rows: list[Vector]) -> float:
    return max(cosine(query, row) for row in rows)


@best_match.mistake("That is the best row itself. Return its position in the list.")
def _(query: Vector, rows: list[Vector]) -> Vector:
    return rows[best_match(query, rows)]


@best_match.mistake("That is the worst match. For a similarity, higher is better.")
def _(query: Vector, rows: list[Vector]) -> int:
    return int(np.argmin([cosine(query, row) for row in rows]))


@best_match.mistake("That ranks by the dot product, which favours long rows. Use the cosine.")
def _(query: Vector, rows: list[Vector]) -> int:
    return int(np.argmax([dot(query, row) for row in rows]))


@best_match.mistake("Scores can all be negative. A best-so-far that starts at 0 then never moves.")
def _(query: Vector, rows: list[Vector]) -> int:
    return int(np.argmax([max(0, cosine(query, row)) for row in rows]))


def _is_oddest(answer: object, rows: list[Vector]) -> bool:
    return is_best(answer, [-sum(cosine(row, other) for other in rows) for row in rows])


@exercise(
    worked=[
        ([[1, 1], [9, 10], [5, 0], [2, 3]], 2),
        ([[0, 7, 0], [3, 0, 1], [1, 0, 0]], 0),
        ([[1, 0], [2, 1], [3, 1], [-1, 4]], 3),
    ],
    inputs=lambda dice: (dice.table(dice.count(3, 8), dice.count(2, 5)),),
    accept=_is_oddest,
    hints=[
        "For each row, add up its cosines with all the rows. The odd one has the lowest total.",
        "Each total includes the row's cosine with itself. That adds 1 to all, so it does no harm.",
    ],
)
def odd_one_out(rows: list[Vector]) -> int:
    """The row that is least like the rest has the lowest total of cosines with them."""
    totals = []
    for row in rows:
        scores = [cosine(row, other) for other in rows]
        totals.append(sum(scores))
    return totals.index(min(totals))


@odd_one_out.mistake("That is the most typical row. The odd one has the lowest total.")
def _(rows: list[Vector]) -> int:
    return int(np.argmax([sum(cosine(row, other) for other in rows) for row in rows]))


@odd_one_out.mistake("That adds up dot products, which makes short rows look odd. Use cosines.")
def _(rows: list[Vector]) -> int:
    return int(np.argmin([sum(dot(row, other) for other in rows) for row in rows]))
