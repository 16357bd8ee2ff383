"""The picture of the known wines."""

import numpy as np

from cosim_helpers.drawing import BLUE, GREEN, ORANGE, Backdrop, picture
from cosim_helpers.errors import BadInputError
from cosim_helpers.lessons.your_project.piles import wine_piles

_GRAPES = {"A": (BLUE, "o"), "B": (ORANGE, "^"), "C": (GREEN, "s")}


def show_wines(across: str, up: str) -> None:
    known = wine_piles()["known"]
    if not {across, up} <= set(known.columns):
        raise BadInputError(f"Choose two of these columns: {', '.join(known.columns)}.")
    points = known.rows[:, [known.columns.index(across), known.columns.index(up)]]
    groups = {grape: points[np.array(known.labels) == grape] for grape in _GRAPES}
    averages = "; ".join(
        f"grape {grape} {group[:, 0].mean():.1f} and {group[:, 1].mean():.1f}"
        for grape, group in groups.items()
    )
    alt = f"The known wines by {across} and {up}. Their averages: {averages}."
    with picture(alt, Backdrop(size=(5.4, 3.2))) as ax:
        for grape, (colour, marker) in _GRAPES.items():
            ax.scatter(*groups[grape].T, s=26, color=colour, marker=marker, label=f"grape {grape}")
        ax.set(xlabel=across, ylabel=up)
        ax.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, frameon=False)
