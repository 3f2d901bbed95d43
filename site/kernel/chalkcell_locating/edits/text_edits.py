"""Changes to the text that a program prints or returns, guided by the text that was expected."""

import ast
import re
from collections.abc import Iterator

from chalkcell_grader.syntax.syntax_tree import called_name
from chalkcell_locating.programs.row_syntax import CONDITIONAL, RowPiece
from chalkcell_locating.programs.splices import Edit

from .edit_context import NUMBERS, EditContext, TextChange, in_place_of, sort_of

_FORMATS = (".2f", ".1f", ".0f", ".3f", "02d")
_TOKENS = re.compile(r"[^\W\d]+|[\d.]*\d|.", re.DOTALL)


def text_edits(context: EditContext) -> Iterator[Edit]:
    texts = [pair for pair in context.clues.wrong_values if type(pair[0]) is type(pair[1]) is str]
    if not texts:
        return
    wanted = list(dict.fromkeys(expected for _, expected in texts[::-1] if 0 < len(expected) < 200))
    changes = list(_reworded(context, texts))
    for at, piece in context.pieces():
        if isinstance(piece.node, ast.JoinedStr):
            changes += _other_formats(context, at, piece)
        if piece.role == "returned" or called_name(piece.node) == "print":
            changes += _laid_out_anew(context, at, piece, wanted[:6])
    yield from context.edits(changes)
    yield from _missing_lines(context, [expected for got, expected in texts[::-1] if not got][:3])


def _laid_out_anew(
    context: EditContext, at: int, piece: RowPiece, wanted: list[str]
) -> Iterator[TextChange]:
    """The same values, with the words and the formats of an expected text that holds them."""
    pieces, is_print = context.syntax[at].pieces, piece.role != "returned"
    nodes = getattr(piece.node, "args", []) if is_print else [piece.node]
    shown = [pieces[each] for node in nodes for each in _shown_values(node)]
    values = {each.within(CONDITIONAL): context.value(at, each) for each in shown}
    for known, cost in ((values, 3.4), (context.scope(at) | values, 4.2)):
        for template in sorted({_template(text, known) for text in wanted if known} - {""}):
            text = f"print({template})" if is_print else template
            yield in_place_of(at, piece, text, cost, "text")


def _shown_values(node: ast.expr) -> Iterator[ast.expr]:
    """The expressions whose values a text is put together from."""
    match node:
        case ast.BinOp(left, ast.Add(), right) if re.search("['\"]|str\\(", ast.unparse(node)):
            yield from (*_shown_values(left), *_shown_values(right))
        case ast.JoinedStr(parts):
            yield from (part.value for part in parts if isinstance(part, ast.FormattedValue))
        case ast.Call(ast.Name("str" | "round" | "format"), [inner, *_]):
            yield from _shown_values(inner)
        case ast.Call(ast.Attribute(ast.Constant(), "format"), given):
            yield from given
        case ast.BinOp(ast.Constant(str()), ast.Mod(), given_values):
            yield from getattr(given_values, "elts", [given_values])
        case _ if not isinstance(node, ast.Constant | ast.Starred):
            yield node


def _template(text: str, values: dict[str, object]) -> str:
    """An f-string that makes the text of these values. Empty if a number would be left in it."""
    fields: dict[str, str] = {}
    for name, value in values.items():
        sort = sort_of(value)
        specs = ("", *_FORMATS[: 4 + (sort == "int")]) if sort in NUMBERS else ("",)
        for spec in specs if sort in (*NUMBERS, "str") and "'" not in name else ():
            fields.setdefault(format(value, spec), f"{{{name}:{spec}}}".replace(":}", "}"))
    fields.pop("", None)
    written = "|".join(map(re.escape, sorted(fields, key=len, reverse=True)))
    parts = re.split(rf"(?<![\d.])({written})(?!\.?\d)", text) if fields else [text]
    if len(parts) == 1 or re.search(r"[\d{}'\\\n]", "".join(parts[::2])):
        return ""
    return "f'" + "".join(fields[it] if at % 2 else it for at, it in enumerate(parts)) + "'"


