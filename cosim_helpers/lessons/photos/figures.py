"""The pictures and explorers of lesson 12."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

import numpy as np
from ipywidgets import Dropdown
from matplotlib.axes import Axes

from cosim_helpers.display.numbers import fixed, listed
from cosim_helpers.drawing import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    Backdrop,
    arc,
    arrow,
    label,
    line,
    picture,
    plane,
)
from cosim_helpers.explorer import Explorer, explore, slider
from cosim_helpers.maths.two_vectors import (
    Vector,
    angle_degrees,
    cosine_similarity,
    euclidean_distance,
)

_Pictures = Mapping[str, np.ndarray]
_Matcher = Callable[[Vector, np.ndarray], int]

_WHITE = 255
_MATCHER_COLOURS = (ORANGE, BLUE, GREEN)
# A photo in the gallery is one unit square. These leave room beside it, and for its name.
_ACROSS, _DOWN = 1.06, 1.3


def shrink(photo: np.ndarray) -> np.ndarray:
    """A colour photo of 256 by 256 pixels in grey, with each block of 4 by 4 averaged into one."""
    grey = photo.mean(axis=2)
    return grey.reshape(64, 4, 64, 4).mean(axis=(1, 3))


def _draw_pixels(
    ax: Axes, pixels: np.ndarray, white: float = _WHITE, corner: tuple[float, float] = (0, 0)
) -> None:
    """Fill a unit square. The range is fixed, or matplotlib would brighten a dim picture."""
    left, top = corner
    extent = (left, left + 1, top + 1, top)
    ax.imshow(pixels, cmap="gray", vmin=0, vmax=white, extent=extent, interpolation="none")


def _paint_frame(ax: Axes, title: str) -> None:
    ax.set(title=title, xlim=(0, 1), ylim=(1, 0), xticks=[], yticks=[], aspect="equal")
    ax.spines[:].set_visible(True)


def show_pixels(pixels: np.ndarray, white: float) -> None:
    """A small picture, with each pixel's number written on it."""
    height, width = pixels.shape
    alt = (
        f"A picture of {height} by {width} pixels, each marked with its brightness from 0 (black) "
        f"to {white} (white). The top row is {listed(pixels[0])}."
    )
    with picture(alt, Backdrop(size=(3.0, 3.0))) as ax:
        _draw_pixels(ax, pixels, white)
        _paint_frame(ax, "")
        for (row, column), value in np.ndenumerate(pixels):
            x, y = (column + 0.5) / width, (row + 0.5) / height
            colour = "black" if value >= white / 2 else "white"
            ax.text(x, y, f"{value:g}", color=colour, ha="center", va="center")


def show_pictures(pictures: _Pictures, white: float = _WHITE) -> None:
    """A few grey pictures side by side, each under its title."""
    alt = "Grey pictures side by side: " + "; ".join(pictures) + "."
    panels = "".join(chr(ord("A") + place) for place in range(len(pictures)))
    size = (min(1.9 * len(pictures), 8.5), 2.3)
    with picture(alt, Backdrop(size=size, panels=panels)) as axes:
        for ax, (title, pixels) in zip(np.ravel(axes), pictures.items(), strict=True):
            _draw_pixels(ax, pixels, white)
            _paint_frame(ax, title)


def show_two_pixels(original: Vector, dimmed: Vector, hazy: Vector) -> None:
    white = np.full(2, _WHITE)
    alt = (
        f"The picture {listed(original)} as an arrow. Dimmed to {listed(dimmed)}, it is shorter "
        f"and has turned by {fixed(angle_degrees(original, dimmed), 0)}°. In haze it has moved "
        f"towards white, to {listed(hazy)}, and turned by "
        f"{fixed(angle_degrees(original, hazy), 0)}°."
    )
    with picture(alt, plane(270, low=0, names=("first pixel", "second pixel"))) as ax:
        line(ax, [original, white], linestyle="--")
        ax.plot(*white, "o", color=GREY, markerfacecolor="white")
        label(ax, white, "white", GREY, towards=(-1, 0.3))
        arrow(ax, original, BLUE, "original", linewidth=1.6)
        arrow(ax, dimmed, GREEN)
        label(ax, dimmed, "dimmed", GREEN, towards=(1, -0.4))
        arrow(ax, hazy, ORANGE)
        label(ax, hazy, "hazy", ORANGE, towards=(-1, 1))
        arc(ax, original, hazy, radius=160)


def spoil_and_match(
    photos: _Pictures, spoil: Callable[..., np.ndarray], matchers: Mapping[str, _Matcher]
) -> Explorer:
    """Spoil one of the photos, and see which of them each matcher takes it for."""
    rows = np.array([photo.ravel() for photo in photos.values()])
    return explore(
        partial(_draw_picks, photos, rows, spoil, matchers),
        Backdrop(partial(_paint_gallery, photos), (8.5, 3.9), "ABBB"),
        name=Dropdown(options=list(photos), description="photo"),
        brightness=slider("brightness", 0.5, 0.05, 1, 0.05),
        haze=slider("haze", 0, 0, 0.95, 0.05),
        shift=slider("shift (pixels)", 0, 0, 16),
    )


def _corner(place: int, count: int) -> tuple[float, float]:
    row, column = divmod(place, ceil(count / 2))
    return column * _ACROSS, row * _DOWN


def _paint_gallery(photos: _Pictures, query_ax: Axes, gallery: Axes) -> None:
    _paint_frame(query_ax, "the query")
    for place, (name, photo) in enumerate(photos.items()):
        left, top = _corner(place, len(photos))
        _draw_pixels(gallery, photo, corner=(left, top))
        gallery.text(left + 0.5, top - 0.05, name, ha="center", va="bottom", fontsize=9.5)
    gallery.set(xlim=(-0.05, ceil(len(photos) / 2) * _ACROSS), ylim=(_DOWN + 1.8, -1.05))
    gallery.set_axis_off()


def _draw_picks(
    photos: _Pictures,
    rows: np.ndarray,
    spoil: Callable[..., np.ndarray],
    matchers: Mapping[str, _Matcher],
    query_ax: Axes,
    gallery: Axes,
    name: str,
    brightness: float,
    haze: float,
    shift: int,
) -> str:
    spoilt = spoil(photos[name], brightness=brightness, haze=haze, shift=shift)
    _draw_pixels(query_ax, spoilt)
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
    for slot, (method, match) in enumerate(matchers.items()):
        place = match(query, rows)
        # Tags stack outwards from the gallery, so that they hide no photo.
        outwards = 0.25 * picked.count(place)
        picked.append(place)
        pick = list(photos)[place]
        left, top = _corner(place, len(photos))
        colour = _MATCHER_COLOURS[slot] if slot < len(_MATCHER_COLOURS) else INK
        gallery.text(
            left + 0.5,
            top + 1.15 + outwards if top else -0.38 - outwards,
            f"{'✓' if pick == name else '✗'} {method}",
            color="white",
            fontsize=9,
            ha="center",
            va="center",
            bbox={"facecolor": colour, "edgecolor": "white", "linewidth": 0.6, "pad": 1.5},
        )
        lines.append(f"{method} picks {pick}: {'right' if pick == name else 'wrong'}.")
    return "\n".join(lines)


def _centred_cosine(a: Vector, b: Vector) -> float:
    return cosine_similarity(a - np.mean(a), b - np.mean(b))
