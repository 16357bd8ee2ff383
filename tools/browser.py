"""Drive real JupyterLab in Chromium, for the browser tests, the benchmarks and screenshots."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Locator, Page, sync_playwright

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
}
_PANEL = "window.jupyterapp.shell.currentWidget"


def find_chromium() -> str | None:
    """The browser named by the CHROMIUM variable, or else one on the PATH."""
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else ["chromium", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@dataclass
class Lab:
    browser: Browser
    folder: Path
    url: str
    token: str
    pages_opened: int = 0

    @contextmanager
    def open(self, name: str, size: tuple[int, int] = (1280, 900)) -> Iterator[Page]:
        """Open a notebook of the folder in a workspace of its own, with its kernel ready."""
        page = self.browser.new_page(viewport={"width": size[0], "height": size[1]})
        page.set_default_timeout(120_000)
        self.pages_opened += 1
        try:
            page.goto(
                f"{self.url}lab/workspaces/w{self.pages_opened}/tree/{name}?token={self.token}"
            )
            wait_until_ready(page)
            yield page
            page.evaluate(f"{_PANEL}.sessionContext.shutdown()")
        finally:
            page.close()


def addresses_listened_on(pid: int) -> set[str]:
    sockets = psutil.Process(pid).net_connections()
    return {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}


@contextmanager
def jupyter_lab(folder: Path, *, dark: bool = False, whole_page: bool = False) -> Iterator[Lab]:
    """Run `cosim folder` with settings of its own, and a browser beside it.

    JupyterLab puts off the cells that are off the screen, unless `whole_page` is set.
    """
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        home = Path(scratch)
        theme = {"theme": "JupyterLab Dark" if dark else "JupyterLab Light"}
        settings = _SETTINGS | {"apputils-extension/themes": theme}
        if whole_page:
            settings["notebook-extension/tracker"] = {"windowingMode": "none"}
        for plugin, values in settings.items():
            file = home / f"config/lab/user-settings/@jupyterlab/{plugin}.jupyterlab-settings"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values))
        variables = {
            f"JUPYTER_{name.upper()}_DIR": str(home / name)
            for name in ("config", "data", "runtime")
        }
        options = ["--no-browser", "--port=0", "--expose-app-in-browser"]
        with (home / "log").open("w") as log:
            server = subprocess.Popen(
                [sys.executable, "-m", "cosim_helpers.course.command", str(folder), "--", *options],
                env=os.environ | variables,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            while not addresses_listened_on(server.pid):
                if server.poll() is not None:
                    raise RuntimeError(f"JupyterLab did not start:\n{(home / 'log').read_text()}")
                time.sleep(0.02)
            info = json.loads(next(home.glob("runtime/jpserver-*.json")).read_text())
            browser = playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
            yield Lab(browser, folder, info["url"], info["token"])
        finally:
            server.terminate()
            server.wait()


def wait_until_ready(page: Page) -> None:
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )
    page.locator("#jupyterlab-splash").wait_for(state="detached")


def command(page: Page, name: str) -> None:
    """Run one of JupyterLab's commands, such as "docmanager:save", to its end."""
    page.evaluate("async name => { await window.jupyterapp.commands.execute(name) }", name)


def run_all(page: Page) -> None:
    """Run every cell, and wait until each explorer is live."""
    command(page, "notebook:run-all-cells")
    page.wait_for_function(
        f"""() => {{
          const outputs = [...{_PANEL}.model.cells].flatMap(cell => cell.outputs?.toJSON() ?? []);
          const live = outputs.filter(output => output.metadata?.cosim_helpers?.explorer);
          const hosts = [...document.querySelectorAll(".cosim-explorer div")];
          return hosts.filter(host => host.shadowRoot).length == live.length;
        }}"""
    )


def centre(page: Page, element: Locator) -> None:
    """Scroll to an element. Cells get their true height only on the screen, so it takes tries."""
    place = None
    while place != (place := element.bounding_box()):
        element.evaluate("element => element.scrollIntoView({block: 'center'})")
        page.wait_for_timeout(150)


def drag(page: Page, grip: Locator, across: float, down: float, steps: int = 10) -> None:
    """Press the mouse in the middle of `grip` and move it by so many pixels."""
    centre(page, grip)
    grip.hover(force=True)
    box = grip.bounding_box()
    assert box
    page.mouse.down()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x + across, y + down, steps=steps)
    page.mouse.up()
