"""Another number, truth value or text in the place of one that is written out."""

import ast
import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from chalkcell_grader.locating.location import FaultKind
from chalkcell_grader.syntax.syntax_tree import called_name
from chalkcell_locating.programs.row_syntax import UNARY, RowPiece
from chalkcell_locating.programs.splices import Edit

from .edit_context import NUMBERS, EditContext, TextChange, among, in_place_of, sort_of
from .missing_results import is_neutral
from .name_edits import keys_of, likeness, most_alike

_TYPES = ("int", "float", "str", "bool", "list", "tuple", "dict")
_NEUTRAL = ("0", "None", "False", "True", "[]", '""', "-1", "1")


def constant_edits(context: EditContext) -> Iterator[Edit]:
    pieces = (it for each in context.syntax for it in each.pieces.values() if it.role != "dropped")
    written = [it.node.value for it in pieces if isinstance(it.node, ast.Constant)]
    wrong = context.clues.wrong_values
    changes: list[TextChange] = []
    for at, piece in context.pieces():
        if isinstance(piece.node, ast.Constant) and piece.role != "dropped":
            kind = _kind(piece, piece.node.value)
            others: dict[str, float] = {}
            for text, cost in _others(context, at, piece, written, wrong):
                others[text] = min(cost, others.get(text, cost))
            if isinstance(getattr(piece.parent, "op", None), ast.Add | ast.Sub):
                others.pop("0", None)  # Other edits leave the term out.
            for text, cost in others.items():
                groups = [(piece.text, text), (piece.text, text, at)]
                changes.append(in_place_of(at, piece, text, cost, kind, *groups, binding=UNARY))
        elif isinstance(piece.node, ast.Dict) and piece.node.keys:
            changes += _missing_keys(context, at, piece)
    return context.edits(changes)


def _kind(piece: RowPiece, value: object) -> FaultKind:
    if type(value) is str:
        return "text"
    if piece.role in ("index", "bound") or called_name(piece.parent) == "range":
        return "index"
    if piece.role == "compared" and value in (0, 1):
        return "comparison"
    return "argument" if isinstance(piece.parent, ast.keyword) else "value"


def _others(
    context: EditContext, at: int, piece: RowPiece, written: list[Any], wrong: list[tuple[Any, Any]]
) -> Iterator[tuple[str, float]]:
    value = context.value(at, piece)
    sort, is_result = sort_of(value), piece.role in ("returned", "kept")
    for got, expected in wrong:
        is_plain = expected is None or isinstance(expected, int | float | str)
        is_worked_out = type(expected) is str and re.search("[1-9]", expected)
        if (
            type(got) is type(value)
            and got == value
            and (is_plain or not expected)
            and not is_worked_out
        ):
            # A number that one case expects is most likely that case's own.
            is_stray = sort_of(expected) in NUMBERS and not is_neutral(expected)
            is_stray = (
                is_stray
                and sum(type(it) is type(expected) and it == expected for _, it in wrong) < 2
            )
            yield repr(expected), 4.3 if is_stray else 2.3 if is_result or sort == "str" else 3.8
    if is_result:
        yield from ((text, 4) for text in _NEUTRAL)
        names = list(context.scope(at))
        for name, other in context.sorts(at).items():
            yield name, (3.4 if other == sort or value is None else 4.6) + among(len(names))
            if other in ("list", "tuple", "str") and sort in (*NUMBERS, "none", "str", "bool"):
                yield f"{name}[0]", 3.2 if piece.role == "kept" else 4.8
                yield f"len({name})", 3.6 if piece.role == "returned" else 4.5
                yield f"{name}[-1]", 5
    elif sort in (*NUMBERS, "str"):
        names = context.names(at, NUMBERS if sort != "str" else [sort])
        unread = context.unread[context.blocks.function[at]]
        yield from ((it, 2.8 if it in unread else 4.2 + among(len(names))) for it in names)
    if sort == "bool":
        yield repr(not value), 2.8
    elif sort in NUMBERS:
        yield from _numbers(context, at, piece, value, wrong)
        yield from ((repr(it), 4.2) for it in written if sort_of(it) in NUMBERS)
    elif sort == "str":
        if value in context.scope(at):  # A variable's name, in quotes.
            yield from ((value, 1.8), (f"str({value})", 2))
        yield from _texts(value)
        yield from ((repr(it), 4) for it in written if type(it) is str and len(it) < 20)
        yield from _keys(context, at, piece)
        yield from _given_texts(context, piece, value)


