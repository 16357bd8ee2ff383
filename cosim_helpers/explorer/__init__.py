"""Live pictures: ipywidgets controls, a drawing that follows them, and a read-out."""

from cosim_helpers.explorer.controls import Dial, Play, Tip, Turn, slider
from cosim_helpers.explorer.explorer import Explorer, explore

__all__ = ["Dial", "Explorer", "Play", "Tip", "Turn", "explore", "slider"]
