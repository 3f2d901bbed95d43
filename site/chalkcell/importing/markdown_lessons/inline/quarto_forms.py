"""Quarto's shortcodes, cross-references and inline code, and Pandoc's own marks."""

import re

from chalkcell.importing.markdown_lessons.source.attribute_list import AttributeList
from chalkcell.importing.markdown_lessons.source.source_settings import read_settings

from .inline_syntax import InlineForm
from .lesson_formulas import as_code
from .myst_roles import citation, computed, reference
from .text_writer import TextWriter

_KINDS = "fig|tbl|eq|sec|lst|thm|lem|cor|prp|cnj|def|exm|exr|sol|rem|alg|tip|nte|wrn|imp|cau"
_LABEL = rf"@((?i:{_KINDS})-[\w-]*\w)"


def _shortcode(writer: TextWriter, match: re.Match[str]) -> str:
    name, words, project = match[1], match[2].strip(), writer.reading.project
    first = "".join(words.split()[:1]).strip("\"'")
    if name in ("meta", "var"):
        settings = writer.reading.settings
        if name == "var" and (file := project.find("_variables.yml", [project.root])):
            settings = read_settings(file)
        if value := settings.text(*first.split(".")):
            return writer.nested(value)
    elif name == "kbd":
        given = AttributeList.read(words)
        return keys(given["win"] or given["linux"] if "=" in first else first, "[-+]")
    elif name == "video":
        writer.note("a video or an embedded page is now a link to it")
        return writer.link(
            writer.reading.words.say("Video"), writer.links.link(first, writer.place)
        )
    elif name == "pagebreak":
        return ""
    writer.reading.leave_out(writer.place, f"the shortcode `{name}`")
    return ""


def keys(combination: str, joint: str) -> str:
    names = [name.strip("\"'") for name in re.split(joint, combination) if name]
    return "+".join(f"<kbd>{name[:1].upper()}{name[1:].replace('-', ' ')}</kbd>" for name in names)


def _reference(writer: TextWriter, label: str, text: str = "") -> str:
    return reference(writer, label[0].lower() + label[1:], text)


def _bracketed(writer: TextWriter, match: re.Match[str]) -> str:
    if only := re.fullmatch(rf"([^@;]*?)(-?){_LABEL}", match[1]):
        has_number = (end := writer.links.label(only[3])) and end.number
        return _reference(
            writer, only[3], f"{only[1]}%s" if has_number and any(only.groups()[:2]) else ""
        )
    if re.search(_LABEL, match[1]):
        return writer.nested(match[1].replace(";", ","))
    return citation(writer, writer.label(match[1].replace("@", "")))


def _raw(writer: TextWriter, match: re.Match[str]) -> str:
    return writer.nested(match[1]) if match[2] == "html" else ""


def raised_or_lowered(writer: TextWriter, match: re.Match[str]) -> str:
    tag = "sup" if match[1] == "^" else "sub"
    return f"<{tag}>{writer.nested(match[2])}</{tag}>"


RAISED_OR_LOWERED = InlineForm(
    r"(?<![~^])([~^])(?![~^])([\w+−-]{1,30})\1(?![~^])", raised_or_lowered
)
DASHES: list[InlineForm[TextWriter]] = [
    InlineForm(r"(?<=[\w ])---(?=[\w ])", lambda *_: "—"),
    InlineForm(r"(?<= )--(?=\s)|(?<=\d)--(?=\d)", lambda *_: "–"),
]
SHORTCODES: list[InlineForm[TextWriter]] = [
    InlineForm(r"\{(\{\{<.{1,500}?>\}\})\}", lambda _, match: as_code(match[1])),
    InlineForm(r"\{\{< *([\w-]+)(.{0,500}?)>\}\}", _shortcode),
]
PANDOC_FORMS: list[InlineForm[TextWriter]] = [
    InlineForm(r"`(?:\{(?:python|r|julia)\}|r) [^`]+`", lambda writer, _: computed(writer)),
    InlineForm(r"`([^`]+)`\{=(\w+)\}", _raw),
    InlineForm(r"\[((?:[^\[\]@]{0,80}[ -])?@\w[^\[\]]{0,300})\](?![(\[{])", _bracketed),
    InlineForm(rf"(?<![\w./@]){_LABEL}", lambda writer, match: _reference(writer, match[1])),
    InlineForm(r"\\ ", lambda *_: "\xa0"),
    *DASHES,
    RAISED_OR_LOWERED,
]
