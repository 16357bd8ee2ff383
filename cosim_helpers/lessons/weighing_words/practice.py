"""The questions and exercises of lesson 08."""

import math

import numpy as np

from cosim_helpers import Vector, cosine_similarity, length, words
from cosim_helpers.practice import Dice, Question, Review, exercise, is_best, right, wrong

predict_half = Question(
    "We halve the count of `bird` in every note. What happens to the cosines between the notes?",
    wrong(
        "Nothing: the cosine ignores size",
        "Nothing would change if we halved every entry. But we halved only one, so the mix has "
        "changed.",
    ),
    right(
        "They change, each in its own way",
        "A note with both `bird` and other words now has a different mix, and so a new direction.",
    ),
    wrong(
        "They are all halved",
        "The dot products and the lengths both shrink, and by different amounts for each pair.",
    ),
)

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
    "scikit-learn has tf-idf built in. Will its scores for the four notes agree with ours?",
    wrong("Yes: tf-idf is tf-idf", "The name stands for an idea, and there are several formulas."),
    wrong(
        "Yes, apart from rounding in the last few digits",
        "The difference is far bigger than rounding. Open the result and compare.",
    ),
    right("No, not even roughly", "It uses another formula under the same name."),
)

predict_share = Question(
    "A section on proofs and a section on networks scored highly in lesson 07. They share dozens "
    "of words. Without looking back at the explorer: how much of their score comes from just "
    "`the`, `a` and `to`?",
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
        "in the other, divided by the two lengths.",
    ),
)

check_yourself = Review(
    by_hand=Question(
        "Of 8 texts, 2 have the word `owl`. One of them says it 3 times. "
        "What is that text's tf-idf entry for `owl`, by our formula?",
        right("3 × ln 4", "The count is 3, and the weight is ln (8 / 2)."),
        wrong("ln 4", "That is the word's weight. Multiply it by the count in this text."),
        wrong("3 × ln (8 / 3)", "The df is the number of texts that have the word, which is 2."),
    ),
    new_setting=Question(
        "A shop treats each basket as a text and each product as a word, and weighs them by "
        "tf-idf. Two baskets have one product in common. Which would make them most alike?",
        wrong(
            "Milk, which is in most baskets",
            "Milk is the shop's `the`. Nearly any two baskets share it, so it weighs very little.",
        ),
        wrong(
            "It makes no difference which",
            "With plain counts it would not. But now each product has its own weight.",
        ),
        right(
            "Saffron, which few people buy",
            "Its df is small, so its weight is large. Sharing something rare says a lot.",
        ),
    ),
    earlier=Question(
        "With tf-idf weights from a big collection, what does `dog bites man` score with "
        "`man bites dog`?",
        wrong(
            "Less than 1, since the words now have different weights",
            "They do, but each word has the same weight in both texts.",
        ),
        right(
            "Still exactly 1",
            "They are the same bag of words, as in lesson 07, and so get the same weighted vector.",
        ),
        wrong(
            "0, since they have all their words in common",
            "A word weighs 0 only if it is in every text of the collection.",
        ),
    ),
)


def _counts_with_every_word(dice: Dice) -> tuple[list[list[int]]]:
    """Built a word at a time, so that each is in some text, and a text may have none of them."""
    texts, columns = dice.count(2), []
    for _ in range(dice.count(2, 8)):
        column = [dice.count() * has_it for has_it in dice.flags(texts)]
        column[dice.randrange(texts)] = dice.count()
        columns.append(column)
    return (np.transpose(columns).tolist(),)


@exercise(
    worked=[
        ([[3, 1, 0], [1, 0, 2]], [0, 0.6931472, 0.6931472]),
        ([[3, 1, 0], [3, 0, 0], [1, 1, 1], [1, 0, 0]], [0, 0.6931472, 1.3862944]),
        ([[5, 0], [2, 1], [0, 0]], [0.4054651, 1.0986123]),
    ],
    inputs=_counts_with_every_word,
    takes="arrays",
    hints=[
        "`len(counts)` is the number of rows.",
        "Step 2 is the line that made `df` for the four notes.",
        "A number divided by an array is divided by each entry in turn, so step 3 needs no loop. "
        "Give the result to `np.log`.",
    ],
)
def idf(counts: np.ndarray) -> np.ndarray:
    """`df` has an entry for each word, so dividing by it and taking the logarithm work out all
    the weights at once. A word that is in every text gets ln 1, which is 0."""
    n = len(counts)
    df = np.sum(counts > 0, axis=0)
    return np.log(n / df)


@idf.mistake("That counts every use of a word. Add up `counts > 0`, so that each text counts once.")
def _(counts: np.ndarray) -> np.ndarray:
    return np.log(len(counts) / np.sum(counts, axis=0))


