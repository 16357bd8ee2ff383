"""The texts of lesson 10, in which it is known what was copied."""

import random
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, TypeAlias

import numpy as np

from cosim_helpers import datasets, read_texts, similarity_matrix, words
from cosim_helpers.course.contents import lessons_folder
from cosim_helpers.language.essays import Run, runs_of

Pair: TypeAlias = tuple[float, str, str]

ASSIGNMENT = """\
Assignment: read this passage from the Python FAQ, then describe some of the choices that make \
Python the language it is.

“Python is an interpreted, interactive, object-oriented programming language. It incorporates \
modules, exceptions, dynamic typing, very high level dynamic data types, and classes. It supports \
multiple programming paradigms beyond object-oriented programming, such as procedural and \
functional programming. Python combines remarkable power with very clear syntax. It has interfaces \
to many system calls and libraries, as well as to various window systems, and is extensible in C \
or C++. It is also usable as an extension language for applications that need a programmable \
interface. Finally, Python is portable: it runs on many Unix variants including Linux and macOS, \
and on Windows.”"""

# Model-labelled, from what the chapters tell and not from their scores. It is not complete.
_RETOLD = """
1 Samuel 31, 1 Chronicles 10; 2 Samuel 5, 1 Chronicles 11; 2 Samuel 5, 1 Chronicles 14;
2 Samuel 6, 1 Chronicles 13; 2 Samuel 6, 1 Chronicles 15; 2 Samuel 7, 1 Chronicles 17;
2 Samuel 8, 1 Chronicles 18; 2 Samuel 10, 1 Chronicles 19; 2 Samuel 21, 1 Chronicles 20;
2 Samuel 22, Psalms 18; 2 Samuel 23, 1 Chronicles 11; 2 Samuel 24, 1 Chronicles 21;
1 Kings 3, 2 Chronicles 1; 1 Kings 5, 2 Chronicles 2; 1 Kings 6, 2 Chronicles 3;
1 Kings 7, 2 Chronicles 4; 1 Kings 8, 2 Chronicles 5; 1 Kings 8, 2 Chronicles 6;
1 Kings 9, 2 Chronicles 7; 1 Kings 9, 2 Chronicles 8; 1 Kings 10, 2 Chronicles 9;
1 Kings 12, 2 Chronicles 10; 1 Kings 15, 2 Chronicles 16; 1 Kings 22, 2 Chronicles 18;
2 Kings 8, 2 Chronicles 21; 2 Kings 11, 2 Chronicles 23; 2 Kings 12, 2 Chronicles 24;
2 Kings 14, 2 Chronicles 25; 2 Kings 18, Isaiah 36; 2 Kings 19, Isaiah 37; 2 Kings 20, Isaiah 38;
2 Kings 20, Isaiah 39; 2 Kings 21, 2 Chronicles 33; 2 Kings 22, 2 Chronicles 34;
2 Kings 25, Jeremiah 39; 2 Kings 25, Jeremiah 52; 1 Chronicles 9, Nehemiah 11;
1 Chronicles 16, Psalms 96; 1 Chronicles 16, Psalms 105; Ezra 2, Nehemiah 7; Psalms 14, Psalms 53;
Psalms 40, Psalms 70; Psalms 57, Psalms 108; Psalms 60, Psalms 108; Psalms 115, Psalms 135;
Jeremiah 39, Jeremiah 52
"""


def retold_chapters() -> set[tuple[str, ...]]:
    """Pairs of Bible chapters of which one retells the other, each in the Bible's order."""
    return {tuple(pair.strip().split(", ")) for pair in _RETOLD.split(";")}


def chapter_pairs(vectorizer: Any) -> list[Pair]:
    """Every pair of Bible chapters as (cosine, name, name), best first."""
    chapters = datasets.bible()
    names = np.array(list(chapters), dtype=object)
    first, second = np.triu_indices(len(names), 1)
    # The last few digits differ between computers, and would reorder ties.
    scores = similarity_matrix(vectorizer.fit_transform(chapters.values()))[first, second].round(9)
    order = np.argsort(-scores, kind="stable")
    return list(zip(scores[order].tolist(), names[first[order]], names[second[order]], strict=True))


def sample_essays() -> dict[str, str]:
    return read_texts(lessons_folder() / "sample_essays" / "handed_in")


def two_essays() -> tuple[str, str]:
    """The two sample essays that share a paragraph."""
    # Without its opening paragraph, the first has the copy across the end of a window.
    first = _without_assignment("essay_03.txt").partition("\n\n")[2]
    return first, _without_assignment("essay_09.txt")


def innocent_essay() -> str:
    return _without_assignment("essay_04.txt")


def _without_assignment(name: str) -> str:
    return sample_essays()[name].removeprefix(ASSIGNMENT).strip()


def fresh_pile(seed: int) -> tuple[dict[str, str], tuple[str, ...]]:
    """30 essays that open with the same quotation, and the two that also share a paragraph."""
    chance = random.Random(seed)
    paragraphs = list(_python_paragraphs())
    chance.shuffle(paragraphs)
    supply = iter(paragraphs)
    assignment = "\n\n".join(_take(supply, chance.randint(50, 150)))
    copied = next(text for text in supply if 50 <= len(words(text)) <= 120)
    names = [f"essay_{number:02}" for number in range(1, 31)]
    pair = tuple(sorted(chance.sample(names, 2)))
    essays = {}
    for name in names:
        body = _take(supply, 1200 if name in pair else chance.randint(300, 700))
        if name in pair:
            body.insert(chance.randrange(len(body)), copied)
        essays[name] = "\n\n".join([assignment, *body])
    return essays, pair


@cache
def _python_paragraphs() -> list[str]:
    texts = [*datasets.faq()["answer"], *datasets.howto()["text"]]
    blocks = [block for text in texts for block in text.split("\n\n")]
    return _without_repeats(block for block in blocks if not block.startswith(" "))


def _without_repeats(paragraphs: Iterable[str]) -> list[str]:
    """Drop each that repeats ten words in a row of an earlier one: that would be real copying."""
    seen: set[Run] = set()
    kept = []
    for paragraph in paragraphs:
        stretches = set(runs_of(words(paragraph), 10))
        if stretches and seen.isdisjoint(stretches):
            seen.update(stretches)
            kept.append(paragraph)
    return kept


def _take(supply: Iterator[str], least_words: int) -> list[str]:
    taken = []
    while least_words > 0:
        taken.append(next(supply))
        least_words -= len(taken[-1].split())
    return taken
