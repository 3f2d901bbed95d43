"""The first differences between two texts, line by line."""

import difflib
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from chalkcell_grader.words import ComparedLine, Words

MAX_DIFFERENCES = 5
# Matching lines takes quadratic time, so only this many are matched from the first difference on.
_WINDOW = 200
_WIDTH = 120
_BEFORE = 30  # Characters that are kept ahead of the first difference in a long line.

_Pair = tuple[int | None, int | None]  # A line's index in each text, if it is there.


def compared_lines(got: list[str], expected: list[str], words: Words) -> list[ComparedLine]:
    """Each difference comes after the right line above it, to show its place."""
    label = words.label
    rows: list[ComparedLine] = []
    shown, above = 0, None
    for mine, right in _pairs(got, expected):
        if mine is not None and right is not None and got[mine] == expected[right]:
            above = mine
            continue
        if (shown := shown + 1) > MAX_DIFFERENCES or (mine, right) == (None, None):
            return [*rows, _remark(label("There are more differences further down."))]
        if above is not None:
            rows.append(
                _row("same", label("Line {line} is right", line=above + 1), got[above], words)
            )
            above = None
        if mine is None:
            rows.append(
                _row("expected", label("This line is missing"), expected[right or 0], words)
            )
        elif right is None:
            extra = label("Line {line} should not be there", line=mine + 1)
            rows.append(_row("got", extra, got[mine], words))
        else:
            one, other = got[mine], expected[right]
            rows.append(_row("got", label("Line {line} is", line=mine + 1), one, words, other))
            rows.append(_row("expected", label("It should be"), other, words, one))
    return rows


def _pairs(got: list[str], expected: list[str]) -> Iterator[_Pair]:
    """From the line above the first difference. A last pair of `None` stands for any others."""
    start = _shared(got, expected)
    end = _shared(got[start:][::-1], expected[start:][::-1])
    rest = got[start : len(got) - end], expected[start : len(expected) - end]
    is_cut = max(map(len, rest)) > _WINDOW
    if start:
        yield start - 1, start - 1
    runs = difflib.SequenceMatcher(None, rest[0][:_WINDOW], rest[1][:_WINDOW], False).get_opcodes()
    # Where the window ends, lines may differ only because their partners are beyond it.
    for _, a, b, c, d in runs[:-1] if is_cut and len(runs) > 1 else runs:
        yield from _lined_up(
            got, expected, range(start + a, start + b), range(start + c, start + d)
        )
    if is_cut:
        yield None, None


def _lined_up(got: list[str], expected: list[str], mine: range, right: range) -> Iterator[_Pair]:
    """In order, but one stray line must not set all later ones against the wrong partners."""

    def likeness(one: range, other: range) -> float:
        if not (one and other):
            return 0
        return difflib.SequenceMatcher(
            None, got[one[0]][:_WIDTH], expected[other[0]][:_WIDTH]
        ).ratio()

    while mine and right:
        is_same = got[mine[0]] == expected[right[0]]
        clearly_better = 1 if is_same else max(likeness(mine, right) + 0.2, 0.8)
        if not is_same and likeness(mine[1:], right) > clearly_better:
            yield mine[0], None
            mine = mine[1:]
        elif not is_same and likeness(mine, right[1:]) > clearly_better:
            yield None, right[0]
            right = right[1:]
        else:
            yield mine[0], right[0]
            mine, right = mine[1:], right[1:]
    yield from zip_longest(mine, right)


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    unlike = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))


def _remark(text: str) -> ComparedLine:
    return {"style": "same", "label": text, "parts": ("", "", "")}


def _row(style: str, label: str, text: str, words: Words, other: str | None = None) -> ComparedLine:
    if not text:
        return {"style": style, "label": label, "parts": (words.label("(an empty line)"), "", "")}
    start = end = 0
    if other is not None:
        start = _shared(text, other)
        end = len(text) - _shared(text[start:][::-1], other[start:][::-1])
    first = start - _BEFORE if start > _WIDTH - _BEFORE else 0
    last = first + _WIDTH
    end = min(end, last)
    before = "…" * bool(first) + text[first:start]
    after = text[end:last] + "…" * (len(text) > last)
    parts = _visible(before), _visible(text[start:end]), _visible(after)
    return {"style": style, "label": label, "parts": parts}


def _visible(text: str) -> str:
    """A tab, or a space that does not break, would look like the space that it is not."""
    return "".join(
        each if each.isprintable() else "⇥" if each == "\t" else ascii(each)[1:-1] for each in text
    )
