"""Statements indented otherwise, moved or dropped, and branches joined or parted."""

import ast
from collections.abc import Iterator

from chalkcell_grader.locating.location import FaultKind
from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.program_rows import LOOPS, CodeRow, shifted
from chalkcell_locating.programs.splices import Edit, Splice

from .edit_context import EditContext, TextChange

_JUMPS = ("break", "continue")


def indentation_edits(context: EditContext) -> Iterator[Edit]:
    blocks = context.blocks
    for at in range(len(context.rows)):
        if blocks.is_step(at) and (at in context.suspects or blocks.parent[at] in context.suspects):
            yield from _moved_out(context, at)
            yield from _moved_in(context, at)
            yield from _first_values_moved(context, at)
        if blocks.keywords[at] in ("if", "elif", "else"):
            yield from _of_branch(context, at)


def order_edits(context: EditContext) -> Iterator[Edit]:
    blocks = context.blocks
    for at in range(len(context.rows)):
        if blocks.is_step(at) and blocks.parent[at] in (TOP, *context.suspects):
            yield from _reordered(context, at)
            yield from _made_at_once(context, at)
        if blocks.is_step(at) and at in context.suspects:
            yield from _dropped(context, at)


def _moving(
    context: EditContext, rows: range, to: int, depth: int, cost: float, kind: FaultKind
) -> Edit:
    moved = shifted(context.rows[rows.start : rows.stop], depth)
    splices = [Splice(rows.start, rows.stop, []), Splice(to, to, moved)]
    passed = range(min(rows.start, to), max(rows.stop, to))
    return Edit(cost, kind, splices, [moved[0].line], passed)


def _moved_out(context: EditContext, at: int) -> Iterator[Edit]:
    """To after, or before, each statement that it is in."""
    blocks, text = context.blocks, context.rows[at].text
    own, rest = range(at, blocks.end(at)), range(at, blocks.body_end[blocks.parent[at]])
    is_return = text.startswith(("return", "print"))
    for level, header in enumerate(blocks.around(at)):
        head = blocks.head(header)
        end, depth, is_loop = blocks.end(head), context.rows[head].depth, header == blocks.loop[at]
        jumps = any(context.rows[it].text in _JUMPS for it in rest)
        if jumps and blocks.loop[head] == TOP:
            break
        cost = (2.4 if own.stop == end else 3.6) + 0.3 * level - 0.6 * (is_return and is_loop)
        edit = _moving(context, own, end, depth, cost, "indentation")
        if blocks.keyword(at - 1) == "else" and len(rest) == 1:  # The `else` goes with it.
            edit = edit._replace(lines=[context.rows[at - 1].line, *edit.lines])
        yield edit
        if len(rest) > len(own) and rest.stop == end:
            yield _moving(context, rest, end, depth, 3 + 0.3 * level, "indentation")
        is_ready = context.syntax[at].reads.isdisjoint(context.syntax[header].writes)
        if is_ready and not is_return and text not in _JUMPS:
            is_start = is_loop and not context.syntax[at].reads and context.syntax[at].writes
            yield _moving(
                context, own, head, depth, 2.2 if is_start else 3.9 + 0.3 * level, "order"
            )


def _moved_in(context: EditContext, at: int) -> Iterator[Edit]:
    """To the end of a block just above it, or to the start of one below."""
    blocks, rows = context.blocks, context.rows
    own, siblings = range(at, blocks.end(at)), blocks.statements(blocks.parent[at])
    number = siblings.index(at)
    if number and blocks.is_step(above := siblings[number - 1]):
        for header in range(above, at):
            if blocks.keywords[header] and blocks.function[header] == blocks.function[at]:
                end, depth = blocks.body_end[header], rows[header].depth + 1
                cost = (2.6 if end == at else 3.5) + 0.3 * (depth - rows[at].depth - 1)
                cost += rows[at].text.startswith("return")
                yield _moving(context, own, end, depth, cost, "indentation")
                for later in siblings[number + 1 : number + 3] if end == at else ():
                    several = range(at, blocks.end(later))
                    yield _moving(context, several, end, depth, cost + 1, "indentation")
        if blocks.keywords[above] == "if" and blocks.keywords[blocks.clauses(above)[-1]] != "else":
            for stop in dict.fromkeys([own.stop, blocks.end(siblings[-1])]):
                inner = shifted(rows[at:stop], rows[at].depth + 1)
                splice = Splice(at, stop, [CodeRow(rows[at].depth, "else:", rows[at].line), *inner])
                yield Edit(3.2, "indentation", [splice], [rows[at].line], [at])
    for below in siblings[number + 1 :] if len(own) == 1 and not blocks.keywords[at] else ():
        if blocks.keywords[below] in LOOPS and context.syntax[at].writes:
            yield _moving(context, own, below + 1, rows[at].depth + 1, 3, "order")
        for clause in blocks.clauses(below) if blocks.keywords[below] == "if" else ():
            yield _moving(context, own, clause + 1, rows[at].depth + 1, 3.9, "order")


