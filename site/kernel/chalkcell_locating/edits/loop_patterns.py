"""Loops that lack part of a usual pattern: a search, a collection, the best so far, a second pass.

Each takes changes in several rows, none of which would do any good alone.
"""

import ast
import itertools
import re
from collections.abc import Iterator

from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.program_rows import LOOPS, CodeRow, shifted
from chalkcell_locating.programs.row_syntax import NOT, OR
from chalkcell_locating.programs.splices import Edit, Splice

from .edit_context import EMPTY, NUMBERS, EditContext, in_place_of, sort_of

_JUMPS = ("break", "continue", "return")


def loop_patterns(context: EditContext) -> Iterator[Edit]:
    for at in context.suspects:
        if context.blocks.keywords[at] in LOOPS:
            yield from _after_all_items(context, at)
            yield from _best_so_far(context, at)
            yield from _no_best_yet(context, at)
            yield from _owner_of_best(context, at)
        if context.blocks.keywords[at] == "for":
            yield from _own_position(context, at)
            yield from _more_passes(context, at)
        elif context.blocks.keywords[at] == "def":
            yield from _collected(context, at)


def _after_all_items(context: EditContext, loop: int) -> Iterator[Edit]:
    """What is done for each item, or in any case, as what is done if no item was found."""
    blocks, rows, depth = context.blocks, context.rows, context.rows[loop].depth
    end, last = blocks.body_end[loop], blocks.statements(loop)[-1:]
    if not last or blocks.keywords[test := last[0]] != "if" or blocks.end(loop) != end:
        return
    line, clauses = rows[test].line, blocks.clauses(test)
    bodies = [rows[at + 1 : blocks.body_end[at]] for at in clauses]
    condition = next(iter(context.syntax[test].pieces.values()))

    def search(
        text: str, found: tuple[CodeRow, ...], otherwise: tuple[CodeRow, ...]
    ) -> list[CodeRow]:
        leaves = found and found[-1].depth == depth + 2 and found[-1].text.startswith(_JUMPS)
        stop = [CodeRow(depth + 2, "break", line)] * (not leaves)
        header = rows[test]._replace(text=f"if {text}:")
        return [
            header,
            *found,
            *stop,
            CodeRow(depth, "else:", line),
            *shifted(otherwise, depth + 1),
        ]

    def replacing(stop: int, new: list[CodeRow], cost: float, near: int) -> Edit:
        return Edit(cost, "loop", [Splice(test, stop, new)], [rows[near].line], [loop])

    opposite = f"not {condition.within(NOT)}"
    if len(clauses) == 1 and bodies[0]:
        body = tuple(row for row in bodies[0] if row.text != "break")
        yield from [replacing(end, search(opposite, (), body), 3.5, test)] if body else ()
        if end < len(rows) and rows[end].depth == depth and blocks.is_step(end):
            after = rows[end : blocks.end(end)]
            yield replacing(blocks.end(end), search(condition.text, bodies[0], after), 3.8, end)
    elif len(clauses) == 2 and blocks.keywords[clauses[1]] == "else" and all(bodies):
        for text, (found, rest), near in (
            (condition.text, bodies, clauses[1]),
            (opposite, bodies[::-1], test),
        ):
            found = tuple(row for row in found if row.text != "continue")
            if rest := tuple(row for row in rest if row.text not in _JUMPS):
                yield replacing(end, search(text, found, rest), 3.4, near)


def _best_so_far(context: EditContext, loop: int) -> Iterator[Edit]:
    """A variable's greatest, least or longest value in the loop, in the place of its last."""
    blocks, end, depth = context.blocks, context.blocks.end(loop), context.rows[loop].depth
    written = {name for at in blocks.inside(loop) for name in context.syntax[at].writes}
    later = [at for at in blocks.own_rows(blocks.function[loop]) if at >= end]
    for name, sort in context.sorts(loop).items() if end == blocks.body_end[loop] else ():
        readers = [at for at in later if name in context.syntax[at].reads]
        picks = {"max({})": 4.2, "min({})": 4.6} if sort in NUMBERS else {"max({}, key=len)": 4.4}
        for pick, cost in picks.items() if readers and name in written else ():
            closing = f" best_{name} = {pick.format(f'best_{name}, {name}')}\n{name} = best_{name}"
            added = [(loop, depth, f"best_{name} = {name}"), (end, depth, closing)]
            yield context.adding(added, readers[0], cost, "missing-step")


def _owner_of_best(context: EditContext, loop: int) -> Iterator[Edit]:
    """Something noted whenever a better value is found, and returned in that value's place."""
    blocks, rows = context.blocks, context.rows
    later = [at for at in blocks.own_rows(blocks.function[loop]) if at >= blocks.end(loop)]
    returns = [at for at in later if rows[at].text.startswith("return ")][-1:]
    for at, end in itertools.product(blocks.inside(loop), returns):
        is_update = context.syntax[at].writes & context.syntax[blocks.parent[at]].reads
        if is_update and blocks.keywords[blocks.parent[at]] == "if" and not blocks.keywords[at]:
            names = sorted(context.syntax[loop].writes)
            fields = [f"{it}[0]" for it in names if context.sorts(at).get(it) in ("tuple", "list")]
            for text in [*names, *fields]:
                added = [
                    (loop, rows[loop].depth, "owner = None"),
                    (at, rows[at].depth, f"owner = {text}"),
                ]
                edit = context.replacing(end, ["return owner"], 4.3, "variable")
                splices = [*context.adding(added, end, 0, "variable").splices, *edit.splices]
                yield edit._replace(splices=splices)


