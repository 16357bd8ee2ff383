"""Read the texts in a learner's own file or folder.

A notebook saves what is shown here, so no message holds a folder's full path, a file's wording, or
the name of a file that was read without trouble.
"""

import os
import stat
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cosim_helpers.errors import BadInputError
from cosim_helpers.reading.markdown import read_markdown
from cosim_helpers.reading.notebook import read_notebook
from cosim_helpers.reading.paths import Unreadable, existing_path, require_small_file
from cosim_helpers.reading.pdf import read_pdf
from cosim_helpers.reading.plain import read_plain
from cosim_helpers.reading.remembered import Outcome, Remembered
from cosim_helpers.reading.summary import summarise
from cosim_helpers.reading.web_page import read_web_page
from cosim_helpers.reading.word import read_word
from cosim_helpers.reading.wording import PROGRESS_DELAY_SECONDS, Wording

READERS: dict[str, Callable[[bytes], Wording]] = {
    ".txt": read_plain,
    ".md": read_markdown,
    ".rst": read_plain,
    ".py": read_plain,
    ".html": read_web_page,
    ".htm": read_web_page,
    ".docx": read_word,
    ".pdf": read_pdf,
    ".ipynb": read_notebook,
}
MAX_FILES = 10_000
_OTHER_KIND = "it is not a kind of file that is read. Save a copy as .docx, .pdf or .txt."
_NO_PERMISSION = "you lack permission, or another program has it open."
_remembered = Remembered()


class Note(UserWarning):
    """Some files were left out, or read only in part."""


@dataclass(frozen=True, repr=False)
class Folder:
    """What was read. Each dictionary is keyed by a file's path inside the folder, in name order."""

    texts: dict[str, str]
    unread: dict[str, str]  # Why each of these is missing from `texts`.
    partly_read: dict[str, str]  # These are in `texts`: what was left out of each, or guessed.

    @property
    def summary(self) -> str:
        """A few lines on `unread` and `partly_read`, or "" if both are empty."""
        return summarise(self.unread, self.partly_read, READERS)


def read_texts(path: str | os.PathLike[str]) -> dict[str, str]:
    """Return `{name: text}` for one file, or for a folder and its subfolders, in name order.

    It reads what a reader sees in .txt, .md, .rst, .py, .html, .docx, .pdf and .ipynb (the cells,
    not their outputs). A name is the path inside the folder, such as "week 1/ada.docx". Hidden
    files and Word's lock files are passed over. One short warning tells of the other files that
    are left out, such as those that are scanned, locked, damaged or over 50 MB, and of those read
    only in part. If nothing can be read, it raises ValueError. A folder may hold 10,000 files.
    """
    folder = read_folder(path)
    if summary := folder.summary:
        # Unlike warn, this shows no path and no line of code, and speaks again on every run.
        warnings.warn_explicit(summary, Note, "read_texts", 1)
    return folder.texts


def read_folder(path: str | os.PathLike[str]) -> Folder:
    """Read as `read_texts` does, and return what was left out too, without a warning."""
    from tqdm import tqdm

    top = existing_path(path)
    found = _visible_files(top) if top.is_dir() else {top.name: top}
    folder = Folder({}, {}, {})
    for name, file in tqdm(found.items(), "Reading", unit="file", delay=PROGRESS_DELAY_SECONDS):
        outcome = _outcome(file)
        if isinstance(outcome, str):
            folder.unread[name] = outcome
            continue
        folder.texts[name] = outcome.text
        if outcome.gaps:
            folder.partly_read[name] = " ".join(outcome.gaps)
    if folder.texts:
        return folder
    if top.is_file() and top.suffix.lower() in READERS:
        raise BadInputError(f"Cannot read {top.name}: {folder.unread[top.name]}")
    why = folder.summary or "It has no files, or only hidden ones."
    raise BadInputError(f"Nothing to read in {top.resolve().name}.\n{why}")


def _outcome(file: Path) -> Outcome:
    try:
        if file.is_dir():
            return "it is a link to a folder, or a folder that you lack permission to open."
        if file.suffix.lower() not in READERS:
            return _OTHER_KIND
        require_small_file(file)
        return _remembered.outcome(file, _read)
    except Unreadable as cause:
        return str(cause)
    except PermissionError:
        return _NO_PERMISSION
    except OSError as error:  # Such as a cloud drive's file that is not on this machine.
        return f"the system could not fetch it ({error.strerror}). Check that it opens."


def _read(file: Path) -> Outcome:
    """Return the wording or a lasting cause. What may pass by the next try raises OSError."""
    data, kind = file.read_bytes(), file.suffix.lower()
    try:
        # Windows makes a new Word document as a file of no bytes: it is empty, not damaged.
        text, gaps = READERS[kind](data) if data else Wording("")
    except Unreadable as cause:
        return str(cause)
    except (ImportError, MemoryError, Warning):
        raise
    except Exception:  # Each library fails in ways of its own, and may quote the file as it does.
        return f"it is damaged, or is not really a {kind} file. Open it and save a new copy."
    return Wording(text.replace("\r\n", "\n").replace("\r", "\n"), gaps)


def _visible_files(top: Path) -> dict[str, Path]:
    """List files by name, and the folders not entered: locked ones, and links, which may loop."""
    found, folders = {}, [top]
    while folders:
        folder = folders.pop()
        try:
            entries = [entry for entry in folder.iterdir() if not _is_hidden(entry)]
        except PermissionError:
            if folder == top:
                raise BadInputError(
                    f"Cannot read {top.resolve().name}: you lack permission to open it."
                ) from None
            found[folder.relative_to(top).as_posix()] = folder
            continue
        for entry in entries:
            if not entry.is_symlink() and entry.is_dir():
                folders.append(entry)
            else:
                found[entry.relative_to(top).as_posix()] = entry
        if len(found) > MAX_FILES:
            raise BadInputError(
                f"{top.resolve().name} holds over {MAX_FILES:,} files. Choose a smaller folder."
            )
    return dict(sorted(found.items()))


def _is_hidden(entry: Path) -> bool:
    if entry.name.startswith((".", "~$")) or entry.name in ("__pycache__", "__MACOSX"):
        return True
    return bool(getattr(entry.lstat(), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN)
