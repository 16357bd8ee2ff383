"""Advice on the slips that any exercise allows. Where it would be a guess, there is none."""

import dis
import inspect
import re
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from cosim_helpers.display.crashes import message_of
from cosim_helpers.practice.attempts import Function, is_error_class
from cosim_helpers.practice.guard import AskedForInput, TooSlow
from cosim_helpers.practice.trials import Trial, Try
from cosim_helpers.practice.values import as_python, leaves, same

_DOTS = "There is still a `...` in this function, or in one that it uses."
_GENERATOR = (
    "A generator hands out its items only when asked. Make a list of them: write the "
    "comprehension in square brackets, or use `list(...)`."
)
_POWER = "In Python a power is written `x ** 2`, not `x ^ 2`."
# Patterns in the steps that Python compiles her code to, where comments and spacing are gone.
_IN_HER_CODE = {
    r" -?[\d.]+ \^=? ": _POWER,
    r" 1 \*\* 2 / ": (
        "Python reads `x ** 1/2` as `(x ** 1) / 2`. For a square root, write `x ** (1/2)`."
    ),
    r" nan (bool\()?(==|!=)": "`nan` equals nothing, not even itself. Test for it with `np.isnan`.",
    r" [a-z]\w*,? [a-z]\w* BUILD_TUPLE GET_ITER to \w+ UNPACK_SEQUENCE ": (
        "`for x, y in a, b` takes all of `a`, and then all of `b`. To get their entries in pairs, "
        "write `for x, y in zip(a, b)`."
    ),
}
# Patterns in the messages of Python's and NumPy's own errors.
_IN_THE_MESSAGE = {
    r"Cannot cast ufunc .* to dtype\('u?int": (
        "An array of whole numbers cannot hold fractions, so `/=` and its like fail on one. Make "
        "a new array instead, as in `v = v / 2`."
    ),
    r"can't multiply sequence by non-int of type 'list'": (
        "`*` cannot multiply two lists. On NumPy arrays it multiplies matching entries, but does "
        "not add them up. The dot product, `np.dot(a, b)`, does both."
    ),
    r"unsupported operand type\(s\) for (-=?|/=?|@|\*\* or pow\(\)): ('\w+' and )?'list'": (
        "A list cannot do arithmetic on all its entries at once. An array can: make one with "
        "`np.array(...)`."
    ),
    r"unsupported operand type\(s\) for (/|\*|\*\* or pow\(\)): ('\w+' and )?'set'|"
    r"must be real number, not set": (
        "That does arithmetic on a set, which is not a number. `len(...)` counts its items."
    ),
    r"'list' object has no attribute 'add'": "`.add` is for sets. A list grows with `.append`.",
    r"'set' object has no attribute 'append'": "`.append` is for lists. A set grows with `.add`.",
    r"Cannot interpret '-?[\d.]+' as a data type": (
        "NumPy wants those numbers as one thing. A shape needs brackets of its own, as in "
        "`np.zeros((2, 3))`, and so do entries, as in `np.array([2, 3])`."
    ),
    r"The truth value of an array with more than one element": (
        "Python needed one True or False here, and got an array, with one for each entry. An `if` "
        "should test one number, such as a length. To join two such arrays, write `&` for `and`."
    ),
}
_DROPS_FRACTIONS = r" (int|round|floor|trunc|//=?|STORE_SUBSCR|STORE_SLICE) "
_SHAPES_DO_NOT_FIT = ("mismatch in its core dimension", "not aligned")
_ONE_LENGTH = (
    "Without `axis=1`, `np.linalg.norm` gives one length for a whole table, so there is only one "
    "to choose from."
)
_SWAP = "`.T` swaps a table's rows and columns."


def slip(trial: Trial, miss: Try) -> str:
    """What can be said for certain of why the function missed."""
    if miss.got.changed_input:
        return (
            "Whoever calls a function expects their data to stay as it was. Work on a copy, or "
            "build a new result."
        )
    if miss.got.error is not None and (advice := _in_the_error(trial, miss)):
        return advice
    for pattern, advice in _IN_HER_CODE.items():
        if _does(trial.function, pattern):
            return advice
    if isinstance(miss.got.value, Exception) or is_error_class(miss.got.value):
        return "That hands the error back as if it were an answer. Write `raise`, not `return`."
    if _refuses_every_good_input(trial):
        return (
            "Your `raise` stops every input that has an answer. Is the test above it the wrong "
            "way round? `not` turns a test into its opposite."
        )
    if miss.got.error is not None or is_error_class(miss.case.answer):
        return ""
    return _in_the_answer(trial, miss) or _in_all_the_answers(trial, miss) or _unused(trial)


def _does(function: Function, pattern: str) -> bool:
    steps = " ".join(_steps(getattr(function, "__code__", None)))
    return bool(re.search(pattern, f" {steps} "))


