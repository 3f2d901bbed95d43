"""Statements that are added: a `return`, a result kept, a counter's step, a copy, and the like."""

import ast
import re
from collections.abc import Iterator

from chalkcell_grader.locating.location import FaultKind
from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.program_rows import LOOPS, Row
from chalkcell_locating.programs.splices import Edit, Splice

from .edit_context import COLLECTIONS, NUMBERS, Change, EditContext, among, sort_of

_ENDINGS = ("return", "raise", "break", "continue")
# What may be done to a parameter before anything else, by its sort.
_PREPARATIONS: dict[str, dict[str, float]] = {
    "str": {"{}.lower()": 3.4, "{}.strip()": 3.9, "{}.upper()": 4.6, '{}.replace(" ", "")': 4.6},
    "list": {"list({})": 2.9, "sorted({})": 4.2, "sorted({}, reverse=True)": 4.6},
    "tuple": {"list({})": 3.6},
    "dict": {"dict({})": 3.2},
    "set": {"set({})": 3.6},
    "array": {"{}.copy()": 2.9, "{}.astype(float)": 3.6},
    "int": {"abs({})": 3.9},
    "float": {"abs({})": 4.2},
}
_EMPTY = {"int": "0", "float": "0", "str": '""', "list": "[]", "dict": "{}", "tuple": "()"}


def missing_results(context: EditContext) -> Iterator[Edit]:
    """The likeliest of them, for a result that is lost."""
    for at in context.suspects:
        if isinstance(statement := context.syntax[at].statement, ast.Expr):
            yield from _kept(context, at, statement.value)
        elif isinstance(statement, ast.FunctionDef):
            yield from _final_returns(context, at)
            yield from _of_header(context, at, statement)
        elif isinstance(statement, ast.Return) and isinstance(statement.value, ast.BinOp):
            yield from _stored(context, at, statement.value)
        elif isinstance(statement, ast.While):
            yield from _counter_steps(context, at)
        if context.crashes_at(at):
            yield from _declarations(context, at)


def prepared_parameters(context: EditContext) -> Iterator[Edit]:
    for at in context.suspects:
        if context.blocks.keywords[at] == "def":
            yield from _preparations(context, at)


def missing_steps(context: EditContext) -> Iterator[Edit]:
    blocks = context.blocks
    for at in context.suspects:
        if blocks.keywords[at] not in ("", "class", "match") and blocks.inside(at):
            yield from _at_end_of_block(context, at)
        if blocks.keywords[at] == "if" and blocks.keywords[blocks.clauses(at)[-1]] != "else":
            yield from _else_branches(context, at)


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
                yield Edit(cost, "missing-step", [splice], [rows[near].line], [header])


def _for_last_group(context: EditContext, at: int) -> Iterator[Edit]:
    """The start of a branch that closes a group of items, once more after the loop."""
    blocks, rows, loop = context.blocks, context.rows, context.blocks.loop[at]
    if blocks.parent[at] == at - 1 != loop != TOP and loop in context.suspects:
        to = blocks.end(loop)
        line, shift = rows[min(to, len(rows) - 1)].line, rows[loop].depth - rows[at].depth
        for last in blocks.statements(at - 1)[1:3]:
            copied = [Row(it.depth + shift, it.text, line) for it in rows[at : blocks.end(last)]]
            if not any(row.text in _ENDINGS for row in copied):
                yield Edit(4, "missing-step", [Splice(to, to, copied)], [line], [loop])


def _kept(context: EditContext, at: int, node: ast.expr) -> Iterator[Edit]:
    """For an expression that stands as a statement."""
    pieces, text = context.syntax[at].pieces, context.rows[at].text
    value, in_function = context.value(at, pieces[node]), context.blocks.function[at] != TOP
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return
    if sort_of(value) == "function":
        yield context.replacing(at, [f"{text}()"], 1, "call")
    is_own = isinstance(node, ast.Call) and text.partition("(")[0] in context.observation.module
    if in_function and (value is not None or is_own):
        yield context.replacing(at, [f"return {text}"], 2.2, "return")
    if value is not None:
        names = [it.text for it in pieces.values() if it.text in context.scope(at)]
        for number, name in enumerate(dict.fromkeys(names)):
            yield context.replacing(at, [f"{name} = {text}"], 1.5 + number, "return")
        yield context.replacing(at, [f"print({text})"], 3.5, "return")
    if text.startswith("print(") and in_function and isinstance(node, ast.Call) and node.args:
        yield from _printed_results(context, at)


