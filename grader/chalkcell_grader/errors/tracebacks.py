"""A live exception as plain facts about the learner's own lines."""

import ast
import functools
import itertools
import linecache
import re
import sys
from collections.abc import Container, Iterator
from types import CodeType, FrameType, TracebackType
from typing import NamedTuple

from chalkcell_grader.running.outcomes import Error
from chalkcell_grader.short_repr import brief, is_data
from chalkcell_grader.value_text import shorten

from . import (
    attribute_errors,
    name_errors,
    outside_errors,
    syntax_errors,
    type_errors,
    value_errors,
)
from .causes import NO_CAUSE, Cause, ErrorContext, Unknown, parents, parsed

LEARNER_FILE = "<your code>"
PART_FILE = "<your answer to "  # An earlier one, whose id follows.
MAX_FRAMES = 8
MAX_VARIABLES = 6
MAX_VALUE_CHARACTERS = 80
_DATA_WORDS = "array|broadcast|shapes|ufunc|matmul|Indexer|not callable"
# Pyodide's advice on time zones, which no code here can follow.
_FOR_OTHER_PAGES = "\\n On Pyodide you must do pyodide.loadPackage('tzdata') package"


class CodePlace(NamedTuple):
    file: str
    line: int
    function: str


def is_learners(file: str) -> bool:
    return file == LEARNER_FILE or file.startswith(PART_FILE)


def register_source(code: str, file: str = LEARNER_FILE) -> None:
    """Let warnings and `inspect` quote the learner's lines."""
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)


def source_lines(code: str) -> list[str]:
    """Lines as Python counts them: `str.splitlines` also breaks at form feeds and the like."""
    return code.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def summary(error: BaseException) -> str:
    """The last line of Python's own report."""
    return ": ".join(filter(None, [shorten(type(error).__name__), _message(error)]))


def make_room(error: BaseException, cells: Container[str] = ()) -> None:
    """After a `MemoryError`, let go of the learner's values, or nothing could report it."""
    entry = error.__traceback__ if isinstance(error, MemoryError) else None
    while entry:
        if is_learners(file := entry.tb_frame.f_code.co_filename) or file in cells:
            entry.tb_frame.f_globals.clear()
            entry.tb_frame.clear()
        entry = entry.tb_next


def places(error: BaseException, files: Container[str]) -> list[CodePlace]:
    """The lines of these files that led to the error, outermost first."""
    if isinstance(error, SyntaxError) and error.filename and error.filename in files:
        return [CodePlace(error.filename, max(error.lineno or 1, 1), "<module>")]
    found = (
        CodePlace(code.co_filename, entry.tb_lineno or 1, code.co_name)
        for entry in _entries(error)
        if (code := entry.tb_frame.f_code).co_filename in files
    )
    return [place for place, _ in itertools.groupby(found)]


def describe(
    error: BaseException, code: str, stage: str = "call", file: str = LEARNER_FILE
) -> Error:
    """`code` is what was compiled under the name `file`."""
    kinds = [kind.__name__ for kind in type(error).__mro__[:-1]]
    if isinstance(error, SyntaxError) and error.filename == file:
        return _describe_syntax(error, kinds, code)

    own = [entry for entry in _entries(error) if entry.tb_frame.f_code.co_filename == file]
    frames = [(place.line, place.function) for place in places(error, [file])[-MAX_FRAMES:]]
    node = _failing_node(code, own[-1].tb_frame.f_code, own[-1].tb_lasti) if own else None
    innermost = own[-1] if own else _entries(error)[-1]
    scope = _scope(innermost.tb_frame, node, code)
    direct = innermost.tb_next is None and not isinstance(node, ast.Raise)
    chain = [entry.tb_frame for entry in _entries(error)]
    at = _entries(error).index(innermost)
    caller, below = chain[at - 1] if at else None, chain[at + 1 :]
    context = ErrorContext(error, _message(error), node, scope, code, direct, caller, below)
    found = outside_errors.find(context) or name_errors.find(context) or _about_data(context)
    found = found or attribute_errors.find(context) or type_errors.find(context)
    found = found or value_errors.find(context)
    cause, details = found or NO_CAUSE
    columns, variables = _columns(node, code), _variables(node, scope)
    return Error(kinds, context.message, frames, stage, columns, cause, details, variables)


def _about_data(context: ErrorContext) -> Cause | None:
    """Its finders are a download of their own, so they are asked only where they may know."""
    if "numpy" not in sys.modules or not context.node or isinstance(context.node, ast.Raise):
        return None
    is_in_place = "NoneType" in context.message and "inplace" in context.code
    in_a_library = {"pandas", "matplotlib"}.intersection(context.libraries)
    if not (in_a_library or is_in_place or re.search(_DATA_WORDS, context.message)):
        return None
    from .data import data_errors

    return data_errors.find(context)


