"""Another variable or attribute, in one place or in several."""

import ast
import builtins
import sys
from collections.abc import Iterable, Iterator

from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.row_syntax import Piece
from chalkcell_locating.programs.splices import Edit

from .edit_context import NUMBERS, UNKNOWN, Change, EditContext, among, in_place_of, sort_of

_ALIASES = {"np": "import numpy as np", "pd": "import pandas as pd"}
_FROM_OTHER_LANGUAGES = {"true": "True", "false": "False", "none": "None", "null": "None"}
_SEQUENCES = ("list", "tuple")


def name_edits(context: EditContext) -> Iterator[Edit]:
    changes: list[Change] = []
    for at, piece in context.pieces():
        if _is_variable(piece) and piece.role != "called":
            changes += _other_variables(context, at, piece)
    yield from context.edits(changes)
    for at in context.suspects:
        yield from _exchanges(context, at)


def unknown_name_edits(context: EditContext) -> Iterator[Edit]:
    """For a name that has no value, or that is Python's own where a variable was meant."""
    seen = set()
    for at, piece in context.pieces():
        if context.crashes_at(at) and piece.text not in seen and _is_unknown(context, at, piece):
            seen.add(name := piece.text)
            places = [
                (row, each)
                for row in context.blocks.inside(context.blocks.function[at])
                for each in context.syntax[row].pieces.values()
                if each.text == name and (each.role == "called") == (piece.role == "called")
            ]
            for other, cost in _meant(context, at, piece):
                changes = [in_place_of(*place, other, cost, "variable") for place in places]
                yield context.together(changes, cost)
                if len(places) > 1:
                    yield from context.edits(
                        [in_place_of(at, piece, other, cost + 0.3, "variable")]
                    )
            yield from _definitions(context, at, name)


def likeness(one: str, other: str) -> float:
    """From 0 to 1, by the pairs of letters that two names share."""
    padded = (f" {name.lower().removeprefix('self.')} " for name in (one, other))
    first, second = ({name[at : at + 2] for at in range(len(name) - 1)} for name in padded)
    return 2 * len(first & second) / (len(first) + len(second))


def most_alike(name: str, others: Iterable[str]) -> list[str]:
    ranked = sorted(((likeness(name, other), other) for other in others), reverse=True)
    return [other for alike, other in ranked[:3] if alike >= 0.4 and other != name]


def _is_variable(piece: Piece) -> bool:
    if isinstance(piece.node, ast.Attribute):
        return piece.text == f"self.{piece.node.attr}"
    return isinstance(piece.node, ast.Name) and piece.text != "self"


def _is_unknown(context: EditContext, at: int, piece: Piece) -> bool:
    if not _is_variable(piece) or piece.text in piece.inner_names:
        return False
    if piece.role != "called" and hasattr(builtins, piece.text):
        return sort_of(context.value(at, piece)) == "function"
    known = (context.observation.variables[at], context.observation.module, vars(builtins))
    is_set = isinstance(context.syntax[at].statement, ast.Assign | ast.For) and not piece.is_value
    is_bound = any(piece.text in each for each in known) or (is_set and piece.role != "called")
    return not is_bound and context.value(at, piece) is UNKNOWN


def _meant(context: EditContext, at: int, piece: Piece) -> Iterator[tuple[str, float]]:
    name = piece.text
    if name.lower() in _FROM_OTHER_LANGUAGES:
        yield _FROM_OTHER_LANGUAGES[name.lower()], 0.5
    elif piece.role == "called":
        owner = context.observation.variables[at].get("self")
        methods = [f"self.{each}" for each in dir(owner) if owner and each[0] != "_"]
        own = [it for it, value in context.observation.module.items() if callable(value)]
        yield from ((it, 1.2) for it in most_alike(name, [*own, *methods, *vars(builtins)]))
        yield from ((other, 3) for other in own)
    else:
        names = [*context.scope(at), *piece.inner_names]
        yield from ((other, 2.3 - 1.8 * likeness(name, other)) for other in names)
        if "self" in context.observation.variables[at] and name.isidentifier():
            yield f"self.{name}", 1.5
        yield f'"{name}"', 3


