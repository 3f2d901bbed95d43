"""What is known of a program when its edits are listed, and the means to write one down."""

import ast
import functools
import math
import sys
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from types import ModuleType
from typing import Any, NamedTuple

from chalkcell_grader.judging.answer_key import Case
from chalkcell_grader.locating.location import FaultKind
from chalkcell_grader.running.objects import ANSWER_MODULES
from chalkcell_locating.programs.blocks import TOP, Blocks
from chalkcell_locating.programs.program_rows import CodeRow
from chalkcell_locating.programs.row_syntax import ATOM, RowPiece, RowSyntax, syntax_of
from chalkcell_locating.programs.splices import Edit, Splice
from chalkcell_locating.running.case_scores import CaseScore
from chalkcell_locating.running.observation import Observation, Variables

from .case_clues import CaseClues

UNKNOWN = object()  # The value of an expression that was never worked out.
NUMBERS = ("int", "float")
COLLECTIONS = ("list", "tuple", "str", "dict", "set", "array")
EMPTY = {"int": "0", "float": "0", "str": '""', "list": "[]", "dict": "{}", "tuple": "()"}

_PLAIN = (bool, int, float, str, list, tuple, dict, set)
_TOGETHER = 0.6  # What it adds to make one change in several places.


def sort_of(value: object) -> str:
    """A word for its type, coarse enough that values of one sort can stand for each other."""
    kind: type = type(value)
    return "unknown" if value is UNKNOWN else _sort_of_type(kind)


@functools.cache
def _sort_of_type(kind: type) -> str:
    if plain := next((each for each in _PLAIN if issubclass(kind, each)), None):
        return plain.__name__
    if kind.__module__ == "numpy":
        sorts = {"ndarray": "array", "bool": "bool", "int": "int", "uint": "int", "float": "float"}
        return sorts.get(kind.__name__.rstrip("0123456789_"), "function")
    if kind.__module__.partition(".")[0] == "pandas":
        return {"Series": "array", "DataFrame": "frame"}.get(kind.__name__, "object")
    if kind is type(None) or kind is ModuleType:
        return "module" if kind is ModuleType else "none"
    if kind.__module__ not in ANSWER_MODULES and "__iter__" in vars(kind):
        return "view"
    return "function" if "__call__" in vars(kind) else "object"


def among(count: int) -> float:
    """What it adds to an edit's cost to be one of so many that are alike."""
    return 0.35 * math.log(max(count, 1))


class TextChange(NamedTuple):
    """New text for part of a row. Those that share a group are also tried together."""

    cost: float
    kind: FaultKind
    at: int
    start: int
    end: int
    text: str
    groups: Sequence[Hashable] = ()


def in_place_of(
    at: int,
    piece: RowPiece,
    text: str,
    cost: float,
    kind: FaultKind,
    *groups: Hashable,
    binding: int = ATOM,
) -> TextChange:
    if piece.in_string and sys.version_info < (3, 12):  # Its own quotes would end it.
        text = text.replace('"', "'")
    text = text if binding >= piece.needs else f"({text})"
    return TextChange(cost, kind, at, piece.start, piece.end, text, groups)


