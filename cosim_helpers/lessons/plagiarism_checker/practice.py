"""The questions and exercises of lesson 10."""

import math

from cosim_helpers import words
from cosim_helpers.practice import Question, exercise, right, wrong

# Questions

predict_counts = Question(
    "By word counts, which will score higher against the original: the honest sentence, "
    "or the copy?",
    wrong(
        "The copy, by a long way",
        "It looks closer to you because you read words in order. Counts have lost the order.",
    ),
    wrong(
        "Neither: both will be near 0, as neither is identical",
        "Every shared word adds to the dot product, and both share many.",
    ),
    right(
        "The honest one",
        "It is about the same thing, so it needs the same words. The copy brings in some new "
        "ones, and gets no credit for keeping the old ones in order.",
    ),
)

predict_pile = Question(
    "Two long essays share one paragraph, word for word. If we score whole essays by their runs, "
    "where will that pair come?",
    wrong(
        "First: no other pair has copied anything",
        "The score knows nothing of copying. It sees shared runs, and the assignment is full of "
        "them.",
    ),
    right(
        "Well down the list",
        "The score divides by both lengths, so a paragraph counts for little in two long essays. "
        "The assignment counts for a lot in two short ones.",
    ),
    wrong(
        "Level with the rest, since all quote the assignment",
        "All pairs share those runs, but each pair divides by its own two lengths.",
    ),
)

predict_disguise = Question(
    "A copier changes every third word of a paragraph, and keeps the other two thirds. "
    "How much of its score is left?",
    right("None", "Any three words in a row include a changed one, so not one run survives."),
    wrong("About a third", "Try to find three words in a row that are all unchanged."),
    wrong(
        "About two thirds", "That is the share of words. But one changed word spoils three runs."
    ),
)


# Exercises


@exercise(
    cases=[
        ({"a b c", "b c d"}, {"b c d", "c d e"}),
        ({"a b c"}, {"a b c", "b c d", "c d e", "d e f"}),
        ({"a b c", "b c d", "c d e"}, {"b c d", "c d e"}),
        ({"a b c"}, {"c b a"}),
    ],
    hints=[
        "`a & b` is the set of runs that are in both, and `len` counts a set.",
        "Each vector's length is the square root of its number of runs. Divide by both lengths.",
    ],
)
def set_cosine(a: set[str], b: set[str]) -> float:
    """Each shared run adds 1 × 1 to the dot product. Each run of a text adds 1² to the sum of its
    squares, so its length is the square root of its number of runs."""
    return len(a & b) / math.sqrt(len(a) * len(b))


@set_cosine.mistake("A vector of four ones has length 2, not 4. Take the square roots.")
def _(a: set[str], b: set[str]) -> float:
    return len(a & b) / (len(a) * len(b))


@set_cosine.mistake("That is the dot product. Divide it by both lengths.")
def _(a: set[str], b: set[str]) -> float:
    return len(a & b)


@set_cosine.mistake(
    "Dividing by all the runs in either text gives another measure, the Jaccard index. "
    "A cosine divides by the two lengths."
)
def _(a: set[str], b: set[str]) -> float:
    return len(a & b) / len(a | b)


@set_cosine.mistake("That multiplies by the second length. Put brackets round the two lengths.")
def _(a: set[str], b: set[str]) -> float:
    return len(a & b) / math.sqrt(len(a)) * math.sqrt(len(b))


@set_cosine.mistake("`a and b` is just `b`. The runs in both sets are `a & b`.")
def _(a: set[str], b: set[str]) -> float:
    return len(b) / math.sqrt(len(a) * len(b))


