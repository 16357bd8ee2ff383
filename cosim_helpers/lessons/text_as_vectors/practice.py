"""The questions and exercises of lesson 07."""

from collections import Counter

import numpy as np

from cosim_helpers import cosine_similarity, words
from cosim_helpers.practice import Dice, Question, Review, exercise, right, wrong

predict_flock = Question(
    "Add `bird` a hundred times to both files. What happens to the angle between them?",
    wrong(
        "It stays the same, since both files changed in the same way",
        "The gap between the two tips stays the same. But an angle is measured at the origin, "
        "and both tips have moved.",
    ),
    right(
        "It almost closes", "Both files are now nearly all birds, so they have nearly the same mix."
    ),
    wrong(
        "It widens, since there is a new direction to differ in",
        "They do not differ in that direction: both have a hundred birds, which swamp the rest.",
    ),
)

predict_bird = Question(
    "Add just one `bird` to both files. What happens to the angle between them?",
    wrong(
        "It narrows a little",
        "That is the natural guess, and with enough birds it is right. The first is an exception.",
    ),
    wrong("It stays the same", "The gap stays the same, but both tips have moved."),
    right("It widens a little", "It surprises most people, and only the first bird does it."),
)

predict_order = Question(
    "What is the cosine similarity of the counts of `dog bites man` and `man bites dog`?",
    right(
        "Exactly 1",
        "Each has one `bites`, one `dog` and one `man`. They are the very same vector.",
    ),
    wrong(
        "About a third: only `bites` is in the same place",
        "An entry stands for a word of the vocabulary, not for a place in the sentence.",
    ),
    wrong(
        "-1: one is the reverse of the other",
        "Counts are never negative, so neither is their score. And what do the counts say here?",
    ),
)

check_yourself = Review(
    by_hand=Question(
        "What is the cosine similarity of the counts of `Tea, tea, cake!` and "
        "`Jam, cake, jam, bun`?",
        wrong("1 ÷ (√5 × √3)", "`jam` comes twice, so it adds 2 × 2 to the second squared length."),
        wrong("1", "They share one word, but every word counts in the lengths."),
        right(
            "1 ÷ (√5 × √6)",
            "For `bun`, `cake`, `jam` and `tea`, the counts are [0, 1, 0, 2] and [1, 1, 2, 0]. "
            "Only `cake` is shared, so the dot product is 1.",
        ),
    ),
    new_setting=Question(
        "A shop counts 50 products in each of 200 baskets, and compares every basket with every "
        "other. What is the shape of its table of cosines?",
        wrong("200 by 50", "That is the matrix of counts. A cosine compares two of its rows."),
        right("200 by 200", "Baskets are the texts here, and each gets a row and a column."),
        wrong("50 by 50", "That would compare every product with every other."),
    ),
    earlier=Question(
        "We make every section a unit vector, and match them by Euclidean distance. "
        "From lesson 06, how well will that do?",
        right(
            "Just as well as the cosine",
            "The tips of any two unit vectors lie on a circle of radius 1, so only a wider angle "
            "can move them apart. The two measures put matches in the same order.",
        ),
        wrong(
            "Worse than the cosine, since the sections differ in size",
            "They did differ, but as unit vectors they all have length 1.",
        ),
        wrong(
            "No better than the baseline",
            "Only the sizes are gone. The mix of words, which tells the topic, is still there.",
        ),
    ),
)


@exercise(
    worked=[
        ([[3, 4], [4, 3]], [[1, 0.96], [0.96, 1]]),
        ([[1, 0], [3, 4], [0, 2]], [[1, 0.6, 0], [0.6, 1, 0.8], [0, 0.8, 1]]),
        ([[1, 2, 2], [0, 0, 5]], [[1, 2 / 3], [2 / 3, 1]]),
    ],
    inputs=lambda dice: (dice.table(size=dice.count(2, 8), low=0, whole=True),),
    takes="arrays",
    hints=[
        "There are `len(rows)` texts, so start with `scores = np.zeros((len(rows), len(rows)))`.",
        "Write `for i in range(len(rows)):`, and inside it another loop just like it for `j`.",
        "Inside both loops goes the line that filled `scores[0, 1]`, with `i` and `j` in place of "
        "0 and 1. Return `scores` after both loops have finished.",
    ],
)
def cosine_table(rows: np.ndarray) -> np.ndarray:
    """For each text i, the inner loop goes through every text j, and so fills one row of the
    table. A text against itself needs no special care: its cosine comes out as 1."""
    scores = np.zeros((len(rows), len(rows)))
    for i in range(len(rows)):
        for j in range(len(rows)):
            scores[i, j] = cosine_similarity(rows[i], rows[j])
    return scores


