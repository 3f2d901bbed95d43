"""What each top-level statement of a program reads and may change, as far as its text shows."""

import ast
from collections.abc import Collection, Iterable, Sequence

from .scopes import DEFINITIONS, IMPORTS, bound_names, global_uses, root_name
from .syntax_tree import called_name

# A statement that only calls one of these shows something, waits or ends the program.
_SHOWING = {"print", "pprint", "display", "input", "help", "exit", "quit", "sleep", "system"}
_CHANGING = frozenset(
    "add append clear discard extend insert pop popitem popleft remove reverse setdefault sort "
    "update".split()
)


class Statement:
    def __init__(self, node: ast.stmt) -> None:
        self.node = node
        uses = global_uses([node])
        self.binds = bound_names(uses)
        self.reads: set[str] = set()  # As it runs, and before it binds them itself.
        self.reads_later = {use.name for use in uses if use.later and not use.binds}
        self.binds_later = {use.name for use in uses if use.later and use.binds}
        bound = set()
        for use in uses:
            if use.binds and not use.later:
                bound.add(use.name)
            elif not use.later and use.name not in bound:
                self.reads.add(use.name)
        self.changes = {use.name for use in uses} & _changed_in_place(node)
        self.defines = is_definition(node)
        self.imports = isinstance(node, IMPORTS)
        self.only_shows = _only_shows(node) and not self.changes


class TopLevel:
    def __init__(self, body: Sequence[ast.stmt]) -> None:
        self.statements = [Statement(node) for node in body]
        self.binds = {name for each in self.statements for name in each.binds}
        self.imported = {name for each in self.statements if each.imports for name in each.binds}
        self.definitions: dict[str, list[Statement]] = {}
        for each in self.statements:
            for name in each.binds if each.defines else ():
                self.definitions.setdefault(name, []).append(each)

    def reached(self, names: Iterable[str]) -> set[str]:
        """These names, and all that the functions and classes among them lead to."""
        found, unread = set(names), list(names)
        while unread:
            for each in self.definitions.get(unread.pop(), ()):
                unread += (new := (each.reads | each.reads_later) - found)
                found |= new
        return found

    def changed_by(self, functions: Iterable[str]) -> set[str]:
        """The module's variables that calling these could change, without those that they call."""
        bodies = (each for name in functions for each in self.definitions.get(name, ()))
        return {name for each in bodies for name in each.binds_later | each.changes}


def is_definition(node: ast.stmt) -> bool:
    match node:
        case ast.Assign([ast.Name()], ast.Lambda()):
            return True
    return isinstance(node, DEFINITIONS)


def does_work(body: Iterable[ast.stmt]) -> bool:
    """Whether it does more than define and import."""
    return not all(is_definition(n) or isinstance(n, IMPORTS) or _is_text(n) for n in body)


def only_defines(body: Iterable[ast.stmt], asked: Collection[str]) -> bool:
    """Whether it is the commonest answer: the functions and classes that were asked for, alone."""
    return all(getattr(node, "name", None) in asked for node in body)


def _is_text(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def exits(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and called_name(node.value) in ("exit", "quit")


def _only_shows(node: ast.stmt) -> bool:
    match node:
        case ast.Assert():
            return True
        case ast.Expr(value):
            return called_name(value) in _SHOWING
        case ast.If(body=body, orelse=rest) | ast.For(body=body, orelse=rest):
            return all(map(_only_shows, [*body, *rest]))
    return False


def _changed_in_place(statement: ast.stmt) -> set[str | None]:
    changed: set[str | None] = set()
    looped: set[str] = set()
    for node in ast.walk(statement):
        match node:
            case (
                ast.Attribute(ctx=ast.Store() | ast.Del())
                | ast.Subscript(ctx=ast.Store() | ast.Del())
            ):
                changed.add(root_name(node))
            case ast.Expr(ast.Call(function, arguments)) if not _only_shows(node):
                changed.update(map(root_name, arguments))
                if isinstance(function, ast.Attribute):
                    changed.add(root_name(function))
            case ast.Call(ast.Attribute(value, name)) if name in _CHANGING:
                changed.add(root_name(value))
            case ast.For(iter=items):
                looped.update(part.id for part in ast.walk(items) if isinstance(part, ast.Name))
    # `for row in table: row.sort()` changes `table` too.
    return changed | looped if changed else changed
