"""What explorers are timed against. This module runs in a lesson's kernel."""

import copy
from typing import Any

import ipywidgets
import matplotlib.pyplot as plt
from IPython.display import HTML, display

from cosim_helpers.drawing.labels import place_labels
from cosim_helpers.drawing.strokes import Arrow
from cosim_helpers.drawing.style import styled
from cosim_helpers.explorer import Explorer, Turn

_COPIED = ("options", "min", "max", "step", "value", "description")


def _twin(widget: ipywidgets.Widget) -> ipywidgets.Widget:
    return type(widget)(
        **{name: getattr(widget, name) for name in _COPIED if widget.has_trait(name)}
    )


def through_interact(explorer: Explorer) -> ipywidgets.Widget:
    """The same controls, backdrop and draw function, through `interact` and inline matplotlib."""
    controls, widgets = {}, []
    for name, control in explorer.controls.items():
        if hasattr(control, "sliders"):
            controls[name] = copy.copy(control)
            controls[name].sliders = [_twin(slider) for slider in control.sliders]
            widgets += controls[name].sliders
        else:
            controls[name] = _twin(control)
            widgets.append(controls[name])
    backdrop = explorer.scene.backdrop

    def redraw(**_: Any) -> None:
        state = {name: control.value for name, control in controls.items()}
        with styled():
            axes = []
            if backdrop.panels:
                axes = list(plt.subplot_mosaic(backdrop.panels, figsize=backdrop.size)[1].values())
            if backdrop.paint:
                backdrop.paint(*axes)
            readout = explorer.scene.draw(*axes, **state)
            for ax in axes:
                place_labels(ax)
            plt.show()
        display(HTML(getattr(readout, "html", None) or f"<pre>{readout}</pre>"))

    rival = ipywidgets.interactive(redraw, **{f"w{n}": widget for n, widget in enumerate(widgets)})
    rival.layout.min_height = "800px"  # or the page jumps each time the output is cleared
    return rival.add_class("rival")


def _family(explorer: Explorer) -> str:
    if not explorer.scene.backdrop.panels:
        return "text"
    if any(isinstance(control, Turn) for control in explorer.controls.values()):
        return "3-D"
    with explorer.scene._drawn(explorer.state):
        return "arrows" if explorer.scene.figure.findobj(Arrow) else "pictures"


def show_rivals(outputs: dict[int, Any]) -> None:
    """Show the rival of each explorer among a notebook's outputs, and then print their families."""
    explorers = [output for output in outputs.values() if isinstance(output, Explorer)]
    for explorer in explorers:
        display(through_interact(explorer))
    print(*map(_family, explorers))


def show_mplot3d() -> None:
    """Two arrows in 3-D, the least that any of the course's 3-D scenes holds."""
    ax = plt.figure(figsize=(4.4, 4.4)).add_subplot(projection="3d")
    for tip in ([8, 9, 2], [3, 8, 7]):
        ax.quiver(0, 0, 0, *tip)
        ax.text(*tip, str(tip))
    ax.set(xlim=(0, 10), ylim=(0, 10), zlim=(0, 10))
    plt.show()
