"""marks.csv, which the marker and the teacher both write in."""

import csv
import io
import re
from pathlib import Path

from tools.marking.key import Key, Part

NAME, TOTAL, FINAL, LEFT, NOTE = "hand-in", "total", "final", "left to mark", "note"
Row = dict[str, str]


class SheetError(Exception):
    """The sheet cannot be read, so writing it again could lose the teacher's marks."""


def read_sheet(path: Path) -> tuple[dict[str, Row], str]:
    """The rows by name, and the separator that the teacher's spreadsheet saved them with."""
    advice = "Nothing was changed. Mend that, or move the file away to start afresh."
    try:
        text = path.read_bytes().decode("utf-8-sig")
    except FileNotFoundError:
        return {}, ","
    except UnicodeDecodeError as error:
        raise SheetError(f'{path} must be saved as "CSV UTF-8". {advice}') from error
    if not (heading := re.match(rf'"?{NAME}"?([,;\t])', text)):
        raise SheetError(f'{path} must have "{NAME}" in its first cell. {advice}')
    table = csv.reader(io.StringIO(text, newline=""), delimiter=heading[1], skipinitialspace=True)
    columns, *lines = table
    rows = {}
    for number, line in enumerate(lines, 2):
        filled = [(column, value) for column, value in zip(columns, line, strict=False) if value]
        row = dict(filled)
        if "" in row or len(row) < len(filled) or any(line[len(columns) :]):
            raise SheetError(
                f"Row {number} of {path} has a cell with no heading of its own. {advice}"
            )
        if row and (NAME not in row or row[NAME] in rows):
            raise SheetError(f"Row {number} of {path} needs a name of its own. {advice}")
        if row:
            rows[row[NAME]] = dict.fromkeys(filter(None, columns), "") | row
    return rows, heading[1]


def merged(ours: Row, ours_before: Row, saved: Row) -> Row:
    """Whatever the sheet holds that the marker did not write there is the teacher's, and stays."""
    typed = {
        column: value
        for column, value in saved.items()
        if column not in ours or (value.strip() and value != ours_before.get(column))
    }
    return ours | typed


def added_up(row: Row, key: Key) -> Row:
    """A sum stays empty until each of its marks is there: a gap never counts as 0."""
    marks = {part.name: mark_in(row, part) for part in [*key.tasks, *key.questions]}

    def total(names: list[str]) -> str:
        numbers = [marks[name] for name in names]
        return "" if None in numbers else f"{sum(numbers):g}"

    left = [
        f"{name} (not a possible mark)" if row.get(name, "").strip() else name
        for name, mark in marks.items()
        if mark is None
    ]
    tasks = [task.name for task in key.tasks]
    return row | {TOTAL: total(tasks), FINAL: total(list(marks)), LEFT: ", ".join(left)}


def mark_in(row: Row, part: Part) -> float | None:
    try:
        mark = float(row.get(part.name, "").replace(",", "."))
    except ValueError:
        return None
    return mark if 0 <= mark <= part.marks else None


def sheet_text(rows: list[Row], key: Key, separator: str) -> str:
    tasks, questions = ([part.name for part in parts] for parts in (key.tasks, key.questions))
    ours = [NAME, *tasks, TOTAL, *questions, FINAL, LEFT, NOTE]
    columns = list(dict.fromkeys([*ours, *(column for row in rows for column in row)]))
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, delimiter=separator)
    writer.writeheader()
    writer.writerows(rows)
    return "\ufeff" + text.getvalue()  # Excel needs the mark to read it as UTF-8
