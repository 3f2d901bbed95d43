"""A closing bracket in another place, so that it encloses more or less."""

import ast
import re
from collections.abc import Iterator

from chalkcell_locating.programs.row_syntax import RowPiece, RowSyntax, syntax_of
from chalkcell_locating.programs.splices import Edit

from .edit_context import EditContext, TextChange, among


def moved_brackets(context: EditContext, *, crashing: bool) -> Iterator[Edit]:
    """In the rows that raise an error, or else in the others."""
    changes = []
    for at, piece in context.pieces():
        if context.crashes_at(at) == crashing and isinstance(piece.node, ast.Call | ast.Subscript):
            texts = [*_closed_elsewhere(context.syntax[at], piece)]
            cost, end = (2.2 if crashing else 4.4) + among(len(texts)), len(context.rows[at].text)
            changes += [TextChange(cost, "brackets", at, 0, end, text) for text in texts]
    return context.edits(changes)


def _closed_elsewhere(syntax: RowSyntax, piece: RowPiece) -> Iterator[str]:
    text, last = syntax.text, piece.end - 1
    ends = {each.end for each in syntax.pieces.values() if not each.in_string}
    for end in sorted(ends) if not piece.in_string and "\n" not in text else ():
        passed = text[min(end, last) : max(end, last)].removeprefix(text[last] * (end > last))
        if not re.match(r" *[^ ([.]", passed) or not _is_balanced(passed) or end <= piece.start:
            continue
        if end < last:
            moved = text[:end] + text[last] + passed + text[piece.end :]
        else:
            moved = text[:last] + passed + text[last] + text[end:]
        if syntax_of(moved).statement:
            yield moved


def _is_balanced(text: str) -> bool:
    return sum(map(text.count, "([{")) == sum(map(text.count, ")]}"))
