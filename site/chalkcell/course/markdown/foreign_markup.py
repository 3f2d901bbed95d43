"""Markup of other tools that a page would show as raw punctuation."""

import functools
import re
from collections.abc import MutableMapping
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from chalkcell.problems import Severity

from .box_kinds import BOX_KINDS, kind_named
from .remarks import remark
from .tokens import COMMENT, line_of

# The patterns see a paragraph in which these private characters stand for all that is not text.
_CODE, _FORMULA, _LINK, _OPENS, _CLOSES, _OTHER = "\ue000\ue001\ue002\ue003\ue004\ue005"
_STAND_INS = {
    "code_inline": _CODE,
    "math_inline_double": _FORMULA,
    **dict.fromkeys(("image", "link_close"), _LINK),
    **dict.fromkeys(("softbreak", "hardbreak"), "\n"),
}
_ESCAPES = {r"\(": _OPENS, r"\[": _OPENS, r"\)": _CLOSES, r"\]": _CLOSES}
_AS_TYPED = str.maketrans(
    {**dict.fromkeys(_CODE + _OTHER, "…"), _FORMULA: "$$", _LINK: "", _OPENS: r"\(", _CLOSES: r"\)"}
)
# Two quick tests spare most paragraphs the rest: one of the source, and one of its text alone.
_WORTH_A_LOOK = re.compile(r"[{@<^\\]|\n[-(+=!?/.:*\[]|:[a-z]|\+\+|\$\$|\[=")
_LIKELY = re.compile(rf"[{{@^{_OPENS}]|\n[-(+=!?/.:*\[\\]|:[a-z]|\+\+|\[=|{_FORMULA}\s?\(")
_IN_A_FORMULA = rf"[^{_OPENS}{_CLOSES}]{{0,300}}"
_KINDS = "|".join([*BOX_KINDS, "info", "danger"])
_OR_CODE = "or put it in backticks if it is code"
_NUMBER_IT = r"put `\label{name}` in the formula, and refer to it with `$\eqref{name}$`"

