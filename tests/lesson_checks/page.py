"""The page is broken in JupyterLab, though the kernel is fine."""

import time

from lesson_checks.lesson import mark, outputs
from tools.browser import command, drag, run_all, wait_until_ready

_LOOK = """explorer => {
  const root = [...explorer.querySelectorAll("div")].find(div => div.shadowRoot).shadowRoot;
  return {
    "picture": root.querySelector(".moving")?.innerHTML,
    "read-out": root.querySelector(".readout").textContent,
    "sliders": [...explorer.querySelectorAll(".widget-readout")].map(x => x.textContent).join(),
  };
}"""
# MathJax prints a command that it does not know in red.
_BAD_FORMULAS = """cells => cells.map(cell => {
  const prose = cell.querySelector(".jp-MarkdownOutput")?.cloneNode(true);
  if (!prose) return ["", ""];
  const error = prose.querySelector("mjx-merror, mjx-container [style*='red']");
  prose.querySelectorAll("mjx-container, code").forEach(part => part.remove());
  return [error ? "MathJax cannot read a formula" : "", prose.textContent];
})"""
_PICTURES = """cells => cells.map(cell =>
  [...cell.querySelectorAll(".jp-OutputArea img[alt]")].filter(img => img.naturalWidth).length)"""
_TROUBLE = (
    "[data-mime-type='application/vnd.jupyter.stderr'], "
    "[data-mime-type='application/vnd.jupyter.error'], .jupyter-widgets-error-widget"
)


def faults(lab, lesson, patience=30):
    """`patience` is how many seconds the page gets to show each change."""
    with lab.open(lesson.path.name) as page:
        visit = _Visit(page, lesson, patience)
        run_all(page)
        yield from visit.formulas()
        yield from visit.errors("after Run All")
        yield from visit.explorers()
        yield from visit.questions()
        command(page, "docmanager:save")
        # As on the next day: a kernel that lived on would bring its widgets back.
        page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        page.reload()
        wait_until_ready(page)
        yield from visit.pictures()
        yield from visit.errors("saved and reopened")


class _Visit:
    def __init__(self, page, lesson, patience):
        self.page, self.lesson, self.patience = page, lesson, patience
        self.cells = page.locator(".jp-Notebook .jp-Cell")

    def formulas(self):
        def unrendered():
            shown = self.cells.evaluate_all(_BAD_FORMULAS)
            for index, cell in enumerate(self.lesson.saved.cells):
                error, prose = shown[index]
                if error or prose.count("$") > cell.source.count(r"\$"):
                    yield self.lesson.fault(index, error or "a formula is left as text")

        return self._lasting(unrendered)

    def errors(self, when):
        troubles = self.cells.evaluate_all(
            """(cells, selector) => cells.map(cell => cell.querySelector(selector)?.textContent
                 ?? cell.querySelector(".jp-OutputArea")?.textContent
                      .match(/Error displaying widget.*|Loading widget.*/)?.[0])""",
            _TROUBLE,
        )
        for index, trouble in enumerate(troubles):
            if trouble:
                yield self.lesson.fault(index, f"{when}, it shows an error: {trouble[-200:]}")

    def explorers(self):
        for index in self._cells_with("explorer"):
            for explorer in self.cells.nth(index).locator(".cosim-explorer").all():
                yield from (self.lesson.fault(index, fault) for fault in self._work(explorer))

    def questions(self):
        for index in self._cells_with("question"):
            verdicts = []
            for choice in self.cells.nth(index).locator("details:has(> div > strong)").all():
                verdict = choice.locator("div > strong").first
                hidden = not verdict.is_visible()
                choice.locator("summary").dispatch_event("click")
                verdicts.append(hidden and verdict.is_visible() and verdict.inner_text())
            if "Right." not in verdicts or not set(verdicts) <= {"Right.", "Not quite."}:
                yield self.lesson.fault(index, f"the question's choices answer {verdicts}")

    def pictures(self):
        def missing():
            shown = self.cells.evaluate_all(_PICTURES)
            for index in self._cells_with("figure"):
                saved = sum("figure" in mark(out) for out in self.lesson.saved.cells[index].outputs)
                if index >= len(shown) or shown[index] < saved:
                    yield self.lesson.fault(index, "saved and reopened, it shows no picture")

        return self._lasting(missing)

    def _work(self, explorer):
        if explorer.evaluate(_LOOK)["read-out"].startswith("The draw function is not written yet"):
            return  # an exercise's stub draws nothing; exercises.py sweeps it with the solution
        both = ["picture", "read-out"] if explorer.locator(".stage").count() else ["read-out"]
        stage, handle = explorer.locator(".turns"), explorer.locator(".handle").first
        sliders = explorer.locator(".widget-slider").filter(has_not_text="the scene")
        knob = sliders.locator(".noUi-handle").first
        box = explorer.locator("input[type=text], textarea").first
        if box.count():
            opened_empty = not box.input_value()
            yield from self._change(explorer, "typing", ["read-out"], lambda: _retype(box))
            if not opened_empty:  # An empty box would leave its sliders nothing to act on.
                explorer.get_by_role("button", name="Reset").click()
        if knob.count():
            yield from self._change(explorer, "a slider's key", both, lambda: _to_far_end(knob))
        if handle.count():
            # Towards the middle of the picture, where no slider is at its end.
            left, top = handle.evaluate("h => [h.style.left, h.style.top].map(parseFloat)")
            by = (-45 if left > 50 else 45, -35 if top > 50 else 35)
            moved = [*both, "sliders"]
            yield from self._change(explorer, "a drag", moved, lambda: drag(self.page, handle, *by))
        if stage.count():
            moved = ["picture", "read-out", "sliders"]
            yield from self._change(explorer, "a turn", moved, lambda: _turn(self.page, stage))

    def _change(self, explorer, name, parts, action):
        before = explorer.evaluate(_LOOK)
        action()

        def unchanged():
            now = explorer.evaluate(_LOOK)
            if "could not draw" in now["read-out"]:
                yield f"after {name}: {now['read-out']}"
            for part in parts:
                if now[part] == before[part]:
                    yield f"{name} does not change the {part}"

        return self._lasting(unchanged)

    def _cells_with(self, key):
        return sorted({i for i, out in outputs(self.lesson.saved.cells) if key in mark(out)})

    def _lasting(self, look):
        """The faults that are still there once the page has had time."""
        deadline = time.monotonic() + self.patience
        while (found := list(look())) and time.monotonic() < deadline:
            self.page.wait_for_timeout(100)
        return found


def _retype(box):
    box.fill("zzyzx")
    box.press("Tab")


def _to_far_end(knob):
    low, now, high = (float(knob.get_attribute(f"aria-value{x}")) for x in ("min", "now", "max"))
    knob.press("End" if high - now > now - low else "Home")


def _turn(page, stage):
    """Start in a corner, where no arrow's tip is there to be grabbed instead."""
    stage.hover(position={"x": 4, "y": 4})
    page.mouse.down()
    stage.hover(position={"x": 70, "y": 30})
    page.mouse.up()
