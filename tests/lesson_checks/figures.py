"""A figure plots something other than what was saved."""

import json
from itertools import islice

from lesson_checks.lesson import mark, outputs
from lesson_checks.record_changes import changes

_MOST_REPORTED = 3


def faults(lesson):
    if lesson.fresh.crash:
        yield lesson.fresh.crash
    for index, cell in enumerate(lesson.fresh.cells):
        saved, fresh = records([lesson.saved.cells[index]]), records([cell])
        for entry in (entry for figure in fresh for entry in figure if "unknown" in entry):
            yield lesson.fault(index, f"tools/figure_record.py cannot describe a {entry['type']}")
        if len(saved) != len(fresh):
            yield lesson.fault(index, f"figures saved: {len(saved)}; drawn now: {len(fresh)}")
            continue
        for before, now in zip(saved, fresh, strict=True):
            for change in islice(changes(before, now), _MOST_REPORTED):
                yield lesson.fault(index, f"the figure changed: {change}")


def records(cells):
    return [json.loads(mark(out)["figure"]) for _, out in outputs(cells) if "figure" in mark(out)]
