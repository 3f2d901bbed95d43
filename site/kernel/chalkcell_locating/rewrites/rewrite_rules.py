"""Reads the tables of rewrites, and applies them."""

import ast
import functools
import itertools
import math
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, cast

from chalkcell_grader.locating.location import FaultKind
from chalkcell_locating.edits.edit_context import (
    NUMBERS,
    EditContext,
    TextChange,
    among,
    in_place_of,
    sort_of,
)
from chalkcell_locating.programs.row_syntax import ATOM, RowPiece, RowSyntax, syntax_of
from chalkcell_locating.programs.splices import Edit

from .call_rewrites import CALL_REWRITES
from .data_rewrites import DATA_REWRITES
from .flow_rewrites import FLOW_REWRITES
from .formula_rewrites import FORMULA_REWRITES
from .table_rewrites import TABLE_REWRITES

_TABLES = (CALL_REWRITES, DATA_REWRITES, FLOW_REWRITES, FORMULA_REWRITES, TABLE_REWRITES)
_SORTS: dict[str, Sequence[str]] = {
    "NUM": NUMBERS,
    "NUMS": (*NUMBERS, "array"),
    "SEQ": ("list", "tuple", "str", "array"),
    "ITEMS": ("list", "tuple", "set", "view"),
    "ARR": ("array",),
    "FRAME": ("frame",),
    "FUNC": ("function",),
    "TYPE": ("function",),
    "RECORDS": ("list", "tuple"),
    "DIGITS": ("str",),
    "ANY": (*NUMBERS, "str", "list", "tuple", "dict", "set", "bool", "array", "object", "none"),
    **{each.upper(): (each,) for each in "int float str list tuple dict set bool view".split()},
}
_TESTS: dict[str, Callable[[Any], object]] = {
    "RECORDS": lambda it: type(it) in (list, tuple) and {*map(type, it[:1])} <= {list, tuple},
    "TYPE": lambda it: isinstance(it, type),
    "DIGITS": lambda it: type(it) is str and not re.search(r"[^\W\d]", it),
}
_SHAPES: dict[str, type[ast.expr]] = {"NAME": ast.Name, "CONST": ast.Constant}
_RULE = re.compile(r"([\d.]+) +(?:([a-z,]+): )?(.+?) +=> +(.+)")
_PLACEHOLDER = re.compile(r"([A-Z]+)\d?")
_UNMATCHED = ("ctx", "kind", "type_comment", "orelse")
_ERRORS = {"crash": {"Exception"}, "misuse": {"TypeError", "AttributeError", "ValueError"}}
_MAX_FILLINGS = 16
_FAR_FROM_ERROR = 1.3

_Bound = dict[str, RowPiece]
_Matcher = Callable[[Any, RowSyntax, _Bound], bool]


class _RuleResult:
    """A result. Its parts are plain texts, and placeholders with how tightly each must bind."""

    def __init__(self, text: str, bound: set[str]) -> None:
        self.rows: list[list[str | tuple[str, int]]] = []
        self.binding, self.modules = ATOM, set(re.findall(r"\b(np|math)\.", text))
        for row in text.split(r"\n"):
            syntax, done = syntax_of(row.lstrip()), 0
            parts: list[str | tuple[str, int]] = [row.removesuffix(syntax.text)]
            for piece in sorted(syntax.pieces.values(), key=lambda each: each.start):
                self.binding = piece.binding if piece.role == "dropped" else self.binding
                if isinstance(piece.node, ast.Name) and _PLACEHOLDER.fullmatch(piece.text):
                    needs = max(piece.needs, piece.text == text)
                    parts += [syntax.text[done : piece.start], (piece.text, needs)]
                    done = piece.end
            self.rows.append([*parts, syntax.text[done:]])
        used = (part[0] for row in self.rows for part in row if isinstance(part, tuple))
        self.free = [name for name in dict.fromkeys(used) if name not in bound]
        self.alone = text if text in bound else ""

    def filled(self, bound: _Bound, free: dict[str, str]) -> list[str]:
        return [
            "".join(
                [
                    it if isinstance(it, str) else free.get(it[0]) or bound[it[0]].within(it[1])
                    for it in row
                ]
            )
            for row in self.rows
        ]


