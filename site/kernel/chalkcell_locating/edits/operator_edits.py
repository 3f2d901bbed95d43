"""Another operator, and conditions with a part too many or a part left unsaid."""

import ast
import itertools
import re
from collections.abc import Iterator

from chalkcell_grader.locating.location import FaultKind
from chalkcell_locating.programs.row_syntax import PRODUCT, SUM, UNARY, RowPiece, RowSyntax
from chalkcell_locating.programs.splices import Edit

from .edit_context import NUMBERS, EditContext, TextChange, in_place_of, sort_of

_OTHERS: dict[str, dict[str, float]] = {
    "<": {"<=": 2, ">": 2.8, ">=": 3.3, "==": 3.9, "!=": 3.7},
    "<=": {"<": 2, ">=": 2.8, ">": 3.3, "==": 3.3},
    ">": {">=": 2, "<": 2.8, "<=": 3.3, "==": 3.7, "!=": 3.5},
    ">=": {">": 2, "<=": 2.8, "<": 3.3, "==": 3.3},
    "==": {"!=": 3, "<=": 3.2, ">=": 3.2, "<": 4, ">": 4},
    "!=": {"==": 3, "<": 3.6, ">": 3.6, "<=": 4.5, ">=": 4.5},
    "is": {"==": 2.5, "is not": 3.3},
    "is not": {"!=": 2.5, "is": 3.3},
    "in": {"not in": 3},
    "not in": {"in": 3},
    "and": {"or": 2.5},
    "or": {"and": 2.5},
    "+": {"-": 3.2, "*": 3.8},
    "-": {"+": 3.2, "/": 5},
    "*": {"+": 3.8, "/": 3.8, "**": 4.2},
    "/": {"//": 2.5, "*": 3.8, "%": 3.8, "-": 5},
    "//": {"/": 2.3, "%": 3.3},
    "%": {"//": 3.3, "/": 4},
    "**": {"*": 3.5},
    "&": {"|": 3, "and": 4, "^": 4, "-": 4},
    "|": {"&": 3, "or": 4, "^": 4, "-": 4},
}
_ANY_ORDER = (ast.Add, ast.Mult)
_OPERATOR = re.compile(r"is +not|not +in|[a-z]+|[<>=!]=|\*\*|//|[-+*/%<>&|]")


def operator_edits(context: EditContext) -> Iterator[Edit]:
    yield from context.edits(each for at in context.suspects for each in _changes(context, at))
    for at in context.suspects:
        yield from _sum_or_product(context, at)


def _changes(context: EditContext, at: int) -> Iterator[TextChange]:
    syntax = context.syntax[at]
    for node in (syntax.statement, *syntax.pieces):
        match node:
            case ast.Compare(left, _, others):
                is_number = sort_of(context.value(at, syntax.pieces[left])) in (
                    *NUMBERS,
                    "unknown",
                    "array",
                )
                for change in _between(syntax, at, [left, *others], "comparison"):
                    # Texts and lists are seldom put in order where they were to be equal.
                    is_odd = (
                        "==" in syntax.text[change.start : change.end]
                    ) and change.text != "!="
                    yield (
                        change._replace(cost=change.cost + 1.3)
                        if is_odd and not is_number
                        else change
                    )
            case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
                yield from _between(syntax, at, [left, right], "operator")
                if isinstance(node, ast.BinOp):
                    yield from _regrouped(syntax, at, node)
            case ast.BoolOp(_, values):
                yield from _between(syntax, at, values, "condition")
                yield from _of_parts(syntax, at, syntax.pieces[node], values)


def _between(
    syntax: RowSyntax, at: int, operands: list[ast.expr], kind: FaultKind
) -> Iterator[TextChange]:
    pieces = [syntax.pieces[each] for each in operands]
    for left, right in itertools.pairwise(pieces):
        if found := _OPERATOR.search(syntax.text, left.end, right.start):
            for other, cost in _OTHERS.get(old := " ".join(found[0].split()), {}).items():
                is_strictness = other.rstrip("=") == old.rstrip("=")
                groups = [(old, other), (old, other, at), *[("strict", at)] * is_strictness]
                text = f" {other} " if other.isalpha() and not old.isalpha() else other
                yield TextChange(cost, kind, at, *found.span(), text, tuple(groups))


