"""Save an index with her script beside it, and say how to run it from a terminal."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from functools import partial
from html import escape
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from ipywidgets import Text

from cosim_helpers import read_texts
from cosim_helpers.course.contents import lessons_folder
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.drawing import NO_PICTURE
from cosim_helpers.errors import BadInputError
from cosim_helpers.explorer import Explorer, explore
from cosim_helpers.language.model import DEFAULT_MODEL, own_copies
from cosim_helpers.lessons._faq_index import build_index
from cosim_helpers.lessons.retrieval_in_practice.script import script_text

_INDEX = "index.npz"
_MADE_HERE = "made_by_lesson_18"
_COMMAND = "white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; margin: 4px 0 10px"


def try_script(function: Callable[..., Any], question: str) -> None:
    """Run the script as a program of its own, on the sample notes, in a folder that is deleted."""
    documents = read_texts(lessons_folder() / "sample_notes")
    with tempfile.TemporaryDirectory() as folder:
        script = _save(script_text(function), documents, Path(folder))
        ran = subprocess.run(
            [sys.executable, "-X", "utf8", script, question], capture_output=True, encoding="utf-8"
        )
    if ran.returncode:
        reason = ran.stderr.strip().rpartition("\n")[2]
        raise BadInputError(f"The script stopped: {reason}")
    print(ran.stdout.rstrip())


def save_search(
    function: Callable[..., Any], documents: dict[str, str], save_in: str | os.PathLike[str]
) -> Explorer | None:
    """Save the index and the script. The command holds her paths, so it is shown privately."""
    typed = os.fspath(save_in)
    if not typed.strip():
        print('Nothing is saved yet. Give `save_in` a name, such as "my_search".')
        return None
    if not typed.isprintable() or '"' in typed:
        raise BadInputError(
            "`save_in` cannot be a folder's name. Remove any quotation marks inside it, and put "
            r'an r before a path with backslashes, as in r"C:\Users\me\my_search".'
        )
    text = script_text(function)
    try:
        folder = Path(typed).expanduser().absolute()
        replaces = os.path.lexists(folder / _INDEX)
        script = _save(text, documents, folder)
    except (OSError, RuntimeError) as error:  # RuntimeError is `~` and an unknown user's name.
        cause = getattr(error, "strerror", None) or "no such home folder"
        raise BadInputError(f"Cannot save in {typed} ({cause}). Choose another folder.") from None
    question = Text(description="your question", placeholder="Type a question")
    instructions = partial(_instructions, script, replaces)
    return explore(instructions, NO_PICTURE, private=True, question=question)


def commands(words: list[str], *, windows: bool = os.name == "nt") -> dict[str, str]:
    """The line to paste, by the kind of terminal."""
    if not windows:
        return {"a terminal": shlex.join(words)}
    # PowerShell takes curly quotation marks for straight ones.
    doubled = str.maketrans({mark: 2 * mark for mark in "'‘’"})
    words = [word.replace('"', "") for word in words]
    return {
        "PowerShell, which JupyterLab's terminal uses": " ".join(
            ["&", *(f"'{word.translate(doubled)}'" for word in words)]
        ),
        "Command Prompt or Anaconda Prompt": " ".join(f'"{word}"' for word in words),
    }


def _instructions(script: Path, replaced_index: bool, question: str) -> Rich:
    said = f"Saved {_INDEX} and {script.name} in {script.parent}."
    if replaced_index:
        said += (
            "\nThe earlier index in that folder was replaced. "
            "To keep both next time, give save_in a new name."
        )
    if script.name != "search.py":
        said += "\nA different search.py was there. Its code is unchanged"
        said += ", but the index beside it is now the new one." if replaced_index else "."
    parts = [plain(said)]
    words = [sys.executable, str(script), question.strip() or "your question"]
    for terminal, command in commands(words).items():
        parts.append(plain(f"Copy this line into {terminal}:"))
        parts.append(Rich(command, f'<pre style="{_COMMAND}">{escape(command)}</pre>'))
    return joined(parts)


def _save(text: str, documents: dict[str, str], folder: Path) -> Path:
    """Return the script's path. Only an index that was made here is ever replaced."""
    index = folder / _INDEX
    if os.path.lexists(index) and not _was_made_here(index):
        raise BadInputError(
            f"That folder has an {_INDEX} which this lesson did not make, so nothing was saved. "
            "Give `save_in` another name."
        )
    built = build_index(documents)
    if not built.texts:
        raise BadInputError("These files have no words to search. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    contents: dict[str, Any] = {
        "vectors": built.vectors,
        "wording": json.dumps([built.sources, built.texts]),
        "model": str(own_copies.get(DEFAULT_MODEL, DEFAULT_MODEL)),
        _MADE_HERE: True,
    }
    # An interruption must not leave half an index where a whole one was.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as unfinished:
        np.savez_compressed(Path(unfinished, _INDEX), **contents)
        # The index goes in last, so that a save which fails has replaced nothing.
        script = _written(text.encode(), folder)
        Path(unfinished, _INDEX).replace(index)
    return script


def _was_made_here(index: Path) -> bool:
    try:
        with zipfile.ZipFile(index) as archive:
            return f"{_MADE_HERE}.npy" in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


def _written(text: bytes, folder: Path) -> Path:
    """The first of search.py, search_2.py and so on that is free, or holds this very text."""
    scripts = (folder / ("search.py" if n == 1 else f"search_{n}.py") for n in count(1))
    script = next(
        each
        for each in scripts
        if not os.path.lexists(each) or (each.is_file() and each.read_bytes() == text)
    )
    if not script.exists():
        script.write_bytes(text)
    return script
