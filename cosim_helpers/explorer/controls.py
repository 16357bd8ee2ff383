"""Controls that the mouse can move in the picture and the keyboard can move on sliders.

Positions are in the data coordinates of each of a control's `panels`. `screen` is `View.screen`
in a 3-D scene, and the identity in a flat one.
"""

from decimal import Decimal
from itertools import product

import numpy as np
from ipywidgets import Button, FloatSlider, IntSlider
from traitlets import CFloat, CInt

from cosim_helpers.drawing import INK, View
from cosim_helpers.maths.two_vectors import Vector

# Of a slider's range. A step is about a pixel, so a hand could not hit the zero vector unaided.
_PULL_OF_ORIGIN = 0.02
_BOTH_WAYS = np.array([[-1, -1], [1, 1]])


# ipywidgets would send each move back to the browser, which holds up the picture behind it.
class _Decimals(FloatSlider):
    value = CFloat().tag(sync=True, echo_update=False)


class _WholeNumbers(IntSlider):
    value = CInt().tag(sync=True, echo_update=False)


def slider(
    name: str, value: float, low: float, high: float, step: float = 1, colour: str = INK
) -> FloatSlider | IntSlider:
    """A labelled slider, of whole numbers if `step` is one."""
    places = _places(step)
    kind = _Decimals if places else _WholeNumbers
    return kind(
        value=value,
        min=low,
        max=high,
        step=step,
        description=name,
        readout_format=f".{places}f" if step >= 1e-5 else ".2e",
        style={"handle_color": None if colour == INK else colour},
    )


def _places(step: float) -> int:
    """How many decimal places a step has."""
    return max(0, -int(Decimal(f"{step:.9g}").as_tuple().exponent))


def snapped(value: float, step: float) -> float:
    """Browsers send 0.30000000000000004 for 0.3, and a slider at zero must be exactly zero."""
    return round(value, max(9, _places(step) + 3)) + 0


def _slide(control: FloatSlider | IntSlider, value: float) -> None:
    """Move to the nearest step. The slider itself keeps the value within its ends."""
    control.value = snapped(round(value / control.step) * control.step, control.step)


class Tip:
    """The tip of an arrow, with two or three coordinates. Its value is a vector."""

    def __init__(
        self,
        *start: float,
        name: str = "",
        features: tuple[str, ...] = ("x", "y", "z"),
        low: float = -10,
        high: float = 10,
        step: float = 0.1,
        colour: str = INK,
        panels: tuple[int, ...] = (0,),
    ) -> None:
        if len(start) not in (2, 3):
            raise ValueError("A Tip takes two or three numbers, as in Tip(3, 4).")
        self.colour, self.panels = colour, panels
        self.sliders = [
            slider(f"{name} {feature}".strip(), x, min(low, x), max(high, x), step, colour)
            for x, feature in zip(start, features, strict=False)
        ]

    @property
    def value(self) -> Vector:
        return np.array([snapped(each.value, each.step) for each in self.sliders], dtype=float)

    def position(self, screen: np.ndarray) -> Vector:
        return screen @ self.value

    @property
    def reach(self) -> np.ndarray:
        """Corners of a box that holds the origin and every position."""
        corners = np.array([*product(*((each.min, 0, each.max) for each in self.sliders))])
        if len(self.sliders) == 2:
            return corners
        return np.linalg.norm(corners, axis=1).max() * _BOTH_WAYS

    def drag_to(self, point: Vector, screen: np.ndarray) -> None:
        moved = self.value + (point - self.position(screen)) @ screen
        if np.all(np.abs(moved) < [_PULL_OF_ORIGIN * (s.max - s.min) for s in self.sliders]):
            moved[:] = 0
        for control, x in zip(self.sliders, moved.tolist(), strict=True):
            _slide(control, x)


class Dial:
    """The tip of an arrow that only turns. Its value is its angle from the x axis, in degrees."""

    panels = (0,)

    def __init__(
        self, name: str, degrees: int, high: int = 180, radius: float = 1, colour: str = INK
    ) -> None:
        self.colour, self.radius = colour, radius
        self.sliders = [slider(name, degrees, 0, high, colour=colour)]

    @property
    def value(self) -> int:
        return self.sliders[0].value

    @property
    def reach(self) -> np.ndarray:
        return self.radius * _BOTH_WAYS

    def position(self, screen: np.ndarray) -> Vector:
        angle = np.radians(self.value)
        return self.radius * np.array([np.cos(angle), np.sin(angle)])

    def drag_to(self, point: Vector, screen: np.ndarray) -> None:
        # Measured from the middle of the range, so that overshooting stops at the nearer end.
        middle = self.sliders[0].max / 2
        degrees = float(np.degrees(np.arctan2(point[1], point[0])))
        _slide(self.sliders[0], middle + (degrees - middle + 180) % 360 - 180)


class Turn:
    """The eye on a 3-D scene, which turns when it is dragged. Its value is a View."""

    def __init__(self, turn: int = 30, tilt: int = 20) -> None:
        self.sliders = [
            slider("turn the scene (°)", turn, -180, 180),
            slider("tilt the scene (°)", tilt, -90, 90),
        ]

    @property
    def value(self) -> View:
        return View(self.sliders[0].value, self.sliders[1].value)

    def look_from(self, turn: float, tilt: float) -> None:
        _slide(self.sliders[0], (turn + 180) % 360 - 180)
        _slide(self.sliders[1], tilt)


class Play:
    """A slider with a button that moves it along, at most `per_second` steps a second."""

    def __init__(
        self,
        name: str,
        value: float,
        low: float,
        high: float,
        step: float = 1,
        per_second: float = 10,
    ) -> None:
        if per_second <= 0:
            raise ValueError("per_second must be above 0, as in per_second=10.")
        self.per_second = per_second
        self.sliders = [slider(name, value, low, high, step)]
        self.button = Button(description="Play")
        self._reached: float | None = None

    @property
    def value(self) -> float:
        return snapped(self.sliders[0].value, self.sliders[0].step)

    @property
    def playing(self) -> bool:
        return self._reached is not None

    def toggle(self) -> None:
        """Pause, or play on. At the end, play from the beginning."""
        (control,) = self.sliders
        if self.playing:
            self.pause()
            return
        # A continuous slider's late answer to one step would pull back the next.
        control.continuous_update = False
        self.button.description = "Pause"
        self._go_to(control.min if self.value >= control.max else self.value)

    def pause(self) -> None:
        self._reached = None
        self.button.description = "Play"
        self.sliders[0].continuous_update = True

    def advance(self) -> None:
        """Take a step, unless a hand has moved the slider since the last."""
        (control,) = self.sliders
        if self.value == self._reached:
            self._go_to(self.value + control.step)
        if self.value != self._reached or self.value >= control.max:
            self.pause()

    def _go_to(self, value: float) -> None:
        self.sliders[0].value = value
        self._reached = self.value
