"""The questions and exercises of lesson 14."""

from itertools import accumulate
from typing import Any

import numpy as np

from cosim_helpers import words
from cosim_helpers.lessons._unit_dice import unit_rows
from cosim_helpers.practice import Dice, Question, Review, exercise, is_ranking, right, wrong

predict_pythons = Question(
    "The FAQ can answer `how do I roll a dice`, with its answer on random numbers. "
    "It cannot answer `what do pythons eat`. Which will get the higher score?",
    wrong(
        "The dice, since a right answer is there to be found",
        "The score does not know what a right answer is. It measures only how alike two texts are.",
    ),
    right(
        "The pythons",
        "It looks like much of the FAQ, while nothing there mentions dice. "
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
        "A few chunks are pasted in with each question",
        "Typically, yes. A search picks them, and the model reads them along with the question.",
    ),
    wrong(
        "It is trained on them when you add them",
        "Training is slow and costly. Adding a document usually just embeds it, as we did.",
    ),
    wrong(
        "It is sent their embeddings",
        "The embeddings only choose the chunks. What the language model gets is plain text.",
    ),
)

check_yourself = Review(
    by_hand=Question(
        "Four chunks score 0.2, 0.5, 0.4 and 0.7. "
        "What does `my_retrieve` return when `k` is 3 and the threshold is 0.5?",
        right("`[3, 1]`", "Only two reach the threshold, and 0.7 comes before 0.5."),
        wrong("`[3, 1, 2]`", "Those are the best three, but 0.4 is below the threshold."),
        wrong("`[3]`", "A score that equals the threshold reaches it, so chunk 1 stays."),
    ),
    new_setting=Question(
        "A bank's chatbot, built like ours, says “I don't know” to a question about card fees. "
        "The answer is in its documents. What do you look at first?",
        wrong(
            "Whether it answers with no threshold at all",
            "It will, since something always comes first. That does not make the answer right.",
        ),
        wrong(
            "Whether the model was trained on the bank's documents",
            "It does not need to be. The documents are only cut up and embedded.",
        ),
        right(
            "The closest chunks, and their scores",
            "If the right chunk is first, the threshold kept it out. If another is first, no "
            "threshold can help, and the fault is in the cuts or the vectors.",
        ),
    ),
    earlier=Question(
        "A chunk says “Dogs are allowed”. The user types “Dogs are not allowed”. "
        "From lesson 13, what score do you expect?",
        wrong("Close to -1", "That needs every entry to change sign. One word cannot do that."),
        right(
            "A high one",
            "Both are on the same subject. So the assistant finds the chunk, and quotes it whole "
            "for the reader to judge.",
        ),
        wrong("Close to 0", "That is the score of texts that have nothing to do with each other."),
    ),
)


def _search_and_threshold(dice: Dice) -> tuple[list[float], list[list[float]], int, float] | None:
    exact = dice.chance(0.3)
    query, *rows = unit_rows(dice, 1 + dice.count(), exact=exact)
    threshold = dice.choice((-1, -0.5, 0, 0.5, 0.5, 1)) if exact else dice.number(-1, 1)
    if not exact and dice.chance(0.3):  # A near miss, which a rounded score gets wrong.
        score = float(np.dot(dice.choice(rows), query))
        threshold = min(1, max(-1, round(score + dice.choice((-0.0001, 0.0001)), 4)))
    if not exact and np.isclose(np.dot(rows, query), threshold).any():
        return None
    return query, rows, dice.randint(1, len(rows) + 2), threshold


def _is_retrieved(
    answer: Any, query: np.ndarray, rows: np.ndarray, k: int, threshold: float
) -> bool:
    scores = rows @ query
    return is_ranking(answer, scores, min(k, int(np.sum(scores >= threshold))))


