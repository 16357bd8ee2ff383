"""Turn one state of an explorer into SVG, drawing only what moves."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import RendererSVG

from cosim_helpers.display.text import Rich, plain
from cosim_helpers.drawing import Backdrop
from cosim_helpers.drawing.labels import place_labels
from cosim_helpers.drawing.stills import settle, still
from cosim_helpers.drawing.strokes import Arrow, make_room
from cosim_helpers.drawing.style import styled
from cosim_helpers.maths.two_vectors import Vector

Draw = Callable[..., str | Rich]
# For each handle, its panel and the corners of a box that it stays within.
Reaches = list[tuple[int, np.ndarray]]

_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])


class Scene:
    """A draw function on its backdrop.

    All is drawn afresh each time if the backdrop paints nothing, or once `draw` has added to the
    figure itself, as a colour bar does.
    """

    def __init__(self, draw: Draw, backdrop: Backdrop, reaches: Reaches) -> None:
        self.draw, self.backdrop, self._reaches = draw, backdrop, reaches
        self._afresh = not backdrop.paint
        self.backdrop_svg = ""
        if backdrop.paint:
            with styled():
                self.figure, self.axes = backdrop.build()
                self._settle()
                for ax in self.axes:
                    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())  # no more autoscaling
                self._furniture = len(self.figure.get_children())
                self.backdrop_svg = self._svg([self.figure])

    def frame(self, state: dict[str, Any]) -> tuple[str, Rich]:
        """The SVG to lay over the backdrop, and the read-out."""
        if not self.backdrop.panels:
            return "", _as_readout(self.draw(**state))
        with self._drawn(state) as (moving, readout):
            return self._svg(moving), readout

    def still(self, state: dict[str, Any]) -> tuple[dict[str, str], dict[str, Any]]:
        """The whole picture, as the data and metadata of a notebook output."""
        with self._drawn(state) as (_, readout):
            return still(self.figure, readout.text)

    def cuts(self) -> list[float]:
        """Where a narrow page may part the panels, in fractions of the picture's width."""
        if self._afresh or len(self.axes) < 2:
            return []
        with styled():
            pen = RendererSVG(*self.figure.bbox.size, io.StringIO())
            parts = [*self.figure.axes, *self.figure.texts, *self.figure.legends]
            spans = sorted(tuple(box.intervalx) for p in parts if (box := p.get_tightbbox(pen)))
        cuts, edge = [], 0.0
        for (_, right), (left, _) in pairwise(spans):
            edge = max(edge, right)
            if edge < left:
                cuts.append(float(edge + left) / 2 / self.figure.bbox.width)
        return cuts

    def to_screen(self, point: Vector, panel: int = 0) -> list[float]:
        """Where a point of a panel is, in fractions of the picture from its top left."""
        x, y = self.axes[panel].transData.transform(point) / self.figure.bbox.size
        return [x, 1 - y]

    def to_data(self, across: float, down: float, panel: int = 0) -> Vector:
        pixels = np.array([across, 1 - down]) * self.figure.bbox.size
        return self.axes[panel].transData.inverted().transform(pixels)

    @contextmanager
    def _drawn(self, state: dict[str, Any]) -> Iterator[tuple[list[Artist], Rich]]:
        with styled():
            if not self._afresh:
                with self._over_the_backdrop(state) as drawn:
                    if len(self.figure.get_children()) == self._furniture:
                        yield drawn
                        return
            self.figure, self.axes = self.backdrop.build()
            readout = _as_readout(self.draw(*self.axes, **state))
            self._settle()
            yield [self.figure], readout

    @contextmanager
    def _over_the_backdrop(self, state: dict[str, Any]) -> Iterator[tuple[list[Artist], Rich]]:
        fixed = set(self._artists())
        try:
            readout = _as_readout(self.draw(*self.axes, **state))
            for ax in self.axes:
                place_labels(ax)
            moving = [artist for artist in self._artists() if artist not in fixed]
            yield sorted(moving, key=Artist.get_zorder), readout
        finally:
            self._afresh = len(self.figure.get_children()) != self._furniture
            for artist in set(self._artists()) - fixed:
                artist.remove()
            for ax in self.axes:
                ax.containers.clear()
                ax.set_prop_cycle(None)

    def _settle(self) -> None:
        """Where nobody set limits, leave room for every drag, and keep arrows' angles true."""
        for panel, corners in self._reaches:
            make_room(self.axes[panel], corners)
        for ax in self.axes:
            # What moves over a painted backdrop is not drawn yet, but a handle is an arrow's tip.
            has_arrows = any(isinstance(artist, Arrow) for artist in ax.artists) or (
                not self._afresh and any(self.axes[panel] is ax for panel, _ in self._reaches)
            )
            if has_arrows and ax.get_autoscale_on() and ax.get_aspect() == "auto":
                ax.set_aspect("equal", adjustable="datalim")
        settle(self.figure)

    def _artists(self) -> list[Artist]:
        return [artist for ax in self.axes for artist in ax.get_children()]

    def _svg(self, artists: list[Artist]) -> str:
        file = io.StringIO()
        width, height = self.figure.bbox.size
        renderer = RendererSVG(width, height, file, metadata=_NO_METADATA)
        for artist in artists:
            artist.draw(renderer)
        renderer.finalize()
        svg = file.getvalue()
        return svg[svg.index("<svg") :]


def _as_readout(returned: object) -> Rich:
    if isinstance(returned, Rich):
        return returned
    if returned is Ellipsis:  # an exercise's stub
        return plain("The draw function is not written yet. When it is, run this cell again.")
    return plain("" if returned is None else str(returned))
