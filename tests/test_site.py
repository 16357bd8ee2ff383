"""Build the website, serve it under a sub-path, and use it in Chromium."""

import gzip
import json
import re
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import lxml.html
import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright
from test_exercises import exercises_in

from cosim_helpers.course.contents import lessons
from tools.browser import find_chromium
from tools.site import ROOT, SITE, libraries
from tools.site.cells import is_checked_in_the_page, marks
from tools.site.serving import served

pytestmark = [pytest.mark.thorough, pytest.mark.browser, pytest.mark.xdist_group("site")]

LESSONS = [Path(lesson.file).stem for lesson in lessons()]
CHECKED = [name for name in LESSONS if is_checked_in_the_page(name)]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
WIDE = {"viewport": {"width": 1400, "height": 900}, "color_scheme": "dark"}
SCREENS = pytest.mark.parametrize("screen", [PHONE, WIDE], ids=["phone", "wide-dark"])
LAB_TALK = re.compile(
    r".{0,40}(?:\b[Rr]un (?:\S+ ){0,3}cells?\b|Run All|Kernel >|Shift ?\+ ?Enter).{0,40}"
)
PATIENCE = 120_000
# Where panels are stacked, each pane holds the other's rings too, out of sight.
CUT_OFF = """grip => {
  const [ring, pane] = [grip, grip.closest(".pane")].map((each) => each.getBoundingClientRect());
  return ring.right < pane.left || ring.left > pane.right;
}"""
AXE = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  return (await axe.run({ runOnly, resultTypes: ["violations"] })).violations;
}"""


@pytest.fixture(scope="module")
def home():
    subprocess.run(["make", "site"], cwd=ROOT, check=True)
    with served() as address:
        yield address


@pytest.fixture
def visit(home):
    """Open a page in a fresh browser. Asking another host, or a script's error, fails the test."""
    faults = []

    def note(request):
        if request.method != "GET" or not request.url.startswith((home, "data:", "blob:")):
            faults.append(request.url)

    def visit(name, screen=PHONE, missing=None, **options):
        context = browser.new_context(base_url=home, **screen, **options)
        context.set_default_timeout(PATIENCE)
        context.on("request", note)
        if missing:
            context.route(missing, lambda route: route.fulfill(status=404))
        else:
            context.on("weberror", lambda error: faults.append(str(error.error)))
        page = context.new_page()
        page.goto(f"notebooks/{name}.html" if name in LESSONS else name)
        return page

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        yield visit
    assert faults == []


@cache
def parsed(path):
    return lxml.html.fromstring(path.read_text(encoding="utf-8"))


def pages():
    return sorted(SITE.rglob("*.html"))


def live_explorers(page):
    for box in page.locator("[data-frames]").all():
        box.evaluate("box => box.scrollIntoView({behavior: 'instant'})")
        box.locator(".readout").wait_for()
        for _ in range(3):  # A picture is measured after one frame, and fitted in the next.
            page.evaluate("new Promise(requestAnimationFrame)")
        yield box


def drag(page, grip, across, down):
    """By touch on a phone, and otherwise by mouse."""
    grip.evaluate("grip => grip.scrollIntoView({block: 'center', behavior: 'instant'})")
    place = grip.bounding_box()
    x, y = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
    if page.viewport_size == PHONE["viewport"]:
        screen = page.context.new_cdp_session(page)
        path = [[{"x": x + across * n / 3, "y": y + down * n / 3}] for n in range(4)]
        for kind, points in zip(["Start", *["Move"] * 3, "End"], [*path, []], strict=True):
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    else:
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + across, y + down, steps=3)
        page.mouse.up()


def shown(box):
    return box.locator(".row").inner_html()


def answer(page, name, code):
    box = page.locator(f".exercise[data-name={name}]")
    box.locator("textarea").fill(code)
    box.locator(".check").click()
    box.locator(".check:not([aria-disabled])").wait_for()
    return box.locator(".verdict").inner_text()


def test_every_link_leads_somewhere_and_nothing_is_loaded_from_elsewhere(home):
    faults = []
    for path in pages():
        for element, _, address, _ in parsed(path).iterlinks():
            link = urlsplit(address)
            if link.scheme == "data" or (link.scheme and element.tag == "a"):
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            if link.netloc or not (target.is_file() and target.is_relative_to(SITE)):
                faults.append(f"{path.name}: {address}")
            elif link.fragment and unquote(link.fragment) not in parsed(target).xpath("//@id"):
                faults.append(f"{path.name}: no heading for {address}")
    assert faults == []
    assert {path.stem for path in pages()} > {*LESSONS, "help", "glossary", "teaching"}


