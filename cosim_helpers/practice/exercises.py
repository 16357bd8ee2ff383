"""An exercise is a real solution, the inputs to try, hints, and real mistakes with their names."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from html import escape
from typing import Any

import numpy as np
from IPython.display import display

from cosim_helpers.display.cards import card, folded, prose
from cosim_helpers.display.colours import GREEN, GREY, ORANGE
from cosim_helpers.display.crashes import describe_crash
from cosim_helpers.display.text import MARK, Rich
from cosim_helpers.practice.attempts import Attempt, attempt, same, written

Function = Callable[..., Any]
Case = tuple[Any, ...]


class Status(IntEnum):
    """From the least telling to the most."""

    CRASHED = 0
    WRONG = 1
    KNOWN_MISTAKE = 2
    UNTOUCHED = 3
    RIGHT = 4


@dataclass(frozen=True)
class Verdict:
    status: Status
    message: str
    detail: str = ""  # shown as it stands: the learner's own line, or what they printed


class Exercise:
    """The learner writes `my_<name>`. The solution's docstring is its reasoning."""

    def __init__(
        self,
        solution: Function,
        cases: Sequence[Case],
        hints: Sequence[str],
        tolerance: float,
        run: Function | None,
    ) -> None:
        self.solution, self.cases, self.hints = solution, cases, hints
        self.tolerance, self.run = tolerance, run
        self.name = f"my_{solution.__name__}"
        self.mistakes: list[tuple[Function, str]] = []

    def __call__(self, *arguments: Any) -> Any:
        """Run the solution, so that one exercise can build on another."""
        return self.solution(*arguments)

    def mistake(self, message: str) -> Callable[[Function], Function]:
        """Name a wrong way: a function that gives the same answers as this one gets `message`."""

        def register(function: Function) -> Function:
            self.mistakes.append((function, message))
            return function

        return register

    def check(self, function: Function) -> None:
        """Try the learner's function, and show the verdict with hints and the solution folded."""
        try:
            verdict = self.verdict(function)
        except KeyboardInterrupt as interrupt:
            message = "Interrupted. If it would not finish, look for a loop that never ends."
            verdict = Verdict(Status.CRASHED, message, describe_crash(interrupt))
        passed = verdict.status is Status.RIGHT
        reasoning = " ".join((self.solution.__doc__ or "").split())
        help_html = folded(
            "Compare with our solution" if passed else "Solution",
            f"<pre>{escape(self.solution_source)}</pre><p>{prose(reasoning)}</p>",
        )
        if not passed:
            for number, hint in reversed(list(enumerate(self.hints, 1))):
                help_html = folded(f"Hint {number}", prose(hint) + help_html)
        opening, _, rest = verdict.message.partition(". ")
        html = f"<div><strong>{opening}.</strong> {prose(rest)}</div>"
        if verdict.detail:
            html += f"<pre>{escape(verdict.detail)}</pre>"
        colour = {Status.RIGHT: GREEN, Status.UNTOUCHED: GREY}.get(verdict.status, ORANGE)
        text = f"{verdict.message}\n{verdict.detail}".strip()
        metadata = {MARK: {"exercise": self.name, "status": verdict.status.name.lower()}}
        display(Rich(text, card(colour, html + help_html)), metadata=metadata)

    def verdict(self, function: Function) -> Verdict:
        if not callable(function):
            return Verdict(
                Status.WRONG,
                "Not yet. Give the check your function itself, with no brackets after its name: "
                f"`check({self.name})`.",
            )
        verdict = self._judge(self._attempts(function, self.cases))
        if verdict.status >= Status.UNTOUCHED:
            return verdict
        # `a @ b` and `v / 2` are right answers too, though they need arrays and not lists.
        arrays = [tuple(map(_as_array, case)) for case in self.cases]
        with_arrays = self._judge(self._attempts(function, arrays))
        if with_arrays.status is Status.RIGHT:
            note = "It works on NumPy arrays only: `np.array(...)` would let it take lists too."
            return Verdict(Status.RIGHT, f"{with_arrays.message} {note}")
        return max(verdict, with_arrays, key=lambda each: each.status)

    @property
    def solution_source(self) -> str:
        """The tested solution as a learner would type it: their names, and no annotations."""
        source = textwrap.dedent(inspect.getsource(self.solution))
        definition = ast.parse(source).body[0]
        assert isinstance(definition, ast.FunctionDef) and ast.get_docstring(definition)
        body = "\n".join(source.splitlines()[definition.body[0].end_lineno :])
        for name, value in self.solution.__globals__.items():
            if isinstance(value, Exercise):
                body = re.sub(rf"(?<![\w.]){name}\(", f"{value.name}(", body)
        return f"def {self.name}({', '.join(inspect.signature(self.solution).parameters)}):\n{body}"

    def _attempts(self, function: Function, cases: Sequence[Case]) -> list[Attempt]:
        call = partial(self.run, function) if self.run else function
        return [attempt(call, *case) for case in cases]

    def _agree(self, got: Attempt, expected: Attempt) -> bool:
        if got.error or expected.error:
            return expected.error is not None and isinstance(got.error, type(expected.error))
        return same(got.value, expected.value, self.tolerance)

    def _judge(self, attempts: list[Attempt]) -> Verdict:
        if all(each.untouched for each in attempts):
            return Verdict(
                Status.UNTOUCHED,
                "Not tried yet. Put your answer in place of the `...` and run the cell again.",
            )
        answers = self._attempts(self.solution, self.cases)
        misses = [
            (case, got, answer)
            for case, got, answer in zip(self.cases, attempts, answers, strict=True)
            if not self._agree(got, answer)
        ]
        if not misses:
            return Verdict(Status.RIGHT, f"Right. It passed all {len(answers)} tries.")
        case, got, answer = misses[0]
        call = f"`{self.name}({', '.join(map(written, case))})`"
        did = "stopped with an error" if got.error else f"returned `{written(got.value)}`"
        should = f"return `{written(answer.value)}`"
        if answer.error:
            should = f"raise a `{type(answer.error).__name__}`"
        message = f"Not yet. {call} {did}, and it should {should}."
        detail = describe_crash(got.error) if got.error else ""
        if got.printed:
            detail = f"{detail}\nIt printed:\n{got.printed[:500]}".strip()
        if advice := self._named_mistake(attempts) or _general_advice(got, answer, attempts):
            return Verdict(Status.KNOWN_MISTAKE, f"{message} {advice}", detail)
        return Verdict(Status.CRASHED if got.error else Status.WRONG, message, detail)

    def _named_mistake(self, attempts: list[Attempt]) -> str:
        for function, message in self.mistakes:
            pairs = zip(attempts, self._attempts(function, self.cases), strict=True)
            if all((got.broke and known.broke) or self._agree(got, known) for got, known in pairs):
                return message
        return ""