# What each is, what to write, and its pattern.
_FOREIGN = [
    (
        "a MyST or Sphinx role",
        r"write plain Markdown, such as `[text](../02-loops/lesson.md#while)` or `$\eqref{name}$`",
        rf"(?:\{{[a-z][\w:-]{{1,30}}\}}|(?<!\w):[a-z][a-z:]{{1,30}}:){_CODE}",
    ),
    (
        "a MyST target",
        "remove it, and link to the heading, as in `[text](#its-title)`",
        r"^\([\w:.-]{1,100}\)=$",
    ),
    (
        "an equation's label in MyST or Quarto",
        _NUMBER_IT,
        rf"{_FORMULA}\s?(?:\((?:eq\w{{0,50}}\d|[A-Za-z]\w{{0,50}}[_:-][\w:-]{{1,50}})\)$|\{{#[^{{}}]{{1,100}}\}})",
    ),
    (
        "a Quarto or Hugo shortcode",
        "write out what it stands for, or link to it",
        r"\{\{[<%][^{}]{1,300}[>%]\}\}",
    ),
    (
        "a Liquid or Jinja tag",
        f"write out what it stands for, {_OR_CODE}",
        r"\{%-? ?[a-z][^{}]{1,300}%\}",
    ),
    (
        "a macro or variable of MkDocs, MyST or Jekyll",
        f"write out its value, {_OR_CODE}",
        r"\{\{(?: [A-Za-z_][^{}]{0,200} |(?:site|page|config)\.[\w.]{1,100})\}\}",
    ),
    (
        "a Kramdown attribute list",
        "remove it; for a box, put the text between `::: note` and `:::`",
        r"\{:(?: [.#]|[.#][A-Za-z][\w-]| ?[a-z-]{2,30}=[\"']|toc|:[a-z]{2})[^{}]{0,200}\}",
    ),
    (
        "a list of attributes",
        "remove it; only a picture takes one, as in `{width=50%}` or `{height=200}`",
        r"\{ ?[#.][A-Za-z][\w:-][^{}]{0,200}\}"
        rf"|(?<=[{_LINK}{_CODE}\]])\{{ ?[a-z-]{{2,30}} ?=[^{{}}]{{1,300}}\}}",
    ),
    (
        "a Quarto cross-reference",
        r"write a link such as `[the figure](#its-heading)`, or `$\eqref{name}$` for an equation",
        r"(?<![A-Za-z0-9_./@])@(?i:fig|tbl|eq|sec|lst|thm|lem|cor|def|exm|exr|tip|nte)-[\w-]{1,100}",
    ),
    (
        "a citation",
        "write a footnote: `[^name]` here, and `[^name]: The source` on a line of its own",
        r"\[-?@[A-Za-z][A-Za-z_:-]{0,50}\d[^\[\]]{0,200}\]",
    ),
    (
        "an inline footnote",
        "write `[^name]` here, and `[^name]: The note` on a line of its own",
        r"(?<=[\w.,;:!?)。，])\^\[(?:[^\W\d]{1,30} [^\W\d]{2}|[\u4e00-\u9fff]{4})[^\[\]]{0,500}\]",
    ),
    ("an MkDocs snippet", "paste the file's text in its place", r"^-{1,9}8<-{1,9}.{0,100}"),
    (
        "an MkDocs icon or key",
        "write a word, an emoji or `<kbd>Ctrl</kbd>`",
        r":(?:material|fontawesome|octicons)-[a-z0-9-]{1,50}:"
        r"|\+\+(?:ctrl|alt|shift|cmd|enter|tab|esc)[a-z0-9+]{0,30}\+\+",
    ),
    (
        "an include of MkDocs",
        "paste the file's text in its place",
        r"^\{(?:\* \S{1,200}\.\w{1,9}\b[^{}]{0,200} \*|!>? ?\S{1,200}\.\w{1,9}\b[^{}]{0,200}!)\}$",
    ),
    (
        "an MkDocs progress bar",
        "write its value as text",
        r"""\[=+ ?\d[\d.]{0,9} ?(?:%|/ ?\d[\d.]{0,9})(?: ["'][^\[\]]{0,100}["'])? ?\]""",
    ),
    (
        "a reference that MkDocs makes from docstrings",
        "write out what it showed",
        r"^::: [A-Za-z_][\w.]{0,200}$",
    ),
    ("an abbreviation", "explain it in the text or in a footnote", r"^\*\[[^\[\]]{1,50}\]:"),
    (
        "a definition or a table's caption in Pandoc's style",
        "write `**Term**: its meaning`, or put the table between `::: figure Caption` and `:::`",
        r"^: {1,4}\S.{0,100}",
    ),
    ("a table of contents", "remove it, since each lesson gets one", r"^\[\[?(?:TOC|toc)\]\]?$"),
    (
        "a box or tab with nothing indented under it",
        "indent its text by four spaces, or put it between `::: note` and `:::`",
        rf"^(?:!!!|\?\?\?\+?) ?(?:(?:{_KINDS})\b|\w{{1,30}} \").{{0,100}}"
        r"|^===\+? \".{1,100}\"$",
    ),
    (
        "another tool's box",
        "put the text between `::: note` and `:::`",
        r"^/{3,9} ?[a-z]{3,20}(?: \|.{0,100})?$|^\[![A-Za-z]{3,20}\]|^\.\. [a-z-]{3,20}::",
    ),
    (
        "TOML front matter, or a break between MyST's cells",
        "remove it, and start the lesson with `# Its title`",
        r"^\+\+\+(?: \{.{0,200})?$",
    ),
    (
        "a formula between LaTeX's brackets",
        "put it between dollar signs",
        rf"{_OPENS}(?={_IN_A_FORMULA}?(?:\\[A-Za-z]{{2}}|\w[\^_](?:\{{|\w\b)|\w = \w))"
        rf"{_IN_A_FORMULA}{_CLOSES}",
    ),
    (
        "LaTeX outside a formula",
        f"put `$$` before and after the formula, {_OR_CODE}",
        r"^\\(?:begin\{[A-Za-z*]{1,20}\}|(?:re)?newcommand\{)",
    ),
]
_FOOTNOTE = re.compile(r"(?<!\S)\[\^\d{1,3}\]:|(?<=\S)\[\^\d{1,3}\]")
_NAMED_FOOTNOTE = re.compile(r"\[\^(?!.-.)\w[\w-]{0,100}\]")
_HTML_NAMES = (
    "a|audio|b|blockquote|center|code|details|div|em|figcaption|figure|font|h[1-6]|i|iframe|img|li"
    "|ol|p|pre|script|small|span|strong|style|summary|svg|table|td|th|tr|tt|u|ul|video"
)
# A lone `<p>` or `<a>` is more likely a tag that the text speaks of, or a placeholder.
_HTML = re.compile(
    rf"(?i)<(?:{_HTML_NAMES})\s[^<>=]{{0,200}}=[^<>]{{0,2000}}>|<details open>"
    rf"|</(?!details|summary|script)(?:{_HTML_NAMES})>"
)
_DIRECTIVE = re.compile(r"\{([A-Za-z][\w:-]*+)[^{}]*\}")


