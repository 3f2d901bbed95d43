"""A live exception as plain facts about the learner's own lines."""

import ast
import functools
import itertools
import linecache
import reprlib
from types import CodeType, FrameType, TracebackType

from . import clues, syntax_clues
from .outcomes import Error
from .show import shorten

LEARNER_FILE = "<your code>"
MAX_FRAMES = 8
MAX_VARIABLES = 6

brief = reprlib.Repr()
brief.maxstring = brief.maxother = brief.maxlong = 80
brief.maxlist = brief.maxtuple = brief.maxset = brief.maxdict = brief.maxdeque = 12
brief.maxlevel = 3


def register_source(code: str) -> None:
    """Let warnings and `inspect` quote the learner's lines."""
    linecache.cache[LEARNER_FILE] = (len(code), None, code.splitlines(keepends=True), LEARNER_FILE)


def source_lines(code: str) -> list[str]:
    """Lines as Python counts them: `str.splitlines` also breaks at form feeds and the like."""
    return code.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def describe(error: BaseException, code: str, stage: str = "call") -> Error:
    kinds = [kind.__name__ for kind in type(error).__mro__[:-1]]
    if isinstance(error, SyntaxError) and error.filename == LEARNER_FILE:
        return _describe_syntax(error, kinds, code)

    own = [entry for entry in _entries(error) if entry.tb_frame.f_code.co_filename == LEARNER_FILE]
    places = [(entry.tb_lineno or 1, entry.tb_frame.f_code.co_name) for entry in own]
    frames = [place for place, _ in itertools.groupby(places)][-MAX_FRAMES:]
    message = _message(error)
    node = _failing_node(code, own[-1].tb_frame.f_code, own[-1].tb_lasti) if own else None
    innermost = own[-1] if own else _entries(error)[-1]
    scope = _scope(innermost.tb_frame)
    # A clue about the learner's line would be false of an error that came from deeper down.
    direct = innermost.tb_next is None and not isinstance(node, ast.Raise)
    clue, details = clues.find(error, message, node, scope, code, direct)
    return Error(
        kinds, message, frames, stage, _columns(node, code), clue, details, _variables(node, scope)
    )


def _describe_syntax(error: SyntaxError, kinds: list[str], code: str) -> Error:
    lines = source_lines(code)
    line = min(max(error.lineno or 1, 1), len(lines))
    start = max((error.offset or 1) - 1, 0)
    end = (error.end_offset or 0) - 1 if error.end_lineno == line else 0
    clue, details = syntax_clues.find(error, lines[line - 1])
    if "typed" in details and details["typed"] in lines[line - 1]:
        found = lines[line - 1].find(details["typed"], start)
        start = found if found >= 0 else lines[line - 1].find(details["typed"])
        end = start + 1
    columns = [start, max(end, start + 1)]
    return Error(kinds, error.msg, [(line, "<module>")], "top", columns, clue, details)


def _entries(error: BaseException) -> list[TracebackType]:
    entries, entry = [], error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    return entries


def _message(error: BaseException) -> str:
    try:
        return shorten(str(error), 1000)
    except Exception:
        return ""


@functools.lru_cache(maxsize=1)
def _nodes_by_position(code: str) -> dict[tuple[int | None, ...], ast.expr | ast.stmt]:
    # Inner nodes come later, and so win over a statement that only wraps them.
    return {
        (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset): node
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.expr | ast.stmt)
    }


@functools.lru_cache(maxsize=16)
def _failing_node(code: str, function: CodeType, instruction: int) -> ast.expr | ast.stmt | None:
    position = next(itertools.islice(function.co_positions(), max(instruction, 0) // 2, None), ())
    return _nodes_by_position(code).get(tuple(position))


def _columns(node: ast.expr | ast.stmt | None, code: str) -> list[int]:
    if not isinstance(node, ast.expr) or node.lineno != node.end_lineno:
        return []
    line = source_lines(code)[node.lineno - 1].encode()
    return [len(line[:offset].decode()) for offset in (node.col_offset, node.end_col_offset)]


def _scope(frame: FrameType) -> dict[str, object]:
    return {**frame.f_globals, **frame.f_locals}


def _variables(node: ast.AST | None, scope: dict[str, object]) -> dict[str, str]:
    if not isinstance(node, ast.expr | ast.AugAssign | ast.Assert):
        return {}
    names = [part.id for part in ast.walk(node) if isinstance(part, ast.Name) and part.id in scope]
    data = [name for name in dict.fromkeys(names) if is_data(scope[name])]
    return {name: brief.repr(scope[name]) for name in data[:MAX_VARIABLES]}


def is_data(value: object) -> bool:
    return not callable(value) and not isinstance(value, type(ast))
