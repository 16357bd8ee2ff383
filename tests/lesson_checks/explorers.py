"""An explorer fails somewhere other than where it starts."""

import warnings
from functools import partial
from itertools import permutations

import ipywidgets as widgets
import numpy as np

from cosim_helpers.explorer import Tip
from lesson_checks.record_changes import changes
from tools.figure_record import record

_SCRIPT = "<script>alert(1)</script>"
_TEXTS = ["", "  ", "zzyzx qwfpgj", _SCRIPT, "$5 and $10", r"$\frac$ é 猫"]
_LANDMARKS = [-1, 0, 1, 90, 180]
_OFF_THE_EDGE = [(-1, -1), (2, -1), (2, 2), (-1, 2), (0.5, 0.5)]
_MOST_OPTIONS = 12
_MOST_MODES = 4


def faults(lesson):
    if lesson.fresh.crash:
        yield lesson.fresh.crash
    yield from sweep_faults(lesson, lesson.fresh)


def sweep_faults(lesson, run):
    for explorer in run.seen.get("explorers", []):
        for fault in explorer["faults"]:
            yield lesson.fault(explorer["cell"], fault)


def sweep(explorer):
    """Work the real controls, in the lesson's kernel. Each different failure is told once."""
    opening = explorer.readout.text
    backdrop = record(explorer.scene.figure) if explorer.scene.backdrop.paint else None
    found = {}
    for name, move in _moves(explorer):
        try:
            with warnings.catch_warnings(action="error"):
                move()
                _inspect(explorer)
                if name == "Reset" and explorer.readout.text != opening:
                    raise AssertionError(
                        "it no longer reads as it did when its cell ran. "
                        "Does a later cell change a name that it uses?"
                    )
        except Exception as error:
            found.setdefault(
                f"{type(error).__name__}: {error}", f"after {name}, at {explorer.state!r:.300}"
            )
    if backdrop:
        for change in changes(backdrop, record(explorer.scene.figure)):
            found[change] = "by altering its backdrop, which is sent only once"
    return [f"the explorer fails {when}: {what}" for what, when in list(found.items())[:3]]


def _inspect(explorer):
    if explorer.failed:
        explorer.render()  # raises what the redraw caught
        raise AssertionError(explorer.readout.text)
    frame = explorer.picture.frame
    if "<script" in frame["html"] or _SCRIPT in frame["svg"]:
        raise AssertionError("typed text reaches the page as HTML")
    if not frame["alt"].strip():
        raise AssertionError("the read-out is empty, so the picture has no alt text")
    if not np.isfinite([handle["at"] for handle in frame["handles"]]).all():
        raise AssertionError("a handle is nowhere")


def _moves(explorer):
    """Pairs of a name and an action. Each action is done before the next is worked out."""
    controls = explorer.inputs
    reset = ("Reset", partial(_click, explorer.reset_button))
    yield reset
    for control in controls:
        for value in _values(control):
            name = f"setting {control.description!r} to {value!r:.40}"
            yield name, partial(_set, {control: value})
        yield reset
    modes = [{c: v} for c in controls if _is_mode(c) for v in _values(c) if v != c.value]
    for mode in [{}, *modes]:
        for name, values in _hard_states(explorer, controls):
            yield name, partial(_set, mode | values)
        yield reset
    for handle in explorer.picture.frame["handles"]:
        for place in _OFF_THE_EDGE:
            message = {"handle": handle["name"], "to": [*place, handle["panel"]]}
            yield f"dragging {handle['name']} to {place}", partial(_send, explorer, message)
        yield reset
    if explorer.picture.frame["view"]:
        for view in ([999, 999], [-999, -999], [0, 0], [90, 0]):
            yield f"turning the scene to {view}", partial(_send, explorer, {"view": view})
    for button in (part for part in _leaves(explorer.widget) if isinstance(part, widgets.Button)):
        yield button.description, partial(_click, button)


def _leaves(widget):
    if not isinstance(widget, widgets.Box):
        return [widget]
    return [leaf for child in widget.children for leaf in _leaves(child)]


def _values(control):
    match control:
        case widgets.IntSlider() | widgets.FloatSlider():
            last = round((control.max - control.min) / control.step)
            steps = np.array([0, 1, last // 4, last // 2, 3 * last // 4, last - 1, last])
            values = [*(control.min + steps * control.step).round(9).tolist(), *_LANDMARKS]
            inside = {type(control.value)(v) for v in values if control.min <= v <= control.max}
            return sorted(inside | {control.max})
        case widgets.Checkbox() | widgets.ToggleButton():
            return [not control.value, control.value]
        case widgets.Text() | widgets.Textarea():
            return _TEXTS
        case widgets.SelectMultiple():
            return [(), control._options_values[:1], control._options_values]
        case (
            widgets.Dropdown()
            | widgets.RadioButtons()
            | widgets.Select()
            | widgets.SelectionSlider()
            | widgets.ToggleButtons()
        ):
            options = control._options_values
            picks = np.linspace(0, len(options) - 1, min(len(options), _MOST_OPTIONS))
            return [options[round(pick)] for pick in picks]
    raise TypeError(f"Teach _values in {__name__} to move a {type(control).__name__}.")


def _is_mode(control):
    return not hasattr(control, "step") and len(_values(control)) <= _MOST_MODES


def _hard_states(explorer, controls):
    """What no single control reaches. A slider keeps a value that is out of range at its end."""
    sliders = [c for c in controls if isinstance(c, widgets.IntSlider | widgets.FloatSlider)]
    boxes = [c for c in controls if isinstance(c, widgets.Text | widgets.Textarea)]
    if sliders:
        yield "all sliders to 0", dict.fromkeys(sliders, 0)
        yield "all sliders to the left", {slider: slider.min for slider in sliders}
        yield "all sliders to the right", {slider: slider.max for slider in sliders}
    if boxes:
        for text in ("", _SCRIPT):
            yield f"typing {text!r} in every box", dict.fromkeys(boxes, text)
    tips = {name: c for name, c in explorer.controls.items() if isinstance(c, Tip)}
    start = explorer._start
    for name, tip in tips.items():
        yield f"making {name} zero", {s: 0 if s in tip.sliders else start[s] for s in sliders}
    for (first, a), (second, b) in permutations(tips.items(), 2):
        for relation, times in (("equal to", 1), ("opposite to", -1)):
            values = {slider: start[slider] for slider in sliders}
            for one, other in zip(a.sliders, b.sliders, strict=False):
                values[other] = np.clip(times * start[one], other.min, other.max).item()
                values[one] = times * values[other]
            yield f"making {second} {relation} {first}", values


def _set(values):
    for control, value in values.items():
        control.value = value


# ipywidgets' own dispatch of clicks and messages would log an exception and carry on.
def _click(button):
    for callback in button._click_handlers.callbacks:
        callback(button)


def _send(explorer, message):
    for callback in explorer.picture._msg_callbacks.callbacks:
        callback(explorer.picture, message, [])
