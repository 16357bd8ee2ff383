"""Each lesson's Run All and each explorer beside its rival, in JupyterLab and Chromium.

To see single lessons' figures, and leave the page alone: python -m tools.bench_lessons NN ...
"""

import re
import sys
import tempfile
import time
import traceback
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Error, Page

from cosim_helpers import embed
from tools.bench_page import first_kind, frame_rate, latency
from tools.bench_ratios import Row, at_least, at_most
from tools.browser import Lab, command, jupyter_lab, run_all, wait_until_ready
from tools.notebook_cells import code_cells
from tools.refresh_outputs import METADATA

ONE_PLOT = (
    "import anywidget, ipywidgets, numpy, matplotlib.pyplot as plt\nplt.plot([0, 1])\nplt.show()"
)
_PANEL = "window.jupyterapp.shell.currentWidget"
_INTERACT, _PLOT = "`interact`", "one plot"
_frames = partial(at_least, of="the frames")
FAMILIES = {
    "arrows": partial(at_least, 2.5, "A key, in flat scenes of arrows", _INTERACT),
    "3-D": partial(at_least, 1.8, "A key, in 3-D scenes", _INTERACT),
    "pictures": partial(at_least, 2, "A key, in other pictures", _INTERACT),
    "text": partial(at_least, 1, "A key, in explorers of text alone", _INTERACT),
    "dragging": partial(_frames, 3, "Dragging in flat scenes", "a slider under `interact`"),
    "dragging in 3-D": partial(_frames, 2.5, "Dragging in 3-D", "a slider under `interact`"),
    "turning": partial(_frames, 3, "Turning a 3-D scene", "ipympl with mplot3d"),
    "early": partial(at_most, 2, "Run All, lessons 00 to 06", _PLOT),
    "14": partial(at_most, 3, "Run All, lesson 14", _PLOT),
    "later": partial(at_most, 5, "Run All, the other lessons", _PLOT),
}
# A family, the case's name in it, our figure and the rival's.
Figure = tuple[str, str, float, float]


def notebook(lab: Lab, code: str) -> str:
    name = f"rival_{lab.pages_opened}.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(code)], metadata=METADATA), lab.folder / name)
    return name


def add_and_run(page: Page, code: str) -> str:
    """Run a new last cell, and return the text of its last output."""
    page.evaluate(
        f"""source => {{
          const {{ model, content }} = {_PANEL};
          model.sharedModel.addCell({{ cell_type: "code", source, metadata: {{ trusted: true }} }});
          content.activeCellIndex = model.cells.length - 1;
        }}""",
        code,
    )
    command(page, "notebook:run-cell")
    output = page.evaluate(f"{_PANEL}.content.activeCell.model.outputs.toJSON().at(-1)")
    if output["output_type"] == "error":
        raise Error("\n".join(output["traceback"]))
    return "".join(output["text"] if "text" in output else output["data"]["text/plain"])


def run_all_seconds(page: Page) -> float:
    """The better of two runs, each in a fresh kernel."""
    times = []
    for restart in (False, True):
        if restart:
            page.evaluate(f"{_PANEL}.sessionContext.restartKernel()")
            wait_until_ready(page)
        began = time.perf_counter()
        run_all(page)
        times.append(time.perf_counter() - began)
    cells = page.evaluate(f"{_PANEL}.model.toJSON().cells")
    if any(c["cell_type"] == "code" and c["source"] and not c["execution_count"] for c in cells):
        raise Error("Run All stopped before the end.")
    return min(times)


def one_plot(lesson: str) -> str:
    """Code that imports the lesson's libraries and draws one plot."""
    code = "\n".join(code_cells(lesson))
    found = re.findall(r"^(?:import|from) ((?:sklearn|scipy|pandas)[\w.]*)", code, re.MULTILINE)
    imports = {f"import {module}" for module in found}
    if re.search(r"\b(penguins|howto|faq|cuisines)\(", code):
        imports.add("import pandas")
    if re.search(r"\bembed\(", code):
        imports.add("import onnxruntime, tokenizers")
    return "\n".join([*sorted(imports), ONE_PLOT])


def figures(lab: Lab, lessons: list[str]) -> Iterator[Figure]:
    @cache
    def rival_seconds(code: str) -> float:
        with lab.open(notebook(lab, code)) as page:
            return run_all_seconds(page)

    @cache
    def mplot3d_frame_rate() -> float:
        code = "%matplotlib widget\nfrom tools.rivals import show_mplot3d\nshow_mplot3d()"
        with lab.open(notebook(lab, code)) as page:
            run_all(page)
            box = page.locator(".jupyter-matplotlib-canvas-div")
            box.wait_for()
            page.wait_for_timeout(1000)
            return median(frame_rate(page, box, box) for _ in range(3))

    def explorers(page: Page, number: str) -> Iterator[Figure]:
        families = add_and_run(page, "from tools.rivals import show_rivals\nshow_rivals(Out)")
        boxes = page.locator(".cosim-explorer").all()
        for place, (family, ours) in enumerate(zip(families.split(), boxes, strict=True)):
            name = number + "abcdefgh"[place] * (len(boxes) > 1)
            rival = page.locator(".rival").nth(place)
            rival.locator(".jp-RenderedHTML").wait_for(state="attached")
            kind = first_kind(rival)
            yield family, name, latency(page, ours, kind), latency(page, rival, kind)
            if ours.locator(".handle").count():
                yield (
                    "dragging in 3-D" if family == "3-D" else "dragging",
                    name,
                    frame_rate(page, ours, ours.locator(".handle").first),
                    frame_rate(page, rival, rival.locator(".noUi-handle").first),
                )
            if family == "3-D":
                turning = frame_rate(page, ours, ours.locator(".stage").first, corner=True)
                yield "turning", name, turning, mplot3d_frame_rate()

    for lesson in lessons:
        number = lesson[:2]
        family = "early" if number <= "06" else "14" if number == "14" else "later"
        # A page that fails gets a second try, and never costs the other lessons their figures.
        for _ in range(2):
            try:
                theirs = rival_seconds(one_plot(lesson))
                with lab.open(f"{lesson}.ipynb") as page:
                    page.set_default_timeout(60_000)
                    yield family, number, run_all_seconds(page), theirs
                    yield from explorers(page, number)
                break
            except (Error, ValueError):
                traceback.print_exc()
        else:
            yield "failed", number, 1, 1


def rows(numbers: tuple[str, ...] = ("",)) -> Iterator[Row]:
    embed("The model is downloaded by now.")
    ratios: dict[str, dict[str, float]] = defaultdict(dict)
    with tempfile.TemporaryDirectory() as folder, jupyter_lab(Path(folder)) as lab:
        lessons = sorted(file.stem for file in lab.folder.glob("[0-9]*.ipynb"))
        for family, name, ours, theirs in figures(
            lab, [x for x in lessons if x.startswith(numbers)]
        ):
            print(f"{name} {family}: {ours:.2f} against {theirs:.2f}", flush=True)
            is_latency = family in ("arrows", "3-D", "pictures", "text")
            ratios[family][name] = theirs / ours if is_latency else ours / theirs
    yield from (row(ratios[family]) for family, row in FAMILIES.items() if family in ratios)
    if "failed" in ratios:
        yield Row(f"Lessons {', '.join(ratios['failed'])}", "", "", "**not measured in full**")


if __name__ == "__main__":
    for row in rows(tuple(sys.argv[1:]) or ("",)):
        print(*row, sep=" | ")
