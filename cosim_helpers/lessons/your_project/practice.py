"""The predictions and exercises of lesson 19."""

from typing import Any

import numpy as np

from cosim_helpers import Vector, cosine_similarity, euclidean_distance
from cosim_helpers.practice import Dice, Question, exercise, is_best, right, wrong

predict_measure = Question(
    "Double every measurement of a wine, its alcohol included. Is it still the same kind of "
    "thing, and so which measure does the test choose?",
    wrong(
        "Yes, it is just more of the same wine: cosine",
        "A bigger bottle would have the same numbers, as these are strengths and not amounts.",
    ),
    wrong(
        "No, and so cosine, which will notice the change",
        "The cosine cannot see doubling at all: the direction is the same.",
    ),
    right(
        "No, and so distance",
        "Twice as strong and twice as dark is a different drink. Size means something here.",
    ),
)

predict_column = Question(
    "Look at the first known wine's numbers, in step 3. How much say does each of the six "
    "features have in the distance between two wines?",
    right(
        "One has nearly all of it",
        "Proline differs by hundreds and hue by tenths, and squaring widens that gulf.",
    ),
    wrong(
        "About a sixth each",
        "The formula treats every entry alike. But are the gaps in each column of a like size?",
    ),
    wrong(
        "Most goes to those that best tell the grapes apart",
        "That is what we would like. But the formula never sees the labels.",
    ),
)


def _labels(dice: Dice, count: int) -> list[str]:
    """Joined afresh, as labels read from a file are, so that equal ones need not be one object."""
    labels = dice.choices(["A", "B", "C", "AB"][: dice.randint(1, 4)], k=count)
    return ["".join(label) for label in labels]


def _known_and_truth(dice: Dice) -> tuple[list[str], list[str]] | None:
    known = _labels(dice, dice.count())
    counts = [known.count(label) for label in sorted(set(known))]
    return (known, _labels(dice, dice.count())) if counts.count(max(counts)) == 1 else None


@exercise(
    worked=[
        (["A", "B", "B"], ["A", "A", "B", "C"], 1 / 4),
        (["C", "A", "C"], ["C", "C"], 1),
        (["A"], ["B"], 0),
    ],
    inputs=_known_and_truth,
    takes="lists",
    hints=[
        "`counts = [known_labels.count(label) for label in known_labels]` makes the list. The "
        "commonest label is then `known_labels[np.argmax(counts)]`.",
        "The baseline is right as many times as that label is in `truth`.",
    ],
)
def baseline(known_labels: list[str], truth: list[str]) -> float:
    """The label is chosen from the known pile alone. A baseline may not peek at the answers, any
    more than the method that it is compared with."""
    counts = [known_labels.count(label) for label in known_labels]
    commonest = known_labels[np.argmax(counts)]
    return truth.count(commonest) / len(truth)


@baseline.mistake("That picks the commonest label in `truth`, which is peeking at the answers.")
def _(known_labels: list[str], truth: list[str]) -> float:
    return baseline(truth, truth)


@baseline.mistake(
    "That guesses the label that is last in the alphabet, as `max` does with texts. Count each "
    "label, and guess the one with the highest count."
)
def _(known_labels: list[str], truth: list[str]) -> float:
    return baseline([max(known_labels)], truth)


@baseline.mistake(
    "That is 0 every time. Is your guess a label? `max(counts)` is a count, and "
    "`np.argmax(counts)` is a position: the label stands at that position in `known_labels`."
)
def _(known_labels: list[str], truth: list[str]) -> float:
    return 0


@baseline.mistake(
    "That divides the highest count in `known_labels`. Find the label that has that count, and "
    "count it in `truth`."
)
def _(known_labels: list[str], truth: list[str]) -> float:
    return max(map(known_labels.count, known_labels)) / len(truth)


@baseline.mistake("That marks the guess on the known pile. Mark it against `truth`.")
def _(known_labels: list[str], truth: list[str]) -> float:
    return baseline(known_labels, known_labels)


@baseline.mistake("That is how many it gets right. Divide by the number of answers in `truth`.")
def _(known_labels: list[str], truth: list[str]) -> float:
    return baseline(known_labels, truth) * len(truth)


def _row_and_known(dice: Dice) -> tuple[list[float], list[list[float]], list[str], str]:
    # Real measurements often lie far from the origin, where all the cosines are close to 1.
    entries: dict[str, Any] = {"low": 30, "high": 50} if dice.chance(0.25) else {}
    known = dice.table(**entries)
    row = list(dice.choice(known)) if dice.chance(0.15) else dice.vector(len(known[0]), **entries)
    return row, known, dice.choices("ABCDEFGH", k=len(known)), dice.choice(["cosine", "distance"])


def _is_of_a_closest(
    answer: Any, row: Vector, known: list[Vector], labels: list[str], measure: str
) -> bool:
    scores = [
        cosine_similarity(row, other) if measure == "cosine" else -euclidean_distance(row, other)
        for other in known
    ]
    return any(answer == label and is_best(at, scores) for at, label in enumerate(labels))


@exercise(
    worked=[
        ([3, 4], [[6, 8], [4, 3]], ["A", "B"], "distance", "B"),
        ([3, 4], [[6, 8], [4, 3]], ["A", "B"], "cosine", "A"),
        ([1, 0], [[-1, 0], [0, 5], [-1, 1]], ["A", "B", "C"], "cosine", "B"),
    ],
    inputs=_row_and_known,
    accept=_is_of_a_closest,
    hints=[
        "For the cosine, make the list `[cosine_similarity(row, other) for other in known]`. Do "
        "the same with `euclidean_distance` for the other measure.",
        "`np.argmax` gives the position of the highest score, and `np.argmin` that of the "
        "smallest distance. Return the label at that position.",
    ],
)
def guess(row: Vector, known: list[Vector], labels: list[str], measure: str) -> str:
    """The two measures run in opposite directions: closest means the highest cosine, but the
    smallest distance."""
    if measure == "cosine":
        position = np.argmax([cosine_similarity(row, other) for other in known])
    else:
        position = np.argmin([euclidean_distance(row, other) for other in known])
    return labels[position]


