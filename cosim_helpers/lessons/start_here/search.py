"""A search by meaning over stored vectors, so that the first page needs no model."""

from functools import partial

import numpy as np
from ipywidgets import Dropdown
from matplotlib.axes import Axes

from cosim_helpers import Vector, angle_degrees, cosine_similarity, datasets, words
from cosim_helpers.display.numbers import fixed
from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import BLUE, GREY, ORANGE, Backdrop, arrow, label, line
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.lessons._unit_picture import directions

_SHOWN = 3


def search_by_meaning() -> Explorer:
    """Choose a query, and see the tips whose arrows are nearest to it."""
    queries, tips = datasets.tips()
    menu = Dropdown(options=list(queries), description="search for")
    return explore(partial(_draw_search, queries, tips), Backdrop(_paint, (3.8, 3.0)), query=menu)


def _paint(ax: Axes) -> None:
    ax.set(xlim=(-0.4, 1.3), ylim=(-0.2, 1.2), aspect="equal")
    ax.set_title("Each note at its angle from the query")
    ax.set_axis_off()


def _draw_search(queries: dict[str, Vector], tips: dict[str, Vector], ax: Axes, query: str) -> Rich:
    scores = {tip: cosine_similarity(queries[query], vector) for tip, vector in tips.items()}
    ranked = sorted(tips, key=lambda tip: -scores[tip])
    best, *others = (directions(angle_degrees(queries[query], tips[tip])) for tip in ranked)
    for end in others:
        line(ax, [np.zeros(2), end], GREY, linewidth=0.8, alpha=0.6)
    label(ax, others[len(others) // 2], f"{len(others)} other notes", GREY, (-0.3, 1))
    arrow(ax, best, ORANGE)
    label(ax, best, "best match", ORANGE, (1, 0))
    arrow(ax, (1, 0), BLUE)
    label(ax, (0.8, 0), "your query", BLUE, (0, -1))
    shared = [word for word in words(query) if word in words(ranked[0])]
    rows = [[fixed(scores[tip]), tip] for tip in ranked[:_SHOWN]]
    return joined(
        [
            table(rows, ["Score", f"Best notes for “{query}”"], align="><"),
            plain(
                f"Words that the best match shares with the query: {', '.join(shared) or 'none'}."
            ),
        ]
    )
