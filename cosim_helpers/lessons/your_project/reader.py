"""Read her table: a label and some numbers for each row.

Its messages quote the table, so they belong in a private explorer.
"""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cosim_helpers.errors import BadInputError
from cosim_helpers.reading.paths import Unreadable, require_small_file
from cosim_helpers.reading.plain import read_plain

MOST_MB = 5
MOST_COLUMNS = 200
_END = "the end"
_MISSING = {"", "na", "n/a", "#n/a", "nan", "none", "null", "-", "–", "—", "?"}
# A currency or percent sign, or a space or apostrophe between thousands.
_ORNAMENT = re.compile(r" ?[%£$€] ?|(?<=\d)[ '’](?=\d{3}(?!\d))")
# A number, by its decimal mark. The other mark may separate thousands.
_NUMBERS = {
    mark: re.compile(
        rf"[-+]?(([1-9]\d{{0,2}}([{other}]\d{{3}})+|\d{{1,30}})([{mark}]\d*)?|[{mark}]\d+)"
        r"([eE][-+]?0?\d\d?)?"
    )
    for mark, other in (".,", ",.")
}

_Cells = dict[int, str]  # A column, by the number that a spreadsheet shows for each row.


@dataclass(frozen=True, repr=False, eq=False)
class Table:
    columns: list[str]
    rows: np.ndarray
    labels: list[str]
    row_numbers: list[int]
    notes: list[str]  # What was left out, and why.


def read_table(file: Path, label: str, leave_out: Sequence[str] = ()) -> Table:
    columns, delimiter = _columns(_text(file), label)
    for name in leave_out:
        if _key(name) not in map(_key, columns):
            raise BadInputError(f"Cannot leave out “{name}”. The columns are {_listed(columns)}.")
    labels = columns.pop(next(name for name in columns if _key(name) == _key(label)))
    if not labels:
        raise BadInputError("The table has headings, but no rows under them.")
    kept = {
        name: {row: _ORNAMENT.sub("", cell).replace("−", "-") for row, cell in cells.items()}
        for name, cells in columns.items()
        if _key(name) not in map(_key, leave_out)
    }
    notes, features = [], {}
    for name, cells in kept.items():
        if reason := _why_not_a_feature(list(cells.values())):
            notes.append(f"The column “{name}” is left out: {reason}.")
        else:
            features[name] = cells
    if not features:
        raise BadInputError(" ".join(["The table has no column of numbers to use.", *notes]))
    mark = _decimal_mark(features, delimiter)
    complete: list[int] = []
    gaps: list[int] = []
    for row in labels:
        has_gap = not labels[row] or any(_is_missing(cells[row]) for cells in features.values())
        (gaps if has_gap else complete).append(row)
    if gaps:
        notes.append(f"Rows with a gap are left out, {len(gaps)} in all: {_listed(gaps)}.")
    rows = [
        [_number(features[name][row], mark, row, name) for name in features] for row in complete
    ]
    spellings: dict[str, str] = {}
    named = [spellings.setdefault(_key(labels[row]), labels[row]) for row in complete]
    return Table(list(features), np.array(rows), named, complete, notes)


def _text(file: Path) -> str:
    if file.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise BadInputError(
            f"Open {file.name}, save a copy as CSV, and give the path of that copy."
        )
    try:
        require_small_file(file, MOST_MB)
        data = file.read_bytes()
        return read_plain(data).text.lstrip("\ufeff") if data else ""
    except Unreadable as cause:
        raise BadInputError(f"Cannot read {file.name}: {cause}") from None
    except OSError as error:
        raise BadInputError(f"Cannot read {file.name}: {error.strerror}.") from None


