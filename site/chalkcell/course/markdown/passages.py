"""The blocks of a section, each with an anchor, so that a search hit leads to the very place."""

import re

from markdown_it.token import Token

from chalkcell.course.model import Passage

from .dialect import plain_text
from .tokens import parts_of

_MAX_TERM = 60
_BEFORE_A_DEFINITION = re.compile(rf"([^.。:：]{{1,{_MAX_TERM}}}?)(?:: |：| [-–—] |——)")
_OPENINGS = (
    "box_open",
    "paragraph_open",
    "list_item_open",
    "tr_open",
    "fence",
    "code_block",
    "html_block",
)


def passages_of(tokens: list[Token], anchor: str) -> tuple[Passage, ...]:
    """`tokens` lie under the heading with this `anchor`. Each passage's first token gets an id."""
    starts = [at for at in range(len(tokens)) if _starts_passage(tokens, at)]
    passages = [Passage(anchor, "", plain_text(tokens[: starts[0]] if starts else tokens).strip())]
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=False), 1):
        block = tokens[start:end]
        text = plain_text(block).strip()
        term = _term(block, text)
        if start or term:
            block[0].attrs["id"] = f"{anchor}.{number}"  # No heading's anchor has a dot.
        passages.append(Passage(str(block[0].attrs.get("id", anchor)), term, text))
    return tuple(passage for passage in passages if passage.text)


def _starts_passage(tokens: list[Token], at: int) -> bool:
    token = tokens[at]
    if token.type != "paragraph_open":
        return token.type in _OPENINGS
    # A link alone may place an exercise, and its paragraph is then not in the page.
    parts = parts_of(tokens[at + 1])
    is_link = bool(parts) and (parts[0].type, parts[-1].type) == ("link_open", "link_close")
    return not (is_link or token.hidden or (at and tokens[at - 1].type == "list_item_open"))


def _term(block: list[Token], text: str) -> str:
    """What it may define, as in a glossary: its bold start, its first cell, or `term: …`."""
    first = next((token for token in block if token.type == "inline"), None)
    if first is None or any(token.type == "th_open" for token in block):
        return ""
    parts = parts_of(first)
    kinds = [part.type for part in parts]
    if kinds[:1] == ["strong_open"]:
        term = plain_text(parts[: kinds.index("strong_close")])
    elif block[0].type == "tr_open":
        term = plain_text(parts)
    else:
        term = match[1] if (match := _BEFORE_A_DEFINITION.match(text)) else ""
    return term.strip(" .。:：") if len(term) <= _MAX_TERM else ""
