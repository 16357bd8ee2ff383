"""An exercise is a real solution, answers worked by hand, inputs to try, hints, and mistakes."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, wraps
from html import escape
from itertools import starmap
from types import FunctionType
from typing import Any, get_args

from cosim_helpers.display.cards import card, folded, prose
from cosim_helpers.display.colours import GREEN, GREY, ORANGE
from cosim_helpers.display.crashes import describe_crash
from cosim_helpers.display.text import MARK, Rich
from cosim_helpers.errors import BadInputError
from cosim_helpers.practice.attempts import TOLERANCE, Function, is_error_class
from cosim_helpers.practice.task import Inputs, Takes, Task
from cosim_helpers.practice.values import as_array, as_python, copied, shaped_like, written
from cosim_helpers.practice.verdicts import Status, Verdict, judge

__all__ = ["Exercise", "Status", "Verdict", "exercise"]


class Exercise:
    """The learner writes `my_<name>`. The solution's docstring is its reasoning."""

    def __init__(self, task: Task, hints: Sequence[str]) -> None:
        self.task, self.hints = task, hints
        self.solution = task.solution
        self.name = f"my_{task.solution.__name__}"
        self.mistakes: list[tuple[Function, str]] = []
        self._hers: Function | None = None
        self._ours_stood_in = False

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
        _show(*self.report(function))

    def report(self, function: Function) -> tuple[Rich, dict[str, str]]:
        """What `check` shows, and the mark that is saved with it."""
        self._hers = None
        try:
            verdict = self.verdict(function)
        except KeyboardInterrupt as interrupt:
            advice = "If it would not finish, look for a loop that never ends."
            verdict = Verdict(Status.CRASHED, "Interrupted.", [advice], describe_crash(interrupt))
        passed = verdict.status is Status.RIGHT
        if passed:
            self._hers = self._fitted(function, verdict.works_on)
            if self._ours_stood_in:
                again = " The cells below have used ours so far: run them again to use yours."
                verdict = replace(verdict, parts=[*verdict.parts, again])
        colour = {Status.RIGHT: GREEN, Status.UNTOUCHED: GREY}.get(verdict.status, ORANGE)
        text = f"{verdict.message}\n{verdict.detail}".strip()
        mark = {"exercise": self.name, "status": verdict.status.name.lower()}
        if verdict.mistake:
            mark["mistake"] = verdict.mistake
        return Rich(text, card(colour, verdict.html + self._help(passed))), mark

    def verdict(self, function: Function) -> Verdict:
        if not callable(function):
            advice = (
                "Give the check your function itself, with no brackets after its name: "
                f"`check({self.name})`."
            )
            return Verdict(Status.WRONG, "Not yet.", [advice])
        verdict = judge(self.task, self.name, function, self.mistakes)
        if verdict.status < Status.RIGHT and (advice := self._earlier_fault(function, verdict)):
            return Verdict(Status.KNOWN_MISTAKE, "Not yet.", [advice], verdict.detail, advice)
        return verdict

    def yours_or_ours(self) -> Function:
        """Her function if its latest check passed, and otherwise the solution. It says which."""
        self._ours_stood_in = self._hers is None
        said = f"Using your `{self.name}`."
        if self._hers is None:
            said = f"Using our version for now. When `{self.name}` passes, run this cell again."
        mark = {"uses": "ours" if self._hers is None else "yours", "function": self.name}
        _show(Rich(said, card(GREY if self._hers is None else GREEN, prose(said))), mark)
        return self._hers or self.solution

    @cached_property
    def solution_source(self) -> str:
        """The tested solution as a learner would type it: their names, and no annotations."""
        try:
            source = textwrap.dedent(inspect.getsource(self.solution))
        except OSError:
            raise BadInputError(
                f"The text of `{self.solution.__name__}` cannot be found, so it cannot be shown as "
                "the solution. Define it in a notebook's cell or in a file."
            ) from None
        definition = ast.parse(source).body[0]
        assert isinstance(definition, ast.FunctionDef)
        first, lines = definition.body[0], source.splitlines()
        if ast.get_docstring(definition) is not None:
            body = "\n".join(lines[first.end_lineno :])
        elif lines[first.lineno - 1][: first.col_offset].strip():  # all on the line of the def
            body = f"    {lines[first.lineno - 1][first.col_offset :]}"
        else:
            body = "\n".join(lines[first.lineno - 1 :])
        for name, other in self._neighbours().items():
            body = re.sub(rf"(?<![\w.]){name}\(", f"{other.name}(", body)
        for node in ast.walk(definition):
            if isinstance(node, ast.AnnAssign):
                body = body.replace(f": {ast.get_source_segment(source, node.annotation)} =", " =")
        for parameter in ast.walk(definition.args):
            if isinstance(parameter, ast.arg):
                parameter.annotation = None
        return f"def {self.name}({ast.unparse(definition.args)}):\n{body}"

    def _neighbours(self) -> dict[str, "Exercise"]:
        names = self.solution.__globals__
        return {name: value for name, value in names.items() if isinstance(value, Exercise)}

    def _help(self, passed: bool) -> str:
        reasoning = " ".join((self.solution.__doc__ or "").split())
        html = folded(
            "Compare with our solution" if passed else "Solution",
            f"<pre>{escape(self.solution_source)}</pre><p>{prose(reasoning)}</p>",
        )
        if not passed:
            for number, hint in reversed(list(enumerate(self.hints, 1))):
                html = folded(f"Hint {number}", prose(hint) + html)
        return html

    def _earlier_fault(self, function: Function, verdict: Verdict) -> str:
        """Say so if the trouble lies in an earlier exercise that the function uses."""
        if not isinstance(function, FunctionType):
            return ""
        used = _names_in(function.__code__)
        broken = {
            other.name: other.solution
            for other in self._neighbours().values()
            if other is not self and other.name in used and not other._passes(function.__globals__)
        }
        if not broken:
            return ""
        names = function.__globals__ | broken
        mended = FunctionType(
            function.__code__, names, None, function.__defaults__, function.__closure__
        )
        is_right = judge(self.task, self.name, mended, []).status is Status.RIGHT
        if not is_right and verdict.status is not Status.UNTOUCHED:  # an earlier stub's `...`
            return ""
        listed = " and ".join(f"`{name}`" for name in broken)
        return (
            f"This function {'is right in itself, but it ' * is_right}uses {listed}, which must "
            "pass first. Finish that above, run its cell, and then run this one again."
        )

    def _passes(self, names: dict[str, Any]) -> bool:
        hers = names.get(self.name)
        return callable(hers) and judge(self.task, self.name, hers, []).status is Status.RIGHT

    def _fitted(self, function: Function, works_on: Takes) -> Function:
        """Her function, made to take and return the same kinds of thing as ours."""
        needs_arrays = "arrays" in (works_on, self.task.takes)
        lists = {i for i, each in enumerate(self.task.worked[0][:-1]) if isinstance(each, list)}
        answered = [case for case in self.task.worked_cases if not is_error_class(case.answer)]
        ours: Any = None
        if answered and not self.task.run:
            ours = self.solution(*copied(answered[0].arguments))

        def convert(place: int, argument: Any) -> Any:
            if place in lists and works_on == "lists":
                return as_python(argument)
            return as_array(argument) if place in lists and needs_arrays else argument

        @wraps(function)
        def fitted(*arguments: Any, **named: Any) -> Any:
            if named:  # by our names, which she may have changed
                arguments = inspect.signature(self.solution).bind(*arguments, **named).args
            try:
                answer = function(*starmap(convert, enumerate(arguments)))
            except Exception as error:
                told = f"Your {self.name} stopped with an error here. {describe_crash(error)}"
                # IPython shows these lines in place of a traceback, and the error keeps its class.
                error._render_traceback_ = told.splitlines  # type: ignore[attr-defined]
                raise
            return shaped_like(ours, answer)

        return fitted


