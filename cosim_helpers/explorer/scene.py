"""Turn one state of an explorer into SVG, drawing only what moves."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import RendererSVG

from cosim_helpers.display.text import Rich, plain
from cosim_helpers.drawing import Backdrop
from cosim_helpers.drawing.labels import place_labels
from cosim_helpers.drawing.stills import settle, still
from cosim_helpers.drawing.style import styled
from cosim_helpers.maths.two_vectors import Vector

Draw = Callable[..., str | Rich]

_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])


class Scene:
    """A draw function on its backdrop. If the backdrop paints nothing, all is drawn afresh."""

    def __init__(self, draw: Draw, backdrop: Backdrop) -> None:
        self.draw, self.backdrop = draw, backdrop
        self.backdrop_svg = ""
        if backdrop.paint:
            with styled():
                self.figure, self.axes = backdrop.build()
                settle(self.figure)
                for ax in self.axes:
                    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())  # no more autoscaling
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
            if not self.backdrop.paint:
                self.figure, self.axes = self.backdrop.build()
                readout = _as_readout(self.draw(*self.axes, **state))
                settle(self.figure)
                yield [self.figure], readout
                return
            fixed = set(self._artists())
            try:
                readout = _as_readout(self.draw(*self.axes, **state))
                for ax in self.axes:
                    place_labels(ax)
                moving = [artist for artist in self._artists() if artist not in fixed]
                yield sorted(moving, key=Artist.get_zorder), readout
            finally:
                for artist in set(self._artists()) - fixed:
                    artist.remove()
                for ax in self.axes:
                    ax.containers.clear()
                    ax.set_prop_cycle(None)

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
