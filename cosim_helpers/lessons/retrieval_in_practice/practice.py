"""The questions and exercises of lesson 18."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from cosim_helpers import Vector
from cosim_helpers.lessons._unit_dice import unit_rows
from cosim_helpers.practice import (
    Dice,
    Question,
    Review,
    exercise,
    is_best,
    is_ranking,
    right,
    wrong,
)

predict_names = Question(
    "We search for every name like `PyInstaller` that only one file mentions. "
    "How often will the search by meaning put that file first?",
    wrong(
        "Hardly ever",
        "It does better than that. The model reads a name in scraps, and the chunk that holds "
        "the name has the same scraps.",
    ),
    wrong(
        "Nearly always",
        "The search by words does. But an embedding sums up a whole chunk, and one name is a "
        "small part of that.",
    ),
    right(
        "About two times in three",
        "That is far behind the search by words, for which every other entry scores 0.",
    ),
)

predict_database = Question(
    "Unless you change a setting, the score that the database Chroma reports is the distance "
    "between the two tips, squared. Lesson 14 kept a chunk if `score >= threshold`. Given Chroma's "
    "scores, which chunks does that rule keep?",
    wrong(
        "The best matches, as before",
        "It did when the score was a cosine. But the better a match, the closer the tips, and so "
        "the lower this score.",
    ),
    right(
        "The worst matches",
        "A high score now means that the tips are far apart. A perfect match scores 0 and is "
        "thrown away, with no error to warn you.",
    ),
    wrong(
        "All of them, since a square is never negative",
        "That would be so for a threshold of 0. A close match has a distance near 0, and falls "
        "short of a threshold such as 0.5.",
    ),
)

check_yourself = Review(
    by_hand=Question(
        "Four files answer a question. A search puts them in places 1, 4, 5 and 9. "
        "What is its recall at 5?",
        wrong("3/5", "That divides by the number of results. Recall divides by the number wanted."),
        wrong("1", "Something useful was found, but the file in place 9 was not."),
        right("3/4", "Three of the four are in the top five."),
    ),
    new_setting=Question(
        "A shop moves its photo search to a new database. Searching with a stored photo now finds "
        "that same photo first, with a score of 0. What is the likeliest reason?",
        right(
            "The score is a distance",
            "A vector is no distance from itself, while its cosine with itself is 1. So lower is "
            "now better, and any threshold needs converting.",
        ),
        wrong(
            "The photo was stored at a right angle to itself",
            "A vector always has an angle of 0 with itself. This score cannot be a cosine.",
        ),
        wrong(
            "The index is damaged",
            "It found the right photo first. Only the meaning of the number has changed.",
        ),
    ),
    earlier=Question(
        "You switch to a better model, which also gives 384 numbers for a text. "
        "Remembering lesson 13, what can you keep?",
        wrong(
            "The saved vectors, since they are the right size",
            "The code would run, and give nonsense. Each model has its own directions.",
        ),
        right(
            "The chunks and the test questions",
            "Embed the chunks again, and use the questions to choose a new threshold and to see "
            "whether the model really is better.",
        ),
        wrong(
            "The threshold, since a cosine is a cosine",
            "One model's high score may be another's low one.",
        ),
    ),
)


def _found_wanted_and_k(dice: Dice) -> tuple[list[str], list[str], int]:
    files = ["a", "b", "c", "d", "ab", "e", "f"]
    found = dice.choices(files, k=dice.count(0, 9))
    return found, dice.sample(files, dice.randint(1, 4)), dice.randint(1, len(found) + 2)


@exercise(
    worked=[
        (["b", "a", "a", "d", "c"], ["a", "c"], 3, 1 / 2),
        (["b", "a", "a", "d", "c"], ["a", "c"], 5, 1),
        (["b", "a"], ["a", "c", "d"], 9, 1 / 3),
        (["b", "a"], ["a"], 1, 0),
        ([], ["a"], 2, 0),
    ],
    inputs=_found_wanted_and_k,
    takes="lists",
    hints=[
        "`found[:k]` is the first `k` results, and `name in found[:k]` asks if a name is there.",
        "Start a count at 0. Loop over `wanted`, and add 1 for each name that is there. Then "
        "divide by `len(wanted)`.",
    ],
)
def recall(found: list[str], wanted: list[str], k: int) -> float:
    """Looping over the wanted files counts each at most once, however often it was found."""
    count = 0
    for name in wanted:
        if name in found[:k]:
            count += 1
    return count / len(wanted)


@recall.mistake("That looks through all the results. Look only at the first `k`.")
def _(found: list[str], wanted: list[str], k: int) -> float:
    return recall(found, wanted, len(found))


@recall.mistake("That counts a file again each time it is found. Loop over `wanted` instead.")
def _(found: list[str], wanted: list[str], k: int) -> float:
    return sum(name in wanted for name in found[:k]) / len(wanted)


@recall.mistake(
    "That looks for the results among themselves, and never asks which were wanted. Loop over "
    "`wanted`, and look for each name in `found[:k]`."
)
def _(found: list[str], wanted: list[str], k: int) -> float:
    return sum(name in found[:k] for name in found) / len(wanted)


@recall.mistake("That divides by `k`. Recall is a share of the files that were wanted.")
def _(found: list[str], wanted: list[str], k: int) -> float:
    return len(set(found[:k]) & set(wanted)) / k


@recall.mistake("That is how many were found. Divide by how many were wanted.")
def _(found: list[str], wanted: list[str], k: int) -> float:
    return len(set(found[:k]) & set(wanted))


_REPORTS: dict[str, Callable[[float], float]] = {
    "cosine": lambda cosine: cosine,
    "negative dot": lambda cosine: -cosine,
    "cosine distance": lambda cosine: 1 - cosine,
    "squared distance": lambda cosine: 2 - 2 * cosine,
    "distance": lambda cosine: math.sqrt(2 - 2 * cosine),
}


def _score_and_kind(dice: Dice) -> tuple[float, str]:
    kind = dice.choice(list(_REPORTS))
    cosine = dice.choice([-1, 0, 1]) if dice.chance(0.15) else dice.uniform(-1, 1)
    return round(_REPORTS[kind](cosine), 2), kind


@exercise(
    worked=[
        (0.8, "squared distance", 0.6),
        (0.4, "cosine distance", 0.6),
        (-0.6, "negative dot", 0.6),
        (0.6, "cosine", 0.6),
        (1.2, "distance", 0.28),
        (2, "distance", -1),
    ],
    inputs=_score_and_kind,
    takes="lists",
    hints=[
        "Give each kind an `if` of its own, with a `return` under it.",
        "If `score` is 2 − 2 × cosine, then 2 × cosine is 2 − `score`. Now halve both sides.",
        "A distance is the same once you have squared it: use `score**2` in place of `score`.",
    ],
)
def to_cosine(score: float, kind: str) -> float:
    """Each `return` undoes one row of the table."""
    if kind == "cosine":
        return score
    if kind == "negative dot":
        return -score
    if kind == "cosine distance":
        return 1 - score
    if kind == "squared distance":
        return 1 - score / 2
    return 1 - score**2 / 2


@to_cosine.mistake("A plain distance must be squared first. The other four kinds are right.")
def _(score: float, kind: str) -> float:
    return to_cosine(score, "squared distance" if kind == "distance" else kind)


@to_cosine.mistake("A squared distance has been squared already. The other four kinds are right.")
def _(score: float, kind: str) -> float:
    return to_cosine(score, "distance" if kind == "squared distance" else kind)


@to_cosine.mistake("For the last two kinds, that is twice the cosine. Halve it.")
def _(score: float, kind: str) -> float:
    return to_cosine(score, kind) * (2 if kind in ("distance", "squared distance") else 1)


@to_cosine.mistake("A negative dot can have either sign. Use a minus sign, and not `abs`.")
def _(score: float, kind: str) -> float:
    return abs(score) if kind == "negative dot" else to_cosine(score, kind)


def _index_and_k(dice: Dice) -> tuple[np.ndarray, np.ndarray, list[str], int]:
    crowded = dice.chance(0.1)
    query, *rows = unit_rows(dice, 1 + (dice.randint(8, 60) if crowded else dice.count()))
    files = dice.sample(["a", "b", "ab", "c", "d", "e"], dice.randint(1, 6))
    sources = [dice.choice(files) for _ in rows]
    if crowded:  # One long file has all but the two worst chunks.
        for position in np.argsort(np.dot(rows, query), kind="stable")[2:]:
            sources[position] = files[0]
    return np.array(query), np.array(rows), sources, dice.randint(1, len(set(sources)) + 1)


def _is_best_of_each(
    answer: Any, query: np.ndarray, rows: np.ndarray, sources: list[str], k: int
) -> bool:
    scores, files = rows @ query, sorted(set(sources))
    within = {file: np.where(np.array(sources) == file, scores, -2).tolist() for file in files}
    return (
        isinstance(answer, list)
        and all(is_best(position, within[sources[position]]) for position in answer)
        and is_ranking(
            [files.index(sources[position]) for position in answer],
            [max(within[file]) for file in files],
            min(k, len(files)),
        )
    )


_QUERY = np.array([1.0, 0.0])
_ROWS = np.array([[0.8, 0.6], [0.6, 0.8], [0.96, 0.28], [0.0, 1.0]])


@exercise(
    worked=[
        (_QUERY, _ROWS, ["moon", "bread", "moon", "bikes"], 2, [2, 1]),
        (_QUERY, _ROWS, ["moon", "bread", "moon", "bikes"], 5, [2, 1, 3]),
        (-_QUERY, _ROWS, ["moon", "bread", "bread", "moon"], 2, [3, 1]),
    ],
    inputs=_index_and_k,
    takes="lists",
    accept=_is_best_of_each,
    hints=[
        "For step 1, `np.argsort(-(rows @ query))` gives every position, best first.",
        "Keep two lists, `best` and `seen`. If `sources[position] not in seen`, append the "
        "position to one and its source to the other.",
        "After the loop, return `best[:k]`.",
    ],
)
def best_chunks(query: np.ndarray, rows: np.ndarray, sources: list[str], k: int) -> list[int]:
    """Going down the ranking, we meet each file first at its best chunk. The cut at k comes last,
    or one file's chunks could use up all the places."""
    best = []
    seen = []
    for position in np.argsort(-(rows @ query)):
        if sources[position] not in seen:
            best.append(position)
            seen.append(sources[position])
    return best[:k]


