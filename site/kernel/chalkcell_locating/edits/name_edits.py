"""Another variable or attribute, in one place or in several."""

import ast
import itertools
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.row_syntax import RowPiece
from chalkcell_locating.programs.splices import Edit

from .edit_context import NUMBERS, EditContext, TextChange, among, in_place_of, sort_of

_SEQUENCES = ("list", "tuple")


def name_edits(context: EditContext) -> Iterator[Edit]:
    changes: list[TextChange] = []
    for at, piece in context.pieces():
        if is_variable(piece) and piece.role != "called":
            changes += _other_variables(context, at, piece)
            changes += _converted(context, at, piece)
            changes += _items_for_positions(context, at, piece)
            changes += _attributes_for_objects(context, at, piece)
            changes += _fields_for_records(context, at, piece)
        elif isinstance(piece.node, ast.Attribute) and piece.role != "called":
            changes += _other_attributes(context, at, piece, piece.node)
        elif isinstance(piece.node, ast.Call | ast.BinOp | ast.Subscript) and piece.is_value:
            changes += _variables_for_expressions(context, at, piece)
    yield from context.edits(changes)
    for at in context.suspects:
        yield from _other_collection(context, at)
        yield from _exchanges(context, at)
        yield from _unhidden(context, at)
        yield from _whole_items(context, at)


def reused_expressions(context: EditContext) -> Iterator[Edit]:
    """In the place of an expression, one of the same sort from elsewhere in its function."""
    known: defaultdict[tuple[int, str], dict[str, RowPiece]] = defaultdict(dict)
    places = []
    for at, piece in context.pieces():
        if piece.is_value and piece.role not in ("dropped", "test") and not piece.inner_names:
            others = known[context.blocks.function[at], sort_of(context.value(at, piece))]
            places.append((at, piece, others))
            if not isinstance(piece.node, ast.Name | ast.Constant) and len(piece.text) < 40:
                others[piece.text] = piece
    return context.edits(
        in_place_of(at, piece, text, 4.8 + among(len(others)), "expression", binding=other.binding)
        for at, piece, others in places
        for text, other in others.items()
    )


def likeness(one: str, other: str) -> float:
    """From 0 to 1, by the pairs of letters that two names share."""
    padded = (f" {name.lower().removeprefix('self.')} " for name in (one, other))
    first, second = ({name[at : at + 2] for at in range(len(name) - 1)} for name in padded)
    return 2 * len(first & second) / (len(first) + len(second))


def most_alike(name: str, others: Iterable[str]) -> list[str]:
    ranked = sorted(((likeness(name, other), other) for other in others), reverse=True)
    return [other for alike, other in ranked[:3] if alike >= 0.4 and other != name]


def keys_of(value: Any) -> list[str]:
    """The first few of a dict, of a table, or of a table's groups."""
    value = value.obj if type(value).__name__ == "DataFrameGroupBy" else value
    keys = itertools.islice(value, 8) if sort_of(value) in ("dict", "frame") else ()
    return [key for key in keys if type(key) is str]


def is_variable(piece: RowPiece) -> bool:
    if isinstance(piece.node, ast.Attribute):
        return piece.text == f"self.{piece.node.attr}"
    return isinstance(piece.node, ast.Name) and piece.text != "self"