def _stored(context: EditContext, at: int, value: ast.expr) -> Iterator[Edit]:
    """A method that returns an attribute's new value, made to store it."""
    pieces = context.syntax[at].pieces
    for name in dict.fromkeys(it.text for it in pieces.values() if it.text in context.scope(at)):
        if "." in name:
            yield context.replacing(at, [f"{name} = {pieces[value].text}", "return"], 2.8, "return")


def _printed_results(context: EditContext, at: int) -> Iterator[Edit]:
    """Each `print` of the function as a `return`, where cases get `None` for a result."""
    if not _gets_none(context):
        return
    changes = []
    for row in context.blocks.own_rows(context.blocks.function[at]):
        match context.syntax[row].statement:
            case ast.Expr(ast.Call(ast.Name("print"), [*_, last] as given)):
                pieces = context.syntax[row].pieces
                texts = [pieces[each].within() for each in given]
                is_labelled = isinstance(given[0], ast.Constant)
                text = "return " + (pieces[last].text if is_labelled else ", ".join(texts))
                changes.append(Change(1.5, "return", row, 0, len(context.rows[row].text), text))
    yield from context.edits(each for each in changes if each.at == at)
    if len(changes) > 1:
        yield context.together(changes, 1.6)


def _gets_none(context: EditContext) -> bool:
    outcomes = (context.scores[index].outcome for index in context.failing)
    return any(it.value is None or "None" in repr(it.value)[:200] for it in outcomes)


def _final_returns(context: EditContext, function: int) -> Iterator[Edit]:
    blocks, rows = context.blocks, context.rows
    statements = blocks.statements(function)
    if not statements or rows[statements[-1]].text.startswith(("return", "raise", "pass")):
        return
    if rows[function].text.startswith("def __init__"):
        return
    sorts: dict[str, str] = {}
    for at in blocks.own_rows(function):
        sorts |= context.sorts(at) | dict.fromkeys(context.syntax[at].writes - sorts.keys(), "")
    expected = [context.cases[index].expected for index in context.failing]
    wanted = {sort_of(each) for each in expected}
    results = {name: 2 if sort in wanted or not sort else 3.4 for name, sort in sorts.items()}
    results |= {f"len({name})": 2.8 for name, sort in sorts.items() if sort in COLLECTIONS}
    results |= {"True": 3.2, "False": 3.2}
    results |= {repr(it): 2.2 for it in expected if is_neutral(it) and it is not None}
    end, depth = blocks.body_end[function], rows[function].depth + 1
    for text, cost in results.items():
        cost += 0 if _gets_none(context) else 2
        yield context.inserting(end, depth, f"return {text}", end - 1, cost, "return")


def is_neutral(value: object) -> bool:
    """Whether it is the kind of result that a special case has, such as 0 or an empty list."""
    if isinstance(value, tuple | list | dict):
        items = value.values() if isinstance(value, dict) else value
        return not any(items) and not (type(value) is list and value)
    return value is None or (isinstance(value, int | float | str) and value in (0, 1, -1, ""))


def _of_header(context: EditContext, at: int, header: ast.FunctionDef) -> Iterator[Edit]:
    """A default value that all calls share."""
    pieces = context.syntax[at].pieces
    names = [each.arg for each in header.args.args]
    for name, default in zip(names[::-1], header.args.defaults[::-1], strict=False):
        if isinstance(default, ast.List | ast.Dict):
            text = f"{name} = {name} or {pieces[default].text}"
            yield context.inserting(at + 1, context.rows[at].depth + 1, text, at, 2, "shared")


def _counter_steps(context: EditContext, loop: int) -> Iterator[Edit]:
    blocks = context.blocks
    is_endless = any(context.scores[it].outcome.ending == "timeout" for it in context.failing)
    written = {name for at in blocks.inside(loop) for name in context.syntax[at].writes}
    end, depth = blocks.body_end[loop], context.rows[loop].depth + 1
    for at in blocks.statements(blocks.parent[loop]):  # What first gave the test its value.
        first = context.syntax[at]
        if at < loop and first.reads and first.writes & (context.syntax[loop].reads - written):
            yield context.inserting(end, depth, first.text, loop, 2, "missing-step")
    for name in context.names(loop, ["int"]):
        is_tested = name in context.syntax[loop].reads
        is_stuck = is_endless or written.isdisjoint(context.syntax[loop].reads)
        cost = (2 if is_stuck else 3.5) + (name in written) + (not is_tested)
        for step, more in (("+= 1", 0), ("-= 1", 0.2), ("//= 10", 1.5)):
            yield context.inserting(end, depth, f"{name} {step}", loop, cost + more, "missing-step")


