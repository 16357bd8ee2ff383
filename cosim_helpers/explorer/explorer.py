"""The explorer: it owns its controls, and redraws whenever one of them moves."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import traitlets
from anywidget import AnyWidget
from ipywidgets import Box, Button, ValueWidget, VBox

from cosim_helpers.display.crashes import describe_crash
from cosim_helpers.display.text import MARK, WIDGET_VIEW, Rich, plain, without_maths
from cosim_helpers.drawing import Backdrop
from cosim_helpers.drawing.style import PIXELS_PER_INCH
from cosim_helpers.explorer.controls import Dial, Tip, Turn, snapped
from cosim_helpers.explorer.scene import Draw, Scene

Control: TypeAlias = Tip | Dial | Turn | ValueWidget

_STILL_NOTE = "<p><em>This is a still. Run the cell in JupyterLab to make it live.</em></p>"
_DEGREES_PER_PICTURE = 240


class LivePicture(AnyWidget):
    """The browser's side: it shows frames and reports drags, and knows no mathematics."""

    _esm = Path(__file__).with_name("picture.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("controls.css").read_text(encoding="utf-8")
    stage = traitlets.Dict().tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)


class Explorer:
    """Controls, a picture and a read-out. Make one with `explore`."""

    def __init__(self, draw: Draw, backdrop: Backdrop, controls: dict[str, Control]) -> None:
        self.scene = Scene(draw, backdrop)
        self.controls = controls
        self._turn = next((c for c in controls.values() if isinstance(c, Turn)), None)
        self._handles = {n: c for n, c in controls.items() if isinstance(c, Tip | Dial)}
        groups = [_widgets_of(name, control) for name, control in controls.items()]
        self._start = {widget: widget.value for group in groups for widget in group}
        for widget in self._start:
            widget.observe(self._redraw, "value")
        self._holding = False
        self._frames = 0
        self.picture = LivePicture(stage=self._stage(), frame=self._frame())
        self.picture.on_msg(self._dragged)
        self.reset_button = Button(description="Reset", tooltip="Put everything back")
        self.reset_button.on_click(self._reset)
        columns = [group[0] if len(group) == 1 else VBox(group) for group in groups]
        panel = Box([*columns, self.reset_button], _dom_classes=["cosim-controls"])
        # Controls go on top, where a read-out that grows cannot push them from under the hand.
        self.widget = VBox([panel, self.picture], _dom_classes=["cosim-explorer"])

    @property
    def state(self) -> dict[str, Any]:
        values = {name: control.value for name, control in self.controls.items()}
        return {name: snapped(x) if isinstance(x, float) else x for name, x in values.items()}

    def render(self, **changes: Any) -> Rich:
        """Draw the present state with these changes, and give its read-out. Errors are raised."""
        return self.scene.frame(self.state | changes)[1]

    def _stage(self) -> dict[str, Any]:
        width, height = (inches * PIXELS_PER_INCH for inches in self.scene.backdrop.size)
        encoded = b64encode(self.scene.backdrop_svg.encode()).decode()
        return {
            "size": [width, height] if self.scene.backdrop.panels else None,
            "backdrop": encoded and f"data:image/svg+xml;base64,{encoded}",
            "degreesPerPicture": _DEGREES_PER_PICTURE,
        }

    def _screen(self) -> np.ndarray:
        return self._turn.value.screen if self._turn else np.eye(2)

    def _frame(self) -> dict[str, Any]:
        self._frames += 1  # so that even an unchanged frame is sent, as the answer to a drag
        try:
            svg, self.readout = self.scene.frame(self.state)
            self.failed = False
        except Exception as error:  # in a callback it would reach only JupyterLab's log
            svg, self.readout = "", plain(f"The explorer could not draw. {describe_crash(error)}")
            self.failed = True
        handles = [
            {
                "name": name,
                "panel": panel,
                "colour": c.colour,
                "at": self.scene.to_screen(c.position(self._screen()), panel),
            }
            for name, c in self._handles.items()
            for panel in c.panels
            if self.scene.backdrop.panels
        ]
        return {
            "number": self._frames,
            "svg": svg,
            "html": self.readout.html,
            "alt": self.readout.text,
            "handles": handles,
            "view": self._turn and [control.value for control in self._turn.sliders],
        }

    def _redraw(self, _: object = None) -> None:
        if not self._holding:
            self.picture.frame = self._frame()

    @contextmanager
    def _one_redraw(self) -> Iterator[None]:
        self._holding = True
        try:
            yield
        finally:
            self._holding = False
            self._redraw()

    def _dragged(self, _: object, message: dict[str, Any], __: object) -> None:
        # A continuous slider answers each move with its own rounding of the value. That answer
        # arrives after later moves and would pull the tip back, so it is off during a drag.
        held = self._handles.get(message.get("handle", ""), self._turn)
        for control in held.sliders if held else []:
            control.continuous_update = "released" in message
        with self._one_redraw():
            if "to" in message and isinstance(held, Tip | Dial):
                held.drag_to(self.scene.to_data(*message["to"]), self._screen())
            elif "view" in message and isinstance(held, Turn):
                held.look_from(*message["view"])

    def _reset(self, _: object) -> None:
        with self._one_redraw():
            for widget, value in self._start.items():
                widget.value = value

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live widget, and beside it a still for wherever no kernel is running."""
        data: dict[str, Any] = {"text/plain": self.readout.text, "text/html": ""}
        metadata: dict[str, Any] = {MARK: {}}
        if self.scene.backdrop.panels and not self.failed:
            data, metadata = self.scene.still(self.state)
        metadata[MARK]["explorer"] = "failed" if self.failed else "drawn"
        data["text/html"] = without_maths(data["text/html"] + self.readout.html + _STILL_NOTE)
        data[WIDGET_VIEW] = self.widget._repr_mimebundle_()[WIDGET_VIEW]
        return data, metadata


def explore(draw: Draw, backdrop: Backdrop | None = None, **controls: Control) -> Explorer:
    """Make `draw(ax, **values)` live. What it returns is the read-out and the alt text.

    Each control is a Tip, a Dial, a Turn, a `slider`, or any ipywidgets control with a value.
    With a backdrop, titles and limits belong to the backdrop, and only what `draw` adds is redrawn.
    """
    return Explorer(draw, backdrop or Backdrop(), controls)


def _widgets_of(name: str, control: Control) -> list[ValueWidget]:
    if isinstance(control, Tip):
        for widget in control.sliders:
            if widget.description in ("x", "y", "z"):  # an unnamed tip takes its keyword's name
                widget.description = f"{name} {widget.description}"
    if isinstance(control, Tip | Dial | Turn):
        return control.sliders
    if not isinstance(control, ValueWidget):
        raise TypeError(
            f"{name}={control!r} is not a control. "
            f"Try {name}=Tip(3, 4) or {name}=slider('{name}', 1, low=0, high=5)."
        )
    return [control]
