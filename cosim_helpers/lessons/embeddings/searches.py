"""One query, searched for by its words and by its meaning."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from ipywidgets import Text

from cosim_helpers import datasets, embed
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import NO_PICTURE
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.lessons._word_vectors import word_matcher

_Nearest = Callable[[np.ndarray, np.ndarray, int], Sequence[int]]
_Found = tuple[Sequence[int], Sequence[float]]
_Search = Callable[[str], _Found]

_SHOWN = 3


def two_searches(nearest: _Nearest) -> Explorer:
    """Her search over the FAQ's answers, on word vectors and on embeddings."""
    faq = datasets.faq()
    count_words = word_matcher(faq["answer"])
    word_rows, meaning_rows = count_words(faq["answer"]), datasets.faq_embeddings()

    def by_words(text: str) -> _Found:
        query = count_words(text)
        best = nearest(query, word_rows, _SHOWN) if query.any() else []
        matches = [at for at in best if word_rows[at] @ query > 0]
        return matches, [word_rows[at] @ query for at in matches]

    def by_meaning(text: str) -> _Found:
        query = embed(text).astype(float)
        best = nearest(query, meaning_rows, _SHOWN)
        return best, [meaning_rows[at] @ query for at in best]

    return compare_searches(by_words, by_meaning, list(faq["question"]))


def share_first(nearest: _Nearest, queries: np.ndarray, rows: np.ndarray) -> float:
    """The share of the queries whose best row is the one in their own position."""
    return float(np.mean([nearest(query, rows, 1)[0] == own for own, query in enumerate(queries)]))


def compare_searches(by_words: _Search, by_meaning: _Search, titles: Sequence[str]) -> Explorer:
    """Type a query, and see what two search functions find. Each returns positions and scores."""
    searches = {"By words": by_words, "By meaning": by_meaning}
    return explore(
        partial(_list_results, searches, list(titles)),
        NO_PICTURE,
        query=Text("make it quicker", description="query"),
    )


def _list_results(searches: dict[str, _Search], titles: list[str], query: str) -> str | Rich:
    if not query.strip():
        return "Type something to search for."
    tables = []
    for name, search in searches.items():
        rows = [(fixed(score), titles[at]) for at, score in zip(*search(query), strict=True)]
        nothing = [("", "Nothing: no answer holds any of these words.")]
        tables.append(table(rows or nothing, ["Score", name], align="><"))
    panels = "".join(f'<div style="flex: 1 1 280px">{each.html}</div>' for each in tables)
    style = "display: flex; flex-wrap: wrap; gap: 0 24px; max-width: 820px"
    both = Rich(joined(tables).text, f'<div style="{style}">{panels}</div>')
    return joined([plain(f"Results for “{textwrap.shorten(query, 200)}”"), both])
