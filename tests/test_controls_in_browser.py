"""Each kind of control, worked in real JupyterLab."""

import re

import pytest
from lesson_checks.planting import code, write
from playwright.sync_api import expect
from test_private_explorer import SETUP as PRIVATE_SETUP

from tools.browser import centre, command, drag, jupyter_lab, run_all, wait_until_ready

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("controls")]

SETUP = """
import gc, time
from ipywidgets import Checkbox, Dropdown, SelectionSlider, Text, Textarea, Widget
from cosim_helpers.drawing import *
from cosim_helpers.explorer import *

def pointing(ax, a):
    arrow(ax, a, name="a")
    return f"a is {a.tolist()}"

def listing(**values):
    return str(list(values.values()))

def two_planes(*axes):
    for ax in axes:
        paint_plane(ax, 10)

def coloured(ax, k):
    ax.figure.colorbar(ax.scatter([0, k], [0, 1], c=[0, k]))
    return f"{len(ax.figure.axes)} axes at {k}"

def named(ax):
    ax.bar(["tea", "coffee"], [1, 2])
    ax.annotate("more", ("coffee", 2))
    arrow(ax, [1, 1], "#123456")
    ax.artists[0].set_visible(False)
    return "annotated"

def slowly(step):
    time.sleep(0.05)
    return f"step {step}"
"""
CELLS = {
    "dial": "explore(lambda ax, a: f'{a} degrees', plane(1), a=Dial('turn b', 40, high=360))",
    "no backdrop": "explore(pointing, a=Tip(3, 4))",
    "scene": "explore(lambda ax, view: axes_3d(ax, view, 2) or str(view), space(3), view=Turn())",
    "panels": """explore(
        lambda left, right, a: pointing(left, a) and pointing(right, a),
        Backdrop(two_planes, (7.6, 3.6), "AB"), a=Tip(3, 4, panels=(0, 1)))""",
    "boxes": """explore(
        listing, NO_PICTURE, a=Text("cat", description="a word"), b=Textarea(description="more"),
        c=Dropdown(options=["x", "y"], description="menu", layout={"width": "560px"}),
        d=Checkbox(description="tick"), e=slider("tiny", 2e-12, 0, 9e-12, 1e-12))""",
    "choices": "explore(listing, NO_PICTURE, a=SelectionSlider(options=[1, 10, 100]))",
    "colour bar": "explore(coloured, plane(5), k=slider('k', 1, 1, 5))",
    "categories": "explore(named)",
    "play": "explore(slowly, NO_PICTURE, step=Play('step', 0, 0, 9999, per_second=1000))",
    "private": "explore(listing, NO_PICTURE, private=True, a=Text(), b=Dropdown(options=[1, 2]))",
}
_PANEL = "window.jupyterapp.shell.currentWidget"
_WIDE = {"width": 1280, "height": 900}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    expect.set_options(timeout=60_000)
    with jupyter_lab(tmp_path_factory.mktemp("controls"), whole_page=True) as running:
        yield running


def opened(lab, name, cells):
    write(lab.folder / name, [code(*cell) for cell in {"setup": SETUP, **cells}.items()])
    return lab.open(name)


@pytest.fixture(scope="module")
def page(lab):
    with opened(lab, "controls.ipynb", CELLS) as page:
        run_all(page)
        yield page


def cell(page, name):
    return page.locator(".jp-Notebook .jp-Cell", has_text=f"# {name}")


def explorer(page, name):
    found = cell(page, name).locator(".cosim-explorer")
    found.get_by_role("button", name="Reset").click()
    return found


def reads(found, text):
    expect(found.locator(".readout")).to_have_text(text)


def run(page, name):
    cell(page, name).first.locator(".jp-InputPrompt").click()
    command(page, "notebook:run-cell")


def ask(page, expression):
    """The value of a Python expression in the page's kernel."""
    reply = page.evaluate(
        f"""async asked => (await {_PANEL}.sessionContext.session.kernel.requestExecute(
              {{code: "", silent: true, user_expressions: {{asked}}}}).done).content""",
        expression,
    )
    return reply["user_expressions"]["asked"]["data"]["text/plain"]


def test_a_sliders_number_can_be_typed_again_and_again(page):
    dial = explorer(page, "dial")
    for degrees, click in ((90, True), (180, True), (18, True), (7, False)):
        if click:
            dial.locator(".widget-readout").click()
        page.keyboard.type(f"{degrees}\n")
        reads(dial, f"{degrees} degrees")


def test_a_slider_of_choices_never_shows_a_number_that_it_does_not_hold(page):
    choices = explorer(page, "choices")
    choices.locator(".widget-readout").click()
    page.keyboard.type("7")
    expect(choices.locator(".widget-readout")).to_have_text("1")
    page.keyboard.press("ArrowRight")
    reads(choices, "[10]")


