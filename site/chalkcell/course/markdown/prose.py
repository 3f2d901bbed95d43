"""Markdown within one lesson: its math is converted, and its links lead into the built site."""

import functools
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from markdown_it.token import Token
from markupsafe import Markup, escape

from chalkcell.catalogue import catalogue
from chalkcell.course.attachments import (
    PICTURE_SUFFIXES,
    YAML_SUFFIXES,
    Attachment,
    as_on_disk,
    attach,
    real_path,
)
from chalkcell.problems import Refused, Severity

from .default_titles import with_titles
from .dialect import parser, plain_text
from .equations import Equations, Notation
from .formulas import MATH_TOKENS
from .lost_text import unshown
from .pictures import IMG_TAG, picture_of
from .remarks import remark, remarks_in
from .size_limits import MarkdownPastLimit
from .unique_ids import id_suffix, marked_if_it_has_ids

PLACEHOLDER = re.compile(r"<<(\w+)>>")
# Markdown shows these as typed, where the author meant a link.
_BROKEN_LINK = re.compile(
    r"\](?:\([^() ]{0,100} [^()]{0,100}\.[A-Za-z]{2,4}\)|（[^（）]{0,200}\.[A-Za-z]{2,4}）)"
)
_HAS_BLOCKS = re.compile(r"\n\s*\n|```|\n(?::::|\[\^)|(?m:^(?:!!!|\?\?\?|===|> ?\[!).*\n[ >])")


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
    notation: Notation = field(default_factory=Notation)
    # By language, for a lesson whose versions define different things.
    notations: Mapping[str, Notation] = field(default_factory=dict)
    _parsed: dict[tuple[str, bool, str], Parsed] = field(default_factory=dict, init=False)
    _addresses: dict[str, str | None] = field(default_factory=dict, init=False)

    def with_nameless_pictures(self) -> "Prose":
        """For an exam, where `right.png` or `step-1.png` would give the answer away."""
        return replace(self, names_pictures=False)

    def under(self, notations: Mapping[str, Notation]) -> "Prose":
        """For a lesson's items, given what it defines in each language. The first stands in."""
        first = next(iter(notations.values()), self.notation)
        others = {
            code: Notation({**first.macros, **its.macros}, its.numbers, its.page)
            for code, its in notations.items()
            if its != first
        }
        return replace(self, notation=first, notations=others)

    def parse(
        self, source: str, *, inline: bool = False, lesson: bool = False, language: str = ""
    ) -> Parsed:
        """The tokens are the caller's to change. What a `lesson` defines holds for later texts."""
        env: dict[str, Any] = {"lesson": lesson, "id_suffix": "" if lesson else id_suffix(source)}
        env["shows_img"] = functools.partial(self._shows_img, lesson=lesson)
        equations = Equations(
            self.notations.get(language, self.notation), env["id_suffix"], len(source)
        )
        try:
            tokens = (parser.parseInline if inline else parser.parse)(source, env)
            findings = [TextProblem(*found) for found in unshown(tokens, env)]
            findings += self._resolve_all(tokens, equations, env)
        except MarkdownPastLimit as limit:
            return [], [TextProblem(limit.line, str(limit), "error")]
        for fault in equations.link():
            remark(env, *fault)
        # A single line, such as a choice, is often a piece of code.
        is_line = not lesson and "\n" not in source.strip()
        for line, message, severity in remarks_in(env):
            findings.append(TextProblem(line, message, "note" if is_line else severity))
        if lesson and (equations.numbers or equations.macros.defined):
            page = f"../{quote(self.lessons.get(self.folder.name, ''))}/index.html"
            self.notation = Notation(equations.macros.defined, equations.numbers, page)
        return tokens, findings

    def findings(
        self, source: str, *, inline: bool = False, language: str = ""
    ) -> list[TextProblem]:
        return self._remembered(source, inline, language)[1]

    def html(self, source: str, *, inline: bool = False, language: str = "") -> Markup:
        tokens, _ = self._remembered(source, inline, language)
        html = parser.renderer.render(tokens, parser.options, {}).strip()
        if ' id="' in html:
            html = marked_if_it_has_ids(html, id_suffix(source))
        # A page puts a course's own translations in, but a script shows some texts as they are.
        return Markup(with_titles(html, lambda text: catalogue(language, "site").get(text, text)))

    def plain(self, source: str, *, inline: bool = False) -> str:
        return plain_text(self._remembered(source, inline, "")[0]).strip()

    def _remembered(self, source: str, inline: bool, language: str) -> Parsed:
        key = source.rstrip(), inline, language if language in self.notations else ""
        if key not in self._parsed:
            text = key[0] if inline else f"{key[0]}\n"
            self._parsed[key] = self.parse(text, inline=inline, language=language)
        return self._parsed[key]

    def _resolve_all(
        self, tokens: list[Token], equations: Equations, env: dict[str, Any]
    ) -> Iterator[TextProblem]:
        line = 1
        for block in tokens:
            line = block.map[0] + 1 if block.map else line
            within, parts = line, block.children or [block]
            for at, token in enumerate(parts):
                within += token.type in ("softbreak", "hardbreak")
                if token.type == "html_inline" and IMG_TAG.fullmatch(token.content):
                    parts[at] = _picture_or_text(token, within, env)
                if token.type in MATH_TOKENS:
                    found = _converted(token, equations, within)
                else:
                    found = self._resolve(parts[at])
                yield from (TextProblem(within, *each) for each in found)
                within += token.content.count("\n")

    def _shows_img(self, tag: str, *, lesson: bool) -> bool:
        """An `<img>` that leads nowhere may be one that the text speaks of."""
        target = str(picture_of(tag).attrs["src"])
        if ":" in target:
            return lesson and bool(re.match("https?:|data:image/(png|jpeg|gif|webp);", target))
        try:
            return Path(target).suffix.lower() in PICTURE_SUFFIXES and bool(self._address(target))
        except Refused:
            return False

    def _resolve(self, token: Token) -> Iterator[tuple[str, Severity]]:
        if token.type == "text":
            token.content = unicodedata.normalize("NFC", token.content)
            if _BROKEN_LINK.search(token.content):
                advice = "use plain brackets, and `<…>` around a name with spaces: `[a](<b c.png>)`"
                yield f"this is shown as typed, not as a link; {advice}", "warning"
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


