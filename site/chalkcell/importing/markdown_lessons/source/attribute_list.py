"""Attributes as Pandoc, Kramdown, MkDocs and HTML write them: `#id .class key="value"`."""

import html
import re
from dataclasses import dataclass, field

_VALUE = r"""(?:"((?:\\.|[^"\\])*)"|'([^']*)'|([^\s"'{},]*))"""
_ATTRIBUTE = re.compile(rf"([.#]?)([\w:.+-]+)(?: ?= ?{_VALUE})?")
# Between braces. Each part needs its mark, so that a set such as `{a, b}` stays text.
IN_BRACES = (
    r"\{:?\s*(?:(?:[.#][^\W\d][\w:.+-]*+|-(?=[\s}])"
    r"""|[\w-]++ ?= ?(?:"(?:\\.|[^"\\])*+"|'[^']*+'|[^\s"'{}]++))[\s,]*+)++\}"""
)
HIDING_TAG = re.compile(r"(?i)remove[-_ ](?:cell|input)|solution|answer|instructor|teacher")
_AT_THE_END = re.compile(rf"{IN_BRACES}\s*\Z")
_HIDING_CLASS = re.compile(
    r"hidden|d-none|invisible|(?:speaker-)?notes|private|remove[-_]cell"
    r"|(?:instructor|teacher)s?(?:[-_](?:notes?|only))?"
)


@dataclass(frozen=True)
class AttributeList:
    id: str = ""
    classes: tuple[str, ...] = ()  # Also the bare words.
    values: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, text: str) -> "AttributeList":
        id, classes, values = "", [], {}
        for match in _ATTRIBUTE.finditer(text.strip().lstrip("{:")):
            mark, name, *given = match.groups()
            if (value := next((each for each in given if each is not None), None)) is not None:
                values[name.lower()] = html.unescape(value.replace('\\"', '"'))
            elif mark == "#":
                id = name
            else:
                classes.append(name.lower())
        classes += values.get("class", "").lower().split()
        return cls(id or values.get("id", ""), tuple(classes), values)

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    @property
    def hides(self) -> bool:
        """Whether readers of the web page would not see it, or might not."""
        if any(map(_HIDING_CLASS.fullmatch, self.classes)) or "hidden" in self.values:
            return True
        if re.search(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden", self["style"]):
            return True
        if not {"content-visible", "content-hidden"}.intersection(self.classes):
            return False
        conditions = {key: self[key] for key in self.values if key.startswith(("when-", "unless-"))}
        if any(not key.endswith("-format") for key in conditions):
            return True  # A profile or a setting decides, and those tell teachers from learners.
        holds = all(
            bool(re.fullmatch(r"(?:\w+-)?html(?::js)?", value)) == key.startswith("when")
            for key, value in conditions.items()
        )
        return holds == ("content-hidden" in self.classes)


def split_attributes(text: str) -> tuple[str, AttributeList]:
    """Takes those off the end of a heading or a caption. A link or a picture keeps its own."""
    match = _AT_THE_END.search(text)
    before = text[: match.start()] if match else ""
    if not match or before.endswith((")", "]", "`")) or before.count("$") % 2:
        return text, AttributeList()
    return before.rstrip(), AttributeList.read(match[0])
