"""Where a source's links and pictures lead, once it is a lesson."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from chalkcell.course.attachments import PICTURE_SUFFIXES, attach, real_path
from chalkcell.importing.destination import Destination
from chalkcell.importing.lesson_links import heading_fragment
from chalkcell.importing.linked_files import DATA_ADDRESS, LinkedFiles
from chalkcell.importing.markdown_lessons.source.source_dialect import SourceDialect
from chalkcell.importing.markdown_lessons.source.source_project import (
    EPISODE_FOLDERS,
    PAGE_SUFFIXES,
)
from chalkcell.importing.markdown_lessons.source_document import Referent, SourceDocument
from chalkcell.importing.notes import SourcePlace
from chalkcell.importing.secret_files import may_be_secret
from chalkcell.problems import Refused

_ON_THE_WEB = re.compile(r"(?i)(?:https?|ftp|mailto|tel):|//")


class LinkEnd(NamedTuple):
    address: str
    title: str = ""
    number: str = ""


class ImportedDocuments:
    """All the Markdown sources of one import, which may refer to one another."""

    def __init__(self, documents: Mapping[Path, SourceDocument]) -> None:
        self.by_path = {real_path(path): document for path, document in documents.items()}
        last_first = list(documents.values())[::-1]
        self.by_label = {name: it for it in last_first for name in (*it.referents, *it.equations)}


class SourceLinks:
    def __init__(
        self, document: SourceDocument, others: ImportedDocuments, destination: Destination
    ) -> None:
        self.files = LinkedFiles()
        self._document, self._others, self._destination = document, others, destination
        self._path, self._project = document.reading.path, document.reading.project

    def label(self, name: str) -> LinkEnd | None:
        own = self._document
        for each in (name, name.lower(), f"term-{name}"):
            is_own = each in own.referents or each in own.equations
            if document := own if is_own else self._others.by_label.get(each):
                return self._within(document, each)
        return None

    def link(self, target: str, place: SourcePlace) -> LinkEnd | None:
        """None, with a note, if it leads nowhere in the course."""
        target = re.sub(r"^doi:", "https://doi.org/", re.sub(r"^(?:project|path):", "", target))
        if _ON_THE_WEB.match(target):
            return LinkEnd(target, target)
        name, _, fragment = map(unquote, target.partition("#"))
        name = name.partition("?")[0]
        if not name:
            found = self._within(self._document, fragment) or self.label(fragment)
        elif page := self._page(name, place):
            return self._lesson(page, fragment, place)
        elif file := self._project.find(name, self._folders(place)):
            address = self._copy(file, place)
            return (
                LinkEnd(address + (fragment and f"#{quote(fragment)}"), file.name)
                if address
                else None
            )
        else:
            found = self.label(name)
        if not found:
            cause = "a link leads to nothing in the project's folder, so only its text is kept"
            self._destination.notes.add(place, cause, "give it the address that it should have")
        return found

    def picture(self, target: str, place: SourcePlace) -> str | None:
        if _ON_THE_WEB.match(target):
            return target
        if data := DATA_ADDRESS.match(target):
            return self.files.add_picture("picture", {data[1]: data[2]})
        if bundle := self._document.attachments.get(unquote(target)):
            return self.files.add_picture(unquote(target).partition("/")[2], bundle)
        name = re.split("[#?]", unquote(target))[0]
        stem = re.sub(r"(?i)\.(\*|pdf|eps)$", "", name)  # Each format of a book has its own.
        for each in [stem + suffix for suffix in ("", *PICTURE_SUFFIXES)]:
            file = self._project.find(each, self._folders(place))
            if file and file.suffix.lower() in PICTURE_SUFFIXES:
                return self._copy(file, place)
        cause = "a picture was left out, since the project's folder has no such PNG, JPEG or SVG"
        self._destination.notes.add(place, cause, "put it beside the lesson, and link to it")
        return None

    def _folders(self, place: SourcePlace) -> list[Path]:
        # A page may be published as a folder of its own, which its links then start from.
        own = [place.path.parent, self._path.parent, self._path.with_suffix("")]
        if self._document.reading.dialect is not SourceDialect.CARPENTRIES:
            return own
        # The Carpentries publish these side by side.
        return own + [
            self._project.root / n for n in (*EPISODE_FOLDERS, ".", "learners", "_extras")
        ]

    def _paths(self, name: str, place: SourcePlace) -> Iterator[Path]:
        yield from self._project.paths_for(name, self._folders(place))
        if self._document.reading.dialect is SourceDialect.CARPENTRIES:
            yield from self._project.paths_for(name.lstrip("./"), self._folders(place))

    def _page(self, name: str, place: SourcePlace) -> Path | None:
        stem = re.sub(r"(?i)(?:/index)?\.(?:html?|[qr]?md|ipynb)$|/$", "", name)
        suffixes = (*PAGE_SUFFIXES, ".Rmd")
        endings = [*suffixes, *(f"/{page}{it}" for page in ("index", "README") for it in suffixes)]
        names = [name] * name.lower().endswith(PAGE_SUFFIXES) + [stem + each for each in endings]
        paths = (path for each in names for path in self._paths(each, place))
        found = [path for path in paths if os.path.isfile(path)]
        return next(filter(self._destination.link_to, found), found[0] if found else None)

    def _lesson(self, page: Path, fragment: str, place: SourcePlace) -> LinkEnd | None:
        if not (address := self._destination.link_to(page)):
            cause = "a link leads to a page that is not in this import, so only its text is kept"
            advice = "import their folder to keep such links, or link to the lesson yourself"
            self._destination.notes.add(place, cause, advice)
            return None
        if not (document := self._others.by_path.get(real_path(page))):
            return LinkEnd(address + (fragment and f"#{quote(fragment)}"), page.stem)
        if fragment and not (found := self._within(document, fragment)):
            cause = "a link names a heading that its lesson lacks, so it leads to the top"
            self._destination.notes.add(place, cause)
        elif fragment:
            return found
        return LinkEnd(address, document.headings[0].title)

    def _within(self, document: SourceDocument, name: str) -> LinkEnd | None:
        lesson = self._destination.link_to(document.reading.path) or ""
        page = "" if document is self._document else lesson
        if name in document.equations:
            title = self._destination.words.say("the equation")
            return LinkEnd(f"{page}#eq:{quote(name.removeprefix('eq:'))}", title)
        if not (part := document.part_named(name) if name else Referent(0)):
            return None
        address = page + heading_fragment(part.heading) if part.heading else lesson
        title = part.title or ("" if part.number else document.headings[part.heading].title)
        return LinkEnd(address, title, part.number)

    def _copy(self, file: Path, place: SourcePlace) -> str | None:
        try:
            copy = attach(file, self._project.boundary, file.name)
        except Refused as refusal:
            self._destination.notes.add(place, f"`{file.name}`: {refusal.problems[0].message}")
            return None
        if copy and not may_be_secret(file, copy.content, self._path):
            return self.files.add(file.name, copy.content)
        cause = f"`{file.name}` may hold what learners should not see, so it was not copied"
        self._destination.notes.add(place, cause, "if they may, put it beside the lesson")
        return None