@best_chunks.mistake("That picks out the one at position `k`. The first `k` are the slice `[:k]`.")
def _(query: np.ndarray, rows: np.ndarray, sources: list[str], k: int) -> int:
    return best_chunks(query, rows, sources, len(rows))[k]


@best_chunks.mistake("That can list a file twice. Skip a chunk if you have met its source before.")
def _(query: np.ndarray, rows: np.ndarray, sources: list[str], k: int) -> list[int]:
    return list(np.argsort(-(rows @ query))[:k])


@best_chunks.mistake("That cuts the ranking at `k` too soon. Skip the repeats first, and then cut.")
def _(query: np.ndarray, rows: np.ndarray, sources: list[str], k: int) -> list[int]:
    top = np.argsort(-(rows @ query))[:k]
    return [position for position in best_chunks(query, rows, sources, k) if position in top]


@best_chunks.mistake("Those are the worst chunks. `np.argsort` starts from the smallest.")
def _(query: np.ndarray, rows: np.ndarray, sources: list[str], k: int) -> list[int]:
    return best_chunks(-query, rows, sources, k)


@best_chunks.mistake("Those are the files' names. Return the positions of their best chunks.")
def _(query: np.ndarray, rows: np.ndarray, sources: list[str], k: int) -> list[str]:
    return [sources[position] for position in best_chunks(query, rows, sources, k)]


