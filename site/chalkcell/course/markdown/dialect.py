"""The Markdown dialect: CommonMark with tables, math, boxes, footnotes and CJK emphasis."""

import functools
import re
from collections.abc import Iterable, Sequence
from typing import Any

import pygments
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_cjk_friendly import cjk_friendly
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from .box_layout import box_layout_plugin
from .box_rules import box_rules_plugin
from .display_formulas import display_formulas_plugin
from .footnotes import footnotes_plugin
from .foreign_markup import foreign_markup_plugin
from .formulas import MATH_TOKENS, formulas_plugin
from .lost_text import open_comments_plugin
from .pictures import pictures_plugin
from .size_limits import limits_plugin
from .tables import tables_plugin
from .tokens import COMMENT

# Any other tag is shown as typed: in a Python course `<class 'int'>` is text.
_SIMPLE_TAG = re.compile(r"&lt;(/?(?:br|sub|sup|kbd|mark|details|summary)) ?/?&gt;")
# `#Title` and `##　标题`, but not a `#hashtag` or `#1` within the text.
_LOOSE_HEADING = re.compile(r"(#{1,6})[\u3000\xa0]+(.+)|(#{2,6}|#(?=[^\0-\x7f]))([^#\s].*)")
_LOOSE_TITLE = re.compile(r"(#)([^#\s].*)")
_FORMATTER: HtmlFormatter[str] = HtmlFormatter(nowrap=True)


def highlight(code: str, language: str = "python") -> Markup:
    return Markup(pygments.highlight(code, _lexer(language.lower()), _FORMATTER).removesuffix("\n"))


@functools.cache
def _lexer(language: str) -> Lexer:
    try:
        return get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return get_lexer_by_name("text", stripnl=False)


def plain_text(tokens: Iterable[Token]) -> str:
    """What a reader would see, for titles and the search index."""
    parts = []
    for token in tokens:
        if token.children is not None:
            parts.append(plain_text(token.children) + (" " if token.type == "inline" else ""))
        elif token.type in ("softbreak", "hardbreak"):
            parts.append(" ")
        elif token.type in ("text", "code_inline", "fence", "code_block", "math_inline"):
            parts.append(token.meta.get("text", token.content))
        elif token.type == "html_inline" and not _SIMPLE_TAG.match(escape(token.content)):
            parts.append(COMMENT.sub("", token.content))
        elif token.type == "html_block":
            shown = _SIMPLE_TAG.sub(" ", str(escape(COMMENT.sub("", token.content))))
            parts.append(Markup(shown).unescape())
    return "".join(parts)


def _fence(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    token = tokens[index]
    code = highlight(token.content.removesuffix("\n"), next(iter(token.info.split()), "text"))
    return f'{anchor_before(token)}<pre class="listing" tabindex="0"><code>{code}</code></pre>\n'


def anchor_before(block: Token) -> Markup:
    """For a block that has no tag of its own to carry its id."""
    id = block.attrs.get("id")
    return Markup('<span id="{}"></span>').format(id) if id else Markup()


def _html(
    _renderer: object, tokens: Sequence[Token], index: int, _options: object, env: Any
) -> str:
    token = tokens[index]
    text = str(escape(COMMENT.sub("", token.content)))
    if env.get("simple_tags"):
        text = _SIMPLE_TAG.sub(r"<\1>", text)
    bare = token.type == "html_block" and text.strip() and not text.lstrip().startswith("<")
    return str(anchor_before(token)) + (f"<p>{text}</p>" if bare else text)


def _rendered(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    return str(tokens[index].meta["html"])


def _table_open(*_: object) -> str:
    return '<div class="table" tabindex="0"><table>\n'


def _header_cell(renderer: Any, tokens: Sequence[Token], index: int, *rest: object) -> str:
    """An empty corner heads nothing, and a screen reader would announce it as a header."""
    if not tokens[index + 1].content.strip():
        tokens[index].tag = tokens[index + 2].tag = "td"
    return str(renderer.renderToken(tokens, index, *rest))


def _table_close(*_: object) -> str:
    return "</table></div>\n"


def _loose_heading(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    text = state.src[state.bMarks[line] : state.eMarks[line]]
    match = _LOOSE_HEADING.fullmatch(text) or (not state.tokens and _LOOSE_TITLE.fullmatch(text))
    if not match:
        return False
    marks, content = filter(None, match.groups())
    state.line = line + 1
    state.push("heading_open", f"h{len(marks)}", 1).map = [line, state.line]
    inline = state.push("inline", "", 0)
    inline.content, inline.map, inline.children = content.strip(), [line, state.line], []
    state.push("heading_close", f"h{len(marks)}", -1)
    return True


parser = MarkdownIt("commonmark", {"store_labels": True}).enable(["table", "strikethrough"])
parser.use(cjk_friendly).use(formulas_plugin).use(limits_plugin)
parser.block.ruler.after("heading", "loose_heading", _loose_heading)
parser.use(display_formulas_plugin).use(tables_plugin).use(open_comments_plugin)
parser.use(box_rules_plugin).use(box_layout_plugin).use(pictures_plugin).use(footnotes_plugin)
parser.use(foreign_markup_plugin)
for _kind, _rule in {
    "fence": _fence,
    "code_block": _fence,
    "html_block": _html,
    "html_inline": _html,
    "table_open": _table_open,
    "th_open": _header_cell,
    "table_close": _table_close,
    **dict.fromkeys((*MATH_TOKENS, "ready_html"), _rendered),
}.items():
    parser.add_render_rule(_kind, _rule)  # type: ignore[arg-type]
