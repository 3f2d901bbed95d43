"""Statements that are added: an update of a variable, a copy, a step that is done once more."""

import ast
import re
from collections.abc import Iterator

from chalkcell_grader.locating.location import FaultKind
from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.program_rows import LOOPS, CodeRow, shifted
from chalkcell_locating.programs.splices import Edit, Splice

from .edit_context import EMPTY, NUMBERS, EditContext, among

_ENDINGS = ("return", "raise", "break", "continue")
# What may be done to a parameter before anything else, by its sort.
_PREPARATIONS: dict[str, dict[str, float]] = {
    "str": {
        "{}.lower()": 3.4,
        "{}.strip()": 3.9,
        "{}.upper()": 4.6,
        '{}.replace(" ", "")': 4.6,
        "list({})": 3.8,
        "{}.split()": 4.2,
    },
    "list": {
        "list({})": 2.9,
        "sorted({})": 4.2,
        "sorted({}, reverse=True)": 4.6,
        "list(dict.fromkeys({}))": 4.4,
    },
    "tuple": {"list({})": 3.6},
    "dict": {"dict({})": 3.2},
    "set": {"set({})": 3.6},
    "array": {"{}.copy()": 2.9, "{}.astype(float)": 3.6},
    "int": {"abs({})": 3.9, "str({})": 4.2},
    "float": {"abs({})": 4.2},
}

# What may be done with an item, by the sort of the collection, and what that adds to the cost.
_WITH_ITEM = {
    "list": {"{}.append({})": -0.3, "{}.remove({})": 0.5},
    "set": {"{}.add({})": -0.3},
    "str": {"{} += {}": -0.3},
    "tuple": {"{} += ({},)": -0.3},
    "dict": {"{}[{}] = 1": 0.3, "del {}[{}]": 0.6},
}


def prepared_parameters(context: EditContext) -> Iterator[Edit]:
    for at in context.suspects:
        if context.blocks.keywords[at] == "def":
            yield from _preparations(context, at)


def missing_steps(context: EditContext) -> Iterator[Edit]:
    blocks = context.blocks
    for at in context.suspects:
        if blocks.keywords[at] not in ("", "class", "match") and blocks.inside(at):
            yield from _at_end_of_block(context, at)
        if (
            blocks.keywords[at] in ("if", *LOOPS)
            and blocks.keywords[blocks.clauses(at)[-1]] != "else"
        ):
            yield from _else_branches(context, at)


def further_steps(context: EditContext) -> Iterator[Edit]:
    """An update in the less usual places: at the start of a block, and after a loop."""
    blocks, rows = context.blocks, context.rows
    for at in context.suspects:
        places = []
        if blocks.keywords[at] in ("if", "elif", "else", *LOOPS):
            places.append((at + 1, rows[at].depth + 1, at + 1))
        if blocks.keywords[at] in LOOPS:
            places.append((blocks.end(at), rows[at].depth, min(blocks.end(at), len(rows) - 1)))
        for to, depth, near in places:
            for text, cost in _updates(context, at, near):
                edit = context.inserting(
                    to, depth, text, near, max(cost, 3.9) + 0.5, "missing-step"
                )
                yield edit._replace(sites=[at])


def repeated_steps(context: EditContext) -> Iterator[Edit]:
    """One of the function's own statements, once more in another place."""
    blocks, rows = context.blocks, context.rows
    for source in filter(blocks.is_step, range(len(rows))):
        end = blocks.end(source)
        if end - source > 4 or any(row.text in _ENDINGS for row in rows[source:end]):
            continue
        yield from _for_last_group(context, source)
        for header in context.suspects:
            keyword = blocks.keywords[header]
            if (
                keyword in ("", "def", "class")
                or blocks.function[header] != blocks.function[source]
            ):
                continue
            places = []
            if keyword in LOOPS and source in blocks.inside(header):  # For the last group.
                places += [(blocks.end(header), rows[header].depth, 3.8)]
            if end - source == 1 and blocks.parent[source] != header:
                places += [(_last_place(context, header), rows[header].depth + 1, 4.8)]
            for to, depth, cost in places:
                near = to if to < len(rows) and cost < 4 else to - 1
                copied = [
                    row._replace(depth=row.depth - rows[source].depth + depth, line=rows[near].line)
                    for row in rows[source:end]
                ]
                splice = Splice(to, to, copied)
                yield (edit := Edit(cost, "missing-step", [splice], [rows[near].line], [header]))
                # The last group may be empty.
                for name in sorted(context.syntax[source].reads) if cost < 4 else ():
                    if context.sorts(header).get(name) in EMPTY:
                        test = CodeRow(depth, f"if {name}:", rows[near].line)
                        guarded = Splice(to, to, [test, *shifted(copied, depth + 1)])
                        yield edit._replace(cost=cost + 0.3, splices=[guarded])


