"""Lesson 07's explorer of typed lines, scored by her table of cosines."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from ipywidgets import Textarea

from cosim_helpers import words
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import NO_PICTURE
from cosim_helpers.explorer import Explorer, explore

Count = Callable[[list[str]], tuple[list[str], np.ndarray]]
_Score = Callable[[np.ndarray], np.ndarray]

_MOST_LINES = 10
_LONGEST_LINE_SHOWN = 60


def table_of_texts(count_words: Count, cosine_table: _Score, start: Sequence[str]) -> Explorer:
    """Type one text on each line, and see every pair's score."""
    typed = Textarea("\n".join(start), description="one text per line", rows=8)
    return explore(partial(_score_lines, count_words, cosine_table), NO_PICTURE, typed=typed)


def _score_lines(count_words: Count, cosine_table: _Score, typed: str) -> str | Rich:
    texts = [line for line in typed.splitlines() if words(line)]
    if not 2 <= len(texts) <= _MOST_LINES:
        return f"Type from 2 to {_MOST_LINES} lines with words in them. You have {len(texts)}."
    vocabulary, rows = count_words(texts)
    scores = cosine_table(rows)
    shown = [[str(i), _cut(text), *_written(scores[i], i)] for i, text in enumerate(texts)]
    headings = ["", "text", *map(str, range(len(texts)))]
    note = (
        f"Words in the vocabulary: {len(vocabulary)}. "
        "A * marks each row's best other match, if it has one."
    )
    return joined([table(shown, headings, align="><" + ">" * len(texts)), plain(note)])


def _cut(text: str) -> str:
    return text[:_LONGEST_LINE_SHOWN] + (" …" if text[_LONGEST_LINE_SHOWN:] else "")


def _written(row: np.ndarray, own: int) -> list[str | Rich]:
    """A row's scores, with the best of the others marked. A score of 0 is no match."""
    best = np.delete(row, own).max()
    return [
        Rich(f"*{fixed(score)}", f"<strong>*{fixed(score)}</strong>")
        if j != own and score > max(best - 1e-9, 1e-9)
        else fixed(score)
        for j, score in enumerate(row)
    ]
