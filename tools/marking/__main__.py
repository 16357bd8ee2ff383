"""Mark a folder of hand-ins. This runs the students' code.

Usage: make mark HANDINS=FOLDER
"""

import hashlib
import json
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from cosim_helpers.course.status import as_text
from cosim_helpers.course.writing import write_whole
from tools.marking import reports, sheet
from tools.marking.handins import UnmarkableError, read_work
from tools.marking.key import KEY, ROOT, Key, read_key
from tools.marking.running import run_tasks
from tools.marking.scoring import score

SHEET, ANSWERS, FEEDBACK, RECORD = "marks.csv", "written-answers.html", "feedback", ".marked.json"
_NOT_HANDED_IN = re.compile(
    rf"{FEEDBACK}/.*\.txt|{ANSWERS}|marks\b[^/]*\.(csv|xlsx?|ods|numbers)"
    r"|(.*/)?(\.|~\$|__MACOSX/|Thumbs\.db|desktop\.ini).*",
    re.DOTALL,
)


def find_handins(folder: Path) -> dict[str, Path]:
    """Folders within count too, since Moodle can give each student one."""
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        _encodable(name): files[name]
        for name in sorted(files, key=lambda name: (name.casefold(), name))
        if files[name].is_file() and not _NOT_HANDED_IN.fullmatch(name)
    }


def mark(path: Path, key: Key, before: dict[str, Any]) -> dict[str, Any]:
    """Code is run again only if it, the key or the marker has changed."""
    result: dict[str, Any] = {"unmarked": "", "tasks": {}, "answers": {}, "digest": ""}
    try:
        work = read_work(path, key)
        result["answers"] = work.answers
        marker = [file.read_bytes() for file in [KEY, *sorted(Path(__file__).parent.glob("*.py"))]]
        code = (work.statements, work.functions, work.syntax_errors)
        digest = hashlib.sha256(ascii((marker, code)).encode()).hexdigest()
        if digest == before.get("digest"):
            result["tasks"] = before["tasks"]
        else:
            tries = run_tasks(work, key)
            result["tasks"] = {task.name: score(task, tries[task.name], work) for task in key.tasks}
        result["digest"] = digest
    except UnmarkableError as error:
        result["unmarked"] = str(error)
    except Exception as error:  # whatever one hand-in does, the others are still marked
        result["unmarked"] = f"marking it stopped with {type(error).__name__}"
    return result


def automatic_cells(result: dict[str, Any]) -> sheet.Row:
    tasks = result.get("tasks", {}).items()
    notes = [f"{task.capitalize()}: {reason}" for task, (_, reason) in tasks if reason != "Right."]
    if result.get("unmarked"):
        notes = [f"Unmarked: {result['unmarked']}."]
    marks = {task: "" if marks is None else str(marks) for task, (marks, _) in tasks}
    return marks | {sheet.NOTE: _encodable(" ".join(notes))}


def mark_folder(folder: Path) -> None:
    key, handins = read_key(), find_handins(folder)
    if not handins:
        sys.exit(f"There are no hand-ins in {folder}.")
    sheet.read_sheet(folder / SHEET)  # so as to refuse it before the wait
    record = folder / RECORD
    before = json.loads(record.read_bytes()) if record.exists() else {}
    print(f"Marking {len(handins)} hand-ins. This runs the students' code on this computer.")
    results = {}
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        marked = pool.map(lambda name: mark(handins[name], key, before.get(name, {})), handins)
        for number, (name, result) in enumerate(zip(handins, marked, strict=True), 1):
            results[name] = result
            marks = " + ".join("?" if m is None else str(m) for m, _ in result["tasks"].values())
            print(f"{number:3}/{len(handins)}  {marks or 'unmarked':9}  {name}", flush=True)

    saved, separator = sheet.read_sheet(folder / SHEET)
    rows = {}
    for name, result in results.items():
        ours = dict.fromkeys((task.name for task in key.tasks), "") | automatic_cells(result)
        theirs = saved.pop(as_text(name), None) or saved.pop(name, {})
        row = sheet.merged(ours, automatic_cells(before.get(name, {})), theirs)
        rows[name] = sheet.added_up(row | {sheet.NAME: as_text(name)}, key)
    _write(folder / SHEET, sheet.sheet_text([*rows.values(), *saved.values()], key, separator))
    _write(record, json.dumps(before | results))
    _write(folder / ANSWERS, reports.answers_page(results, key))
    for name, result in results.items():
        _write(folder / FEEDBACK / f"{name}.txt", reports.feedback(name, result, rows[name], key))
        if result["unmarked"]:
            print(f"Unmarked: {name}: {result['unmarked']}.")
        if name in before and before[name]["answers"] != result["answers"]:
            print(f"Changed: the written answers of {name}. Check any marks that you typed.")
    for name in saved:
        print(f"Kept: the row of {name}, which has no file now.")
    print(f"Wrote {SHEET}, {ANSWERS} and {FEEDBACK}/ in {folder}.")
    if waiting := sum(bool(row[sheet.LEFT]) for row in rows.values()):
        print(f"Left for you: the empty marks in {waiting} rows of {SHEET}. Then run this again.")


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _write(path: Path, text: str) -> None:
    """All or nothing, since the sheet may be the only copy of the teacher's marks."""
    write_whole(path, _encodable(text).encode())


def main(name: str = "") -> None:
    if not name:
        sys.exit('Name the folder of hand-ins, as in: make mark HANDINS="~/Downloads/Class 10"')
    folder = Path(name).expanduser().resolve()
    if not folder.is_dir():
        sys.exit(f"{folder} is not a folder. Check its spelling, or unzip it if it is a zip file.")
    if ROOT.is_relative_to(folder) or KEY.parent == folder:
        sys.exit(f"{folder} holds the course. Put the hand-ins in a folder of their own.")
    try:
        mark_folder(folder)
    except (sheet.SheetError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped before the end. Run it again to finish.")


if __name__ == "__main__":
    main(*sys.argv[1:])