def _for_last_group(context: EditContext, at: int) -> Iterator[Edit]:
    """The start of a branch that closes a group of items, once more after the loop."""
    blocks, rows, loop = context.blocks, context.rows, context.blocks.loop[at]
    if blocks.parent[at] == at - 1 != loop != TOP and loop in context.suspects:
        to = blocks.end(loop)
        line, shift = rows[min(to, len(rows) - 1)].line, rows[loop].depth - rows[at].depth
        for last in blocks.statements(at - 1)[1:3]:
            copied = [
                CodeRow(it.depth + shift, it.text, line) for it in rows[at : blocks.end(last)]
            ]
            if not any(row.text in _ENDINGS for row in copied):
                yield Edit(4, "missing-step", [Splice(to, to, copied)], [line], [loop])


def _preparations(context: EditContext, function: int) -> Iterator[Edit]:
    blocks, rows = context.blocks, context.rows
    for name in context.parameters(function):
        users = [at for at in blocks.inside(function) if name in context.syntax[at].reads]
        sort = context.sorts(function).get(name, "")
        ways = dict(_PREPARATIONS.get(sort, {}))
        if sort == "list" and "np" in context.observation.module:
            ways["np.array({})"] = 2.9
        for other in context.names(function + 1, NUMBERS) if sort in NUMBERS else ():
            ways |= {f"{it}({{}}, {other})": 4.3 for it in ("min", "max") if other != name}
        for way, cost in ways.items() if users else ():
            is_copy = way in ("list({})", "dict({})", "set({})", "{}.copy()") and sort != "tuple"
            text, depth = f"{name} = {way.format(name)}", rows[function].depth + 1
            near = next((at for at in users if is_copy and _changes(context, at, name)), users[0])
            kind: FaultKind = "shared" if is_copy else "missing-step"
            edit = context.inserting(function + 1, depth, text, near, cost, kind)
            yield edit._replace(sites=[function])


def _changes(context: EditContext, at: int, name: str) -> bool:
    return context.rows[at].text.removeprefix("del ").startswith((f"{name}.", f"{name}["))


def _last_place(context: EditContext, header: int) -> int:
    """The end of its block, but before a statement that leaves it."""
    last = context.blocks.statements(header)[-1:]
    leaves = last and context.rows[last[0]].text.startswith(_ENDINGS)
    return last[0] if leaves else context.blocks.body_end[header]


def _at_end_of_block(context: EditContext, header: int) -> Iterator[Edit]:
    blocks, rows = context.blocks, context.rows
    to, depth = _last_place(context, header), rows[header].depth + 1
    near = max(min(to, blocks.body_end[header]) - 1, header)
    steps = _cheapest(_updates(context, header, near))
    if to == blocks.body_end[header] and blocks.keywords[header] not in ("def", *LOOPS):
        steps |= {"break": 3.4, "continue": 4} if blocks.loop[header] != TOP else {}
        steps |= {"return": 3.8} if blocks.function[header] != TOP else {"raise SystemExit": 4.5}
    if any("end=" in rows[at].text for at in blocks.inside(header)):
        steps["print()"] = 3.3
    steps |= {f"print({it!r})": 3.7 for it in context.clues.missing_messages}
    for text, cost in steps.items():
        edit = context.inserting(to, depth, text, near, cost, "missing-step")
        yield edit._replace(sites=[header])


