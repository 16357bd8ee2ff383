"""Decide whether a learner's function is right, and put the reason into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from html import escape

from cosim_helpers.display.cards import prose
from cosim_helpers.display.crashes import describe_crash
from cosim_helpers.practice.answer_slips import answer_slip
from cosim_helpers.practice.attempts import Function, is_error_class
from cosim_helpers.practice.code_slips import code_slip, leftovers
from cosim_helpers.practice.guard import TooSlow, sheltered
from cosim_helpers.practice.task import Takes, Task, written_call
from cosim_helpers.practice.trials import Endless, Trial, Try
from cosim_helpers.practice.values import cut, written

Mistakes = Sequence[tuple[Function, str]]
_MOST_PRINTED, _MOST_LINES = 500, 10
_NOTES = {
    "either": "",
    "arrays": (
        " It works on NumPy arrays only, which is enough to carry on. To take lists too, convert "
        "each vector first, as in `x = np.array(x)`."
    ),
    "lists": (
        " It works on lists only, which is enough to carry on. To take NumPy arrays too, convert "
        "each vector first, as in `x = list(x)`."
    ),
}


class Status(IntEnum):
    """From the least telling to the most."""

    CRASHED = 0
    WRONG = 1
    KNOWN_MISTAKE = 2
    UNTOUCHED = 3
    RIGHT = 4


class Quoted(str):
    """A value in a verdict. It is shown as it stands, even if it holds backticks."""


@dataclass(frozen=True)
class Verdict:
    status: Status
    opening: str
    parts: Sequence[str]
    detail: str = ""  # shown as it stands: the learner's own line, or what they printed
    mistake: str = ""  # the advice, where a mistake or a slip is named
    works_on: Takes = "either"

    @property
    def message(self) -> str:
        rest = (f"`{part}`" if isinstance(part, Quoted) else part for part in self.parts)
        return f"{self.opening} {''.join(rest)}"

    @property
    def html(self) -> str:
        rest = "".join(
            f'<code style="white-space: pre-wrap">{escape(part)}</code>'
            if isinstance(part, Quoted)
            else prose(part)
            for part in self.parts
        )
        detail = f"<pre>{escape(self.detail)}</pre>" if self.detail else ""
        return f"<div><strong>{self.opening}</strong> {rest}</div>{detail}"


def judge(task: Task, name: str, function: Function, mistakes: Mistakes) -> Verdict:
    with sheltered() as printed:
        given = Trial(task, function, printed, arrays=False)
        trials = [given]
        try:
            if all(given.make(case).got.untouched for case in task.worked_cases):
                advice = "Put your answer in place of the `...` and run the cell again."
                return Verdict(Status.UNTOUCHED, "Not tried yet.", [advice])
            if task.takes == "either" and any(map(_holds_a_list, task.worked)):
                trials.append(Trial(task, function, printed, arrays=True))
            if not (failure := _failure(trials)):
                return _right(trials)
            trial, miss = failure[0], _clearest(*failure)
            if named := _named(trial, mistakes):
                return _not_yet(name, miss, named)
            return _with_general_advice(name, trial, miss)
        except Endless as endless:
            return _with_general_advice(name, endless.trial, endless.last)


def _holds_a_list(worked: tuple[object, ...]) -> bool:
    return any(isinstance(argument, list) for argument in worked[:-1])


def _failure(trials: list[Trial]) -> tuple[Trial, Try] | None:
    """The miss to show. Needing lists, or needing arrays, is none if the other plainly fails."""
    given, miss = trials[0], next(trials[0].misses(), None)
    if len(trials) == 1:
        return (given, miss) if miss else None
    arrays = trials[1]
    if miss is None:
        silent = next((each for each in arrays.misses() if each.got.error is None), None)
        return (arrays, silent) if silent else None
    if not _needs_arrays(miss):
        return given, miss
    if array_miss := next(arrays.misses(), None):
        got_further = array_miss.got.error is None or array_miss.case is not miss.case
        return (arrays, array_miss) if got_further else (given, miss)
    other = next((each for each in given.misses() if not _needs_arrays(each)), None)
    return (given, other) if other else None


def _clearest(trial: Trial, miss: Try) -> Try:
    """The first worked example that fails too, since the smallest input may be too bare to read."""
    for each in map(trial.make, trial.task.worked_cases):
        only_for_its_type = trial.task.takes == "either" and (trial.arrays or _needs_arrays(each))
        is_new_error = each.got.error is not None and type(each.got.error) is not type(
            miss.got.error
        )
        if not each.is_right and not (is_new_error and only_for_its_type):
            return each
    return miss


def _needs_arrays(miss: Try) -> bool:
    """These are the errors of `a @ b`, `v / 2` and `v.sum()` on a list."""
    return isinstance(miss.got.error, TypeError | AttributeError)


def _right(trials: list[Trial]) -> Verdict:
    works_on: Takes = "either"
    for trial in trials:
        if any(trial.misses()):
            works_on = "lists" if trial.arrays else "arrays"
    count = len(trials[0].task.cases)
    tries = f"all {count} tries" if count > 1 else "its one try"
    passed = f"It passed {tries}.{_NOTES[works_on]}"
    return Verdict(Status.RIGHT, "Right.", [passed], works_on=works_on)


def _named(hers: Trial, mistakes: Mistakes) -> str:
    known = [
        (Trial(hers.task, function, hers.printed, arrays), message)
        for function, message in mistakes
        for arrays in ((False, True) if hers.task.takes == "either" else (False,))
    ]
    matches = [(trial, message) for trial, message in known if hers.behaves_like(trial)]
    closest = (message for trial, message in matches if hers.errors() == trial.errors())
    return next(closest, matches[0][1] if matches else "")


def _with_general_advice(name: str, trial: Trial, miss: Try) -> Verdict:
    verdict = _not_yet(name, miss, code_slip(trial, miss) or answer_slip(trial, miss))
    if first := leftovers(trial, miss):  # or the numbers that follow would make no sense
        parts = [f"{first} ", *verdict.parts]
        return replace(verdict, status=Status.KNOWN_MISTAKE, parts=parts, mistake=first)
    return verdict


def _not_yet(name: str, miss: Try, advice: str) -> Verdict:
    got = miss.got
    parts = [Quoted(written_call(name, miss.arguments)), *_what_happened(miss)]
    detail = describe_crash(got.error) if got.error is not None else ""
    if got.printed:
        start = "\n".join(got.printed.splitlines()[:_MOST_LINES])[:_MOST_PRINTED]
        detail = f"{detail}\nIt printed:\n{cut(got.printed.rstrip(), len(start))}".strip()
    if advice:
        return Verdict(Status.KNOWN_MISTAKE, "Not yet.", [*parts, f" {advice}"], detail, advice)
    status = Status.WRONG if got.error is None else Status.CRASHED
    return Verdict(status, "Not yet.", parts, detail)


def _what_happened(miss: Try) -> list[str]:
    got, answer = miss.got, miss.case.answer
    if got.changed_input:
        return [" changed what it was given."]
    should = [", and it should return ", Quoted(written(answer)), "."]
    if is_error_class(answer):
        should = [", and it should raise a ", Quoted(answer.__name__), "."]
    if got.error is not None:
        is_slow = isinstance(got.error, TooSlow)
        return [" did not finish" if is_slow else " stopped with an error", *should]
    looks_right = written(got.value) == written(answer)
    return [" returned ", Quoted(written(got.value, in_full=looks_right)), *should]
