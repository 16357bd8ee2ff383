"""What an exercise asks: the inputs that it tries, and which answers to them are right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal

from cosim_helpers.display.crashes import describe_crash
from cosim_helpers.errors import BadInputError
from cosim_helpers.practice.attempts import Attempt, Function, is_error_class, try_once
from cosim_helpers.practice.dice import Dice
from cosim_helpers.practice.guard import Printed, sheltered
from cosim_helpers.practice.values import as_array, as_python, bulk, typed, written

Arguments = tuple[Any, ...]
Inputs = Callable[[Dice], Arguments | None]
Takes = Literal["either", "lists", "arrays"]
_DRAWS_PER_TRY = 10  # repeats and inputs that the generator turns down are drawn again


@dataclass(frozen=True)
class Case:
    arguments: Arguments
    answer: Any  # or the class of the error to raise

    @cached_property
    def arrays(self) -> Arguments:
        return tuple(map(as_array, self.arguments))


@dataclass(frozen=True)
class Task:
    solution: Function
    worked: Sequence[tuple[Any, ...]]
    inputs: Inputs | None
    takes: Takes
    tolerance: float
    accept: Callable[..., Any] | None
    run: Function | None
    tries: int

    def attempt(self, function: Function, arguments: Arguments, printed: Printed) -> Attempt:
        return try_once(partial(self.run, function) if self.run else function, arguments, printed)

    def is_right(self, got: Attempt, case: Case) -> bool:
        if got.changed_input:
            return False
        if self.accept is None or got.error is not None or is_error_class(case.answer):
            return got.gives(case.answer, self.tolerance)
        try:
            return bool(self.accept(got.value, *case.arguments))
        except Exception:  # an answer of the wrong kind
            return False

    def solved(self, arguments: Arguments, printed: Printed) -> Case:
        """The solution's answer. It may raise only what a worked answer says that it should."""
        arguments = self._as_given(arguments)
        ours = self.attempt(self.solution, arguments, printed)
        if ours.changed_input:
            raise self._fault(arguments, "changes its input. Make it work on a copy.")
        if ours.error is None:
            return Case(arguments, ours.value)
        for *_, answer in self.worked:
            if is_error_class(answer) and ours.gives(answer):
                return Case(arguments, answer)
        raise self._fault(
            arguments,
            f"stops with an error. If it should, put `{type(ours.error).__name__}` as an answer "
            f"in `worked`.\n{describe_crash(ours.error)}",
        )

    @cached_property
    def worked_cases(self) -> list[Case]:
        """The answers worked out by hand, once the solution is seen to agree with them."""
        cases = [Case(self._as_given(row[:-1]), as_python(row[-1])) for row in self.worked]
        with sheltered() as printed:
            for case in cases:
                ours = self.solved(case.arguments, printed)
                if not (
                    self.is_right(_giving(ours.answer), case)
                    and self.is_right(_giving(case.answer), case)
                ):
                    raise self._fault(
                        case.arguments,
                        f"gives {_giving(ours.answer).outcome}, and `worked` says "
                        f"{_giving(case.answer).outcome}. Correct whichever is wrong"
                        + (", or `accept`." if self.accept else "."),
                    )
        return cases

    @cached_property
    def cases(self) -> list[Case]:
        """The worked inputs and the generated ones, smallest first, and the same on every run."""
        cases = {repr(case.arguments): case for case in self.worked_cases}
        dice = Dice(self.solution.__name__)
        with sheltered() as printed:
            for _ in range(self.tries * _DRAWS_PER_TRY):
                if self.inputs is None or len(cases) >= self.tries:
                    break
                dice.start_input()
                if (arguments := self.inputs(dice)) is None:
                    continue
                if not isinstance(arguments, tuple):
                    raise BadInputError(
                        f"`inputs` must return a tuple of arguments, but gave {written(arguments)}."
                        " For one argument, write `(x,)`, with the comma."
                    )
                if (key := repr(arguments)) not in cases:
                    cases[key] = self.solved(arguments, printed)
        worked = set(map(id, self.worked_cases))

        def simplest_first(key: str) -> tuple[int, int]:
            return bulk(cases[key].arguments), 0 if id(cases[key]) in worked else len(key)

        return [cases[key] for key in sorted(cases, key=simplest_first)]

    def _as_given(self, arguments: Arguments) -> Arguments:
        return tuple(map(as_array, arguments) if self.takes == "arrays" else arguments)

    def _fault(self, arguments: Arguments, what: str) -> BadInputError:
        call = written_call(self.solution.__name__, arguments)
        return BadInputError(f"The exercise itself is at fault: its solution, {call}, {what}")


def written_call(name: str, arguments: Arguments) -> str:
    return f"{name}({', '.join(map(typed, arguments))})"


def _giving(answer: Any) -> Attempt:
    return Attempt(error=answer()) if is_error_class(answer) else Attempt(answer)