def _else_branches(context: EditContext, at: int) -> Iterator[Edit]:
    end, depth = context.blocks.end(at), context.rows[at].depth
    is_loop = context.blocks.keywords[at] in LOOPS
    if is_loop and all(context.rows[row].text != "break" for row in context.blocks.inside(at)):
        return
    steps = _cheapest(_updates(context, at, at))
    steps |= {"break": 4} if context.blocks.loop[at] != TOP else {}
    steps |= {f"print({it!r})": 3.1 for it in context.clues.missing_messages}
    for row in context.blocks.inside(at):  # A dict's first entry, where the branch adds to one.
        if found := re.fullmatch(
            r"(.+\])(?: \+= (.+)| = \1 \+ (.+)|\.append\((.+)\))", context.rows[row].text
        ):
            steps[f"{found[1]} = {found[2] or found[3] or f'[{found[4]}]'}"] = 2.8
    for text, cost in steps.items():
        edit = context.inserting(end, depth, f"else:\n {text}", at, cost + 0.3, "missing-case")
        yield edit._replace(sites=[at])


def _cheapest(steps: Iterator[tuple[str, float]]) -> dict[str, float]:
    return dict(sorted(steps, key=lambda step: -step[1]))


def _updates(context: EditContext, header: int, at: int) -> Iterator[tuple[str, float]]:
    """Statements that change a variable which lasts beyond the block."""
    blocks, sorts = context.blocks, context.sorts(at) or context.sorts(header)
    function = header if blocks.keywords[header] == "def" else blocks.function[header]
    assigned = [context.syntax[row] for row in blocks.own_rows(function)]
    kept = {name for it in assigned if isinstance(it.statement, ast.Assign) for name in it.writes}
    kept = set() if header == function else kept
    tested = {piece.text: piece for piece in context.syntax[header].pieces.values()}
    for name, sort in sorts.items():
        is_changeable = name in context.parameters(function) and sort not in ("str", "tuple")
        if name not in kept and "." not in name and not is_changeable:
            continue
        # A variable that is set once and never again most likely lacks its update.
        is_stuck = sum(name in it.writes or it.text.startswith(f"{name}.") for it in assigned) == 1
        is_stuck &= not is_changeable
        base = 3.4 if is_stuck else 4.4
        # A number that was passed in seldom counts up or down, and making it do so fits by luck.
        is_fixed = is_changeable and name not in kept and blocks.keywords[header] != "while"
        others = [it for it, each in sorts.items() if it != name and sort in (each, "none")]
        others += [it for it in sorts if sort in NUMBERS and sorts[it] in {*NUMBERS} - {sort}]
        if name in tested:  # As in `if x > best:`, which must then keep `x`.
            rivals = (it for it in tested.values() if it.parent is tested[name].parent)
            yield from ((f"{name} = {it.text}", base - 1.3) for it in rivals if it.text != name)
        yield from ((f"{name} = {other}", base + among(len(others))) for other in others)
        first_value = re.compile(rf"{name} = -?[\d.]+")
        yield from ((it.text, base) for it in context.rows if first_value.fullmatch(it.text))
        if sort in EMPTY:
            yield f"{name} = {EMPTY[sort]}", base - 0.2
        if sort == "bool":
            yield from ((f"{name} = {value}", base) for value in ("True", "False"))
        elif sort in NUMBERS:
            yield from ((f"{name} {it}", base + 2 * is_fixed) for it in ("+= 1", "= 1", "-= 1"))
            for other in others:
                yield from ((f"{name} {it} {other}", base + 0.8) for it in ("+=", "-="))
                yield f"{name} %= {other}", base + 1
            for field in context.fields(at, NUMBERS):
                yield from ((f"{name} {it} {field}", base + 1) for it in ("=", "+=", "-="))
            for other in others if is_stuck else ():
                yield from (
                    (f"{name} = {it}({name}, {other})", base + 0.4) for it in ("max", "min")
                )
        else:
            items = _items(context, header, at, name)
            for way, more in _WITH_ITEM.get(sort, {}).items():
                cost = base + more + among(len(items))
                yield from ((way.format(name, it), cost) for it in items)


def _items(context: EditContext, header: int, at: int, name: str) -> list[str]:
    """What could be put in a collection: variables, and items that the block looks up."""
    sorts = context.sorts(at) or context.sorts(header)
    items = [it for it, each in sorts.items() if each not in ("list", "set", "dict") and it != name]
    for row in (header, *context.blocks.inside(header)):
        pieces = context.syntax[row].pieces.values()
        items += [
            it.text
            for it in pieces
            if isinstance(it.node, ast.Subscript) and it.is_value and not it.inner_names
        ]
    return [*dict.fromkeys(items)][:8]
