"""The pictures of lesson 11: each viewer's gaps, and which cuisines go together."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from ipywidgets import Dropdown
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from cosim_helpers.display.numbers import fixed, listed, short
from cosim_helpers.drawing import BLUE, GREEN, GREY, Backdrop, picture
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.lessons._panels import in_rows
from cosim_helpers.maths.two_vectors import Vector

_AT_EACH_END = 4


def show_viewers(you: Vector, others: np.ndarray, movies: Sequence[str]) -> None:
    show_gaps({"you": you} | dict(zip("ABC", others, strict=True)), movies)


def show_gaps(viewers: Mapping[str, Vector], movies: Sequence[str]) -> None:
    """Each viewer's ratings as stems that rise or fall from their own average."""
    averages = {name: float(np.nanmean(row)) for name, row in viewers.items()}
    alt = "Each viewer's ratings, above or below a line at their own average. " + " ".join(
        f"{name}: average {short(averages[name])}, gaps "
        f"{listed(row[~np.isnan(row)] - averages[name])}."
        for name, row in viewers.items()
    )
    with picture(alt, in_rows(len(viewers), across=2, each=(3.1, 2.1))) as axes:
        for ax, (name, row) in zip(np.ravel(axes), viewers.items(), strict=True):
            average, seen = averages[name], np.flatnonzero(~np.isnan(row))
            ax.axhline(average, color=GREY, linestyle="--", linewidth=1)
            ax.vlines(seen, average, row[seen], color=GREEN, linewidth=3)
            ax.plot(seen, row[seen], "o", color=GREEN)
            for place in seen:
                gap = row[place] - average
                height = row[place] + (0.6 if gap >= 0 else -0.7)
                text = f"{'+' if gap > 0 else ''}{short(gap, 1)}"
                ax.text(place, height, text, ha="center", va="center")
            ax.set(title=f"{name}: average {short(average)}", yticks=range(1, 6))
            ax.set(xlim=(-0.6, len(movies) - 0.4), ylim=(-0.3, 6.1))
            ax.set_xticks(range(len(movies)), [movie.replace(" ", "\n") for movie in movies])
            ax.tick_params(axis="x", labelsize=9)
        for ax in np.ravel(axes)[::2]:
            ax.set_ylabel("rating")


def compare_cuisines(names: Sequence[str], raw: np.ndarray, centred: np.ndarray) -> Explorer:
    """Choose a cuisine, and see the most and least alike under each table of cosines."""
    draw = partial(_draw_extremes, list(names), {"Raw": raw, "Centred": centred})
    cuisine = Dropdown(options=names, value="Ghanaian", description="cuisine")
    return explore(draw, Backdrop(_paint_extremes, (8.2, 3.3), "AB"), cuisine=cuisine)


def _paint_extremes(*axes: Axes) -> None:
    for ax, title in zip(axes, ("Raw ratings", "Centred ratings"), strict=True):
        ax.set(title=title, xlabel="cosine with the chosen cuisine")
        ax.set(xlim=(-1, 1), ylim=(2 * _AT_EACH_END + 0.7, -0.7), xticks=[-1, -0.5, 0, 0.5, 1])
        middles = np.array([0, _AT_EACH_END + 1]) + (_AT_EACH_END - 1) / 2
        ax.set_yticks(middles, ["most alike", "least alike"], rotation=90, va="center")
        ax.tick_params(axis="y", length=0)
        ax.spines["left"].set_visible(False)
        ax.axvline(0, color=GREY, linewidth=0.8)
        ax.axhline(_AT_EACH_END, color=GREY, linewidth=0.8, linestyle=":")


def _draw_extremes(
    names: list[str], tables: dict[str, np.ndarray], *axes: Axes, cuisine: str
) -> str:
    chosen = names.index(cuisine)
    heights = [place + (place >= _AT_EACH_END) for place in range(2 * _AT_EACH_END)]
    lines = []
    for ax, (kind, table), colour in zip(axes, tables.items(), (BLUE, GREEN), strict=True):
        scores = table[chosen]
        ranked = [other for other in np.argsort(-scores, kind="stable") if other != chosen]
        shown = list(zip(heights, ranked[:_AT_EACH_END] + ranked[-_AT_EACH_END:], strict=True))
        bars = [[(0, height), (scores[other], height)] for height, other in shown]
        ax.add_collection(LineCollection(bars, colors=colour, linewidths=12), autolim=False)
        for height, other in shown:
            if scores[other] < 0:
                ax.text(0.04, height, names[other], ha="left", va="center")
            else:
                ax.text(-0.04, height, names[other], ha="right", va="center")
        most, least = (f"{names[end]} ({fixed(scores[end])})" for end in (ranked[0], ranked[-1]))
        lines.append(f"{kind} ratings: {cuisine} is most like {most} and least like {least}.")
    return "\n".join(lines)
