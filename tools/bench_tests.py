"""`make test` beside running the lessons and nothing else."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator

from tools.bench_ratios import Row, at_most
from tools.notebook_cells import NOTEBOOKS


def seconds(*command: str) -> float:
    began = time.perf_counter()
    # Without an outer make's flags, which could hand on a LESSON.
    subprocess.run(command, cwd=NOTEBOOKS.parent, env=os.environ | {"MAKEFLAGS": ""}, check=True)
    return time.perf_counter() - began


def rows() -> Iterator[Row]:
    seconds("make", ".venv/made-for-test")  # An install is no part of it.
    alone = seconds(sys.executable, "-m", "pytest", "--quiet", "--nbval", "notebooks")
    whole = seconds("make", "test")
    work = f"`make test` ({whole / 60:.1f} minutes)"
    yield at_most(4, work, "`pytest --nbval notebooks`", whole / alone)
