"""Gives each box its tags and its title, and gathers tabs into sets."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from .box_kinds import Box
from .default_titles import to_translate
from .remarks import remark
from .tokens import line_of, ready_html


def box_layout_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.before("measure_blocks", "box_layout", _lay_out)


def _lay_out(state: StateCore) -> None:
    if any(token.type == "box_open" for token in state.tokens):
        state.tokens = list(_in_sets(list(_titled(state))))


def _titled(state: StateCore) -> Iterator[Token]:
    tokens, at = state.tokens, 0
    opened: list[tuple[Token, list[Token]]] = []
    while at < len(tokens):
        token, at = tokens[at], at + 1
        if token.type == "box_open":
            box: Box = token.meta["box"]
            if box.titled_by_heading and not box.title and tokens[at].type == "heading_open":
                box, at = box._replace(title=tokens[at + 1].content), at + 3
            if box.kind.look == "tab" and not box.title:
                remark(state.env, line_of(token), "::: tab", "needs a title, as in `::: tab Linux`")
                box = box._replace(title="…")
            title = _dress(token, box)
            is_caption = box.kind.look == "figure"
            opened.append((token, title if is_caption else []))
            yield from [token] if is_caption else [token, *title]
        elif token.type == "box_close":
            opening, caption = opened.pop()
            token.tag, token.meta = opening.tag, opening.meta
            yield from [*caption, token]
        else:
            yield token


def _dress(opening: Token, box: Box) -> list[Token]:
    """Returns the tokens of its title."""
    look, title_tag = box.kind.look, "p"
    if look == "figure":
        opening.tag, opening.attrs, title_tag = "figure", {"class": "captioned"}, "figcaption"
    elif look in ("tab", "tabs"):
        opening.tag, opening.attrs = "div", {"class": look}
    elif box.folded:
        opening.tag, title_tag = "details", "summary"
        opening.attrs = {"class": f"box box-{look}", **({"open": ""} if box.starts_open else {})}
    else:
        opening.tag, opening.attrs = "div", {"class": f"box box-{look}", "role": "note"}
    title = []
    if not box.title and box.kind.title:
        title = [ready_html(to_translate(box.kind.title))]
    elif look in ("important", "warning", "caution"):  # Its colour alone would say so.
        title = [ready_html(f"{to_translate(box.kind.title, unseen=True)} ")]
    if box.title:
        title.append(Token("inline", "", 0, map=opening.map, content=box.title, children=[]))
    return title and [
        Token("box_title_open", title_tag, 1, {"class": "box-title"}, opening.map),
        *title,
        Token("box_title_close", title_tag, -1, block=True),
    ]


def _in_sets(tokens: list[Token]) -> Iterator[Token]:
    for at, token in enumerate(tokens):
        if _is_tab(token, "box_open") and not (at and _are_joined(tokens[at - 1], token)):
            yield Token("tab_set_open", "tab-set", 1, block=True)
        yield token
        is_last = at + 1 == len(tokens)
        if _is_tab(token, "box_close") and (is_last or not _are_joined(token, tokens[at + 1])):
            yield Token("tab_set_close", "tab-set", -1, block=True)


def _is_tab(token: Token, kind: str) -> bool:
    return token.type == kind and token.meta["box"].kind.look == "tab"


def _are_joined(closing: Token, opening: Token) -> bool:
    are_tabs = _is_tab(closing, "box_close") and _is_tab(opening, "box_open")
    return are_tabs and not opening.meta["box"].starts_set