@best_chunks.mistake("That lists every file. Keep only the first `k`.")
def _(query: np.ndarray, rows: np.ndarray, sources: list[str], k: int) -> list[int]:
    return best_chunks(query, rows, sources, len(sources))


def _pair_with_no_zeros(dice: Dice) -> tuple[list[float], list[float]]:
    size = dice.count()
    a, b = ([dice.number() or 1 for _ in range(size)] for _ in "ab")
    return a, b


@exercise(
    worked=[([3, -1, 2, 5], [1, 4, 7, 2], 0.25), ([1, -2], [-3, 4], 1), ([-1, 2], [-5, 1], 0)],
    inputs=_pair_with_no_zeros,
    hints=[
        "Two numbers have different signs exactly when their product is negative.",
        "Count the entries for which `a[i] * b[i] < 0`, and divide by `len(a)`.",
    ],
)
def differing_share(a: Vector, b: Vector) -> float:
    """A product is negative when its factors differ in sign. On arrays, `*` and `<` work entry by
    entry, and `np.count_nonzero` counts the entries that are True."""
    return np.count_nonzero(np.array(a) * np.array(b) < 0) / len(a)


@differing_share.mistake("That is the share that agree. Count those that differ.")
def _(a: Vector, b: Vector) -> float:
    return 1 - differing_share(a, b)


@differing_share.mistake("That is how many differ. Divide by the number of entries.")
def _(a: Vector, b: Vector) -> float:
    return differing_share(a, b) * len(a)


@differing_share.mistake("That compares the entries themselves. Compare only their signs.")
def _(a: Vector, b: Vector) -> float:
    return np.mean(np.array(a) != np.array(b))
