"""What an answer's syntax tree shows. Comments and strings are not code, so they never count."""

import ast
import functools
import re
import sys
from collections.abc import Callable, Iterable, Iterator

from .notebook_lines import parse_code
from .scopes import root_name

SETUP_FILE = "<setup>"


@functools.lru_cache(maxsize=1)
def setup_tree(setup: str) -> ast.Module:
    """Every caller gets the same tree, so none may change it."""
    return ast.parse(setup, SETUP_FILE)


def rewrite(tree: ast.AST, change: Callable[[ast.AST], ast.AST]) -> None:
    """Replace each node with `change(node)`, innermost first. A `case` pattern is left alone."""

    class Rewriter(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            # A pattern may hold only literals and names, so a call put there would not compile.
            return node if isinstance(node, ast.pattern) else change(self.generic_visit(node))

    Rewriter().visit(tree)


def call_of(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def called_name(node: ast.AST) -> str:
    """`sort`, for both `sort(a)` and `a.sort()`. Empty for anything else."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return ""


def imported_modules(code: str) -> list[str]:
    """Dotted names that the code imports anywhere; none if it does not parse."""
    return list(_of_imports(code)[0]) if "import" in code else []


def assigns_into_import(code: str) -> bool:
    """As in `Fraction.__str__ = …`."""
    return "import" in code and _of_imports(code)[1]


@functools.lru_cache(maxsize=64)  # One job asks several times.
def _of_imports(code: str) -> tuple[tuple[str, ...], bool]:
    try:
        nodes = list(ast.walk(parse_code(code)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        nodes = []
    aliases = (node for node in nodes if isinstance(node, ast.alias))
    bound = {node.asname or node.name.partition(".")[0] for node in aliases}
    parts = (node for node in nodes if isinstance(node, ast.Attribute | ast.Subscript))
    assigns = any(root_name(node) in bound for node in parts if type(node.ctx) is not ast.Load)
    return tuple(dict.fromkeys(name for _, name in imports(nodes))), assigns


@functools.lru_cache(maxsize=1024)
def words_in(code: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d]\w*", code))


def is_quiet_standard_module(name: str) -> bool:
    """Whether importing it ahead of the code that asks for it changes nothing that a user sees."""
    package = name.partition(".")[0]
    performs = package in ("this", "antigravity") or "__" in name
    return package in sys.stdlib_module_names and not performs


def same_program(code: str, other: str) -> bool:
    """Whether the two differ only in blank lines and lines of comment."""
    return _significant_lines(code) == _significant_lines(other)


def _significant_lines(code: str) -> list[str]:
    lines = (line.rstrip() for line in code.splitlines())
    return [line for line in lines if line and not line.lstrip().startswith("#")]


def imports(nodes: Iterable[ast.AST]) -> Iterator[tuple[int, str]]:
    for node in nodes:
        match node:
            case ast.Import(names=names):
                yield from ((node.lineno, alias.name) for alias in names)
            case ast.ImportFrom(module=str(module), names=names):
                yield node.lineno, module
                yield from ((node.lineno, f"{module}.{alias.name}") for alias in names)
            case ast.Call(
                func=ast.Name(id="__import__" | "import_module")
                | ast.Attribute(attr="import_module"),
                args=[ast.Constant(value=str(module)), *_],
            ):
                yield node.lineno, module