@idf.mistake("That gives an answer for each text. Use `axis=0`, to add down each word's column.")
def _(counts: np.ndarray) -> np.ndarray:
    return np.log(len(counts) / np.sum(counts > 0, axis=1))


@idf.mistake("That adds up the whole table. Use `axis=0`, to add down each word's column.")
def _(counts: np.ndarray) -> np.ndarray:
    return np.log(len(counts) / np.sum(counts > 0))


@idf.mistake("The fraction is upside down, so rare words weigh least. Divide N by df.")
def _(counts: np.ndarray) -> np.ndarray:
    return -idf(counts)


@idf.mistake("That is N / df. One step is left: take its logarithm.")
def _(counts: np.ndarray) -> np.ndarray:
    return np.exp(idf(counts))


@idf.mistake("That takes N for the number of words. It is the number of texts, `len(counts)`.")
def _(counts: np.ndarray) -> np.ndarray:
    return np.log(counts.shape[1] / np.sum(counts > 0, axis=0))


@idf.mistake("That always takes N to be 4, as for the four notes. Count the texts: `len(counts)`.")
def _(counts: np.ndarray) -> np.ndarray:
    return np.log(4 / np.sum(counts > 0, axis=0))


@idf.mistake("Those are the weighted counts. Return just the weights, one for each word.")
def _(counts: np.ndarray) -> np.ndarray:
    return counts * idf(counts)


def _word_and_texts(dice: Dice) -> tuple[str, list[str]]:
    texts = [dice.text() for _ in range(dice.count(1, 6))]
    return dice.choice([dice.word(), dice.choice(words(dice.choice(texts)))]), texts


@exercise(
    worked=[
        ("bird", ["bird bird nest", "a bird", "seed"], 2),
        ("cat", ["Cat!", "a catalogue", "the cat sat", "my cat"], 3),
        ("egg", ["eggs", "tree"], 0),
        ("owl", ["an owl", "an owl"], 2),
    ],
    inputs=_word_and_texts,
    takes="lists",
    hints=[
        "`word in words(text)` is True when the text has the word, however many times.",
        "Start a total at 0, and add 1 for each text that has the word.",
    ],
)
def document_frequency(word: str, texts: list[str]) -> int:
    """A text adds 1 if it has the word, and it makes no difference how many times."""
    total = 0
    for text in texts:
        if word in words(text):
            total += 1
    return total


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


def _counts_weights_and_words(dice: Dice) -> tuple[list[int], list[float], list[str]]:
    size = dice.count(1, 8)
    vocabulary = dice.sample(["a", "the", "nest", "wren", "egg", "owl", "seed", "tree"], size)
    counts = dice.vector(size, low=0, whole=True)
    return counts, dice.vector(size, 0, dice.choice((0.2, 1, 6, 6)), zero=True), vocabulary


@exercise(
    worked=[
        ([9, 3, 1], [0.1, 2, 4], ["the", "nest", "wren"], "nest"),
        ([2, 0, 5], [3, 5, 1], ["egg", "owl", "and"], "egg"),
        ([1, 4, 0, 2], [2, 1, 6, 3], ["seed", "a", "tree", "feeder"], "feeder"),
    ],
    inputs=_counts_weights_and_words,
    accept=lambda answer, counts, weights, vocabulary: is_best(
        list(vocabulary).index(answer), list(np.multiply(counts, weights))
    ),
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


def _two_texts_and_a_position(dice: Dice) -> tuple[list[float], list[float], int] | None:
    size = dice.count()
    a, b = dice.vector(size, low=0), dice.vector(size, low=0)
    return (a, b, dice.randrange(size)) if np.dot(a, b) else None


@exercise(
    worked=[
        ([3, 1, 1], [3, 1, 0], 0, 0.9),
        ([1, 2, 2], [4, 0, 3], 2, 0.6),
        ([1, 2, 2], [4, 0, 3], 1, 0),
    ],
    inputs=_two_texts_and_a_position,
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
    worked=[([1, 0, 2], [1, 0, 1.6931472]), ([100, 10], [5.6051702, 3.3025851]), ([0, 0], [0, 0])],
    inputs=lambda dice: (dice.vector(low=0, whole=True, zero=True),),
    hints=[
        "0 has no logarithm, so a count of 0 needs a case of its own.",
        "Loop over the counts. Append `1 + np.log(count)` if the count is above 0, and 0 if not.",
    ],
)
def damped(counts: list[int]) -> list[float]:
    """The 1 keeps a single use from vanishing, since the logarithm of 1 is 0. A word that is
    absent must stay at 0."""
    tamed = []
    for count in counts:
        if count > 0:
            tamed.append(1 + np.log(count))
        else:
            tamed.append(0)
    return tamed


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
