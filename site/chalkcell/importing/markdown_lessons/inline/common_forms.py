"""Markup within running text that is read in every dialect: HTML, comments, formulas, footnotes."""

import html
import re

from chalkcell.importing.markdown_lessons.source.attribute_list import IN_BRACES, AttributeList
from chalkcell.importing.markdown_lessons.source_document import EQUATION_LABEL
from chalkcell.problems import Refused

from .inline_syntax import InlineForm
from .lesson_formulas import as_code
from .text_writer import TextWriter

IN_BRACKETS = r"\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]"

_ATTRIBUTES = r"""((?:\s(?:"[^"]*"|'[^']*'|[^<>"'])*+)?)"""
_HIDING = (
    r"(?=[^<>]*?(?i:\shidden[\s=>]|display\s*:\s*none|visibility\s*:\s*hidden"
    r"""|class\s*=\s*["']?[^"'<>=]*(?:hidden|d-none|instructor)))"""
)
_MARKS = {
    **dict.fromkeys(("b", "strong"), "**"),
    **dict.fromkeys(("i", "em", "cite", "var"), "*"),
    **dict.fromkeys(("s", "del", "strike"), "~~"),
}
_KEPT = ("kbd", "sub", "sup", "mark")
_ONLY_TEXT = "span|font|u|small|big|abbr|ins|center|div|p|picture|label"
_ELEMENTS = "|".join([*_MARKS, *_KEPT, "a|code|tt|samp", _ONLY_TEXT])


def _comment(writer: TextWriter, match: re.Match[str]) -> str:
    if not match[0].endswith("-->"):
        raise Refused(writer.place.problem("this comment is never closed; end it with `-->`"))
    return writer.hide("a comment")


def _maybe_hidden(writer: TextWriter, match: re.Match[str]) -> str:
    if not AttributeList.read(match[2]).hides:
        return writer.nested(match[3]) if match[3] else ""
    writer.reading.hide(writer.place, "hidden HTML", is_closed=match[3] is not None)
    return ""


def _element(writer: TextWriter, match: re.Match[str]) -> str:
    name, given, text = match[1].lower(), AttributeList.read(match[2]), match[3]
    if given.hides:
        return writer.hide("hidden HTML")
    if name in ("code", "tt", "samp"):
        return as_code(html.unescape(re.sub(r"(?s)<!--.*?-->|</?\w+>", "", text)))
    text = writer.nested(text)
    if name == "a" and given["href"]:
        return writer.link(text.strip(), writer.links.link(given["href"], writer.place))
    if name in _KEPT:
        return f"<{name}>{text}</{name}>"
    marks = _MARKS.get(name, "")
    return text.replace(text.strip(), f"{marks}{text.strip()}{marks}") if text.strip() else text


def _picture(writer: TextWriter, match: re.Match[str]) -> str:
    given = AttributeList.read(match[1])
    for key, value in re.findall(r"(?<![\w-])(width|height) ?: ?([^;]+)", given["style"]):
        given.values[key] = value
    source = re.search(r"""(?i)\ssrc\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", match[1])
    return writer.picture("".join(source.groups("")), "", given) if source else match[0]


def _span(writer: TextWriter, match: re.Match[str]) -> str:
    given = AttributeList.read(match[2])
    if given.hides:
        return writer.hide("hidden text")
    if {"aside", "column-margin"}.intersection(given.classes):
        return writer.footnote_of(match[1])
    text = writer.nested(match[1])
    return f"<mark>{text}</mark>" if "mark" in given.classes else text


def _with_spaces(writer: TextWriter, match: re.Match[str]) -> str:
    return writer.nested(f"{match[1]}[{match[2]}](<{match[3]}>){match[4] or ''}")


def _footnote_mark(writer: TextWriter, match: re.Match[str]) -> str:
    note = writer.document.footnotes.get(match[1])
    return writer.footnote(note) if note else match[0]


def _display(writer: TextWriter, match: re.Match[str]) -> str:
    return writer.formulas.display(match[1], "".join(match.groups("")[1:]), writer.place)


def _inline(writer: TextWriter, match: re.Match[str]) -> str:
    return writer.formulas.inline(match[1], writer.place)


def as_typed(_writer: TextWriter, match: re.Match[str]) -> str:
    return match[0]


def dropped(_writer: TextWriter, _match: re.Match[str]) -> str:
    return ""


COMMON_FORMS: list[InlineForm[TextWriter]] = [
    InlineForm(r"<!--.*?(?:-->|\Z)", _comment),
    InlineForm(rf"(?i)<img{_ATTRIBUTES}>", _picture),
    # A hidden element is taken to last until the last end tag of its kind.
    InlineForm(rf"<(\w+){_HIDING}{_ATTRIBUTES}>(?:(.*)</\1>)?", _maybe_hidden),
    InlineForm(rf"(?i)<({_ELEMENTS}){_ATTRIBUTES}>(.{{0,2000}}?)</\1>", _element),
    InlineForm(r"(?i)<br ?/?>|</br>", lambda *_: "<br>"),
    InlineForm(rf"(?i)</(?:{_ONLY_TEXT})>|<(?:a|source|{_ONLY_TEXT})\s[^<>]*=[^<>]*>", dropped),
    InlineForm(rf"\$\$((?:[^$\\]|\\.|\$(?!\$))++)\$\$(?:{EQUATION_LABEL})?", _display),
    InlineForm(r"\$ ((?=[^$\n]*[\\^_=])[^$`\n]{1,500}?) ?\$(?!\d)", _inline),
    # Brackets are often escaped only to keep them from making a link.
    InlineForm(r"(?m)\\\[((?=[^\]]{0,500}?[\\^_=].).{1,4000}?)\\\](?=[ \t]*$)", _display),
    InlineForm(r"\\\\\((.{1,500}?)\\\\\)", _inline),
    InlineForm(r"\\\((?![^\\]*[A-Za-z]{3} [A-Za-z]{2})(.{1,500}?)\\\)", _inline),
    InlineForm(r"\\(?!eqref\{).", as_typed),
    InlineForm(r"\[\^([^\s\[\]]+)\]", _footnote_mark),
    InlineForm(
        rf"(?<=[^\s(\[`]){re.escape('^')}(?=\[[^\]]* ){IN_BRACKETS}",
        lambda w, m: w.footnote_of(m[1]),
    ),
    InlineForm(
        rf"(!?){IN_BRACKETS}\(([^\s()<>\"']+ [^()<>\"'\n]*\.\w{{2,5}})\)({IN_BRACES})?",
        _with_spaces,
    ),
    InlineForm(rf"{IN_BRACKETS}({IN_BRACES})", _span),
    InlineForm(r"\A\[([ xX])\](?= )", lambda _, match: "☐" if match[1] == " " else "☑"),
    InlineForm(r"\{: ?[#.][^{}\n]*\}", dropped),
]
