"""The questions and exercises of lesson 07."""

from collections import Counter

from cosim_helpers import cosine_similarity, words
from cosim_helpers.practice import Question, exercise, right, wrong

predict_bird = Question(
    "Add the word `bird` once to the end of both files. What happens to the angle between them?",
    wrong(
        "It stays the same, since both files changed in the same way",
        "The gap between the two tips stays the same. But an angle is measured at the origin, "
        "and both tips have moved.",
    ),
    wrong(
        "It narrows, since the files have one more word in common",
        "With enough birds it will. With just one, something else wins: read on.",
    ),
    right("It widens", "Only slightly. The numbers are below, and the reason comes after them."),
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


@exercise(
    cases=[(["hello", "hello", "goodbye"],), (["to", "be", "or", "not", "to", "be"],), (["hi"],)],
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
def _(word_list: list[str]) -> dict[str, int]:
    return {word_list[0]: 1}


@exercise(
    cases=[
        ("The dog saw the cat.", "A cat and the bird"),
        ("red, green, blue", "blue or red or green"),
        ("hello hello", "goodbye"),
    ],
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


@exercise(
    cases=[
        ({"hello": 2, "goodbye": 1}, {"goodbye": 3, "hello": 1}),
        ({"cat": 3, "milk": 1}, {"dog": 5, "cat": 2, "ball": 1}),
        ({"rain": 2}, {"sun": 4}),
    ],
    hints=[
        "`for word in a` loops over the keys of `a`. A word that `a` lacks would add 0 anyway.",
        "Multiply `a[word]` by `b.get(word, 0)`, and add up the products.",
    ],
)
def sparse_dot(a: dict[str, int], b: dict[str, int]) -> int:
    """Only a word that is in both has a product other than 0, so the words of `a` are enough.
    The size of the vocabulary never comes into it."""
    return sum(a[word] * b.get(word, 0) for word in a)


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
    cases=[
        ("The dog bit the man.", "the man fed a cat"),
        ("hello goodbye", "Hello, hello, goodbye!"),
        ("tea for two", "two for tea and two for cake"),
    ],
    hints=[
        "Make a `Counter` of the `words` of each text.",
        "`my_sparse_dot(a, a)` is the squared length of `a`, and `** 0.5` takes a square root.",
    ],
)
def text_cosine(text_a: str, text_b: str) -> float:
    """All four steps are dot products, since a length is the root of a vector's dot product with
    itself. Shared words make the top of the fraction, but every word counts in the lengths."""
    a, b = Counter(words(text_a)), Counter(words(text_b))
    return sparse_dot(a, b) / (sparse_dot(a, a) * sparse_dot(b, b)) ** 0.5


@text_cosine.mistake("The lengths leave out the words that are not shared. They count there too.")
def _(text_a: str, text_b: str) -> float:
    shared = shared_words(text_a, text_b)
    a, b = ([words(text).count(word) for word in shared] for text in (text_a, text_b))
    return cosine_similarity(a, b)


@text_cosine.mistake("That counts each word once, however often it comes. Use a `Counter`.")
def _(text_a: str, text_b: str) -> float:
    return text_cosine(" ".join(set(words(text_a))), " ".join(set(words(text_b))))


@text_cosine.mistake("That divides by the squared lengths. Each needs its square root.")
def _(text_a: str, text_b: str) -> float:
    a, b = Counter(words(text_a)), Counter(words(text_b))
    return sparse_dot(a, b) / (sparse_dot(a, a) * sparse_dot(b, b))
