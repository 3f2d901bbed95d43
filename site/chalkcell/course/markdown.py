"""The Markdown dialect: CommonMark with tables, math, highlighting, and CJK-friendly emphasis."""

import functools
import re
from collections.abc import Iterable, Sequence
from typing import Any

import math_core
import pygments
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_cjk_friendly import cjk_friendly
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

# Any other tag is shown as typed: in a Python course `<class 'int'>` is text.
_SIMPLE_TAG = re.compile(r"&lt;(/?(?:br|sub|sup|kbd|mark|details|summary)) ?/?&gt;")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_MATH = math_core.LatexToMathML(fancy_error=False)
_FORMATTER: HtmlFormatter[str] = HtmlFormatter(nowrap=True)


def highlight(code: str, language: str = "python") -> Markup:
    return Markup(pygments.highlight(code, _lexer(language.lower()), _FORMATTER).removesuffix("\n"))


@functools.cache
def _lexer(language: str) -> Lexer:
    try:
        return get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return get_lexer_by_name("text", stripnl=False)


def to_mathml(token: Token) -> str:
    """Raises `math_core.LatexError`."""
    display = token.type != "math_inline"
    mathml = _MATH.convert_with_local_state(token.content.strip(), displaystyle=display)
    return f'<span class="formula" tabindex="0">{mathml}</span>' if display else mathml


def plain_text(tokens: Iterable[Token]) -> str:
    """What a reader would see, for titles and the search index."""
    parts = []
    for token in tokens:
        if token.children is not None:
            parts.append(plain_text(token.children) + (" " if token.type == "inline" else ""))
        elif token.type in ("softbreak", "hardbreak"):
            parts.append(" ")
        elif token.type in ("text", "code_inline", "fence", "math_inline"):
            parts.append(token.content)
        elif token.type == "html_inline" and not _SIMPLE_TAG.match(escape(token.content)):
            parts.append(_COMMENT.sub("", token.content))
    return "".join(parts)


def _fence(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    token = tokens[index]
    code = highlight(token.content.removesuffix("\n"), next(iter(token.info.split()), "text"))
    return f'<pre class="listing" tabindex="0"><code>{code}</code></pre>\n'


def _html(
    _renderer: object, tokens: Sequence[Token], index: int, _options: object, env: Any
) -> str:
    token = tokens[index]
    text = str(escape(_COMMENT.sub("", token.content)))
    if env.get("simple_tags"):
        text = _SIMPLE_TAG.sub(r"<\1>", text)
    bare = token.type == "html_block" and text.strip() and not text.lstrip().startswith("<")
    return f"<p>{text}</p>" if bare else text


def _rendered(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    return str(tokens[index].meta["html"])


def _table_open(*_: object) -> str:
    return '<div class="table" tabindex="0"><table>\n'


def _table_close(*_: object) -> str:
    return "</table></div>\n"


MATH_TOKENS = ("math_inline", "math_inline_double", "math_block")

parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(cjk_friendly)
# With spaces or digits allowed beside a dollar sign, two prices would become a formula.
parser.use(
    dollarmath_plugin, allow_space=False, allow_digits=False, allow_labels=False, double_inline=True
)
for _kind, _rule in {
    "fence": _fence,
    "code_block": _fence,
    "html_block": _html,
    "html_inline": _html,
    "table_open": _table_open,
    "table_close": _table_close,
    **dict.fromkeys(MATH_TOKENS, _rendered),
}.items():
    parser.add_render_rule(_kind, _rule)  # type: ignore[arg-type]