@cosine_table.mistake("Those are the dot products. Use `cosine_similarity` for each pair.")
def _(rows: np.ndarray) -> np.ndarray:
    return rows @ rows.T


def _filled(shape: tuple[int, ...], count: int, rows: np.ndarray) -> np.ndarray:
    scores = np.zeros(shape)
    for i, j in np.ndindex(count, count):
        scores[i, j] = cosine_similarity(rows[i], rows[j])
    return scores


@cosine_table.mistake(
    "That table has the shape of `rows`, with a column for each word. It needs a column for each "
    "text: `np.zeros((len(rows), len(rows)))`."
)
def _(rows: np.ndarray) -> np.ndarray:
    return _filled(rows.shape, len(rows), rows)


_three_texts_only = cosine_table.mistake(
    "That works for three texts only. Write `len(rows)` in place of each 3."
)


@_three_texts_only
def _(rows: np.ndarray) -> np.ndarray:
    return _filled((3, 3), len(rows), rows)


@_three_texts_only
def _(rows: np.ndarray) -> np.ndarray:
    return _filled((3, 3), 3, rows)


@_three_texts_only
def _(rows: np.ndarray) -> np.ndarray:
    return _filled((len(rows), len(rows)), 3, rows)


@cosine_table.mistake("That stops after the first row. Move `return` out of both loops.")
def _(rows: np.ndarray) -> np.ndarray:
    scores = cosine_table(rows)
    scores[1:] = 0
    return scores


@cosine_table.mistake("That stops after the first pair. Move `return` out of both loops.")
def _(rows: np.ndarray) -> np.ndarray:
    return np.diag([1] + [0] * (len(rows) - 1))


@cosine_table.mistake(
    "That scores each text only with itself. `j` needs a loop of its own, inside `i`'s."
)
def _(rows: np.ndarray) -> np.ndarray:
    return np.eye(len(rows))


@cosine_table.mistake("Where `i` equals `j`, it is left at 0. Compare each text with itself too.")
def _(rows: np.ndarray) -> np.ndarray:
    return cosine_table(rows) - np.eye(len(rows))


@cosine_table.mistake("That fills half of the table. Let `j` go through every position.")
def _(rows: np.ndarray) -> np.ndarray:
    return np.triu(cosine_table(rows))


@cosine_table.mistake("Those are the right scores, in one long list. Give each text its own row.")
def _(rows: np.ndarray) -> np.ndarray:
    return cosine_table(rows).ravel()


@exercise(
    worked=[
        (["hello", "hello", "goodbye"], {"hello": 2, "goodbye": 1}),
        (["to", "be", "or", "not", "to", "be"], {"to": 2, "be": 2, "or": 1, "not": 1}),
        (["ha", "ha", "ha"], {"ha": 3}),
        ([], {}),
    ],
    inputs=lambda dice: (dice.words(dice.count(1, 20)),),
    takes="lists",
    hints=[
        "Start with an empty dictionary, `counts = {}`, and loop over the words.",
        "If the word is `not in counts` yet, store 0 for it. Then add 1 to `counts[word]`.",
    ],
)
def tally(word_list: list[str]) -> dict[str, int]:
    """Each word raises its own count by one. A word that is not yet a key starts from 0."""
    counts = {}
    for word in word_list:
        if word not in counts:
            counts[word] = 0
        counts[word] += 1
    return counts


@tally.mistake("Every count is 1. When a word comes again, add to the count that it has.")
def _(word_list: list[str]) -> dict[str, int]:
    return dict.fromkeys(word_list, 1)


@tally.mistake("Every count is one short. The first time that you meet a word counts too.")
def _(word_list: list[str]) -> dict[str, int]:
    return {word: count - 1 for word, count in tally(word_list).items()}


