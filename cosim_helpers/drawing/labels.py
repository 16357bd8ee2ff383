"""Labels that find a free spot beside the point they name, wherever the arrows are dragged."""

from functools import lru_cache

import numpy as np
from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, Bbox, Transform
from numpy.typing import ArrayLike

from cosim_helpers.display.colours import INK
from cosim_helpers.drawing.strokes import Stroke, fill, make_room

# The spots to try: turns away from the preferred side, at three gaps (in points) from the anchor.
_TURNS, _GAPS = (
    grid.ravel()
    for grid in np.meshgrid(
        np.radians([0, 30, -30, 60, -60, 90, -90, 135, -135, 180]), [10, 19, 30]
    )
)
_DETOUR = np.abs(_TURNS) + _GAPS / 10
_ALONG = np.linspace(0, 1, 40)[:, None]


class Label(Artist):
    """Text that names a point; `place_labels` sets its offset from there, in points.

    It is drawn as one cached outline: matplotlib's Text would be most of a frame's work.
    """

    zorder = 5

    def __init__(self, point: ArrayLike, text: str, colour: str, towards: ArrayLike) -> None:
        super().__init__()
        self.point, self.towards = np.array([point, towards], dtype=float)
        self.text, self.colour = str(text), to_rgba(colour)
        self.outline, self.half = _lettering(self.text, rcParams["font.size"])
        self.offset = np.zeros(2)
        self.set_clip_on(False)
        self.set_in_layout(False)

    def set_clip_path(self, *_: object, **__: object) -> None:
        """Labels are kept inside the axes, so the costly clip that Axes would set is of no use."""

    def draw(self, renderer: RendererBase) -> None:
        if self.get_visible():
            colour = to_rgba(self.colour, self.get_alpha())
            fill(renderer, renderer.new_gc(), self.outline, self._to_pixels(), colour)

    def get_window_extent(self, renderer: RendererBase | None = None) -> Bbox:
        return Bbox([-self.half, self.half]).transformed(self._to_pixels())

    def _to_pixels(self) -> Transform:
        assert self.figure
        scale = self.figure.dpi / 72
        x, y = self.get_transform().transform(self.point) + scale * self.offset
        return Affine2D(np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]]))


@lru_cache(512)
def _lettering(text: str, size: float) -> tuple[Path, np.ndarray]:
    """The outline of a text, centred on the origin, and half its width and height, in points."""
    rows, widest = [], 0.0
    lines = text.split("\n")
    for number, row in enumerate(lines):
        if row.strip():
            path = TextPath((0, 0), row, size)
            left, right = path.vertices[:, 0].min(), path.vertices[:, 0].max()
            baseline = ((len(lines) - 1) / 2 - number) * 1.2 * size - 0.32 * size
            rows.append(Path(path.vertices + np.array([-(left + right) / 2, baseline]), path.codes))
            widest = max(widest, right - left)
    return Path.make_compound_path(*rows), np.array([widest, len(lines) * 1.2 * size]) / 2


def label(
    ax: Axes, point: ArrayLike, text: str, colour: str = INK, towards: ArrayLike = (1, 1)
) -> None:
    """Write text beside a point: in the direction `towards` if there is room, else nearby."""
    x, y = np.asarray(point, dtype=object)
    if isinstance(x, str) or isinstance(y, str):  # a named category
        point = (ax.convert_xunits(x), ax.convert_yunits(y))
    ax.add_artist(Label(point, text, colour, towards))
    make_room(ax, np.atleast_2d(point))


def place_labels(ax: Axes) -> None:
    """Move each label to the spot where it covers least, once everything else is drawn."""
    labels = [each for each in ax.artists if isinstance(each, Label) and each.get_visible()]
    if not labels:
        return
    # Arrays are indexed by x or y, then by label, then by spot, and measured in points.
    per_point = ax.figure.dpi / 72
    low, high = ax.bbox.get_points()[..., None, None] / per_point
    anchors = ax.transData.transform([text.point for text in labels]).T[..., None] / per_point
    halves = np.transpose([text.half for text in labels])[..., None]
    across, up = np.transpose([text.towards for text in labels])
    angles = np.arctan2(up, across)[:, None] + _TURNS
    sides = np.array([np.cos(angles), np.sin(angles)])
    to_edge = 1 / (np.abs(sides) / halves).max(axis=0)
    spots = np.clip(anchors + sides * (to_edge + _GAPS), low + halves, high - halves)

    ink = _inked_points(ax).T[:, None, None] / per_point
    left, right = spots[..., None] - halves[..., None] - 2, spots[..., None] + halves[..., None] + 2
    covered = ((left < ink) & (ink < right)).all(axis=0)
    costs = _DETOUR + 4 * np.sqrt(np.count_nonzero(covered, axis=-1))
    # A label that sits nearer to another named point seems to name that one.
    to_anchors = np.abs(spots[..., None] - anchors[:, None, None, :, 0]) - halves[..., None]
    gaps = np.hypot(*np.maximum(to_anchors, 0))
    costs += 3 * (gaps.min(axis=-1) < gaps.diagonal(axis1=0, axis2=2).T - 1)
    for number, text in enumerate(labels):
        spot = spots[:, number, costs[number].argmin()]
        text.offset = spot - anchors[:, number, 0]
        room = halves + text.half[:, None, None] + 2
        costs += 50 * (np.abs(spots - spot[:, None, None]) < room).all(axis=0)


def _inked_points(ax: Axes) -> np.ndarray:
    """Pixel positions along every line and arrow."""
    own = [_traced(stroke.points) for stroke in ax.artists if isinstance(stroke, Stroke)]
    points = [ax.transData.transform(np.concatenate([np.empty((0, 2)), *own]))]
    for plotted in ax.lines:
        corners = plotted.get_transform().transform(plotted.get_xydata())
        points.append(corners if plotted.get_linestyle() == "None" else _traced(corners))
    return np.concatenate(points)


def _traced(corners: np.ndarray) -> np.ndarray:
    """Points along a line of few corners. A curve's own are close enough already."""
    if not 1 < len(corners) <= 6:
        return corners
    return (corners[:-1, None] + _ALONG * (corners[1:] - corners[:-1])[:, None]).reshape(-1, 2)
