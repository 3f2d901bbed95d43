"""Faults in how a function, a class or a handler is declared. These rows may never have run."""

import ast
import itertools
import re
from collections.abc import Iterator

from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.splices import Edit, Splice

from .edit_context import Change, EditContext
from .name_edits import likeness

_MISSING = re.compile(r"name '(\w+)' is not defined|has no attribute '(\w+)'")


def definition_edits(context: EditContext) -> Iterator[Edit]:
    errors = [it for index in context.failing if (it := context.scores[index].outcome.error)]
    messages = " ".join(error.message for error in errors)
    for at, syntax in enumerate(context.syntax):
        match syntax.statement:
            case ast.FunctionDef(name) | ast.ClassDef(name) as header:
                yield from _anywhere(context, _other_names(context, at, name, messages))
                if isinstance(header, ast.FunctionDef):
                    yield from _anywhere(context, _other_parameters(context, at, header, messages))
            case ast.ExceptHandler(ast.expr() as caught):
                piece = syntax.pieces[caught]
                names = dict.fromkeys(error.kinds[0] for error in errors)
                changes = (Change(2.3, "type", at, piece.start, piece.end, it) for it in names)
                yield from _anywhere(context, changes)
            case ast.Assign([ast.Name()]) if (
                context.blocks.keyword(context.blocks.parent[at]) == "class"
            ):
                yield from _for_each_instance(context, at)
            case ast.Assign([ast.Name()]) if not context.rows[at].depth:
                yield from _for_each_call(context, at)


def _anywhere(context: EditContext, changes: Iterator[Change]) -> Iterator[Edit]:
    """With no sites, an edit is tried on every case."""
    return (edit._replace(sites=()) for edit in context.edits(changes))


def _other_names(context: EditContext, at: int, name: str, messages: str) -> Iterator[Change]:
    wanted = [one or other for one, other in _MISSING.findall(messages)]
    wanted += [it for it in ("__init__", "__str__", "__eq__") if name.strip("_") == it.strip("_")]
    wanted += {"__repr__": ["__str__"], "__str__": ["__repr__"], "__int__": ["__init__"]}.get(
        name, []
    )
    start = context.rows[at].text.index(name, len("def "))
    for other in dict.fromkeys(wanted):
        yield Change(2.8 - 2 * likeness(name, other), "call", at, start, start + len(name), other)


def _other_parameters(
    context: EditContext, at: int, header: ast.FunctionDef, messages: str
) -> Iterator[Change]:
    text, names = context.rows[at].text, [each.arg for each in header.args.args]
    start = text.index("(") + 1
    is_method = context.blocks.keyword(context.blocks.parent[at]) == "class"
    if is_method and names[:1] != ["self"]:
        yield Change(1.2, "argument", at, start, start, "self, " if names else "self", ("self",))
    own = names[is_method:]
    for one, other in itertools.pairwise(own):
        if found := re.search(rf"\b{one}\s*,\s*{other}\b(?!\s*[=:])", text):
            yield Change(4, "argument", at, *found.span(), f"{other}, {one}")
    if f"{header.name}() missing" in messages and not header.args.defaults:
        end = text.rindex(")")
        yield from (Change(2.5, "argument", at, end, end, f"={it}") for it in ("0", "None", "1"))


def _for_each_instance(context: EditContext, at: int) -> Iterator[Edit]:
    """A class attribute, as one of each instance."""
    blocks, row = context.blocks, context.rows[at]
    for method in blocks.statements(blocks.parent[at]):
        if context.rows[method].text.startswith("def __init__"):
            text, depth = f"self.{row.text}", row.depth + 1
            if "\n" not in text:
                yield context.inserting(method + 1, depth, text, at, 2.2, "shared")


def _for_each_call(context: EditContext, at: int) -> Iterator[Edit]:
    """A variable of the module, as one of the function that uses it."""
    blocks, row, names = context.blocks, context.rows[at], context.syntax[at].writes
    users = (it for it, each in enumerate(context.syntax) if names & (each.reads | each.writes))
    for function in sorted({blocks.function[it] for it in users} - {TOP}):
        inside = row._replace(depth=context.rows[function].depth + 1)
        splices = [Splice(at, at + 1, []), Splice(function + 1, function + 1, [inside])]
        yield Edit(2.6, "shared", splices, [row.line], ())