@exercise(
    worked=[
        ([0, 1], [[0.8, 0.6], [-0.96, 0.28], [-0.6, 0.8]], 3, 0.5, [2, 0]),
        ([0, 1], [[0.8, 0.6], [-0.96, 0.28], [-0.6, 0.8]], 3, 0.9, []),
        ([0, 1], [[0.8, 0.6], [-0.96, 0.28], [-0.6, 0.8]], 1, 0.1, [2]),
        ([1, 0], [[-1, 0], [0, 1]], 2, 0, [1]),
    ],
    inputs=_search_and_threshold,
    takes="arrays",
    accept=_is_retrieved,
    hints=[
        "Steps 1 and 2 are lesson 13's search: `scores = rows @ query`, and then "
        "`np.argsort(-scores)[:k]`.",
        "For step 3, start with `found = []`. Loop over those positions, and append each one for "
        "which `scores[position] >= threshold`.",
    ],
)
def retrieve(query: np.ndarray, rows: np.ndarray, k: int, threshold: float) -> list[int]:
    """The order says which chunks are closest, and the threshold says whether they are close
    enough. If even the best falls short, the list stays empty."""
    scores = rows @ query
    found = []
    for position in np.argsort(-scores)[:k]:
        if scores[position] >= threshold:
            found.append(position)
    return found


@retrieve.mistake("That ignores the threshold. Leave out any row that scores below it.")
def _(query: np.ndarray, rows: np.ndarray, k: int, threshold: float) -> list[int]:
    return retrieve(query, rows, k, -2)


@retrieve.mistake("A score equal to the threshold is kept too. Use `>=`.")
def _(query: np.ndarray, rows: np.ndarray, k: int, threshold: float) -> list[int]:
    return retrieve(query, rows, k, threshold + 1e-9)


@retrieve.mistake("That keeps every row that reaches the threshold. Keep only the best `k`.")
def _(query: np.ndarray, rows: np.ndarray, k: int, threshold: float) -> list[int]:
    return retrieve(query, rows, len(rows), threshold)


@retrieve.mistake("That tests only the best score. Each row must reach the threshold itself.")
def _(query: np.ndarray, rows: np.ndarray, k: int, threshold: float) -> list[int]:
    return retrieve(query, rows, k, -2) if max(rows @ query) >= threshold else []


@retrieve.mistake("That compares the position with the threshold. Compare `scores[position]`.")
def _(query: np.ndarray, rows: np.ndarray, k: int, threshold: float) -> list[int]:
    return [at for at in retrieve(query, rows, k, -2) if at >= threshold]


@retrieve.mistake("`np.argsort` starts from the lowest score. Put a minus sign before the scores.")
def _(query: np.ndarray, rows: np.ndarray, k: int, threshold: float) -> list[int]:
    return [at for at in np.argsort(rows @ query)[:k] if rows[at] @ query >= threshold]


def _names(dice: Dice, count: int) -> list[str]:
    return dice.choices(["flat.txt", "bins.txt", "rent.md"][: dice.randint(1, 3)], k=count)


def _found_texts_and_sources(dice: Dice) -> tuple[list[int], list[str], list[str]]:
    texts = [dice.text() for _ in range(dice.count(1, 6))]
    found = dice.sample(range(len(texts)), dice.randint(0, min(3, len(texts))))
    return found, texts, _names(dice, len(texts))


_RULES = ["No pets.", "Bins go out on Monday."], ["flat.txt", "bins.txt"]


@exercise(
    worked=[
        ([1, 0], *_RULES, "Bins go out on Monday.\n\nSource: bins.txt"),
        ([0], *_RULES, "No pets.\n\nSource: flat.txt"),
        ([], *_RULES, "I don't know."),
    ],
    inputs=_found_texts_and_sources,
    takes="lists",
    hints=[
        "`len(found) == 0` is True when nothing was found.",
        "The best position is `found[0]`. Look it up in `texts` and in `sources`, and join the "
        'two with `+ "\\n\\nSource: " +`.',
    ],
)
def reply(found: list[int], texts: list[str], sources: list[str]) -> str:
    """The empty list has no first item, so deal with it first. One position then picks out both
    the text and its source, because the two lists are in the same order."""
    if len(found) == 0:
        return "I don't know."
    best = found[0]
    return texts[best] + "\n\nSource: " + sources[best]


@reply.mistake("An empty list has no first item. Test for it before you look at `found[0]`.")
def _(found: list[int], texts: list[str], sources: list[str]) -> str:
    return reply([found[0]], texts, sources)