def test_a_tip_with_no_backdrop_is_in_the_picture_and_follows_the_mouse(page):
    found = explorer(page, "no backdrop")
    ring = found.locator(".handle")
    centre(page, ring)
    start = ring.bounding_box()
    drag(page, ring, -90, 100)
    reads(found, re.compile(r"a is \[-.*, -"))
    page.wait_for_function(
        "([ring, x]) => Math.abs(ring.getBoundingClientRect().x - x) < 3",
        arg=[ring.element_handle(), start["x"] - 90],
    )


def test_a_scene_turns_with_the_mouse(page):
    scene = explorer(page, "scene")
    drag(page, scene.locator(".stage"), 88, 0)
    reads(scene, "View(turn=80, tilt=20)")


def test_boxes_menus_and_a_tiny_slider_reach_draw(page):
    boxes = explorer(page, "boxes")
    boxes.get_by_label("a word").fill("dog")
    boxes.get_by_label("more").fill("<b>")
    boxes.get_by_label("menu").select_option("y")
    boxes.get_by_label("tick").check()
    boxes.locator(".widget-readout").click()
    page.keyboard.type("3e-12\n")
    reads(boxes, "['dog', '<b>', 'y', True, 3e-12]")


def test_a_colour_bar_is_drawn_once(page):
    found = explorer(page, "colour bar")
    found.locator(".noUi-handle").press("End")
    reads(found, "2 axes at 5")
    expect(found.locator(".moving [id^=axes_]")).to_have_count(2)


def test_categories_are_annotated_and_a_hidden_arrow_is_not_drawn(page):
    found = explorer(page, "categories")
    reads(found, "annotated")
    assert "#123456" not in found.locator(".moving").inner_html()


def test_play_works_from_the_keyboard_builds_no_queue_and_reset_stops_it(page):
    found = explorer(page, "play")
    button = found.get_by_role("button").first

    def step():
        return int(found.locator(".readout").inner_text().split()[1])

    button.press("Enter")
    reads(found, re.compile(r"step \d\d"))
    button.dispatch_event("click")
    paused_at = step()
    expect(button).to_have_text("Play")
    assert step() <= paused_at + 2
    button.press("Space")
    expect(button).to_have_text("Pause")
    found.get_by_role("button", name="Reset").click()
    expect(button).to_have_text("Play")
    page.wait_for_timeout(300)
    reads(found, "step 0")


def test_a_touch_just_outside_a_ring_drags_it_and_not_the_page(page):
    found = explorer(page, "panels")
    ring = found.locator(".handle").first
    centre(page, ring)
    box, top = ring.bounding_box(), found.bounding_box()["y"]
    x, y = box["x"] + box["width"] / 2 + 21, box["y"] + box["height"] / 2
    finger = page.context.new_cdp_session(page)
    moves = [("touchMove", [{"x": x, "y": y + down}]) for down in range(10, 130, 10)]
    for kind, points in [("touchStart", [{"x": x, "y": y}]), *moves, ("touchEnd", [])]:
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    reads(found, re.compile(r", -[4-9]"))
    assert found.bounding_box()["y"] == top


def test_all_fits_and_can_be_read_at_400_pixels(page):
    command(page, "application:toggle-left-area")
    page.set_viewport_size({"width": 400, "height": 800})
    try:
        panels = cell(page, "panels")
        expect(panels.locator(".pane")).to_have_count(2)
        assert panels.locator(".stage").first.bounding_box()["width"] > 0.65 * 7.6 * 96
        parts = ".widget-readout, .noUi-target, input, textarea, select, button, .panes, .readout"
        outside = (
            page.locator(".cosim-explorer")
            .locator(parts)
            .evaluate_all(
                """parts => parts.filter(part => {
              const edge = document.querySelector(".jp-OutputArea-output").getBoundingClientRect();
              const { right, width } = part.getBoundingClientRect();
              return right > edge.right + 1 || width < 12;
            }).map(part => part.outerHTML.slice(0, 80))"""
            )
        )
        assert not outside
        expect(cell(page, "no backdrop").locator(".wider")).to_be_visible()
        expect(panels.locator(".wider")).to_be_hidden()
        explorer(page, "panels")
        reads(panels, "a is [3.0, 4.0]")
        drag(page, panels.locator(".pane").last.locator(".handle").last, -60, 0)
        reads(panels, re.compile(r"a is \[-.*, 4.0"))
    finally:
        page.set_viewport_size(_WIDE)


