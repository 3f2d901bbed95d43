"""Values that are overwritten, used up or hidden before they are needed, or never put back."""

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Iterator

from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.row_syntax import RowPiece
from chalkcell_locating.programs.splices import Edit

from .edit_context import EditContext, in_place_of

_USING_UP = re.compile(r"\b(input|readlines?|read|pop|next|list)\(")
_CHANGING = re.compile(
    r"(?:del )?(\w+)(?:\.(?:pop|remove|sort|reverse|append|clear|insert)\(|\[.*\] *=)"
)


def lost_values(context: EditContext) -> Iterator[Edit]:
    for at in context.suspects:
        yield from _kept_for_later(context, at)
        yield from _for_one_round(context, at)
        yield from _put_back(context, at)
    yield from _worked_out_once(context)


def hiding_names(context: EditContext) -> Iterator[Edit]:
    """A variable or an attribute that has a function's name gets another."""
    errors = filter(None, (context.scores[index].outcome.error for index in context.failing))
    if not any("not callable" in it.message or "UnboundLocalError" in it.kinds for it in errors):
        return
    functions = {
        it.statement.name for it in context.syntax if isinstance(it.statement, ast.FunctionDef)
    }
    places: defaultdict[str, list[tuple[int, RowPiece]]] = defaultdict(list)
    for at, syntax in enumerate(context.syntax):
        for piece in syntax.pieces.values():
            name = piece.text.removeprefix("self.")
            if piece.role != "called" and (name in functions or hasattr(builtins, name)):
                places[piece.text] += [(at, piece)] * (not isinstance(piece.node, ast.Constant))
    for name, found in places.items():
        if first := next((at for at, piece in found if not piece.is_value), None):
            changes = [in_place_of(*each, f"{name}_value", 0, "variable") for each in found]
            edit = context.together(changes, 1.8)
            yield edit._replace(lines=[context.rows[first].line], sites=())


def _uses(context: EditContext, name: str, rows: range) -> list[tuple[int, RowPiece]]:
    return [(at, it) for at in rows for it in context.syntax[at].pieces.values() if it.text == name]


def _kept_for_later(context: EditContext, at: int) -> Iterator[Edit]:
    """A later row gets the value that a variable had before this row, or its loop, changed it."""
    blocks, row = context.blocks, context.rows[at]
    changed = _CHANGING.match(row.text)
    names = {changed[1]} if changed else set() if blocks.keywords[at] else context.syntax[at].writes
    names = names | {*re.findall(r"^(self\.\w+) *[-+*/]?=(?!=)", row.text)}
    first = blocks.loop[at] if blocks.loop[at] != TOP else at
    end = blocks.inside(blocks.parent[first]).stop
    for name in sorted(names & context.scope(at).keys()):
        if blocks.keywords[first] == "for" and name in context.syntax[first].writes:
            continue
        kept = f"first_{name.removeprefix('self.')}"
        text = f"{kept} = {name}{'.copy()' * bool(changed)}"
        saving = context.adding([(first, context.rows[first].depth, text)], at, 0, "shared")
        for use, piece in _uses(context, name, range(blocks.end(first), end))[:4]:
            if piece.is_value:
                edit = context.together([in_place_of(use, piece, kept, 0, "shared")], 4)
                splices = [*saving.splices, *edit.splices]
                yield edit._replace(splices=splices, lines=[row.line, *edit.lines])


def _for_one_round(context: EditContext, at: int) -> Iterator[Edit]:
    """A variable from outside a loop, which each round was meant to start from afresh."""
    blocks, loop, row = context.blocks, context.blocks.loop[at], context.rows[at]
    if loop == TOP or blocks.keywords[at] or blocks.parent[at] != loop:
        return
    names = context.syntax[at].writes & {*context.parameters(blocks.function[at])}
    for name in sorted(names - context.syntax[loop].reads):
        added = [
            (loop, row.depth - 1, f"first_{name} = {name}"),
            (loop + 1, row.depth, f"{name} = first_{name}"),
        ]
        yield context.adding(added, at, 3.8, "shared")


def _put_back(context: EditContext, at: int) -> Iterator[Edit]:
    """A variable that holds a copy of an item or an attribute, stored again once it has changed."""
    blocks, row = context.blocks, context.rows[at]
    for earlier in blocks.own_rows(blocks.function[at]) if not blocks.keywords[at] else ():
        text = context.rows[earlier].text
        place = None
        if found := re.fullmatch(r"(\w+) *= *([\w.]+\[[^:]*\]|self\.\w+)", text):
            place = found[2]
        elif found := re.fullmatch(r"(\w+) *= *([\w.]+)\.get\(([^,]*)(,.*)?\)", text):
            place = f"{found[2]}[{found[3]}]"
        elif found := re.fullmatch(
            r"for \w+, *(\w+) in (?:([\w.]+)\.items\(|enumerate\(([\w.]+))\):", text
        ):
            place = f"{found[2] or found[3]}[{text[len('for ') : text.index(',')]}]"
        if found and earlier < at and found[1] in context.syntax[at].writes:
            yield context.inserting(
                at + 1, row.depth, f"{place} = {found[1]}", at, 3.4, "missing-step"
            )


def _worked_out_once(context: EditContext) -> Iterator[Edit]:
    """A call that uses something up, such as a line of input, but is written twice."""
    places: defaultdict[tuple[int, str], list[tuple[int, RowPiece]]] = defaultdict(list)
    for at, piece in context.pieces():
        if isinstance(piece.node, ast.Call) and _USING_UP.match(piece.text.rpartition(".")[2]):
            what = "input" if piece.text.startswith("input(") else piece.text
            places[context.blocks.function[at], what] += [(at, piece)] * (not piece.inner_names)
    for found in places.values():
        for number, (at, piece) in enumerate(found):
            keeping = in_place_of(at, piece, f"(taken := {piece.text})", 0, "extra-step")
            later = [in_place_of(*each, "taken", 0, "extra-step") for each in found[number + 1 :]]
            for count in {1, len(later)} if later else ():
                yield context.together([keeping, *later[:count]], 3.6)
