"""The explorers of lesson 10."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from ipywidgets import Textarea
from matplotlib.axes import Axes

from cosim_helpers import passages
from cosim_helpers.display.highlights import highlighted
from cosim_helpers.display.numbers import counted, fixed
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import BLUE, GREY, INK, NO_PICTURE, ORANGE, PALE, Backdrop
from cosim_helpers.explorer import Explorer, explore, slider
from cosim_helpers.language.essays import RUN, STEP, WINDOW, runs_of, stretches
from cosim_helpers.language.words import words
from cosim_helpers.lessons._threshold import Row, threshold_explorer
from cosim_helpers.lessons.plagiarism_checker.marking import places_of
from cosim_helpers.lessons.plagiarism_checker.piles import Pair
from cosim_helpers.lessons.plagiarism_checker.practice import set_cosine

_Runs = Callable[..., set[str]]
_Score = Callable[[set[str], set[str]], float]

_CROWD = 0.05
_SHORTEST_MARKED = 10


def compare_wording(
    runs: _Runs, original: str, suspect: str, score: _Score = set_cosine
) -> Explorer:
    """Edit two texts, and see the runs that they share and the score that those earn."""
    return explore(
        partial(_draw_wording, runs, score),
        NO_PICTURE,
        original=Textarea(original, description="original", rows=2),
        suspect=Textarea(suspect, description="suspect", rows=2),
        size=slider("words in a run", 3, 1, 6),
    )


def _draw_wording(runs: _Runs, score: _Score, original: str, suspect: str, size: int) -> Rich:
    a, b = runs(original, size), runs(suspect, size)
    if not (a and b):
        return plain(
            f"A text of fewer than {counted(size, 'word')} has no runs. "
            "It is the zero vector, so its cosine similarity is undefined."
        )
    summary = f"The original has {counted(len(a), 'run')} and the suspect has {len(b)}. "
    marked = [highlighted(text, places_of(text, a & b)) for text in (original, suspect)]
    return joined(
        [
            plain(summary + _working(a, b, score)),
            table([marked], ["original", "suspect"], equal_columns=True),
        ]
    )


def _working(a: set[str], b: set[str], score: _Score) -> str:
    shared = len(a & b)
    return f"They share {shared}.\nScore: {shared} ÷ (√{len(a)} × √{len(b)}) = {fixed(score(a, b))}"


class _Strip:
    """An essay drawn as a bar, with its windows laid like bricks on one `side`: 1 is above."""

    def __init__(self, name: str, text: str, runs: _Runs, side: int, colour: str) -> None:
        self.name, self.side, self.colour = name, side, colour
        self.words = words(text)
        self.windows = [runs(window) for window in passages(text, WINDOW, STEP)]
        last = max(len(self.words) - WINDOW, 0)
        self.starts = [*range(0, last, STEP), last]

    def box(self, ax: Axes, start: int, end: int, near: float, far: float, **style: Any) -> None:
        heights = self.side * np.array([near, near, far, far])
        ax.fill([start, end, end, start], heights, **style)

    def brick(self, ax: Axes, number: int, face: str, ink: str) -> None:
        start = self.starts[number]
        end = min(start + WINDOW, len(self.words))
        # The last window is moved back, and would cover its neighbour but one.
        near = 1.5 + 0.75 * (2 if start % STEP else number % 2)
        self.box(ax, start + 3, end - 3, near, near + 0.62, facecolor=face, linewidth=0)
        middle = (start + end) / 2, self.side * (near + 0.29)
        ax.text(*middle, str(number), color=ink, ha="center", va="center")

    def paint(self, ax: Axes, other: "_Strip") -> None:
        self.box(ax, 0, len(self.words), 0.55, 1.25, facecolor="white", edgecolor=GREY)
        theirs = set(runs_of(other.words))
        shared = [at for at, run in enumerate(runs_of(self.words)) if run in theirs]
        for stretch in stretches(shared, 1):
            if len(stretch) >= _SHORTEST_MARKED:
                self.box(ax, stretch[0], stretch[-1] + RUN, 0.55, 1.25, color=INK, linewidth=0)
        for number in range(len(self.windows)):
            self.brick(ax, number, PALE, INK)

    def choose(self, ax: Axes, number: int) -> None:
        self.brick(ax, number, self.colour, "white")
        start = self.starts[number]
        end = min(start + WINDOW, len(self.words))
        self.box(ax, start, end, 0.45, 1.35, facecolor="none", edgecolor=self.colour, linewidth=2)


def slide_windows(runs: _Runs, first: str, second: str, score: _Score) -> Explorer:
    """Choose a window in each of two essays, and see what the two score."""
    top, bottom = _Strip("first", first, runs, 1, BLUE), _Strip("second", second, runs, -1, ORANGE)

    def paint(ax: Axes) -> None:
        top.paint(ax, bottom)
        bottom.paint(ax, top)
        ax.set_yticks([0.9, -0.9], ["first", "second"])
        ax.set(xlim=(-15, max(len(top.words), len(bottom.words)) + 15), ylim=(-3.9, 3.9))
        ax.set(xlabel="words from the start of the essay")
        ax.tick_params(axis="y", length=0)
        ax.spines["left"].set_visible(False)

    def draw(ax: Axes, first: int, second: int) -> str:
        top.choose(ax, first)
        bottom.choose(ax, second)
        a, b = top.windows[first], bottom.windows[second]
        return (
            f"Window {first} of the first essay has {counted(len(a), 'run')}, and window {second} "
            f"of the second has {len(b)}. {_working(a, b, score)}"
        )

    sliders = {
        strip.name: slider(f"window in {strip.name}", 0, 0, len(strip.windows) - 1, 1, strip.colour)
        for strip in (top, bottom)
    }
    return explore(draw, Backdrop(paint, size=(6.6, 3.0)), private=False, **sliders)


def choose_threshold(pairs: list[Pair], known: set[tuple[str, ...]]) -> Explorer:
    """Slide a threshold across ranked pairs, and count its misses and false alarms."""
    retold = [pair for pair in pairs if pair[1:] in known]
    others = [pair for pair in pairs if pair[1:] not in known]
    rows = [
        Row(f"{len(retold)} retold\npairs", [pair[0] for pair in retold], BLUE, "o"),
        Row(f"{len(others):,}\nother pairs", [pair[0] for pair in others], GREY, "X", _CROWD),
    ]
    return threshold_explorer(
        rows,
        partial(_count_errors, retold, others),
        0.4,
        measure="score of a pair of chapters",
        sides=("left alone", "flagged"),
    )


def _count_errors(retold: list[Pair], others: list[Pair], threshold: float) -> str:
    caught, alarms = (
        bisect_right(pairs, -threshold, key=lambda pair: -pair[0]) for pairs in (retold, others)
    )
    lines = [
        f"A threshold of {fixed(threshold)} catches {caught} of the {len(retold)} retold pairs: "
        f"{counted(len(retold) - caught, 'miss', 'misses')} and {counted(alarms, 'false alarm')}."
    ]
    if caught < len(retold):
        lines.append(f"Highest miss: {_named(retold[caught])}")
    if alarms:
        lines.append(f"Highest false alarm: {_named(others[0])}")
    return "\n".join(lines)


def _named(pair: Pair) -> str:
    score, first, second = pair
    return f"{first} and {second} ({fixed(score, 3)})"
