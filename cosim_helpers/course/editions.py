"""Fingerprints of the files that the course has handed out, which tell her edits from ours.

`released.json` holds every release. A learner's folder also lists what it was given, which covers
a copy made between releases.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import NotRequired, TypedDict

from cosim_helpers.course import notebook
from cosim_helpers.course.notebook import Cell
from cosim_helpers.course.writing import write_whole

RELEASED = Path(__file__).with_name("released.json")
RECEIVED = ".cosim-received.json"


class Edition(TypedDict):
    file: str
    cells: NotRequired[dict[str, str]]  # each cell's fingerprint by its id, in order
    checks: NotRequired[dict[str, str]]  # what follows the stub in each exercise's cell


def fingerprint(content: bytes) -> str:
    """Git changes line endings on Windows, so they do not count."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:12]


def cell_fingerprint(cell: Cell) -> str:
    """A stray space or blank line is no edit."""
    lines = filter(None, map(str.rstrip, notebook.source(cell).splitlines()))
    return fingerprint("\n".join([cell["cell_type"], *lines]).encode(errors="backslashreplace"))


def check_of(cell: Cell) -> str:
    """The lines under an exercise's stub."""
    _, gap, check = notebook.code(cell).rpartition("\n\n\n")
    return check.strip() if gap and notebook.takes_an_answer(cell) else ""


def edition_of(path: Path) -> Edition:
    content = path.read_bytes()
    edition = Edition(file=fingerprint(content))
    if path.suffix == ".ipynb":
        cells = notebook.parse(content)["cells"]
        edition["cells"] = {cell["id"]: cell_fingerprint(cell) for cell in cells}
        edition["checks"] = {cell["id"]: check_of(cell) for cell in cells if check_of(cell)}
    return edition


def releases() -> dict[str, dict[str, Edition]]:
    return json.loads(RELEASED.read_bytes())


def known_editions(folder: Path) -> dict[str, list[Edition]]:
    """Each file's editions: those given to this folder, latest first, and then the releases'."""
    known = _received(folder)
    for files in releases().values():
        for name, edition in files.items():
            known.setdefault(name, []).append(edition)
    return known


def note_received(folder: Path, given: dict[str, Edition]) -> None:
    received = _received(folder)
    for name, edition in given.items():
        received[name] = [edition, *(old for old in received.get(name, []) if old != edition)]
    write_whole(folder / RECEIVED, json.dumps(received).encode())


def _received(folder: Path) -> dict[str, list[Edition]]:
    with suppress(OSError, ValueError):  # 0.1.0 kept no list
        return json.loads((folder / RECEIVED).read_bytes())
    return {}


def base_of(cells: list[Cell], editions: list[Edition]) -> Edition | None:
    """The edition that these cells began as: the first of those that share the most with them."""
    pairs = {(cell.get("id"), cell_fingerprint(cell)) for cell in cells}
    prints = {mark for _, mark in pairs}
    by_id = [len(pairs & edition["cells"].items()) for edition in editions]
    # Some editors save a notebook without its ids.
    shared = by_id if any(by_id) else [len(prints & {*each["cells"].values()}) for each in editions]
    return editions[shared.index(max(shared))] if any(shared) else None
