"""Code whose last expression is its result, as a case and a cell are."""

import ast
import contextlib
import functools
import json
import keyword
import re
from collections.abc import Callable, Sequence
from types import CodeType
from typing import Any

from chalkcell_grader.syntax.syntax_tree import call_of

_CASE_FILE = "<case>"
_CALL_WITH_NUMBERS = re.compile(r"([A-Za-z_][A-Za-z0-9_]*)\(([-0-9.,\[\] \n]+)\)\n?")
# Equal numbers are one object, as they are in compiled code.
_NUMBERS = json.JSONDecoder(parse_int=functools.cache(int), parse_float=functools.cache(float))


def compile_snippet(tree: ast.Module, filename: str, flags: int = 0) -> list[CodeType]:
    """Its statements, then its last expression if it ends in one. `eval` runs either."""
    if not tree.body or not isinstance(last := tree.body[-1], ast.Expr):
        return [compile(tree, filename, "exec", flags)]
    value = compile(ast.Expression(last.value), filename, "eval", flags)
    if not (before := tree.body[:-1]):
        return [value]
    return [compile(ast.Module(before, []), filename, "exec", flags), value]


@functools.lru_cache(maxsize=4096)  # Every mutant runs the same cases.
def compile_case(call: str, wrapped: bool = False) -> list[CodeType]:
    """If `wrapped`, the function that it calls last first goes through `__wrap__`."""
    if not wrapped:
        with contextlib.suppress(SyntaxError):
            return [compile(call, _CASE_FILE, "eval")]
    return compile_case_tree(ast.parse(call, _CASE_FILE), wrapped)


def compile_case_tree(tree: ast.Module, wrapped: bool) -> list[CodeType]:
    match tree.body:
        case [*_, ast.Expr(ast.Call() as last)] if wrapped:
            last.func = call_of("__wrap__", last.func)
            ast.fix_missing_locations(last)
    return compile_snippet(tree, _CASE_FILE)


def evaluate_case(
    call: str,
    names: dict[str, Any],
    wrap: Callable[[Any], Any] | None = None,
    parts: Sequence[CodeType] = (),
) -> object:
    """`wrap` is given the function that the case calls last, and gives what to call instead.

    `parts` is the case already compiled, if it had to be changed.
    """
    if wrap:
        names["__wrap__"] = wrap
    elif not parts and (found := _call_with_numbers(call)):
        function, arguments = found
        return eval(_compiled_call(function), names, {"__args__": arguments})
    result = None
    for part in parts or compile_case(call, wrap is not None):
        result = eval(part, names)
    return result


@functools.cache
def _compiled_call(function: str) -> CodeType:
    return compile(f"{function}(*__args__)", _CASE_FILE, "eval")


def _call_with_numbers(call: str) -> tuple[str, list[Any]] | None:
    """Compiling lists of numbers takes longer than most answers do. As JSON they are quick."""
    match = _CALL_WITH_NUMBERS.fullmatch(call)
    if not match or keyword.iskeyword(match[1]):
        return None
    text = f"[{match[2]}]"
    try:
        arguments, end = _NUMBERS.raw_decode(text)
    except (ValueError, RecursionError):
        return None
    return (match[1], arguments) if arguments and not text[end:] else None