@tally.mistake("A word that is not a key yet has no count to add to. Start it at 0 first.")
def _(word_list: list[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for word in word_list:
        counts[word] += 1
    return counts


@tally.mistake("That stops after the first word. Move `return` out of the loop.")
def _(word_list: list[str]) -> dict[str, int] | None:
    return {word_list[0]: 1} if word_list else None


def _two_texts(dice: Dice) -> tuple[str, str]:
    return dice.text(), dice.text()


@exercise(
    worked=[
        ("The dog saw the cat.", "A cat and the bird", ["cat", "the"]),
        ("red, green, blue", "blue or red or green", ["blue", "green", "red"]),
        ("hello hello", "goodbye", []),
        ("Don't go", "I don't", ["don't"]),
    ],
    inputs=_two_texts,
    hints=[
        "Make a set from the `words` of each text.",
        "`&` keeps what is in both sets, and `sorted` turns a set into a list in order.",
    ],
)
def shared_words(text_a: str, text_b: str) -> list[str]:
    """Sets drop the repeats, `&` keeps the words that both have, and `sorted` orders them."""
    return sorted(set(words(text_a)) & set(words(text_b)))


@shared_words.mistake("Those are the words in either text. `&` keeps those in both.")
def _(text_a: str, text_b: str) -> list[str]:
    return sorted(set(words(text_a)) | set(words(text_b)))


@shared_words.mistake("`split` leaves capitals and punctuation on the words. Use `words`.")
def _(text_a: str, text_b: str) -> list[str]:
    return sorted(set(text_a.split()) & set(text_b.split()))


@shared_words.mistake("Those are the right words, but a set has no order. Give it to `sorted`.")
def _(text_a: str, text_b: str) -> set[str]:
    return set(shared_words(text_a, text_b))


@shared_words.mistake("A word that is repeated should be listed once. A set drops repeats.")
def _(text_a: str, text_b: str) -> list[str]:
    return sorted(word for word in words(text_a) if word in words(text_b))


@shared_words.mistake("The set of a text holds its letters. Take the set of its `words`.")
def _(text_a: str, text_b: str) -> list[str]:
    return sorted(set(text_a) & set(text_b))


def _counts(dice: Dice) -> dict[str, int]:
    return {word: dice.count() for word in dice.words(dice.count(0))}


@exercise(
    worked=[
        ({"hello": 2, "goodbye": 1}, {"goodbye": 3, "hello": 1}, 5),
        ({"milk": 1, "cat": 3}, {"dog": 5, "cat": 2, "ball": 1}, 6),
        ({"rain": 2}, {"sun": 4}, 0),
    ],
    inputs=lambda dice: (_counts(dice), _counts(dice)),
    hints=[
        "`for word in a` loops over the keys of `a`. A word that `a` lacks would add 0 anyway.",
        "Multiply `a[word]` by `b.get(word, 0)`, and add up the products.",
    ],
)
def sparse_dot(a: dict[str, int], b: dict[str, int]) -> int:
    """Only a word that is in both has a product other than 0, so the words of `a` are enough.
    The size of the vocabulary never comes into it."""
    total = 0
    for word in a:
        total += a[word] * b.get(word, 0)
    return total


@sparse_dot.mistake("That pairs the counts by their position. Pair them by their word.")
def _(a: dict[str, int], b: dict[str, int]) -> int:
    return sum(x * y for x, y in zip(a.values(), b.values()))


@sparse_dot.mistake("That counts the shared words. Multiply each one's two counts, then add.")
def _(a: dict[str, int], b: dict[str, int]) -> int:
    return len(a.keys() & b.keys())


@sparse_dot.mistake("A word may be missing from one dictionary. `.get(word, 0)` gives 0 for it.")
def _(a: dict[str, int], b: dict[str, int]) -> int:
    return sum(a[word] * b[word] for word in a)


@exercise(
    worked=[
        ("The cat drinks milk.", "The train is late.", 0.25),
        ("hello goodbye", "Hello, hello, goodbye!", 3 / 10**0.5),
        ("dog bites man", "man bites dog", 1),
        ("great film", "excellent movie", 0),
    ],
    inputs=_two_texts,
    hints=[
        "Make a `Counter` of the `words` of each text.",
        "`my_sparse_dot(a, a)` is the squared length of `a`, and `np.sqrt` takes a square root.",
    ],
)
def text_cosine(text_a: str, text_b: str) -> float:
    """All four steps are dot products, since a length is the root of a vector's dot product with
    itself. Shared words make the top of the fraction, but every word counts in the lengths."""
    a, b = Counter(words(text_a)), Counter(words(text_b))
    return sparse_dot(a, b) / np.sqrt(sparse_dot(a, a) * sparse_dot(b, b))


@text_cosine.mistake("The lengths leave out the words that are not shared. They count there too.")
def _(text_a: str, text_b: str) -> float:
    shared = shared_words(text_a, text_b)
    a, b = ([words(text).count(word) for word in shared] for text in (text_a, text_b))
    return np.dot(a, b) / np.sqrt(np.dot(a, a) * np.dot(b, b))


@text_cosine.mistake("That counts each word once, however often it comes. Use a `Counter`.")
def _(text_a: str, text_b: str) -> float:
    return text_cosine(" ".join(set(words(text_a))), " ".join(set(words(text_b))))


@text_cosine.mistake("That divides by the squared lengths. Each needs its square root.")
def _(text_a: str, text_b: str) -> float:
    a, b = Counter(words(text_a)), Counter(words(text_b))
    return sparse_dot(a, b) / (sparse_dot(a, a) * sparse_dot(b, b))