def exercise(
    *,
    worked: Sequence[tuple[Any, ...]] = (),
    inputs: Inputs | None = None,
    hints: Sequence[str] = (),
    takes: Takes = "either",
    tolerance: float = TOLERANCE,
    accept: Callable[..., Any] | None = None,
    run: Function | None = None,
    tries: int = 200,
) -> Callable[[Function], Exercise]:
    """Make an exercise of a solution.

    worked: tuples of the arguments and then the answer, worked out apart from the solution. An
        answer such as `ValueError` means that the function must raise it.
    inputs: given a `Dice`, returns a tuple of arguments, or None to be asked again.
    takes: "either" tries each list as an array too. "lists" and "arrays" try only those.
    accept: `accept(answer, *arguments)` decides, where more than one answer is right.
    run: `run(function, *arguments)` makes the call, if what it returns cannot be compared as it is.
    """
    if takes not in get_args(Takes):
        raise BadInputError(f'`takes` must be "either", "lists" or "arrays", not {takes!r}.')
    if inputs is not None and not callable(inputs):
        raise BadInputError("`inputs` must be a function, as in `lambda dice: (dice.vector(),)`.")

    def make(solution: Function) -> Exercise:
        if not isinstance(solution, FunctionType) or not solution.__name__.isidentifier():
            raise BadInputError("Put `@exercise(...)` on the line above the solution's `def`.")
        _require_answers(solution, worked)
        task = Task(solution, list(worked), inputs, takes, tolerance, accept, run, tries)
        return Exercise(task, [hints] if isinstance(hints, str) else hints)

    return make


def _require_answers(solution: Function, worked: Sequence[Any]) -> None:
    signature = inspect.signature(solution)
    form = f"({', '.join([*signature.parameters, 'answer'])})"
    if not worked:
        raise BadInputError(f"Give the exercise some answers to go by: `worked=[{form}, ...]`.")
    for row in worked:
        try:
            signature.bind(*row[:-1])
        except TypeError:
            raise BadInputError(
                f"Each item of `worked` must be `{form}`, but one is {written(row)}."
            ) from None


def _names_in(code: Any) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if inspect.iscode(each))
    return set(code.co_names).union(*inner)


def _show(rich: Rich, mark: dict[str, str]) -> None:
    from IPython.display import display  # the website judges answers without IPython

    display(rich, metadata={MARK: mark})
