"""The picture of a query among a few unit vectors, for the lessons on embeddings."""

import numpy as np
from matplotlib.patches import Polygon

from cosim_helpers.display.numbers import fixed, listed
from cosim_helpers.drawing import BLUE, GREEN, ORANGE, PALE, Backdrop, arrow, line, picture


def directions(degrees: float | np.ndarray) -> np.ndarray:
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]).T


def show_rows(query: np.ndarray, rows: np.ndarray, threshold: float | None = None) -> None:
    """Arrows with their scores. The directions that reach `threshold` are shaded."""
    names = [f"row {at}\nscores {fixed(score)}" for at, score in enumerate(rows @ query)]
    alt = f"Against the query {listed(query)}: {'; '.join(names)}.".replace("\n", " ")
    title = "Unit vectors, and their scores with the query"
    wedge = np.empty((0, 2))
    if threshold is not None:
        middle = np.degrees(np.arctan2(query[1], query[0]))
        reach = np.degrees(np.arccos(np.clip(threshold, -1, 1)))
        wedge = np.array([(0, 0), *directions(np.linspace(middle - reach, middle + reach, 61))])
        title = f"Shaded: a score of {threshold:g} or more, or up to {reach:.0f}° from the query"
        alt += f" {title}."
    with picture(alt, Backdrop(size=(5.2, 3.0))) as ax:
        lowest = min(0, query[1], *rows[:, 1], *wedge[:, 1])
        ax.set(xlim=(-1.6, 1.7), ylim=(lowest - 0.25, 1.35), aspect="equal", title=title)
        ax.set_axis_off()
        line(ax, directions(np.linspace(0, 360 if lowest < 0 else 180, 121)), PALE)
        if len(wedge):
            ax.add_artist(Polygon(wedge, color=GREEN, alpha=0.18, linewidth=0))
        for row, name in zip(rows, names, strict=True):
            arrow(ax, row, ORANGE, name)
        arrow(ax, query, BLUE, "query", zorder=4)
