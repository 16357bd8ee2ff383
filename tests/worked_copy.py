"""A learner's copy of an earlier release, and ways to work in a notebook.

Each archive holds a release's notebooks with no outputs but their verdicts, its solution to each
exercise, and the verdicts that its own checker gave those solutions. 0.1.0's has one mistake too.
"""

import json
import lzma
from pathlib import Path

RELEASES = {
    archive.name.removeprefix("worked_").removesuffix(".json.xz"): json.loads(
        lzma.decompress(archive.read_bytes())
    )
    for archive in sorted(Path(__file__).parent.glob("released/worked_*.json.xz"))
}
LENGTH = "1ebf3843"  # the first exercise of lesson 01


def copy_of_release(folder, answered=(), version="0.1.0"):
    folder.mkdir(parents=True)
    for name, notebook in RELEASES[version]["notebooks"].items():
        if name != "assignment.ipynb":
            (folder / name).write_text(json.dumps(notebook))
    for name in answered:
        for id_, answer in RELEASES[version]["answers"][name].items():
            edit(folder / name, id_, **answer)
    return folder


def cells_of(path):
    cells = json.loads(path.read_bytes())["cells"]
    return [cell | {"source": "".join(cell["source"])} for cell in cells]


def save(path, cells):
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    path.write_text(json.dumps(notebook))


def edit(path, id_, **changes):
    save(path, [cell | changes if cell["id"] == id_ else cell for cell in cells_of(path)])


def snapshot(folder):
    files = (file for file in Path(folder).rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
