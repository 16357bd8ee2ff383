"""The scorecard: how any function that scores two vectors copes with each kind of hard input."""

from collections.abc import Callable
from typing import Any

from cosim_helpers.display.tables import table
from cosim_helpers.display.text import Rich, joined, plain
from cosim_helpers.lessons.when_the_formula_fails.hard_inputs import (
    KINDS,
    TRIES_OF_A_KIND,
    is_the_score,
    right_reply,
)
from cosim_helpers.practice import attempt
from cosim_helpers.practice.attempts import Attempt
from cosim_helpers.practice.guard import TooSlow
from cosim_helpers.practice.values import typed


def scorecard(cosine: Callable[[Any, Any], Any]) -> None:
    """Try a function on every input that any of the lesson's checks tries."""
    from IPython.display import display

    display(card_for(cosine))


def card_for(cosine: Callable[[Any, Any], Any]) -> Rich:
    rows, passed = [], 0
    for kind in KINDS:
        for a, b in kind.pairs:
            got = attempt(cosine, a, b)
            if got.untouched or isinstance(got.error, TooSlow):
                return plain(got.problem)
            if fault := _fault(got, a, b):
                rows.append(["FAIL", kind.name, f"{typed(a)} with {typed(b)} {fault}"])
                break
        else:
            rows.append(["pass", kind.name, ""])
            passed += 1
    summary = (
        f"{passed} of {len(KINDS)} kinds passed. "
        f"A pass means that no fault showed in {TRIES_OF_A_KIND} tries of that kind."
    )
    return joined([table(rows, ["Result", "Kind of input", "First failure"]), plain(summary)])


def _fault(got: Attempt, a: Any, b: Any) -> str:
    if got.changed_input:
        return "was changed by the function"
    wanted = right_reply(a, b)
    if got.gives(ValueError) if wanted is ValueError else is_the_score(got.value, a, b):
        return ""
    should = "raise a ValueError"
    if wanted is not ValueError:
        should = f"give {wanted:z.7f}".rstrip("0").rstrip(".")
    if got.error is not None:
        return f"raised {got.outcome}, and should {should}"
    looks_right = wanted is not ValueError and got.gives(wanted)
    return f"gave {got.value if looks_right else got.outcome}, and should {should}"