def _of_parts(
    syntax: RowSyntax, at: int, whole: RowPiece, values: list[ast.expr]
) -> Iterator[TextChange]:
    assert isinstance(whole.node, ast.BoolOp)
    joint = " and " if isinstance(whole.node.op, ast.And) else " or "
    texts = [syntax.pieces[each].within(whole.binding) for each in values]

    def joined(parts: list[str], cost: float, joint: str = joint) -> TextChange:
        return in_place_of(at, whole, joint.join(parts), cost, "condition", binding=whole.binding)

    for left_out in range(len(texts)):
        yield joined(texts[:left_out] + texts[left_out + 1 :], 3.1)
    # As in `day == "Sat" or "Sun"`, and in `a and b > 0`.
    is_bare = [not isinstance(it, ast.Compare | ast.BoolOp | ast.UnaryOp) for it in values]
    first, last = values[0], values[-1]
    if isinstance(first, ast.Compare) and any(is_bare):
        lead = syntax.text[syntax.pieces[first].start : syntax.pieces[first.comparators[-1]].start]
        parts = [lead * bare + text for bare, text in zip(is_bare, texts, strict=True)]
        if lead.count("(") == lead.count(")"):
            yield from (joined(parts, 1.5, each) for each in (" or ", " and "))
    if isinstance(last, ast.Compare) and any(is_bare):
        tail = syntax.text[syntax.pieces[last.left].end : syntax.pieces[last].end]
        parts = [text + tail * bare for bare, text in zip(is_bare, texts, strict=True)]
        if tail.count("(") == tail.count(")"):
            yield joined(parts, 2.5)


def _regrouped(syntax: RowSyntax, at: int, node: ast.BinOp) -> Iterator[TextChange]:
    """Three operands, with the other two of them worked out first."""
    whole = syntax.pieces[node]
    for inner in (node.left, node.right):
        if not isinstance(inner, ast.BinOp) or type(inner.op) is type(node.op) in _ANY_ORDER:
            continue
        is_left = inner is node.left
        nodes = (
            [inner.left, inner.right, node.right]
            if is_left
            else [node.left, inner.left, inner.right]
        )
        one, two, three = pieces = [syntax.pieces[each] for each in nodes]
        signs = [
            _OPERATOR.search(syntax.text, a.end, b.start) for a, b in itertools.pairwise(pieces)
        ]
        if not (signs[0] and signs[1]):
            continue
        first, second = signs[0][0], signs[1][0]
        if is_left:
            last_two = f"{two.within(PRODUCT)} {second} {three.within(UNARY)}"
            text = f"{one.within(PRODUCT)} {first} ({last_two})"
        else:
            first_two = f"{one.within(SUM)} {first} {two.within(PRODUCT)}"
            text = f"({first_two}) {second} {three.within(UNARY)}"
        had_brackets = syntax.pieces[inner].binding < whole.binding + (not is_left)
        yield in_place_of(at, whole, text, 4 if had_brackets else 3.1, "brackets", binding=SUM)


def _sum_or_product(context: EditContext, at: int) -> Iterator[Edit]:
    """Its operator and its first value have to change together."""
    found = re.match(r"(\w+) *(?:([+*])=|= *\1 *([+*]))", context.rows[at].text)
    if not found:
        return
    sign = found.lastindex or 0
    other, old, new = ("*", "0", "1") if found[sign] == "+" else ("+", "1", "0")
    for first, row in enumerate(context.rows[:at]):
        if row.text.replace(" ", "") == f"{found[1]}={old}":
            start = TextChange(0, "operator", first, len(row.text) - 1, len(row.text), new)
            yield context.together(
                [start, TextChange(0, "operator", at, *found.span(sign), other)], 3.6
            )
