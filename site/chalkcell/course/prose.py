"""Markdown within one lesson: its math is converted, and its links lead into the built site."""

import functools
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

import math_core
from markdown_it.token import Token
from markupsafe import Markup, escape

from ..decoding import read_bytes
from ..problems import Refused, Severity
from .markdown import MATH_TOKENS, parser, plain_text, to_mathml

MAX_FILE_BYTES = 50_000_000
PLACEHOLDER = re.compile(r"<<(\w+)>>")
YAML_SUFFIXES = (".yaml", ".yml")


class Finding(NamedTuple):
    line: int  # Within the text.
    message: str
    severity: Severity


@dataclass(frozen=True)
class Attachment:
    """A file of the course that the site may publish."""

    name: str
    content: bytes = field(repr=False)

    @functools.cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.content).hexdigest()

    @property
    def site_path(self) -> str:
        return f"files/{self.sha256[:12]}/{self.name.rpartition('/')[2]}"


def attach(path: Path, root: Path, name: str) -> Attachment | None:
    """None for what must never be published: anything outside the course, or hidden in it."""
    real, inside = path.resolve(), root.resolve()
    if not real.is_relative_to(inside) or not real.is_file():
        return None
    hidden = any(part.startswith(".") for part in real.relative_to(inside).parts)
    if hidden or real.suffix.lower() in YAML_SUFFIXES:
        return None
    return Attachment(name, read_bytes(path, MAX_FILE_BYTES))


@dataclass(eq=False)
class Prose:
    root: Path
    folder: Path
    lessons: Mapping[str, str]  # Each lesson's name in the site, by its folder's name.
    linked: dict[str, Attachment] = field(default_factory=dict)  # By their address in a page.

    def parse(self, source: str, *, inline: bool = False) -> tuple[list[Token], list[Finding]]:
        tokens = parser.parseInline(source) if inline else parser.parse(source)
        findings: list[Finding] = []
        line = 1
        for block in tokens:
            line = block.map[0] + 1 if block.map else line
            within = line
            for token in block.children or [block]:
                within += token.type in ("softbreak", "hardbreak")
                findings += [Finding(within, *found) for found in self._resolve(token)]
        return tokens, findings

    def html(self, source: str, *, inline: bool = False) -> Markup:
        tokens, _ = self.parse(source, inline=inline)
        return Markup(parser.renderer.render(tokens, parser.options, {}).strip())

    def _resolve(self, token: Token) -> list[tuple[str, Severity]]:
        found: list[tuple[str, Severity]] = []
        if token.type in MATH_TOKENS:
            try:
                token.meta["html"] = to_mathml(token)
            except math_core.LatexError as error:
                token.meta["html"] = escape(token.content)
                hint = "to write a dollar sign, type `\\$`"
                found.append((f"this formula cannot be read: {error}; {hint}", "error"))
        elif token.type in ("link_open", "image"):
            attribute = "src" if token.type == "image" else "href"
            token.meta["target"] = target = str(token.attrs[attribute])
            try:
                address = self._address(target)
            except Refused as refusal:
                return [(f"`{unquote(target)}`: {refusal.problems[0].message}", "error")]
            token.attrs[attribute] = address or "#"
            if address is None:
                message = f"`{unquote(target)}` is not a lesson or a file in this course"
                found.append((f"{message}; check the name and its letter case", "flaw"))
            if token.type == "image" and not token.content.strip():
                found.append(
                    ("this picture has no alternative text: `![what it shows](…)`", "flaw")
                )
        return found

    def _address(self, target: str) -> str | None:
        """As seen from a lesson's page."""
        url = urlsplit(target)
        if url.scheme or url.netloc or not url.path:
            return target
        path = (self.folder / unquote(url.path).replace("\0", "")).resolve()
        root, fragment = self.root.resolve(), f"#{url.fragment}" if url.fragment else ""
        is_item = path.suffix.lower() in YAML_SUFFIXES
        is_lesson = path.name.lower().startswith("lesson.") and path.suffix.lower() == ".md"
        folder = path.parent if is_item or is_lesson else path
        if folder.parent == root and folder.name in self.lessons:
            if is_item and not path.is_file():
                return None
            page = f"../{quote(self.lessons[folder.name])}/index.html"
            return page + (f"#{quote(path.stem)}" if is_item else fragment)
        if path == root:
            return "../index.html"
        if attachment := attach(path, root, path.name):
            address = f"../../{quote(attachment.site_path)}"
            self.linked[address] = attachment
            return address + fragment
        return None


@dataclass(frozen=True)
class Text:
    """Text for people. Its first version stands in for any language that it lacks."""

    versions: Mapping[str, str]
    prose: Prose = field(compare=False, repr=False)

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
        tokens = parser.parse(source) if "\n" in source else parser.parseInline(source)
        return plain_text(tokens).strip()

    def filled(self, values: Mapping[str, str]) -> "Text":
        def fill(source: str) -> str:
            return PLACEHOLDER.sub(lambda name: values.get(name[1], name[0]), source)

        return Text({language: fill(text) for language, text in self.versions.items()}, self.prose)