class _Rule:
    """Each search imports this module anew, so a rule is prepared only as far as it is used."""

    def __init__(self, kind: FaultKind, line: str) -> None:
        cost, roles, self._pattern, self._results = cast(
            re.Match[str], _RULE.fullmatch(line)
        ).groups("")
        self.cost, self.kind = float(cost), kind
        self.roles = [role for role in roles.split(",") if role not in ("", *_ERRORS)]
        # If there are any, the row must have raised one.
        self.errors = {name for role in roles.split(",") for name in _ERRORS.get(role, ())}
        # Whether it applies to any expression of a sort.
        self.is_wrapper = bool(_PLACEHOLDER.fullmatch(self._pattern))
        self._names = set(re.findall(r"\b[A-Z]+\d?\b", self._pattern))
        self.sorts = [(it, _SORTS[_stem(it)]) for it in self._names if _stem(it) in _SORTS]
        statement = ast.parse(self._pattern + "pass" * self._pattern.endswith(":")).body[0]
        self._root = statement.value if isinstance(statement, ast.Expr) else statement

    @property
    def keys(self) -> Sequence[Hashable]:
        return _SORTS[_stem(self._pattern)] if self.is_wrapper else _keys(self._root)[-1:]

    @functools.cached_property
    def matches(self) -> _Matcher:
        return _matcher(self._root)

    @functools.cached_property
    def templates(self) -> list[_RuleResult]:
        return [_RuleResult(result, self._names) for result in self._results.split(" ; ")]


class Rewrites:
    """The rules whose cost is from `least` to below `most`."""

    def __init__(self, least: float, most: float) -> None:
        self._least, self._most = least, most

    @functools.cached_property
    def _rules(self) -> dict[Hashable, list[_Rule]]:
        rules: dict[Hashable, list[_Rule]] = {}
        for kind, lines in (entry for table in _TABLES for entry in table.items()):
            for line in filter(None, map(str.strip, lines.split("\n"))):
                if self._least <= float(line[:3]) < self._most:
                    for key in (rule := _Rule(kind, line)).keys:
                        rules.setdefault(key, []).append(rule)
        return rules

    def __call__(self, context: EditContext) -> Iterator[Edit]:
        changes: list[TextChange] = []
        for at in context.suspects:
            for rule, template, texts, cost in self._applied(context, at, None):
                if len(texts) > 1:
                    yield context.replacing(at, texts, cost, rule.kind)
                else:
                    end = len(context.rows[at].text)
                    changes.append(TextChange(cost, rule.kind, at, 0, end, texts[0], (template,)))
            for piece in context.syntax[at].pieces.values():
                for rule, template, texts, cost in self._applied(context, at, piece):
                    changes.append(_of_piece(at, piece, rule, template, texts, cost))
        yield from context.edits(changes)

    def _applied(
        self, context: EditContext, at: int, piece: RowPiece | None
    ) -> Iterator[tuple[_Rule, _RuleResult, list[str], float]]:
        """To the piece, or with none, to the row's statement."""
        syntax = context.syntax[at]
        node = piece.node if piece else syntax.statement
        if piece and not piece.is_value:
            return
        keys = _keys(node)
        if piece and not isinstance(node, ast.Constant) and piece.role != "dropped":
            keys.append(sort_of(context.value(at, piece)))
        for rule in [rule for key in keys for rule in self._rules.get(key, ())]:
            bound: _Bound = {}
            if rule.roles and not (piece and piece.role in rule.roles):
                continue
            if rule.errors and rule.errors.isdisjoint(context.raised[at]):
                continue
            if rule.matches(node, syntax, bound):
                cost = rule.cost + _doubt(context, at, rule, bound)
                if rule.errors and rule.is_wrapper and piece:
                    cost += _FAR_FROM_ERROR * context.is_far_from_error(at, piece)
                for template in rule.templates if cost < math.inf else ():
                    for texts, more in _results(context, at, template, bound):
                        yield rule, template, texts, cost + more


def _results(
    context: EditContext, at: int, template: _RuleResult, bound: _Bound
) -> Iterator[tuple[list[str], float]]:
    if not template.modules <= context.observation.module.keys():
        return
    if not template.free:
        yield template.filled(bound, {}), 0
        return
    taken = {piece.text for piece in bound.values()}
    inner = [*dict.fromkeys(name for piece in bound.values() for name in piece.inner_names)]
    choices = [inner * (it == "ANY") + _fillers(context, at, _stem(it)) for it in template.free]
    fillings = [each for each in itertools.product(*choices) if taken.isdisjoint(each)]
    unread = context.unread[context.blocks.function[at]]
    for each in fillings[:_MAX_FILLINGS]:
        cost = among(len(fillings)) - (not unread.isdisjoint(each))
        free = dict(zip(template.free, each, strict=True))
        yield template.filled(bound, free), cost


