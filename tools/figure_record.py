"""What a figure plots, in data coordinates: the part that no matplotlib version may change."""

import json
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.collections import LineCollection, PathCollection, PolyCollection, QuadMesh
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.patches import Ellipse, Polygon, Rectangle
from matplotlib.spines import Spine
from matplotlib.text import Annotation, Text
from matplotlib.ticker import FixedLocator

from cosim_helpers.drawing import stills
from cosim_helpers.drawing.labels import Label
from cosim_helpers.drawing.strokes import Stroke

Record = dict[str, Any]

_MOST_NUMBERS = 200


def keep_records() -> None:
    """From now on, each picture that this kernel shows has its record in its metadata."""
    # As one string, the record takes one line of the notebook's file and not thousands.
    stills.notes_on = lambda figure: {
        "figure": json.dumps(record(figure), ensure_ascii=False, separators=(",", ":"))
    }


def record(figure: Figure) -> list[Record]:
    """One entry for each thing in the figure. One that cannot be described is `unknown`."""
    entries = []
    for artist in figure.findobj(lambda found: found is figure or isinstance(found, Axes)):
        for child in artist.get_children():
            furniture = isinstance(child, Axis | Spine) or child is getattr(artist, "patch", None)
            blank = type(child) is Text and not child.get_text()
            if child.get_visible() and not furniture and not blank:
                entries.append({"type": type(child).__name__, **_describe(child, artist)})
    return entries


def _describe(artist: Artist, parent: Artist) -> Record:
    match artist:
        case Axes():
            return {"x": _axis(artist.xaxis), "y": _axis(artist.yaxis)} | {
                "equal": artist.get_aspect() == 1
            }
        case Line2D():
            return {
                "points": _numbers(artist.get_xydata()),
                "colour": to_hex(artist.get_color()),
                "style": f"{artist.get_linestyle()} {artist.get_marker()}",
            }
        case Stroke():
            return {
                "points": _numbers(artist.points),
                "colour": to_hex(artist.colour),
                "style": artist.linestyle,
            }
        case Label():
            return {
                "text": artist.text,
                "colour": to_hex(artist.colour),
                "at": _numbers(artist.point),
                "towards": _numbers(artist.towards),
            }
        case Text():
            entry: Record = {"text": artist.get_text(), "colour": to_hex(artist.get_color())}
            if artist in getattr(parent, "texts", []):  # the layout places titles
                entry["at"] = _numbers(artist.get_position())
            if isinstance(artist, Annotation):
                entry["points at"] = _numbers(artist.xy)
            return entry
        case Rectangle() | Polygon() | Ellipse():
            outline = artist.get_patch_transform().transform(artist.get_path().vertices)
            return {"outline": _numbers(outline), "colour": to_hex(artist.get_facecolor(), True)}
        case PathCollection():
            artist.update_scalarmappable()
            return {
                "points": _numbers(artist.get_offsets()),
                "sizes": _numbers(artist.get_sizes()),
                "colours": _numbers(artist.get_facecolor()),
            }
        case LineCollection() | PolyCollection():
            outlines = [np.empty((0, 2)), *(path.vertices for path in artist.get_paths())]
            return {
                "outlines": _numbers(np.concatenate(outlines)),
                "colours": _numbers(artist.get_facecolor()),
                "edges": _numbers(artist.get_edgecolor()),
            }
        case AxesImage() | QuadMesh():
            place = (
                artist.get_extent() if isinstance(artist, AxesImage) else artist.get_coordinates()
            )
            return {
                "values": _numbers(artist.get_array()),
                "place": _numbers(place),
                "colours": artist.get_cmap().name,
                "range": _numbers(artist.get_clim()),
            }
        case Legend():
            return {"texts": [text.get_text() for text in artist.get_texts()]}
    return {"unknown": True}


def _axis(axis: Axis) -> Record:
    entry = {"name": axis.get_label_text(), "scale": axis.get_scale()}
    if isinstance(axis.get_major_locator(), FixedLocator) or axis.get_units():  # not automatic
        places = list(axis.get_majorticklocs())
        names = axis.get_major_formatter().format_ticks(places)
        return (
            entry
            | {"range": _numbers(axis.get_view_interval()), "ticks": _numbers(places)}
            | {"tick names": names}
        )
    return entry | {"range": _numbers(axis.get_view_interval())}


def _numbers(values: Any) -> Any:
    """The numbers themselves, or for very many, sums that a change to any one of them moves."""
    array: np.ndarray = np.ma.filled(np.ma.asarray(values, dtype=float), np.nan)
    if array.size <= _MOST_NUMBERS:
        return (array.round(6) + 0.0).tolist()
    flat = array.ravel()
    gaps = ~np.isfinite(flat)
    waves = np.cos(np.outer([0, 0.001, 0.1, 1, 2], np.arange(flat.size)))
    sums = waves @ np.where(gaps, 0, flat)
    return {"shape": array.shape, "sums": _numbers(sums), "gaps": _numbers(waves @ gaps)}