@guess.mistake("By distance, that is the farthest row. The closest has the smallest distance.")
def _(row: Vector, known: list[Vector], labels: list[str], measure: str) -> str:
    score = cosine_similarity if measure == "cosine" else euclidean_distance
    return labels[np.argmax([score(row, other) for other in known])]


@guess.mistake("By cosine, that is the least similar row. The closest has the highest cosine.")
def _(row: Vector, known: list[Vector], labels: list[str], measure: str) -> str:
    score = cosine_similarity if measure == "cosine" else euclidean_distance
    return labels[np.argmin([score(row, other) for other in known])]


@guess.mistake("That is the closest row's position. Return its label.")
def _(row: Vector, known: list[Vector], labels: list[str], measure: str) -> Any:
    positions: Any = range(len(known))
    return guess(row, known, positions, measure)


@guess.mistake('That always uses the cosine. Use distance when `measure` is "distance".')
def _(row: Vector, known: list[Vector], labels: list[str], measure: str) -> str:
    return guess(row, known, labels, "cosine")


def _rows_and_known(dice: Dice) -> tuple[list[list[float]], list[list[float]]] | None:
    size = dice.randint(1, 5)
    known = dice.table(dice.count(2, 8), size, zero=True)
    return (dice.table(size=size, zero=True), known) if np.ptp(known, axis=0).all() else None


@exercise(
    worked=[
        ([[15, 600]], [[12, 500], [14, 900]], [[2, -0.5]]),
        ([[0], [4], [5]], [[0], [4]], [[-1], [1], [1.5]]),
        ([[1, 1]], [[1, -3], [7, -1]], [[-1, 3]]),
    ],
    inputs=_rows_and_known,
    takes="arrays",
    hints=[
        "`np.mean(known, axis=0)` has each column's mean, and `np.std(known, axis=0)` its "
        "standard deviation.",
        "Subtract the means from `rows`, in brackets, and then divide by the deviations. NumPy "
        "does it to every row.",
    ],
)
def rescale(rows: np.ndarray, known: np.ndarray) -> np.ndarray:
    """The means and deviations come from the known pile, so that every pile is measured with the
    same ruler."""
    return (rows - np.mean(known, axis=0)) / np.std(known, axis=0)


@rescale.mistake("That uses the means and deviations of `rows`. Take them from `known`.")
def _(rows: np.ndarray, known: np.ndarray) -> np.ndarray:
    return rescale(rows, rows)


@rescale.mistake("That uses one mean and deviation for the whole table. Add `axis=0` to both.")
def _(rows: np.ndarray, known: np.ndarray) -> np.ndarray:
    return (rows - np.mean(known)) / np.std(known)


@rescale.mistake("Only the means were divided. Put the subtraction in brackets.")
def _(rows: np.ndarray, known: np.ndarray) -> np.ndarray:
    return rows - np.mean(known, axis=0) / np.std(known, axis=0)


@rescale.mistake("Subtract each column's mean before you divide.")
def _(rows: np.ndarray, known: np.ndarray) -> np.ndarray:
    return rows / np.std(known, axis=0)


def _guesses_and_truth(dice: Dice) -> tuple[list[str], list[str]]:
    if dice.chance(0.25):  # a long list with few failures, as a good method gives
        truth = _labels(dice, dice.randint(10, 16))
        return ["C" if dice.chance(0.2) else label for label in truth], truth
    count = dice.count()
    return _labels(dice, count), _labels(dice, count)


@exercise(
    worked=[
        (["A", "B", "B", "C"], ["A", "C", "B", "A"], [1, 3]),
        (["A"], ["A"], []),
        (["A", "B"], ["B", "A"], [0, 1]),
    ],
    inputs=_guesses_and_truth,
    takes="lists",
    hints=[
        "Loop over the positions, with `range(len(truth))`.",
        "Keep a position if `guesses[position] != truth[position]`.",
    ],
)
def failures(guesses: list[str], truth: list[str]) -> list[int]:
    """Positions are more use than a count, because they lead back to the rows themselves."""
    missed = []
    for position in range(len(truth)):
        if guesses[position] != truth[position]:
            missed.append(position)
    return missed


@failures.mistake("Those are the guesses that were right. Return the others.")
def _(guesses: list[str], truth: list[str]) -> list[int]:
    return [position for position in range(len(truth)) if guesses[position] == truth[position]]


@failures.mistake("Those are the wrong guesses themselves. Return their positions.")
def _(guesses: list[str], truth: list[str]) -> list[str]:
    return [guesses[position] for position in failures(guesses, truth)]


@failures.mistake(
    "Compare labels with `!=` or `==`. Two labels can be spelt alike and still be separate copies, "
    "which `is` counts as different."
)
def _(guesses: list[str], truth: list[str]) -> list[int]:
    return [position for position in range(len(truth)) if guesses[position] is not truth[position]]


@failures.mistake("`.index` finds only the first place that a label has. Loop over the positions.")
def _(guesses: list[str], truth: list[str]) -> list[int]:
    return [guesses.index(guesses[position]) for position in failures(guesses, truth)]
