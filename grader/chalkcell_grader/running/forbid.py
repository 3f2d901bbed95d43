"""Where an answer uses what `forbid` denies. Comments, strings and its own names never count.

The text cannot show whether `cards.sort()` is a list's method or the answer's own, if it has one of
that name. Such uses are watched as the answer runs.
"""

import ast
import sys
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field

from chalkcell_grader.errors.tracebacks import is_learners
from chalkcell_grader.syntax.scopes import Use, global_uses
from chalkcell_grader.syntax.syntax_tree import call_of, imports, rewrite, setup_tree

from .objects import ANSWER_MODULES

WATCH = "__watch__"

_LOOPS = (ast.For, ast.AsyncFor, ast.While)
KEYWORDS: dict[str, tuple[type[ast.AST], ...]] = {
    "for": (ast.For, ast.AsyncFor, ast.comprehension),
    "while": (ast.While,),
    "lambda": (ast.Lambda,),
    "if": (ast.If, ast.IfExp),
    "elif": (),
    "finally": (),
    "pass": (ast.Pass,),
    "await": (ast.Await,),
    "else": (ast.IfExp,),
    "match": (ast.Match,),
    "try": (ast.Try, ast.TryStar),
    "except": (ast.ExceptHandler,),
    "raise": (ast.Raise,),
    "assert": (ast.Assert,),
    "with": (ast.With, ast.AsyncWith),
    "def": (ast.FunctionDef, ast.AsyncFunctionDef),
    "class": (ast.ClassDef,),
    "return": (ast.Return,),
    "yield": (ast.Yield, ast.YieldFrom),
    "break": (ast.Break,),
    "continue": (ast.Continue,),
    "global": (ast.Global,),
    "nonlocal": (ast.Nonlocal,),
    "del": (ast.Delete,),
    "import": (ast.Import, ast.ImportFrom),
    "in": (ast.In, ast.NotIn),
    "is": (ast.Is, ast.IsNot),
    "not": (ast.Not, ast.NotIn, ast.IsNot),
    "and": (ast.And,),
    "or": (ast.Or,),
}


@dataclass
class Forbidden:
    """`found` has the first line that uses each entry. It grows as watched uses run."""

    entries: Sequence[str]
    inherited: Set[str] = frozenset()  # From earlier answers, and so the learner's own names too.
    found: dict[str, int] = field(default_factory=dict)
    watches: bool = False

    def scan(self, code: str, body: list[ast.stmt], setup: str) -> None:
        """The statements are changed where a use has to be watched."""
        # Non-ASCII letters can spell an ASCII name, since Python normalises identifiers.
        text = code + setup * ("import" in setup)
        if code.isascii() and not any(each.rpartition(".")[2] in text for each in self.entries):
            return
        module = ast.Module(body, [])
        uses, watched = _Uses(module, setup_tree(setup), self.inherited), {}
        for line, name, doubtful in sorted(uses.all(), key=lambda each: each[0]):
            for entry in self.entries:
                is_same_method = name[0] == "." and entry.endswith(name)
                if doubtful is None and _covers(entry, name):
                    self.found.setdefault(entry, line)
                elif doubtful and (_covers(entry, name) or is_same_method):
                    watched[doubtful] = entry
        if watched:
            self.watches = True
            rewrite(module, lambda node: _watched(node, watched[node]) if node in watched else node)

    def watch(self, value: object, attribute: str | None, entry: str, line: int) -> object:
        """`value` is what a name stands for, or the object whose `attribute` is read."""
        if attribute:
            owner = entry.rpartition(".")[0].rpartition(".")[2]
            applies = not owner or owner in (kind.__name__ for kind in _classes(value))
            used = applies and _is_inherited(value, attribute)
        else:
            original = getattr(value, "__name__", None) == entry.rpartition(".")[2]
            used = original and callable(value) and not _is_answers(value)
        if used:
            self.found.setdefault(entry, line)
        return value


def _covers(entry: str, name: str) -> bool:
    """`math` covers `math.sqrt`; `sqrt` covers that too, and any method `.sqrt`."""
    if entry in KEYWORDS and entry != "match":
        return name == entry
    return f"{name}.".startswith(f"{entry}.") or name.endswith(f".{entry.lstrip('.')}")


def _is_answers(value: object) -> bool:
    if isinstance(value, type):
        return value.__module__ in ANSWER_MODULES
    function = getattr(value, "__wrapped__", value)
    return is_learners(getattr(getattr(function, "__code__", None), "co_filename", ""))


def _classes(value: object) -> tuple[type, ...]:
    return value.__mro__ if isinstance(value, type) else type(value).__mro__


def _is_inherited(value: object, attribute: str) -> bool:
    """Whether the attribute comes from a class or module that the answer did not write."""
    if isinstance(value, type(sys)):
        return True
    if isinstance(value, super):
        return getattr(getattr(value, attribute, None), "__module__", None) not in ANSWER_MODULES
    owner = next((kind for kind in _classes(value) if attribute in vars(kind)), None)
    is_own = attribute in getattr(value, "__dict__", ()) and not isinstance(value, type)
    return not is_own and owner is not None and owner.__module__ not in ANSWER_MODULES


