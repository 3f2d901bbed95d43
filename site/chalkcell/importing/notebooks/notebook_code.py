"""A notebook's code as plain Python, and the names that it needs and gives."""

import ast
import re
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from chalkcell_grader.syntax.scopes import COMPREHENSIONS, DEFINITIONS, IMPORTS

_INNER = (ast.Lambda, *COMPREHENSIONS)
_MAGIC = re.compile(r"(\s*)(?:[\w, ]+=\s*)?(?:!(?!=)|%[a-z])|(\s*)(?:\?+[\w.]+|[\w.]+\?+)\s*$")
_WRAPS_CODE = re.compile(r"(\s*(?:[\w, ]+=\s*)?)%time(?:it)? +(?:-[nr] ?\d+ +|-[oq] +)*(.+)")
_NOT_NEEDED = re.compile(r"\s*%(matplotlib|config|load_ext|reload_ext|autoreload)\b")
_NOSE = re.compile(r"(?m)^from nose\.tools import (?:\([^)]*\)|.*)\n?")
_ONLY_READING = ("print", "display", "len")
_RUNS_ITS_BODY = ("time", "timeit", "capture")


def parsed(code: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
            ast.unparse(tree)  # It recurses, as later steps do.
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return tree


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


@dataclass(frozen=True)
class Piece:
    """A cell or a statement."""

    code: str
    reads: set[str]  # Names that it takes from before it.
    binds: set[str]
    assigns: set[str]  # Those among them that hold data, which later code may change.
    may_change: set[str]  # Names whose objects it may alter.
    secret: bool = False

    @classmethod
    def of(cls, code: str, *, secret: bool = False) -> "Piece":
        reads: set[str] = set()
        binds: set[str] = set()
        assigns: set[str] = set()
        changes: set[str] = set()
        for statement in (parsed(code) or ast.Module([], [])).body:
            reads |= _free_names(statement) - binds
            binds |= _bound_names(statement)
            if not isinstance(statement, (*DEFINITIONS, *IMPORTS)):
                assigns |= _bound_names(statement)
                changes |= _changed_names(statement)
        return cls(code, reads, binds, assigns, changes, secret)


def _bound_names(node: ast.AST) -> set[str]:
    if isinstance(node, DEFINITIONS):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        return {node.id}
    children = () if isinstance(node, _INNER) else ast.iter_child_nodes(node)
    return {name for child in children for name in _bound_names(child)}


def _free_names(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return set() if isinstance(node.ctx, ast.Store) else {node.id}
    children = list(ast.iter_child_nodes(node))
    names = {name for child in children for name in _free_names(child)}
    if isinstance(node, ast.AugAssign):
        return names | _bound_names(node.target)
    if isinstance(node, ast.For):
        return (names - _bound_names(node.target)) | _free_names(node.iter)
    if isinstance(node, (*DEFINITIONS, *_INNER)):
        inner = list(ast.walk(node))
        own = {each.arg for each in inner if isinstance(each, ast.arg)}
        own |= {name for child in children for name in _bound_names(child)}
        shared = {name for each in inner if isinstance(each, ast.Global) for name in each.names}
        return (names - own) | shared
    return names


def _changed_names(statement: ast.AST) -> set[str]:
    changed: set[str] = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") not in _ONLY_READING:
            changed |= _free_names(node)
        elif isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load):
            changed |= _free_names(node.value)
    return changed


def needed_by(
    names: Iterable[str], earlier: Sequence[Piece], other_data: Iterable[str] = ()
) -> list[Piece]:
    """Those of the earlier pieces that give the names their values, in their order."""
    data = {name for piece in earlier for name in piece.assigns}.union(other_data)
    wanted, found = set(names), []
    for piece in reversed(earlier):
        if (piece.binds | (piece.may_change & data)) & wanted or "*" in piece.binds:
            found.append(piece)
            is_certain = not re.search(r"(?m)^(if|for|while|try)\b", piece.code)
            wanted = (wanted - piece.binds if is_certain else wanted) | piece.reads
    return found[::-1]
