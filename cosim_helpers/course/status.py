"""Progress in words: for one learner, for a class, and as rows for a spreadsheet."""

import csv
import io
import re
from collections import Counter
from pathlib import Path

from cosim_helpers.course.progress import (
    STATES,
    ExerciseProgress,
    LessonProgress,
    copies_in,
    last_worked_in,
    progress,
)

_MOST_LISTED = 10
_NOT_TEXT_IN_A_SPREADSHEET = re.compile(
    r"""\s*[=+\-@]  # a formula
    | [\W\d]*\d[\W\d]*(e[+-]?\d+|[ap]m)?$  # 007, 1-2, 1e5, 3pm
    | [\W\d]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\W\d]*$  # March 3
    | \d+\W*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*$  # 3 March
    | (true|false)$""",
    re.IGNORECASE | re.VERBOSE,
)


def for_learner(folder: Path) -> str:
    lessons = progress(folder)
    lines = [f"{_tally(lessons)}, in the notebooks saved in {folder}.", ""]
    width = max(len(each.lesson.title) for each in lessons)
    for each in lessons:
        parts = [
            f"{state}: {', '.join(names)}"
            for state in STATES
            if (names := [_starred(one) for one in each.exercises if one.state == state])
        ]
        if each.unreadable:
            parts = [f"{each.lesson.file} cannot be read: see help.md"]
        for number, part in enumerate(parts or [""]):
            lines.append(f"{'' if number else each.lesson.title:{width}}  {part}".rstrip())
    lines += ["(* is optional)", ""]
    stuck = [one for each in lessons for one in each.exercises if one.state == "stuck"]
    if stuck:
        lines.append("To revisit:")
        lines += [f"  {one.name} in {one.file}. {one.mistake}".rstrip() for one in stuck]
    last = last_worked_in(copies_in(folder)[0])
    return "\n".join([*lines, _next_step(lessons, last.original if last else "")])


def _next_step(lessons: list[LessonProgress], last_file: str) -> str:
    """Onwards from where she left off, and then back to what she skipped."""
    start = next((at for at, each in enumerate(lessons) if each.lesson.file == last_file), 0)
    for each in lessons[start:] + lessons[:start]:
        if each.to_do and not each.unreadable:
            step = f"Next: {each.to_do[0].name} in {each.to_do[0].file}."
            gaps = [
                x.lesson.number
                for x in lessons
                if x.lesson.file in each.lesson.builds_on and x.to_do
            ]
            if gaps:
                step += f" It builds on {', '.join(gaps)}, where exercises are left."
            return step
    if any(each.unreadable for each in lessons):
        return "Next: mend the notebook that cannot be read."
    for each in lessons:
        for one in each.exercises:
            if one.state != "passed":
                return f"Only optional exercises are left. Next: {one.name} in {one.file}."
    return "You have passed every exercise."


def for_class(folders: list[Path]) -> str:
    students = {folder: progress(folder) for folder in folders}
    width = max(len(_printable(str(folder))) for folder in folders)
    lines = []
    stuck: Counter[str] = Counter()
    tried: Counter[str] = Counter()
    mistakes: Counter[tuple[str, str]] = Counter()
    for folder, lessons in students.items():
        damaged = "".join(f"; cannot read {x.lesson.file}" for x in lessons if x.unreadable)
        lines.append(f"{_printable(str(folder)):{width}}  {_tally(lessons)}{damaged}")
        for each in lessons:
            for one in each.exercises:
                name = _printable(f"{each.lesson.number} {one.name}")
                tried[name] += one.state != "untried"
                if one.state == "stuck":
                    stuck[name] += 1
                    if one.mistake:
                        mistakes[name, _printable(one.mistake)] += 1
    lines += ["", "Exercises that hold up the most:" if stuck else "Nobody is stuck."]
    for name, number in stuck.most_common(_MOST_LISTED):
        lines.append(f"  {name}: {number} stuck, of {tried[name]} who tried it")
    if mistakes:
        lines += ["", "Mistakes that hold up the most:"]
    for (name, mistake), number in mistakes.most_common(_MOST_LISTED):
        lines.append(f"  {number} in {name}: {mistake}")
    return "\n".join(lines)


def as_csv(folders: list[Path]) -> str:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(["folder", "lesson", "exercise", "status", "optional", "mistake"])
    for folder in folders:
        for each in progress(folder):
            for one in each.exercises:
                state = "unreadable" if each.unreadable and one.state == "untried" else one.state
                row = [str(folder), Path(each.lesson.file).stem, one.name, state]
                row += ["yes" if one.optional else "no", one.mistake]
                writer.writerow(map(as_text, row))
    return table.getvalue()


def as_text(field: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    field = _printable(field)
    return f"'{field}" if _NOT_TEXT_IN_A_SPREADSHEET.match(field) else field


def _printable(text: str) -> str:
    """A student's file must not steer the teacher's terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _starred(exercise: ExerciseProgress) -> str:
    return exercise.name + "*" * exercise.optional


def _tally(lessons: list[LessonProgress]) -> str:
    states = Counter(one.state for each in lessons if not each.unreadable for one in each.exercises)
    return ", ".join(f"{states[state]} {state}" for state in STATES)
