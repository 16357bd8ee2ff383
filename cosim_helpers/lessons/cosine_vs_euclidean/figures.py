"""The pictures and explorers of lesson 06."""

import math
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon
from numpy.typing import ArrayLike

from cosim_helpers.display.numbers import fixed, listed, why_undefined
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    Backdrop,
    arrow,
    label,
    line,
    marks,
    paint_plane,
    picture,
    plane,
)
from cosim_helpers.explorer import Explorer, Tip, explore
from cosim_helpers.lessons._unit_picture import directions
from cosim_helpers.maths.two_vectors import Vector, cosine_similarity, euclidean_distance, unit

_WORDS = ("car", "engine")
_COLOURS = (ORANGE, GREEN, GREY)
_HIGH = 12


def show_texts(note: Vector, article: Vector, advert: Vector) -> None:
    """The three arrows, with each rival's distance from the note and cosine with it."""
    of_article, of_advert = (
        f"{name} {listed(text)}\ndistance {fixed(euclidean_distance(note, text))}\n"
        f"cosine {fixed(cosine_similarity(note, text))}"
        for name, text in (("article", article), ("advert", advert))
    )
    alt = f"Against the note {listed(note)}: {of_article}; {of_advert}.".replace("\n", ", ")
    with picture(alt, plane(10, low=0, names=_WORDS)) as ax:
        ax.set_title("Each text, measured against the note")
        arrow(ax, article, ORANGE, linewidth=1.8)
        arrow(ax, note, BLUE)
        arrow(ax, advert, GREEN)
        label(ax, article, of_article, ORANGE, towards=(-1, 0))
        label(ax, note, "note", BLUE, towards=(-1, 1))
        label(ax, np.add(advert, (0.3, 1.1)), of_advert, GREEN, towards=(1, 0))


def who_is_nearest(article: Vector, advert: Vector, manual: Vector) -> Explorer:
    """Drag a query over two maps, each shaded by the text that its measure picks."""
    texts = {"article": np.array(article), "advert": np.array(advert), "manual": np.array(manual)}
    return explore(
        partial(_draw_query, texts),
        Backdrop(partial(_paint_maps, texts), size=(7.4, 4.0), panels="AB"),
        query=Tip(
            1, 1, name="query:", features=_WORDS, low=0, high=_HIGH, colour=BLUE, panels=(0, 1)
        ),
    )


def show_unit_texts(note: Vector, article: Vector, manual: Vector, advert: Vector) -> None:
    """The texts as unit vectors, with the straight gap from the note's tip to each other tip."""
    start = unit(note)
    tips = {"article": unit(article), "advert": unit(advert), "manual": unit(manual)}
    captions = {
        name: f"{name}\ncosine {fixed(cosine_similarity(start, tip))}\n"
        f"distance {fixed(euclidean_distance(start, tip))}"
        for name, tip in tips.items()
    }
    alt = (
        "Four texts as unit vectors on a quarter of the unit circle. A dashed line joins the "
        "note's tip to each other tip: the wider the angle, the longer the gap. "
        f"Against the note: {'; '.join(captions.values())}."
    ).replace("\n", ", ")
    with picture(alt, Backdrop(size=(5.2, 4.6))) as ax:
        paint_plane(ax, 1, low=0, names=_WORDS)
        ax.set(xlim=(-0.06, 1.48), ylim=(-0.09, 1.3))
        ax.set_title("Each unit vector, measured against the note")
        ax.grid(False)
        line(ax, directions(np.linspace(0, 90, 60)), GREY, linewidth=0.8, alpha=0.6)
        # Wider than the rest, so that it shows round an arrow that lies on it.
        arrow(ax, start, BLUE, linewidth=4.4)
        label(ax, 0.55 * start, "note", BLUE, towards=(1, -1))
        for (name, tip), colour in zip(tips.items(), _COLOURS):
            line(ax, [start, tip], colour, linewidth=2, linestyle="--")
            arrow(ax, tip, colour, linewidth=2)
            label(ax, tip, captions[name], colour, towards=np.add(tip, (0, 0.3)))


