"""Peak memory on big inputs beside release 0.1.0's, and a kernel's as a cell is run again."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from PIL import Image

from cosim_helpers import embed
from tools.bench_lessons import add_and_run, notebook
from tools.bench_ratios import Row, at_most
from tools.browser import jupyter_lab, run_all

ROOT = Path(__file__).parent.parent
FIRST_RELEASE = "a55538c"
RUNS = 100
# The package is imported from the folder that this runs in.
SCRIPT = """
import pathlib, pydoc_data.topics, sys
import numpy, cosim_helpers
from cosim_helpers import embed, passages, pictures
assert pathlib.Path(cosim_helpers.__file__).parent.parent.samefile(".")

def text(size):
    help_text = " ".join(" ".join(pydoc_data.topics.topics.values()).split())
    help_text = help_text.encode("ascii", "ignore").decode()
    return (help_text * (size // len(help_text) + 1))[:size]

def cut(whole):
    return [f"{at} {whole[at : at + 600]}" for at in range(0, len(whole), 600)]

# The model is loaded, but its sums would take many minutes, a small batch at a time.
module = sys.modules[embed.__module__]
assert module._token_sums
module._token_sums = lambda session, ids: numpy.ones((len(ids), 384))

exec(sys.argv[1])
print(pathlib.Path("/proc/self/status").read_text())
"""
_RUN_AGAIN = """async (times) => {
  for (let n = 0; n < times; n++) {
    const cells = window.jupyterapp.shell.currentWidget.content;
    cells.activeCellIndex = 0;
    await window.jupyterapp.commands.execute("notebook:run-cell");
    while (!cells.activeCell.node.querySelector(".cosim-explorer"))
      await new Promise(requestAnimationFrame);
  }
}"""


def peak(code: str, checkout: Path) -> int:
    command = [sys.executable, "-c", SCRIPT, code]
    done = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return int(re.findall(r"VmHWM:\s*(\d+)", done.stdout)[0])


def against_first_release(scratch: Path) -> Iterator[Row]:
    archive = ["git", "archive", FIRST_RELEASE, "cosim_helpers"]
    subprocess.run(["tar", "-x"], cwd=scratch, input=subprocess.check_output(archive, cwd=ROOT))
    picture = scratch / "big.png"
    Image.new("RGBA", (13_300, 13_300), "teal").save(picture, compress_level=1)
    embed("The model is downloaded by now.")
    cases = {
        "`embed`, 10 MB as one text or as many": {
            "one": "embed(text(10_000_000))",
            "many": "embed(cut(text(10_000_000)))",
        },
        "`passages`, 50 MB": {"": "passages(text(50_000_000))"},
        "`read_picture`, a 177-megapixel PNG": {"": f"pictures.read_picture({str(picture)!r})"},
    }
    for work, codes in cases.items():
        ratios = {}
        for name, code in codes.items():
            with ThreadPoolExecutor() as both:
                ours, theirs = both.map(partial(peak, code), (ROOT, scratch))
            ratios[name] = ours / theirs
        yield at_most(0.5, work, "release 0.1.0", ratios, "the memory")


def explorer_run_again(scratch: Path) -> Iterator[Row]:
    cell = "from cosim_helpers.lessons import cosine_similarity as lesson\nlesson.four_steps()"
    with jupyter_lab(scratch / "lessons") as lab, lab.open(notebook(lab, cell)) as page:
        run_all(page)
        sizes = []
        for times in (0, 9, RUNS - 10):
            page.evaluate(_RUN_AGAIN, times)
            sizes.append(
                int(add_and_run(page, "import psutil\npsutil.Process().memory_info().rss"))
            )
    work = f"An explorer's cell, run {RUNS} times"
    for against, size in zip(("run once", "run 10 times"), sizes, strict=False):
        yield at_most(1.05, work, against, sizes[-1] / size, "the memory")


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from against_first_release(Path(scratch))
        yield from explorer_run_again(Path(scratch))
