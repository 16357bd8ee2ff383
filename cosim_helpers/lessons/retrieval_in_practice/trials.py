"""Queries on the FAQ whose right entry is known."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache

import numpy as np

from cosim_helpers import embed, words
from cosim_helpers.lessons._faq_index import (
    CHUNK_SIZE,
    Index,
    build_index,
    faq_documents,
    faq_index,
    labelled_questions,
)
from cosim_helpers.lessons._word_vectors import word_matcher

_JOINED_NAME = re.compile(r"\b(?:[A-Z][a-z]+){2,}\b")


def reworded_questions() -> tuple[list[str], list[str]]:
    """Those of lesson 14's questions that the FAQ answers, and the entry that answers each."""
    answers = {
        question: source
        for half in ("tuning", "held out")
        for question, source in zip(*labelled_questions(half), strict=True)
        if source != "none"
    }
    return list(answers), list(answers.values())


def rare_names() -> tuple[list[str], list[str]]:
    """Every name like PyInstaller that just one entry mentions, and that entry."""
    index = faq_index()
    homes = defaultdict(set)
    for source, text in zip(index.sources, index.texts, strict=True):
        for word in words(text):
            homes[word].add(source)
    found = set(_JOINED_NAME.findall("\n".join(index.texts)))
    names = sorted(name for name in found if len(homes[name.lower()]) == 1)
    return names, [min(homes[name.lower()]) for name in names]


def score_chunks(queries: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """Each query's cosine with every chunk of the FAQ: by meaning, and by words."""
    by_words, word_rows = _word_index()
    return embed(queries) @ faq_index().vectors.T, by_words(queries) @ word_rows.T


@cache
def _word_index() -> tuple[Callable[[list[str]], np.ndarray], np.ndarray]:
    texts = faq_index().texts
    by_words = word_matcher(texts)
    return by_words, by_words(texts)


def index_of_size(size: int) -> Index:
    """The FAQ's index, with chunks of up to `size` words."""
    return faq_index() if size == CHUNK_SIZE else build_index(faq_documents(), size)
