"""Pictures as notebook outputs that read well unrun, untrusted and on GitHub."""

import io
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

import numpy as np
from IPython.display import display
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from cosim_helpers.display.text import MARK
from cosim_helpers.drawing.backdrops import Backdrop
from cosim_helpers.drawing.labels import place_labels
from cosim_helpers.drawing.style import PIXELS_PER_INCH, styled

_DOTS_PER_INCH = 144

# The course's tooling replaces this, to save with each picture what it plots.
notes_on: Callable[[Figure], dict[str, str]] = lambda figure: {}  # noqa: E731


@contextmanager
def picture(alt: str, backdrop: Backdrop | None = None) -> Iterator[Any]:
    """Give Axes to draw on (a list, for several panels), then show the picture."""
    with styled():
        figure, axes = (backdrop or Backdrop()).build()
        yield axes[0] if len(axes) == 1 else axes
    show(figure, alt=alt)


def show(figure: Figure, *, alt: str) -> None:
    """Show a figure, with text that says what it shows to someone who cannot see it."""
    with styled():
        settle(figure)
        data, metadata = still(figure, alt)
    display(data, metadata=metadata, raw=True)


def settle(figure: Figure) -> None:
    """Lay the figure out for good, then find its labels their places."""
    engine = figure.get_layout_engine()
    if engine:
        engine.execute(figure)
    figure.set_layout_engine("none")
    figure.set_layout_engine(None)  # else savefig draws everything twice
    for ax in figure.axes:
        ax.apply_aspect()
        place_labels(ax)


def still(figure: Figure, alt: str) -> tuple[dict[str, str], dict[str, Any]]:
    """The data and metadata of an output that holds a settled figure."""
    dpi, figure.dpi = figure.dpi, _DOTS_PER_INCH
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    image = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")
    figure.dpi = dpi
    # Notebooks stay small enough for GitHub to show: JPEG for photos, a palette for diagrams.
    file = io.BytesIO()
    if any(len(photo.get_shape()) == 3 for ax in figure.axes for photo in ax.images):
        kind = "image/jpeg"
        image.save(file, "jpeg", quality=85, subsampling=0)
    else:
        kind = "image/png"
        image.quantize(method=Image.Quantize.MAXCOVERAGE).save(file, "png")
    encoded = b64encode(file.getvalue()).decode()
    width = round(figure.get_figwidth() * PIXELS_PER_INCH)
    # Alt text survives only in HTML, and an untrusted notebook blanks inline SVG.
    html = f'<img alt="{escape(alt)}" width="{width}" src="data:{kind};base64,{encoded}">'
    data = {"text/plain": alt, "text/html": html, kind: encoded}
    return data, {MARK: notes_on(figure), kind: {"width": width}}
