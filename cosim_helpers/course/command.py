"""The `cosim` command: copy the lessons to a folder of your own, and open the first."""

import argparse
import os
import shutil
import sys
from pathlib import Path

FIRST_LESSON = "00_start_here.ipynb"


def lessons_folder() -> Path:
    """A wheel carries the lessons inside the package; a checkout has them beside it."""
    package = Path(__file__).resolve().parents[1]
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"


def copy_lessons(target: Path) -> tuple[list[Path], list[Path]]:
    """Copy each file that `target` lacks. Return the names copied, and the names kept."""
    source = lessons_folder()
    copied, kept = [], []
    for file in sorted(source.rglob("*")):
        name = file.relative_to(source)
        if file.is_dir() or any(part.startswith((".", "__")) for part in name.parts):
            continue
        if os.path.lexists(target / name):
            kept.append(name)
        else:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target / name)
            copied.append(name)
    return copied, kept


def lab_options(folder: Path) -> list[str]:
    options = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        "--ServerApp.kernel_websocket_connection_class=cosim_helpers.jupyter.connection.PromptConnection",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in most containers
        options.append("--allow-root")
    return options


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    split = arguments.index("--") if "--" in arguments else len(arguments)
    parser = argparse.ArgumentParser(
        prog="cosim",
        description="Copy the lessons to a folder and open the first in JupyterLab. "
        "No file is ever overwritten.",
        epilog="Options after -- go to JupyterLab, as in: cosim -- --port 9000",
    )
    parser.add_argument(
        "folder", nargs="?", default="cosim-lessons", type=Path, help="default: %(default)s"
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    options = parser.parse_args(arguments[:split])
    folder = options.folder.expanduser()
    try:
        copied, kept = copy_lessons(folder)
    except OSError as error:
        sys.exit(
            f"Cannot copy the lessons to {folder}: {error.strerror}. "
            "Name a folder that you can write to, as in: cosim my-lessons"
        )
    print(f"Copied {len(copied)} {'file' if len(copied) == 1 else 'files'} to {folder}.")
    if kept:
        print(f"Kept your own copy of: {', '.join(name.as_posix() for name in kept)}.")
        print("For a fresh copy of a file, rename or delete yours and run this command again.")
    if not options.copy_only:
        print("Starting JupyterLab. If no browser opens, use the link below.", flush=True)
        from jupyterlab.labapp import LabApp

        LabApp.launch_instance([*lab_options(folder), *arguments[split + 1 :]])


if __name__ == "__main__":
    main()
