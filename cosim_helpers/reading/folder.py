"""Read the texts in a learner's own file or folder."""

import os
import stat
import warnings
from pathlib import Path

from cosim_helpers.errors import BadInputError
from cosim_helpers.reading.formats import PROGRESS_DELAY_SECONDS, READERS
from cosim_helpers.reading.paths import Unreadable, existing_path, require_small_file

MAX_FILES = 10_000
_KINDS = f"The kinds of file that can be read are {', '.join(READERS)}."


def read_texts(path: str | os.PathLike[str]) -> dict[str, str]:
    """Return `{name: text}` for one file, or for a folder and its subfolders, in name order.

    It reads .txt, .md, .docx, .pdf and .ipynb (the cells, not their outputs). A name is the path
    inside the folder, such as "week 1/ada.docx". Hidden files and Word's lock files are passed
    over, and one warning names every other file that is left out.

    Files that are scanned, locked, damaged or over 50 MB raise one ValueError that names them all.
    A folder may hold up to 10,000 files.
    """
    from tqdm import tqdm

    top = existing_path(path)
    try:
        found = _visible_files(top) if top.is_dir() else {top.name: top}
    except PermissionError as error:
        raise BadInputError(
            f"Cannot read {error.filename}: you lack permission to open it."
        ) from None
    wanted = {name: file for name, file in found.items() if file.suffix.lower() in READERS}
    left_out = ", ".join(name for name in found if name not in wanted)
    if not wanted:
        contents = f"found only {left_out}" if left_out else "it has no files, or only hidden ones"
        raise BadInputError(f"Nothing to read in {top}: {contents}. {_KINDS}")
    if left_out:
        warnings.warn(f"Left out {left_out}. {_KINDS}", stacklevel=2)

    texts, problems = {}, []
    for name, file in tqdm(wanted.items(), "Reading", unit="file", delay=PROGRESS_DELAY_SECONDS):
        try:
            texts[name] = _read(file)
        except Unreadable as cause:
            problems.append(f"Cannot read {file}: {cause}")
    if problems:
        if top.is_dir():
            problems.append("Mend each of these, or move it out of the folder, and try again.")
        raise BadInputError("\n".join(problems))
    return texts


def _read(file: Path) -> str:
    try:
        require_small_file(file)
        # Windows makes a new Word document as a file of no bytes: it is empty, not damaged.
        text = READERS[file.suffix.lower()](file) if file.stat().st_size else ""
    except (Unreadable, ImportError, Warning):
        raise
    except PermissionError:
        raise Unreadable("you lack permission, or another program has it open.") from None
    except Exception as error:  # Each library fails on a damaged file in many ways of its own.
        raise Unreadable(
            f"it is damaged, or is not really a {file.suffix.lower()} file "
            f"({type(error).__name__}: {error}). Open it and save a new copy."
        ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _visible_files(top: Path) -> dict[str, Path]:
    """List files by name. A link to a folder is listed too, not followed, as it may form a loop."""
    found, folders = {}, [top]
    while folders:
        for entry in folders.pop().iterdir():
            if _is_hidden(entry):
                continue
            if entry.is_dir() and not entry.is_symlink():
                folders.append(entry)
            else:
                found[entry.relative_to(top).as_posix()] = entry
            if len(found) > MAX_FILES:
                raise BadInputError(
                    f"{top} holds over {MAX_FILES:,} files. Choose a smaller folder."
                )
    return dict(sorted(found.items()))


def _is_hidden(entry: Path) -> bool:
    if entry.name.startswith((".", "~$")):
        return True
    return bool(getattr(entry.lstat(), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN)
