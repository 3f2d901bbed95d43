"""Reads the Markdown parser's tokens."""

from markdown_it.token import Token


def line_of(block: Token) -> int:
    return block.map[0] + 1 if block.map else 1


def parts_of(inline: Token) -> list[Token]:
    """Without the empty texts that the parser leaves around emphasis."""
    return [each for each in inline.children or () if each.type != "text" or each.content]
