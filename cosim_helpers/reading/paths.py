"""Check a path that a learner typed, and the size of the file that it names."""

import glob
import os
from pathlib import Path

from cosim_helpers.errors import MissingFileError

MAX_FILE_MB = 50
MB = 1_000_000
_QUOTES = "\"'“”‘’"


class Unreadable(Exception):
    """Why a file cannot be read, worded to follow the file's name and a colon."""


def existing_path(path: str | os.PathLike[str]) -> Path:
    """Return the path with `~` expanded, or say what is probably wrong with it."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(
            f'Expected one path, such as "Documents/essays", but got a value of type '
            f"{type(path).__name__}."
        )
    typed = os.fspath(path)
    if not typed:
        raise MissingFileError('The path is empty. Give one such as "Documents/essays".')
    # Unlike pathlib's, these two never raise on an unknown user or an impossible name.
    expanded = os.path.expanduser(typed)  # noqa: PTH111
    if os.path.exists(expanded):  # noqa: PTH110
        return Path(expanded)
    shown = typed if typed.isprintable() else repr(typed)
    raise MissingFileError(f"Cannot find {shown}. {_advice(typed)}")


def require_small_file(file: Path, limit_mb: int = MAX_FILE_MB) -> None:
    """Raise Unreadable unless this is an ordinary file within the limit."""
    if not file.is_file():
        raise Unreadable("it is not an ordinary file, or it is a link to one that is gone.")
    if file.stat().st_size > limit_mb * MB:
        raise Unreadable(
            f"it is {file.stat().st_size / MB:,.1f} MB, over the limit of {limit_mb} MB. "
            "Save a smaller copy."
        )


def _advice(typed: str) -> str:
    if any(character < " " for character in typed):
        return (
            r"In an ordinary string, Python reads \t, \n and the like as special characters. "
            r'Put an r before the quote, as in r"C:\texts\notes", or use forward slashes.'
        )
    if typed.strip().startswith(tuple(_QUOTES)):
        return "The path has quotation marks inside it, as a pasted one often does. Remove them."
    if typed != typed.strip():
        return "The path starts or ends with a space. Remove it."
    if "\\" in typed and os.sep == "/":
        return "On this system, folders are separated by forward slashes, not backslashes."
    # Windows hides a name's ending, and JupyterLab's rename box leaves ".txt" on it.
    if longer := sorted(glob.glob(f"{glob.escape(os.path.expanduser(typed))}.*")):  # noqa: PTH111, PTH207
        return f"There is one named {Path(longer[0]).name}. If that is it, give its whole name."
    if Path(typed).anchor or typed.startswith("~"):
        return "Check its spelling."
    return f"Check its spelling, or give the full path: this one is looked for in {Path.cwd()}."
