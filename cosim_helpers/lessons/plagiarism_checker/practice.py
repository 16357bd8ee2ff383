"""The questions and exercises of lesson 10."""

import math
from typing import Any

from cosim_helpers import cosine_similarity, words
from cosim_helpers.language.essays import runs_of
from cosim_helpers.practice import Dice, Question, Review, exercise, right, wrong

predict_counts = Question(
    "By word counts, which will score higher against the original: the honest sentence, "
    "or the copy?",
    wrong(
        "The copy, by a long way",
        "It looks closer to you because you read words in order. Counts have lost the order.",
    ),
    wrong(
        "Neither: both will be near 0",
        "Every shared word adds to the dot product, and both share many.",
    ),
    right(
        "The honest one",
        "It is about the same thing, so it needs the same words. The copy brings in some new "
        "ones, and gets no credit for keeping the old ones in order.",
    ),
)

predict_whole = Question(
    "Two essays of well over a thousand words share one paragraph of about 80 words. "
    "What will their two sets of runs score?",
    wrong(
        "Over 0.5: a whole paragraph is the same",
        "The paragraph alone would score 1. But we divide by the lengths of the whole essays.",
    ),
    right(
        "Under 0.1",
        "The paragraph has fewer than a hundred runs. Each essay has over a thousand, so we divide "
        "by more than √1000 × √1000, which is 1000.",
    ),
    wrong(
        "About 0.3, since they are on one topic too",
        "A common topic gives shared words, but very few shared runs.",
    ),
)