class EditContext:
    """`suspects` has the rows that a failing case runs, each with what it adds to a cost."""

    def __init__(
        self,
        blocks: Blocks,
        observation: Observation,
        cases: Sequence[Case],
        scores: dict[int, CaseScore],
        suspects: dict[int, float],
    ) -> None:
        self.blocks, self.rows, self.observation = blocks, blocks.rows, observation
        self.cases, self.scores, self.suspects = cases, scores, suspects
        self.failing = [index for index, score in scores.items() if score.points < 1]
        self.clues = CaseClues(cases, {index: scores[index].outcome for index in self.failing})
        self.raised = [self._raised_by(row) for row in self.rows]
        self.syntax: list[RowSyntax] = [syntax_of(row.text) for row in self.rows]
        self.errors = sorted(
            {it.raises for it in map(cases.__getitem__, self.failing) if it.raises}
        )
        self._scopes: dict[int, Variables] = {}
        self._sorts: dict[int, dict[str, str]] = {}

    def _raised_by(self, row: CodeRow) -> set[str]:
        """The classes of its errors, with their bases."""
        lines = range(row.line, row.line + row.text.count("\n") + 1)
        crashes = (it.outcome.error for it in self.scores.values() if it.crash_line in lines)
        return {kind for error in crashes if error for kind in error.kinds}

    def pieces(self) -> Iterator[tuple[int, RowPiece]]:
        """Those of the suspects."""
        return ((at, piece) for at in self.suspects for piece in self.syntax[at].pieces.values())

    def value(self, at: int, piece: RowPiece) -> Any:
        if isinstance(piece.node, ast.Constant):
            return piece.node.value
        found = self.observation.values.get((at, piece.number), UNKNOWN)
        return self.scope(at).get(piece.text, UNKNOWN) if found is UNKNOWN else found

    def crashes_at(self, at: int) -> bool:
        return bool(self.raised[at])

    def is_far_from_error(self, at: int, piece: RowPiece) -> bool:
        """Whether the row's error arose in neither the piece nor the operation that takes it."""
        if (done := self.observation.before_error.get(at)) is None:
            return False
        pieces = self.syntax[at].pieces
        parent = pieces.get(piece.parent)
        while parent and not parent.is_value:
            parent = pieces.get(parent.parent)
        # In a comprehension, what counts is the last round.
        own, outer = piece.number, parent.number if parent else -1
        return next((it == outer for it in reversed(done) if it in (own, outer)), False)

    def scope(self, at: int) -> Variables:
        """The answer's variables that have a value at the row, with the attributes of `self`."""
        if at not in self._scopes:
            module = self.observation.module if self.blocks.function[at] != TOP else {}
            found = {name: it for name, it in module.items() if name in self.top_level_names}
            found |= self.observation.variables[at]
            attributes = getattr(found.get("self"), "__dict__", {})
            found |= {f"self.{name}": it for name, it in attributes.items()}
            self._scopes[at] = {
                name: value
                for name, value in found.items()
                if name[0] not in "_." and name != "self"
                if sort_of(value) not in ("function", "module")
            }
        return self._scopes[at]

    def sorts(self, at: int) -> dict[str, str]:
        if at not in self._sorts:
            self._sorts[at] = {name: sort_of(value) for name, value in self.scope(at).items()}
        return self._sorts[at]

    def names(self, at: int, sorts: Sequence[str]) -> list[str]:
        return [name for name, sort in self.sorts(at).items() if sort in sorts]

    def fields(self, at: int, sorts: Sequence[str]) -> list[str]:
        """Items of those sorts: a loop's current one, its record's fields, a stack's top."""
        found = []
        for name, value in self.scope(at).items():
            if isinstance(value, tuple | list) and value:
                is_record = name in self.items and len(value) <= 4
                places = {str(it): value[it] for it in range(len(value))} if is_record else {}
                places |= {"-1": value[-1]} if f"{name}.pop()" in self._text else {}
                for index in () if is_record else self.positions & self.scope(at).keys():
                    places |= {index: value[0]} if f"len({name})" in self._text else {}
                found += [f"{name}[{it}]" for it in sorted(places) if sort_of(places[it]) in sorts]
        return found

    @functools.cached_property
    def _text(self) -> str:
        return "\n".join(row.text for row in self.rows)

    @functools.cached_property
    def items(self) -> set[str]:
        """The variables that a loop or an index has given one item of a collection."""
        taken = (it for it in self.syntax if it.text.startswith("for") or it.text.endswith("]"))
        return {name for each in taken if each.reads for name in each.writes}

    def parameters(self, function: int) -> list[str]:
        header = self.syntax[function].statement if function != TOP else None
        if not isinstance(header, ast.FunctionDef):
            return []
        return [each.arg for each in header.args.args if each.arg != "self"]

    @functools.cached_property
    def rows_with_nan(self) -> list[int]:
        """Or with infinity, from a division."""
        found = []
        for at, piece in self.pieces():
            value = self.value(at, piece)
            if isinstance(piece.node, ast.BinOp) and sort_of(value) in ("float", "array"):
                found += [at] * any(word in str(value) for word in ("nan", "inf"))
        return found

    @functools.cached_property
    def limits(self) -> list[str]:
        """The numbers in the program that mean something, and one that several cases expect."""
        nodes = (node for syntax in self.syntax for node in syntax.pieces)
        written = [node.value for node in nodes if isinstance(node, ast.Constant)]
        expected = [right for _, right in self.clues.wrong_values if sort_of(right) in NUMBERS]
        numbers: list[Any] = [*(it for it in expected if expected.count(it) > 1), *written]
        return [*dict.fromkeys(repr(it) for it in numbers if sort_of(it) in NUMBERS and it > 2)][:4]

    @functools.cached_property
    def positions(self) -> set[str]:
        """The variables that are worked out from a length, a range or another position."""
        found: set[str] = set()
        for each in self.syntax:
            if each.reads & {"len", "range", *found} and "[" not in each.text:
                found |= each.writes
        return found

    @functools.cached_property
    def functions(self) -> list[str]:
        """Those of the answer and of `setup`."""
        module = self.observation.module.items()
        return [
            name
            for name, it in module
            if getattr(it, "__module__", "") in ANSWER_MODULES and callable(it)
        ]

    def functions_at(self, at: int) -> list[str]:
        """Those of the module, after those that were passed in or defined in the row's function."""
        own = self.observation.variables[at] if self.blocks.function[at] != TOP else {}
        local = [name for name, it in own.items() if name[0] != "_" and sort_of(it) == "function"]
        return [*dict.fromkeys([*local, *self.functions])]

    @functools.cached_property
    def unknown_names(self) -> list[str]:
        """The messages of the errors for a name or an attribute that has no value."""
        errors = filter(None, (self.scores[index].outcome.error for index in self.failing))
        return [it.message for it in errors if {"NameError", "AttributeError"} & {*it.kinds}]

    @functools.cached_property
    def top_level_names(self) -> set[str]:
        """Those that the answer makes outside its functions, or reads from `setup`."""
        made = {name for at in self.blocks.own_rows(TOP) for name in self.syntax[at].writes}
        written = {name for each in self.syntax for name in each.writes}
        read = {name for each in self.syntax for name in each.reads}
        written.update(*map(self.parameters, range(len(self.rows))))
        return made | (read - written)

    @functools.cached_property
    def unread(self) -> dict[int, set[str]]:
        """By function, the variables and parameters that nothing reads."""
        found = {}
        for function in set(self.blocks.function):
            rows = [self.syntax[at] for at in self.blocks.inside(function)]
            made = {*self.parameters(function), *(name for each in rows for name in each.writes)}
            found[function] = made.difference(*(each.reads for each in rows), ["_"])
        return found

    def new_rows(self, text: str, depth: int, line: int) -> list[CodeRow]:
        """In `text`, each level of indentation is one space."""
        rows = ((len(it) - len(it.lstrip(" ")), it.lstrip(" ")) for it in text.split("\n"))
        return [CodeRow(depth + deeper, each, line) for deeper, each in rows]

    def inserting(
        self, at: int, depth: int, text: str, near: int, cost: float, kind: FaultKind
    ) -> Edit:
        """`near` is the row to point to. The new rows run only if it, or its header, does."""
        line, header = self.rows[near].line, near
        while header != TOP and self.rows[header].depth >= depth:
            header = self.blocks.parent[header]
        sites = [near] if near == at or header == TOP else [near, header]
        return Edit(cost, kind, [Splice(at, at, self.new_rows(text, depth, line))], [line], sites)

    def adding(
        self, added: Sequence[tuple[int, int, str]], near: int, cost: float, kind: FaultKind
    ) -> Edit:
        """Insertions in several places, each with its place, its depth and its text."""
        line = self.rows[near].line
        splices = [Splice(at, at, self.new_rows(text, depth, line)) for at, depth, text in added]
        return Edit(cost, kind, splices, [line], ())

    def replacing(self, at: int, texts: Sequence[str], cost: float, kind: FaultKind) -> Edit:
        """Each text is a row, and one space before it is a level of indentation."""
        row = self.rows[at]
        rows = [
            CodeRow(row.depth + len(text) - len(text.lstrip(" ")), text.lstrip(" "), row.line)
            for text in texts
        ]
        rows[:1] = [first._replace(written=row.written) for first in rows[:1]]
        return Edit(cost, kind, [Splice(at, at + 1, rows)], [row.line], [at])

    def edits(self, changes: Iterable[TextChange]) -> Iterator[Edit]:
        """Each change alone, and each group of them together."""
        groups: defaultdict[Hashable, list[TextChange]] = defaultdict(list)
        for change in changes:
            _, kind, at, start, end, text, names = change
            depth, old, line, written, _ = self.rows[at]
            if old[start:end] != text:
                row = CodeRow(depth, old[:start] + text + old[end:], line, written)
                lines = [line + old.count("\n", 0, start)]
                yield Edit(change.cost, kind, [Splice(at, at + 1, [row])], lines, [at])
                for name in names:
                    groups[name].append(change)
        for group in dict.fromkeys(tuple(each) for each in groups.values() if len(each) > 1):
            yield self.together(group, min(each.cost for each in group) + _TOGETHER)

    def together(self, changes: Sequence[TextChange], cost: float) -> Edit:
        """Where two overlap, the inner or later one is made."""
        texts: dict[int, str] = {}
        limits: dict[int, int] = {}
        lines = set()
        for _, _, at, start, end, text, _ in sorted(changes, key=lambda it: (-it.start, it.end)):
            old = texts.get(at, self.rows[at].text)
            if end <= limits.get(at, end):
                texts[at], limits[at] = old[:start] + text + old[end:], start
                lines.add(self.rows[at].line + old.count("\n", 0, start))
        splices = [
            Splice(at, at + 1, [self.rows[at]._replace(text=it)]) for at, it in texts.items()
        ]
        return Edit(cost, changes[0].kind, splices, sorted(lines), list(texts))
