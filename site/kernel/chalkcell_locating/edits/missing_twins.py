"""A comparison, a statement or an item that is missing beside others that are much like it."""

import ast
import itertools
import re
from collections import Counter
from collections.abc import Iterator

from chalkcell_locating.programs.program_rows import CodeRow
from chalkcell_locating.programs.row_syntax import AND, OR, SUM, RowPiece
from chalkcell_locating.programs.splices import Edit, Splice

from .edit_context import NUMBERS, EditContext, TextChange, among, in_place_of, sort_of

_OPPOSITES = (("+", "-"), ("<", ">"), ("max", "min"))


def missing_twins(context: EditContext) -> Iterator[Edit]:
    changes: list[TextChange] = []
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
        elif (
            piece.role in ("kept", "returned", "compared")
            and sort_of(context.value(at, piece)) in NUMBERS
        ):
            for twin in _of_unread(context, at, piece.text):
                text = f"{piece.within(SUM)} + ({twin})"
                changes.append(in_place_of(at, piece, text, 4, "expression", binding=SUM))
    yield from context.edits(changes)
    for at in context.suspects:
        row = context.rows[at]
        if context.blocks.keywords[at] in ("if", "for", "while"):
            yield from _twin_blocks(context, at)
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


def _renamed(text: str, names: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)


def _of_unread(context: EditContext, at: int, text: str) -> Iterator[str]:
    """The same sum, of the variables that nothing reads."""
    names = [it for it in dict.fromkeys(re.findall(r"\w+", text)) if it in context.scope(at)]
    unread = sorted(context.unread[context.blocks.function[at]])[:3]
    for others in itertools.permutations(unread, len(names)) if names else ():
        yield _renamed(text, dict(zip(names, others, strict=True)))


def _twin_blocks(context: EditContext, at: int) -> Iterator[Edit]:
    """The statement once more, with two variables, two fields, or rows and columns exchanged."""
    end, line = context.blocks.end(at), context.rows[at].line
    rows, sorts = context.rows[at:end], context.sorts(at)
    whole = "\0".join(row.text for row in rows)
    pairs = [it for it in itertools.combinations(sorts, 2) if sorts[it[0]] == sorts[it[1]]]
    twins = [_renamed(whole, {one: other, other: one}) for one, other in [*pairs, ("0", "1")]]
    twins.append(re.sub(r"(\[[^][]+\])(\[[^][]+\])", r"\2\1", whole))
    for twin in [it for it in dict.fromkeys(twins) if it != whole] if len(rows) <= 5 else ():
        texts = zip(rows, twin.split("\0"), strict=True)
        splice = Splice(end, end, [CodeRow(row.depth, text, line) for row, text in texts])
        yield Edit(4.2 + among(len(twins)), "missing-case", [splice], [line], [at])


def _other_items(
    context: EditContext, at: int, piece: RowPiece, nodes: list[ast.expr]
) -> Iterator[TextChange]:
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
