"""The pictures and explorers of lesson 07."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from html import escape

import numpy as np
from ipywidgets import SelectionSlider, Textarea
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from cosim_helpers import angle_degrees, cosine_similarity
from cosim_helpers.display.numbers import fixed, listed, short, why_undefined
from cosim_helpers.display.text import Rich, plain
from cosim_helpers.drawing import (
    BLUE,
    GREY,
    INK,
    ORANGE,
    PURPLE,
    Backdrop,
    View,
    arc,
    arrow,
    axes_3d,
    label,
    line,
    picture,
    space,
    stilts,
)
from cosim_helpers.explorer import Explorer, Turn, explore, slider
from cosim_helpers.lessons._shared import apparent_angle, two_arrows
from cosim_helpers.lessons.text_as_vectors.table import Count
from cosim_helpers.maths import two_vectors

_WithBirds = Callable[[int], np.ndarray]

_STAGE = 0.92
_MOST_WORDS_SHOWN = 24


def birds_in_3d(with_birds: _WithBirds) -> Explorer:
    """Add birds to both files and turn the scene. `with_birds(n)` gives the two rows of counts."""
    birds = SelectionSlider(
        options=[0, 1, 2, 3, 5, 10, 20, 100], value=0, description="birds in each file"
    )
    return explore(
        partial(_draw_birds, with_birds),
        space(_STAGE),
        birds=birds,
        copies=slider("copies of raw2", 1, 1, 3, colour=ORANGE),
        view=Turn(30, 25),
    )


def _draw_birds(with_birds: _WithBirds, ax: Axes, birds: int, copies: int, view: View) -> str:
    first, second = with_birds(birds)
    second = second * copies
    reach = max(first.max(), second.max())
    # The stage is blank, so it can follow the scene's middle and no view leaves the picture.
    corners = view([[0, 0, 0], [1, 1, 0], *np.eye(3), first / reach, second / reach])
    x, y = (corners.min(axis=0) + corners.max(axis=0)) / 2
    ax.set_xlim(x - _STAGE, x + _STAGE)
    ax.set_ylim(y - _STAGE, y + _STAGE)
    axes_3d(ax, view, 1, ("hello", "goodbye", "bird"))
    for counts, colour, name in ((first, BLUE, "raw1"), (second, ORANGE, "raw2")):
        stilts(ax, view, counts / reach, colour)
        arrow(ax, view(counts / reach), colour, name)
    arc(ax, first / reach, second / reach, view=view)
    return (
        f"Counts of hello, goodbye and bird:\nraw1 = {listed(first)}\nraw2 = {listed(second)}\n\n"
        f"Angle: {fixed(angle_degrees(first, second))}°\n"
        f"Cosine similarity: {fixed(cosine_similarity(first, second), 5)}\n"
        f"Euclidean distance: {fixed(two_vectors.euclidean_distance(first, second))}\n\n"
        f"{apparent_angle(view, first, second)}\n"
        f"The picture zooms to fit: each axis runs from 0 to {reach}."
    )


def two_texts(count_words: Count) -> Explorer:
    """Type two texts. `count_words(texts)` gives their vocabulary and their rows of counts."""
    return explore(
        partial(_draw_two_texts, count_words),
        Backdrop(_paint_quarter_circle, size=(2.9, 2.9)),
        a=Textarea("The dog bit the man.", description="text a", rows=2),
        b=Textarea("The man fed the cat.", description="text b", rows=2),
    )


def _paint_quarter_circle(ax: Axes) -> None:
    ax.set(xlim=(-0.15, 1.25), ylim=(-0.2, 1.2), aspect="equal", title="The two directions")
    ax.set_axis_off()
    sweep = np.linspace(0, np.pi / 2, 40)
    line(ax, np.column_stack([np.cos(sweep), np.sin(sweep)]), linestyle=":")


def _draw_two_texts(count_words: Count, ax: Axes, a: str, b: str) -> str | Rich:
    vocabulary, (first, second) = count_words([a, b])
    if reason := why_undefined({"a": first, "b": second}):
        return f"{reason}\nType at least one word in each box."
    degrees = angle_degrees(first, second)
    two_arrows(ax, (1, 0), (math.cos(math.radians(degrees)), math.sin(math.radians(degrees))))
    summary = plain(
        f"Words in the vocabulary: {len(vocabulary)}. In both texts: {sum(first * second > 0)}.\n"
        f"Cosine similarity: {short(first @ second)} ÷ ({fixed(two_vectors.length(first))} × "
        f"{fixed(two_vectors.length(second))}) = {fixed(cosine_similarity(first, second))}, "
        f"an angle of {fixed(degrees, 1)}°."
    )
    shown = sorted(np.argsort(-first * second, kind="stable")[:_MOST_WORDS_SHOWN])
    columns = [("word", "a", "b", "product")]
    columns += [(vocabulary[i], first[i], second[i], first[i] * second[i]) for i in shown]
    if len(shown) < len(vocabulary):
        columns.append((f"{len(vocabulary) - len(shown)} more", "…", "…", "…"))
    counts = ", ".join(f"{word} {x} and {y}" for word, x, y, _ in columns[1:])
    return Rich(
        f"Counts in a and b: {counts}.\n{summary.text}",
        f'<div style="margin: 8px 0">{"".join(map(_column, columns))}</div>{summary.html}',
    )


def _column(cells: Iterable[object]) -> str:
    """One column of a table that wraps, like text, when it has more words than fit."""
    word, a, b, product = (escape(str(cell)) for cell in cells)
    return (
        '<div style="display: inline-block; text-align: center; padding: 0 8px 10px">'
        f"<strong>{word}</strong><br>{a}<br>{b}"
        f'<div style="border-top: 1px solid {GREY}">{product}</div></div>'
    )


def show_matrix(scores: np.ndarray, topics: Sequence[str]) -> None:
    """A heat map of all pairs' scores, with a frame round each topic's own block."""
    sizes = Counter(topics)
    alt = (
        f"A heat map of the cosine similarity of {len(scores)} sections with each other. "
        f"Along the diagonal, {len(sizes)} framed blocks hold the pairs from one guide."
    )
    with picture(alt, Backdrop(size=(7.2, 4.7))) as ax:
        image = ax.imshow(scores, cmap="Blues", vmin=0, vmax=1, interpolation="nearest")
        ax.figure.colorbar(image, label="cosine similarity", shrink=0.8)
        start, middles = -0.5, []
        for size in sizes.values():
            ax.add_patch(Rectangle((start, start), size, size, fill=False, edgecolor=INK))
            middles.append(start + size / 2)
            start += size
        ax.set_yticks(middles, list(sizes))
        ax.set_xticks([])
        ax.set_xlabel("the same sections, in the same order")
        ax.spines[:].set_visible(False)


def show_bird_curve(with_birds: _WithBirds) -> None:
    birds = range(21)
    angles = [angle_degrees(*with_birds(n)) for n in birds]
    alt = (
        f"The angle starts at {fixed(angles[0])}°, is {fixed(angles[1])}° with one bird in each "
        f"file, and is down to {fixed(angles[-1])}° with {birds[-1]} birds."
    )
    with picture(alt, Backdrop(size=(6, 2.9))) as ax:
        ax.set(xlim=(-1.5, 20.5), ylim=(0, 24), xlabel="birds in each file", ylabel="angle (°)")
        ax.set_xticks(range(0, 21, 5))
        ax.plot(birds, angles, "o-", color=PURPLE, markersize=4)
        line(ax, [(0, angles[0]), (20, angles[0])], linestyle="--")
        label(ax, (15, angles[0]), f"no birds: {fixed(angles[0])}°", GREY, towards=(0, 1))
        label(ax, (1, angles[1]), f"one bird: {fixed(angles[1])}°", PURPLE, towards=(1, 1))
