"""Views of a real model's word vectors: the closest words, a flat map, and how jobs lean."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from ipywidgets import Dropdown
from matplotlib.axes import Axes

from cosim_helpers import Vector, datasets, most_similar
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import BLUE, GREY, INK, PALE, Backdrop, label, line, marks, picture
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.lessons.where_vectors_come_from.topics import (
    Topics,
    by_chance,
    nearest_at_home,
    rows_of,
    style,
)

_TOPIC_COUNTS = (3, 4, 6, 14)
_MOST_TOPICS_WITH_WORDS = 4
_WORDS_NAMED = 3


def closest_words(target: Vector, k: int = 3) -> list[str]:
    """The words that have the highest cosines with `target`, best first."""
    vectors = datasets.word_vectors()
    names, (positions, _) = list(vectors), most_similar(target, list(vectors.values()), k=k)
    return [names[position] for position in positions]


def word_map(vectors: Mapping[str, Vector], topics: Topics) -> Explorer:
    """Flatten the words of a few topics or of many, and measure what the map loses."""
    menu = Dropdown(options=_TOPIC_COUNTS, description="topics")
    return explore(
        partial(_draw_map, vectors, topics), Backdrop(_paint_map, (5.2, 4.1)), count=menu
    )


def flattened(rows: np.ndarray) -> np.ndarray:
    """Each row's shadow on the plane in which the rows are most spread out."""
    centred = rows - rows.mean(axis=0)
    points = centred @ np.linalg.svd(centred, full_matrices=False)[2][:2].T
    # The SVD may give either of two opposite directions, depending on the machine.
    return np.asarray(points * np.sign(points[np.abs(points).argmax(axis=0), [0, 1]]))


def _paint_map(ax: Axes) -> None:
    ax.set(xlim=(-1.7, 1.7), ylim=(-1.3, 1.3), aspect="equal", xticks=[], yticks=[])
    ax.spines[:].set_visible(True)
    ax.spines[:].set_color(PALE)


def _draw_map(vectors: Mapping[str, Vector], topics: Topics, ax: Axes, count: int) -> Rich:
    topics = dict(list(topics.items())[:count])
    rows = rows_of(vectors, topics)
    points = flattened(rows)
    points -= (points.min(axis=0) + points.max(axis=0)) / 2
    crowded = count > _MOST_TOPICS_WITH_WORDS
    points *= (0.8 if crowded else 1) / np.abs(points).max()
    first, middles = 0, []
    for number, members in enumerate(topics.values()):
        colour, marker = style(number)
        own = points[first : first + len(members)]
        first += len(members)
        marks(ax, own, colour, marker, markersize=5, alpha=0.75)
        middle = own.mean(axis=0)
        middles.append(middle)
        if not crowded:
            for at in np.argsort(-np.linalg.norm(own - middle, axis=1))[:_WORDS_NAMED]:
                label(ax, own[at], members[at], colour, towards=own[at] - middle)
    if crowded:
        _name_at_the_sides(ax, list(topics), np.array(middles))
    shares = {
        f"in all {rows.shape[1]} dimensions": nearest_at_home(rows, topics).mean(),
        "on this map": nearest_at_home(points, topics).mean(),
        "by chance": by_chance(topics),
    }
    return joined(
        [
            plain(f"{len(rows)} words: {', '.join(topics)}.\n"),
            plain("Words whose nearest word is in their own topic:"),
            table([[where, f"{share:.0%}"] for where, share in shares.items()], align="<>"),
        ]
    )


def _name_at_the_sides(ax: Axes, topics: list[str], middles: np.ndarray) -> None:
    """Half of the names down each side, clear of the marks, each with a line to its topic."""
    for side, half in zip((-1, 1), np.array_split(middles[:, 0].argsort(), 2), strict=True):
        heights = np.linspace(-1, 1, len(half)) * min(1, len(half) / 6)
        for number, height in zip(half[middles[half, 1].argsort()], heights, strict=True):
            (colour, marker), end = style(number), (0.92 * side, height)
            line(ax, [middles[number], end], colour, linewidth=0.6, alpha=0.5)
            marks(ax, [end], colour, marker, markersize=7, markerfacecolor="white")
            label(ax, end, topics[number], colour, towards=(side, 0))


def show_jobs() -> None:
    """Each job's cosine with "he", minus its cosine with "she"."""
    vectors, lists = datasets.word_vectors(), datasets.word_lists()
    show_leans(vectors, vectors["he"] - vectors["she"], lists["jobs"], lists["topics"])


def show_leans(
    vectors: Mapping[str, Vector], direction: Vector, jobs: Sequence[str], topics: Topics
) -> None:
    """Each job's dot product with `direction`, against the range that holds most other words."""
    leans = {job: float(vectors[job] @ direction) for job in jobs}
    leans = dict(sorted(leans.items(), key=lambda item: item[1]))
    low, high = np.percentile(rows_of(vectors, topics) @ direction, [5, 95])
    band = f"Shaded: 9 in 10 everyday words, {fixed(low)} to {fixed(high)}"
    alt = "; ".join(f"{job} {fixed(lean)}" for job, lean in leans.items())
    with picture(f"Towards she is negative: {alt}. {band}.", Backdrop(size=(5.4, 4.4))) as ax:
        ax.fill([low, high, high, low], [-1, -1, len(jobs), len(jobs)], color=PALE, linewidth=0)
        ax.hlines(range(len(leans)), -1, 0.28, color=GREY, linewidth=0.4, alpha=0.35)
        ax.plot(list(leans.values()), range(len(leans)), "o", color=BLUE)
        for place, lean in enumerate(leans.values()):
            ax.text(0.35, place, fixed(lean), ha="right", va="center", color=INK, fontsize=9)
        ax.set_yticks(range(len(leans)), list(leans))
        ax.set(xlim=(-0.35, 0.35), ylim=(len(leans) - 0.4, -0.6), title=band)
        ax.set_xlabel("← towards she        lean        towards he →")
        ax.tick_params(axis="y", length=0)
