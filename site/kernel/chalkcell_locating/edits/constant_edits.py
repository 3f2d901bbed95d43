"""Another number, truth value or text in the place of one that is written out."""

import ast
import math
import re
from collections.abc import Iterator
from typing import Any

from chalkcell_grader.judging.compare import Strictness, differences, output_lines
from chalkcell_locating.programs.row_syntax import Piece
from chalkcell_locating.programs.splices import Edit

from .edit_context import NUMBERS, Change, EditContext, among, in_place_of, sort_of

_NEUTRAL = ("0", "None", "False", "True", "[]", '""', "-1", "1")
_FORMATS = (".2f", ".1f", ".0f", ".3f", "02d")
_MAX_DIFFERENCES = 8
_TOKENS = re.compile(r"[^\W\d]+|[\d.]*\d|.", re.DOTALL)


def constant_edits(context: EditContext) -> Iterator[Edit]:
    pieces = (it for each in context.syntax for it in each.pieces.values() if it.role != "dropped")
    written = [it.node.value for it in pieces if isinstance(it.node, ast.Constant)]
    wrong = list(wrong_values(context))
    changes: list[Change] = []
    for at, piece in context.pieces():
        if isinstance(piece.node, ast.Constant) and piece.role != "dropped":
            value = piece.node.value
            kind = "index" if piece.role in ("index", "bound") and type(value) is int else "value"
            kind = "text" if type(value) is str else kind
            others: dict[str, float] = {}
            for text, cost in _others(context, at, piece, written, wrong):
                others[text] = min(cost, others.get(text, cost))
            for text, cost in others.items():
                groups = [(piece.text, text), (piece.text, text, at)]
                changes.append(in_place_of(at, piece, text, cost, kind, *groups, binding=13))  # type: ignore[arg-type]
        elif isinstance(piece.node, ast.JoinedStr):
            changes += _other_formats(context, at, piece)
    return context.edits([*changes, *_reworded(context, wrong)])


def wrong_values(context: EditContext) -> Iterator[tuple[Any, Any]]:
    """What the failing cases gave and should have given, down to the parts that differ."""
    for index in context.failing:
        case, outcome = context.cases[index], context.scores[index].outcome
        if outcome.ending != "returned" or case.raises:
            continue
        texts = [(outcome.printed, case.prints)]
        texts += [(outcome.files.get(name), right) for name, right in case.files.items()]  # type: ignore[misc]
        for got, expected in texts:
            if isinstance(got, str) and isinstance(expected, str):
                lines = zip(output_lines(got), output_lines(expected), strict=False)
                yield from [pair for pair in lines if pair[0] != pair[1]][:_MAX_DIFFERENCES]
        found = differences(outcome.value, case.expected, Strictness())
        places = [each for _, each in zip(range(_MAX_DIFFERENCES), found, strict=False)]
        yield from ((it.got, it.expected) for it in places if it.kind not in ("missing", "extra"))
        missing, extra = (
            [it.path[-1] for it in places if it.kind == k] for k in ("missing", "extra")
        )
        yield from ((one, other) for one in extra for other in missing)


def _others(
    context: EditContext, at: int, piece: Piece, written: list[Any], wrong: list[tuple[Any, Any]]
) -> Iterator[tuple[str, float]]:
    value = context.value(at, piece)
    sort, is_result = sort_of(value), piece.role in ("returned", "kept")
    for got, expected in wrong:
        is_plain = expected is None or isinstance(expected, int | float | str)
        if type(got) is type(value) and got == value and (is_plain or not expected):
            yield repr(expected), 2.3 if is_result or sort == "str" else 3.8
    if is_result:
        yield from ((text, 4) for text in _NEUTRAL)
        names = list(context.scope(at))
        for name, other in context.sorts(at).items():
            yield name, (3.4 if other == sort or value is None else 4.6) + among(len(names))
            if other in ("list", "tuple", "str") and sort in (*NUMBERS, "none", "str", "bool"):
                yield f"{name}[0]", 3.2 if piece.role == "kept" else 4.8
                yield f"len({name})", 3.6 if piece.role == "returned" else 4.5
                yield f"{name}[-1]", 5
    elif sort in (*NUMBERS, "str"):
        names = context.names(at, NUMBERS if sort != "str" else [sort])
        unread = context.unread[context.blocks.function[at]]
        yield from ((it, 2.8 if it in unread else 4.2 + among(len(names))) for it in names)
    if sort == "bool":
        yield repr(not value), 2.8
    elif sort in NUMBERS:
        yield from _numbers(context, at, piece, value, wrong)
        yield from ((repr(it), 4.2) for it in written if sort_of(it) in NUMBERS)
    elif sort == "str":
        yield from _texts(value)
        yield from ((repr(it), 4) for it in written if type(it) is str and len(it) < 20)
        yield from _keys(context, at, piece)