def _steps(code: CodeType | None) -> Iterator[str]:
    for step in dis.get_instructions(code) if code else ():
        if isinstance(step.argval, CodeType):
            yield from _steps(step.argval)
        else:
            is_number = type(step.argval) is int and step.opname == "LOAD_SMALL_INT"
            yield str(step.argval) if is_number else step.argrepr or step.opname


def _in_the_error(trial: Trial, miss: Try) -> str:
    error = miss.got.error
    assert error is not None
    message = message_of(error)
    if isinstance(error, TooSlow):
        return "Look for a loop that never ends."
    if isinstance(error, AskedForInput):
        return "Leave out `input`: the values arrive through the names in the `def` line."
    if isinstance(error, SystemExit):
        return "`exit` and `quit` end Python itself. To leave a function, use `return`."
    if isinstance(error, RecursionError):
        return "A function here calls itself again and again, and never gets to an answer."
    if isinstance(error, UnboundLocalError):
        return (
            "That name is given a value inside the function, but had none yet when this line ran. "
            "Give it one first, or choose another name if you meant something from outside."
        )
    if isinstance(error, NameError):
        return (
            "Python does not know that name. Check its spelling, and that a cell above defines or "
            "imports it: each lesson starts afresh."
        )
    if isinstance(error, TypeError | AttributeError):
        if "ellipsis" in message:
            return _DOTS
        if "generator" in message:
            return _GENERATOR
        if not _can_take(trial.function, miss):
            return "Keep the `def` line as it was given, with the same names in its brackets."
    for pattern, advice in _IN_THE_MESSAGE.items():
        if re.match(pattern, message):
            return advice
    if _shapes_do_not_fit(miss):
        return f"`@` needs as many columns on its left as there are rows on its right. {_SWAP}"
    return ""


def _refuses_every_good_input(trial: Trial) -> bool:
    return any(is_error_class(case.answer) for case in trial.task.worked_cases) and all(
        _raised_by(trial.function, each.got.error)
        for each in trial
        if not is_error_class(each.case.answer)
    )


def _raised_by(function: Function, error: BaseException | None) -> bool:
    """Whether the error comes from a `raise` in the function itself."""
    place = error.__traceback__ if error is not None else None
    while place and place.tb_next:
        place = place.tb_next
    if place is None or place.tb_frame.f_code is not getattr(function, "__code__", None):
        return False
    return dis.opname[place.tb_frame.f_code.co_code[place.tb_lasti]] == "RAISE_VARARGS"


def _can_take(function: Function, miss: Try) -> bool:
    try:
        inspect.signature(function).bind(*miss.arguments)
    except TypeError:
        return False
    except ValueError:  # some built-in functions do not say what they take
        pass
    return True


def _shapes_do_not_fit(miss: Try) -> bool:
    return (
        isinstance(miss.got.error, ValueError)
        and any(words in message_of(miss.got.error) for words in _SHAPES_DO_NOT_FIT)
        and any(getattr(each, "ndim", 0) == 2 for each in miss.case.arrays)
    )


def _in_the_answer(trial: Trial, miss: Try) -> str:
    value, answer = miss.got.value, miss.case.answer
    if any(each is Ellipsis for each in leaves(value)):
        return _DOTS
    if value is None and any(each.got.value is not None for each in trial):
        return (
            "`None` means no value. Other inputs do get an answer, so follow this one through your "
            "code: does it reach a `return`, and has that been given a value?"
        )
    if value is None and miss.got.printed:
        return "`print` only shows a value. Use `return` to hand it back."
    if value is None:
        return "`None` means no value. A function hands back its answer with `return`."
    if any(isinstance(each, Iterator) for each in leaves(value)):
        return _GENERATOR
    if type(value) is str and isinstance(answer, int | float):
        return "The quotes mean that this is text. Return the number itself."
    if isinstance(answer, int | float) and not isinstance(answer, bool) and _is_mask(value):
        return (
            "That is a True or False for each entry, and the answer is one number. `np.sum` counts "
            "the Trues, and `np.mean` gives their share."
        )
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
        return "That is the answer rounded. Return it whole, and round only when you print."
    if _does(trial.function, _DROPS_FRACTIONS) and all(map(_lost_its_fractions, trial.misses())):
        return (
            "The fractions have been lost. `int`, `round` and `//` drop them, and so does storing "
            "them in an array of whole numbers: `np.array(v, dtype=float)` has room for them."
        )
    if _is_table(miss.case.answer):
        if all(_is_table(each.case.answer) and _is_on_its_side(each) for each in trial):
            return f"That is the right table, on its side. {_SWAP}"
        if any(map(_shapes_do_not_fit, trial.misses())):
            return f"On other inputs it stops, since the two sides of `@` do not fit. {_SWAP}"
    return ""


def _picks_from_one_length(function: Function) -> bool:
    return (
        _does(function, r"\bnorm\b.*\barg(min|max)\b|\barg(min|max)\b.*\bnorm\b")
        and not _does(function, " GET_ITER ")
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
        (name, name in code.co_cellvars or _does(function, rf" {name},? "))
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
