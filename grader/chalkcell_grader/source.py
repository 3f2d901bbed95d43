"""What an answer's syntax tree shows. Comments and strings are not code, so they never count."""

import ast
import sys
from collections.abc import Iterator

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def imported_modules(code: str) -> list[str]:
    """Dotted names that the code imports anywhere; none if it does not parse."""
    if "import" not in code:
        return []
    try:
        return list(dict.fromkeys(name for _, name in _imports(ast.parse(code))))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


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


def forbidden_uses(code: str, forbidden: list[str]) -> list[tuple[int, str]]:
    """The first line that uses each forbidden module or name."""
    # Non-ASCII letters can spell an ASCII name, since Python normalises identifiers.
    rules = [rule for rule in forbidden if rule.rpartition(".")[2] in code or not code.isascii()]
    if not rules:
        return []
    uses = sorted(_uses(ast.parse(code)))
    first: dict[str, int] = {}
    for line, name in uses:
        for rule in rules:
            if f"{name}.".startswith(f"{rule}.") or name.endswith(f".{rule.lstrip('.')}"):
                first.setdefault(rule, line)
    return [(line, rule) for rule, line in first.items()]


def _imports(tree: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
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


def _uses(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Dotted names that come from outside the answer. Its own `sum = 0` is not the built-in."""
    imports = list(_imports(tree))
    yield from imports
    starred = [name[:-2] for _, name in imports if name.endswith(".*")]
    nodes = list(ast.walk(tree))
    aliases = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
    methods = (part for node in nodes if isinstance(node, ast.ClassDef) for part in node.body)
    own_attributes = {node.name for node in methods if isinstance(node, ast.FunctionDef)} | {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    }
    for name in _free_names(tree, set(), _bindings(tree), top_level=True):
        yield name.lineno, name.id
        yield from ((name.lineno, f"{module}.{name.id}") for module in starred)
    modules = {name.partition(".")[0] for _, name in imports} | set(aliases)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            root, dot, rest = _dotted(node).partition(".")
            if root in modules:
                yield node.lineno, aliases.get(root, root) + dot + rest
            elif node.attr not in own_attributes:
                yield node.lineno, f".{node.attr}"


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "…"


def _free_names(
    node: ast.AST, local: set[str], module: dict[str, int], top_level: bool
) -> Iterator[ast.Name]:
    if isinstance(node, _FUNCTIONS + _COMPREHENSIONS):
        local = local | set(_bindings(node))
        top_level = top_level and not isinstance(node, _FUNCTIONS)
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id not in local:
        bound_at = module.get(node.id)
        if bound_at is None or (top_level and bound_at >= node.lineno):
            yield node
    for child in ast.iter_child_nodes(node):
        yield from _free_names(child, local, module, top_level)


def _bindings(scope: ast.AST) -> dict[str, int]:
    """The line where each name is first bound in this scope."""
    found: dict[str, int] = {}
    for child in ast.iter_child_nodes(scope):
        match child:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                found.setdefault(name, child.lineno)
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                found.setdefault(name, child.lineno)
            case ast.ClassDef(name=name):
                found.setdefault(name, child.lineno)
            case _ if not isinstance(child, _FUNCTIONS + _COMPREHENSIONS):
                for name, line in _bindings(child).items():
                    found.setdefault(name, line)
    return found