def _numbers(
    context: EditContext, at: int, piece: Piece, value: float, wrong: list[tuple[Any, Any]]
) -> Iterator[tuple[str, float]]:
    is_start = piece.role == "kept" and isinstance(piece.parent, ast.Assign)
    if isinstance(value, int):
        yield from ((repr(value + step), 2.7 if abs(value) < 4 else 3.3) for step in (1, -1))
        yield from ((repr(value + step), 4.2) for step in (2, -2))
    yield from ((text, 4) for text in ("0", "1", repr(-value)))
    if is_start:
        yield from (('float("inf")', 3.2), ('float("-inf")', 3.2))
        for name in context.names(at, ("list", "tuple")):
            first = next(iter(context.scope(at)[name]), None)
            fields = range(min(len(first), 4)) if isinstance(first, tuple | list) else ()
            yield from ((f"{name}[0][{field}]", 3.8) for field in fields)
    if piece.role in ("index", "bound"):
        yield from (("-1", 3.3), ("0", 3.3))
        return
    if value not in (0, 1, 2):
        yield from ((_short(value * factor), 4.2) for factor in (10, 0.1, 100, 0.01))
    if isinstance(value, float):
        yield from ((_short(other), 4) for other in (1 - value, 1 + value, value - 1))
    yield from _solved(value, wrong)
    if piece.role == "compared" and abs(value) > 2:  # A limit lies at a failing case's number.
        texts = (f"{context.cases[it].call} {context.cases[it].input}" for it in context.failing)
        near = {float(it) for text in texts for it in re.findall(r"\d+(?:\.\d+)?", text[:200])}
        yield from ((_short(it), 5) for it in sorted(near, key=lambda it: abs(it - value))[:4])


def _solved(value: float, wrong: list[tuple[Any, Any]]) -> Iterator[tuple[str, float]]:
    """The round numbers that would do, were the result to grow with this one."""
    for got, expected in wrong[:3]:
        if all(type(it) in (int, float) and abs(it) < 1e12 for it in (got, expected, value)):
            guesses = [value + expected - got, value - expected + got]
            if got and expected:
                guesses += [value * expected / got, value * got / expected]
            yield from ((_short(it), 4.8) for it in guesses if float(f"{it:.3g}") == round(it, 9))


def _short(number: float) -> str:
    return f"{number:.10g}" if math.isfinite(number) else "0"


def _texts(value: str) -> Iterator[tuple[str, float]]:
    if value in ("True", "False", "None") or value.lstrip("-").isdecimal():
        yield value.lstrip("0") or "0", 2
    for other in (value.lower(), value.upper(), value.capitalize(), value.strip()):
        yield repr(other), 3.8 if other != value else math.inf
    if len(value) < 3 and not value.isalnum():
        yield from ((repr(other), 3.6) for other in ("", " ", ",", ", ", "\n"))
    if value in ("r", "w", "a"):
        yield from ((repr(mode), 3.3) for mode in "rwa")
    if value.isalpha() and 3 < len(value) == len(set(value)):  # Such as the vowels.
        yield repr(value.lower() + value.upper()), 3.8


def _keys(context: EditContext, at: int, piece: Piece) -> Iterator[tuple[str, float]]:
    """The dict's own keys for a key, and what is compared with it for a compared text."""
    for other in context.syntax[at].pieces.values():
        if other.parent is piece.parent and other is not piece:
            value = context.value(at, other)
            keys = list(value)[:8] if isinstance(value, dict) else []
            cost = 2.3 if context.crashes_at(at) else 3.6
            yield from ((repr(key), cost) for key in keys if type(key) is str)


def _other_formats(context: EditContext, at: int, piece: Piece) -> Iterator[Change]:
    text = context.rows[at].text
    for shown in context.syntax[at].pieces.values():
        if shown.role == "shown" and sort_of(context.value(at, shown)) in NUMBERS:
            spec = re.compile(r"(:[^{}]*)?(?=})").match(text, shown.end)
            if spec and piece.start <= shown.start < piece.end:
                for number, other in enumerate([*(f":{each}" for each in _FORMATS), ""]):
                    cost = 2.8 + 0.25 * number
                    yield Change(cost, "rounding", at, *spec.span(), other, (other,))


def _reworded(context: EditContext, wrong: list[tuple[Any, Any]]) -> Iterator[Change]:
    """Written text, changed where a wrong text that was made from it differs from the right one."""
    texts = [pair for pair in wrong if type(pair[0]) is type(pair[1]) is str]
    swaps = dict.fromkeys(swap for pair in texts[:6] for swap in _swaps(*pair))
    for at, piece in context.pieces():
        value = piece.node.value if isinstance(piece.node, ast.Constant) else None
        is_text = type(value) is str or isinstance(piece.node, ast.JoinedStr)
        quoted = re.fullmatch(r"""(f?("|'))([^\n]*)\2""", piece.text)
        if not (is_text and quoted) or piece.role == "dropped":
            continue
        start, inside = piece.start + len(quoted[1]), quoted[3]
        if type(value) is str and re.search(r"{\w.*}", inside) and not piece.in_string:
            yield Change(2, "text", at, piece.start, piece.start, "f")
        for digits in re.finditer(r"(?<=\.)\d(?=f)", inside):
            span = start + digits.start(), start + digits.end()
            yield from (Change(3, "rounding", at, *span, other) for other in "0123")
        fixed = re.sub(r"{[^{}]*}", lambda field: "\0" * len(field[0]), inside)
        for before, old, new, after in swaps:
            if quoted[2] in new or re.search(r"[\\{}\n]", new):
                continue
            for offset, cost in _places(fixed, before, old, after):
                span = start + offset, start + offset + len(old)
                yield Change(cost, "text", at, *span, new, ((old, new),))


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