def exercise(
    *,
    cases: Sequence[Case],
    hints: Sequence[str],
    tolerance: float = 1e-6,
    run: Function | None = None,
) -> Callable[[Function], Exercise]:
    """Make an exercise of a solution. Each case is a tuple of arguments.

    Where the solution raises, the learner's function must too. If what a function returns cannot
    be compared as it is, `run(function, *case)` calls it and returns something that can.
    """
    return lambda solution: Exercise(solution, cases, hints, tolerance, run)


def _as_array(argument: Any) -> Any:
    if isinstance(argument, list):
        kind = attempt(lambda: np.array(argument).dtype.kind).value  # None, if it is ragged
        if kind in ("i", "f", "b", "U"):
            return np.array(argument, dtype=float if kind == "i" else None)
    return argument


def _general_advice(got: Attempt, answer: Attempt, attempts: list[Attempt]) -> str:
    """Name the mistakes that can be made in any exercise."""
    error = str(got.error)
    if "ellipsis" in error.lower() or got.untouched:
        return "There is still a `...` in this function, or in one that it uses."
    if "for ^" in error or "bitwise_xor" in error:
        return "In Python a power is written `x ** 2`, not `x ^ 2`."
    if isinstance(got.error, NameError):
        return (
            "Python does not know that name. Check its spelling, and that a cell above defines or "
            "imports it: each lesson starts afresh."
        )
    if got.error or answer.error:
        return ""
    if got.value is None and got.printed:
        return "`print` only shows a value. Use `return` to hand it back."
    if got.value is None:
        return "A function hands back its answer with `return`."
    if isinstance(got.value, str) and isinstance(answer.value, int | float):
        return "The quotes mean that this is text. Return the number itself."
    if all(same(each.value, got.value, 0) and not each.error for each in attempts):
        return "It gave the same answer on every try, whatever went in."
    roundings = (attempt(np.round, answer.value, places) for places in range(1, 6))
    if any(same(got.value, each.value, 1e-12) for each in roundings if not each.error):
        return "That is the answer rounded. Return it whole, and round only when you print."
    return ""
