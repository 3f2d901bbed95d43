"""Cuts code into the pieces that a learner moves: one for each line, or statement of several lines.

Python's own tokenizer will not do: it gives up on the wrong indentation that a puzzle invites, and
this computer's may be older than the Python in the page.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chalkcell_grader.judging.general_mistakes import GeneralMistake

INDENT = "    "

_FIELD = r"\{\{|\{(?:[^{}\n]|\{[^{}\n]*+\})*+\}"  # Of an f-string. It may hold the string's quote.
_TOKEN = re.compile(
    rf"""
    (?P<comment>\#[^\n]*)
    | (?P<string>
        [a-z]{{0,2}}(?P<three>'{{3}}|"{{3}})(?:\\.|(?!(?P=three))[^\\])*+(?P=three)
        | (?:r?[ft]|[ft]r)(?P<own>['"])(?!(?P=own){{2}})
          (?:\\.|{_FIELD}|(?!(?P=own))[^\\\n])*+(?P=own)
        | [a-z]{{0,2}}(?P<one>['"])(?!(?P=one){{2}})(?:\\.|(?!(?P=one))[^\\\n])*+(?P=one)
    )
    | (?P<unclosed>(?:'{{3}}|"{{3}}).*|['"][^\n]*)
    | (?P<joint>\\\n)
    | \w+ | [^ \t\f]
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_NO_CODE = re.compile(r"[ \t\f]*(?:#[^\n]*)?\n")


@dataclass(frozen=True)
class PuzzlePiece:
    """It has no comments, and nothing in it tells how far it was indented."""

    text: str
    words: tuple[str, ...]  # Pieces with the same words differ only in their spacing.
    fixed: tuple[int, ...]  # Those of its lines that begin inside a string, and never move.

    def indented(self, depth: int) -> str:
        lines = enumerate(self.text.split("\n"))
        return "\n".join(
            INDENT * depth + line if line and at not in self.fixed else line for at, line in lines
        )


class Placed(NamedTuple):
    piece: PuzzlePiece
    depth: int
    line: int  # Where it starts in the code that it was cut from.


def assembled(rows: Iterable[Placed]) -> str:
    return "\n".join(row.piece.indented(row.depth) for row in rows)


def cut(code: str, given: Container[tuple[str, ...]] | None = None) -> Iterator[Placed]:
    """A line with an open bracket takes in the next ones, unless only it alone is among `given`."""
    code = re.sub(r"\r\n?", "\n", code).removesuffix("\n") + "\n"
    start, line, margins = 0, 1, [0]
    while start < len(code):
        if skipped := _NO_CODE.match(code, start):
            start, line = skipped.end(), line + 1
            continue
        tokens = _statement(code, start)
        piece = tokens and _piece(code, tokens)
        if not piece or (given is not None and piece.words not in given):
            tokens = _statement(code, start, alone=True)
            piece = _piece(code, tokens)
        margin = len(code[start : tokens[0].start()].expandtabs())
        margins = [*(each for each in margins if each < margin), margin]
        yield Placed(piece, len(margins) - 1, line)
        end = tokens[-1].end()
        start, line = end, line + code.count("\n", start, end)


def first_stray_line(answer: str, pieces: Sequence[PuzzlePiece]) -> GeneralMistake | None:
    """Comments, blank lines, spacing and the width of an indent are the learner's own."""
    left = Counter(piece.words for piece in pieces)
    for piece, _, line in cut(answer, left):
        if not left[piece.words]:
            id = "line-repeated" if piece.words in left else "line-not-given"
            return GeneralMistake(id, {"line": str(line)})
        left[piece.words] -= 1
    return None


def _statement(code: str, start: int, *, alone: bool = False) -> list[re.Match[str]]:
    """Its tokens, with the line's end. Empty if a bracket is never closed."""
    tokens, open_brackets = [], 0
    for token in _TOKEN.finditer(code, start):
        tokens.append(token)
        open_brackets += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "\n" and (alone or open_brackets <= 0):
            return tokens
    return tokens if alone else []


def _piece(code: str, tokens: list[re.Match[str]]) -> PuzzlePiece:
    first = tokens[0].start()
    margin = len(code[code.rfind("\n", 0, first) + 1 : first].expandtabs(len(INDENT)))
    words = [each for each in tokens if each[0] != "\n" and not (each["comment"] or each["joint"])]
    is_docstring = len(words) == 1 and bool(words[0]["string"])
    lines, end = [""], first
    fixed: list[int] = []
    for token in tokens:
        text, end = code[end : token.end()], token.end()
        head, *rest = ("" if token["comment"] else text).split("\n")
        lines[-1] += head
        if token["string"] and not is_docstring:
            fixed += range(len(lines), len(lines) + len(rest))
        elif not token["string"] and rest:
            lines[-1] = lines[-1].rstrip()
            if not lines[-1]:
                lines.pop()
        lines += rest
    for at, line in enumerate(lines):
        if at and at not in fixed:
            own = len(line[: len(line) - len(line.lstrip())].expandtabs(len(INDENT)))
            lines[at] = " " * (own - margin) * bool(line.strip()) + line.lstrip()
    plain = (" ".join(each[0].split()) if is_docstring else each[0] for each in words)
    return PuzzlePiece("\n".join(lines).rstrip("\n"), tuple(plain), tuple(fixed))


def runs_on(code: str) -> bool:
    """Whether it would swallow a line that is put after it."""
    *_, last = _TOKEN.finditer(code.rstrip() + "\n")
    return last[0] != "\n"
