"""Run a student's code with nbgrader, in a kernel and a folder of its own, within limits."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from nbclient.exceptions import DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook
from nbgrader.preprocessors import Execute
from traitlets.config import Config

from tools.marking.handins import UnmarkableError, Work
from tools.marking.key import ROOT, Key

# Processor time, so that a busy machine costs nobody marks. The clock only ends a wait.
SECONDS, SECONDS_BY_THE_CLOCK = 10, 60
GIGABYTES = 1
MOST_RESTARTS = 8
_PROBE = "__import__('sys').modules['tools.marking.probe']"


class StoppedError(Exception):
    """The kernel is gone. The message ends a sentence about the code that it was running."""


class _Quiet(Execute):
    def output(self, *_: Any) -> None:
        """Keep no output, however much there is."""


def run_tasks(work: Work, key: Key) -> dict[str, Any]:
    """For each task, what the probe reported, or else why it was stopped.

    Code that ends its kernel is left out of the next one, so it costs no other task.
    """
    statements, results = dict(enumerate(work.statements)), {}
    for _ in range(MOST_RESTARTS):
        with TemporaryDirectory(ignore_cleanup_errors=True) as home, _kernel(home, key) as run:
            try:
                for number in statements:
                    run(statements[number])
            except StoppedError:
                del statements[number]
                continue
            for task in (task for task in key.tasks if task.name not in results):
                file = Path(home, f"{task.name}.json")
                candidates = work.functions.get(task.name, [task.function])
                cases = [inputs for *inputs, _ in task.hidden]
                try:
                    error = run(f"{_PROBE}.report(globals(), {candidates}, {cases}, {str(file)!r})")
                except StoppedError as stopped:
                    results[task.name] = str(stopped)
                    break
                results[task.name] = (
                    f"stopped with {error}" if error else json.loads(file.read_text())
                )
        if len(results) == len(key.tasks):
            return results
    raise UnmarkableError(f"its code had to be stopped {MOST_RESTARTS} times")


@contextmanager
def _kernel(home: str, key: Key) -> Iterator[Callable[[str], str]]:
    """Give a function that runs code after the key's own setup, and returns any error's name."""
    folder = Path(home, "work")
    folder.mkdir()
    client = _Quiet(
        timeout=None,
        startup_timeout=300,
        shutdown_kernel="immediate",
        kernel_name="python3",
        config=Config(
            KernelManager={"transport": "ipc", "ip": f"{home}/k"},
            KernelSpecManager={"kernel_dirs": []},  # so it is this Python, whatever is installed
        ),
    )
    client.nb = new_notebook(cells=[new_code_cell()])
    client.reset_execution_trackers()
    environment = {
        "PATH": os.environ.get("PATH", ""),
        "HOME": home,
        "TMPDIR": home,
        "PYTHONPATH": str(ROOT),
        "PYTHONHASHSEED": "0",
        "MPLCONFIGDIR": f"{sys.prefix}/matplotlib",
        "OMP_NUM_THREADS": "1",
    }

    def execute(source: str) -> str:
        cell = client.execute_cell(new_code_cell(source), 0)
        return "".join(output.ename for output in cell.outputs)

    def run(source: str) -> str:
        with _limited(kernel) as reasons:
            try:
                error = execute(source)
            except DeadKernelError:
                reasons.append("ended Python")
        if reasons:
            raise StoppedError(reasons[0])
        return error

    silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with client.setup_kernel(cwd=folder, env=environment, **silent):
        kernel = psutil.Process(client.km.provisioner.pid)
        for source in [*key.setup, f"import tools.marking.probe\n{_PROBE}.prepare(globals())"]:
            if error := execute(source):
                raise UnmarkableError(f"the key's own setup stopped with {error}")
        yield run


@contextmanager
def _limited(kernel: psutil.Process) -> Iterator[list[str]]:
    """Kill the kernel if it passes a limit meanwhile, and say which in the list."""
    reasons: list[str] = []
    finished = threading.Event()

    def watch() -> None:
        with suppress(psutil.Error):
            started, used = time.monotonic(), sum(kernel.cpu_times()[:2])
            while not reasons and not finished.wait(0.05):
                if kernel.memory_info().rss > GIGABYTES * 1e9:
                    reasons.append(f"needed more than {GIGABYTES} GB of memory")
                elif (
                    sum(kernel.cpu_times()[:2]) - used > SECONDS
                    or time.monotonic() - started > SECONDS_BY_THE_CLOCK
                ):
                    reasons.append("did not finish in time")
            if reasons:
                kernel.kill()

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield reasons
    finally:
        finished.set()
        watcher.join()