def _columns(text: str, label: str) -> tuple[dict[str, _Cells], str]:
    """The headings are the first row to have `label` in a cell, so a title may stand above them."""
    name = r"\s+".join(map(re.escape, label.split()))
    edge = r"[\" \u00a0]*"
    heading = re.search(
        rf"(?i)(?:^|[\r\n]){edge}{name}{edge}([,;\t|])|([,;\t|]){edge}{name}{edge}(?:\2|[\r\n]|$)",
        text,
    )
    if not (name and heading):
        first = next((line for line in text.splitlines() if line.strip()), "")
        raise BadInputError(
            f"No column is headed “{label}”. Set `label` to the heading of the column that holds "
            f"the right answers. The file starts: {first[:200] or '(it is empty)'}"
        )
    delimiter = heading[1] or heading[2]
    source = io.StringIO(f"{text}\n{_END}", newline="")
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    try:
        # A quotation mark that is left open would swallow the rest of the file, and this with it.
        *read, end = reader
        if end != [_END]:
            raise csv.Error
        lines = [[" ".join(cell.split()) for cell in line] for line in read]
        start = next(at for at, line in enumerate(lines) if _key(label) in map(_key, line))
    except (csv.Error, StopIteration):
        raise BadInputError("The table has a quotation mark that is never closed.") from None
    names = lines[start]
    if len(list(filter(None, names))) > MOST_COLUMNS:
        raise BadInputError(f"The table has over {MOST_COLUMNS} columns. Save a copy with fewer.")
    columns: dict[str, _Cells] = {}
    for each in filter(None, names):
        if _key(each) in map(_key, columns):
            raise BadInputError(f"Two columns are headed “{each}”. Rename one of them.")
        columns[each] = {}
    for row, line in enumerate(lines[start + 1 :], start + 2):
        if any(line[len(names) :]):
            raise BadInputError(
                f"Row {row} has more cells than there are headings. Look in it for a “{delimiter}” "
                "that is part of a number or a name."
            )
        if any(line) and line != names:
            cells = dict(zip(names, line, strict=False))
            for each in columns:
                columns[each][row] = cells.get(each, "")
    return columns, delimiter


def _why_not_a_feature(cells: list[str]) -> str:
    if 2 * sum(bool(_marks(cell)) for cell in cells) <= len(cells):
        return "most of its cells are not plain numbers"
    counts = [int(cell) for cell in cells if cell.isdecimal() and _marks(cell)]
    # In a table that is sorted by label, a serial number would give the answers away.
    if len(counts) > 5 and sorted(counts) == list(range(min(counts), min(counts) + len(counts))):
        return "it only numbers the rows"
    return ""


def _decimal_mark(features: dict[str, _Cells], delimiter: str) -> str:
    """Cells such as 1.5 or 1,5 settle what 1.500 and 1,500 mean."""
    votes, doubtful = {".": 0, ",": 0}, []
    for name, cells in features.items():
        for row, cell in cells.items():
            if len(marks := _marks(cell)) == 1:
                votes[marks[0]] += 1
            elif marks and ("," in cell or ("." in cell and delimiter == ";")):
                doubtful.append(f"Row {row} has “{cell}” under “{name}”")
    if doubtful and not any(votes.values()):
        raise BadInputError(
            f"{doubtful[0]}, which could be a decimal or a number of thousands. Save the table "
            "with no thousands separators, and with decimals to four places."
        )
    return "," if votes[","] > votes["."] else "."


def _number(cell: str, mark: str, row: int, name: str) -> float:
    if mark not in _marks(cell):
        raise BadInputError(
            f"Row {row} has “{cell[:40]}” under “{name}”, where a number such as 12{mark}5 "
            "belongs. Correct it, or add that column to `leave_out`."
        )
    return float(cell.replace("," if mark == "." else ".", "").replace(",", "."))


def _marks(cell: str) -> list[str]:
    return [mark for mark, pattern in _NUMBERS.items() if pattern.fullmatch(cell)]


def _is_missing(cell: str) -> bool:
    return cell.casefold() in _MISSING


def _key(name: str) -> str:
    return " ".join(name.split()).casefold()


def _listed(items: Sequence[object] | dict[str, _Cells], most: int = 12) -> str:
    return ", ".join(map(str, list(items)[:most])) + " and more" * (len(items) > most)