def _other_variables(context: EditContext, at: int, piece: RowPiece) -> Iterator[TextChange]:
    name, function = piece.text, context.blocks.function[at]
    sort, sorts = sort_of(context.value(at, piece)), context.sorts(at)
    owner = context.observation.variables[at].get("self")
    is_like_self = owner is not None and type(context.value(at, piece)) is type(owner)
    if type(owner).__name__ == name or is_like_self:  # Its class, or another instance.
        yield in_place_of(at, piece, "self", 2.5, "shared", (name, "self"))
    if sort in ("function", "module") or (name in piece.inner_names and not piece.is_value):
        return
    others = {it: _mismatch(sort, each) for it, each in sorts.items()}
    others |= dict.fromkeys(piece.inner_names, 0.0)
    others.pop(name, None)
    if not piece.is_value:
        if not isinstance(piece.parent, ast.Assign | ast.AugAssign):
            return
        if "self" in context.observation.variables[at] and name.isidentifier():
            is_meant = f"self.{name}" in sorts or name in context.unread[function]
            is_meant |= context.rows[function].text.startswith("def __init__")
            yield in_place_of(
                at, piece, f"self.{name}", 1.5 if is_meant else 3.8, "variable", "self"
            )
    base = 3 + among(sum(not each for each in others.values())) + 0.7 * (not piece.is_value)
    base -= 1.2 * (not piece.is_value and name in context.unread[function])
    # An operator seldom has one variable on both sides.
    is_operand = isinstance(piece.parent, ast.BinOp | ast.Compare)
    pieces = context.syntax[at].pieces.values()
    beside = [it.text for it in pieces if is_operand and it.parent is piece.parent]
    for other, mismatch in others.items():
        is_local = function == TOP or "." in other or other in context.observation.variables[at]
        if piece.is_value or (is_local and not mismatch):
            cost = base + mismatch * (0.3 if context.crashes_at(at) else 1)
            cost -= 0.8 * (other in context.unread[function] or other.endswith(f".{name}"))
            cost -= 1.2 * (not piece.is_value and likeness(name, other) > 0.6)
            cost += 1.3 * (other in beside)
            groups: list[Hashable] = [
                (name, other, function, piece.is_value),
                (name, other, at, "row"),
            ]
            groups += [(name, other, function)] * (other in context.top_level_names)
            yield in_place_of(at, piece, other, cost, "variable", *groups)


def _variables_for_expressions(
    context: EditContext, at: int, piece: RowPiece
) -> Iterator[TextChange]:
    """One that nothing reads, or that was given the same expression's value earlier."""
    unread = context.unread[context.blocks.function[at]] - context.syntax[at].writes
    earlier = {row.text for row in context.rows[:at]}
    for name in context.names(at, [sort_of(context.value(at, piece))]):
        signs = (name in unread) + (f"{name} = {piece.text}" in earlier)
        if signs and piece.role != "dropped":
            yield in_place_of(at, piece, name, 4.4 - 0.8 * signs, "variable")


def _other_collection(context: EditContext, at: int) -> Iterator[Edit]:
    """A list for a set, or a set for a list, with the method that adds to it."""
    if found := re.fullmatch(r"([\w.]+) *= *(set\(\)|\[\])", context.rows[at].text):
        is_list = found[2] == "[]"
        empty, old, new = ("set()", "append", "add") if is_list else ("[]", "add", "append")
        changes = [
            in_place_of(row, piece, f"{found[1]}.{new}", 0, "type")
            for row, syntax in enumerate(context.syntax)
            for piece in syntax.pieces.values()
            if piece.text == f"{found[1]}.{old}"
        ]
        edit = context.together([TextChange(0, "type", at, *found.span(2), empty), *changes], 3.3)
        yield edit._replace(cost=edit.cost + is_list, lines=[context.rows[at].line])


def _attributes_for_objects(context: EditContext, at: int, piece: RowPiece) -> Iterator[TextChange]:
    """One of its attributes, where an object is used as a whole or is indexed."""
    value, pieces = context.value(at, piece), context.syntax[at].pieces
    if sort_of(value) != "object" or not piece.is_value or isinstance(piece.parent, ast.Attribute):
        return
    whole = pieces[piece.parent] if piece.role == "owner" else piece
    beside = pieces[whole.parent].text if whole.parent in pieces else ""
    for name in getattr(value, "__dict__", ()):
        is_like = f".{name}" in beside
        cost, groups = 2.6 if is_like else 3.4, [("attribute", at if is_like else name)]
        yield in_place_of(at, whole, f"{piece.text}.{name}", cost, "expression", *groups)


def _fields_for_records(context: EditContext, at: int, piece: RowPiece) -> Iterator[TextChange]:
    """A field that the function takes elsewhere, where it uses the whole item."""
    if piece.is_value and piece.role not in ("owner", "loop") and piece.text in context.items:
        rows = context.blocks.inside(context.blocks.function[at])
        text = " ".join(context.rows[row].text for row in rows)
        fields = dict.fromkeys(re.findall(rf"\b{piece.text}\[-?\d\]", text))
        for field in fields:
            yield in_place_of(at, piece, field, 3 + among(len(fields)), "expression", field)


