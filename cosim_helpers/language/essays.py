"""An essay as the search for copies sees it: runs of words, in overlapping windows."""

from collections.abc import Iterable, Iterator, Sequence
from sys import intern
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from cosim_helpers.language.look_alikes import plain_word_spans
from cosim_helpers.language.references import references_start
from cosim_helpers.language.words import compiled, words

Run: TypeAlias = tuple[str, ...]

RUN = 3
WINDOW = 200
STEP = 100
# In a short essay a title or one stock phrase would score highly, so a finding needs this many.
FEWEST_RUNS = 15
# Changing a word or three leaves a gap of up to this many positions between shared runs.
_EDIT = 6


class SetAside(NamedTuple):
    """`text[start:end]`, of `words` words, earned nothing."""

    reason: Literal["assignment", "references", "too short"]
    start: int
    end: int
    words: int


def runs_of(tokens: Sequence[str], size: int = RUN) -> Iterator[Run]:
    return zip(*(tokens[i:] for i in range(size)), strict=False)


def stretches(positions: Iterable[int], gap: int) -> list[list[int]]:
    """The positions in order, split wherever two are more than `gap` apart."""
    found: list[list[int]] = []
    for at in sorted(positions):
        if not found or at - found[-1][-1] > gap:
            found.append([])
        found[-1].append(at)
    return found


class Essay:
    """A position is that of a word, and of the run that starts with it."""

    def __init__(self, text: str, assignment: set[Run]) -> None:
        self.text = text
        end = references_start(text)
        spans = plain_word_spans(text[:end])
        self.words = [intern(word) for word, _, _ in spans]
        self._spans = np.array([span[1:] for span in spans])
        self._last_window = max(len(spans) - WINDOW, 0)
        self.window_sizes = [
            len(set(runs_of(self.words[first : first + WINDOW])))
            for first in [*range(0, self._last_window, STEP), self._last_window]
        ]
        self.expected = {at for at, run in enumerate(runs_of(self.words)) if run in assignment}
        self.set_aside: list[SetAside] = []
        for quoted in _passages(self.expected):
            first, last = quoted[0], quoted[-1]
            self.expected.update(range(first, last))
            self.set_aside.append(SetAside("assignment", *self._place(quoted), last - first + RUN))
        if len(spans) - RUN + 1 < FEWEST_RUNS:
            self.set_aside = [SetAside("too short", 0, end, len(spans))]
        if end < len(text):
            self.set_aside.append(SetAside("references", end, len(text), len(words(text[end:]))))

    def run(self, at: int) -> Run:
        return tuple(self.words[at : at + RUN])

    def windows_by_run(self, positions: Iterable[int]) -> dict[Run, set[int]]:
        """For each run at these positions, the numbers of the windows that hold it."""
        found: dict[Run, set[int]] = {}
        for at in positions:
            windows = found.setdefault(self.run(at), set())
            if len(windows) > 20:  # Or text that repeats itself would take quadratic time.
                continue
            for number in range(max(at // STEP - 1, 0), at // STEP + 1):
                if number * STEP < self._last_window and at + RUN <= number * STEP + WINDOW:
                    windows.add(number)
            if at >= self._last_window:
                windows.add(len(self.window_sizes) - 1)
        return found

    def paragraph_end(self, start: int, limit: int) -> int:
        """The first position after `start` at which a paragraph may open, or else `limit`."""
        for at in range(start + 1, limit):
            opening = self._spans[at, 0]
            breaks = self.text.count("\n", self._spans[at - 1, 1], opening)
            is_wrapped = breaks == 1 and self.text[opening].islower()
            if breaks and not is_wrapped:
                return at
        return limit

    def places(self, positions: list[int]) -> list[tuple[int, int]]:
        """Where in the text the runs at these positions are, less any stray ones."""
        passages = _passages(positions) or [positions]
        return [self._place(part) for passage in passages for part in stretches(passage, RUN)]

    def quote(self, positions: list[int]) -> str:
        """The passages that hold the runs at these positions, as they were typed."""
        quoted = []
        for start, end in map(self._place, _passages(positions) or stretches(positions, RUN)):
            closing = compiled(r"\p{Punctuation}*").match(self.text, end)
            quoted.append(self.text[start : closing.end() if closing else end])
        return " … ".join(quoted)

    def _place(self, stretch: list[int]) -> tuple[int, int]:
        return int(self._spans[stretch[0], 0]), int(self._spans[stretch[-1] + RUN - 1, 1])


def _passages(positions: Iterable[int]) -> list[list[int]]:
    return [stretch for stretch in stretches(positions, _EDIT) if len(stretch) >= RUN]