def _declarations(context: EditContext, at: int) -> Iterator[Edit]:
    function = context.blocks.function[at]
    for name in sorted(context.syntax[at].writes & context.observation.module.keys()):
        if function != TOP and name not in context.parameters(function):
            depth = context.rows[function].depth + 1
            yield context.inserting(function + 1, depth, f"global {name}", at, 1.8, "variable")


def _preparations(context: EditContext, function: int) -> Iterator[Edit]:
    blocks, rows = context.blocks, context.rows
    for name in context.parameters(function):
        users = [at for at in blocks.inside(function) if name in context.syntax[at].reads]
        sort = context.sorts(function).get(name, "")
        ways = dict(_PREPARATIONS.get(sort, {}))
        if sort == "list" and "np" in context.observation.module:
            ways["np.array({})"] = 2.9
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
    steps = dict(_updates(context, header, near))
    if to == blocks.body_end[header] and blocks.keywords[header] not in ("def", *LOOPS):
        steps |= {"break": 3.4, "continue": 4} if blocks.loop[header] != TOP else {}
        steps |= {"return": 3.8} if blocks.function[header] != TOP else {"raise SystemExit": 4.5}
    for text, cost in steps.items():
        edit = context.inserting(to, depth, text, near, cost, "missing-step")
        yield edit._replace(sites=[header])


def _else_branches(context: EditContext, at: int) -> Iterator[Edit]:
    end, depth = context.blocks.end(at), context.rows[at].depth
    steps = dict(_updates(context, at, at))
    steps |= {"break": 4} if context.blocks.loop[at] != TOP else {}
    for row in context.blocks.inside(at):  # A dict's first entry, where the branch adds to one.
        if found := re.fullmatch(
            r"(.+\])(?: \+= (.+)| = \1 \+ (.+)|\.append\((.+)\))", context.rows[row].text
        ):
            steps[f"{found[1]} = {found[2] or found[3] or f'[{found[4]}]'}"] = 2.8
    for text, cost in steps.items():
        edit = context.inserting(end, depth, f"else:\n {text}", at, cost + 0.3, "missing-case")
        yield edit._replace(sites=[at])


def _updates(context: EditContext, header: int, at: int) -> Iterator[tuple[str, float]]:
    """Statements that change a variable which lasts beyond the block."""
    blocks, sorts = context.blocks, context.sorts(at) or context.sorts(header)
    function = header if blocks.keywords[header] == "def" else blocks.function[header]
    assigned = [context.syntax[row] for row in blocks.own_rows(function)]
    kept = {name for it in assigned if isinstance(it.statement, ast.Assign) for name in it.writes}
    kept = set() if header == function else kept
    tested = {piece.text: piece for piece in context.syntax[header].pieces.values()}
    for name, sort in sorts.items():
        if name not in kept and "." not in name:
            continue
        # A variable that is set once and never again most likely lacks its update.
        is_stuck = sum(name in it.writes or it.text.startswith(f"{name}.") for it in assigned) == 1
        base = 3.4 if is_stuck else 4.4
        others = [it for it, each in sorts.items() if it != name and sort in (each, "none")]
        others += [it for it in sorts if sort in NUMBERS and sorts[it] in {*NUMBERS} - {sort}]
        if name in tested:  # As in `if x > best:`, which must then keep `x`.
            rivals = (it for it in tested.values() if it.parent is tested[name].parent)
            yield from ((f"{name} = {it.text}", base - 1) for it in rivals if it.text != name)
        yield from ((f"{name} = {other}", base + among(len(others))) for other in others)
        if sort in _EMPTY:
            yield f"{name} = {_EMPTY[sort]}", base - 0.2
        if sort == "bool":
            yield from ((f"{name} = {value}", base) for value in ("True", "False"))
        elif sort in NUMBERS:
            yield from ((f"{name} {step}", base) for step in ("+= 1", "= 1", "-= 1"))
            for other in others:
                yield from ((f"{name} {it} {other}", base + 0.8) for it in ("+=", "-="))
        elif sort in ("list", "set"):
            method = "append" if sort == "list" else "add"
            items = [it for it, each in sorts.items() if each not in ("list", "set", "dict")]
            yield from ((f"{name}.{method}({it})", base + among(len(items))) for it in items)
