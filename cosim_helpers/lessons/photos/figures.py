"""The grey pictures of lesson 12, and how they are drawn."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

from cosim_helpers.course.contents import lessons_folder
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
from cosim_helpers.lessons._panels import in_rows
from cosim_helpers.maths.two_vectors import Vector, angle_degrees
from cosim_helpers.pictures import read_picture

Pictures = Mapping[str, np.ndarray]

WHITE = 255


def sample_picture() -> np.ndarray:
    """It takes no path, since what its cell shows is saved in the notebook."""
    return read_picture(lessons_folder() / "sample_picture.jpg")


def shrink(photo: np.ndarray) -> np.ndarray:
    """A colour photo of 256 by 256 pixels in grey, with each block of 4 by 4 averaged into one."""
    grey = photo.mean(axis=2)
    return grey.reshape(64, 4, 64, 4).mean(axis=(1, 3))


def draw_pixels(
    ax: Axes, pixels: np.ndarray, white: float = WHITE, corner: tuple[float, float] = (0, 0)
) -> None:
    """Fill a unit square. The range is fixed, or matplotlib would brighten a dim picture."""
    left, top = corner
    extent = (left, left + 1, top + 1, top)
    ax.imshow(pixels, cmap="gray", vmin=0, vmax=white, extent=extent, interpolation="none")


def paint_frame(ax: Axes, title: str) -> None:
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
        draw_pixels(ax, pixels, white)
        paint_frame(ax, "")
        for (row, column), value in np.ndenumerate(pixels):
            x, y = (column + 0.5) / width, (row + 0.5) / height
            colour = "black" if value >= white / 2 else "white"
            ax.text(x, y, f"{value:g}", color=colour, ha="center", va="center")


def show_pictures(pictures: Pictures, white: float = WHITE) -> None:
    """A few grey pictures side by side, each under its title."""
    alt = "Grey pictures side by side: " + "; ".join(pictures) + "."
    each = (1.35, 1.6) if len(pictures) > 3 else (1.8, 2.1)
    with picture(alt, in_rows(len(pictures), across=4, each=each)) as axes:
        for ax, (title, pixels) in zip(np.ravel(axes), pictures.items(), strict=True):
            draw_pixels(ax, pixels, white)
            paint_frame(ax, title)


def show_two_pixels(original: Vector, dimmed: Vector, hazy: Vector) -> None:
    white = np.full(2, WHITE)
    alt = (
        f"The picture {listed(original)} as an arrow. Dimmed to {listed(dimmed)}, it is shorter "
        f"and has turned by {fixed(angle_degrees(original, dimmed), 0)}°. In haze it has moved "
        f"towards white, to {listed(hazy)}, and turned by "
        f"{fixed(angle_degrees(original, hazy), 0)}° towards the diagonal, "
        "the line from the origin to white."
    )
    with picture(alt, plane(270, low=0, names=("first pixel", "second pixel"))) as ax:
        line(ax, [(0, 0), white], INK, linewidth=0.9)
        label(ax, 0.55 * white, "the diagonal:\nequal pixels", towards=(-1, 1))
        line(ax, [original, white], linestyle="--")
        ax.plot(*white, "o", color=GREY, markerfacecolor="white")
        label(ax, white, "white", GREY, towards=(-1, 0.3))
        arrow(ax, original, BLUE, "original", linewidth=1.6)
        arrow(ax, dimmed, GREEN)
        label(ax, dimmed, "dimmed", GREEN, towards=(1, -0.4))
        arrow(ax, hazy, ORANGE)
        label(ax, hazy, "hazy", ORANGE, towards=(1, -0.3))
        arc(ax, original, hazy, radius=160)
