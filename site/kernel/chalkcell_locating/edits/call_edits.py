"""Another function or method, other arguments, and items in another order."""

import ast
import builtins
import itertools
from collections.abc import Iterator

from chalkcell_grader.locating.location import FaultKind
from chalkcell_grader.syntax.syntax_tree import called_name
from chalkcell_locating.programs.row_syntax import ATOM, SUM, UNARY, RowPiece, RowSyntax
from chalkcell_locating.programs.splices import Edit

from .edit_context import NUMBERS, UNKNOWN, EditContext, TextChange, among, in_place_of, sort_of
from .name_edits import most_alike

# Functions or methods that are taken for each other, with what it costs.
_FAMILIES = {
    2.8: """min max, argmin argmax, minimum maximum, any all, append extend, int float, floor ceil,
        lower upper, keys values items, reverse sort, title capitalize, xlabel ylabel,
        set_xlabel set_ylabel, bar barh, idxmin idxmax, nlargest nsmallest, isna notna""",
    3.5: """lower upper title capitalize, strip lstrip rstrip, startswith endswith, find rfind,
        find index, isalpha isdigit isalnum isspace isupper islower, sum len, max argmax,
        min argmin, any sum, sum mean, mean median, std var, sort argsort, zeros ones,
        read readline readlines, remove discard pop, index count, list tuple set sorted,
        sorted reversed, sum cumsum, mean nanmean, sum nansum, max nanmax, min nanmin, ord chr,
        union intersection difference, ljust rjust center, split splitlines, add update,
        int round, pop popleft, isnan isinf, isdigit isnumeric, plot scatter bar, head tail,
        count size nunique sum, max idxmax, min idxmin, sort_values sort_index""",
    4.5: "sum len min max, sum mean min max std prod, int str, floor ceil round, add append,"
    " sum count_nonzero",
}
_RELATIVES: dict[str, dict[str, float]] = {}
for _cost, _families in sorted(_FAMILIES.items(), reverse=True):
    for _family in _families.split(","):
        for _one, _other in itertools.permutations(_family.split(), 2):
            _RELATIVES.setdefault(_one, {})[_other] = _cost

_NEW_ARRAYS = ("array", "asarray", "zeros", "zeros_like", "ones", "full", "empty", "empty_like")
_ORDERING = ("sorted", "sort", "max", "min")
_OVER_AN_AXIS = {*"sum mean max min std var argmax argmin median any all cumsum sort".split()}
_OVER_AN_AXIS |= {"count_nonzero", "nanmean", "nansum", "average", "diff", "concatenate", "norm"}


def call_edits(context: EditContext) -> Iterator[Edit]:
    changes: list[TextChange] = []
    for at, piece in context.pieces():
        if piece.role == "called":
            changes += _other_functions(context, at, piece)
        elif isinstance(piece.node, ast.Call):
            changes += _other_arguments(context, at, piece, piece.node)
        if isinstance(piece.node, ast.Call | ast.Tuple | ast.List | ast.Dict):
            changes += _other_orders(context.syntax[at], at, piece)
        if piece.role == "key":
            changes += _other_keys(context, at, piece)
    return context.edits(changes)


def _other_functions(context: EditContext, at: int, piece: RowPiece) -> Iterator[TextChange]:
    node, module = piece.node, context.observation.module
    if isinstance(node, ast.Attribute):
        name, owner = node.attr, context.value(at, context.syntax[at].pieces[node.value])
        known = [] if owner is UNKNOWN else dir(owner)
        others = {it: cost for it, cost in _RELATIVES.get(name, {}).items() if it in known}
        if known and name not in known:
            adding = [each for each in ("append", "add") if each in known]
            others |= dict.fromkeys([*others, *most_alike(name, known), *adding], 1.5)
        elif sort_of(owner) == "object":
            others |= {it: 4 for it in vars(type(owner)) if it[0] != "_"}
    elif isinstance(node, ast.Name):
        name, relatives = node.id, _RELATIVES.get(node.id, {})
        others = {
            it: cost for it, cost in relatives.items() if it in module or hasattr(builtins, it)
        }
        own = context.functions_at(at)
        others |= dict.fromkeys(own if name in own else (), 3.3)
    else:
        return
    for other, cost in others.items():
        yield TextChange(
            cost, "call", at, piece.end - len(name), piece.end, other, ((name, other),)
        )


