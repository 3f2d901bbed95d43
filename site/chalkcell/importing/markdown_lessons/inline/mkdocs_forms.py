"""The marks that MkDocs Material adds to running text."""

import re

from rich.emoji import Emoji

from chalkcell.importing.markdown_lessons.source.attribute_list import IN_BRACES

from .common_forms import dropped
from .inline_syntax import InlineForm
from .lesson_formulas import as_code
from .quarto_forms import RAISED_OR_LOWERED, keys
from .text_writer import TextWriter


def _icon(writer: TextWriter, _match: re.Match[str]) -> str:
    writer.reading.leave_out(writer.place, "an icon")
    return ""


def _progress(writer: TextWriter, match: re.Match[str]) -> str:
    writer.note("a progress bar is now its text")
    return writer.nested(match[2] or match[1])


def _marked(writer: TextWriter, match: re.Match[str]) -> str:
    return f"<mark>{writer.nested(match[1])}</mark>"


def _its_text(writer: TextWriter, match: re.Match[str]) -> str:
    return writer.nested(match[1])


def _cross_reference(writer: TextWriter, match: re.Match[str]) -> str:
    """The autorefs plugin finds a heading by its anchor, or an object by its dotted name."""
    name = match[2] or match[1].strip("`")
    if link := writer.reading.parser_state.get("references", {}).get(
        " ".join(name.upper().split())
    ):
        return writer.link(writer.nested(match[1]), writer.links.link(link["href"], writer.place))
    if not (end := writer.links.label(name)):
        cause = "a reference names a label that is not in this import, so only its text is kept"
        writer.note(cause, "import the whole folder, or write a link in its place")
    return writer.link(writer.nested(match[1]), end)


COMMENTS: list[InlineForm[TextWriter]] = [
    InlineForm(r"\{>>.*?<<\}", lambda writer, _: writer.hide("a comment"))
]
MKDOCS_FORMS: list[InlineForm[TextWriter]] = [
    InlineForm(r"`(?:#!|:::)[\w+-]+ ([^`]+)`", lambda _, match: as_code(match[1])),
    InlineForm(
        r"""(?<![\w+])\+\+((?:[\w-]+|"[^"]+")(?:\+(?:[\w-]+|"[^"]+"))*)\+\+""",
        lambda _, match: keys(match[1], r"\+"),
    ),
    InlineForm(
        rf":(?:material|fontawesome|octicons|simple|lucide)-[\w-]+:(?:{IN_BRACES})? ?", _icon
    ),
    InlineForm(r"(?<![\w:]):[a-z0-9_+-]{2,40}:(?!\w)", lambda _, match: Emoji.replace(match[0])),
    InlineForm(
        rf"""\[=+ ?(\d[\d.]* ?(?:%|/ ?[\d.]+))(?: ["']([^\[\]]*)["'])? ?\](?:{IN_BRACES})?""",
        _progress,
    ),
    InlineForm(r"\{==(.{1,2000}?)==\}", _marked),
    InlineForm(r"\{\+\+(.{1,2000}?)\+\+\}", _its_text),
    InlineForm(r"\{--(.{1,2000}?)--\}", lambda writer, match: f"~~{writer.nested(match[1])}~~"),
    InlineForm(r"(?<![\w=])==(?![\s=])([^=]{1,500}?)(?<!\s)==(?![\w=])", _marked),
    InlineForm(r"\^\^(?![\s^])([^^]{1,500}?)(?<!\s)\^\^", _its_text),
    InlineForm(
        r"(?<![\w\]!])\[(?!\^|\d+\]|\]\[\])([^\[\]]{0,200})\]\[([\w.-]*)\]", _cross_reference
    ),
    InlineForm(rf"(?<=[*_]){IN_BRACES}", dropped),
    RAISED_OR_LOWERED,
]