@exercise(
    cases=[
        ([0.9, 0.4, 0.1], [True, True, False], 0.5),
        ([0.6, 0.3, 0.2, 0.1], [False, False, True, False], 0.15),
        ([0.5, 0.5, 0.2, 0.1], [True, False, True, True], 0.5),
    ],
    hints=[
        "Loop over `zip(scores, copied)`, keeping two counts.",
        "A miss was copied and has `score < threshold`. "
        "A false alarm was not copied and has `score >= threshold`.",
    ],
)
def errors(scores: list[float], copied: list[bool], threshold: float) -> list[int]:
    """A pair can go wrong in two ways: copied but not flagged, or flagged but not copied."""
    misses, false_alarms = 0, 0
    for score, was_copied in zip(scores, copied):
        if was_copied and score < threshold:
            misses += 1
        if not was_copied and score >= threshold:
            false_alarms += 1
    return [misses, false_alarms]


@errors.mistake("Those are the other way round. A miss is a copied pair that was not flagged.")
def _(scores: list[float], copied: list[bool], threshold: float) -> list[int]:
    return errors(scores, copied, threshold)[::-1]


@errors.mistake("A score equal to the threshold is flagged too.")
def _(scores: list[float], copied: list[bool], threshold: float) -> list[int]:
    return errors(scores, copied, math.nextafter(threshold, 1))


@errors.mistake("That counts every pair on each side of the threshold. Use `copied` as well.")
def _(scores: list[float], copied: list[bool], threshold: float) -> list[int]:
    flagged = sum(score >= threshold for score in scores)
    return [len(scores) - flagged, flagged]


@exercise(
    cases=[
        ({"a b c", "b c d", "c d e", "d e f"}, {"a b c", "b c d", "c d e", "d e x"}, {"a b c"}),
        ({"a b c", "b c d"}, {"a b c", "b c d", "c d x"}, {"a b c", "x y z"}),
        ({"a b c", "b c d"}, {"a b c", "b c x"}, {"a b c"}),
        ({"a b c"}, {"a b c", "b c d"}, set()),
    ],
    hints=[
        "Start from the shared runs, `a & b`, and take the expected ones away with `-`.",
        "Only the top of the fraction changes. The lengths come from the whole of `a` and `b`.",
    ],
)
def window_score(a: set[str], b: set[str], expected: set[str]) -> float:
    """Expected runs add nothing to the dot product, but they still count towards the lengths."""
    return len((a & b) - expected) / math.sqrt(len(a) * len(b))


@window_score.mistake("That still gives credit for the expected runs.")
def _(a: set[str], b: set[str], expected: set[str]) -> float:
    return set_cosine(a, b)


@window_score.mistake(
    "That takes the expected runs out of the lengths too, which blows up whatever is left."
)
def _(a: set[str], b: set[str], expected: set[str]) -> float:
    return set_cosine(a - expected, b - expected)


@window_score.mistake("Not every expected run is in both windows. Subtract sets, then count.")
def _(a: set[str], b: set[str], expected: set[str]) -> float:
    return (len(a & b) - len(expected)) / math.sqrt(len(a) * len(b))


@exercise(
    cases=[
        ("the bees dance in the hive", "in spring the bees dance"),
        ("a b c d e", "a b x c d e"),
        ("a b a b c", "x a b c"),
        ("a b c", "c b a"),
        ("a b", "x y"),
        ("a b c d", "a b c d"),
    ],
    hints=[
        "`runs(text, size)` makes runs of any size. When do two texts share a run of that size?",
        "Start at 0, and go up by one for as long as the texts share a run that is one longer.",
    ],
)
def longest_shared(a: str, b: str) -> int:
    """From each pair of starting places, walk along both texts for as long as they agree. (Trying
    ever longer `runs` until none is shared works too, and is much faster on long texts.)"""
    first, second = words(a), words(b)
    longest = 0
    for i in range(len(first)):
        for j in range(len(second)):
            size = 0
            for x, y in zip(first[i:], second[j:]):
                if x != y:
                    break
                size += 1
            longest = max(longest, size)
    return longest


@longest_shared.mistake("That counts shared words wherever they stand. They must be in a row.")
def _(a: str, b: str) -> int:
    return len(set(words(a)) & set(words(b)))


@longest_shared.mistake("That is the first size that fails. Return the last that works.")
def _(a: str, b: str) -> int:
    return longest_shared(a, b) + 1