def test_the_assignment_is_there_and_its_key_is_not(home):
    files = {str(path): path.read_bytes() for path in SITE.rglob("*") if path.is_file()}
    for path in SITE.rglob("*.zip"):
        with zipfile.ZipFile(path) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
    assert (ROOT / "teaching/assignment.ipynb").read_bytes() in files.values()
    key, given = (
        set(re.findall(rb"[\w ,.]{50,}", (ROOT / f"teaching/{name}.ipynb").read_bytes()))
        for name in ("assignment_key", "assignment")
    )
    secrets = sorted(key - given, key=len)[-5:]
    assert secrets
    assert [name for name in files if "_key" in name] == []
    assert [name for name in files if any(secret in files[name] for secret in secrets)] == []


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_its_formulas_drawn_and_no_talk_of_running_cells(home, name):
    (article,) = parsed(SITE / f"notebooks/{name}.html").iter("article")
    assert LAB_TALK.findall(article.text_content()) == []
    assert not re.search(r"lesson\.(show_|\w+\.ask\()", article.text_content())
    assert all(formula.find("svg") is not None for formula in article.find_class("math"))


@pytest.mark.parametrize("name", CHECKED)
def test_each_explorer_of_the_idea_is_recorded_unless_it_runs_her_function(home, name):
    cells = nbformat.read(ROOT / f"notebooks/{name}.ipynb", 4).cells
    wanted = [cell for cell in cells if "explorer" in marks(cell) and "uses" not in marks(cell)]
    assert len(parsed(SITE / f"notebooks/{name}.html").xpath("//@data-frames")) == len(wanted) > 0


@pytest.mark.parametrize("name", LESSONS)
def test_a_recording_starts_as_the_saved_lesson_does(home, name):
    cells = {cell.id: cell for cell in nbformat.read(ROOT / f"notebooks/{name}.ipynb", 4).cells}
    for path in SITE.rglob(f"{name}-*.frames"):
        recording = json.loads(gzip.decompress(path.read_bytes()))
        start = ",".join(str(each["start"]) for each in recording["inputs"])
        saved = cells[path.stem.removeprefix(f"{name}-")].outputs[-1]
        assert recording["frames"][start]["alt"] == saved.data["text/plain"]


@SCREENS
def test_every_page_fits_and_is_accessible_and_every_explorer_moves(visit, screen):
    page, faults = visit("index.html", screen), []
    for path in pages():
        page.goto(path.relative_to(SITE).as_posix())
        for number, box in enumerate(live_explorers(page)):
            faults += [f"{path.stem}, explorer {number}: {x}" for x in unmoved(page, box)]
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        if page.evaluate("document.documentElement.scrollWidth") > screen["viewport"]["width"]:
            faults.append(f"{path.stem} scrolls sideways")
        page.add_script_tag(path=libraries.FOLDER / "node_modules/axe-core/axe.min.js")
        found = page.evaluate(AXE)
        faults += [f"{path.stem}: {each['id']}: {each['nodes'][0]['html'][:150]}" for each in found]
    assert not faults, "\n".join(faults)


def unmoved(page, box):
    start, reset = shown(box), box.get_by_role("button", name="Reset")
    for grip in box.locator(".handle, .turns").all():
        if grip.evaluate(CUT_OFF):
            continue
        drag(page, grip, -35, 25)
        if shown(box) == start:
            yield "a drag does nothing"
        reset.press("Enter")
    moved = []
    for control in box.locator(".controls :is(input, select)").all():
        keys = ["Space"] if control.get_attribute("type") == "checkbox" else ["End", "Home"]
        moved += [control.press(key) or shown(box) != start for key in keys]
    if not any(moved):
        yield "the keyboard does nothing"
    reset.press("Enter")
    if shown(box) != start:
        yield "Reset does not put it back"


@pytest.mark.parametrize("name", CHECKED)
def test_every_solution_passes_and_wrong_answers_get_the_packages_verdicts(visit, name):
    page = visit(name, PHONE if CHECKED.index(name) % 2 else WIDE)
    found = exercises_in(ROOT / f"notebooks/{name}.ipynb")
    assert page.locator(".exercise").count() == len(found)
    for each in found:
        exercise = each.exercise
        stub = page.locator(f"[data-name={exercise.name}] textarea").input_value()
        assert "press Check again" in answer(page, exercise.name, stub)
        wrong = stub.replace("...", "0.123")
        opening = exercise.verdict(each.defined(wrong)).message.replace("`", "").splitlines()[0]
        assert opening in " ".join(answer(page, exercise.name, wrong).split())
        assert answer(page, exercise.name, exercise.solution_source).startswith("Right")


