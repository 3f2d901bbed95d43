"""The likeliest statements to be missing: a `return`, a result kept, a counter's step."""

import ast
from collections.abc import Iterator

from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.splices import Edit, Splice

from .edit_context import COLLECTIONS, EditContext, TextChange, sort_of

_GATHERED = {"list": "gathered", "tuple": "tuple(gathered)", "str": '"".join(map(str, gathered))'}


def missing_results(context: EditContext) -> Iterator[Edit]:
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
    for name, sort in context.sorts(at).items() if value is not None and is_own else ():
        ways = [f"{name} += {text}", f"{name} = {text}"] * (sort == sort_of(value))
        ways += [f"{name}.append({text})"] * (sort == "list")
        yield from (context.replacing(at, [way], 2.8, "return") for way in ways)
    if text.startswith("print(") and in_function and isinstance(node, ast.Call) and node.args:
        yield from _printed_results(context, at)
        if _gets_none(context):
            line = f'return " ".join(map(str, [{text[len("print(") : -1]}]))'
            yield context.replacing(at, [line], 2.6, "return")
            yield from _gathered(context, at, pieces[node.args[0]].within())


def _gathered(context: EditContext, at: int, item: str) -> Iterator[Edit]:
    """What a loop prints piece by piece, as one result."""
    blocks, row, function = context.blocks, context.rows[at], context.blocks.function[at]
    wanted = {sort_of(context.cases[index].expected) for index in context.failing}
    for sort in sorted(wanted & _GATHERED.keys()) if blocks.loop[at] != TOP else ():
        depth = context.rows[function].depth + 1
        ends = [
            (function + 1, depth, "gathered = []"),
            (blocks.body_end[function], depth, f"return {_GATHERED[sort]}"),
        ]
        first, last = context.adding(ends, at, 0, "return").splices
        keeping = Splice(at, at + 1, [row._replace(text=f"gathered.append({item})")])
        yield Edit(2.4, "return", [first, keeping, last], [row.line], ())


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
                changes.append(TextChange(1.5, "return", row, 0, len(context.rows[row].text), text))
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
    for at in statements:  # A function inside it may do all of the work, but is never called.
        if isinstance(inner := context.syntax[at].statement, ast.FunctionDef):
            given = context.parameters(function)[: len(inner.args.args)]
            results |= {inner.name: 2.4, f"{inner.name}({', '.join(given)})": 2.4}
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
