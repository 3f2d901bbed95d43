"""Another operator, and conditions with a part too many or a part left unsaid."""

import ast
import itertools
import re
from collections.abc import Iterator

from chalkcell_grader.locating.location import FaultKind
from chalkcell_locating.programs.row_syntax import Piece, RowSyntax
from chalkcell_locating.programs.splices import Edit

from .edit_context import Change, EditContext, in_place_of

_OTHERS: dict[str, dict[str, float]] = {
    "<": {"<=": 2, ">": 2.8, ">=": 3.3, "==": 4.3, "!=": 4.3},
    "<=": {"<": 2, ">=": 2.8, ">": 3.3, "==": 3.8},
    ">": {">=": 2, "<": 2.8, "<=": 3.3, "==": 4.3, "!=": 4.3},
    ">=": {">": 2, "<=": 2.8, "<": 3.3, "==": 3.8},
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
    "&": {"|": 3, "and": 4},
    "|": {"&": 3, "or": 4},
}
_OPERATOR = re.compile(r"is +not|not +in|[a-z]+|[<>=!]=|\*\*|//|[-+*/%<>&|]")


def operator_edits(context: EditContext) -> Iterator[Edit]:
    return context.edits(each for at in context.suspects for each in _changes(context, at))


def _changes(context: EditContext, at: int) -> Iterator[Change]:
    syntax = context.syntax[at]
    for node in (syntax.statement, *syntax.pieces):
        match node:
            case ast.Compare(left, _, others):
                yield from _between(syntax, at, [left, *others], "comparison")
            case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
                yield from _between(syntax, at, [left, right], "operator")
            case ast.BoolOp(_, values):
                yield from _between(syntax, at, values, "condition")
                yield from _of_parts(syntax, at, syntax.pieces[node], values)


def _between(
    syntax: RowSyntax, at: int, operands: list[ast.expr], kind: FaultKind
) -> Iterator[Change]:
    pieces = [syntax.pieces[each] for each in operands]
    for left, right in itertools.pairwise(pieces):
        if found := _OPERATOR.search(syntax.text, left.end, right.start):
            for other, cost in _OTHERS.get(old := " ".join(found[0].split()), {}).items():
                is_strictness = other.rstrip("=") == old.rstrip("=")
                groups = [(old, other), (old, other, at), *[("strict", at)] * is_strictness]
                text = f" {other} " if other.isalpha() and not old.isalpha() else other
                yield Change(cost, kind, at, *found.span(), text, tuple(groups))


def _of_parts(syntax: RowSyntax, at: int, whole: Piece, values: list[ast.expr]) -> Iterator[Change]:
    assert isinstance(whole.node, ast.BoolOp)
    joint = " and " if isinstance(whole.node.op, ast.And) else " or "
    texts = [syntax.pieces[each].within(whole.binding) for each in values]

    def joined(parts: list[str], cost: float, joint: str = joint) -> Change:
        return in_place_of(at, whole, joint.join(parts), cost, "condition", binding=whole.binding)

    for left_out in range(len(texts)):
        yield joined(texts[:left_out] + texts[left_out + 1 :], 3.5)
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