def test_mishaps_are_explained_and_the_next_answer_still_passes(visit):
    page = visit("01_vectors")
    for body, told in {
        "while True: pass": "while True: pass",
        "while v:\n        x = 1": "still running",
        "return my_length(v)": "RecursionError",
        "return v[0] / 0": "return v[0] / 0",
        "return (v": "could not read line 2",
        "return 1\nwhile True: pass": "still running",
        "return 1\nimport pandas": "JupyterLab has the rest",
        "return 1\nprint('<b>hello</b>')": "<b>hello</b>",
        "import statistics\n    return statistics.mean([])": "return statistics.mean([])",
        "return lenght(v)": "the code above defines",
        "return 1\nx = 10**10**9": "Python was stopped",
    }.items():
        assert told in answer(page, "my_length", f"def my_length(v):\n    {body}")
    leaning = "def my_unit(v):\n    return np.array(v) / my_length(v)"
    assert "and then check this one again" in answer(page, "my_unit", leaning)
    assert answer(page, "my_length", "def my_length(v): return math.hypot(*v)").startswith("Right")
    assert answer(page, "my_unit", leaning).startswith("Right")


def test_her_work_survives_a_reload_and_carries_on_in_jupyterlab(visit, tmp_path):
    page = visit("01_vectors")
    editor = page.locator("[data-name=my_length] textarea")
    editor.fill("")
    editor.press_sequentially("def my_length(v):\nprint(end='')\nreturn math.hypot(*v)")
    assert answer(page, "my_length", editor.input_value()).startswith("Right")
    answer(page, "my_distance", "def my_distance(a, b) oops")
    page.locator("[data-name=my_unit] textarea").fill("def my_unit(v):\n    return 'draft'")
    page.reload()
    expect(page.locator("[data-name=my_length] .verdict")).to_contain_text("Right")
    with page.expect_download() as download:
        page.locator(".download-lesson").tap()
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)
    page.goto("index.html")
    expect(page.locator(".progress li", has_text="01 ·")).to_contain_text("1 of")

    nbformat.validate(json.loads(path.read_bytes()))
    cosim = [sys.executable, "-m", "cosim_helpers.course.command"]
    subprocess.run([*cosim, "update", tmp_path], check=True)
    status = subprocess.check_output([*cosim, "status", tmp_path, "--csv"], text=True)
    assert re.search(r"01_vectors.*my_length.*passed", status)
    assert re.search(r"01_vectors.*my_distance.*stuck", status)
    assert "return 'draft'" in path.read_text(encoding="utf-8")


def test_search_finds_a_lesson(visit):
    page = visit("search.html?q=penguins")
    expect(page.locator("ul.search a[href*='06_']").first).to_be_visible()


@pytest.mark.parametrize("broken", [{"java_script_enabled": False}, {"missing": "**/*.js*"}])
def test_without_scripts_it_reads_and_says_so(visit, broken):
    page = visit("01_vectors", **broken)
    for part in (".explorer", ".exercise"):
        expect(page.locator(part).first).to_contain_text("needs this page's scripts")
    expect(page.locator(".explorer img").first).to_be_visible()
    expect(page.locator(".math svg").first).to_be_visible()
    page.get_by_text("Hint 1").first.press("Enter")
    expect(page.get_by_text("Hint 2").first).to_be_visible()


def test_missing_frames_are_reported_and_can_be_tried_again(visit):
    page = visit("01_vectors", missing="**/*.frames")
    box = page.locator(".explorer").first
    box.scroll_into_view_if_needed()
    expect(box).to_contain_text("did not load")
    page.context.unroute_all()
    box.get_by_role("button", name="Try again").tap()
    expect(box.locator(".handle").first).to_be_visible()


@pytest.mark.parametrize("asset", ["packages.zip", "pyodide.asm.wasm", "worker.js"])
def test_missing_python_is_reported_and_can_be_tried_again(visit, asset):
    page, right = (
        visit("01_vectors", missing=f"**/{asset}"),
        "def my_length(v): return math.hypot(*v)",
    )
    answer(page, "my_length", right)
    expect(page.locator(".exercise").first).to_contain_text("Python did not load")
    page.context.unroute_all()
    assert answer(page, "my_length", right).startswith("Right")
