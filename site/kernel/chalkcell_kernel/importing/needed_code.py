"""Picks from earlier statements those that a piece of code needs."""

import ast
from collections.abc import Iterable
from typing import NamedTuple

from chalkcell_grader.syntax.scopes import DEFINITIONS, IMPORTS

from .code_templates import binds_of, reads_of


class _Entry(NamedTuple):
    statement: ast.stmt
    serves: set[str]  # The names that it binds or may change.
    reads: set[str]


class StatementIndex:
    """Each statement is read once, however many tests ask."""

    def __init__(self, statements: Iterable[ast.stmt]) -> None:
        read = [(each, binds_of([each]), reads_of([each])) for each in statements]
        self.bound = {name for _, bound, _ in read for name in bound}
        variables = {name for each, bound, _ in read if not only_defines(each) for name in bound}
        self._entries = []
        for each, bound, reads in read:
            only_binds = only_defines(each) or (
                bound and isinstance(each, ast.Assign | ast.AnnAssign)
            )
            serves = bound if only_binds else bound | (reads & variables)
            self._entries.append(_Entry(each, serves - {"*"}, reads))

    def needed_by(self, body: Iterable[ast.stmt]) -> list[ast.stmt]:
        """Those that serve a name that it needs, and those that serve none, in their order."""
        wanted, waiting = reads_of(body), self._entries
        chosen: set[ast.stmt] = set()
        while more := [it for it in waiting if not it.serves or not wanted.isdisjoint(it.serves)]:
            chosen.update(each.statement for each in more)
            wanted = wanted.union(*(each.reads for each in more))
            waiting = [each for each in waiting if each.statement not in chosen]
        return [each.statement for each in self._entries if each.statement in chosen]


def only_defines(statement: ast.stmt) -> bool:
    return isinstance(statement, (*DEFINITIONS, *IMPORTS))
