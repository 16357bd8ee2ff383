"""The course's matplotlib settings."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.rcsetup import cycler

from cosim_helpers.display.colours import BLUE, GREEN, GREY, INK, ORANGE, PALE, PURPLE

# CSS pixels to an inch of figure.
PIXELS_PER_INCH = 96

SETTINGS: dict[Any, Any] = {
    "font.size": 10.5,
    "axes.titlesize": 11,
    "axes.prop_cycle": cycler(color=[BLUE, ORANGE, GREEN, PURPLE, GREY]),
    "axes.edgecolor": GREY,
    "axes.facecolor": "white",
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "figure.constrained_layout.h_pad": 0.08,
    "figure.constrained_layout.w_pad": 0.08,
    "grid.color": PALE,
    "legend.frameon": False,
    "text.color": INK,
    "xtick.labelsize": 9.5,
    "ytick.labelsize": 9.5,
    "text.parse_math": False,  # "$5 and $10" in a label stays text
    "svg.fonttype": "path",  # browsers lack matplotlib's fonts
    "svg.hashsalt": "cosim",  # the same state gives the same SVG
}


# JupyterLab may run a slider's callback on one thread while a cell draws on another.
_ONE_AT_A_TIME = threading.RLock()


@contextmanager
def styled() -> Iterator[None]:
    """Apply the course's settings for a while, leaving the learner's own plots alone."""
    with _ONE_AT_A_TIME, matplotlib.rc_context(SETTINGS):
        yield
