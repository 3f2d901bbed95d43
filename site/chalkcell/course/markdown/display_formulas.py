"""Formulas between `$$` that span lines, of which none may be taken for a list or a heading."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import getLine
from mdit_py_plugins.dollarmath.index import math_block_dollar

_MAX_LINES = 200
_NO_MARK = re.compile(r"\\.|(`{1,9})[^`]+\1")
_NEVER_IN_A_FORMULA = re.compile(r"```|~~~|:::|#{1,6} ")

_block = math_block_dollar(allow_labels=False, allow_blank_lines=True)


def display_formulas_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.at("math_block", _formula_alone)
    parser.block.ruler.before("lheading", "formula_in_paragraph", _formula_in_paragraph)


def _formula_alone(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The plugin would read on past a closing `$$` that has text after it."""
    if not getLine(state, start).startswith("$$"):
        return False
    last = _closing_line(state, start) if _marks(state, start) % 2 else start
    if last is None or sum(_marks(state, line) for line in {start, last}) != 2:
        return False
    return getLine(state, last).rstrip().endswith("$$") and _block(state, start, end, silent)


def _formula_in_paragraph(state: StateBlock, start: int, _end: int, _silent: bool) -> bool:
    line, found, parent = start, False, state.parentType
    state.parentType = "paragraph"  # Fewer things can interrupt one than can start a block.
    while line == start or not _ends_paragraph(state, line):
        is_open = _marks(state, line) % 2
        while is_open and (closing := _closing_line(state, line)) is not None:
            line, found, is_open = closing, True, _marks(state, closing) % 2 == 0
        line += 1
    state.parentType = parent
    if found:
        state.line = line
        state.push("paragraph_open", "p", 1).map = [start, line]
        inline = state.push("inline", "", 0)
        inline.content = state.getLines(start, line, state.blkIndent, False).strip()
        inline.map, inline.children = [start, line], []
        state.push("paragraph_close", "p", -1)
    return found


def _ends_paragraph(state: StateBlock, line: int) -> bool:
    if line >= state.lineMax or not getLine(state, line).strip("= \t"):
        return True
    is_continued = state.sCount[line] < 0 or state.is_code_block(line)
    rules = state.md.block.ruler.getRules("paragraph")
    return not is_continued and any(rule(state, line, state.lineMax, True) for rule in rules)


def _closing_line(state: StateBlock, opening: int) -> int | None:
    # A `$$` after text may be a restaurant's price, so it must close within its paragraph.
    starts_line = getLine(state, opening).startswith("$$")
    for line in range(opening + 1, min(opening + _MAX_LINES, state.lineMax)):
        is_apart = state.isEmpty(line) or state.sCount[line] < state.blkIndent
        if _NEVER_IN_A_FORMULA.match(getLine(state, line)) or (is_apart and not starts_line):
            return None
        if _marks(state, line):
            return line
    return None


def _marks(state: StateBlock, line: int) -> int:
    text = getLine(state, line)
    return _NO_MARK.sub("", text).count("$$") if "$$" in text else 0
