"""The widgets that carry an explorer's frames to the browser."""

from base64 import b64encode
from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget
from ipywidgets import (
    Checkbox,
    Dropdown,
    FloatSlider,
    IntSlider,
    RadioButtons,
    Select,
    SelectionSlider,
    Text,
    Textarea,
    ToggleButtons,
    ValueWidget,
    Widget,
    widget_serialization,
)

_BOXES = Text | Textarea
_MENUS = Dropdown | RadioButtons | Select | SelectionSlider | ToggleButtons
_WORDLESS = Checkbox | FloatSlider | IntSlider
_PLUMBING = ("_model", "_view", "_dom", "layout", "style")


def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _script(name: str) -> str:
    """A script with picture.js built in, since a widget's script can import no file."""
    picture = b64encode(_source("picture.js").encode()).decode()
    return _source(name).replace("./picture.js", f"data:text/javascript;base64,{picture}")


class LivePicture(Widget):
    """Carries frames to the browser, and drags back."""

    stage = traitlets.Dict().tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)


class Window(AnyWidget):
    """The browser's side: it shows a picture, and knows no mathematics.

    The picture is a widget apart, because an AnyWidget whose script takes over two seconds to
    load is drawn, but ignores Python from then on.
    """

    _esm = _script("notebook.js")
    _css = _source("controls.css")
    picture = traitlets.Instance(LivePicture).tag(sync=True, **widget_serialization)


class PrivatePicture(LivePicture):
    """A picture, with its own boxes and menus, of which a notebook can save nothing.

    Jupyter saves the state of widgets, but never their messages, so all goes by message.
    """

    private = traitlets.Bool(True).tag(sync=True)
    stage = traitlets.Dict()
    frame = traitlets.Dict()

    def __init__(self, fields: list[ValueWidget], **traits: Any) -> None:
        self.fields = fields
        self._watched = False
        super().__init__(**traits)
        self.observe(lambda _: self._tell(frame=self.frame), "frame")

    def show_all(self) -> None:
        self._watched = True
        self._tell(stage=self.stage, frame=self.frame)
        self.show_fields()

    def show_fields(self) -> None:
        self._tell(fields=[_described(field) for field in self.fields])

    def fill_in(self, number: int, entry: str | int) -> None:
        field = self.fields[number]
        setattr(field, "index" if isinstance(field, _MENUS) else "value", entry)

    def _tell(self, **message: Any) -> None:
        if self._watched:
            self.send(message)


def withdraw(controls: list[ValueWidget]) -> list[ValueWidget]:
    """Take each control that can hold words back from Jupyter. It lives on in Python alone."""
    fields = [control for control in controls if not isinstance(control, _WORDLESS)]
    for field in fields:
        # A widget sends its state as soon as it is made, and `jupyter execute` saves the last
        # state that it heard of even a closed one.
        blank = {key: None for key in field.keys if not key.startswith(_PLUMBING)}
        field._send({"method": "update", "state": blank, "buffer_paths": []})
        field.close()
    for field in fields:
        if not isinstance(field, _BOXES | _MENUS):
            raise TypeError(
                f"A private explorer cannot show a {type(field).__name__}. "
                "Use a Text, a Textarea, a Dropdown, a Checkbox or a slider."
            )
    return fields


def _described(field: ValueWidget) -> dict[str, Any]:
    if isinstance(field, _MENUS):
        own = {"tag": "select", "options": field._options_labels, "entry": field.index}
    else:
        own = {
            "tag": "textarea" if isinstance(field, Textarea) else "input",
            "placeholder": field.placeholder,
            "eachKey": field.continuous_update,
            "entry": field.value,
        }
    return {"name": field.description, **own}
