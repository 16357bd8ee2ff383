"""The questions and exercises of lesson 08."""

import math

import numpy as np

from cosim_helpers import Vector, cosine_similarity, length, words
from cosim_helpers.practice import Question, exercise, right, wrong

predict_two_files = Question(
    "`raw1.txt` is `hello goodbye`, and `raw2.txt` is `hello hello goodbye`. Take these two as the "
    "whole collection, and weigh their words by our formula. What is their score now?",
    wrong(
        "The same as before: both words get the same weight",
        "They do get the same weight, and almost any equal weight would only stretch the arrows. "
        "But work out which weight it is.",
    ),
    right(
        "There is no score",
        "Both words are in both files, so both weigh 0. Each file becomes the zero vector.",
    ),
    wrong(
        "0: they share only words that are everywhere",
        "0 would be a right angle, which takes two arrows. What is left of these two?",
    ),
)

predict_library = Question(
    "scikit-learn has tf-idf built in. Will it give our four notes the scores that we got by hand?",
    wrong("Yes: tf-idf is tf-idf", "The name stands for an idea, and there are several formulas."),
    wrong(
        "Yes, apart from rounding in the last few digits",
        "The difference is far bigger than rounding. Compare the two lines below.",
    ),
    right("No, not even roughly", "It uses another formula under the same name."),
)

predict_share = Question(
    "A section on proofs and a section on networks scored highly in lesson 07. They share dozens "
    "of words. How much of their score comes from just `the`, `a` and `to`?",
    right(
        "More than half",
        "The dot product multiplies counts. A word that both use 20 times earns as much as "
        "400 words that both use once.",
    ),
    wrong(
        "About an eighth, like their share of the text",
        "That would be so if counts were added. The dot product multiplies them, "
        "which makes big counts bigger still.",
    ),
    wrong(
        "Next to nothing: they are three words among dozens",
        "Words do not get one vote each. A word earns its count in one text times its count "
        "in the other.",
    ),
)


@exercise(
    cases=[
        ("bird", ["bird bird nest", "a bird", "seed"]),
        ("cat", ["Cat!", "a catalogue", "the cat sat", "my cat"]),
        ("egg", ["eggs", "tree"]),
    ],
    hints=[
        "`word in words(text)` is True when the text has the word, however many times.",
        "Start a total at 0, and add 1 for each text that has the word.",
    ],
)
def document_frequency(word: str, texts: list[str]) -> int:
    """Each text gives one True or False, and `sum` counts each True as 1."""
    return sum(word in words(text) for text in texts)


@document_frequency.mistake("That counts every use of the word. Count each text at most once.")
def _(word: str, texts: list[str]) -> int:
    return sum(words(text).count(word) for text in texts)


@document_frequency.mistake(
    "`word in text` looks for letters, so it finds `cat` in `catalogue`. Look in `words(text)`."
)
def _(word: str, texts: list[str]) -> int:
    return sum(word in text for text in texts)


@document_frequency.mistake("`split` leaves capitals and punctuation on the words. Use `words`.")
def _(word: str, texts: list[str]) -> int:
    return sum(word in text.split() for text in texts)


@exercise(
    cases=[
        ([9, 3, 1], [0.1, 2, 4], ["the", "nest", "wren"]),
        ([2, 0, 5], [3, 5, 1], ["egg", "owl", "and"]),
        ([1, 4, 0, 2], [2, 1, 6, 3], ["seed", "a", "tree", "feeder"]),
    ],
    hints=[
        "Multiply each count by its weight.",
        "`np.argmax` says where the largest product stands. Look that place up in `vocabulary`.",
    ],
)
def keyword(counts: Vector, weights: Vector, vocabulary: list[str]) -> str:
    """A good keyword is frequent in this text and rare in the others: a high tf times idf."""
    weighted = np.array(counts) * np.array(weights)
    return vocabulary[np.argmax(weighted)]


@keyword.mistake("That is the word with the highest count. Multiply by the weights first.")
def _(counts: Vector, weights: Vector, vocabulary: list[str]) -> str:
    return vocabulary[np.argmax(counts)]


@keyword.mistake("That is the rarest word, which this text may not even use. Multiply by counts.")
def _(counts: Vector, weights: Vector, vocabulary: list[str]) -> str:
    return vocabulary[np.argmax(weights)]


@keyword.mistake("That is the word's position. Look it up in `vocabulary`.")
def _(counts: Vector, weights: Vector, vocabulary: list[str]) -> int:
    return vocabulary.index(keyword(counts, weights, vocabulary))


@exercise(
    cases=[([3, 1, 1], [3, 1, 0], 0), ([1, 2, 2], [4, 0, 3], 2), ([2, 5], [1, 2], 1)],
    hints=[
        "The word earns `a[i] * b[i]`, divided by the two lengths. The score is the dot product, "
        "divided by the same two lengths.",
        "When you divide one by the other, the lengths cancel. `np.dot(a, b)` is the dot product.",
    ],
)
def share(a: Vector, b: Vector, i: int) -> float:
    """The word's part and the whole score are both divided by the two lengths, so those cancel.
    What is left is one product out of the sum of all the products."""
    return a[i] * b[i] / np.dot(a, b)


@share.mistake("That is the word's product. What fraction is it of all the products together?")
def _(a: Vector, b: Vector, i: int) -> float:
    return a[i] * b[i]


@share.mistake("That is what the word earns. Divide it by the whole score.")
def _(a: Vector, b: Vector, i: int) -> float:
    return a[i] * b[i] / (length(a) * length(b))


@share.mistake("That divides a bare product by the cosine. Divide it by the dot product.")
def _(a: Vector, b: Vector, i: int) -> float:
    return a[i] * b[i] / cosine_similarity(a, b)


@share.mistake("That is a percentage. Return the fraction, from 0 to 1.")
def _(a: Vector, b: Vector, i: int) -> float:
    return 100 * share(a, b, i)


@exercise(
    cases=[([1, 0, 20],), ([3, 1, 0, 2],), ([100, 10],)],
    hints=[
        "0 has no logarithm, so a count of 0 needs a case of its own.",
        "Loop over the counts. Append `1 + np.log(count)` if the count is above 0, and 0 if not.",
    ],
)
def damped(counts: list[int]) -> list[float]:
    """The 1 keeps a single use from vanishing, since the logarithm of 1 is 0. A word that is
    absent must stay at 0."""
    return [1 + np.log(count) if count > 0 else 0 for count in counts]


@damped.mistake("0 has no logarithm. Leave a count of 0 as 0.")
def _(counts: list[int]) -> list[float]:
    return list(1 + np.log(counts))


@damped.mistake("`math.log(0)` is an error, since 0 has no logarithm. Leave a count of 0 as 0.")
def _(counts: list[int]) -> list[float]:
    return [1 + math.log(count) for count in counts]


@damped.mistake("That turns a count of 1 into 0, as if the word were absent. Add the 1.")
def _(counts: list[int]) -> list[float]:
    return [np.log(count) if count > 0 else 0 for count in counts]


@damped.mistake("That adds 1 before taking the logarithm. Add it afterwards.")
def _(counts: list[int]) -> list[float]:
    return list(np.log1p(counts))
