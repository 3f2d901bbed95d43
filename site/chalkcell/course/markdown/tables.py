"""Tables that lose no text. The parser splits a row at every `|`, and drops the cells left over."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine, table
from markdown_it.token import Token

from .size_limits import MAX_PARAGRAPH_CHARACTERS

# Code, a formula or a comment.
_UNBROKEN = re.compile(
    r"(?<!`)(`{1,9})(?!`).{1,2000}?(?<!`)\1(?!`)|\$\$[^$]+\$\$|<!--.{0,2000}?-->"
    r"|(?<![\\\d])\$(?!\s)[^$`]+(?<![\s\\])\$(?!\d)"
)
_UNDER_THE_HEADER = re.compile(r"[-:| \t]+")
_KEPT_PIPE = "\0"  # The parser leaves no such character in a text.


def tables_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if start + 2 > end or not _UNDER_THE_HEADER.fullmatch(dashes := getLine(state, start + 1)):
        return False
    columns, source, first = len(_cells(dashes)), state.src, len(state.tokens)
    header = getLine(state, start)
    if (marked := _with_pipes_kept(header, columns)) != header:
        stop = state.eMarks[start]
        state.src = source[: stop - len(header)] + marked + source[stop:]
    found = table(state, start, end, silent)
    state.src = source
    rows: dict[int, list[Token]] = {}
    for token in state.tokens[first:]:
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0], []).append(token)
    for line, tokens in rows.items():
        _fill(tokens, _cells(_with_pipes_kept(getLine(state, line), columns)))
    return found


def _fill(tokens: list[Token], cells: list[str]) -> None:
    last = len(tokens) - 1
    if any(cell.strip() for cell in cells[last + 1 :]):
        cells = [*cells[:last], "|".join(cells[last:])]
        tokens[last].meta["overflows"] = True
    for at, token in enumerate(tokens):
        token.content = cells[at].replace(_KEPT_PIPE, "|").strip() if at < len(cells) else ""


def _with_pipes_kept(row: str, columns: int) -> str:
    """A row that fits as it stands is left alone: `|$a|b$|` may well be two cells."""
    if len(_cells(row)) == columns or len(row) > MAX_PARAGRAPH_CHARACTERS:
        return row
    return _UNBROKEN.sub(lambda span: re.sub(r"(?<!\\)\|", _KEPT_PIPE, span[0]), row)


def _cells(row: str) -> list[str]:
    cells = escapedSplit(row.strip())
    return cells[not cells[0] : len(cells) - (not cells[-1])]
