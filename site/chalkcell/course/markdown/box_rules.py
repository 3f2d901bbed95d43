"""Finds where each box starts and ends.

The plugins for these spellings do not fit lessons: `container` ends a box at a `:::` within code
and cannot nest equal fences, and `admon` ends one at the two empty lines between two functions.
"""

import re
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_block.table import getLine
from markdown_it.rules_core import StateCore

from .box_kinds import BOX_KINDS, Box, alert_box, box_after_colons, indented_box, with_option
from .remarks import remark
from .size_limits import MAX_PARAGRAPH_CHARACTERS
from .tokens import first_character, line_of, push_text

INTERRUPTS = ["paragraph", "reference", "blockquote", "list"]

_COLONS = re.compile(r"[:：]{3,}\s*(.*)")
_OPTION = re.compile(r":([\w-]+):(.*)")
_MAX_HTML_LINES = 200
_ADVICE = {
    "figure": "write `::: figure Its caption`, with `![what it shows](picture.png)` under it",
    "image": "write `![what it shows](picture.png){width=50%}`",
    "tabset": "put each tab between `::: tab Its title` and `:::`",
    "": f"after the colons, write one of {', '.join(BOX_KINDS)}",
}


@dataclass
class _OpenBox:
    closing_line: int | None = None
    end: int | None = None  # If colons close it. Within a quote, the parser has another end.
    unknown: int = 0  # Openings in it that are shown as typed, and whose ends are still to come.


def box_rules_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("table", "box", _box, {"alt": INTERRUPTS})
    parser.block.ruler.at("html_block", _html_block, {"alt": INTERRUPTS[:3]})
    parser.core.ruler.after("block", "alerts", _alerts)


def _box(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    first = first_character(state, line)
    if first not in (":", "：", "!", "?", "="):
        return False
    text = getLine(state, line).rstrip()
    if len(text) > MAX_PARAGRAPH_CHARACTERS:
        return False
    if colons := _COLONS.fullmatch(text):
        if not silent:
            _colon_line(state, line, end, colons[1].rstrip(":： \t"))
        return True
    box = indented_box(text)
    filled = state.skipEmptyLines(line + 1)
    if not box or filled >= end or state.sCount[filled] < state.sCount[line] + 2:
        return False
    if not silent:
        _indented(state, line, end, box, min(state.sCount[filled], state.sCount[line] + 4))
    return True


def _open_boxes(state: StateBlock) -> list[_OpenBox]:
    boxes: list[_OpenBox] = state.env.setdefault("open_boxes", [_OpenBox()])
    return boxes


def _colon_line(state: StateBlock, line: int, end: int, words: str) -> None:
    around, text = _open_boxes(state)[-1], getLine(state, line).rstrip()
    if box := box_after_colons(words):
        _between_colons(state, line, end, box)
        return
    if not words and around.end == end and not around.unknown:
        # Whatever is reading the box's content stops, and the box then sets the line to go on at.
        around.closing_line, state.line = line, end
        return
    if words:
        around.unknown += 1
        advice = next(advice for name, advice in _ADVICE.items() if name in words)
        remark(
            state.env, line + 1, text, f"is shown as typed, since it is no kind of box; {advice}"
        )
    elif around.unknown:
        around.unknown -= 1
    else:
        remark(state.env, line + 1, text, "is shown as typed, since it closes no box; remove it")
    push_text(state, text, line).meta["reported"] = True
    state.line = line + 1


def _between_colons(state: StateBlock, line: int, end: int, box: Box) -> None:
    start = line + 1
    while box.has_options and start < end and (option := _OPTION.match(getLine(state, start))):
        box, start = with_option(box, *option.groups()), start + 1
    closing_line = _content(state, box, line, start, end, takes_colons=True)
    if closing_line is None:
        cause = "is never closed, so it holds all that follows; end it with a line of `:::`"
        remark(state.env, line + 1, getLine(state, line), cause)
    else:
        state.line = closing_line + 1


def _indented(state: StateBlock, line: int, end: int, box: Box, indent: int) -> None:
    lines = range(line + 1, end)
    end = next((at for at in lines if state.sCount[at] < indent and not state.isEmpty(at)), end)
    before = state.blkIndent, state.lineMax
    state.blkIndent, state.lineMax = indent, end
    _content(state, box, line, line + 1, end, takes_colons=False)
    state.blkIndent, state.lineMax = before
    state.line = end


def _content(
    state: StateBlock, box: Box, line: int, start: int, end: int, *, takes_colons: bool
) -> int | None:
    """Returns the line of the colons that closed it."""
    open_box(state, box, line)
    _open_boxes(state).append(_OpenBox(end=end if takes_colons else None))
    state.line = start
    state.md.block.tokenize(state, start, end)
    state.push("box_close", "div", -1)
    return _open_boxes(state).pop().closing_line


def open_box(state: StateBlock, box: Box, line: int) -> None:
    token = state.push("box_open", "div", 1)
    token.map, token.meta["box"] = [line, line + 1], box


def _html_block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """HTML would run on to an empty line, past the colons that close its box."""
    if first_character(state, line) != "<":
        return False
    text = getLine(state, line)
    if text[:4].lower() == "<img":  # As a paragraph, it can become a picture.
        return False
    if not (silent or text.startswith("<!--")):
        for at in range(line + 1, min(end, line + _MAX_HTML_LINES)):
            if state.isEmpty(at):
                break
            if _COLONS.match(getLine(state, at)):
                return html_block(state, line, at, silent)
    return html_block(state, line, end, silent)


def _alerts(state: StateCore) -> None:
    quotes: list[bool] = []
    tokens = state.tokens
    for at, token in enumerate(tokens):
        if token.type == "blockquote_open":
            is_text = tokens[at + 1].type == "paragraph_open"
            first, _, rest = tokens[at + 2].content.partition("\n") if is_text else ("", "", "")
            quotes.append(bool(box := alert_box(first)))
            if box:
                token.type, token.meta["box"] = "box_open", box
                text = tokens[at + 2]
                text.content, text.map = rest.lstrip(), [line_of(text), line_of(text) + 1]
                tokens[at + 1].hidden = tokens[at + 3].hidden = not rest
        elif token.type == "blockquote_close" and quotes.pop():
            token.type = "box_close"
