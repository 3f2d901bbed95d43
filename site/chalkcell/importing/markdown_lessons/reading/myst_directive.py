"""One directive of MyST, taken apart."""

import re
from dataclasses import dataclass

from chalkcell.importing.markdown_lessons.source.attribute_list import AttributeList
from chalkcell.importing.markdown_lessons.source.source_text import SourceText
from chalkcell.importing.notes import SourcePlace

_BETWEEN_DASHES = re.compile(r"(?s)\s*---+[ \t]*\n(.*?)^---+[ \t]*$\n?", re.M)
_AFTER_COLONS = re.compile(r"\s*((?::[\w-]+:(?!`).*(?:\n|\Z)(?:(?::? +)\S.*(?:\n|\Z))*)+)")
_ONE_LINE_EACH = re.compile(r"\s*((?::(?:[\w-]+:| ).*(?:\n|\Z))+)")
_OPTION = re.compile(r"(?m)^:?([\w-]+):(.*(?:\n(?!:?[\w-]+:).*)*)")


@dataclass(frozen=True)
class MystDirective:
    place: SourcePlace
    name: str
    argument: str
    options: dict[str, str]
    body: SourceText
    is_closed: bool

    @classmethod
    def read(
        cls, place: SourcePlace, heading: re.Match[str], content: SourceText, is_closed: bool
    ) -> "MystDirective":
        inline = AttributeList.read(heading[2])
        options = {"class": " ".join(inline.classes), "label": inline.id, **inline.values}
        # Under the options of code, an indented line is code, and no part of the last value.
        after_colons = _ONE_LINE_EACH if re.search("code|test", heading[1]) else _AFTER_COLONS
        if found := _BETWEEN_DASHES.match(content.text) or after_colons.match(content.text):
            options |= {key: _unquoted(value) for key, value in _OPTION.findall(found[1])}
            content = content.part(content.text[found.end() :], found[0].count("\n"))
        return cls(place, heading[1].lower(), heading[3].strip(), options, content, is_closed)

    def __getitem__(self, option: str) -> str:
        return self.options.get(option, "")

    def has(self, flag: str) -> bool:
        return flag in self.options and self[flag].lower() != "false"

    @property
    def label(self) -> str:
        return self["label"] or self["name"]

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(re.findall(r"[\w-]+", self["class"].lower()))


def _unquoted(value: str) -> str:
    text = " ".join(re.sub(r"^\s*[|>]-?\s*\n", "", value).split())
    return text[1:-1] if re.fullmatch(r"\".*\"|'.*'", text) else text
