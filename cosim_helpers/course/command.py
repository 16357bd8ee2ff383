"""The `cosim` command: open your copy of the lessons, see your progress, or update the copy."""

import argparse
import io
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from cosim_helpers.course import contents, folders, status, update
from cosim_helpers.course.progress import copies_in, last_worked_in

_MOST_NAMED = 6


def typed(*words: str | Path) -> str:
    """The command as she must type it: after `make lab`, `cosim` is not on her PATH."""
    script = shutil.which("cosim", path=sysconfig.get_path("scripts"))
    on_path = shutil.which("cosim")
    if script is None:
        program = [sys.executable, "-m", "cosim_helpers.course.command"]
    elif on_path and Path(on_path).samefile(script):
        program = ["cosim"]
    elif Path(script).parent.parent.is_relative_to(Path.cwd()):
        program = [str(Path(script).relative_to(Path.cwd()))]
    else:
        program = [script]
    named = [str(word) for word in words if word != folders.default_folder()]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*program, *named])


def lab_options(folder: Path) -> list[str]:
    last = last_worked_in(copies_in(folder)[0])
    opening = last.path.name if last else contents.FIRST_LESSON
    options = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{quote(opening)}",
        "--ServerApp.kernel_websocket_connection_class=cosim_helpers.jupyter.connection.PromptConnection",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in most containers
        options.append("--allow-root")
    return options


def start(arguments: list[str]) -> None:
    split = arguments.index("--") if "--" in arguments else len(arguments)
    parser = argparse.ArgumentParser(
        prog="cosim",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        description="Copy the lessons to a folder, and open the one that you last worked in.\n"
        "No file is overwritten.",
        epilog="Options after -- go to JupyterLab, as in: cosim -- --port 9000\n\n"
        "other commands:\n"
        "  cosim status  what you have passed, and what to do next\n"
        "  cosim update  bring in newer lessons, and keep your work",
    )
    _add_folder(parser)
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument("--version", action="version", version=f"cosim {version('cosim-helpers')}")
    options = parser.parse_args(arguments[:split])
    folder = folders.chosen(options.folder)
    try:
        lacking = [] if folder.resolve() == contents.lessons_folder() else update.missing(folder)
        update.apply(folder, lacking)
    except OSError as error:
        sys.exit(
            f"Cannot copy the lessons to {folder}: {error.strerror}. Mend that and try again, or "
            f"name a folder that you can write to, as in: {typed(Path.home() / 'my-lessons')}"
        )
    if lacking:
        print(f"Copied {len(lacking)} file{'s' * (len(lacking) > 1)} to {folder.resolve()}.")
    else:
        print(f"Your lessons are in {folder.resolve()}.")
    plan = update.plan(folder)
    if damaged := [name for name, why in plan.left_alone.items() if why == update.DAMAGED]:
        print(f"Cannot read {_listed(damaged)}. For a fresh copy, rename yours and start again.")
    _say_if_outdated(folder, plan)
    if not options.copy_only:
        print("Starting JupyterLab. If no browser opens, use the link below.", flush=True)
        from jupyterlab.labapp import LabApp

        LabApp.launch_instance([*lab_options(folder), *arguments[split + 1 :]])


def _say_if_outdated(folder: Path, plan: update.Plan) -> None:
    if any(change.kind != "added" for change in plan.changes):
        print(
            f"Newer lessons are waiting. To get them and keep your work: {typed('update', folder)}"
        )


def show_status(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="cosim status",
        description="Show each exercise as passed, stuck or untried, from the saved notebooks. "
        "With several folders, show where a class is stuck.",
    )
    parser.add_argument("folders", nargs="*", type=_path, metavar="FOLDER")
    parser.add_argument("--csv", action="store_true", help="a row for each folder and exercise")
    options = parser.parse_intermixed_args(arguments)
    found: dict[Path, Path] = {}
    for named in options.folders or [folders.default_folder()]:
        try:
            inside = folders.learners_in(named) if options.folders else [named]
            copies = {each.resolve(): each for each in inside if folders.holds_lessons(each)}
        except OSError as error:
            print(f"Left out {named}: {error.strerror}.", file=sys.stderr)
            continue
        found |= copies
        if not copies:
            print(f"There are no lessons in {named}.", file=sys.stderr)
    if not found:
        sys.exit(f"Name the folder that holds them, or start the course with: {typed()}")
    learners = list(found.values())
    if options.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        table = status.as_csv(learners)
        print(table if table.isascii() else f"\ufeff{table}", end="")  # Excel's sign of UTF-8
    elif len(learners) > 1:
        print(status.for_class(learners))
    else:
        print(status.for_learner(learners[0]))
        _say_if_outdated(learners[0], update.plan(learners[0]))