predict_pile = Question(
    "Every essay in a pile opens with the assignment, and two long ones also share a paragraph. "
    "If we score whole essays by their runs, where will that pair come?",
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

check_yourself = Review(
    by_hand=Question(
        "One text has 4 runs and another has 25. They share 2. What is their cosine similarity?",
        wrong("0.02", "That is 2 ÷ (4 × 25). A length is the square root of the number of runs."),
        right("0.2", "The lengths are √4 = 2 and √25 = 5, and 2 ÷ (2 × 5) = 0.2."),
        wrong("0.5", "That is the share of the first text's runs. Divide by both lengths."),
    ),
    new_setting=Question(
        "A mail filter bins every message whose score for junk reaches a threshold. "
        "It has been binning real letters, so you raise the threshold. What should you expect?",
        wrong(
            "Fewer mistakes of both kinds",
            "That takes better scores. A threshold only trades one kind for the other.",
        ),
        wrong(
            "More real letters lost, and less junk let in",
            "That is what lowering it does. A higher threshold is harder to reach.",
        ),
        right(
            "Fewer real letters lost, and more junk let in",
            "Fewer messages are flagged, so there are fewer false alarms and more misses.",
        ),
    ),
    earlier=Question(
        "All 20 essays in a pile use the word `volcano`. With that pile as the collection, what "
        "does the word weigh by lesson 08's formula, ln (N / df)?",
        wrong("ln 20", "That is the weight of a word that only one essay uses. Here df is 20."),
        wrong("1", "That is N / df, which is 20 / 20. One step is left: the logarithm."),
        right("0", "ln (20 / 20) is ln 1, which is 0. A word that all use tells no essays apart."),
    ),
)

_WORDS = words("the bees dance in the hive to tell their sisters about sweet new food")
_RUNS = [" ".join(run) for run in runs_of(_WORDS)]


def _some_runs(dice: Dice, least: int = 1) -> set[str]:
    known = _RUNS[: dice.choice((3, 6, len(_RUNS)))]
    return set(dice.sample(known, dice.randint(least, len(known))))


@exercise(
    worked=[
        (
            {"the bees dance"},
            {"the bees dance", "bees dance in", "dance in the", "in the hive"},
            0.5,
        ),
        ({"the bees dance", "bees dance in"}, {"bees dance in", "dance in the"}, 0.5),
        ({"the bees dance", "bees dance in"}, {"the bees dance", "bees dance in"}, 1),
        ({"the bees dance"}, {"dance bees the"}, 0),
    ],
    inputs=lambda dice: (_some_runs(dice), _some_runs(dice)),
    hints=[
        "`a & b` is the set of runs that are in both, and `len` counts a set.",
        "Each vector's length is the square root of its number of runs. Divide by both lengths.",
    ],
)
def set_cosine(a: set[str], b: set[str]) -> float:
    """Each shared run adds 1 × 1 to the dot product. Each run of a text adds 1² to the sum of its
    squares, so its length is the square root of its number of runs."""
    return len(a & b) / (math.sqrt(len(a)) * math.sqrt(len(b)))


@set_cosine.mistake("A vector of four ones has length 2, not 4. Take the square roots.")
def _(a: set[str], b: set[str]) -> float:
    return len(a & b) / (len(a) * len(b))


@set_cosine.mistake("`cosine_similarity` takes vectors. For sets, use the counting formula above.")
def _(a: Any, b: Any) -> float:
    return cosine_similarity(a, b)


@set_cosine.mistake("`a` and `b` are sets of runs already, and not texts. Use them as they are.")
def _(a: Any, b: Any) -> float:
    return len(words(a))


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


def _windows(dice: Dice) -> list[set[str]]:
    return [set(dice.sample(_RUNS, dice.randint(1, 6))) for _ in range(dice.count(most=6))]


@exercise(
    worked=[
        ([{"the bees dance"}, {"in the sun"}], [{"in the sun"}, {"on the moor"}], 1),
        (
            [{"the bees dance"}],
            [{"in the sun"}, {"the bees dance", "bees dance in", "dance in the", "in the hive"}],
            0.5,
        ),
        ([{"the bees dance"}], [{"in the sun"}], 0),
    ],
    inputs=lambda dice: (_windows(dice), _windows(dice)),
    takes="lists",
    hints=[
        "Put one loop inside another: `for a in windows_a:`, and under it `for b in windows_b:`.",
        "Inside both loops, write `scores.append(my_set_cosine(a, b))`. After both, `max(scores)` "
        "is the highest.",
    ],
)
def best_match(windows_a: list[set[str]], windows_b: list[set[str]]) -> float:
    """A copied paragraph can stand anywhere in either essay, so every window of one has to meet
    every window of the other. One good match is enough, so we keep the highest."""
    scores = []
    for a in windows_a:
        for b in windows_b:
            scores.append(set_cosine(a, b))
    return max(scores)


@best_match.mistake("`cosine_similarity` takes vectors. For two sets, use `my_set_cosine`.")
def _(windows_a: Any, windows_b: Any) -> float:
    return cosine_similarity(windows_a[0], windows_b[0])


@best_match.mistake("`my_set_cosine` takes one set from each list, and not the whole lists.")
def _(windows_a: Any, windows_b: Any) -> float:
    return set_cosine(windows_a, windows_b)


@best_match.mistake(
    "That compares only windows in the same position. A copy can stand anywhere, so put one loop "
    "inside the other."
)
def _(windows_a: list[set[str]], windows_b: list[set[str]]) -> float:
    return max(set_cosine(a, b) for a, b in zip(windows_a, windows_b))


@best_match.mistake("That is the average, in which one good match is lost. Return the highest.")
def _(windows_a: list[set[str]], windows_b: list[set[str]]) -> float:
    total = sum(set_cosine(a, b) for a in windows_a for b in windows_b)
    return total / (len(windows_a) * len(windows_b))


@best_match.mistake("That stops after the first of `windows_a`. Put `return` outside both loops.")
def _(windows_a: list[set[str]], windows_b: list[set[str]]) -> float:
    return best_match(windows_a[:1], windows_b)


@best_match.mistake(
    "That remembers only the last of `windows_a`. Start the list once, before both loops."
)
def _(windows_a: list[set[str]], windows_b: list[set[str]]) -> float:
    return best_match(windows_a[-1:], windows_b)


def _scores_labels_and_threshold(dice: Dice) -> tuple[list[float], list[bool], float]:
    scores = dice.scores()
    threshold = dice.choice(scores if dice.chance(0.5) else dice.scores())
    return scores, dice.flags(len(scores)), threshold


@exercise(
    worked=[
        ([0.9, 0.4, 0.1], [True, True, False], 0.5, [1, 0]),
        ([0.6, 0.3, 0.2, 0.1], [False, False, True, False], 0.15, [0, 2]),
        ([0.5, 0.5, 0.2, 0.1], [True, False, True, True], 0.5, [2, 1]),
    ],
    inputs=_scores_labels_and_threshold,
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
    return errors(scores, copied, math.nextafter(threshold, math.inf))


@errors.mistake("That counts every pair on each side of the threshold. Use `copied` as well.")
def _(scores: list[float], copied: list[bool], threshold: float) -> list[int]:
    flagged = sum(score >= threshold for score in scores)
    return [len(scores) - flagged, flagged]


@exercise(
    worked=[
        (
            {"the bees dance", "bees dance in"},
            {"the bees dance", "bees dance in"},
            {"the bees dance"},
            0.5,
        ),
        (
            {"the bees dance", "bees dance in"},
            {"the bees dance", "b c x"},
            {"the bees dance", "in the sun"},
            0,
        ),
        (
            {"the bees dance"},
            {"the bees dance", "bees dance in", "dance in the", "in the hive"},
            set(),
            0.5,
        ),
    ],
    inputs=lambda dice: (_some_runs(dice), _some_runs(dice), _some_runs(dice, least=0)),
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


def _two_texts(dice: Dice) -> tuple[str, str]:
    first, second = dice.words(dice.count(0)), dice.words(dice.count(0))
    if dice.chance(0.1):
        first = second = dice.words(dice.randint(1, 40))
    elif dice.chance(0.5):
        start, at = dice.randint(0, len(first)), dice.randint(0, len(second))
        second[at:at] = first[start : dice.randint(start, len(first))]
    return dice.text(first), dice.text(second)


@exercise(
    worked=[
        ("the bees dance in the hive", "In spring, the bees dance.", 3),
        ("a b c d e", "a b x c d e", 3),
        ("a b a b c", "x a b c", 3),
        ("the bees dance", "dance bees the", 1),
        ("a b", "x y", 0),
        ("don't go", "don t go", 1),
    ],
    inputs=_two_texts,
    hints=[
        "`runs_of(text, size)` makes runs of any size. When do two texts share one of that size?",
        "Start at 0, and go up by one for as long as the texts share a run that is one longer.",
    ],
)
def longest_shared(a: str, b: str) -> int:
    """From each pair of starting places, walk along both texts for as long as they agree: `break`
    leaves the innermost loop. (Trying ever longer runs, with `runs_of`, until none is shared works
    too, and is much faster on long texts.)"""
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
