"""Read a learner's function: the steps that it compiles to, its text, and the data that it uses."""

import ast
import dis
import linecache
import math
import re
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from cosim_helpers.practice.attempts import Function

_DATA = (int, float, str, list, tuple, dict, set, range, np.ndarray, np.generic)
_IMPORTED_CONSTANTS = (math.pi, math.e, math.tau, math.inf, math.nan, np.pi, np.e, np.inf, np.nan)


def does(function: Function, pattern: str) -> bool:
    """Look for a pattern in the compiled steps, where comments and spacing are gone."""
    return bool(re.search(pattern, f" {' '.join(map(_worded, _steps(function)))} "))


def nodes(function: Function) -> list[ast.AST]:
    """Every part of the function's text, or nothing if that cannot be found."""
    if not isinstance(function, FunctionType):
        return []
    place = function.__code__.co_name, function.__code__.co_firstlineno
    for node in ast.walk(_cell(function)):
        if isinstance(node, ast.FunctionDef) and (node.name, node.lineno) == place:
            return list(ast.walk(node))
    return []


def outside_data(function: Function) -> list[str]:
    """The variables that it reads from outside, apart from those that look like constants."""
    if not isinstance(function, FunctionType):
        return []
    steps, names = list(_steps(function)), function.__globals__
    read = dict.fromkeys(step.argval for step in steps if step.opname == "LOAD_GLOBAL")
    data = [name for name in read if _is_variable(name, names.get(name))]
    if not data:
        return []
    its_own = {step.argval for step in steps if step.opname == "STORE_GLOBAL"}
    its_own.update(_constants_beside(function))
    return [name for name in data if name not in its_own]


def _is_variable(name: str, value: Any) -> bool:
    is_in_capitals = name.isupper() and len(name) > 1  # a lone `N` comes from a formula
    is_imported = any(value is constant for constant in _IMPORTED_CONSTANTS)
    return isinstance(value, _DATA) and not is_in_capitals and not is_imported


def _constants_beside(function: FunctionType) -> Iterator[str]:
    """Names that the function's own cell sets, using no other variable."""
    for line in _cell(function).body:
        if isinstance(line, ast.Assign) and not any(
            _is_variable(name, function.__globals__.get(name)) for name in _names(line.value)
        ):
            for target in line.targets:
                yield from _names(target)


def _names(node: ast.AST) -> list[str]:
    return [each.id for each in ast.walk(node) if isinstance(each, ast.Name)]


def _cell(function: FunctionType) -> ast.Module:
    try:
        return ast.parse("".join(linecache.getlines(function.__code__.co_filename)))
    except SyntaxError:  # a cell may hold IPython's own commands
        return ast.parse("")


def _steps(function: Function | CodeType) -> Iterator[dis.Instruction]:
    code = getattr(function, "__code__", function)
    for step in dis.get_instructions(code) if isinstance(code, CodeType) else ():
        if isinstance(step.argval, CodeType):
            yield from _steps(step.argval)
        else:
            yield step


def _worded(step: dis.Instruction) -> str:
    is_number = type(step.argval) is int and step.opname == "LOAD_SMALL_INT"
    return str(step.argval) if is_number else step.argrepr or step.opname
