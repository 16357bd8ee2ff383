"""Which names a cell's code makes, and which it needs from the cells above."""

import ast
import builtins
import re
import symtable
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

_ALWAYS_THERE = {*dir(builtins), "display", "get_ipython"}


@dataclass(frozen=True)
class Statement:
    text: str
    makes: set[str]
    needs: set[str]
    changes: set[str]  # as `table[key] = 1` and `table.update(more)` change `table`


def statements(code: str) -> list[Statement]:
    """The top-level statements, with one for each name imported. Code that cannot run has none."""
    code = re.sub(r"^[%!].*", "", code, flags=re.MULTILINE)  # IPython's own lines
    with warnings.catch_warnings(action="ignore"):
        try:
            return [
                _statement(text) for node in ast.parse(code).body for text in _texts(node, code)
            ]
        except (SyntaxError, ValueError):
            return []


def _texts(node: ast.stmt, code: str) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (ast.unparse(ast.Import([name])) for name in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (ast.unparse(ast.ImportFrom(node.module, [name], 0)) for name in node.names)
    else:
        decorators = [f"@{ast.unparse(each)}\n" for each in getattr(node, "decorator_list", [])]
        yield "".join(decorators) + (ast.get_source_segment(code, node) or "")


def _statement(text: str) -> Statement:
    table, (node,) = symtable.symtable(text, "cell", "exec"), ast.parse(text).body
    makes = {each.get_name() for each in table.get_symbols() if each.is_local()}
    needs = set(_globals_used(table)) - _ALWAYS_THERE
    if isinstance(node, ast.AugAssign):
        needs |= makes
    elif not isinstance(node, ast.Assign):  # a loop uses its own variable, and a function itself
        needs -= makes
    changes = set()
    if not isinstance(node, ast.FunctionDef | ast.ClassDef):
        for inner in ast.walk(node):
            match inner:
                case ast.Subscript(value=ast.Name(name), ctx=ast.Store()) | ast.Expr(
                    ast.Call(ast.Attribute(ast.Name(name)))
                ):
                    changes.add(name)
    return Statement(text, makes, needs, changes)


def _globals_used(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_referenced() and symbol.is_global():
            yield symbol.get_name()
    for inner in table.get_children():
        yield from _globals_used(inner)


def made_by(*cells: str) -> set[str]:
    return {name for code in cells for statement in statements(code) for name in statement.makes}


def needed_by(*cells: str) -> set[str]:
    """The names that these cells use before they make them."""
    made: set[str] = set()
    needed: set[str] = set()
    for code in cells:
        for statement in statements(code):
            needed |= statement.needs - made
            made |= statement.makes
    return needed


def code_that_makes(wanted: set[str], cells: Iterable[str], have: set[str]) -> str:
    """The statements of `cells` that make `wanted`, with whatever they need beyond `have`."""
    chosen = []
    for statement in reversed([each for code in cells for each in statements(code)]):
        if wanted & (statement.makes | statement.changes):
            chosen.append(statement.text)
            wanted = (wanted - statement.makes) | (statement.needs - have)
    return "\n".join(reversed(chosen))