@reply.mistake("That always quotes the first text of all. The best one is at position `found[0]`.")
def _(found: list[int], texts: list[str], sources: list[str]) -> str:
    return reply([0] if found else [], texts, sources)


@reply.mistake("That is the right text. Add its source, so that the reader can check it.")
def _(found: list[int], texts: list[str], sources: list[str]) -> str:
    return texts[found[0]] if found else "I don't know."


@reply.mistake("Nearly: the text and its source need two `\\n` between them, for a blank line.")
def _(found: list[int], texts: list[str], sources: list[str]) -> str:
    return reply(found, texts, sources).replace("\n\nSource", "\nSource")


@reply.mistake("Nearly: `I don't know.` ends with a full stop.")
def _(found: list[int], texts: list[str], sources: list[str]) -> str:
    return reply(found, texts, sources) if found else "I don't know"


def _position_and_sources(dice: Dice) -> tuple[int, list[str]]:
    sources = _names(dice, dice.count())
    return dice.randrange(len(sources)), sorted(sources) if dice.chance(0.6) else sources


@exercise(
    worked=[
        (2, ["tea", "jam", "jam", "jam", "jam"], [1, 2, 3]),
        (1, ["tea", "tea", "jam"], [0, 1]),
        (0, ["map", "map", "map"], [0, 1]),
        (2, ["bus", "bus", "map"], [2]),
    ],
    inputs=_position_and_sources,
    takes="lists",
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


@with_neighbours.mistake("The last chunk has none after it. Test `i < len(sources)` first.")
def _(position: int, sources: list[str]) -> list[int]:
    nearby = range(max(position - 1, 0), position + 2)
    return [i for i in nearby if sources[i] == sources[position]]


def _scores_marks_and_threshold(dice: Dice) -> tuple[list[float], list[bool], float] | None:
    scores = dice.scores(low=dice.choice((0, 0, -1)))
    threshold = dice.choice((dice.choice(scores), dice.number(-1, 1)))
    return (scores, dice.flags(len(scores)), threshold) if max(scores) >= threshold else None


@exercise(
    worked=[
        ([0.9, 0.2, 0.6, 0.7, 0.3], [True, True, False, True, True], 0.5, 2 / 3),
        ([0.4, 0.8, 0.1], [False, True, False], 0.4, 0.5),
        ([0.7, 0.2], [False, True], 0.3, 0),
    ],
    inputs=_scores_marks_and_threshold,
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


def _texts_and_budget(dice: Dice) -> tuple[list[str], int]:
    texts = [dice.text() for _ in range(dice.count(1, 6))]
    some = sum(len(words(text)) for text in texts[: dice.randint(0, len(texts))])
    return texts, max(0, some + dice.choice((-1, 0, 0, 1, 2, 3)))


@exercise(
    worked=[
        (["a b c", "d e", "f g h"], 6, ["a b c", "d e"]),
        (["one two", "three four"], 4, ["one two", "three four"]),
        (["tea", "bread and jam", "milk"], 3, ["tea"]),
        (["far too long"], 2, []),
    ],
    inputs=_texts_and_budget,
    takes="lists",
    hints=[
        "Keep a running total of `len(words(text))`.",
        "Add a text's words to the total first. If it is over budget, leave the loop with `break`.",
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


def _scores_marks_and_penalty(dice: Dice) -> tuple[list[float], list[bool], float]:
    scores = dice.scores(low=dice.choice((0, 0, -1)))
    return scores, dice.flags(len(scores)), dice.choice((0, 0.5, 1, 1, 1.5, 2, 3, 10))


@exercise(
    worked=[
        ([0.3, 0.5, 0.6, 0.8], [True, True, False, True], 5, 0.8),
        ([0.3, 0.5, 0.6, 0.8], [True, True, False, True], 1, 0.3),
        ([0.7, 0.2, 0.4, 0.9], [True, False, True, True], 2, 0.4),
        ([0.9, 0.5, 0.2], [True, False, True], 1, 0.2),
        ([0.2, 0.6], [False, False], 3, 0.6),
    ],
    inputs=_scores_marks_and_penalty,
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
        totals.append(given.count(True) - penalty * given.count(False))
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
