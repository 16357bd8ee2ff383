"""Advice from a learner's code and its errors. Where it would be a guess, there is none."""

import ast
import dis
import inspect
import math
import re
import traceback
from itertools import pairwise
from typing import Any

import numpy as np

from cosim_helpers.display.crashes import describe_crash, message_of
from cosim_helpers.practice.attempts import Function, is_error_class
from cosim_helpers.practice.guard import AskedForInput, TooSlow
from cosim_helpers.practice.her_code import does, nodes, outside_data
from cosim_helpers.practice.trials import Trial, Try

DOTS = "There is still a `...` in this function, or in one that it uses."
GENERATOR = (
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
    r"'numpy.ndarray' object has no attribute '(append|remove|pop)'": (
        "An array cannot grow or shrink. Collect what you want to keep in a new list."
    ),
    r"'NoneType' object has no attribute 'append'": (
        "`.append` changes the list itself, and returns nothing. Write it with no `=` before it."
    ),
    r"'set' object has no attribute 'append'": "`.append` is for lists. A set grows with `.add`.",
    r"Cannot interpret '-?[\d.]+' as a data type": (
        "NumPy wants those numbers as one thing. A shape needs brackets of its own, as in "
        "`np.zeros((2, 3))`, and so do entries, as in `np.array([2, 3])`."
    ),
    r"bad operand type for unary -: 'list'": (
        "A list cannot take a minus sign. An array can: make one with `np.array(...)`."
    ),
    r"must be real number, not list": (
        "The functions in `math` take one number, and that is a whole list. `sum(...)` adds one up."
    ),
    r"float\(\) argument must be .* not 'list'|only (0-dimensional|length-1|size-1) arrays can": (
        "`float` and the functions in `math` take one number, and that is a whole vector. "
        "`np.sum(v)` adds its entries up, and `np.array(v, dtype=float)` makes each a float."
    ),
    r"'(int|float|numpy\.(int|float)\d+)' object is not iterable": (
        "That is one number, where `sum`, `max` or a `for` loop needs a whole list. Make the list "
        "first. For a loop over positions, use `range(...)`."
    ),
    r"'[<>]=?' not supported between instances of "
    r"('list' and '(int|float)'|'(int|float)' and 'list')": (
        "That compares a whole list with a number. Test one entry: the one that your loop has "
        "reached."
    ),
    r".* must be a flat list .* a single number": (
        "That hands over one number, where a vector is needed. If the number is a position, look "
        "its row up, as in `rows[i]`."
    ),
    r".* must be a flat list .* a table": (
        "That hands over a whole table, where one vector is needed. Loop over its rows, and make a "
        "list of the results. For lengths, `np.linalg.norm(table, axis=1)` does every row at once."
    ),
    r"(argsort|sort)\(\) got an unexpected keyword argument 'reverse'": (
        "NumPy sorts upwards only. To put the highest first, sort the negatives: `-scores`."
    ),
    r"unsupported operand type.*'(function|builtin_function_or_method)'": (
        "That does arithmetic on a function itself. Call it, with its inputs in brackets after its "
        "name."
    ),
    r"module 'math' has no attribute 'arc": "Python's `math` spells it `math.acos`.",
    r"module 'numpy' has no attribute 'norm'": "Its full name is `np.linalg.norm`.",
    r"\S+\(\) missing \d+ required positional argument": (
        "That call needs one value for each name in its function's `def` line. The same value may "
        "be given twice."
    ),
}
_IMPORTS: dict[str | None, str] = {"np": "import numpy as np", "math": "import math"}
_SHAPES_DO_NOT_FIT = ("mismatch in its core dimension", "not aligned")
SWAP = "`.T` swaps a table's rows and columns."
_ARRAY_FOR_A_TEST = (
    "Python needed one True or False here, and got a whole array of them. Is something on this "
    "line an array, where you meant one number? To test its entries one at a time, loop over "
    "them. To get one answer for them all, use `np.any(...)` or `np.all(...)`."
)
_MAKES_A_NEW_VALUE = r"np\.(array|asarray|clip)|(np|math)\.(radians|degrees)|sorted|\w+\.astype"
_A_TEST = r"[<>]|[=!]=|\b(not|in|is\w*|any|all\w*|bool|True|False)\b"


