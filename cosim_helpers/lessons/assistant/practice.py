"""The questions and exercises of lesson 14."""

from itertools import accumulate

import numpy as np

from cosim_helpers import words
from cosim_helpers.lessons._model import load_model as load_model
from cosim_helpers.practice import Question, exercise, right, wrong

predict_pythons = Question(
    "The FAQ can answer `how do I roll a dice`, with its entry on random numbers. "
    "It cannot answer `what do pythons eat`. Which will get the higher score?",
    wrong(
        "The dice, since a right answer is there to be found",
        "The score does not know what a right answer is. It measures only how alike two texts are.",
    ),
    right(
        "The pythons",
        "It looks like many questions in the FAQ, while nothing there mentions dice. "
        "Being on the same subject is not the same as being an answer.",
    ),
    wrong(
        "Neither: both will be near 0",
        "Neither is in the FAQ word for word, but an embedding needs only a likeness of subject.",
    ),
)

predict_perfect = Question(
    "With the best possible threshold, what mistakes will be left?",
    wrong(
        "None: that is what makes it the best",
        "That needs every right match to outscore every wrong one. Remember the pythons.",
    ),
    wrong(
        "Only some needless “I don't know”s",
        "You can get close to that with a very high threshold, but then it hardly answers at all.",
    ),
    right(
        "Some wrong answers, and some needless “I don't know”s",
        "The scores of right and wrong matches overlap, so no line is free of mistakes, "
        "and the best one here makes both kinds.",
    ),
)

predict_prompt = Question(
    "An app lets you “chat with your documents”. How does its language model know what is in them?",
    right(
        "A few passages are pasted in with each question",
        "Typically, yes. A search picks them, and the model reads them along with the question.",
    ),
    wrong(
        "It is trained on them when you add them",
        "Training is slow and costly. Adding a document usually just embeds it, as we did.",
    ),
    wrong(
        "It is sent their embeddings",
        "The embeddings only choose the passages. What the language model gets is plain text.",
    ),
)


@exercise(
    cases=[
        (2, ["tea", "jam", "jam", "jam", "jam"]),
        (1, ["tea", "tea", "jam"]),
        (0, ["map", "map", "map"]),
        (2, ["bus", "bus", "map"]),
    ],
    hints=[
        "There are three candidates: `position - 1`, `position` and `position + 1`.",
        "Test `0 <= i < len(sources)` first, and only then compare `sources[i]`.",
    ],
)
def with_neighbours(position: int, sources: list[str]) -> list[int]:
    """Keep each of the three candidates that is inside the list and has the same source. `and`
    stops at the first false test, so a position outside the list is never looked up."""
    kept = []
    for i in [position - 1, position, position + 1]:
        if 0 <= i < len(sources) and sources[i] == sources[position]:
            kept.append(i)
    return kept


@with_neighbours.mistake("A neighbour may belong to another document. Compare the sources.")
def _(position: int, sources: list[str]) -> list[int]:
    return [i for i in range(len(sources)) if abs(i - position) <= 1]


@with_neighbours.mistake("Keep a neighbour only if it exists and has the same source.")
def _(position: int, sources: list[str]) -> list[int]:
    return [position - 1, position, position + 1]


@with_neighbours.mistake("That is the whole document. Go only one step to each side.")
def _(position: int, sources: list[str]) -> list[int]:
    return [i for i, source in enumerate(sources) if source == sources[position]]


@with_neighbours.mistake("Python reads position -1 as the last item. Leave out anything below 0.")
def _(position: int, sources: list[str]) -> list[int]:
    nearby = range(position - 1, min(position + 2, len(sources)))
    return [i for i in nearby if sources[i] == sources[position]]


@with_neighbours.mistake("The list has two ends. Test `0 <= i < len(sources)` before you look.")
def _(position: int, sources: list[str]) -> list[int]:
    return [i for i in range(position - 1, position + 2) if sources[i] == sources[position]]


@with_neighbours.mistake("The last passage has none after it. Test `i < len(sources)` first.")
def _(position: int, sources: list[str]) -> list[int]:
    nearby = range(max(position - 1, 0), position + 2)
    return [i for i in nearby if sources[i] == sources[position]]