def test_nothing_private_is_saved_and_a_restart_or_a_reopening_says_what_to_do(lab):
    cells = {
        "helpers": PRIVATE_SETUP,
        "own": "show(secret, private=True)",
        "menu": "explore(listing, NO_PICTURE, private=True, a=Dropdown(options=['x', secret]))",
        "open": "explore(listing, NO_PICTURE, a=Text('a' + 'sample'))",
    }
    with opened(lab, "own.ipynb", cells) as page:
        command(page, "@jupyter-widgets/jupyterlab-manager:saveWidgetState")
        run_all(page)
        own, menu, sample = (explorer(page, name) for name in ("own", "menu", "open"))
        own.locator("input").fill("")
        own.locator("input").press_sequentially("her query")
        reads(own, "herdiary her query")
        menu.locator("select").select_option("herdiary")
        reads(menu, "['herdiary']")
        sample.locator("input").fill("typed")
        reads(sample, "['typed']")
        command(page, "docmanager:save")
        copies = [path.read_text(encoding="utf-8") for path in lab.folder.rglob("own*.ipynb")]
        assert len(copies) == 2  # with the checkpoint
        for saved in copies:
            assert '"value": "typed"' in saved  # so widgets' state is saved
            assert not re.search("herdiary|her query|data:image/(png|svg)", saved)
        explorer(page, "own")
        expect(own.locator("input")).to_have_value("herdiary")

        notices = page.get_by_text("To wake this explorer, choose Run > Run All Cells")
        expect(notices.filter(visible=True)).to_have_count(0)
        page.evaluate(f"{_PANEL}.sessionContext.restartKernel()")
        expect(notices.filter(visible=True)).to_have_count(3)
        run_all(page)
        reads(sample, "['asample']")
        reads(own, "herdiary herdiary")
        expect(notices.filter(visible=True)).to_have_count(0)

        sample.locator("input").fill("typed")
        command(page, "docmanager:save")
        page.evaluate(f"{_PANEL}.sessionContext.shutdown()")
        expect(notices.filter(visible=True)).to_have_count(3)
        page.reload()
        wait_until_ready(page)
        expect(page.get_by_text("choose Run > Run All Cells in JupyterLab")).to_have_count(3)
        run_all(page)
        reads(sample, "['asample']")  # an explorer's controls start afresh


@pytest.mark.thorough
def test_a_cell_run_again_frees_its_explorer_but_none_that_is_on_the_page(lab):
    cells = {
        "shared": "tip = Tip(3, 4)",
        "again": "explore(pointing, plane(10), a=tip)",
        "made": "kept = explore(listing, NO_PICTURE, k=slider('k', 1, 0, 5))",
        "shown": "kept",
        "blank": "",
    }
    alive = "[sum(isinstance(x, kind) for x in gc.get_objects()) for kind in (Explorer, Widget)]"

    def works(found, text):
        found.locator(".noUi-handle").first.press("End")
        reads(found, text)
        found.locator(".noUi-handle").first.press("Home")

    def rerun(name, times):
        for _ in range(times):
            run(page, name)
            cell(page, name).first.locator(".readout").wait_for()

    with opened(lab, "again.ipynb", cells) as page:
        run_all(page)
        rerun("again", 6)
        run(page, "blank")
        explorers, widgets = map(int, re.findall(r"\d+", ask(page, alive)))
        assert explorers <= 4  # two on the page, and two that IPython keeps as __ and ___
        rerun("again", 6)
        run(page, "blank")
        assert ask(page, alive) == str([explorers, widgets])
        rerun("shown", 2)
        run(page, "made")
        run(page, "blank")
        works(cell(page, "shown"), "[5]")

        run(page, "again")
        command(page, "notebook:duplicate-below")
        expect(cell(page, "again").locator(".readout")).to_have_count(2)
        rerun("again", 2)
        works(cell(page, "again").last, "a is [10.0, 4.0]")

        ask(page, "globals().update(good=plane, plane=None)")
        for copy in cell(page, "again").all():
            copy.locator(".jp-InputPrompt").click()
            command(page, "notebook:clear-cell-output")
            page.evaluate("window.jupyterapp.commands.execute('notebook:run-cell').catch(() => {})")
        run(page, "blank")
        assert ask(page, "tip.sliders[0].comm") == "None"
        ask(page, "globals().update(plane=good)")
        rerun("again", 1)
        works(cell(page, "again").first, "a is [10.0, 4.0]")


@pytest.mark.thorough
def test_an_explorer_says_so_when_python_crashes(lab):
    with opened(lab, "crash.ipynb", {"dial": CELLS["dial"]}) as page:
        run_all(page)
        crash = {"code": "import os; os._exit(1)"}
        page.evaluate(f"x => void {_PANEL}.sessionContext.session.kernel.requestExecute(x)", crash)
        expect(page.get_by_text("To wake this explorer")).to_be_visible()


@pytest.mark.thorough
def test_an_explorer_whose_script_is_slow_to_load_still_answers(lab):
    # As on a slow laptop. anywidget's patience is two seconds.
    late = """from cosim_helpers.explorer.pictures import Window
Window._esm = "await new Promise((go) => setTimeout(go, 2500));" + Window._esm"""
    cells = {"late": late, "dial": CELLS["dial"], "private": CELLS["private"]}
    with opened(lab, "late.ipynb", cells) as page:
        run_all(page)
        dial, private = explorer(page, "dial"), explorer(page, "private")
        dial.locator(".noUi-handle").press("ArrowRight")
        reads(dial, "41 degrees")
        private.get_by_role("textbox").fill("heard")
        reads(private, "['heard', 1]")
