"""For a name that has no value, or that is Python's own where a variable was meant."""

import ast
import builtins
import re
import sys
from collections.abc import Iterator

from chalkcell_grader.syntax.syntax_tree import called_name
from chalkcell_locating.programs.row_syntax import RowPiece
from chalkcell_locating.programs.splices import Edit

from .edit_context import EditContext, in_place_of, sort_of
from .name_edits import is_variable, likeness, most_alike

_RETURN = "return"
_ALIASES = {"np": "import numpy as np", "pd": "import pandas as pd"}
_FROM_OTHER_LANGUAGES = {"true": "True", "false": "False", "none": "None", "null": "None"}


def unknown_name_edits(context: EditContext) -> Iterator[Edit]:
    seen = set()
    for at, piece in context.pieces():
        is_suspect = context.crashes_at(at) or _is_passed_on(context, piece)
        if is_suspect and piece.text not in seen and _is_unknown(context, at, piece):
            seen.add(name := piece.text)
            places = [
                (row, each)
                for row in context.blocks.inside(context.blocks.function[at])
                for each in context.syntax[row].pieces.values()
                if each.text == name and (each.role == "called") == (piece.role == "called")
            ]
            is_set = any(
                name in context.syntax[row].writes
                and not isinstance(it.parent, ast.AugAssign)
                and not it.is_value
                for row, it in places
            )
            for other, least in _meant(context, at, piece):
                cost = least + 1.3 * is_set
                changes = [in_place_of(*place, other, cost, "variable") for place in places]
                yield context.together(changes, cost)
                if len(places) > 1:
                    yield from context.edits(
                        [in_place_of(at, piece, other, cost + 0.3, "variable")]
                    )
            yield from _definitions(context, at, name, places)
            yield from _mistyped_return(context, at, piece)


def _is_passed_on(context: EditContext, piece: RowPiece) -> bool:
    """Whether a built-in function that stood here would raise no error until later, if at all."""
    is_own_call = called_name(piece.parent) in context.functions and piece.role == "argument"
    is_indexed = isinstance(piece.parent, ast.Subscript)  # Such as `list[0]`, which is a type.
    return is_own_call or is_indexed or piece.role in ("kept", "returned", "compared", "test")


def _is_unknown(context: EditContext, at: int, piece: RowPiece) -> bool:
    if not is_variable(piece) or piece.text in piece.inner_names:
        return False
    if piece.role != "called" and hasattr(builtins, piece.text):
        if re.search(r"\b(type|isinstance)\(", context.rows[at].text):
            return False
        return sort_of(context.value(at, piece)) == "function"
    if not context.crashes_at(at):
        return False
    name = piece.text.removeprefix("self.")
    is_set = isinstance(piece.parent, ast.Assign | ast.For) and piece.role == ""
    named = re.compile(f"(name|variable|attribute) '{name}'")
    return not is_set and any(map(named.search, context.unknown_names))


def _meant(context: EditContext, at: int, piece: RowPiece) -> Iterator[tuple[str, float]]:
    name = piece.text
    if name.lower() in _FROM_OTHER_LANGUAGES:
        yield _FROM_OTHER_LANGUAGES[name.lower()], 0.5
    elif piece.role == "called":
        owner = context.observation.variables[at].get("self")
        methods = [f"self.{each}" for each in dir(owner) if owner and each[0] != "_"]
        own, built_in = context.functions_at(at), [it for it in vars(builtins) if it[0] != "_"]
        yield from ((it, 1.2) for it in most_alike(name, [*own, *methods, *built_in]))
        yield from ((other, 3) for other in own)
    else:
        names = [*context.scope(at), *piece.inner_names]
        yield from ((other, 2.3 - 1.8 * likeness(name, other)) for other in names)
        if "self" in context.observation.variables[at] and name.isidentifier():
            yield f"self.{name}", 1.5
        yield f'"{name}"', 3 if piece.role != "loop" else 5


def _mistyped_return(context: EditContext, at: int, piece: RowPiece) -> Iterator[Edit]:
    """Such as `returnx` or `retrun(x)`, which Python takes for names."""
    text, word = context.rows[at].text, piece.text[: len(_RETURN)]
    if not piece.start and sorted(word.lower()) == sorted(_RETURN):
        yield context.replacing(at, [f"{_RETURN} {text[len(word) :]}"], 0.8, "return")


def _definitions(
    context: EditContext, at: int, name: str, places: list[tuple[int, RowPiece]]
) -> Iterator[Edit]:
    """An import or a first value for it."""
    blocks, function = context.blocks, context.blocks.function[at]
    owners = [each for each in ("math", "random", "statistics") if name in _public_names(each)]
    imports = [f"from {each} import {name}" for each in owners]
    if name in sys.stdlib_module_names or name in _ALIASES:
        imports.append(_ALIASES.get(name, f"import {name}"))
    for text in imports:
        yield context.inserting(0, 0, text, at, 0.8, "missing-step")
    first = blocks.head([places[0][0], *blocks.around(places[0][0])][-1])
    is_changed = any(not it.is_value or isinstance(it.parent, ast.Attribute) for _, it in places)
    starts = ["0", "[]", '""', "1", "None", "False", "True", "{}"]
    for row, piece in places:  # It is set in one branch only, from a variable that would also do.
        if not piece.is_value and blocks.keyword(blocks.parent[row]) in ("if", "elif"):
            starts[1:1] = sorted(context.syntax[row].reads & context.scope(first).keys() - {name})
    for number, value in enumerate(starts):
        cost = (2 if is_changed and not hasattr(builtins, name) else 4) + 0.15 * number
        depth = context.rows[first].depth
        yield context.inserting(first, depth, f"{name} = {value}", at, cost, "missing-step")
        for other in blocks.inside(blocks.parent[function]) if "." in name else ():
            if context.rows[other].text.startswith("def __init__"):
                end, depth = blocks.body_end[other], context.rows[other].depth + 1
                yield context.inserting(end, depth, f"{name} = {value}", at, cost, "missing-step")


def _public_names(module: str) -> list[str]:
    return dir(sys.modules.get(module))
