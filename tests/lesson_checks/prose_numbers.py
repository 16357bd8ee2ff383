"""A decimal, percentage or angle in the prose agrees with no output near it."""

import re
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal
from itertools import takewhile

from lesson_checks.lesson import is_result, outputs, text_of

# "Near" counts only the cells that show numbers.
_RESULTS_ABOVE, _RESULTS_BELOW = 2, 1
_BY_DEFINITION = {"0°", "90°", "180°", "360°"}

_NUMBER = re.compile(
    r"""
    # A minus is a sign unless it follows something to subtract from.
    (?P<sign> (?<![\w)\]}|%°])[-−] | (?<=[=(\[,])\ ?[-−]\ | (?<=\\times)- | (?<=\\approx)- )?
    (?<![\d.])(?<![A-Za-z_])
    (?P<digits> (?: \d{1,3}(?:,\d{3})+(?!\d) | \d+ ) (?:\.\d+)? ) (?!\.?\d)
    (?: (?: e | \s*(?:\\times|×)\s*10\^\{? ) (?P<power>[-+]?\d+) \}? )?
    \$? (?: (?P<percent> \ ?\\?% | \ per\ ?cent\b )
          | (?P<angle> ° | \^\{?\\circ | [ -]degrees?\b ) )?
    """,
    re.VERBOSE,
)
_NOT_PROSE = re.compile(r"(?s:<!--.*?-->)|\]\([^)\s]*\)|https?://\S+|:[<>^+z,]*\d*\.\d+[fge%]")
_LATEX_WORD = re.compile(r"(\\(?!circ)[A-Za-z]+)(?=\d)")
_NAMES_UNIT = {"%": re.compile(r"%|per ?cent", re.I), "°": re.compile(r"°|degree|angle", re.I)}


@dataclass(frozen=True)
class Number:
    value: Decimal
    unit: str

    def __str__(self):
        return f"{self.value}{self.unit}"


def faults(lesson):
    states = []
    if lesson.comments("at"):
        if lesson.fresh.crash:
            yield lesson.fresh.crash
            return
        states = lesson.fresh.seen["states"]
    yield from (lesson.fault(each["cell"], each["fault"]) for each in states if "fault" in each)
    results = _results(lesson, [each for each in states if "fault" not in each])
    backed = set()
    in_recap = False
    for index, text in lesson.prose().items():
        near = _near(index, results)
        given, again = (_listed(lesson, kind, index) for kind in ("given", "again"))
        if any(not reason for reason in given.values()):
            yield lesson.fault(index, "a `given:` comment has no reason after its numbers")
        needed = set()
        for section in re.split(r"(?m)^(?=## )", text):
            if section.startswith("## "):
                in_recap = section.startswith("## Recap")
            for claim in {str(claim): claim for claim in _claims(section)}.values():
                said = str(claim)
                if said in _BY_DEFINITION or any(_agrees(claim, each) for each in near):
                    backed.add(claim)
                elif said in given:
                    needed.add(said)
                    backed.add(claim)
                elif in_recap or said in again:
                    needed.add(said)
                    if not any(_agrees(claim, each) for each in backed):
                        yield lesson.fault(index, f"the prose says {said}, and no prose above does")
                else:
                    yield lesson.fault(index, f"the prose says {said}, and no nearby output does")
        for said in sorted({*given, *again} - needed):
            yield lesson.fault(index, f"a comment excuses {said}, which needs no excuse")


def _results(lesson, states):
    """The numbers that each cell shows, by its index. An explorer's include its named states."""
    results = defaultdict(set)
    for index, output in outputs(lesson.saved.cells):
        if is_result(output):
            results[index].update(_readings(text_of(output)))
    for each in states:
        results[each["explorer"]].update(_readings(each["text"]))
        for setting, _ in _numbers(each["state"]):
            results[each["explorer"]].update([setting, Number(setting.value, "°")])
    return {index: results[index] for index in sorted(results) if results[index]}


def _near(index, results):
    above = [cell for cell in results if cell < index][-_RESULTS_ABOVE:]
    below = [cell for cell in results if cell > index][:_RESULTS_BELOW]
    return {number for cell in above + below for number in results[cell]}


def _listed(lesson, kind, index):
    """The numbers that open a cell's comments, as in `given: 0.6, 30°, why`, each with the why."""
    listed = {}
    for comment in (said for cell, said in lesson.comments(kind) if cell == index):
        parts = re.split(r",\s+", comment)
        numbers = list(takewhile(_NUMBER.fullmatch, parts))
        reason = ", ".join(parts[len(numbers) :])
        listed |= {str(number): reason for part in numbers for number, _ in _numbers(part)}
    return listed


def _numbers(text):
    for match in _NUMBER.finditer(text):
        digits = match["digits"].replace(",", "")
        value = Decimal(f"{'-' if match['sign'] else ''}{digits}e{match['power'] or 0}")
        unit = "%" if match["percent"] else "°" if match["angle"] else ""
        yield Number(value, unit), "." in digits


def _claims(markdown):
    prose = _LATEX_WORD.sub(r"\1 ", _NOT_PROSE.sub(" ", markdown)).replace("{,}", ",")
    return [number for number, has_point in _numbers(prose) if has_point or number.unit]


def _readings(text):
    """Each printed number, in every unit that prose may quote it in."""
    headings = [unit for unit, name in _NAMES_UNIT.items() if name.search(text)]
    for number, has_point in _numbers(text):
        yield number
        if number.unit == "%":
            yield Number(number.value / 100, "")
        elif number.unit == "°":
            yield Number(number.value, "")
        else:
            # A table names its unit once, in a heading.
            yield from (Number(number.value, unit) for unit in headings)
            if has_point:
                yield Number(number.value * 100, "%")


def _agrees(claim, printed):
    half_a_step = Decimal(5).scaleb(claim.value.as_tuple().exponent - 1)
    return claim.unit == printed.unit and abs(claim.value - printed.value) <= half_a_step
