"""Advice from the answers that a learner's function gave. Where it would be a guess, none."""

from collections.abc import Iterator
from types import FunctionType
from typing import Any

import numpy as np

from cosim_helpers.practice.attempts import Function, is_error_class
from cosim_helpers.practice.code_slips import DOTS, GENERATOR, SWAP, shapes_do_not_fit
from cosim_helpers.practice.her_code import does
from cosim_helpers.practice.trials import Trial, Try
from cosim_helpers.practice.values import as_python, leaves, same

_DROPS_FRACTIONS = r" (int|round|floor|trunc|//=?|STORE_SUBSCR|STORE_SLICE) "
_ONE_LENGTH = (
    "Without `axis=1`, `np.linalg.norm` gives one length for a whole table, so there is only one "
    "to choose from."
)


def answer_slip(trial: Trial, miss: Try) -> str:
    """What can be said for certain of a wrong answer."""
    if miss.got.error is not None or is_error_class(miss.case.answer):
        return ""
    return _in_the_answer(trial, miss) or _in_all_the_answers(trial, miss) or _unused(trial)


def _in_the_answer(trial: Trial, miss: Try) -> str:
    value, answer = miss.got.value, miss.case.answer
    if any(each is Ellipsis for each in leaves(value)):
        return DOTS
    if value is None and (answered := sum(each.got.value is not None for each in trial)):
        unanswered = sum(each.got.value is None and each.got.error is None for each in trial)
        if unanswered > max(answered, len(trial.task.cases) / 2):
            return (
                "`None` means no value, and that is what most inputs get. Does the last step of "
                "your function have a `return`, and has that been given a value?"
            )
        return (
            "`None` means no value. Other inputs do get an answer, so follow this one through your "
            "code: does it reach a `return`, and has that been given a value?"
        )
    if value is None and miss.got.printed:
        return "`print` only shows a value. Use `return` to hand it back."
    if value is None:
        return "`None` means no value. A function hands back its answer with `return`."
    if any(isinstance(each, Iterator) for each in leaves(value)):
        return GENERATOR
    if type(value) is str and isinstance(answer, int | float):
        return "The quotes mean that this is text. Return the number itself."
    if isinstance(answer, int | float) and not isinstance(answer, bool) and _is_mask(value):
        return (
            "That is a True or False for each entry, and the answer is one number. `np.sum` counts "
            "the Trues, and `np.mean` gives their share."
        )
    if isinstance(value, bool) and isinstance(answer, float):
        return "That is a True or False. Is a comparison outside brackets that it belongs in?"
    if isinstance(value, set) and isinstance(answer, list):
        return "Curly brackets mean a set, which has no order. Return a list."
    if _has_nan(value) and not _has_nan(answer):
        return (
            "`nan` means 'not a number'. It comes from a calculation that has no answer, such as "
            "0 divided by 0, and spreads to every result that uses it."
        )
    again = trial.make(miss.case).got
    if _is_plain(value) and not again.gives(value, trial.task.tolerance):
        return (
            "Asked again, it gave something else. Give each variable its starting value inside "
            "the function, so that nothing is left over from the call before."
        )
    return ""


def _is_mask(value: Any) -> bool:
    return isinstance(value, list) and set(map(type, value)) == {bool}


def _has_nan(value: Any) -> bool:
    return any(isinstance(x, float) and x != x for x in leaves(value))


def _is_plain(value: Any) -> bool:
    return all(type(x) in (str, bool, float) or _is_modest(x) for x in leaves(value))


def _is_modest(x: Any) -> bool:
    return isinstance(x, int | float) and abs(x) < 1e300


def _in_all_the_answers(trial: Trial, miss: Try) -> str:
    if not _is_plain(miss.got.value):
        return ""
    if all(each.got.gives(miss.got.value, 0) for each in trial):
        tries = "every try with NumPy arrays" if trial.arrays else "every try"
        said = f"It gave the same answer on {tries}, whatever went in."
        return f"{said} {_ONE_LENGTH}" if _picks_from_one_length(trial.function) else said
    if not all(map(_is_modest, leaves(miss.case.answer))) or isinstance(miss.case.answer, dict):
        return ""
    if any(_is_rounded_to(places, trial) for places in range(1, 6)):
        return "That is the answer rounded. Return it unrounded, and round only when you print."
    if does(trial.function, _DROPS_FRACTIONS) and all(map(_lost_its_fractions, trial.misses())):
        return (
            "The fractions have been lost. `int`, `round` and `//` drop them, and so does storing "
            "them in an array of whole numbers: `np.array(v, dtype=float)` has room for them."
        )
    if _is_table(miss.case.answer):
        if all(_is_table(each.case.answer) and _is_on_its_side(each) for each in trial):
            return f"That is the right table, on its side. {SWAP}"
        if any(map(shapes_do_not_fit, trial.misses())):
            return f"On other inputs it stops, since the two sides of `@` do not fit. {SWAP}"
    return ""


def _picks_from_one_length(function: Function) -> bool:
    return (
        does(function, r"\bnorm\b.*\barg(min|max)\b|\barg(min|max)\b.*\bnorm\b")
        and not does(function, " GET_ITER ")
        and "axis" not in repr(function.__code__.co_consts)
    )


def _unused(trial: Trial) -> str:
    """Name an input that the solution needs and that her code never mentions."""
    hers, ours = _inputs_used(trial.function), _inputs_used(trial.task.solution)
    for (name, used), (_, needed) in zip(hers, ours, strict=False):
        if needed and not used:
            return f"Your function never uses `{name}`, and the answer depends on it."
    return ""


def _inputs_used(function: Function) -> list[tuple[str, bool]]:
    if not isinstance(function, FunctionType):
        return []
    code = function.__code__
    return [
        (name, name in code.co_cellvars or does(function, rf" {name},? "))
        for name in code.co_varnames[: code.co_argcount]
    ]


def _number_pairs(each: Try) -> list[tuple[float, float]]:
    """Her numbers beside the right ones, or nothing if her answer has another shape."""
    if each.got.error is not None or not same(each.got.value, each.case.answer, 1):
        return []
    pairs = list(zip(leaves(each.got.value), leaves(each.case.answer), strict=True))
    return pairs if all(_is_modest(x) and _is_modest(y) for x, y in pairs) else []


def _is_rounded_to(places: int, trial: Trial) -> bool:
    return all(
        (pairs := _number_pairs(each))
        and all(same(x, round(x, places), 1e-12) for x, _ in pairs)
        and all(abs(x - y) <= 0.501 * 10**-places for x, y in pairs)
        for each in trial
        if not is_error_class(each.case.answer)
    )


def _lost_its_fractions(each: Try) -> bool:
    pairs = _number_pairs(each)
    return any(y != int(y) for _, y in pairs) and all(
        x == int(x) and abs(x - y) < 1 for x, y in pairs
    )


def _is_table(answer: Any) -> bool:
    return isinstance(answer, list) and all(
        isinstance(row, list) and len(row) == len(answer[0]) for row in answer
    )


def _is_on_its_side(each: Try) -> bool:
    return each.got.gives(as_python(np.transpose(each.case.answer)))
