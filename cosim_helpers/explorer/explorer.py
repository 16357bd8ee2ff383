"""The explorer: it owns its controls, and redraws whenever one of them moves."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import current_thread, main_thread
from typing import Any, TypeAlias

import numpy as np
from IPython.utils.capture import capture_output
from ipywidgets import Box, Button, FloatSlider, SelectionSlider, ValueWidget, VBox

from cosim_helpers.display.crashes import describe_crash
from cosim_helpers.display.text import MARK, WIDGET_VIEW, Rich, plain, without_maths
from cosim_helpers.drawing import NO_PICTURE, Backdrop
from cosim_helpers.drawing.style import PIXELS_PER_INCH
from cosim_helpers.explorer.controls import Dial, Play, Tip, Turn, snapped
from cosim_helpers.explorer.lifetime import keep, reopen
from cosim_helpers.explorer.pictures import LivePicture, PrivatePicture, Window, withdraw
from cosim_helpers.explorer.scene import Draw, Reaches, Scene

Control: TypeAlias = Tip | Dial | Turn | Play | ValueWidget

_STILL_NOTE = "This is a still. To make it live, choose Run > Run All Cells in JupyterLab."
_PRIVATE_NOTE = (
    "Nothing that this explorer shows is saved: "
    "to see it, choose Run > Run All Cells in JupyterLab."
)
_DEGREES_PER_PICTURE = 240


class Explorer:
    """Controls, a picture and a read-out. Make one with `explore`."""

    def __init__(
        self, draw: Draw, backdrop: Backdrop, controls: dict[str, Control], private: bool = False
    ) -> None:
        self.controls, self.private = controls, private
        given = [control for control in controls.values() if isinstance(control, ValueWidget)]
        fields = withdraw(given) if private else []
        self._turn = next((c for c in controls.values() if isinstance(c, Turn)), None)
        self._handles = {n: c for n, c in controls.items() if isinstance(c, Tip | Dial)}
        self._plays = {c.button: c for c in controls.values() if isinstance(c, Play)}
        reaches = [(panel, c.reach) for c in self._handles.values() for panel in c.panels]
        self.scene = (_private_scene if private else Scene)(draw, backdrop, reaches)
        groups = [_widgets_of(name, control) for name, control in controls.items()]
        self.inputs = [widget for group in groups for widget in group]
        self._start = {widget: widget.value for widget in self.inputs}
        self._holding = False
        self._frames = 0
        first = {"frame": self._frame(), "stage": self._stage()}
        self.picture = PrivatePicture(fields, **first) if private else LivePicture(**first)
        self.picture.on_msg(self._heard)
        self.reset_button = Button(description="Reset", tooltip="Put everything back")
        self.reset_button.on_click(self._reset)
        shown = [group for group in groups if group[0] not in fields]
        for widget in [*(widget for group in shown for widget in group), *self._plays]:
            reopen(widget)
            if isinstance(widget, SelectionSlider):
                widget.add_class("cosim-choices")
        columns = [group[0] if len(group) == 1 else VBox(group) for group in shown]
        panel = Box([*columns, *self._plays, self.reset_button], _dom_classes=["cosim-controls"])
        # Controls go on top, where a read-out that grows cannot push them from under the hand.
        window = Window(picture=self.picture)
        self.widget = VBox([panel, window], _dom_classes=["cosim-explorer"], _view_count=0)
        self._listening = False
        self.listen(True)
        keep(self)

    def listen(self, wanted: bool) -> None:
        """Follow the controls, or stop: they may outlive the explorer, and would keep it alive."""
        if wanted != self._listening:
            self._listening = wanted
            for widget in self._start:
                (widget.observe if wanted else widget.unobserve)(self._redraw, "value")
            for button in self._plays:
                button.on_click(self._toggle, remove=not wanted)

    @property
    def state(self) -> dict[str, Any]:
        return {
            name: snapped(c.value, c.step or 0) if isinstance(c, FloatSlider) else c.value
            for name, c in self.controls.items()
        }

    def render(self, **changes: Any) -> Rich:
        """Draw the present state with these changes, and give its read-out. Errors are raised."""
        return self.scene.frame(self.state | changes)[1]

    def _stage(self) -> dict[str, Any]:
        width, height = (inches * PIXELS_PER_INCH for inches in self.scene.backdrop.size)
        encoded = b64encode(self.scene.backdrop_svg.encode()).decode()
        return {
            "size": [width, height] if self.scene.backdrop.panels else None,
            "backdrop": encoded and f"data:image/svg+xml;base64,{encoded}",
            "cuts": self.scene.cuts(),
            "degreesPerPicture": _DEGREES_PER_PICTURE,
        }

    def _screen(self) -> np.ndarray:
        return self._turn.value.screen if self._turn else np.eye(2)

    def _frame(self) -> dict[str, Any]:
        self._frames += 1  # so that even an unchanged frame is sent, as the answer to a drag
        try:
            with _hushed(self.private):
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
        waits = [1000 / play.per_second for play in self._plays.values() if play.playing]
        return {
            "nextInMs": max(waits, default=None),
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

    def _heard(self, _: object, message: dict[str, Any], __: object) -> None:
        if "watching" in message:
            self.picture.show_all()
        elif "entries" in message:
            with self._one_redraw():
                for number, entry in message["entries"]:
                    self.picture.fill_in(number, entry)
        elif "after" in message:
            if message["after"] == self._frames:  # each view of the explorer asks
                with self._one_redraw():
                    for play in self._plays.values():
                        play.advance()
        else:
            self._dragged(message)

    def _toggle(self, button: Button) -> None:
        with self._one_redraw():
            self._plays[button].toggle()

    def _dragged(self, message: dict[str, Any]) -> None:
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
            for play in self._plays.values():
                play.pause()
            for widget, value in self._start.items():
                widget.value = value
        if self.private:
            self.picture.show_fields()

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live widget, and beside it a still for wherever no kernel is running."""
        keep(self)
        if not self._listening:
            self.listen(True)
            self._redraw()
        readout = Rich(_PRIVATE_NOTE, "") if self.private else self.readout
        note = _PRIVATE_NOTE if self.private else _STILL_NOTE
        data: dict[str, Any] = {"text/plain": readout.text, "text/html": ""}
        metadata: dict[str, Any] = {MARK: {}}
        if self.scene.backdrop.panels and not self.failed and not self.private:
            data, metadata = self.scene.still(self.state)
        metadata[MARK]["explorer"] = "failed" if self.failed else "drawn"
        data["text/html"] = without_maths(
            f"{data['text/html']}{readout.html}<p><em>{note}</em></p>"
        )
        data[WIDGET_VIEW] = self.widget._repr_mimebundle_()[WIDGET_VIEW]
        return data, metadata


