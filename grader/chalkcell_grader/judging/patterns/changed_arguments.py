"""A case that looks at an argument after the call shows whether the answer changed it."""

import ast
from collections.abc import Iterator

from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.judging.compare import same
from chalkcell_grader.values import PastLimit, Plain, decode, encode

from .case_inputs import UNKNOWN, literal, statements_of

_COPYING = ("copy", "deepcopy", "list", "dict", "set")


def argument_mistake(mark: Mark) -> str | None:
    call = mark.case.call.strip()
    has_steps = "\n" in call or ";" in call
    if mark.failure != "result" or not mark.outcome or not has_steps or mark.reason is not None:
        return None
    *steps, last = statements_of(call) or [ast.Pass()]
    if not isinstance(last, ast.Expr) or not (given := _given(steps, last)):
        return None
    for node, got, expected in _parts(last.value, mark.outcome.value, mark.case.expected):
        match node:
            case ast.Name(name) if name in given and not same(got, expected):
                if same(expected, given[name]):
                    return "changed-argument"
                if same(got, given[name]):
                    return "unchanged-argument"
            case ast.Compare(left, [ast.Eq()], [right]) if (got, expected) == (False, True):
                sides = [_first_value(each, given) for each in (left, right)]
                if all(each is not UNKNOWN for each in sides) and same(*sides):
                    return "changed-argument"
    return None


def _given(steps: list[ast.stmt], last: ast.Expr) -> dict[str, Plain]:
    """Each variable's first value. Empty if anything but a function might change one."""
    given: dict[str, Plain] = {}
    for step in steps:
        match step:
            case ast.Assign([ast.Name(name)], value) if name not in given:
                if (first := _first_value(_original(value), given)) is not UNKNOWN:
                    given[name] = first
                elif not _only_calls_functions(value):
                    return {}
            case ast.Expr(value) if _only_calls_functions(value):
                pass
            case ast.Import():
                pass
            case _:
                return {}
    return given if _only_calls_functions(last.value) else {}


def _original(node: ast.expr) -> ast.expr:
    """What it is a copy of, or else itself."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Name() as source]) if (
            name in _COPYING
        ):
            return source
        case ast.Call(ast.Attribute(source, "copy"), []):
            return source
        case ast.Subscript(source, ast.Slice(None, None, None)):
            return source
    return node


def _only_calls_functions(node: ast.expr) -> bool:
    """In `tidy(mine).append(1)`, it may be the case itself that changes `mine`."""
    calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
    return all(isinstance(it.func, ast.Name) or literal(it) is not UNKNOWN for it in calls)


def _first_value(node: ast.expr, given: dict[str, Plain]) -> Plain:
    if isinstance(node, ast.Name):
        return given.get(node.id, UNKNOWN)
    try:
        return UNKNOWN if (value := literal(node)) is UNKNOWN else decode(encode(value))
    except PastLimit:
        return UNKNOWN


def _parts(node: ast.expr, got: Plain, expected: Plain) -> Iterator[tuple[ast.expr, Plain, Plain]]:
    if not isinstance(node, ast.Tuple | ast.List):
        yield node, got, expected
    elif all(type(it) in (list, tuple) and len(it) == len(node.elts) for it in (got, expected)):
        yield from zip(node.elts, got, expected, strict=True)