def _missing_lines(context: EditContext, missing: list[str]) -> Iterator[Edit]:
    """One more `print`, after the last one of a block."""
    last = {
        context.blocks.parent[at]: at
        for at in context.suspects
        if context.rows[at].text.startswith("print(")
    }
    for at in last.values():
        for text in missing:
            is_words = not re.search(r"\d", text)
            shown = repr(text) if is_words else _template(text, context.scope(at))
            if shown:
                depth = context.rows[at].depth
                yield context.inserting(at + 1, depth, f"print({shown})", at, 3.6, "missing-step")


def _other_formats(context: EditContext, at: int, piece: RowPiece) -> Iterator[TextChange]:
    text = context.rows[at].text
    for shown in context.syntax[at].pieces.values():
        if shown.role == "shown" and sort_of(context.value(at, shown)) in NUMBERS:
            spec = re.compile(r"(:[^{}]*)?(?=})").match(text, shown.end)
            if spec and piece.start <= shown.start < piece.end:
                for number, other in enumerate([*(f":{each}" for each in _FORMATS), ""]):
                    cost = 2.8 + 0.25 * number
                    yield TextChange(cost, "rounding", at, *spec.span(), other, (other,))


def _reworded(context: EditContext, texts: list[tuple[str, str]]) -> Iterator[TextChange]:
    """Written text, changed where a wrong text that was made from it differs from the right one."""
    swaps = dict.fromkeys(swap for pair in texts[:6] for swap in _swaps(*pair))
    for at, piece in context.pieces():
        value = piece.node.value if isinstance(piece.node, ast.Constant) else None
        is_text = type(value) is str or isinstance(piece.node, ast.JoinedStr)
        quoted = re.fullmatch(r"""(f?("|'))([^\n]*)\2""", piece.text)
        if not (is_text and quoted) or piece.role == "dropped":
            continue
        start, inside = piece.start + len(quoted[1]), quoted[3]
        if type(value) is str and re.search(r"{\w.*}", inside) and not piece.in_string:
            yield TextChange(2, "text", at, piece.start, piece.start, "f")
        for digits in re.finditer(r"(?<=\.)\d(?=f)", inside):
            span = start + digits.start(), start + digits.end()
            yield from (TextChange(3, "rounding", at, *span, other) for other in "0123")
        fixed = re.sub(r"{[^{}]*}", lambda field: "\0" * len(field[0]), inside)
        for before, old, new, after in swaps:
            if quoted[2] in new or re.search(r"[\\{}\n]", new):
                continue
            for offset, cost in _places(fixed, before, old, after):
                span = start + offset, start + offset + len(old)
                yield TextChange(cost, "text", at, *span, new, ((old, new),))


def _swaps(got: str, expected: str) -> Iterator[tuple[str, str, str, str]]:
    """Each is the text before a difference, its two sides, and the text after it."""
    ours, theirs = _TOKENS.findall(got[:200]), _TOKENS.findall(expected[:200])
    start = _shared_start(ours, theirs)
    end = _shared_start(ours[start:][::-1], theirs[start:][::-1])
    spans = [(start, len(ours) - end, start, len(theirs) - end)]
    # There may be several differences, so the first is also taken by itself.
    spans += [(start, start + one, start, start + other) for one, other in ((1, 1), (0, 1), (1, 0))]
    for first, last, their_first, their_last in spans:
        old, new = "".join(ours[first:last]), "".join(theirs[their_first:their_last])
        if old != new and not re.search(r"\d", old + new):
            yield "".join(ours[:first])[-2:], old, new, "".join(ours[last:])[:2]


def _shared_start(ours: list[str], theirs: list[str]) -> int:
    return [*map(str.__eq__, ours, theirs), False].index(False)


def _places(fixed: str, before: str, old: str, after: str) -> Iterator[tuple[int, float]]:
    """Where `old` stands in a written text, whose fields are blanked, with the right neighbours."""
    for found in re.finditer(f"(?={re.escape(old)})", fixed):
        left = fixed[: found.start()].rpartition("\0")[2][-2:]
        right = fixed[found.start() + len(old) :].partition("\0")[0][:2]
        if before.endswith(left) and after.startswith(right):
            yield found.start(), 2.3 if len(left + old + right) > 1 else 3.6
