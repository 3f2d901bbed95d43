"""Faults in how a function, a class or a handler is declared. These rows may never have run."""

import ast
import itertools
import re
from collections import defaultdict
from collections.abc import Iterator

from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.row_syntax import RowPiece
from chalkcell_locating.programs.splices import Edit, Splice

from .edit_context import EditContext, TextChange, in_place_of
from .name_edits import likeness

_MISSING = re.compile(r"name '(\w+)' is not defined|has no attribute '(\w+)'")


def definition_edits(context: EditContext) -> Iterator[Edit]:
    errors = [it for index in context.failing if (it := context.scores[index].outcome.error)]
    messages = " ".join(error.message for error in errors)
    yield from _other_attributes(context)
    for at, syntax in enumerate(context.syntax):
        match syntax.statement:
            case ast.FunctionDef(name) | ast.ClassDef(name) as header:
                yield from _anywhere(context, _other_names(context, at, name, messages))
                if isinstance(header, ast.FunctionDef):
                    yield from _elsewhere(context, at, messages)
                    yield from _declared(context, at, header.name, messages)
                    yield from _anywhere(context, _other_parameters(context, at, header, messages))
            case ast.ExceptHandler(ast.expr() as caught):
                piece = syntax.pieces[caught]
                names = dict.fromkeys(error.kinds[0] for error in errors)
                changes = (TextChange(2.3, "type", at, piece.start, piece.end, it) for it in names)
                yield from _anywhere(context, changes)
            case ast.Assign([ast.Name()]) if (
                context.blocks.keyword(context.blocks.parent[at]) == "class"
            ):
                yield from _for_each_instance(context, at)
            case ast.Assign([ast.Name()]) if not context.rows[at].depth:
                yield from _for_each_call(context, at)


def _anywhere(context: EditContext, changes: Iterator[TextChange]) -> Iterator[Edit]:
    """With no sites, an edit is tried on every case."""
    return (edit._replace(sites=()) for edit in context.edits(changes))


def _other_names(context: EditContext, at: int, name: str, messages: str) -> Iterator[TextChange]:
    wanted = [one or other for one, other in _MISSING.findall(messages)]
    wanted += [it for it in [f"__{name.strip('_')}__"] if hasattr(list, it)]
    wanted += {"__repr__": ["__str__"], "__str__": ["__repr__"], "__int__": ["__init__"]}.get(
        name, []
    )
    start = context.rows[at].text.index(name, len("def "))
    is_tested = any(case.subject == name for case in context.cases)
    for other in dict.fromkeys(wanted) if not is_tested else ():
        yield TextChange(
            2.8 - 2 * likeness(name, other), "name", at, start, start + len(name), other
        )


def _other_parameters(
    context: EditContext, at: int, header: ast.FunctionDef, messages: str
) -> Iterator[TextChange]:
    text, names = context.rows[at].text, [each.arg for each in header.args.args]
    start = text.index("(") + 1
    is_method = context.blocks.keyword(context.blocks.parent[at]) == "class"
    if is_method and names[:1] != ["self"]:
        yield TextChange(
            1.2, "argument", at, start, start, "self, " if names else "self", ("self",)
        )
    own = names[is_method:]
    for one, other in itertools.pairwise(own):
        if found := re.search(rf"\b{one}\s*,\s*{other}\b(?!\s*[=:])", text):
            yield TextChange(4, "argument", at, *found.span(), f"{other}, {one}")
    if f"{header.name}() missing" in messages and not header.args.defaults:
        end = text.rindex(")")
        yield from (
            TextChange(2.5, "argument", at, end, end, f"={it}") for it in ("0", "None", "1")
        )


