"""Splits an answer into rows, and writes rows out again as the learner laid them out."""

import functools
import io
import itertools
import re
import tokenize
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

CLAUSES = ("elif", "else", "except", "finally")
LOOPS = ("for", "while")

_HEADERS = {*CLAUSES, *LOOPS, "if", "try", "with", "def", "class", "async"}
_LAYOUT = (tokenize.COMMENT, tokenize.NL, tokenize.ENDMARKER)


class Written(NamedTuple):
    """What stands around a row in the answer."""

    above: str = ""  # Blank lines and comments.
    indent: str = ""
    after: str = ""
    set_aside: str = ""  # The code that a row of `pass` stands for.


class CodeRow(NamedTuple):
    """A simple statement, or the header of a block. Brackets may carry it over several lines."""

    depth: int
    text: str
    line: int  # In the answer. An added row has that of the nearest one.
    written: Written = Written()
    place: float = 0  # It orders the rows, and stays as others come and go.


Program: TypeAlias = tuple[CodeRow, ...]


@functools.cache
def keyword_of(text: str) -> str:
    """The word that a header begins with. Empty for a simple statement."""
    word = re.match(r"\w+", text)
    return word[0] if word and text.endswith(":") else ""


def rows_of(code: str) -> Program:
    """`code` must compile."""
    code = re.sub(r"\r\n?", "\n", code).removeprefix("\ufeff") + "\n"
    starts = [0, 0, *(each.end() for each in re.finditer("\n", code))]
    rows: list[CodeRow] = []
    done = 0
    for depth, tokens in _statements(code):
        (line, column), (last_line, last_column) = tokens[0].start, tokens[-1].end
        start, end = starts[line] + column, starts[last_line] + last_column
        indent, after = code[starts[line] : start], code[end : starts[last_line + 1] - 1]
        after = after if after.lstrip().startswith("#") else ""
        written = Written(code[done : starts[line]], "" if indent.strip() else indent, after)
        text = code[start:end]
        if text.startswith(("%", "!")):  # A line for a notebook, which the runner passes over.
            text, written = "pass", Written(set_aside=code[done : starts[last_line + 1]])
        rows.append(CodeRow(depth, text, line, written, len(rows)))
        done = starts[last_line + 1]
    return tuple(rows)


def _statements(code: str) -> Iterator[tuple[int, list[tokenize.TokenInfo]]]:
    depth = on_same_line = brackets = lambdas = 0
    tokens: list[tokenize.TokenInfo] = []
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        sign = token.string if token.type == tokenize.OP else ""
        if token.type in (tokenize.INDENT, tokenize.DEDENT):
            depth += 1 if token.type == tokenize.INDENT else -1
        elif token.type == tokenize.NEWLINE or sign == ";":
            if tokens:
                yield depth + on_same_line, tokens
            tokens, lambdas, on_same_line = [], 0, on_same_line if sign else 0
        elif token.type not in _LAYOUT:
            tokens.append(token)
            brackets += (sign in ("(", "[", "{")) - (sign in (")", "]", "}"))
            lambdas += token.string == "lambda" and not brackets
            if sign == ":" and not brackets and lambdas:
                lambdas -= 1
            elif sign == ":" and not brackets and tokens[0].string in _HEADERS:
                yield depth, tokens
                tokens, on_same_line = [], 1


def set_aside(program: Program, statements: frozenset[int]) -> Program:
    """With `pass` for those top-level statements, and for any import from `__future__`."""
    starts = [
        at
        for at, row in enumerate(program)
        if not row.depth and keyword_of(row.text) not in CLAUSES
        if not (at and program[at - 1].text.startswith("@"))
    ]
    rows: list[CodeRow] = []
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], len(program)], strict=False)):
        first = program[start]
        if number in statements or first.text.startswith("from __future__"):
            written = Written(set_aside=as_written(program[start:end]))
            rows.append(first._replace(text="pass", written=written))
        else:
            rows += program[start:end]
    return tuple(rows)


def shifted(rows: Sequence[CodeRow], depth: int) -> list[CodeRow]:
    """With the first at that depth."""
    return [CodeRow(row.depth - rows[0].depth + depth, *row[1:]) for row in rows]


def is_empty_block(rows: Sequence[CodeRow], at: int) -> bool:
    row = rows[at]
    return row.text[-1] == ":" and (at + 1 == len(rows) or rows[at + 1].depth <= row.depth)


def as_written(program: Program) -> str:
    indents, parts = [""], []
    for at, (depth, text, _, written, _) in enumerate(program):
        if depth >= len(indents):
            indents.append(_indent_of_block(program, at, indents[-1]))
        del indents[depth + 1 :]
        parts.append(written.set_aside or f"{written.above}{indents[-1]}{text}{written.after}\n")
        if is_empty_block(program, at):
            parts.append(f"{indents[-1]}    pass\n")
    return "".join(parts)


def _indent_of_block(program: Program, first: int, outer: str) -> str:
    """The learner's own, which a row that was added or moved here does not have."""
    depth = program[first].depth
    block = itertools.takewhile(lambda row: row.depth >= depth, program[first:])
    indents = [row.written.indent for row in block if row.depth == depth]
    deeper = [each for each in indents if each.startswith(outer) and each != outer]
    return max(deeper, key=deeper.count, default=outer + "    ")
