"""Record a lesson's explorers: the real draw function, called over a grid of each control."""

import ast
import contextlib
import gzip
import io
import json
import math
import re
from itertools import product
from pathlib import Path
from typing import Any

from ipywidgets import Checkbox, Dropdown, FloatSlider, IntSlider, SelectionSlider

from cosim_helpers.course import notebook
from cosim_helpers.explorer import Dial, Explorer, Play, Tip, Turn
from tools.site.cells import is_checked_in_the_page, is_lesson_call, marks

MOST_FRAMES = 1700  # for one control: a tip from -10 to 10, in half steps
MOST_STOPS = 101  # on a plain slider
MOST_TOGETHER = 400  # up to this many, every combination of the controls is recorded
_SLIDERS = FloatSlider | IntSlider
# At each tag, and before and after each move of the pen.
_BETWEEN_PIECES = re.compile(r"(?=<)|(m-?[\d.]+ -?[\d.]+)")


def record_lesson(path: Path, folder: Path) -> None:
    """Write a file, named after its cell, for each explorer that can be recorded."""
    cells = notebook.parse(path.read_bytes())["cells"]
    wanted = [
        number
        for number, cell in enumerate(cells)
        if "explorer" in marks(cell)
        and "This is a still" in str(cell["outputs"])  # a private one has none
        # A recording of our function would pass for hers.
        and not ("uses" in marks(cell) and is_checked_in_the_page(path.name))
    ]
    names: dict[str, Any] = {"__name__": "__main__"}
    with contextlib.chdir(path.parent), contextlib.redirect_stdout(io.StringIO()):
        for number, cell in enumerate(cells[: max(wanted, default=-1) + 1]):
            body = ast.parse(notebook.code(cell)).body
            last = body.pop() if number in wanted else None
            needed = [statement for statement in body if not is_lesson_call(statement)]
            exec(compile(ast.Module(needed, []), path.name, "exec"), names)
            explorer = eval(ast.unparse(last), names) if last else None
            if explorer and can_be_recorded(explorer):
                recording = record(explorer, quoted_states(cells[number + 1 :]))
                packed = gzip.compress(json.dumps(recording, separators=",:").encode(), mtime=0)
                (folder / f"{path.stem}-{cell['id']}.frames").write_bytes(packed)


def can_be_recorded(explorer: Explorer) -> bool:
    kinds = _SLIDERS | Checkbox | Dropdown | SelectionSlider
    return not explorer.private and all(isinstance(each, kinds) for each in explorer.inputs)


def quoted_states(below: list[notebook.Cell]) -> list[dict[str, Any]]:
    """The states that the prose quotes in `<!-- at: ... -->`, so that she can reach them too."""
    states = []
    for cell in below:
        if "explorer" in marks(cell):
            break
        for state in re.findall(r"<!-- at:(.*?)-->", notebook.source(cell), re.DOTALL):
            states.append(eval(f"dict({state})"))
    return states


def stops(control: Any, quoted: list[Any]) -> list[list[Any]]:
    """The values to record, for each of a control's widgets."""
    if isinstance(control, Checkbox):
        return [[False, True]]
    if isinstance(control, Dropdown | SelectionSlider):
        return [list(control._options_values)]
    sliders = getattr(control, "sliders", [control])
    most = MOST_FRAMES if len(sliders) > 1 or isinstance(control, Dial | Play) else MOST_STOPS
    least = max(sliders[0].step, 0.5 * isinstance(control, Tip))
    step = next(
        step
        for step in (least * 10**power * times for power in range(9) for times in (1, 2, 5))
        if math.prod((each.max - each.min) // step + 1 for each in sliders) <= most
    )
    grids = []
    for place, each in enumerate(sliders):
        grid = [n * step for n in range(math.ceil(each.min / step), int(each.max / step) + 1)]
        grid += [value[place] if len(sliders) > 1 else value for value in quoted]
        grid += [each.min, each.value, each.max]
        grids.append(sorted({type(each.value)(round(value, 9)) for value in grid}))
    return grids


def record(explorer: Explorer, quoted: list[dict[str, Any]]) -> dict[str, Any]:
    inputs, values, groups = [], [], []
    for name, control in explorer.controls.items():
        own = stops(control, [state[name] for state in quoted if name in state])
        groups.append(range(len(values), len(values) + len(own)))
        values += own
        for widget, options in zip(getattr(control, "sliders", [control]), own, strict=True):
            inputs.append(_described(widget, options, name, control))
    if math.prod(map(len, values)) <= MOST_TOGETHER:
        groups = [range(len(values))]
    start = [each["start"] for each in inputs]
    pieces: dict[str, int] = {}  # most of a frame is in other frames too

    def packed(text: str) -> list[int]:
        return [pieces.setdefault(x, len(pieces)) for x in _BETWEEN_PIECES.split(text) if x]

    frames = {}
    explorer.listen(False)
    for group in groups:
        ranges = [range(len(values[n])) if n in group else [at] for n, at in enumerate(start)]
        for state in product(*ranges):
            for widget, options, at in zip(explorer.inputs, values, state, strict=True):
                widget.value = options[at]
            frame = explorer._frame()
            if explorer.failed:
                raise RuntimeError(f"At {explorer.state}: {frame['alt']}")
            for handle in frame["handles"]:
                handle["at"] = [round(x, 4) for x in handle["at"]]
            svg = re.sub(r' d="([^"]*)"', _relative, frame["svg"])
            frame |= {"svg": packed(svg), "html": packed(frame["html"])}
            frames[",".join(map(str, state))] = frame
    return {
        "stage": explorer.picture.stage,
        "inputs": inputs,
        "together": len(groups) == 1,
        "pieces": list(pieces),
        "frames": frames,
    }


def _described(widget: Any, options: list[Any], name: str, control: Any) -> dict[str, Any]:
    return {
        "control": name,
        "name": widget.description,
        "kind": {Checkbox: "checkbox", Dropdown: "menu"}.get(type(widget), "range"),
        "labels": getattr(widget, "_options_labels", None) or [f"{x:g}" for x in options],
        "start": options.index(widget.value),
        "colour": getattr(widget.style, "handle_color", None),
        "turns": isinstance(control, Turn),
        "perSecond": getattr(control, "per_second", None),
    }


def _relative(path: re.Match[str]) -> str:
    """A letter is then the same text wherever it stands, and is stored once."""
    steps, here, opening = [], 0j, 0j
    for command, numbers in re.findall(r"([MLQCz])([^MLQCz]*)", path[1]):
        values = [*map(float, numbers.split())]
        points = [*map(complex, values[::2], values[1::2])]
        moves = [f"{(point - here).real:z.2f} {(point - here).imag:z.2f}" for point in points]
        steps.append(command.lower() + " ".join(moves))
        here = points[-1] if points else opening
        opening = here if command == "M" else opening
    return f' d="{"".join(steps)}"'
