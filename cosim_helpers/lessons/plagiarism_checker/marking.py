"""What the read-outs of lesson 10 are made of: counts, and shared wording with its marks."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from cosim_helpers.display.highlights import highlighted
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.language.words import word_spans

Place: TypeAlias = tuple[int, int]

_CONTEXT = 80  # characters shown on each side of a passage
_STRAY = 50  # a shared passage of fewer characters is mostly a stock phrase


def places_of(text: str, runs: set[str]) -> list[Place]:
    """Where in the text each of these runs stands. They are all of one size."""
    spans = word_spans(text)
    size = len(next(iter(runs), "").split())
    return [
        (spans[at][1], spans[at + size - 1][2])
        for at in range(len(spans) - size + 1)
        if " ".join(span[0] for span in spans[at : at + size]) in runs
    ]


def excerpts(text: str, places: Iterable[Place]) -> Rich:
    """The marked passages, longest first, among their neighbours, which may name a source."""
    passages: list[list[Place]] = []
    for place in sorted(places):
        if not passages or place[0] > passages[-1][-1][1] + 2 * _CONTEXT:
            passages.append([])
        passages[-1].append(place)
    passages.sort(key=_reach, reverse=True)
    shown = [marks for marks in passages if _reach(marks) >= _STRAY] or passages
    return joined((highlighted(text, marks, *_around(text, marks)) for marks in shown), "<br><br>")


def _reach(marks: list[Place]) -> int:
    return marks[-1][1] - marks[0][0]


def _around(text: str, marks: list[Place]) -> Place:
    first, last = marks[0][0], marks[-1][1]
    start, end = max(first - _CONTEXT, 0), last + _CONTEXT
    if start:
        start = max(start, text.find(" ", start, first) + 1)
    if end < len(text) and (space := text.rfind(" ", last, end)) > 0:
        end = space
    return start, end


def side_by_side(texts: Mapping[str, str], first: str, second: str, shared: set[str]) -> Rich:
    """The passages of two texts that hold the shared runs, with the runs marked."""
    places = {name: places_of(texts[name], shared) for name in (first, second)}
    if not all(places.values()):
        return plain(f"{first} and {second} have no shared wording to mark.")
    return in_columns(texts, places)


def in_columns(texts: Mapping[str, str], places: Mapping[str, list[Place]]) -> Rich:
    row = [excerpts(texts[name], marks) for name, marks in places.items()]
    return table([row], list(places), equal_columns=True)