def _first_values_moved(context: EditContext, at: int) -> Iterator[Edit]:
    """Two or three assignments in a row, into the next loop or out of their own."""
    blocks, rows, stop = context.blocks, context.rows, at
    while stop < min(len(rows), at + 3) and rows[stop].depth == rows[at].depth:
        if not isinstance(context.syntax[stop].statement, ast.Assign):
            break
        stop += 1
        if stop - at == 1:
            continue
        below = [it for it in blocks.statements(blocks.parent[at]) if it >= stop]
        places = [(it + 1, rows[at].depth + 1) for it in below if blocks.keywords[it] in LOOPS][:1]
        if blocks.parent[at] == blocks.loop[at] != TOP:
            places.append((blocks.loop[at], rows[at].depth - 1))
        for to, depth in places:
            edit = _moving(context, range(at, stop), to, depth, 3.3, "order")
            yield edit._replace(lines=[row.line for row in rows[at:stop]])


def _of_branch(context: EditContext, at: int) -> Iterator[Edit]:
    blocks, row = context.blocks, context.rows[at]
    keyword, head, end = blocks.keywords[at], blocks.head(at), blocks.body_end[at]
    if keyword == "if":
        earlier = [each for each in blocks.statements(blocks.parent[at]) if each < at]
        last = blocks.clauses(earlier[-1])[-1] if earlier else TOP
        if blocks.keyword(last) in ("if", "elif"):
            yield context.replacing(at, ["el" + row.text], 2.8, "condition")
            yield from _all_joined(context, at)
            if blocks.end(at) == end:
                yield context.replacing(at, ["else:"], 3.6, "condition")
        return
    if keyword == "elif":
        yield context.replacing(at, [row.text[2:]], 2.8, "condition")._replace(sites=[head])
        yield from _all_parted(context, at)
        if blocks.end(at) == end:
            yield context.replacing(at, ["else:"], 3.4, "condition")
        yield from _branch_first(context, at)
    yield Edit(3.6, "extra-step", [Splice(at, end, [])], [row.line], [at])
    if blocks.end(at) == end:
        yield from _last_clause_moved(context, at)


def _last_clause_moved(context: EditContext, at: int) -> Iterator[Edit]:
    """To a statement further in or further out, or to after its loop."""
    blocks, row, end = context.blocks, context.rows[at], context.blocks.body_end[at]
    clause, is_else = context.rows[at:end], blocks.keywords[at] == "else"
    for other in range(at):
        depth, other_end = context.rows[other].depth, blocks.body_end[other]
        is_inner = depth > row.depth and other_end == at
        is_outer = depth < row.depth and other_end == end == blocks.end(other)
        if (is_inner or is_outer) and blocks.keywords[other] in ("if", "elif", *LOOPS * is_else):
            splice = Splice(at, end, shifted(clause, depth))
            yield Edit(3, "indentation", [splice], [row.line], [other, blocks.head(at)])
    loop, only_returns = blocks.loop[at], len(clause) == 2 and clause[1].text.startswith("return")
    if only_returns and loop != TOP and not is_else:
        after, lines = blocks.end(loop), [row.line, clause[1].line]
        moved = Splice(after, after, shifted(clause[1:], context.rows[loop].depth))
        yield Edit(3, "indentation", [Splice(at, end, []), moved], lines, [loop])


def _all_joined(context: EditContext, second: int) -> Iterator[Edit]:
    """A run of `if` statements, as one."""
    blocks, run = context.blocks, [second]
    while blocks.keyword(after := blocks.body_end[run[-1]]) == "if":
        if context.rows[after].depth != context.rows[second].depth:
            break
        run.append(after)
    if len(run) > 1:
        edits = [
            context.replacing(at, ["el" + context.rows[at].text], 0, "condition") for at in run
        ]
        lines = [context.rows[at].line for at in run]
        yield Edit(3, "condition", [each.splices[0] for each in edits], lines, run)