def foreign_markup_plugin(parser: MarkdownIt) -> None:
    # Until texts are joined, a character that was escaped is a token of its own.
    parser.core.ruler.before("text_join", "foreign_markup", _report)


def _report(state: StateCore) -> None:
    for block in state.tokens:
        if block.type == "inline" and not block.meta.get("reported"):
            if _WORTH_A_LOOK.search(f"\n{block.content}"):
                _in_text(block, state.env)
        elif block.type == "html_block":
            _in_html(block.content, line_of(block), state.env, "warning")
        elif block.type == "fence" and (directive := _DIRECTIVE.match(block.info.strip())):
            cause = f"makes only a listing of code here; {_instead_of(directive[1])}"
            remark(state.env, line_of(block), directive[0], cause)


def is_directive(info: str) -> bool:
    return bool(_DIRECTIVE.match(info))


def _instead_of(directive: str) -> str:
    if directive in ("code-cell", "python", "pyodide"):
        return "for a live cell, start the fence with `python run`"
    if directive in ("figure", "image"):
        return "write `![what it shows](picture.png)`, between `::: figure Its caption` and `:::`"
    if directive == "math":
        return "put the formula between `$$`"
    if kind_named(directive):
        return "for a box, write `:::` in place of both fences"
    return "write it in plain Markdown, or name the listing's language without braces"


def _in_text(inline: Token, env: MutableMapping[str, Any]) -> None:
    parts, line = [], line_of(inline)
    for token in inline.children or ():
        parts.append(_seen(token))
        if token.type == "html_inline" and token.content[:4].lower() != "<img":
            _in_html(token.content, line, env, "note")  # A sentence may well speak of a tag.
        line += parts[-1].count("\n")
    text = "".join(parts)
    if not _LIKELY.search(f"\n{text}"):
        return

    def report(match: re.Match[str], cause: str) -> str:
        at = line_of(inline) + text.count("\n", 0, match.start())
        remark(env, at, match[0].translate(_AS_TYPED), cause)
        return re.sub(".", _OTHER, match[0])  # No later pattern finds it again.

    for what, advice, pattern in _FOREIGN:
        cause = f"is {what}, and is shown as typed; {advice}"
        text = re.sub(pattern, functools.partial(report, cause=cause), text, flags=re.MULTILINE)
    # Where a text has no footnotes, `[^abc]` is more likely a regular expression.
    for match in (_NAMED_FOOTNOTE if "footnotes" in env else _FOOTNOTE).finditer(text):
        advice = "a footnote needs both `[^name]` in the text and a line `[^name]: The note`"
        report(match, f"is shown as typed; {advice}")


def _seen(token: Token) -> str:
    if token.type == "text":
        return token.content
    if token.type == "text_special":
        is_command = token.markup[:1] == "\\" and token.markup[1:].isalpha()
        return token.markup if is_command else _ESCAPES.get(token.markup, _OTHER)
    if token.type == "html_inline" and not token.content.startswith("<!--"):
        return f"<{_OTHER}" + "\n" * token.content.count("\n") + ">"
    return "\n" * token.content.count("\n") + _STAND_INS.get(token.type, _OTHER)


def _in_html(html: str, line: int, env: MutableMapping[str, Any], severity: Severity) -> None:
    html = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), html)
    if not env.get("lesson") and (fold := re.search("<details>", html)):
        remark(env, line, fold[0], "folds only in a lesson; write `::: answer` and `:::`", "note")
    elif env.get("lesson") and (tag := _HTML.search(html)):
        cause = f"is HTML, and is shown as typed; write it in Markdown, {_OR_CODE}"
        remark(env, line + html.count("\n", 0, tag.start()), tag[0], cause, severity)