@exercise(
    cases=[
        ([0.9, 0.2, 0.6, 0.7, 0.3], [True, True, False, True, True], 0.5),
        ([0.4, 0.8, 0.1], [False, True, False], 0.4),
        ([0.7, 0.5, 0.6, 0.8, 0.2], [False, False, True, False, True], 0.3),
    ],
    hints=[
        "First keep the entries of `is_right` whose score is at least the threshold.",
        "`sum` counts the Trues among those. Divide by how many you kept.",
    ],
)
def trust(scores: list[float], is_right: list[bool], threshold: float) -> float:
    """Only the answers that are given count, above and below the line of the fraction. The usual
    name for this share is precision."""
    given = [ok for score, ok in zip(scores, is_right) if score >= threshold]
    return sum(given) / len(given)


@trust.mistake("That divides by all the questions. Divide by those that get an answer.")
def _(scores: list[float], is_right: list[bool], threshold: float) -> float:
    return float(np.mean(np.greater_equal(scores, threshold) & is_right))


@trust.mistake("That is the share of questions that get an answer, whether right or not.")
def _(scores: list[float], is_right: list[bool], threshold: float) -> float:
    return float(np.mean(np.greater_equal(scores, threshold)))


@trust.mistake("That ignores the threshold. Leave out the questions that score below it.")
def _(scores: list[float], is_right: list[bool], threshold: float) -> float:
    return float(np.mean(is_right))


@trust.mistake("A score equal to the threshold gets an answer too. Use `>=`.")
def _(scores: list[float], is_right: list[bool], threshold: float) -> float:
    return trust(scores, is_right, threshold + 1e-9)


@exercise(
    cases=[
        (["a b c", "d e", "f g h"], 6),
        (["one two", "three four"], 4),
        (["tea", "bread and jam", "milk"], 3),
        (["far too long"], 2),
    ],
    hints=[
        "Keep a running total of `len(words(text))`.",
        "Add a text's words to the total first. If it is now over the budget, `break` the loop.",
    ],
)
def within_budget(texts: list[str], budget: int) -> list[str]:
    """Count each text before keeping it, so that the total of those kept never passes the budget.
    The best come first, so it is the weakest that are dropped."""
    kept, total = [], 0
    for text in texts:
        total += len(words(text))
        if total > budget:
            break
        kept.append(text)
    return kept


@within_budget.mistake("That tests each text alone. The budget is for all of them together.")
def _(texts: list[str], budget: int) -> list[str]:
    return [text for text in texts if len(words(text)) <= budget]


@within_budget.mistake("That also keeps the text that breaks the budget. Test before you keep it.")
def _(texts: list[str], budget: int) -> list[str]:
    return texts[: len(within_budget(texts, budget)) + 1]


@within_budget.mistake("A total that equals the budget still fits.")
def _(texts: list[str], budget: int) -> list[str]:
    return within_budget(texts, budget - 1)


@within_budget.mistake("`len(text)` counts characters. Count words, with `len(words(text))`.")
def _(texts: list[str], budget: int) -> list[str]:
    return [text for text, total in zip(texts, accumulate(map(len, texts))) if total <= budget]


@exercise(
    cases=[
        ([0.3, 0.5, 0.6, 0.8], [True, True, False, True], 1),
        ([0.3, 0.5, 0.6, 0.8], [True, True, False, True], 5),
        ([0.7, 0.2, 0.4, 0.9], [True, False, True, True], 2),
        ([0.9, 0.5, 0.2], [True, False, True], 1),
    ],
    hints=[
        "For one threshold, loop over the questions that reach it, adding 1 or taking `penalty`.",
        "Try the thresholds in `sorted(scores)`, and change your choice only for a higher total.",
    ],
)
def careful_threshold(scores: list[float], is_right: list[bool], penalty: float) -> float:
    """The total changes only where the threshold passes a score, so there is no need to try any
    in between. (One above them all would never answer, and earn 0.) `index` finds the first of
    equal totals, which is the lowest."""
    candidates = sorted(scores)
    totals = []
    for candidate in candidates:
        given = [ok for score, ok in zip(scores, is_right) if score >= candidate]
        totals.append(sum(1 if ok else -penalty for ok in given))
    return candidates[totals.index(max(totals))]


@careful_threshold.mistake("That takes 1 point for a wrong answer. Take `penalty` points.")
def _(scores: list[float], is_right: list[bool], penalty: float) -> float:
    return careful_threshold(scores, is_right, 1)


@careful_threshold.mistake("That always answers everything. Wrong answers must lose points.")
def _(scores: list[float], is_right: list[bool], penalty: float) -> float:
    return min(scores)


@careful_threshold.mistake("Two thresholds tie here. Return the lower one.")
def _(scores: list[float], is_right: list[bool], penalty: float) -> float:
    return careful_threshold(scores, is_right, penalty + 1e-6)