def _fillers(context: EditContext, at: int, placeholder: str) -> list[str]:
    match placeholder:
        case "FUNC":
            return context.functions_at(at)
        case "LIMIT":
            return context.limits
        case "WORD":
            return [*map(repr, context.clues.words)]
        case "ERROR":
            return context.errors
    names = context.names(at, _SORTS[placeholder])
    return names + context.fields(at, _SORTS[placeholder]) if placeholder == "NUM" else names


def _of_piece(
    at: int, piece: RowPiece, rule: _Rule, template: _RuleResult, texts: list[str], cost: float
) -> TextChange:
    text, groups = texts[0], list[Hashable]()
    if piece.role == "dropped":  # The result may be a whole statement.
        return TextChange(cost, rule.kind, at, piece.start, piece.end, text, (template,))
    if template.free:
        groups = [(template, text.replace(piece.text, ""), at), (template, text)]
    elif rule.is_wrapper:
        groups = [(template, piece.text), (template, piece.role, at), (template, piece.role)]
    else:
        groups = [template, (template, at)]
    binding = _binding(text) if template.alone else template.binding
    return in_place_of(at, piece, text, cost, rule.kind, *groups, binding=binding)


def _binding(text: str) -> int:
    pieces = () if text.isidentifier() else syntax_of(text).pieces.values()
    return next((piece.binding for piece in pieces), ATOM if text.isidentifier() else 0)


def _doubt(context: EditContext, at: int, rule: _Rule, bound: _Bound) -> float:
    """What it adds to the cost that a value was never seen. Infinite if one is of another sort."""
    doubt = 0.0
    for name, sorts in rule.sorts:
        sort = sort_of(context.value(at, piece := bound[name]))
        if name in _TESTS and not _TESTS[name](context.value(at, piece)):
            return math.inf
        if sort not in sorts:
            doubt += 1.5 if sort == "unknown" and piece.role != "called" else math.inf
    return doubt


def _stem(placeholder: str) -> str:
    return placeholder.rstrip("0123456789")


def _keys(node: ast.AST | None) -> list[Hashable]:
    """Under which rules for the node are filed. The last is the most specific."""
    detail: object = None
    if isinstance(node, ast.Call):
        detail = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        detail = None if _PLACEHOLDER.fullmatch(str(detail)) else detail
    elif isinstance(node, ast.BinOp | ast.AugAssign):
        detail = type(node.op)
    elif isinstance(node, ast.Compare):
        detail = type(node.ops[0])
    name = type(node).__name__
    return [name, (name, detail)] if detail else [name]


def _matcher(pattern: Any) -> _Matcher:
    if isinstance(pattern, ast.Name) and _PLACEHOLDER.fullmatch(pattern.id):
        return _binder(pattern.id)
    if isinstance(pattern, list):
        items = list(map(_matcher, pattern))
        return lambda nodes, syntax, bound: (
            len(nodes) == len(items)
            and all(item(node, syntax, bound) for item, node in zip(items, nodes, strict=True))
        )
    kind = type(pattern)
    if not isinstance(pattern, ast.AST):
        return lambda value, _syntax, _bound: type(value) is kind and value == pattern
    skipped = (*_UNMATCHED, "body") if isinstance(pattern, ast.stmt) else _UNMATCHED[:-1]
    fields = [(name, _matcher(it)) for name, it in ast.iter_fields(pattern) if name not in skipped]

    def matches(node: Any, syntax: RowSyntax, bound: _Bound) -> bool:
        if type(node) is not kind:
            return False
        for name, field in fields:  # noqa: SIM110  A generator would take twice as long.
            if not field(getattr(node, name), syntax, bound):
                return False
        return True

    return matches


def _binder(name: str) -> _Matcher:
    shape: type[ast.expr] = _SHAPES.get(_stem(name), ast.expr)

    def binds(node: Any, syntax: RowSyntax, bound: _Bound) -> bool:
        if not isinstance(node, shape) or isinstance(node, ast.Slice | ast.Starred):
            return False
        piece = syntax.pieces[node]
        return bound.setdefault(name, piece).text == piece.text

    return binds
