"""The formulas of one text, which share their macros, their numbers and their labels."""

import html
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from urllib.parse import quote

from markdown_it.token import Token
from markupsafe import Markup, escape

from .macros import MAX_EXPANSION, Macro, Macros
from .mathml import MathConverter, written_out
from .size_limits import MarkdownPastLimit

_NAMED = re.compile(r"\\(label|eqref|ref|tag\*?)\s*\{((?:[^{}]|\{[^{}]*\})*)\}|\\.")
_ONLY_A_REFERENCE = re.compile(r"\\(?:eq)?ref\s*\{[^{}]*\}")
_TAG = re.compile(r"(?<=<mtext>)(\(?)stand-in-(\d+)")
_LABEL = re.compile(r' id="stand-in-(\d+)"(?=><mtext>([^<]*))')
_REFERENCE = re.compile(r'<a href="#stand-in-(\d+)">[^<]*</a>')
# What a text's macros may expand to, for each of its characters and beyond what one formula's may.
_EXPANSION_PER_CHARACTER = 20


@dataclass(frozen=True)
class Notation:
    """What a course or a lesson has defined for the texts in it."""

    macros: Mapping[str, Macro] = field(default_factory=dict)
    numbers: Mapping[str, str] = field(default_factory=dict)  # As shown, by the equation's anchor.
    page: str = ""  # The address of the page that has those equations.


class Equations:
    def __init__(self, around: Notation, id_suffix: str = "", characters: int = 0) -> None:
        self.macros = Macros(around.macros)
        self.numbers: dict[str, str] = {}
        self._around = around
        self._suffix = id_suffix
        self._limit = 5 * MAX_EXPANSION + _EXPANSION_PER_CHARACTER * characters
        self._converter = MathConverter()
        # The converter takes only ASCII names, and knows no label that is still to come.
        self._names: list[tuple[str, str]] = []
        self._referring: list[tuple[int, Token]] = []
        self._repeated: list[tuple[int, str]] = []

    def convert(self, token: Token, line: int) -> None:
        """Sets the token's HTML, but for its references. Raises `ValueError`."""
        if self.macros.written > self._limit:
            raise MarkdownPastLimit(line, f"by here, macros expand to over {self._limit:,} symbols")
        latex = written_out(token.content, self.macros)
        if not latex:
            token.meta["html"] = token.meta["text"] = ""
            return
        first = len(self._names)
        display = token.type != "math_inline"
        mathml = self._converter.convert(_NAMED.sub(self._stand_in, latex), display=display)
        if len(self._names) > first:
            mathml = _TAG.sub(lambda tag: tag[1] + str(escape(self._name(tag[2]))), mathml)
            mathml = _LABEL.sub(lambda label: self._anchor(label, line), mathml)
            self._referring.append((line, token))
        if _ONLY_A_REFERENCE.fullmatch(latex) and (reference := _REFERENCE.search(mathml)):
            mathml = reference[0]
        token.meta["html"] = mathml

    def link(self) -> Iterator[tuple[int, str, str]]:
        """Fills in the references. Yields the line, the text and the cause of each fault."""
        for line, name in self._repeated:
            yield line, rf"\label{{{name}}}", "is the label of an earlier equation too; rename one"
        for line, token in self._referring:
            for at in _REFERENCE.findall(token.meta["html"]):
                anchor = _anchor_for(self._name(at))
                if anchor not in self.numbers and anchor not in self._around.numbers:
                    advice = "put that label in a formula between `$$`, as in `\\label{name}`"
                    yield line, self._name(at), f"is not the label of a numbered equation; {advice}"
            is_bare = _REFERENCE.fullmatch(token.meta["html"])
            token.meta["html"] = _REFERENCE.sub(self._reference, token.meta["html"])
            if is_bare:
                token.meta["text"] = Markup(token.meta["html"]).striptags()

    def _name(self, at: str) -> str:
        return self._names[int(at)][1] if int(at) < len(self._names) else ""

    def _stand_in(self, match: re.Match[str]) -> str:
        command, name = match[1], match[2]
        if not command:
            return match[0]
        if command.startswith("tag") and re.search(r"[\\${]", name):
            name = Markup(MathConverter().convert(name.replace("$", ""), display=False)).striptags()
        self._names.append((command, name.strip()))
        return rf"\{'eqref' if command == 'ref' else command}{{stand-in-{len(self._names) - 1}}}"

    def _anchor(self, label: re.Match[str], line: int) -> str:
        name = self._name(label[1])
        if (anchor := _anchor_for(name)) in self.numbers:
            self._repeated.append((line, name))
            return ""
        self.numbers[anchor] = html.unescape(label[2])
        return f' id="{escape(anchor)}{self._suffix}"'

    def _reference(self, match: re.Match[str]) -> str:
        command, name = self._names[int(match[1])]
        anchor = _anchor_for(name)
        if anchor in self.numbers:
            number, address = self.numbers[anchor], f"#{quote(anchor, ':')}{self._suffix}"
        elif anchor in self._around.numbers:
            number = self._around.numbers[anchor]
            address = f"{self._around.page}#{quote(anchor, ':')}"
        else:
            return "(??)"
        bare = number[1:-1] if number.startswith("(") and number.endswith(")") else number
        return f'<a href="{address}">{escape(bare if command == "ref" else f"({bare})")}</a>'


def _anchor_for(label: str) -> str:
    """No heading's anchor has a colon."""
    return f"eq:{'-'.join(label.removeprefix('eq:').split())}"