def _for_each_instance(context: EditContext, at: int) -> Iterator[Edit]:
    """A class attribute, as one of each instance."""
    blocks, row = context.blocks, context.rows[at]
    statements, text = blocks.statements(blocks.parent[at]), f"self.{row.text}"
    starts = [it for it in statements if context.rows[it].text.startswith("def __init__")]
    if "\n" not in text and starts:
        yield context.inserting(starts[0] + 1, row.depth + 1, text, at, 2.2, "shared")
    elif "\n" not in text:
        yield context.inserting(
            at + 1, row.depth, f"def __init__(self):\n {text}", at, 2.2, "shared"
        )


def _for_each_call(context: EditContext, at: int) -> Iterator[Edit]:
    """A variable of the module, as one of the function that uses it."""
    blocks, row, names = context.blocks, context.rows[at], context.syntax[at].writes
    users = (it for it, each in enumerate(context.syntax) if names & (each.reads | each.writes))
    for function in sorted({blocks.function[it] for it in users} - {TOP}):
        inside = row._replace(depth=context.rows[function].depth + 1)
        splices = [Splice(at, at + 1, []), Splice(function + 1, function + 1, [inside])]
        yield Edit(2.6, "shared", splices, [row.line], ())


def _elsewhere(context: EditContext, at: int, messages: str) -> Iterator[Edit]:
    """A function that was not found, one level further out or further in."""
    blocks, rows = context.blocks, context.rows
    if f"'{rows[at].text.partition('(')[0].split()[-1]}'" in messages:
        end, parent = blocks.body_end[at], blocks.parent[at]
        places = [(blocks.end(parent), -1)] if parent != TOP else []
        places += [(at, 1)] if at and rows[at - 1].depth > rows[at].depth else []
        for to, shift in places:
            moved = [row._replace(depth=row.depth + shift) for row in rows[at:end]]
            passed = rows[end:to]
            splice = Splice(at, max(end, to), [*passed, *moved])
            yield Edit(1.8, "indentation", [splice], [rows[at].line], ())


def _other_attributes(context: EditContext) -> Iterator[Edit]:
    """An attribute under the name that the cases read, wherever it stands, or a new one."""
    places: defaultdict[str, list[tuple[int, RowPiece]]] = defaultdict(list)
    for at, syntax in enumerate(context.syntax):
        for piece in syntax.pieces.values():
            if isinstance(piece.node, ast.Attribute) and piece.text == f"self.{piece.node.attr}":
                places[piece.node.attr].append((at, piece))
    calls = " ".join(
        context.cases[index].call for index in context.failing if places or context.unknown_names
    )
    for wanted in sorted({*re.findall(r"\.([^\W\d]\w*)\b(?!\()", calls)} - places.keys()):
        for at, row in enumerate(context.rows):
            if row.text.startswith("def __init__"):
                for value in ("0", "[]", *context.parameters(at)):
                    end, text = context.blocks.body_end[at], f"self.{wanted} = {value}"
                    yield context.inserting(
                        end, row.depth + 1, text, end - 1, 2.8 - (value == wanted), "missing-step"
                    )
        for name, found in places.items():
            cost = 2.8 - 2 * likeness(name, wanted)
            changes = [in_place_of(*each, f"self.{wanted}", cost, "variable") for each in found]
            edit = context.together(changes, cost)
            yield edit._replace(lines=edit.lines[:1], sites=())


def _declared(context: EditContext, at: int, name: str, messages: str) -> Iterator[Edit]:
    """A method that cases read as an attribute, and variables that they look for outside."""
    depth, calls = context.rows[at].depth, (context.cases[it].call for it in context.failing)
    if depth and any(re.search(rf"\.{name}\b(?!\()", call) for call in calls):
        yield context.inserting(at, depth, "@property", at, 2.5, "call")._replace(sites=())
    made = {each for row in context.blocks.own_rows(at) for each in context.syntax[row].writes}
    made -= {*context.parameters(at)}
    if made & {one for one, _ in _MISSING.findall(messages)}:
        text = f"global {', '.join(sorted(made))}"
        yield context.inserting(at + 1, depth + 1, text, at, 2.8, "variable")._replace(sites=())
