"""Small changes to a function: an operator, a comparison, a number, a name, a line left out."""

import ast
import copy
import inspect
import textwrap

_OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Break: [ast.Continue],
    ast.Continue: [ast.Break],
}
_OPPOSITES = [("min", "max"), ("argmin", "argmax"), ("any", "all"), ("sum", "mean"), ("cos", "sin")]
_NAMES = dict(_OPPOSITES) | {second: first for first, second in _OPPOSITES}


def mutants(function):
    """Each mutant's source, and the mutant itself."""
    definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    definition.decorator_list = []
    if ast.get_docstring(definition):
        del definition.body[0]
    seen = {ast.unparse(definition)}
    for _ in _each_change(definition, "body", [each.arg for each in definition.args.args]):
        if (source := ast.unparse(definition)) not in seen:
            seen.add(source)
            made = {}
            exec(compile(source, "<mutant>", "exec"), function.__globals__, made)
            yield source, made[definition.name]


def _each_change(parent, field, parameters):
    """Pause once with each change in place, and then undo it."""
    held = getattr(parent, field)
    nodes = held if isinstance(held, list) else [held]
    for place, node in enumerate(nodes):
        if not isinstance(node, ast.AST):
            continue
        for other in _in_place_of(node, parameters):
            changed = [*nodes[:place], other, *nodes[place + 1 :]]
            setattr(parent, field, changed if held is nodes else other)
            yield
        setattr(parent, field, held)
        for inner in node._fields:
            yield from _each_change(node, inner, parameters)


def _in_place_of(node, parameters):
    yield from (kind() for kind in _OPERATORS.get(type(node), []))
    match node:
        case ast.stmt():
            yield ast.Pass()
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.Constant(value + step) for step in (1, -1))
        case ast.UnaryOp(operand=inner) | ast.Call(args=[inner], keywords=[]):
            yield inner
        case ast.Name(id=name, ctx=ast.Load()) if name in parameters:
            yield from (ast.Name(other) for other in parameters)
        case ast.Name(id=name, ctx=ast.Load()) if name in _NAMES:
            yield ast.Name(_NAMES[name])
        case ast.Attribute(value=owner, attr=name) if name in _NAMES:
            yield ast.Attribute(owner, _NAMES[name])
        case ast.comprehension(ifs=[_, *_]):
            unfiltered = copy.copy(node)
            unfiltered.ifs = []
            yield unfiltered
