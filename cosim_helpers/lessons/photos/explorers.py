"""Spoil a photo, and see what the matchers take it for."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import Any

import numpy as np
from ipywidgets import Checkbox, Dropdown
from matplotlib.axes import Axes

from cosim_helpers.display.numbers import fixed
from cosim_helpers.drawing import GREEN, ORANGE, Backdrop
from cosim_helpers.explorer import Explorer, explore, slider
from cosim_helpers.lessons.photos.figures import Pictures, draw_pixels, paint_frame, shrink
from cosim_helpers.lessons.photos.trial import Matcher, as_rows
from cosim_helpers.maths.two_vectors import Vector, cosine_similarity, euclidean_distance

_Spoil = Callable[..., np.ndarray]

_HERS = "your picture"
# A photo in the gallery is one unit square. These leave room beside it, and for its name.
_ACROSS, _DOWN = 1.06, 1.3


def spoil_and_match(photos: Pictures, spoil: _Spoil, matchers: Mapping[str, Matcher]) -> Explorer:
    """Spoil one of the photos, and see which of them each matcher takes it for."""
    return explore(
        partial(_draw_picks, photos, as_rows(photos), spoil, matchers),
        Backdrop(partial(_paint_gallery, photos), (8.5, 3.9), "AABBBCCC"),
        name=Dropdown(options=list(photos), description="photo"),
        **_sliders(),
    )


def match_your_picture(
    photo: np.ndarray, photos: Pictures, spoil: _Spoil, match: Matcher
) -> Explorer:
    """Her own picture as the query. The notebook saves nothing of it."""
    return explore(
        partial(_draw_best_match, shrink(photo), photos, spoil, match),
        Backdrop(partial(_paint_her_picture, photo), (6.6, 2.5), "ABC"),
        private=True,
        in_library=Checkbox(description="add it to the library", indent=False),
        **_sliders(),
    )


def _sliders() -> dict[str, Any]:
    return {
        "brightness": slider("brightness", 1, 0.05, 1, 0.05),
        "haze": slider("haze", 0, 0, 0.95, 0.05),
        "shift": slider("shift (pixels)", 0, 0, 16),
    }


def _paint_her_picture(photo: np.ndarray, *axes: Axes) -> None:
    draw_pixels(axes[0], photo)
    for ax, title in zip(axes, (_HERS, "the query", "best match"), strict=True):
        paint_frame(ax, title)


def _draw_best_match(
    hers: np.ndarray,
    photos: Pictures,
    spoil: _Spoil,
    match: Matcher,
    *axes: Axes,
    in_library: bool,
    **changes: float,
) -> str:
    query = spoil(hers, **changes)
    draw_pixels(axes[1], query)
    if np.ptp(hers) < 1:
        return (
            "In grey, your picture is one flat shade. Centring leaves nothing to match: "
            "try a picture with some light and dark in it."
        )
    library = {**photos, _HERS: hers} if in_library else photos
    pick = list(library)[match(query.ravel(), as_rows(library))]
    draw_pixels(axes[2], library[pick])
    score = _centred_cosine(query.ravel(), library[pick].ravel())
    made_with = ", ".join(f"{name} {value:g}" for name, value in changes.items())
    return (
        f"Best match of {len(library)}: {pick}, with a centred cosine of {fixed(score)}.\n"
        f"The query has {made_with}."
    )


def _place_in_gallery(place: int, count: int) -> tuple[int, float, float]:
    """Which half, and the corner in it. A narrow page can stack the two halves."""
    across = ceil(count / 4)
    half, rest = divmod(place, 2 * across)
    row, column = divmod(rest, across)
    return half, column * _ACROSS, row * _DOWN


def _paint_gallery(photos: Pictures, query_ax: Axes, *gallery: Axes) -> None:
    paint_frame(query_ax, "the query")
    for place, (name, photo) in enumerate(photos.items()):
        half, left, top = _place_in_gallery(place, len(photos))
        draw_pixels(gallery[half], photo, corner=(left, top))
        gallery[half].text(left + 0.5, top - 0.05, name, ha="center", va="bottom", fontsize=9.5)
    for ax in gallery:
        ax.set(xlim=(-0.05, ceil(len(photos) / 4) * _ACROSS), ylim=(_DOWN + 1.8, -1.05))
        ax.set_axis_off()


def _draw_picks(
    photos: Pictures,
    rows: np.ndarray,
    spoil: _Spoil,
    matchers: Mapping[str, Matcher],
    query_ax: Axes,
    *gallery: Axes,
    name: str,
    brightness: float,
    haze: float,
    shift: int,
) -> str:
    spoilt = spoil(photos[name], brightness=brightness, haze=haze, shift=shift)
    draw_pixels(query_ax, spoilt)
    query, original = spoilt.ravel(), photos[name].ravel()
    if np.ptp(query) == 0:
        return (
            f"The query, {name}, is one flat shade. Centred, it is the zero vector, "
            "so there is no pattern to match."
        )
    lines = [
        f"The query is {name}, with brightness {fixed(brightness)}, haze {fixed(haze)} and shift "
        f"{shift}.\nAgainst its original: distance {fixed(euclidean_distance(query, original), 0)}"
        f", cosine {fixed(cosine_similarity(query, original))}, "
        f"centred cosine {fixed(_centred_cosine(query, original))}.\n"
    ]
    picked: list[int] = []
    for method, match in matchers.items():
        place = match(query, rows)
        # Tags stack outwards from the gallery, so that they hide no photo.
        outwards = 0.25 * picked.count(place)
        picked.append(place)
        pick = list(photos)[place]
        half, left, top = _place_in_gallery(place, len(photos))
        # Solid or hollow, so that the verdict does not rest on colour alone.
        sign, ink, paper = ("✓", "white", GREEN) if pick == name else ("✗", ORANGE, "white")
        gallery[half].text(
            left + 0.5,
            top + 1.15 + outwards if top else -0.38 - outwards,
            f"{sign} {method}",
            color=ink,
            fontsize=9,
            ha="center",
            va="center",
            bbox={"facecolor": paper, "edgecolor": ink, "linewidth": 0.8, "pad": 1.5},
        )
        lines.append(f"{method} picks {pick}: {'right' if pick == name else 'wrong'}.")
    return "\n".join(lines)


def _centred_cosine(a: Vector, b: Vector) -> float:
    return cosine_similarity(a - np.mean(a), b - np.mean(b))