# A line, the dotted name that it uses, and the node to watch if the text leaves that in doubt.
_Found = tuple[int, str, ast.AST | None]


class _Uses:
    def __init__(self, module: ast.Module, setup: ast.Module, inherited: Set[str]) -> None:
        self._inherited = inherited
        self._module, self._nodes = module, list(ast.walk(module))
        self._uses = global_uses(module.body)
        everything = (*ast.walk(setup), *self._nodes)
        self._has_own_attributes = bool(inherited) or any(map(_makes_attributes, everything))
        hints = (getattr(it, key, None) for it in self._nodes for key in ("annotation", "returns"))
        self._in_hints = {node for hint in filter(None, hints) for node in ast.walk(hint)}
        self._imported: dict[str, str] = {}  # What each name that an import binds stands for.
        self._starred: list[str] = []
        for node in everything:
            if isinstance(node, ast.Import):
                for each in node.names:
                    name = each.name if each.asname else each.name.partition(".")[0]
                    self._imported[each.asname or name] = name
            elif isinstance(node, ast.ImportFrom):
                for each in node.names:
                    self._imported[each.asname or each.name] = f"{node.module}.{each.name}"
                self._starred += [str(node.module)] * ("*" in self._imported)
                self._imported.pop("*", None)

    def all(self) -> Iterator[_Found]:
        yield from ((line, name, None) for line, name in imports(self._nodes))
        yield from self._of_names()
        yield from self._of_attributes()
        for node in self._nodes:
            yield from ((line, word, None) for line, word in _keywords(node))

    def _of_names(self) -> Iterator[_Found]:
        own = {use.name for use in self._uses if use.binds}.union(self._inherited)
        bound = set(self._inherited)
        for statement in self._module.body:
            # In a loop or a function, a binding further down the text may have run already.
            loops = any(isinstance(node, _LOOPS) for node in ast.walk(statement))
            for use in global_uses([statement]):
                if use.binds and not use.later:
                    bound.add(use.name)
                elif not use.binds and use.node not in self._in_hints:
                    yield from self._of_name(use, own if loops or use.later else bound)

    def _of_name(self, use: Use, own: set[str]) -> Iterator[_Found]:
        line, doubtful = getattr(use.node, "lineno", 1), use.node if use.name in own else None
        modules = (f"{module}.{use.name}" for module in self._starred)
        for name in (use.name, *modules, self._imported.get(use.name, use.name)):
            if name not in KEYWORDS:
                yield line, name, doubtful

    def _of_attributes(self) -> Iterator[_Found]:
        attributes = [node for node in self._nodes if isinstance(node, ast.Attribute)]
        for node in attributes:
            root, dot, rest = _dotted(node).partition(".")
            if root in self._imported:
                yield node.lineno, self._imported[root] + dot + rest, None
            elif isinstance(node.ctx, ast.Load):
                if not self._has_own_attributes:
                    yield node.lineno, f".{node.attr}", None
                yield node.lineno, f".{node.attr}", node


def _makes_attributes(node: ast.AST) -> bool:
    is_store = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    makes_tuple = "namedtuple" in (getattr(node, "id", None), getattr(node, "attr", None))
    return is_store or makes_tuple or isinstance(node, ast.ClassDef)


def _keywords(node: ast.AST) -> Iterator[tuple[int, str]]:
    line = getattr(getattr(node, "target", node), "lineno", None)
    if line is None:  # An operator has no line, so it is found through its expression, below.
        return
    if isinstance(node, ast.If) and "__name__" in ast.unparse(node.test):
        return
    if isinstance(node, ast.Try) and node.finalbody:
        yield node.finalbody[0].lineno - 1, "finally"
    parts = [node, getattr(node, "op", None), *getattr(node, "ops", ())]
    for word, kinds in KEYWORDS.items():
        if any(isinstance(part, kinds) for part in parts):
            yield line, word
    if isinstance(node, ast.comprehension) and node.ifs:
        yield line, "if"
    if isinstance(node, (ast.If, ast.Try, *_LOOPS)) and node.orelse:
        first = node.orelse[0]
        chained = isinstance(first, ast.If) and first.col_offset == node.col_offset
        yield (first.lineno, "elif") if chained else (max(first.lineno - 1, line), "else")


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "…"


def _watched(use: ast.AST, entry: str) -> ast.AST:
    """A name, or the object before an attribute, made to pass through `Forbidden.watch`."""
    assert isinstance(use, ast.Name | ast.Attribute)

    def through_watch(value: ast.expr, attribute: str | None) -> ast.expr:
        call = call_of(WATCH, value, *map(ast.Constant, (attribute, entry, use.lineno)))
        return ast.fix_missing_locations(ast.copy_location(call, value))

    if isinstance(use, ast.Name):
        return through_watch(use, None)
    use.value = through_watch(use.value, use.attr)
    return use
