"""Work on a learner's own files: reading a long PDF, and a folder in which one file has changed."""

import io
import subprocess
import tempfile
import time
import timeit
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import partial
from html import escape
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from pypdf import PdfReader

from cosim_helpers import datasets, read_texts
from tools.bench_ratios import Row, at_least, speed_up
from tools.browser import find_chromium
from tools.notebook_cells import code_cells, run_all

FILES = 40
ROUNDS = 3


def plain_pdf(chapters: list[str], folder: Path) -> Path:
    source = folder / "plain.txt"
    source.write_text("\n".join(chapters), encoding="utf-8-sig")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", source.name]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return source.with_suffix(".pdf")


def panelled_pdf(chapters: list[str], folder: Path) -> Path:
    """Each chapter has a white title on a dark band, and stands on a pale panel."""
    style = "h2 { color: white; background: navy } p { background: wheat; border-radius: 8px }"
    body = "".join(f"<h2>{n}</h2><p>{escape(text)}</p>" for n, text in enumerate(chapters))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        page.set_content(f"<style>{style}</style>{body}")
        page.pdf(path=folder / "panels.pdf", print_background=True)
    return folder / "panels.pdf"


def pdf_row(file: Path, kind: str) -> Row:
    def ours() -> object:
        file.touch()  # or what it says is remembered
        return read_texts(file)

    ratio = speed_up(ours, lambda: [page.extract_text() for page in PdfReader(file).pages])
    return at_least(
        3, f"`read_texts`, a PDF of {len(PdfReader(file).pages)} {kind}", "pypdf", ratio
    )


def own_folder_row(chapters: list[str], scratch: Path) -> Row:
    cells = code_cells("14_assistant")
    (cell,) = (source for source in cells if 'folder = "sample_notes"' in source)
    names, unread, ratios = run_all(cells), iter(chapters), []
    for number in range(ROUNDS):
        folder = scratch / str(number)
        folder.mkdir()
        run = partial(exec, cell.replace('"sample_notes"', repr(str(folder))), names)
        times = []
        for written in (FILES, 1):
            for name in range(written):
                (folder / f"{name}.txt").write_text(next(unread)[:3000], encoding="utf-8")
            time.sleep(0.1)  # A file saved this instant is never remembered.
            times.append(timeit.timeit(run, number=1))
        ratios.append(times[0] / times[1])
    work = f"Lesson 14's own-folder cell, run again after 1 of {FILES} files changed"
    return at_least(10, work, "its first run", median(ratios))


def rows() -> Iterator[Row]:
    chapters = list(datasets.bible().values())
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        yield pdf_row(plain_pdf(chapters[:120], scratch), "plain pages, from LibreOffice")
        yield pdf_row(panelled_pdf(chapters[:120], scratch), "pages with panels, from Chromium")
        with redirect_stdout(io.StringIO()):
            row = own_folder_row(chapters, scratch)
        yield row