def _items_for_positions(context: EditContext, at: int, piece: RowPiece) -> Iterator[TextChange]:
    """The item at a position, where a variable that holds the position stands for it."""
    if piece.is_value and piece.role not in ("index", "bound") and piece.text in context.positions:
        sequences = context.names(at, (*_SEQUENCES, "str", "array"))
        for name in sequences:
            groups = (name, "[]", at), (name, piece.text, "[]")
            cost = 3.3 + among(len(sequences))
            yield in_place_of(at, piece, f"{name}[{piece.text}]", cost, "expression", *groups)


def _mismatch(sort: str, other: str) -> float:
    if sort == other or sort == "unknown":
        return 0
    is_near = {sort, other} <= {*NUMBERS} or {sort, other} <= {*_SEQUENCES}
    return 0.3 if is_near or "none" in (sort, other) else 1.8


def _exchanges(context: EditContext, at: int) -> Iterator[Edit]:
    """Two variables, each in the other's places in a row."""
    pieces = [each for each in context.syntax[at].pieces.values() if is_variable(each)]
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


def _converted(context: EditContext, at: int, target: RowPiece) -> Iterator[TextChange]:
    """An assignment that changes a variable's type, made to keep it."""
    statement, before = context.syntax[at].statement, context.sorts(at).get(target.text, "")
    if target.parent is statement and isinstance(statement, ast.Assign) and not target.is_value:
        value = context.syntax[at].pieces[statement.value]
        now = sort_of(context.value(at, value))
        if before != now and before in ("str", "int", "list"):
            yield in_place_of(at, value, f"{before}({value.within()})", 2.5, "type")


def _unhidden(context: EditContext, loop: int) -> Iterator[Edit]:
    """A loop's variable that has a parameter's name gets another, but for one place."""
    blocks = context.blocks
    hidden = context.syntax[loop].writes & {*context.parameters(blocks.function[loop])}
    for name in sorted(hidden) if blocks.keywords[loop] == "for" else ():
        places = [
            in_place_of(at, piece, f"each_{name}", 0, "variable")
            for at in range(loop, blocks.body_end[loop])
            for piece in context.syntax[at].pieces.values()
            if piece.text == name and (at > loop or not piece.is_value)
        ]
        for kept in [None, *places[1:]]:
            edit = context.together([each for each in places if each is not kept], 2.5)
            yield edit._replace(lines=[context.rows[it.at].line for it in (places[0], kept) if it])


def _other_attributes(
    context: EditContext, at: int, piece: RowPiece, node: ast.Attribute
) -> Iterator[TextChange]:
    owner = context.value(at, context.syntax[at].pieces[node.value])
    names = [] if isinstance(owner, dict) else [*filter(str.isidentifier, keys_of(owner))]
    if not names and sort_of(owner) in ("object", "tuple"):
        names = list(getattr(owner, "_fields", None) or getattr(owner, "__dict__", ()))
    for other in names:
        cost, groups = 3 + among(len(names)), ((node.attr, other), (node.attr, other, at))
        yield TextChange(cost, "variable", at, piece.end - len(node.attr), piece.end, other, groups)


def _whole_items(context: EditContext, at: int) -> Iterator[Edit]:
    """A variable that keeps the best field so far, made to keep the item that has that field."""
    pieces = [it for it in context.syntax[at].pieces.values() if it.role == "compared"]
    for best, other in itertools.permutations(pieces, 2):
        field = re.search(r"\[-?\d\]$", other.text)
        if not (field and best.parent is other.parent and isinstance(best.node, ast.Name)):
            continue
        for items in context.names(at, _SEQUENCES):
            changes = [in_place_of(at, best, best.text + field[0], 0, "expression")]
            for row in context.blocks.own_rows(context.blocks.function[at]):
                if (
                    isinstance(it := context.syntax[row].statement, ast.Assign)
                    and best.text in context.syntax[row].writes
                ):
                    value = context.syntax[row].pieces[it.value]
                    whole = (
                        value.text.removesuffix(field[0])
                        if context.syntax[row].reads - {"float"}
                        else f"{items}[0]"
                    )
                    changes += [in_place_of(row, value, whole, 0, "expression")] * (
                        whole != value.text
                    )
            if len(changes) > 1:
                yield context.together(changes, 3.4)