def _territory(point: Vector, rivals: list[Vector]) -> list[Vector]:
    """The corners of the part of the map that is nearer to `point` than to any rival."""
    corners = list(_HIGH * np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]]))
    for rival in rivals:
        # Rounded, so that a corner on the border counts as on it, on every machine.
        lead = [round((at - (point + rival) / 2) @ (point - rival), 9) for at in corners]
        kept = []
        for now, corner in enumerate(corners):
            before = now - 1
            if (lead[before] < 0) != (lead[now] < 0):  # this edge crosses the border
                share = lead[before] / (lead[before] - lead[now])
                kept.append(corners[before] + share * (corner - corners[before]))
            if lead[now] >= 0:
                kept.append(corner)
        corners = kept
    return corners


def _paint_maps(texts: dict[str, Vector], by_distance: Axes, by_cosine: Axes) -> None:
    # The highest cosine belongs to the nearest unit vector, so one routine shades both maps.
    for ax, title, points in (
        (by_distance, "Nearest by distance", list(texts.values())),
        (by_cosine, "Most similar by cosine", [unit(text) for text in texts.values()]),
    ):
        paint_plane(ax, _HIGH, low=0, names=_WORDS)
        ax.set_title(title)
        ax.grid(False)
        for (name, text), point, colour in zip(texts.items(), points, _COLOURS):
            corners = np.reshape(_territory(point, points), (-1, 2))
            ax.add_artist(Polygon(corners, facecolor=(colour, 0.17), edgecolor="white", zorder=0.9))
            marks(ax, [text], colour)
            label(ax, text, name, colour, towards=(1, 0.5) if text[1] < 1 else (0, 1))


def _winners(scores: dict[str, float], best: float) -> list[str]:
    return [name for name, score in scores.items() if math.isclose(score, best, abs_tol=1e-12)]


def _verdict(measure: str, scores: dict[str, float], winners: list[str]) -> str:
    each = ", ".join(f"{name} {fixed(score)}" for name, score in scores.items())
    return f"{measure} picks the {' and the '.join(winners)} ({each})."


def _draw_query(texts: dict[str, Vector], by_distance: Axes, by_cosine: Axes, query: Vector) -> str:
    distances = {name: euclidean_distance(query, text) for name, text in texts.items()}
    nearest = _winners(distances, min(distances.values()))
    line(by_distance, [query, texts[nearest[0]]], INK, linestyle="--")
    arrow(by_distance, query, BLUE, "query")
    arrow(by_cosine, query, BLUE)
    readout = f"The query is {listed(query)}.\n{_verdict('Distance', distances, nearest)}\n"
    if reason := why_undefined({"the query": query}):
        return readout + reason
    cosines = {name: cosine_similarity(query, text) for name, text in texts.items()}
    best = _winners(cosines, max(cosines.values()))
    line(by_cosine, [(0, 0), texts[best[0]]], INK, linestyle="--")
    return readout + _verdict("Cosine", cosines, best)


def show_penguins(bills: np.ndarray, sexes: ArrayLike) -> None:
    sexes = np.asarray(sexes)
    means = {sex: bills[sexes == sex].mean(axis=0) for sex in ("female", "male")}
    alt = (
        f"Bill length against bill depth for {len(bills)} penguins. The average female, "
        f"{listed(means['female'], 1)}, and the average male, {listed(means['male'], 1)}, "
        "lie in almost the same direction from the origin, with the male further out."
    )
    with picture(alt, Backdrop(size=(7.6, 3.4))) as ax:
        ax.set(xlim=(0, 62), ylim=(0, 24), aspect="equal")
        ax.set(xlabel="bill length (mm)", ylabel="bill depth (mm)")
        for (sex, mean), colour, marker in zip(means.items(), (BLUE, ORANGE), "o^"):
            ax.scatter(*bills[sexes == sex].T, s=13, c=colour, marker=marker, alpha=0.55, label=sex)
            line(ax, [(0, 0), mean], INK, linewidth=0.9)
            marks(ax, [mean], colour, marker, markersize=12, markeredgecolor=INK, zorder=4)
            line(ax, [mean, (mean[0], 9)], colour, linestyle=":")
            side = -1 if sex == "female" else 1
            label(ax, (mean[0], 9), f"average {sex}", colour, towards=(side, 0))
        ax.legend(loc="upper left")
