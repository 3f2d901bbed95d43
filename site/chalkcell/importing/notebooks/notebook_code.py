"""A notebook's code as plain Python."""

import ast
import re
import warnings
from collections.abc import Callable
from itertools import pairwise

from chalkcell_grader.syntax.scopes import DEFINITIONS, IMPORTS

WRITTEN_FILE = re.compile(r"\w[\w-]{0,60}\.(py|csv|txt|json)")  # Those that `%%writefile` may make.

_MAGIC = re.compile(r"(\s*)(?:[\w, ]+=\s*)?(?:!(?!=)|%[a-z])|(\s*)(?:\?+[\w.]+|[\w.]+\?+)\s*$")
_WRAPS_CODE = re.compile(r"(\s*(?:[\w, ]+=\s*)?)%time(?:it)? +(?:-[nr] ?\d+ +|-[oq] +)*(.+)")
_NOT_NEEDED = re.compile(r"\s*%(matplotlib|config|load_ext|reload_ext|autoreload)\b")
_NOSE = re.compile(r"(?m)^from nose\.tools import (?:\([^)]*\)|.*)\n?")
_RUNS_ITS_BODY = ("time", "timeit", "capture")


def parsed(code: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
            ast.unparse(tree)  # It recurses, as later steps do.
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return tree


def statements_of(code: str) -> list[tuple[ast.stmt, str]]:
    """Each at the top level, with its text as it was typed."""
    body, lines = (parsed(code) or ast.Module([], [])).body, code.split("\n")
    shared = {after.lineno for one, after in pairwise(body) if one.end_lineno == after.lineno}
    return [
        (each, "\n".join(lines[number - 1] for number in lines_of(each)))
        if shared.isdisjoint(lines_of(each))
        else (each, ast.unparse(each))
        for each in body
    ]


def lines_of(statement: ast.stmt) -> range:
    first = min(each.lineno for each in [statement, *getattr(statement, "decorator_list", ())])
    return range(first, (statement.end_lineno or first) + 1)


def is_unsolved(code: str) -> bool:
    """Whether it is a starter: no statement in it does more than hold a place."""
    if not (tree := parsed(code)):
        return False
    return all(_holds_a_place(each) for each in ast.walk(tree) if isinstance(each, ast.stmt))


def _holds_a_place(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign(_, ast.Constant(value)) | ast.Return(ast.Constant(value)):
            return value is ...
        case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return name == "NotImplementedError"
        case ast.Expr(value):
            return isinstance(value, ast.Name | ast.Constant)
    return isinstance(statement, (*DEFINITIONS, *IMPORTS, ast.Pass))


def cell_magic(code: str) -> tuple[str, str, str]:
    """Its name, its argument and the rest of the cell. No name if the rest is just Python."""
    match = re.match(r"\s*%%(\w+)(.*)\n?", code)
    if not match:
        return "", "", code
    return "" if match[1] in _RUNS_ITS_BODY else match[1], match[2].strip(), code[match.end() :]


def as_python(code: str, note: Callable[[str], None]) -> str:
    code = _NOSE.sub("", code)  # Its assertions are rewritten, and it runs on no current Python.
    if not parsed(code):  # Or a line within a string might pass for a magic.
        code = "\n".join(new for line in code.split("\n") if (new := _line(line, note)) is not None)
    return code.strip("\n").rstrip()


def _line(line: str, note: Callable[[str], None]) -> str | None:
    if not (magic := _MAGIC.match(line)):
        return line
    if timed := _WRAPS_CODE.fullmatch(line):
        note(f"`{line.strip()[:60]}` now runs once, untimed")
        return timed[1] + timed[2]
    if not _NOT_NEEDED.match(line):
        note(f"`{line.strip()[:60]}` needs IPython or a shell, and was left out")
    indent = magic[1] or magic[2]
    return f"{indent}pass" if indent else None