def _describe_syntax(error: SyntaxError, kinds: list[str], code: str) -> Error:
    lines = source_lines(code)
    line = min(max(error.lineno or 1, 1), len(lines))
    start = max((error.offset or 1) - 1, 0)
    end = (error.end_offset or 0) - 1 if error.end_lineno == line else 0
    cause, details = syntax_errors.find(error, lines[line - 1])
    if "typed" in details and details["typed"] in lines[line - 1]:
        found = lines[line - 1].find(details["typed"], start)
        start = found if found >= 0 else lines[line - 1].find(details["typed"])
        end = start + len(details["typed"])
    # A line is quoted without its indent, so an error in the indent has nothing to mark.
    columns = [] if isinstance(error, IndentationError) else [start, max(end, start + 1)]
    return Error(kinds, _message(error), [(line, "<module>")], "top", columns, cause, details)


def _entries(error: BaseException) -> list[TracebackType]:
    entries, entry = [], error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    return entries


def _message(error: BaseException) -> str:
    try:
        text = str(error.msg if isinstance(error, SyntaxError) else error)
        return shorten(text.replace(_FOR_OTHER_PAGES, "Install tzdata"), 1000)
    except Exception:
        return ""


@functools.lru_cache(maxsize=1)
def _nodes_by_position(tree: ast.Module) -> dict[tuple[int | None, ...], ast.expr | ast.stmt]:
    # Inner nodes come later, and so win over a statement that only wraps them.
    return {
        (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset): node
        for node in ast.walk(tree)
        if isinstance(node, ast.expr | ast.stmt)
    }


def _failing_node(code: str, function: CodeType, instruction: int) -> ast.expr | ast.stmt | None:
    return _nodes_by_position(parsed(code)).get(_position(function, instruction))


@functools.lru_cache(maxsize=16)
def _position(function: CodeType, instruction: int) -> tuple[int | None, ...]:
    return next(itertools.islice(function.co_positions(), max(instruction, 0) // 2, None), ())


def _columns(node: ast.expr | ast.stmt | None, code: str) -> list[int]:
    if not isinstance(node, ast.expr) or node.lineno != node.end_lineno:
        return []
    line = source_lines(code)[node.lineno - 1].encode()
    return [len(line[:offset].decode()) for offset in (node.col_offset, node.end_col_offset)]


def _scope(frame: FrameType, node: ast.AST | None, code: str) -> dict[str, object]:
    lost = dict.fromkeys(_rebound_since(node, code), Unknown) if node else {}
    return {**frame.f_globals, **frame.f_locals, **lost}


def _rebound_since(node: ast.AST, code: str) -> Iterator[str]:
    """Names that no longer hold what they did at the error.

    On its way out, a comprehension gives its names back, and `except` and `finally` blocks run.
    """
    around = [node, *parents(node, parsed(code))]
    for inner, outer in itertools.pairwise(around):
        later: list[ast.AST] = []
        if isinstance(outer, ast.ListComp | ast.SetComp | ast.DictComp):
            if outer.generators[0].iter not in around:
                later += [each.target for each in outer.generators]
        elif isinstance(outer, ast.Try) and inner not in outer.finalbody:
            later += [*outer.finalbody, *(outer.handlers if inner in outer.body else ())]
        yield from (name for each in later for name in _bound_in(each))


def _bound_in(node: ast.AST) -> Iterator[str]:
    for part in ast.walk(node):
        if isinstance(part, ast.Name) and not isinstance(part.ctx, ast.Load):
            yield part.id
        elif isinstance(part, ast.arg):
            yield part.arg


def _variables(node: ast.AST | None, scope: dict[str, object]) -> dict[str, str]:
    if not isinstance(node, ast.expr | ast.AugAssign | ast.Assert):
        return {}
    # A comprehension or a lambda inside it has names of its own, which the scope does not hold.
    scopes = (part for part in ast.walk(node) if isinstance(part, ast.comprehension | ast.arg))
    own = {name for part in scopes for name in _bound_in(part)}
    names = [part.id for part in ast.walk(node) if isinstance(part, ast.Name) and part.id in scope]
    data = [name for name in dict.fromkeys(names) if name not in own and is_data(scope[name])]
    return {name: brief(scope[name], MAX_VALUE_CHARACTERS) for name in data[:MAX_VARIABLES]}