def _picture_or_text(tag: Token, line: int, env: dict[str, Any]) -> Token:
    if env["shows_img"](tag.content):
        return picture_of(tag.content)
    if env["lesson"]:
        advice = "check the name, or put the tag in backticks if it is code"
        cause = f"is shown as typed, since it names no picture in this course; {advice}"
        remark(env, line, tag.content, cause)
    return tag


def _converted(token: Token, equations: Equations, line: int) -> Iterator[tuple[str, Severity]]:
    try:
        equations.convert(token, line)
    except ValueError as error:
        token.meta["html"] = str(escape(token.content))
        hint = "" if "\\" in token.content else "; to write a dollar sign, type `\\$`"
        if str(error).startswith("Unknown command"):
            hint = "; check its spelling, or define it above with `\\newcommand`"
        # With no dollar signs around it, it may be LaTeX that the text speaks of.
        severity: Severity = "warning" if token.type == "amsmath" else "error"
        yield f"this formula cannot be read: {error}{hint}", severity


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
        return self.prose.html(self.source(language), language=language)

    def inline(self, language: str) -> Markup:
        """One line stays a phrase, so that a choice such as `- 1` does not become a list."""
        source = self.source(language).strip()
        return self.prose.html(source, inline=not _HAS_BLOCKS.search(source), language=language)

    def plain(self, language: str) -> str:
        source = self.source(language).strip()
        # A phrase such as `- 1` would lose its sign as a block; other text is parsed already.
        return self.prose.plain(source, inline="\n" not in source and not source[:1].isalpha())