def _no_best_yet(context: EditContext, loop: int) -> Iterator[Edit]:
    """The best item so far starts as none, since its first value may not be a candidate."""
    blocks = context.blocks
    written = {name for at in blocks.inside(loop) for name in context.syntax[at].writes}
    for start in blocks.statements(blocks.parent[loop]):
        match context.syntax[start].statement:
            case ast.Assign([ast.Name(name)], value) if start < loop and name in written:
                first = context.syntax[start].pieces[value]
                changes = [
                    in_place_of(at, it, f"{name} is None or {it.text}", 0, "value", binding=OR)
                    for at in blocks.inside(loop)
                    for it in context.syntax[at].pieces.values()
                    if isinstance(it.node, ast.Compare) and re.search(r"[<>]", it.text)
                    if re.search(rf"\b{name}\b", it.text)
                    and f"{name} is" not in context.rows[at].text
                ]
                if changes:
                    changes.append(in_place_of(start, first, "None", 0, "value"))
                    edit = context.together(changes, 3.7)
                    yield edit._replace(lines=[context.rows[start].line])


def _own_position(context: EditContext, loop: int) -> Iterator[Edit]:
    """Where the item's position is needed. `index` finds only that of its first copy."""
    found = re.fullmatch(r"for +(\w+) +in +([\w.]+) *:", context.rows[loop].text)
    if not found:
        return
    item, items = found.groups()
    header = context.replacing(loop, [f"for position, {item} in enumerate({items}):"], 0, "index")
    changes = [
        in_place_of(at, piece, "position", 0, "index")
        for at in context.blocks.inside(loop)
        for piece in context.syntax[at].pieces.values()
        if piece.text == f"{items}.index({item})"
    ]
    edits = [context.together(changes, 3.3)] if changes else []
    for at in context.blocks.inside(loop):
        for piece in context.syntax[at].pieces.values():
            if piece.text == item and piece.role in ("returned", "kept", "argument", "index"):
                edits.append(context.together([in_place_of(at, piece, "position", 0, "index")], 4))
            elif piece.text == items and piece.role == "loop":  # So that each pair is met once.
                rest = in_place_of(at, piece, f"{items}[position + 1:]", 0, "loop")
                edits.append(context.together([rest], 3.8))
        if item in context.syntax[at].writes and not context.blocks.keywords[at]:
            texts = [context.rows[at].text, f"{items}[position] = {item}"]
            edits.append(context.replacing(at, texts, 3.3, "variable"))
    yield from (it._replace(splices=[*header.splices, *it.splices]) for it in edits)


def _more_passes(context: EditContext, loop: int) -> Iterator[Edit]:
    """Statements that are done once, in a loop of their own."""
    blocks, rows = context.blocks, context.rows
    if blocks.loop[loop] != TOP:
        return
    siblings = blocks.statements(blocks.parent[loop])
    steps = [at for at in siblings if not rows[at].text.startswith("return")]
    lists = sorted(context.syntax[loop].reads & {*context.names(loop, ["list"])})
    counts = {*context.names(loop, ["int"])} & {*context.parameters(blocks.function[loop])}
    rounds = [*(f"len({it})" for it in lists), *sorted(counts)]
    spans = [
        (loop, blocks.end(loop), 3.9),
        (steps[max(steps.index(loop) - 1, 0)], blocks.end(steps[-1]), 4.4),
    ]
    for (start, stop, cost), count in itertools.product(spans, rounds):
        header = CodeRow(rows[loop].depth, f"for _ in range({count}):", rows[loop].line)
        splice = Splice(start, stop, [header, *shifted(rows[start:stop], header.depth + 1)])
        yield Edit(cost, "loop", [splice], [header.line], [loop])


def _collected(context: EditContext, function: int) -> Iterator[Edit]:
    """Results that are returned or printed one by one, gathered and returned at the end."""
    blocks, rows = context.blocks, context.rows
    cases = (context.cases[at] for at in context.failing)
    sorts = {sort_of(it.expected) for it in cases if f" {it.subject}(" in rows[function].text}
    for sort, word in itertools.product(
        sorted(sorts & {"list", "tuple", "str", "int"}), ("return", "print")
    ):
        edits, own = [], blocks.own_rows(function)
        for at in own:
            pieces = [*context.syntax[at].pieces.values()][2 * (word == "print") :]
            if rows[at].text.startswith(word) and pieces and blocks.parent[at] != function:
                text, is_whole = pieces[0].within(), sort_of(context.value(at, pieces[0])) == sort
                is_whole |= sort in ("str", "int") or text.startswith(("[", "("))
                added = text if is_whole else f"[{text}]" if sort == "list" else f"({text},)"
                edits.append(context.replacing(at, [f"gathered += {added}"], 0, "return"))
        if edits:
            depth, end = rows[function].depth + 1, blocks.body_end[function]
            last = blocks.statements(function)[-1]
            to = last if rows[last].text.startswith("return") else end
            around = [
                (function + 1, depth, f"gathered = {EMPTY[sort]}"),
                (to, depth, "return gathered"),
            ]
            splices = [*context.adding(around, function, 0, "return").splices]
            splices += [each.splices[0] for each in edits]
            yield Edit(3.8, "return", splices, [each.lines[0] for each in edits], [function])
