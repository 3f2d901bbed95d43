"""Markdown within one lesson: its math is converted, and its links lead into the built site."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from markdown_it.token import Token
from markupsafe import Markup, escape

from chalkcell.course.attachments import (
    PICTURE_SUFFIXES,
    YAML_SUFFIXES,
    Attachment,
    as_on_disk,
    attach,
    real_path,
)
from chalkcell.problems import Refused, Severity

from .dialect import parser, plain_text
from .formulas import MATH_TOKENS, to_mathml
from .lost_text import unshown
from .size_limits import MarkdownPastLimit

PLACEHOLDER = re.compile(r"<<(\w+)>>")
# Markdown shows these as typed, where the author meant a link.
_BROKEN_LINK = re.compile(
    r"\](?:\([^() ]{0,100} [^()]{0,100}\.[A-Za-z]{2,4}\)|（[^（）]{0,200}\.[A-Za-z]{2,4}）)"
)


class TextProblem(NamedTuple):
    line: int  # Within the text.
    message: str
    severity: Severity


Parsed = tuple[list[Token], list[TextProblem]]


@dataclass(eq=False)
class Prose:
    root: Path
    folder: Path
    lessons: Mapping[str, str]  # Each lesson's name in the site, by its folder's name.
    linked: dict[str, Attachment] = field(default_factory=dict)  # By their address in a page.
    names_pictures: bool = True
    _parsed: dict[tuple[str, bool], Parsed] = field(default_factory=dict)
    _addresses: dict[str, str | None] = field(default_factory=dict)

    def with_nameless_pictures(self) -> "Prose":
        """For an exam, where `right.png` or `step-1.png` would give the answer away."""
        return Prose(self.root, self.folder, self.lessons, self.linked, names_pictures=False)

    def parse(self, source: str, *, inline: bool = False) -> Parsed:
        """The tokens are the caller's to change."""
        env: dict[str, Any] = {}
        try:
            tokens = parser.parseInline(source) if inline else parser.parse(source, env)
        except MarkdownPastLimit as limit:
            return [], [TextProblem(limit.line, str(limit), "error")]
        findings = [TextProblem(*found) for found in unshown(tokens, env)]
        line = 1
        for block in tokens:
            line = block.map[0] + 1 if block.map else line
            within = line
            for token in block.children or [block]:
                within += token.type in ("softbreak", "hardbreak")
                findings += [TextProblem(within, *found) for found in self._resolve(token)]
                within += token.content.count("\n")
        return tokens, findings

    def findings(self, source: str, *, inline: bool = False) -> list[TextProblem]:
        return self._remembered(source, inline)[1]

    def html(self, source: str, *, inline: bool = False) -> Markup:
        tokens, _ = self._remembered(source, inline)
        return Markup(parser.renderer.render(tokens, parser.options, {}).strip())

    def plain(self, source: str, *, inline: bool = False) -> str:
        return plain_text(self._remembered(source, inline)[0]).strip()

    def _remembered(self, source: str, inline: bool) -> Parsed:
        key = source.rstrip(), inline
        if key not in self._parsed:
            self._parsed[key] = self.parse(key[0] if inline else f"{key[0]}\n", inline=inline)
        return self._parsed[key]

    def _resolve(self, token: Token) -> Iterator[tuple[str, Severity]]:
        if token.type == "text":
            token.content = unicodedata.normalize("NFC", token.content)
            if _BROKEN_LINK.search(token.content):
                advice = "use plain brackets, and `<…>` around a name with spaces: `[a](<b c.png>)`"
                yield f"this is shown as typed, not as a link; {advice}", "warning"
        elif token.type in MATH_TOKENS:
            try:
                token.meta["html"] = to_mathml(token)
            except ValueError as error:
                token.meta["html"] = escape(token.content)
                hint = "to write a dollar sign, type `\\$`"
                yield f"this formula cannot be read: {error}; {hint}", "error"
        elif token.type in ("link_open", "image"):
            yield from self._lead_into_site(token)

    def _lead_into_site(self, token: Token) -> Iterator[tuple[str, Severity]]:
        attribute = "src" if token.type == "image" else "href"
        token.meta["target"] = target = str(token.attrs[attribute])
        if target not in self._addresses:
            try:
                self._addresses[target] = self._address(target)
            except Refused as refusal:
                self._addresses[target] = "#"
                yield f"`{unquote(target)}`: {refusal.problems[0].message}", "error"
        address = self._addresses[target]
        token.attrs[attribute] = address or "#"
        if address is None:
            message = f"`{unquote(target)}` is not a lesson or a file in this course"
            yield f"{message}; check the name and its letter case", "warning"
        if token.type == "image" and target.lower().startswith("http:"):
            advice = "use `https:`, or copy the picture into the course"
            yield f"a page shows no picture from an `http:` address; {advice}", "warning"
        if token.type == "image" and not token.content.strip():
            yield "this picture has no alternative text: `![what it shows](…)`", "warning"

    def _address(self, target: str) -> str | None:
        """As seen from a lesson's page."""
        try:
            url = urlsplit(target)
        except ValueError:
            return None
        if len(url.scheme) == 1:  # A Windows drive.
            return None
        if url.scheme or url.netloc or not url.path:
            return target
        path = real_path(as_on_disk(self.folder, unquote(url.path)))
        root, fragment = real_path(self.root), f"#{url.fragment}" if url.fragment else ""
        is_item = path.suffix.lower() in YAML_SUFFIXES
        is_lesson = path.name.lower().startswith("lesson.") and path.suffix.lower() == ".md"
        folder = path.parent if is_item or is_lesson else path
        if folder.parent == root and folder.name in self.lessons:
            if is_item and not os.path.isfile(path):
                return None
            page = f"../{quote(self.lessons[folder.name])}/index.html"
            return page + (f"#{quote(item_id(path))}" if is_item else fragment)
        if path == root:
            return "../index.html"
        is_nameless = not self.names_pictures and path.suffix.lower() in PICTURE_SUFFIXES
        if attachment := attach(path, root, f"picture{path.suffix}" if is_nameless else path.name):
            address = f"../../{quote(attachment.site_path)}"
            self.linked[address] = attachment
            return address + fragment
        return None


def item_id(path: Path) -> str:
    """The same on every system, since learners' work is saved under it."""
    return unicodedata.normalize("NFC", path.stem)


@dataclass(frozen=True)
class Text:
    """Text for people. Its first version stands in for any language that it lacks."""

    versions: Mapping[str, str]
    prose: Prose = field(compare=False, repr=False)

    @property
    def original(self) -> str:
        """The default language's version. Fingerprints use it, so translating changes none."""
        return next(iter(self.versions.values())).strip()

    def source(self, language: str) -> str:
        base = language.partition("-")[0]
        first = next(iter(self.versions.values()))
        return self.versions.get(language, self.versions.get(base, first))

    def html(self, language: str) -> Markup:
        return self.prose.html(self.source(language))

    def inline(self, language: str) -> Markup:
        """One line stays a phrase, so that a choice such as `- 1` does not become a list."""
        source = self.source(language).strip()
        return self.prose.html(source, inline=not re.search(r"\n\s*\n|```", source))

    def plain(self, language: str) -> str:
        source = self.source(language).strip()
        # A phrase such as `- 1` would lose its sign as a block; other text is parsed already.
        return self.prose.plain(source, inline="\n" not in source and not source[:1].isalpha())
