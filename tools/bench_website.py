"""Time the built website beside JupyterLab, on the first lesson's first arrows."""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from cosim_helpers.course.contents import FIRST_LESSON
from tools.bench_lessons import add_and_run
from tools.bench_page import frame_rate
from tools.bench_ratios import Row, at_least
from tools.browser import find_chromium, jupyter_lab, run_all
from tools.site import ROOT
from tools.site.serving import served


def first_drag(page: Page, explorer: Locator) -> float:
    """The time at which a dragged tip has changed the read-out."""
    explorer.evaluate("box => box.scrollIntoView({behavior: 'instant'})")
    readout, grip = explorer.locator(".readout"), explorer.locator(".handle").first
    before = readout.inner_text()
    grip.hover(force=True)
    place = grip.bounding_box()
    assert place
    page.mouse.down()
    page.mouse.move(place["x"] - 40, place["y"] + 40)
    while readout.inner_text() == before:
        pass
    page.mouse.up()
    return time.perf_counter()


def browser_start_seconds() -> float:
    """`jupyter_lab` starts a browser, and someone who follows a link has one open already."""
    began = time.perf_counter()
    with sync_playwright() as playwright:
        playwright.chromium.launch(executable_path=find_chromium())
        return time.perf_counter() - began


def on_the_website(browser: Browser, place: int) -> tuple[float, float]:
    with served() as home, browser.new_page(viewport={"width": 1280, "height": 900}) as page:
        began = time.perf_counter()
        page.goto(f"{home}notebooks/{Path(FIRST_LESSON).stem}.html", wait_until="commit")
        explorer = page.locator(".explorer").nth(place)
        seconds = first_drag(page, explorer) - began
        return seconds, frame_rate(page, explorer, explorer.locator(".handle").first)


def one_round() -> tuple[float, float, float, float]:
    began = browser_start_seconds() + time.perf_counter()
    with tempfile.TemporaryDirectory() as folder, jupyter_lab(Path(folder), whole_page=True) as lab:
        with lab.open(FIRST_LESSON) as page:
            run_all(page)
            explorers = page.locator(".cosim-explorer").all()
            place = next(n for n, each in enumerate(explorers) if each.locator(".handle").count())
            lab_seconds = first_drag(page, explorers[place]) - began
            add_and_run(page, "from tools.rivals import show_rivals\nshow_rivals(Out)")
            rival = page.locator(".rival").nth(place)
            rival.locator(".jp-RenderedHTML").wait_for(state="attached")
            rival_rate = frame_rate(page, rival, rival.locator(".noUi-handle").first)
        return *on_the_website(lab.browser, place), lab_seconds, rival_rate


def rows() -> Iterator[Row]:
    subprocess.run(["make", "site"], cwd=ROOT, check=True)
    rounds = [one_round() for _ in range(3)]
    seconds, rate, lab_seconds, rival_rate = map(median, zip(*rounds, strict=True))
    work, against = "From the link to the first drag", "from `cosim` to the first drag"
    yield at_least(10, work, against, lab_seconds / seconds, of="sooner")
    against = "`interact` in JupyterLab"
    yield at_least(4, "Frames in a drag", against, rate / rival_rate, of="the frames")
