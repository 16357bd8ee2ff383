"""A notebook as plain JSON.

nbformat gives random ids to cells that share one or have none, and takes longer to import than a
whole course takes to read.
"""

import json
from typing import Any

Cell = dict[str, Any]
Notebook = dict[str, Any]


def parse(content: bytes) -> Notebook:
    """Raise a ValueError unless this is a notebook of format 4."""
    match notebook := json.loads(content):
        case {"nbformat": 4, "metadata": dict(), "cells": list(cells)} if all(map(_is_cell, cells)):
            return notebook
    raise ValueError("not a notebook")


def _is_cell(cell: Any) -> bool:
    match cell:
        case {"cell_type": str(), "metadata": dict(metadata), "source": str() | list() as lines}:
            return (
                _is_list_of(str, list(lines))
                and _is_list_of(str, metadata.get("tags", []))
                and _is_list_of(dict, cell.get("outputs", []))
                and isinstance(cell.get("id", ""), str)
            )
    return False


def _is_list_of(kind: type, items: Any) -> bool:
    return isinstance(items, list) and all(isinstance(item, kind) for item in items)


def serialise(notebook: Notebook) -> bytes:
    text = json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace")  # half an emoji stays a JSON escape


def source(cell: Cell) -> str:
    return "".join(cell["source"])


def code(cell: Cell) -> str:
    """What runs when the cell does."""
    return source(cell) if cell["cell_type"] == "code" else ""


def tags(cell: Cell) -> list[str]:
    return cell["metadata"].get("tags", [])


def takes_an_answer(cell: Cell) -> bool:
    return bool({"exercise", "answer"} & set(tags(cell)))
