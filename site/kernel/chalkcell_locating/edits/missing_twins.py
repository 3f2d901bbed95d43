"""A comparison, a statement or an item that is missing beside others that are much like it."""

import ast
import re
from collections import Counter
from collections.abc import Iterator

from chalkcell_locating.programs.row_syntax import AND, OR, Piece
from chalkcell_locating.programs.splices import Edit

from .edit_context import Change, EditContext, among, in_place_of, sort_of

_OPPOSITES = (("+", "-"), ("<", ">"), ("max", "min"))


def missing_twins(context: EditContext) -> Iterator[Edit]:
    changes: list[Change] = []
    for at, piece in context.pieces():
        if isinstance(piece.node, ast.Compare) and piece.role in ("test", "returned", "kept"):
            twins = _twins(context, at, piece.text)
            for twin in twins:
                for word, binding in (("and", AND), ("or", OR)):
                    text, cost = f"{piece.text} {word} {twin}", 3.8 + among(len(twins))
                    changes.append(
                        in_place_of(at, piece, text, cost, "missing-case", binding=binding)
                    )
        elif isinstance(piece.node, ast.List | ast.Tuple | ast.Set) and piece.is_value:
            changes += _other_items(context, at, piece, piece.node.elts)
    yield from context.edits(changes)
    for at in context.suspects:
        row = context.rows[at]
        if not context.blocks.keywords[at] and not row.text.startswith(("return", "print")):
            twins = _twins(context, at, row.text) if "\n" not in row.text else []
            cost = 4.6 + among(len(twins))
            yield from (
                context.inserting(at + 1, row.depth, it, at, cost, "missing-step") for it in twins
            )


def _twins(context: EditContext, at: int, text: str) -> list[str]:
    """With a sign turned round, or with another field, attribute or variable throughout."""
    twins = [text.replace(old, new) for pair in _OPPOSITES for old, new in (pair, pair[::-1])]
    for field in dict.fromkeys(re.findall(r"\[-?\d\]", text)):
        twins += [text.replace(field, f"[{other}]") for other in (0, 1, 2, -1)]
    sorts = context.sorts(at)
    for name in dict.fromkeys(re.findall(r"(?:self\.)?\w+", text)):
        for other in context.names(at, [sorts[name]]) if name in sorts else ():
            if ("." in name) == ("." in other) and not re.search(rf"\b{other}\b", text):
                twins.append(
                    re.sub(rf"\b{name.rpartition('.')[2]}\b", other.rpartition(".")[2], text)
                )
    return [twin for twin in dict.fromkeys(twins) if twin != text]


def _other_items(
    context: EditContext, at: int, piece: Piece, nodes: list[ast.expr]
) -> Iterator[Change]:
    """Among fixed values, one fewer, or a number more that the failing cases have in common."""
    values = [node.value for node in nodes if isinstance(node, ast.Constant)]
    if not 1 < len(values) == len(nodes) <= 12:
        return
    for number in range(len(values)):
        text = repr(values[:number] + values[number + 1 :])
        yield in_place_of(at, piece, text, 4.2, "value")
    if all(sort_of(each) == "int" for each in values):
        cases = map(context.cases.__getitem__, context.failing)
        texts = (f"{it.call} {it.input} {it.expected} {it.prints}"[:300] for it in cases)
        counts = Counter(it for text in texts for it in dict.fromkeys(re.findall(r"\d{1,6}", text)))
        for more in [int(it) for it, _ in counts.most_common() if int(it) not in values][:6]:
            ordered = sorted([*values, more], reverse=values[0] > values[-1])  # type: ignore[type-var, operator]
            yield in_place_of(at, piece, repr(ordered), 3.8, "missing-case")
