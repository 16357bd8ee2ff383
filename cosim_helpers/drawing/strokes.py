"""Lines and arrows as light artists: matplotlib's own take several times as long to make."""

from typing import Literal

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.transforms import IdentityTransform, Transform
from numpy.typing import ArrayLike

Linestyle = Literal["-", "--", ":"]
Cap = Literal["projecting", "butt"]
Colour = tuple[float, float, float, float]

_DASHES = {"--": (3.7, 1.6), ":": (1, 1.65)}  # in line widths, as matplotlib's are


class Stroke(Artist):
    """A line through points, which breaks at a NaN."""

    def __init__(
        self,
        points: ArrayLike,
        colour: str,
        linewidth: float,
        zorder: float = 2,
        linestyle: Linestyle = "-",
        alpha: float | None = None,
        cap: Cap = "projecting",
    ) -> None:
        super().__init__()
        self.points = np.array(points, dtype=float)
        if self.points.shape[1:] != (2,):
            raise ValueError("A line joins points of two numbers each, as in [[0, 0], [3, 4]].")
        if linestyle != "-" and linestyle not in _DASHES:
            raise ValueError(f'The linestyle must be "-", "--" or ":", but it is {linestyle!r}.')
        self.colour, self.linewidth, self.zorder = to_rgba(colour, alpha), linewidth, zorder
        self.linestyle, self.cap = linestyle, cap
        self.set_in_layout(False)

    def set_clip_path(self, *_: object, **__: object) -> None:
        """Share the axes' own box, which clips alike: Axes would build a new one each time."""
        assert self.axes
        self.set_clip_box(self.axes.bbox)

    def draw(self, renderer: RendererBase) -> None:
        if self.get_visible():
            self._draw(renderer, to_rgba(self.colour, self.get_alpha()))

    def _draw(self, renderer: RendererBase, colour: Colour) -> None:
        pen = self._pen(renderer)
        pen.set_foreground(colour)
        pen.set_linewidth(self.linewidth)
        if self.linestyle == "-":
            pen.set_capstyle(self.cap)
        else:
            pen.set_dashes(0, [self.linewidth * part for part in _DASHES[self.linestyle]])
        renderer.draw_path(pen, Path(self._pixels()), IdentityTransform())
        pen.restore()

    def _pixels(self) -> np.ndarray:
        return self.get_transform().transform(self.points)

    def _pen(self, renderer: RendererBase) -> GraphicsContextBase:
        pen = renderer.new_gc()
        pen.set_clip_rectangle(self.get_clip_box())
        return pen


class Arrow(Stroke):
    """A head that ends exactly at the tip, unlike FancyArrowPatch's; the zero vector is a dot."""

    def _draw(self, renderer: RendererBase, colour: Colour) -> None:
        tail, tip = self._pixels()
        width = float(np.asarray(renderer.points_to_pixels(self.linewidth)))
        reach = float(np.hypot(*(tip - tail)))
        if reach < width:
            outline = Path.circle(tuple(tip), 1.6 * width)
        else:
            along = (tip - tail) / reach
            aside = np.array([-along[1], along[0]]) * width / 2
            neck = tip - along * min(5 * width, 0.7 * reach)
            one_side = np.array([aside, aside, 4 * aside])
            spine = np.array([tail, neck, neck])
            outline = Path(np.concatenate([spine + one_side, [tip], (spine - one_side)[::-1]]))
        fill(renderer, self._pen(renderer), outline, IdentityTransform(), colour)


def make_room(ax: Axes, points: ArrayLike) -> None:
    """Widen limits that nobody has set, as `ax.plot` does."""
    if ax.get_autoscalex_on() or ax.get_autoscaley_on():
        ax.update_datalim(points)
        ax.autoscale_view()


def fill(
    renderer: RendererBase,
    pen: GraphicsContextBase,
    outline: Path,
    to_pixels: Transform,
    colour: Colour,
) -> None:
    pen.set_linewidth(0)
    pen.set_snap(False)
    renderer.draw_path(pen, outline, to_pixels, colour)
    pen.restore()
