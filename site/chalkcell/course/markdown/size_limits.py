"""Stops the Markdown parser at text that would cost far more than its size, or be cut short."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from .tokens import line_of

MAX_NESTING = 8  # A little deeper, the parser drops text without a word.
MAX_BLOCKS = 20_000
MAX_PARAGRAPH_CHARACTERS = 20_000
MAX_REFERENCES = 500
MAX_ADDRESS_CHARACTERS = 2_000

_NESTING = {
    f"{name}_{end}": step
    for name in ("list_item", "blockquote", "box", "footnote_reference")
    for end, step in (("open", 1), ("close", -1))
}


class MarkdownPastLimit(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"{message}, the limit")
        self.line = line


class _Blocks(list[Token]):
    """Counts as it grows: a wide header makes a table add cells to every short row."""

    blocks = depth = 0

    def append(self, token: Token) -> None:
        self.blocks += token.nesting == 0
        self.depth += _NESTING.get(token.type, 0)
        if self.depth > MAX_NESTING:
            what = "boxes, lists" if any(each.type == "box_open" for each in self) else "lists"
            message = f"{what} and quotes nest more than {MAX_NESTING} deep here"
            raise MarkdownPastLimit(self.line(), message)
        if self.blocks > MAX_BLOCKS:
            many = f"more than {MAX_BLOCKS:,} paragraphs and table cells"
            raise MarkdownPastLimit(self.line(), f"by here, this text has {many}")
        super().append(token)

    def line(self) -> int:
        return next((token.map[0] + 1 for token in reversed(self) if token.map), 1)


def limits_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.before("block", "count_blocks", _count_blocks)
    parser.block.ruler.before("reference", "count_references", _count_references)
    parser.core.ruler.after("block", "measure_blocks", _measure_blocks)


def _count_references(state: StateBlock, line: int, end: int, _silent: bool) -> bool:
    """For each definition, the parser reads on to the next empty line."""
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    if text.startswith("[") and "]:" in text:
        count = state.env["definitions"] = state.env.get("definitions", 0) + 1
        following = range(line, line + MAX_REFERENCES + 1)
        if count > MAX_REFERENCES or not any(at >= end or state.isEmpty(at) for at in following):
            message = f"link definitions run to over {MAX_REFERENCES} lines"
            raise MarkdownPastLimit(line + 1, message)
    return False


def _count_blocks(state: StateCore) -> None:
    state.tokens = _Blocks()


def _measure_blocks(state: StateCore) -> None:
    state.tokens = list(state.tokens)
    for token in state.tokens:
        if token.type == "inline" and len(token.content) > MAX_PARAGRAPH_CHARACTERS:
            message = f"this paragraph is over {MAX_PARAGRAPH_CHARACTERS:,} characters"
            raise MarkdownPastLimit(line_of(token), message)
    # A long address that is used many times would make a huge page.
    for reference in state.env.get("references", {}).values():
        if len(reference["href"]) + len(reference["title"]) > MAX_ADDRESS_CHARACTERS:
            message = f"this link is over {MAX_ADDRESS_CHARACTERS:,} characters"
            raise MarkdownPastLimit(reference["map"][0] + 1, message)