def explore(
    draw: Draw, backdrop: Backdrop | None = None, *, private: bool = False, **controls: Control
) -> Explorer:
    """Make `draw(ax, **values)` live. What it returns is the read-out and the alt text.

    Each control is a Tip, a Dial, a Turn, a Play, a `slider`, or an ipywidgets control.
    With a backdrop, titles and limits belong to the backdrop, and only what `draw` adds is redrawn.

    Of a `private` explorer the notebook saves nothing that it draws, reads out, lists in a menu or
    has typed into it.
    """
    with _hushed(private):
        return Explorer(draw, backdrop or Backdrop(), controls, private)


def _hushed(private: bool) -> AbstractContextManager[object]:
    """Even a warning can give a name away, as matplotlib's does of a letter that its font lacks.

    What another thread prints goes to no cell, and hushing it would hush a cell that is running.
    """
    return capture_output() if private and current_thread() is main_thread() else nullcontext()


def _private_scene(draw: Draw, backdrop: Backdrop, reaches: Reaches) -> Scene:
    """A backdrop's error goes to the read-out too, since a traceback would be saved."""
    try:
        return Scene(draw, backdrop, reaches)
    except Exception as error:
        failure = error

    def fail(**_: object) -> str:
        raise failure

    return Scene(fail, NO_PICTURE, [])


def _widgets_of(name: str, control: Control) -> list[ValueWidget]:
    if isinstance(control, Tip):
        for widget in control.sliders:
            if widget.description in ("x", "y", "z"):  # an unnamed tip takes its keyword's name
                widget.description = f"{name} {widget.description}"
    if isinstance(control, Tip | Dial | Turn | Play):
        return control.sliders
    if not isinstance(control, ValueWidget):
        raise TypeError(
            f"What is given as {name} is not a control. "
            f"Try {name}=Tip(3, 4) or {name}=slider('{name}', 1, low=0, high=5)."
        )
    return [control]