def _definitions(context: EditContext, at: int, name: str) -> Iterator[Edit]:
    """An import, a `global` or a first value for it."""
    blocks, function = context.blocks, context.blocks.function[at]
    owners = [each for each in ("math", "random", "statistics") if name in _public_names(each)]
    imports = [f"from {each} import {name}" for each in owners]
    if name in sys.stdlib_module_names or name in _ALIASES:
        imports.append(_ALIASES.get(name, f"import {name}"))
    for text in imports:
        yield context.inserting(0, 0, text, at, 0.8, "missing-step")
    first = [at, *blocks.around(at)][-1]
    first = blocks.head(first)
    starts = ["0", "[]", '""', "1", "None", "False", "True", "{}"]
    for number, value in enumerate(starts):
        cost = 2 + 0.15 * number
        depth = context.rows[first].depth
        yield context.inserting(first, depth, f"{name} = {value}", at, cost, "missing-step")
        for other in blocks.inside(blocks.parent[function]) if "." in name else ():
            if context.rows[other].text.startswith("def __init__"):
                end, depth = blocks.body_end[other], context.rows[other].depth + 1
                yield context.inserting(end, depth, f"{name} = {value}", at, cost, "missing-step")


def _public_names(module: str) -> list[str]:
    return dir(sys.modules.get(module))


def _other_variables(context: EditContext, at: int, piece: Piece) -> Iterator[Change]:
    name, function = piece.text, context.blocks.function[at]
    sort, sorts = sort_of(context.value(at, piece)), context.sorts(at)
    if sort in ("function", "module") or (name in piece.inner_names and not piece.is_value):
        return
    others = {it: _mismatch(sort, each) for it, each in sorts.items()}
    others |= dict.fromkeys(piece.inner_names, 0.0)
    others.pop(name, None)
    if not piece.is_value:
        if not isinstance(piece.parent, ast.Assign | ast.AugAssign):
            return
        if "self" in context.observation.variables[at] and name.isidentifier():
            yield in_place_of(at, piece, f"self.{name}", 1.5, "variable", "self")
    base = 3 + among(sum(not each for each in others.values())) + 0.7 * (not piece.is_value)
    base -= 1.2 * (not piece.is_value and name in context.unread[function])
    for other, mismatch in others.items():
        is_local = function == TOP or "." in other or other in context.observation.variables[at]
        if piece.is_value or (is_local and not mismatch):
            cost = base + mismatch * (0.3 if context.crashes_at(at) else 1)
            cost -= 0.8 * (other in context.unread[function] or other.endswith(f".{name}"))
            groups = [(name, other, function, piece.is_value), (name, other, at, "row")]
            yield in_place_of(at, piece, other, cost, "variable", *groups)


def _mismatch(sort: str, other: str) -> float:
    if sort == other or sort == "unknown":
        return 0
    is_near = {sort, other} <= {*NUMBERS} or {sort, other} <= {*_SEQUENCES}
    return 0.3 if is_near or "none" in (sort, other) else 1.8


def _exchanges(context: EditContext, at: int) -> Iterator[Edit]:
    """Two variables, each in the other's places in a row."""
    pieces = [each for each in context.syntax[at].pieces.values() if _is_variable(each)]
    sorts = context.sorts(at)
    names = [name for name in dict.fromkeys(each.text for each in pieces) if name in sorts]
    for number, one in enumerate(names):
        for other in names[:number]:
            if _mismatch(sorts[one], sorts[other]) < 1:
                swapped = {one: other, other: one}
                changes = [
                    in_place_of(at, each, swapped[each.text], 0, "variable")
                    for each in pieces
                    if each.text in swapped
                ]
                yield context.together(changes, 3.6)
