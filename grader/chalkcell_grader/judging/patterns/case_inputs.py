"""What a case gives to an answer, as far as the case's own text tells."""

import ast
import builtins
import functools
import re
from typing import Any

from chalkcell_grader.judging.answer_key import Case

# Reading a longer case would take more time than running it did.
MAX_CASE_CHARACTERS = 5000
UNKNOWN: Any = object()

_LAST_LINE_CALLS = re.compile(r"(?:\A|\n)(\w+)\(.*\)\s*\Z")
_CONTAINERS = ("array", "asarray", "list", "tuple", "set")
_NUMBER = re.compile(r"-?\d{1,15}(?:\.\d{1,15})?")


def function_called(case: Case) -> str:
    """The answer's function whose result the case is. It is empty for any other case."""
    found = _LAST_LINE_CALLS.search(case.call)
    return found[1] if found and not hasattr(builtins, found[1]) else ""


@functools.lru_cache(maxsize=4096)  # A whole class is judged on the same cases.
def statements_of(call: str) -> list[ast.stmt]:
    try:
        return ast.parse(call).body if len(call) <= MAX_CASE_CHARACTERS else []
    except (SyntaxError, ValueError, RecursionError):
        return []


@functools.lru_cache(maxsize=4096)
def arguments_of(call: str) -> list[Any] | None:
    """Those of a case that is one call, with every argument written out."""
    match statements_of(call):
        case [ast.Expr(ast.Call(ast.Name(name), [ast.Call(ast.Name()) as inner], []))] if (
            hasattr(builtins, name)  # As in `list(evens(4))`.
        ):
            last = inner
        case [ast.Expr(ast.Call(ast.Name()) as last)]:
            pass
        case _:
            return None
    found = [literal(node) for node in (*last.args, *(each.value for each in last.keywords))]
    return None if any(each is UNKNOWN for each in found) else found


def inputs_of(case: Case) -> list[Any] | None:
    """A call's arguments. A whole program's lines count as one list, of their numbers and words."""
    if case.call:
        return None if case.input else arguments_of(case.call)
    if len(text := case.input or "") > MAX_CASE_CHARACTERS:
        return None
    return [[float(word) if _NUMBER.fullmatch(word) else word for word in text.split()]]


def literal(node: ast.expr) -> Any:
    """Its value or `UNKNOWN`. An array stands as the list that it was made from."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [first, *_]) if (
            name in _CONTAINERS and isinstance(first, ast.List | ast.Tuple)
        ):
            found = literal(first)
            return UNKNOWN if name == "set" and found else found
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError, RecursionError):
        return UNKNOWN
