"""The size of a picture, and pictures that are written in HTML."""

import html
import re
from collections.abc import Mapping

from markdown_it import MarkdownIt
from markdown_it.common.normalize_url import normalizeLink
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import getLine
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from .box_kinds import BOX_KINDS, Box
from .box_rules import INTERRUPTS, open_box
from .tokens import first_character, push_text

IMG_TAG = re.compile(r"""(?i)<img\s(?:"[^"]*"|'[^']*'|[^<>"'])*>""")

_ATTRIBUTE = re.compile(
    r"""(?<![\w-])([\w-]+) ?= ?(?:["“”]([^"“”]*)["“”]|'([^']*)'|([^\s"'>},]+))"""
)
_BRACES = re.compile(r"\{:?([^{}\n]{1,200})\}")
_LENGTH = re.compile(r"(\d{1,5}(?:\.\d{1,5})?) ?(%|px|r?em|cm|mm|in|pt|)")
_IN_STYLE = re.compile(r"(?<![\w-])(width|height) ?: ?([^;]+)")
_LEFT_TO_THE_PAGE = {"align", "fig-align", "loading"}
_WRAPPER = re.compile(r"(?i)<(figure|p|div|center)(?:\s[^<>]*)?>")
_CAPTION = re.compile(r"(?is)<figcaption(?:\s[^<>]*)?>(.*)</figcaption>")
_PICTURE = re.compile(rf"{IMG_TAG.pattern}|!\[[^\[\]]*\]\([^()]*\)(?:\{{[^{{}}]*\}})?")
_MAX_FIGURE_LINES = 20
_MAX_FIGURE_CHARACTERS = 3_000


def pictures_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.push("picture_size", _size_in_braces)
    parser.block.ruler.before("html_block", "html_figure", _html_figure, {"alt": INTERRUPTS})


def _size_in_braces(state: StateInline, silent: bool) -> bool:
    """The `attrs` plugin would take the `%` of `{width=50%}` for the start of a comment."""
    if silent or state.pending or not state.tokens or state.tokens[-1].type != "image":
        return False
    braces = _BRACES.match(state.src, state.pos, state.posMax)
    if not braces or _ATTRIBUTE.sub("", braces[1]).strip(" ,"):
        return False
    given = _attributes(braces[1])
    sizes = given.keys() - _LEFT_TO_THE_PAGE
    if not given or not all(
        n in ("width", "height") and _LENGTH.fullmatch(given[n]) for n in sizes
    ):
        return False
    state.tokens[-1].attrs |= _sized(given)
    state.pos = braces.end()
    return True


def _attributes(text: str) -> dict[str, str]:
    found = _ATTRIBUTE.findall(text)
    return {name.lower(): html.unescape("".join(values)) for name, *values in found}


def _sized(given: Mapping[str, str]) -> dict[str, str]:
    """A picture keeps its shape, so a height counts only where there is no width."""
    for name, rule in (("width", "width"), ("height", "max-height")):
        if length := _LENGTH.fullmatch(given.get(name, "").strip()):
            return {"style": f"{rule}: {length[1]}{length[2] or 'px'}"}
    return {}


def picture_of(tag: str) -> Token:
    """For an `<img>`, of which only the address, the texts and the size are kept."""
    given = _attributes(tag)
    alt = given.get("alt", "")
    picture = Token("image", "img", 0, content=alt, children=[Token("text", "", 0, content=alt)])
    picture.attrs = {"src": normalizeLink(given.get("src", "").strip()), "alt": ""}
    picture.attrs |= {"title": given["title"]} if "title" in given else {}
    picture.attrs |= _sized(given | dict(_IN_STYLE.findall(given.get("style", ""))))
    return picture


def _html_figure(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A `<figure>`, or a tag such as `<center>`, with only pictures and a caption in it."""
    if first_character(state, line) != "<" or not (tag := _WRAPPER.match(getLine(state, line))):
        return False
    text, closing = "", f"</{tag[1].lower()}>"
    for last in range(line, min(end, line + _MAX_FIGURE_LINES)):
        text = f"{text} {getLine(state, last)}".strip()
        if len(text) > _MAX_FIGURE_CHARACTERS:
            return False
        if text.lower().endswith(closing):
            break
    else:
        return False
    content = text[tag.end() : -len(closing)]
    caption, pictures = _CAPTION.search(content), _CAPTION.sub("", content).strip()
    if not pictures or _PICTURE.sub("", pictures).strip():
        return False
    is_shown = state.env.get("shows_img", bool)  # An `<img>` that stays text keeps its wrapper.
    if not all(map(is_shown, IMG_TAG.findall(pictures))):
        return False
    if not silent:
        open_box(
            state, Box(BOX_KINDS["figure"], caption[1].strip() if caption else "", False), line
        )
        push_text(state, pictures, line)
        state.push("box_close", "div", -1)
        state.line = last + 1
    return True
