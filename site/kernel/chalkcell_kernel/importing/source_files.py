"""The author's Python files, and what each of their imports stands for."""

import ast
import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from chalkcell_grader.syntax.scopes import IMPORTS

from .code_templates import binds_of, one_import_each, walk, walk_own


class Unreadable(Exception):
    """Its arguments are the file, the line and the cause."""


@dataclass(frozen=True)
class Imported:
    module: str  # A file's key if it is one of the author's, and otherwise as it was written.
    name: str | None  # None for the module itself.
    local: str  # What the importing code calls it, which may have dots.


class SourceFiles:
    def __init__(self, files: Mapping[str, Mapping[str, Any]]) -> None:
        """Each has its `text`, and under `imports` the key of the file for each module's name."""
        self._files = files
        self._trees: dict[str, ast.Module] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._files

    def text(self, key: str) -> str:
        return str(self._files[key]["text"])

    def parse(self, key: str) -> ast.Module:
        try:
            compile(self.text(key), key, "exec", dont_inherit=True)
            return ast.parse(self.text(key))
        except SyntaxError as error:
            raise Unreadable(key, error.lineno or 1, f"this is not Python 3: {error.msg}") from None
        except (ValueError, RecursionError, MemoryError):
            raise Unreadable(key, 1, "this is not Python that can be read") from None

    def tree(self, key: str) -> ast.Module:
        """Every caller gets the same one, so none may change it. A starter may not parse."""
        if key not in self._trees:
            self._trees[key] = ast.Module([], [])
            with contextlib.suppress(Unreadable):
                self._trees[key] = self.parse(key)
        return self._trees[key]

    def defined(self, key: str) -> set[str]:
        """The names that it binds, other than by importing them."""
        body = self.tree(key).body
        return binds_of(body) - binds_of(it for it in walk_own(body) if isinstance(it, IMPORTS))

    def imports(self, key: str) -> Iterator[Imported]:
        for node in walk([self.tree(key)]):
            if isinstance(node, IMPORTS):
                yield from (self.imported(key, each) for each in one_import_each(node))

    def imported(self, key: str, node: ast.stmt, depth: int = 0) -> Imported:
        """For a statement with one name. A name that a package only passes on is followed."""
        assert isinstance(node, IMPORTS)
        found, (alias,) = self._files[key]["imports"], node.names
        local = alias.asname or alias.name
        if isinstance(node, ast.Import):
            return Imported(found.get(alias.name, alias.name), None, local)
        module = "." * node.level + (node.module or "")
        inner = found.get(f"{module}{'.' * bool(node.module)}{alias.name}")
        holder = found.get(module)
        inner = inner if not holder or is_package(holder) else None
        if holder and is_package(holder) and (origin := self.origin(holder, alias.name, depth)):
            return Imported(origin.module, origin.name, local)
        return (
            Imported(inner, None, local) if inner else Imported(holder or module, alias.name, local)
        )

    def origin(self, key: str, name: str, depth: int = 0) -> Imported | None:
        if name in self.defined(key):
            return Imported(key, name, name)
        nodes = (
            it for it in walk_own(self.tree(key).body) if isinstance(it, IMPORTS) and depth < 8
        )
        for node in (each for it in nodes for each in one_import_each(it)):
            if binds_of([node]) == {name}:
                return self.imported(key, node, depth + 1)
            if binds_of([node]) == {"*"} and name != "*":
                source = self.imported(key, node, depth + 1).module
                if source in self and (origin := self.origin(source, name, depth + 1)):
                    return origin
        return None

    def reached(self, *keys: str) -> set[str]:
        """The files that these import, directly or not."""
        found, pending = set[str](), list(keys)
        while pending:
            more = {it.module for it in self.imports(pending.pop()) if it.module in self} - found
            found |= more
            pending += more
        return found


def is_package(key: str) -> bool:
    return key.endswith("/__init__.py")


def stem_of(module: str) -> str:
    """Of a file's key, or of a module's name."""
    if "/" not in module:
        return module.rpartition(".")[2]
    path = PurePosixPath(module)
    return path.parent.name if is_package(module) else path.stem