def run_update(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="cosim update",
        description="Bring the installed lessons into your folder. Your answers, edits and added "
        "cells stay, and whatever changes is backed up first.",
    )
    _add_folder(parser)
    parser.add_argument(
        "--tabs-closed",
        action="store_true",
        help="go ahead though JupyterLab is running, as on a school's server: no lesson is open",
    )
    options = parser.parse_args(arguments)
    folder = folders.chosen(options.folder)
    if folder.resolve() == contents.lessons_folder():
        sys.exit(f"{folder} holds the course's originals. Name your own copy of them.")
    if not folders.holds_lessons(folder):
        sys.exit(
            f"There are no lessons in {folder}. Name the folder that holds them, or start the "
            f"course with: {typed(folder)}"
        )
    plan = update.plan(folder)
    if plan.changes and not options.tabs_closed and (address := folders.server_on(folder)):
        sys.exit(
            f"JupyterLab is running on this folder, at {address}, and an open tab would save over "
            "the update. Save your work, stop it with File > Shut Down, close its page and try "
            "again. Nothing was changed.\nIf it is not yours to stop, close every lesson's tab and "
            f"run: {typed('update', folder, '--tabs-closed')}"
        )
    try:
        backup = update.back_up(folder, plan.changes)
        update.apply(folder, plan.changes)
    except OSError as error:
        sys.exit(
            f"The update stopped: {error.strerror}. Nothing is lost. Mend that, and finish it "
            f"with: {typed('update', folder)}"
        )
    _report(folder, plan, backup)


def _report(folder: Path, plan: update.Plan, backup: Path | None) -> None:
    for kind, opening in {
        "merged": "Updated, with your work in place",
        "replaced": "Replaced, as you had not changed them",
        "added": "Added",
        "removed": "Removed, as the course no longer uses them",
    }.items():
        if names := [change.name for change in plan.changes if change.kind == kind]:
            print(f"{opening}: {_listed(names)}.")
    if names := [change.name for change in plan.changes if change.has_notes]:
        print(
            f'We changed cells that you had too. Look for "From the update" in: {", ".join(names)}.'
        )
    if backup:
        print(f"The files as they were are in {backup}.")
    if not plan.changes:
        print("Nothing to update." if plan.left_alone else "Your lessons are up to date.")
    for name, why in plan.left_alone.items():
        print(f"Left alone: {name} {why}.")
    renamed = [copy for copy in copies_in(folder)[0] if copy.path.name != copy.original]
    for copy in renamed:
        print(f"Left alone: {copy.path.name} is your own copy of {copy.original}.")
    if others := sorted({*update.her_other_files(folder)} - {copy.path.name for copy in renamed}):
        print(f"Left alone, as they are your own: {_listed(others)}.")
    if plan.left_alone or renamed:
        print(f"To update a file that was left alone, see {folder / 'help.md'}.")


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111, since Path's own raises on `~nobody`


def _add_folder(parser: argparse.ArgumentParser) -> None:
    help_ = f"default: the copy that you are in, or else {folders.DEFAULT}"
    parser.add_argument("folder", nargs="?", type=_path, metavar="FOLDER", help=help_)


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names) if more < 2 else f"{', '.join(names[:_MOST_NAMED])} and {more} more"


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal that lacks a letter of a name
    try:
        match arguments:
            case ["status", *rest]:
                show_status(rest)
            case ["update", *rest]:
                run_update(rest)
            case _:
                start(arguments)
    except KeyboardInterrupt:
        sys.exit("Stopped. Nothing is lost: run the same command again to finish.")


if __name__ == "__main__":
    main()
