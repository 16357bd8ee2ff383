"""One drawing stack for still and live pictures, on top of matplotlib."""

from cosim_helpers.display.colours import BLUE, GREEN, GREY, INK, ORANGE, PALE, PURPLE
from cosim_helpers.drawing.backdrops import NO_PICTURE, Backdrop, paint_plane, plane, space
from cosim_helpers.drawing.labels import label
from cosim_helpers.drawing.shapes import arc, arrow, line, marks
from cosim_helpers.drawing.stills import picture, show
from cosim_helpers.drawing.three_d import View, axes_3d, stilts

__all__ = [
    "BLUE",
    "GREEN",
    "GREY",
    "INK",
    "NO_PICTURE",
    "ORANGE",
    "PALE",
    "PURPLE",
    "Backdrop",
    "View",
    "arc",
    "arrow",
    "axes_3d",
    "label",
    "line",
    "marks",
    "paint_plane",
    "picture",
    "plane",
    "show",
    "space",
    "stilts",
]