def leftovers(trial: Trial, miss: Try) -> str:
    """Name the variables from other cells that the function reads, and the solution does not."""
    if isinstance(miss.got.error, TypeError) and "not callable" in message_of(miss.got.error):
        return ""  # there a variable hides the function that she meant
    needed = outside_data(trial.task.solution)
    names = [f"`{name}`" for name in outside_data(trial.function) if name not in needed]
    if not names:
        return ""
    comes, it = ("comes", "it") if len(names) == 1 else ("come", "them")
    return (
        f"Your function uses {' and '.join(names)}, which {comes} from outside the function, such "
        f"as an earlier cell, and not from its inputs. If you meant {it} to depend on the inputs, "
        f"work {it} out inside the function, or check your spelling."
    )


def code_slip(trial: Trial, miss: Try) -> str:
    """What can be said for certain of why the function missed."""
    if miss.got.changed_input:
        return (
            "Whoever calls a function expects their data to stay as it was. Work on a copy, or "
            "build a new result."
        )
    if miss.got.error is not None and (advice := _in_the_error(trial, miss)):
        return advice
    for pattern, advice in _IN_HER_CODE.items():
        if does(trial.function, pattern):
            return advice
    text = nodes(trial.function)
    if advice := _items_as_positions(trial, miss, text) or _half_a_test(text) or _unkept(text):
        return advice
    if any(ast.unparse(node).startswith("-np.argsort(") for node in text):
        return "That makes the positions negative. The minus goes on the scores, in the brackets."
    if miss.got.error is None and _returns_in_a_loop(text):
        return (
            "A `return` inside a loop ends the function the first time round. If the loop should "
            "finish first, line the `return` up with the `for`."
        )
    if isinstance(miss.got.value, Exception) or is_error_class(miss.got.value):
        return "That hands the error back as if it were an answer. Write `raise`, not `return`."
    if _refuses_every_good_input(trial):
        return (
            "Your `raise` stops every input that has an answer. Is the test above it the wrong "
            "way round? `not` turns a test into its opposite."
        )
    return ""


def _returns_in_a_loop(text: list[ast.AST]) -> bool:
    """A loop whose last line is a `return`, and which has no `continue` to get past it."""
    return any(
        isinstance(node, ast.For)
        and isinstance(node.body[-1], ast.Return)
        and not any(isinstance(each, ast.Continue) for each in ast.walk(node))
        for node in text
    )


def _items_as_positions(trial: Trial, miss: Try, text: list[ast.AST]) -> str:
    """`for i in rows`, and then `rows[i]`. That is right for a dictionary, so the value matters."""
    for node in text:
        loops: list[Any] = [node] if isinstance(node, ast.For) else getattr(node, "generators", [])
        for loop in loops:
            item, items = ast.unparse(loop.target), ast.unparse(loop.iter)
            lookups = (ast.unparse(x) for x in ast.walk(node) if isinstance(x, ast.Subscript))
            if f"{items}[{item}]" in lookups and _is_a_sequence(items, trial, miss, text):
                return (
                    f"`for {item} in {items}` hands you the items themselves, and "
                    f"`{items}[{item}]` then uses one as a position. For the positions, write "
                    f"`for {item} in range(len({items}))`."
                )
    return ""


def _is_a_sequence(name: str, trial: Trial, miss: Try, text: list[ast.AST]) -> bool:
    code = trial.function.__code__
    values = (
        {} if _assigned(name, text) else dict(zip(code.co_varnames, miss.arguments, strict=False))
    )
    if miss.got.error is not None:
        for frame, _ in traceback.walk_tb(miss.got.error.__traceback__):
            if frame.f_code is code:
                values = dict(frame.f_locals)
    return isinstance(values.get(name), list | tuple | np.ndarray)


