"""What is known of an error, and the tools that the `*_errors` modules use to find its cause.

A cause is a key of `advice.ADVICE` or `DATA_ADVICE`, with the names and values that its text needs.
"""

import ast
import contextlib
import difflib
import functools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import FrameType

from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.value_text import shorten

Cause = tuple[str, dict[str, str]]

NO_CAUSE: Cause = ("", {})


class Unknown:
    """Stands for a value that cannot be had without running code."""


@dataclass(frozen=True)
class ErrorContext:
    error: BaseException
    message: str
    node: ast.AST | None  # What failed, on the last of the learner's lines.
    scope: Mapping[str, object]
    code: str
    # Whether that line failed itself, rather than in a library that it called or by `raise`.
    direct: bool
    caller: FrameType | None  # What called that line's function.
    below: Sequence[FrameType]  # The calls that led from that line to the error.

    @property
    def libraries(self) -> list[str]:
        """The package of each call `below`."""
        return [str(frame.f_globals.get("__name__")).partition(".")[0] for frame in self.below]

    @property
    def tree(self) -> ast.Module:
        return parsed(self.code) if self.node else ast.Module([], [])

    @property
    def parent(self) -> ast.AST | None:
        return next(self.around(), None)

    def around(self) -> Iterator[ast.AST]:
        return parents(self.node, self.tree)

    def value(self, node: ast.AST) -> object:
        match node:
            case ast.Constant(value=value):
                return value
            case ast.Name(id=name):
                return self.scope.get(name, Unknown)
            case ast.Attribute(value=owner, attr=name):
                with contextlib.suppress(AttributeError, KeyError):
                    return object.__getattribute__(self.value(owner), "__dict__")[name]
            case ast.Subscript(value=owner, slice=index):
                items, key = self.value(owner), self.value(index)
                if type(items) in (list, tuple, str, dict) and type(key) in (int, str):
                    with contextlib.suppress(LookupError, TypeError):
                        return items[key]  # type: ignore[index]
        return Unknown

    def match(self, patterns: Mapping[str, str]) -> Cause | None:
        return first_match(patterns, self.message)


def first_match(patterns: Mapping[str, str], text: str) -> Cause | None:
    """`patterns` has a regular expression for each cause, whose named groups are its details."""
    for cause, pattern in patterns.items():
        if match := re.search(pattern, text):
            return cause, match.groupdict("")
    return None


@functools.lru_cache(maxsize=1)
def parsed(code: str) -> ast.Module:
    return parse_code(code)


def parents(node: ast.AST | None, tree: ast.Module) -> Iterator[ast.AST]:
    """The nodes around one, innermost first."""
    while node and (node := _parent_of_each(tree).get(node)):
        yield node


@functools.lru_cache(maxsize=1)
def _parent_of_each(tree: ast.Module) -> dict[ast.AST, ast.AST]:
    return {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}


def suggesting(cause: str, name: str, close: str | None, **details: str) -> Cause:
    details["name"] = name
    return (f"{cause}-close", {**details, "close": close}) if close else (cause, details)


def closest(name: str, known: Iterable[object], cutoff: float = 0.7) -> str | None:
    """The known name that `name` is most likely a misspelling of."""
    public = tuple(each for each in known if isinstance(each, str) and not each.startswith("_"))
    return _closest(name[:100], public, cutoff)


@functools.lru_cache(maxsize=32)  # A misspelling fails every case in the same way.
def _closest(name: str, known: tuple[str, ...], cutoff: float) -> str | None:
    by_folded = {each.casefold(): each for each in reversed(known) if each != name}
    matches = difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


# The first call imports a module. Here that happens once, rather than after each rollback.
ast.unparse(ast.Pass())


@functools.lru_cache(maxsize=16)
def source_text(node: ast.expr) -> str:
    return shorten(ast.unparse(node), 80)
