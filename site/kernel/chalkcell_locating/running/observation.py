"""Watches a program on a few cases: which rows run, and what values its expressions have."""

import ast
import copy
import functools
import sys
from collections import defaultdict
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from chalkcell_grader.running.objects import ANSWER_MODULES
from chalkcell_locating.programs.program_rows import Program, keyword_of
from chalkcell_locating.programs.row_syntax import syntax_of

from .quick_runner import QuickRunner
from .step_limit import contained
from .switched_program import CountedSource

_ROW = "\0"  # Stands for a row's index, so that the same text is prepared only once.
_MAX_COPIED = 200

Variables = dict[str, Any]


class Observation:
    """`budgets` has the steps for each case to run. Values of later cases displace earlier ones.

    With `visits`, it keeps copies of the variables at that many visits of each row in each case.
    """

    def __init__(
        self, runner: QuickRunner, program: Program, budgets: Mapping[int, int], visits: int = 0
    ) -> None:
        self.cases_at: list[set[int]] = [set() for _ in program]
        self.values: dict[tuple[int, int], Any] = {}  # By the indexes of a row and of its piece.
        self.variables: list[Variables] = [{} for _ in program]
        self.visits: list[list[tuple[int, Variables]]] = [[] for _ in program]
        # For a row that raised an error, the pieces worked out until then, the latest last.
        self.before_error: dict[int, list[int]] = {}
        self._latest: defaultdict[int, list[int]] = defaultdict(list)
        self._case, self._wanted = 0, visits
        self._counts: defaultdict[int, int] = defaultdict(int)
        compiled = _source(program, True).compiled() or _source(program, False).compiled()
        runner.extra_names = {"__at__": self._at, "__seen__": self._seen}
        try:
            for self._case, budget in budgets.items() if compiled else ():
                assert compiled
                self._counts.clear()
                if line := runner.run(compiled, self._case, budget).crash_line:
                    rows = (at for at in self._latest if program[at].line == line)
                    self.before_error |= {at: self._latest[at] for at in rows}
        finally:
            runner.extra_names = {}
        self.module: Variables = _own(runner.names)

    def _at(self, row: int) -> None:
        count = self._counts[row] = self._counts[row] + 1
        self._latest[row] = []
        if count <= 2 and not self._wanted:
            self.cases_at[row].add(self._case)
            self.variables[row].update(sys._getframe(1).f_locals)
        elif count <= self._wanted:
            variables = _own(sys._getframe(1).f_locals).items()
            self.visits[row].append((self._case, {name: _copied(it) for name, it in variables}))

    def _seen(self, row: int, piece: int, value: object) -> object:
        self._latest[row].append(piece)
        # A list that the program goes on to empty would say nothing about its items.
        is_changeable = isinstance(value, list | dict)
        if (row, piece) not in self.values or (value if is_changeable else value is not None):
            self.values[row, piece] = _copied(value) if is_changeable else value
        return value


def _own(variables: Mapping[str, Any]) -> Variables:
    return {name: value for name, value in variables.items() if not name.startswith("__")}


def _copied(value: Any, *, is_inner: bool = False) -> object:
    kind = type(value)
    if kind in (list, dict, set) and len(value) <= _MAX_COPIED:
        return copy.copy(value)
    if kind.__module__ in ANSWER_MODULES and hasattr(value, "__dict__") and not is_inner:
        return SimpleNamespace(**{n: _copied(it, is_inner=True) for n, it in vars(value).items()})
    return value


def _source(program: Program, with_values: bool) -> CountedSource:
    source = CountedSource()
    for at, row in enumerate(program):
        text, notes_inside = _watched(row.text, with_values)
        source.add(row.depth, contained(text).replace(_ROW, str(at)), row.line)
        if keyword_of(row.text) not in ("", "match"):
            source.add(row.depth + 1, f"__at__({at})" if notes_inside else "pass", row.line)
    return source


@functools.cache
def _watched(text: str, with_values: bool) -> tuple[str, bool]:
    """The row with its probes, and whether its visits are yet to be noted inside its block."""
    keyword, marks = keyword_of(text), []
    is_noted = False
    for piece in syntax_of(text).pieces.values():
        if isinstance(piece.parent, ast.If | ast.While | ast.For) and piece.role:
            marks += [(piece.start, -1, f" __at__({_ROW}) or ("), (piece.end, -1, ")")]
            is_noted = True
        if with_values and piece.is_value and not isinstance(piece.node, ast.Constant):
            opening = f" __seen__({_ROW},{piece.number},("
            marks += [(piece.start, piece.number, opening), (piece.end, -2, "))")]
    for offset, _, mark in sorted(marks, reverse=True):
        text = text[:offset] + mark + text[offset:]
    if keyword or text.startswith("@"):
        return text, not is_noted
    return f"__at__({_ROW});{text}", False
