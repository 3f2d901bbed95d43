"""Reads and makes the Markdown parser's tokens."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


def line_of(block: Token) -> int:
    return block.map[0] + 1 if block.map else 1


def parts_of(inline: Token) -> list[Token]:
    """Without the empty texts that the parser leaves around emphasis."""
    return [each for each in inline.children or () if each.type != "text" or each.content]


def push_text(state: StateBlock, text: str, line: int) -> Token:
    """Adds a paragraph, and returns the token of its text."""
    state.push("paragraph_open", "p", 1).map = [line, line + 1]
    inline = state.push("inline", "", 0)
    inline.content, inline.map, inline.children = text, [line, line + 1], []
    state.push("paragraph_close", "p", -1)
    return inline


def ready_html(html: str) -> Token:
    """A token that is rendered as it stands, and adds nothing to the text."""
    return Token("ready_html", "", 0, meta={"html": str(html)})


def first_character(state: StateBlock, line: int) -> str:
    """After the indent. It is empty for a line that is code."""
    start = state.bMarks[line] + state.tShift[line]
    return "" if state.sCount[line] - state.blkIndent > 3 else state.src[start : start + 1]
