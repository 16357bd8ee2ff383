"""Measure, and write the tables of docs/speed.md. Run it on a machine that is doing nothing else.

Usage: python -m tools.bench [SECTION ...]

The table of section NAME is what `rows()` yields in tools/bench_NAME.py.
"""

import os
import platform
import re
import sys
import time
import traceback
from importlib import import_module
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs/speed.md"
USUAL = ["functions", "files", "memory", "lessons", "website"]
ON_REQUEST = ["embed", "tests"]


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1].strip() if model else platform.machine()
    return f"{len(os.sched_getaffinity(0))} cores, {processor}, Python {platform.python_version()}"


def table(section: str) -> str:
    lines = ["| Work | Against | Target | Measured |", "|---|---|---|---|"]
    for row in import_module(f"tools.bench_{section}").rows():
        lines.append(f"| {' | '.join(row)} |")
        print(lines[-1], flush=True)
    return "\n".join([*lines, "", f"*{machine()}.*"])


def rewrite(section: str, content: str) -> None:
    start, end = f"<!-- bench: {section} -->", "<!-- end -->"
    before, rest = PAGE.read_text(encoding="utf-8").split(start)
    _, after = rest.split(end, 1)
    PAGE.write_text(f"{before}{start}\n\n{content}\n\n{end}{after}", encoding="utf-8")


def main(sections: list[str]) -> str | None:
    """Return what went wrong, if anything."""
    if unknown := set(sections) - {*USUAL, *ON_REQUEST}:
        return f"There is no section {min(unknown)}. Choose from: {' '.join(USUAL + ON_REQUEST)}"
    # Rivals import onnxruntime too, and without the package that would switch this off.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    failed = []
    for section in sections:
        began = time.perf_counter()
        try:
            rewrite(section, table(section))
        except Exception:
            traceback.print_exc()
            failed.append(section)
        print(f"== {section}: {time.perf_counter() - began:.0f} s", flush=True)
    return f"These failed, and keep their old tables: {' '.join(failed)}" if failed else None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or USUAL))