def _other_arguments(
    context: EditContext, at: int, piece: RowPiece, call: ast.Call
) -> Iterator[TextChange]:
    pieces, name = context.syntax[at].pieces, called_name(call)
    function, given = pieces[call.func].within(ATOM), [pieces[each].within() for each in call.args]
    named = {it.arg or "": pieces[it.value].within() for it in call.keywords}
    if "" in named:
        return
    owner = pieces[call.func.value] if isinstance(call.func, ast.Attribute) else None

    def calling(cost: float, *arguments: str, to: str = function, **changed: str) -> TextChange:
        settings = [f"{key}={it}" for key, it in (named | changed).items() if it]
        text = f"{to}({', '.join([*arguments, *settings])})"
        group = [(name, *changed.items())] if changed else []
        return in_place_of(at, piece, text, cost, "call" if to != function else "argument", *group)

    yield from (calling(3.3, *given, **{key: ""}) for key in named)
    if len(given) > 1 or context.crashes_at(at):
        cost = 2.8 if context.crashes_at(at) else 4.3
        yield from (calling(cost, *given[:it], *given[it + 1 :]) for it in range(len(given)))
    if piece.role != "dropped":
        inner = [*map(pieces.__getitem__, call.args[:1]), *filter(None, [owner])]
        for each in inner:
            if each.is_value and sort_of(context.value(at, each)) != "module":
                group = (name, "dropped")
                yield in_place_of(at, piece, each.text, 3.5, "call", group, binding=each.binding)
    if context.crashes_at(at) and context.value(at, piece) is UNKNOWN:
        names = list(context.scope(at))
        for other, first in itertools.product(names, (False, True)[: 1 + bool(given)]):
            arguments = [other, *given] if first else [*given, other]
            yield calling(2.8 + among(len(names)), *arguments)
        if given and not owner:  # A method, called as a function.
            yield calling(2.5, *given[1:], to=f"{pieces[call.args[0]].within(ATOM)}.{name}")
    elif name in ("max", "min") and len(given) > 1:
        yield from (calling(4, *given, other) for other in context.names(at, NUMBERS))
    if name == "sort" and owner and (piece.role != "dropped" or context.crashes_at(at)):
        yield calling(1, owner.text, to="sorted")
    if name in ("sorted", "sort") and "reverse" not in named:
        yield calling(2.5, *given, reverse="True")
    if name in _ORDERING and len(given) < 2:
        source = pieces[call.args[0]] if given else owner
        items = context.value(at, source) if source else None
        own = [(f"{source.within(ATOM)}.get", 2.6)] if source and isinstance(items, dict) else []
        for key, cost in [*own, *_keys_for(_first_item(items))]:
            yield calling(cost + 0.3 * ("key" in named), *given, key=key)
            if name.startswith("sort"):
                reverse = "" if "reverse" in named else "True"
                yield calling(cost + 0.8, *given, key=key, reverse=reverse)
    if name in _OVER_AN_AXIS and "np" in context.observation.module and owner:
        yield from (calling(2.6, *given, axis=axis) for axis in "01" if "axis" not in named)
        yield calling(3, *given, keepdims="True")
        yield calling(3.6, *given, axis="1", keepdims="True")
        yield from [calling(3.3, *given, ddof="1")] * (name in ("std", "var"))
    if name in _NEW_ARRAYS and owner:
        yield from (calling(3.3, *given, dtype=kind) for kind in ("float", "int"))
    if name == "print" and given:
        yield from (calling(3.8, *given, end=end) for end in ('""', '" "'))
        yield from (calling(3.3, *given, sep=sep) for sep in ['""'] if len(given) > 1)


def _first_item(items: object) -> object:
    is_safe = isinstance(items, list | tuple | set | dict | type({}.items()))
    return next(iter(items), None) if is_safe else None  # type: ignore[call-overload]


def _keys_for(item: object) -> Iterator[tuple[str, float]]:
    if isinstance(item, str):
        yield from (("len", 3.5), ("str.lower", 3.5))
    elif isinstance(item, int | float):
        yield "abs", 4.5
    elif isinstance(item, tuple | list | dict):
        fields = [f"item[{it!r}]" for it in (item if type(item) is dict else range(len(item)))][:4]
        yield from ((f"lambda item: {field}", 3) for field in fields)
        values = item.values() if isinstance(item, dict) else item
        negated = [f"-{it}" for it, value in zip(fields, values, strict=False) if _is_number(value)]
        for one, other in itertools.permutations([*fields, *negated], 2):
            if one.lstrip("-") != other.lstrip("-"):
                yield f"lambda item: ({one}, {other})", 4.6


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _other_keys(context: EditContext, at: int, piece: RowPiece) -> Iterator[TextChange]:
    """A key for sorting, with a part turned round, or with one more field in it."""
    pieces = context.syntax[at].pieces
    parts = [pieces[it] for it in piece.node.elts] if isinstance(piece.node, ast.Tuple) else [piece]
    for part in parts if len(parts) > 1 else ():
        if _is_number(context.value(at, part)):
            yield in_place_of(at, part, f"-{part.within(ATOM)}", 3, "order")
    name = piece.inner_names[-1] if piece.inner_names else ""
    item = next((context.value(at, it) for it in pieces.values() if it.text == name), None)
    fields = [f"{name}[{it}]" for it in range(len(item))] if isinstance(item, tuple | list) else []
    for field in [*fields[:4], name] if name else ():
        for sign in ("", "-"):
            text = f"({', '.join(each.within() for each in parts)}, {sign}{field})"
            yield in_place_of(at, piece, text, 3.6, "missing-case")
        if field != piece.text and _is_number(context.value(at, piece)):
            for sign in "-+*/":
                text = f"{piece.within(UNARY)} {sign} {field}"
                yield in_place_of(at, piece, text, 4.3, "expression", binding=SUM)


def _other_orders(syntax: RowSyntax, at: int, piece: RowPiece) -> Iterator[TextChange]:
    node = piece.node
    nodes = (
        getattr(node, "args", None) or getattr(node, "elts", None) or getattr(node, "values", [])
    )
    items = [syntax.pieces[each] for each in nodes]
    for one, other in itertools.combinations(items, 2) if len(items) <= 7 else ():
        between = syntax.text[one.end : other.start]
        text = other.within() + between + one.within()
        kind: FaultKind = "argument" if isinstance(node, ast.Call) else "order"
        yield TextChange(3.2 + among(len(items) - 1), kind, at, one.start, other.end, text)
