"""The pictures of her training: one step, and the whole run."""

import random
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import numpy as np
from matplotlib.axes import Axes

from cosim_helpers import Vector, unit
from cosim_helpers.display.numbers import fixed, listed
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    Backdrop,
    arrow,
    label,
    line,
    marks,
    picture,
)
from cosim_helpers.explorer import Explorer, Play, explore
from cosim_helpers.lessons._shared import paint_unit_circle
from cosim_helpers.lessons.where_vectors_come_from.corpus import TOPICS
from cosim_helpers.lessons.where_vectors_come_from.topics import (
    by_chance,
    nearest_at_home,
    rows_of,
    same_topic,
    style,
)

Arrows = Mapping[str, Vector]

_FRAMES = 120
# Once the arrows have gathered, there is no room to name them all.
_NAMED = ("cat", "dog", "egg", "soup", "bus", "van")


def random_arrows(vocabulary: Iterable[str], size: int = 2, seed: int = 1) -> dict[str, Vector]:
    """A unit vector in a random direction for each word. One seed always gives the same ones."""
    dice = random.Random(seed)
    return {word: unit([dice.gauss(0, 1) for _ in range(size)]) for word in vocabulary}


def show_step(word: Vector, neighbour: Vector, stranger: Vector, moved: Vector) -> None:
    """`moved` is the word's vector after the nudge, and before it is scaled back."""
    after = unit(moved)
    alt = (
        f"The word's arrow turns from {listed(word)} to {listed(after)}: towards the neighbour "
        f"at {listed(neighbour)}, and away from the stranger at {listed(stranger)}."
    )
    with picture(alt, Backdrop(size=(4.6, 3.4))) as ax:
        ax.set(xlim=(-1.15, 2.2), ylim=(-1.15, 1.3), aspect="equal")
        ax.set_axis_off()
        paint_unit_circle(ax, ":")
        arrow(ax, neighbour, GREEN, "neighbour")
        arrow(ax, stranger, ORANGE, "stranger")
        arrow(ax, word, GREY, "word, before")
        rate = np.linalg.norm(moved - word) / np.linalg.norm(neighbour - stranger)
        pulled = word + rate * neighbour
        arrow(ax, pulled, GREEN, start=word, linewidth=1.6)
        label(ax, (word + pulled) / 2, "pull", GREEN, (1, 0))
        arrow(ax, moved, ORANGE, start=pulled, linewidth=1.6)
        label(ax, (pulled + moved) / 2, "push", ORANGE, (1, 0.5))
        line(ax, [after, moved], BLUE, linestyle=":")
        arrow(ax, after, BLUE)
        label(ax, moved, "word, after", BLUE, (0.6, 1))


def watch(history: Sequence[Arrows]) -> Explorer:
    """Play a training run, given the arrows as they were at the start and after each step."""
    last = len(history) - 1
    stride = max(1, last // _FRAMES)
    play = Play("training step", 0, 0, last, step=stride)
    return explore(partial(_draw_step, history), _CIRCLE, step=play)


def show_arrows(vectors: Arrows) -> None:
    with picture(_averages(vectors).replace("\n", " "), _CIRCLE) as ax:
        _draw_arrows(ax, vectors, named=())
        ax.set_title(_averages(vectors))


def sorted_words(vectors: Arrows) -> int:
    """How many of the nouns have a nearest noun of their own topic."""
    return int(nearest_at_home(rows_of(vectors, TOPICS), TOPICS).sum())


def _paint_circle(ax: Axes) -> None:
    ax.set(xlim=(-1.5, 1.5), ylim=(-1.7, 1.35), aspect="equal")
    ax.set_axis_off()
    paint_unit_circle(ax, ":")
    for number, topic in enumerate(TOPICS):
        colour, marker = style(number)
        ax.plot([number - 1.35], [-1.58], color=colour, marker=marker, linestyle="none")
        ax.text(number - 1.25, -1.58, topic, color=colour, va="center")


_CIRCLE = Backdrop(_paint_circle, size=(4.2, 4.2))


def _draw_arrows(ax: Axes, vectors: Arrows, named: Sequence[str]) -> None:
    for number, nouns in enumerate(TOPICS.values()):
        colour, marker = style(number)
        marks(ax, [1.05 * vectors[noun] for noun in nouns], colour, marker, markersize=5.5)
        for noun in nouns:
            arrow(ax, vectors[noun], colour, linewidth=1.2)
            if noun in named:
                label(ax, 1.05 * vectors[noun], noun, colour, towards=vectors[noun])


def _averages(vectors: Arrows) -> str:
    rows, same = rows_of(vectors, TOPICS), same_topic(TOPICS)
    scores, itself = rows @ rows.T, np.eye(len(rows), dtype=bool)
    return (
        f"Average cosine within a topic: {fixed(scores[same & ~itself].mean())}\n"
        f"Average cosine between topics: {fixed(scores[~same].mean())}"
    )


def _draw_step(history: Sequence[Arrows], ax: Axes, step: float) -> str:
    vectors = history[int(step)]
    _draw_arrows(ax, vectors, _NAMED)
    nouns = [noun for members in TOPICS.values() for noun in members]
    nouns.sort(key=lambda noun: np.arctan2(vectors[noun][1], vectors[noun][0]) % (2 * np.pi))
    return (
        f"After {int(step)} steps\n{_averages(vectors)}\n\n"
        f"Words whose nearest word is in their own topic: {sorted_words(vectors)} of {len(nouns)} "
        f"(by chance, about {by_chance(TOPICS) * len(nouns):.0f})\n\n"
        f"Anticlockwise from the right: {', '.join(nouns)}"
    )
