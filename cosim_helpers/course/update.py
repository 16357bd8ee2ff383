"""Copy the course to a learner's folder, and bring a copy up to date with her work in place."""

import os
import stat
import time
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from cosim_helpers.course import contents, editions, notebook
from cosim_helpers.course.editions import Edition
from cosim_helpers.course.merge import NOTE, Merge
from cosim_helpers.course.writing import write_whole

BACKUPS = "backups"
DAMAGED = "cannot be read as a notebook"


@dataclass(frozen=True)
class Change:
    name: str
    kind: str  # "added", "replaced", "merged" or "removed"
    content: bytes = b""
    has_notes: bool = False  # her edit and ours met, and a note in the notebook says where


@dataclass
class Plan:
    changes: list[Change] = field(default_factory=list)
    left_alone: dict[str, str] = field(default_factory=dict)  # each name, and why


def missing(folder: Path) -> list[Change]:
    return [
        Change(name, "added", file.read_bytes())
        for name, file in contents.course_files().items()
        if not os.path.lexists(folder / name) and not _is_linked(folder, name)
    ]


def plan(folder: Path) -> Plan:
    """What an update would do. This writes nothing."""
    files, known = contents.course_files(), editions.known_editions(folder)
    found = Plan(missing(folder))
    for name in sorted(files.keys() | known.keys()):
        path = folder / name
        if not os.path.lexists(path):
            continue
        try:
            outcome = _outcome(name, path.read_bytes(), files.get(name), known.get(name, []))
        except OSError:
            outcome = "cannot be opened"
        if isinstance(outcome, Change) and _is_linked(folder, name):
            outcome = "is a link to somewhere else"
        elif isinstance(outcome, Change) and not path.stat().st_mode & stat.S_IWUSR:
            outcome = "is read-only"
        if isinstance(outcome, Change):
            found.changes.append(outcome)
        elif outcome:
            found.left_alone[name] = outcome
    return found


def _outcome(name: str, content: bytes, ours: Path | None, known: list[Edition]) -> Change | str:
    """A change, or why there can be none, or "" if none is due."""
    mark = editions.fingerprint(content)
    is_as_given = any(mark == edition["file"] for edition in known)
    if ours is None:
        return Change(name, "removed") if is_as_given else "is no longer part of the course"
    new = ours.read_bytes()
    if mark == editions.fingerprint(new):
        return ""
    if is_as_given:
        return Change(name, "replaced", new)
    if not name.endswith(".ipynb"):
        return "has changes of yours"
    try:
        hers = notebook.parse(content)
    except ValueError:
        return DAMAGED
    latest = editions.edition_of(ours)
    base = editions.base_of(hers["cells"], [*known, latest])
    if base is None:
        return "has none of our cells"
    if list(base["cells"].items()) == list(latest["cells"].items()):
        return ""
    merge = Merge(hers["cells"], base, notebook.parse(new)["cells"])
    cells = merge.cells()
    if cells == hers["cells"]:
        return ""
    hers["metadata"].pop("widgets", None)  # the state of outputs that may be gone
    merged = hers | {"cells": cells, "nbformat_minor": max(5, hers.get("nbformat_minor", 5))}
    has_notes = any(notebook.source(c).startswith(NOTE) for c in cells if c["id"] not in merge.hers)
    kind = "merged" if merge.her_work else "replaced"
    return Change(name, kind, notebook.serialise(merged), has_notes)


def _is_linked(folder: Path, name: str) -> bool:
    """Writing through a link would change a file that is not in her folder."""
    return any((folder / part).is_symlink() for part in [Path(name), *Path(name).parents[:-1]])


def back_up(folder: Path, changes: list[Change]) -> Path | None:
    """Keep each file that is about to change, in a new folder named for the time."""
    names = [change.name for change in changes if change.kind != "added"]
    if not names:
        return None
    now = time.strftime("%Y-%m-%d_%H%M")
    places = (folder / BACKUPS / (f"{now}_{n}" if n > 1 else now) for n in count(1))
    backup = next(place for place in places if not os.path.lexists(place))
    for name in names:
        write_whole(backup / name, (folder / name).read_bytes(), like=folder / name)
    return backup


def apply(folder: Path, changes: list[Change]) -> None:
    files = contents.course_files()
    given = {c.name: editions.edition_of(files[c.name]) for c in changes if c.kind != "removed"}
    # Noted first, so that no file is ever there without its fingerprints.
    if added := {change.name: given[change.name] for change in changes if change.kind == "added"}:
        editions.note_received(folder, added)
    for change in changes:
        path = folder / change.name
        if change.kind == "added":
            write_whole(path, change.content)
        elif change.kind == "removed":
            path.unlink()
        else:
            write_whole(path, change.content, like=path)
            editions.note_received(folder, {change.name: given[change.name]})


def her_other_files(folder: Path) -> list[str]:
    """What she added, with a folder of her own named once."""
    ours = {Path(name) for name in [*contents.course_files(), *editions.known_editions(folder)]}
    our_folders = {parent for name in ours for parent in name.parents}
    return sorted(
        name.as_posix() + "/" * path.is_dir()
        for parent in our_folders
        for path in (folder / parent).glob("*")
        if (name := path.relative_to(folder)) not in ours | our_folders
        and name != Path(BACKUPS)
        and not path.name.startswith(contents.BY_PRODUCTS)
    )