def _assigned(name: str, text: list[ast.AST]) -> list[str]:
    """What the function's `=` lines give to this name."""
    return [
        ast.unparse(node.value)
        for node in text
        if isinstance(node, ast.Assign)
        and any(getattr(x, "id", "") == name for each in node.targets for x in ast.walk(each))
    ]


def _half_a_test(text: list[ast.AST]) -> str:
    """`x or y == 0`, where `x` and `y` are two of a kind and `x` is no test by itself."""
    for node in text:
        if not isinstance(node, ast.BoolOp):
            continue
        for bare, test in pairwise(node.values):
            if not isinstance(test, ast.Compare) or _kind(bare) != _kind(test.left):
                continue
            if isinstance(node.op, ast.And) and not isinstance(test.ops[0], ast.Eq):
                continue  # `found and best > 0` may well be meant
            first, word = ast.unparse(bare), "or" if isinstance(node.op, ast.Or) else "and"
            if first != ast.unparse(test.left) and not any(
                re.search(_A_TEST, each) for each in [first, *_assigned(first, text)]
            ):
                return (
                    f"In `{first} {word} {ast.unparse(test)}`, the comparison does not apply to "
                    f"`{first}`. Each side of `{word}` needs a whole test, as in "
                    f"`x == 0 {word} y == 0`."
                )
    return ""


def _kind(node: ast.expr) -> object:
    return ast.unparse(node.func) if isinstance(node, ast.Call) else type(node)


def _unkept(text: list[ast.AST]) -> str:
    for node in text:
        if isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
            is_new = re.fullmatch(_MAKES_A_NEW_VALUE, ast.unparse(call.func))
            if is_new and len(call.args) < 4 and "out" not in [x.arg for x in call.keywords]:
                return (
                    f"`{ast.unparse(call)}` makes a new value, and nothing keeps it. Put a name "
                    "and `=` before it, or `return` if it is the answer."
                )
    return ""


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
    if isinstance(error, NameError | AttributeError) and error.name == "ln":
        return "Python's name for ln is `log`, as in `np.log`."
    if isinstance(error, NameError) and error.name in _IMPORTS:
        return f"This lesson has not loaded that yet. Add the line `{_IMPORTS[error.name]}`."
    if isinstance(error, NameError) and hasattr(math, error.name or ""):
        return f"If you mean the one from `math`, its full name is `math.{error.name}`."
    if isinstance(error, NameError):
        return (
            "Python does not know that name. Check its spelling, and that a cell above defines or "
            "imports it: each lesson starts afresh."
        )
    if isinstance(error, TypeError | AttributeError):
        if "ellipsis" in message:
            return DOTS
        if "generator" in message:
            return GENERATOR
        if not _can_take(trial.function, miss):
            return "Keep the `def` line as it was given, with the same names in its brackets."
    for pattern, advice in _IN_THE_MESSAGE.items():
        if re.match(pattern, message):
            return advice
    if message.startswith("The truth value of an array with more than one element"):
        line = describe_crash(error).removesuffix(message)
        if " and " in line and not re.search(r"\b(if|elif|while)\b", line):
            return "`and` joins two single tests. To join two arrays of them, write `&` instead."
        return _ARRAY_FOR_A_TEST
    if shapes_do_not_fit(miss):
        return (
            "`@` needs as many columns on its left as there are rows on its right. With a table "
            "and a vector, put the table on the left, as in `rows @ query`. With two tables, "
            f"{SWAP}"
        )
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


def shapes_do_not_fit(miss: Try) -> bool:
    return (
        isinstance(miss.got.error, ValueError)
        and any(words in message_of(miss.got.error) for words in _SHAPES_DO_NOT_FIT)
        and any(getattr(each, "ndim", 0) == 2 for each in miss.case.arrays)
    )