def _all_parted(context: EditContext, second: int) -> Iterator[Edit]:
    """Each `elif` of a statement, as an `if` of its own."""
    blocks, head = context.blocks, context.blocks.head(second)
    run = [at for at in blocks.clauses(head) if blocks.keywords[at] == "elif"]
    if len(run) > 1 and run[0] == second:
        changes = [TextChange(0, "condition", at, 0, len("el"), "") for at in run]
        yield context.together(changes, 3.1)._replace(sites=[head])


def _branch_first(context: EditContext, at: int) -> Iterator[Edit]:
    """An `elif`, ahead of an earlier branch. Or all of them, last first."""
    blocks, rows = context.blocks, context.rows
    tests = [each for each in blocks.clauses(blocks.head(at)) if each <= at]
    orders = [[*tests[:to], at, *tests[to:-1]] for to in range(len(tests) - 1)]
    for order in orders + [tests[::-1]] * (len(tests) > 2):
        moved: list[CodeRow] = []
        for each in order:
            test = rows[each].text.removeprefix("el")
            moved.append(rows[each]._replace(text="el" * bool(moved) + test))
            moved += rows[each + 1 : blocks.body_end[each]]
        overtaken = next(old for old, new in zip(tests, order, strict=True) if old != new)
        lines = [rows[overtaken].line, rows[at].line]
        yield Edit(3.2, "order", [Splice(tests[0], blocks.body_end[at], moved)], lines, tests)


def _reordered(context: EditContext, at: int) -> Iterator[Edit]:
    blocks, rows = context.blocks, context.rows
    siblings = [each for each in blocks.statements(blocks.parent[at]) if blocks.is_step(each)]
    number, own = siblings.index(at), range(at, blocks.end(at))
    for other_number, other in enumerate(siblings):
        distance = abs(other_number - number)
        if other_number < number:
            edit = _moving(context, own, other, rows[at].depth, 2.9 + 0.5 * distance, "order")
            yield edit._replace(lines=[rows[other].line, rows[at].line]) if distance == 1 else edit
        elif distance > 1:
            cost = 2.9 + 0.5 * distance
            yield _moving(context, own, blocks.end(other), rows[at].depth, cost, "order")


def _made_at_once(context: EditContext, at: int) -> Iterator[Edit]:
    """Two or three assignments, of which one overwrites what a later one needs."""
    rows, targets, values = context.rows, list[str](), list[str]()
    for row in range(at, min(at + 3, len(rows))):
        syntax = context.syntax[row]
        if rows[row].depth != rows[at].depth or not isinstance(syntax.statement, ast.Assign):
            return
        targets.append(syntax.pieces[syntax.statement.targets[0]].within())
        values.append(syntax.pieces[syntax.statement.value].within())
        if row > at and any(it.text == targets[0] and it.is_value for it in syntax.pieces.values()):
            joined = rows[at]._replace(text=f"{', '.join(targets)} = {', '.join(values)}")
            splices = [Splice(at, at + 1, [joined]), Splice(at + 1, row + 1, [])]
            yield Edit(
                2.6 + 0.4 * (row - at), "order", splices, [rows[at].line, rows[row].line], [at]
            )


def _dropped(context: EditContext, at: int) -> Iterator[Edit]:
    blocks, row = context.blocks, context.rows[at]
    end, keyword = blocks.end(at), blocks.keywords[at]
    is_extra = row.text.startswith(("print", *_JUMPS))
    cost = 2.8 if is_extra else 3.7 if keyword else 3.3
    yield Edit(cost, "extra-step", [Splice(at, end, [])], [row.line], [at])
    body = context.rows[at + 1 : blocks.body_end[at]]
    runs_once = keyword in LOOPS and not any(each.text in _JUMPS for each in body)
    if body and (keyword == "if" or runs_once):
        splice = Splice(at, end, shifted(body, row.depth))
        yield Edit(4.8 if runs_once else 3.9, "condition", [splice], [row.line], [at])
    if keyword == "if" and (after := blocks.body_end[at]) < end:
        rest = list(context.rows[after:end])
        if blocks.keywords[after] == "elif":
            rest[0] = rest[0]._replace(text=rest[0].text[2:])
        else:
            rest = shifted(rest[1:], row.depth)
        yield Edit(3.9, "extra-step", [Splice(at, end, rest)], [row.line], [at])
