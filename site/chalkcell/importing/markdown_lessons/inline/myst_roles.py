"""MyST's roles and substitutions."""

import re

from .inline_syntax import InlineForm
from .lesson_formulas import as_code
from .text_writer import TextWriter

_WITH_TARGET = re.compile(r"(?s)(.*?)\s*<([^<>]+)>")
_AROUND = {
    **dict.fromkeys(("sub", "subscript"), "<sub>{}</sub>"),
    **dict.fromkeys(("sup", "superscript"), "<sup>{}</sup>"),
    **dict.fromkeys(("kbd", "keyboard"), "<kbd>{}</kbd>"),
    **dict.fromkeys(("strong", "guilabel", "command", "program", "bdg"), "**{}**"),
    **dict.fromkeys(("emphasis", "dfn", "title"), "*{}*"),
    **dict.fromkeys(("del", "delete", "strike"), "~~{}~~"),
    **dict.fromkeys(("abbr", "index", "u", "underline", "sc", "smallcaps", "menuselection"), "{}"),
}
_CODE = re.compile(
    r"code|literal|file|samp|envvar|option|(?:(?:py|external\S*):)?"
    r"(?:func|class|meth|mod|obj|attr|data|exc|const|keyword)"
)
_ICONS = ("octicon", "fa", "fas", "fab", "far", "material")


def reference(writer: TextWriter, label: str, text: str = "", *, by_title: bool = False) -> str:
    """`text` may hold `%s`, `{number}` and `{name}`."""
    end = writer.links.label(label)
    if label in writer.document.equations and not text:
        return f"$\\eqref{{{label}}}$"
    if not end:
        cause = "a reference names a label that is not in this import, so only its text is kept"
        writer.note(cause, "import the whole folder, or write a link in its place")
        return writer.label(re.sub(r"%s|\{number\}|\{name\}", "", text)) or as_code(label)
    number = end.number.rpartition(" ")[2]
    text = re.sub(r"%s|\{number\}", number, text).replace("{name}", end.title)
    return writer.link(writer.label(text or (end.title if by_title else "")), end)


def citation(writer: TextWriter, keys: str) -> str:
    advice = "write the source out, as in a footnote"
    writer.note("a citation shows only its key, since there is no bibliography", advice)
    return f"({' '.join(keys.split())})"


def _mention(writer: TextWriter, match: re.Match[str]) -> str:
    if writer.links.label(match[1]):
        return reference(writer, match[1])
    return citation(writer, match[1]) if writer.reading.settings.get("bibliography") else match[0]


def _role(writer: TextWriter, match: re.Match[str]) -> str:
    name, content = match[1].lower().removeprefix("prf:").removeprefix("std:"), match[3].strip()
    parts = _WITH_TARGET.fullmatch(content)
    text, target = parts.groups() if parts else ("", content)
    if name in ("math", "m"):
        return writer.formulas.inline(content, writer.place)
    if name in ("ref", "numref", "eq", "any"):
        return reference(writer, target, text, by_title=name == "ref")
    if name == "term":
        return writer.link(writer.label(text or target), writer.links.label(target))
    if name in ("doc", "download"):
        return writer.link(writer.label(text), writer.links.link(target, writer.place)) or target
    if name.startswith(("cite", "footcite")):
        return citation(writer, content)
    if name in ("pep", "rfc"):
        return f"{name.upper()} {content}"
    if _CODE.fullmatch(name):
        return as_code(text or (target.rpartition(".")[2] if target[:1] == "~" else target))
    if name.partition("-")[0] in _ICONS:
        writer.reading.leave_out(writer.place, "an icon")
        return ""
    if name == "sub-ref":
        return _substituted(writer, content) or computed(writer)
    if around := _AROUND.get("bdg" if name.startswith("bdg-") else name):
        return around.format(writer.nested(text or content))
    if name.startswith(("glue", "eval")):
        return computed(writer)
    if name in ("hidden", "comment", "todo", "raw-latex"):
        return writer.hide("hidden text")
    writer.note(f"the role `{{{name}}}` has no counterpart here, so only its text is kept")
    return writer.nested(text or content)


def computed(writer: TextWriter) -> str:
    writer.reading.leave_out(writer.place, "a value that code puts into the text")
    return "…"


def _substitution(writer: TextWriter, match: re.Match[str]) -> str:
    text = _substituted(writer, match[1])
    return match[0] if text is None else text


def _substituted(writer: TextWriter, name: str) -> str | None:
    settings, keys = writer.reading.settings, name.split(".")
    homes = [("myst", "substitutions"), ("substitutions",), ("myst_substitutions",), ("extra",)]
    values = (settings.text(*home, *keys) for home in homes)
    value = next(filter(None, values), None)
    if value is None:
        return None
    if "```" in value or ":::" in value:
        writer.reading.leave_out(writer.place, "a directive within a substitution")
        return ""
    return writer.nested(value)


MYST_FORMS: list[InlineForm[TextWriter]] = [
    InlineForm(r"\{([A-Za-z][\w:+.-]*)\}(`+)(?!`)(.{1,2000}?)(?<!`)\2(?!`)", _role),
    InlineForm(r"\{\{ *([A-Za-z_][\w.]*) *\}\}", _substitution),
]
MENTION: InlineForm[TextWriter] = InlineForm(r"(?<![\w./@])@([^\W\d][\w:-]*\w)", _mention)
# Unlike the other tools, MyST allows spaces just inside the dollar signs.
SPACED_FORMULA: InlineForm[TextWriter] = InlineForm(
    r"\$ ([^$`\n]{1,500}?) ?\$(?!\d)",
    lambda writer, match: writer.formulas.inline(match[1], writer.place),
)