def _numbers(
    context: EditContext, at: int, piece: RowPiece, value: float, wrong: list[tuple[Any, Any]]
) -> Iterator[tuple[str, float]]:
    is_start = piece.role == "kept" and isinstance(piece.parent, ast.Assign)
    if isinstance(value, int):
        # A round factor is seldom out by one, and the next number often fits by luck.
        is_factor = isinstance(getattr(piece.parent, "op", None), ast.Mult | ast.Div | ast.FloorDiv)
        cost = 2.7 if abs(value) < 4 else 5.2 if is_factor and value % 10 == 0 else 3.3
        if isinstance(piece.parent, ast.Compare) and isinstance(piece.parent.ops[0], ast.Eq):
            cost = max(cost, 3.4)  # Few cases cannot tell `== 2` from the likelier `> 1`.
        yield from ((repr(value + step), cost) for step in (1, -1))
        yield from ((repr(value + step), max(cost + 0.5, 4.2)) for step in (2, -2))
    yield from ((text, 4) for text in ("0", "1", repr(-value)))
    if is_start:
        yield from (('float("inf")', 3.2), ('float("-inf")', 3.2))
        for name in context.names(at, ("list", "tuple")):
            first = next(iter(context.scope(at)[name]), None)
            fields = range(min(len(first), 4)) if isinstance(first, tuple | list) else ()
            yield from ((f"{name}[0][{field}]", 3.8) for field in fields)
    if piece.role in ("index", "bound"):
        yield from (("-1", 3.3), ("0", 3.3))
        return
    if value not in (0, 1, 2):
        yield from ((_short(value * factor), 4.2) for factor in (10, 0.1, 100, 0.01))
    if isinstance(value, float):
        yield from ((_short(other), 4) for other in (1 - value, 1 + value, value - 1))
    yield from _solved(value, wrong)
    if piece.role == "compared" and abs(value) > 2:  # A limit lies at a failing case's number.
        texts = (f"{context.cases[it].call} {context.cases[it].input}" for it in context.failing)
        near = {float(it) for text in texts for it in re.findall(r"\d+(?:\.\d+)?", text[:200])}
        yield from ((_short(it), 5) for it in sorted(near, key=lambda it: abs(it - value))[:4])


def _solved(value: float, wrong: list[tuple[Any, Any]]) -> Iterator[tuple[str, float]]:
    """The round numbers that would do, were the result to grow with this one."""
    for got, expected in wrong[:3]:
        if all(type(it) in (int, float) and abs(it) < 1e12 for it in (got, expected, value)):
            guesses = [value + expected - got, value - expected + got]
            if got and expected:
                guesses += [value * expected / got, value * got / expected]
            yield from ((_short(it), 4.8) for it in guesses if float(f"{it:.3g}") == round(it, 9))


def _short(number: float) -> str:
    return f"{number:.10g}" if math.isfinite(number) else "0"


def _texts(value: str) -> Iterator[tuple[str, float]]:
    if value in ("True", "False", "None", *_TYPES) or value.lstrip("-").isdecimal():
        yield value.lstrip("0") or "0", 2
    for other in (value.lower(), value.upper(), value.capitalize(), value.strip()):
        yield repr(other), 3.8 if other != value else math.inf
    if len(value) < 3 and not value.isalnum():
        yield from ((repr(other), 3.6) for other in ("", " ", ",", ", ", "\n"))
    if path := re.fullmatch(r".*[/\\](.+\.\w+)", value):  # A file on the learner's own computer.
        yield repr(path[1]), 2
    if value in ("r", "w", "a"):
        yield from ((repr(mode), 3.3) for mode in "rwa")
    if value.isalpha() and 3 < len(value) == len(set(value)):  # Such as the vowels.
        yield repr(value.lower() + value.upper()), 3.8


def _given_texts(context: EditContext, piece: RowPiece, value: str) -> Iterator[tuple[str, float]]:
    """For a text to compare with, one from the cases. For a set of characters, one more."""
    if piece.role == "compared" or isinstance(piece.parent, ast.List | ast.Tuple | ast.Set):
        yield from ((repr(it), 4.3 - 2 * likeness(value, it)) for it in context.clues.words)
    if len(value) == len(set(value)) > 2 and piece.role != "returned":
        cases = map(context.cases.__getitem__, context.failing)
        given = (f"{it.call.partition('(')[2]}{it.input or ''}"[:200] for it in cases)
        counts = Counter(each for text in given for each in sorted({*text} - {*value, *"()'\"\n"}))
        yield from ((repr(value + each), 4.2) for each, _ in counts.most_common(5))


def _keys(context: EditContext, at: int, piece: RowPiece) -> Iterator[tuple[str, float]]:
    """For a key or a column's name, those that the dict or the table has."""
    for other in context.syntax[at].pieces.values():
        if other.parent is piece.parent and other is not piece:
            cost = 2.3 if context.crashes_at(at) else 3.6
            yield from ((repr(key), cost) for key in keys_of(context.value(at, other)))


def _missing_keys(context: EditContext, at: int, piece: RowPiece) -> Iterator[TextChange]:
    """Each with the variable whose name is most like it, or with 0."""
    made, expected = context.value(at, piece), context.cases[context.failing[-1]].expected
    if isinstance(made, dict) and isinstance(expected, dict) and made.keys() & expected.keys():
        names = context.scope(at)
        items = [
            f"{key!r}: {key if key in names else [*most_alike(key, names), 0][0]}, "
            for key in expected
            if key not in made and type(key) is str
        ]
        yield TextChange(2.5, "expression", at, piece.start + 1, piece.start + 1, "".join(items))
