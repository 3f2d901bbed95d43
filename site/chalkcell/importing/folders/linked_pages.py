"""The pages that a site's menu leaves out, and its readers reach from those that it lists.

A course's site often has only its schedule in the menu, and links to each lecture from there.
"""

import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from chalkcell.course.attachments import real_path
from chalkcell.course.markdown.tokens import COMMENT
from chalkcell.importing.added_words import AddedWords
from chalkcell.importing.markdown_lessons.blocks import ParagraphBlock, TableBlock, walk_blocks
from chalkcell.importing.markdown_lessons.source.source_dialect import SourceDialect
from chalkcell.importing.markdown_lessons.source.source_project import (
    MARKDOWN_SUFFIXES,
    SourceProject,
)
from chalkcell.importing.markdown_lessons.source.source_settings import ToolSettings
from chalkcell.importing.markdown_lessons.source_document import read_document
from chalkcell.importing.notes import Notes
from chalkcell.problems import Refused

from .table_of_contents import pages_named_in

# Attributes may hide a link or the span around it, so such a text is not searched.
_MAY_HIDE = re.compile(r"hidden|d-none|display ?: ?none|content-visible|instructor|teacher|\{>>")
_TARGET = re.compile(r"\]\(<?([^()<>\s*:#]+)")


def linked_pages(
    listed: Sequence[Path], others: Iterable[Path], project: SourceProject
) -> list[Path]:
    """Those of `others`, in the order of the links."""
    is_website = project.dialect is SourceDialect.QUARTO and not project.settings.get("book")
    if not (listed and (is_website or project.dialect is SourceDialect.MKDOCS)):
        return []
    unreached = set(map(real_path, others)).difference(map(real_path, listed))
    pages = list(listed)
    for page in pages:  # It grows.
        if not unreached or page.suffix.lower() not in MARKDOWN_SUFFIXES:
            continue
        with contextlib.suppress(Refused):  # Importing the page will tell of that.
            for found in _reached_from(page, project):
                if real_path(found) in unreached:
                    unreached.remove(real_path(found))
                    pages.append(found)
    return pages[len(listed) :]


def _reached_from(page: Path, project: SourceProject) -> Iterator[Path]:
    document = read_document(page, project, Notes(), AddedWords())
    if document.is_draft:
        return
    texts: list[str] = []
    for block in walk_blocks(document.blocks):
        if isinstance(block, ParagraphBlock):
            texts.append(block.text)
        elif isinstance(block, TableBlock):
            texts += [cell for row in block.rows for cell in row]
    shown = (COMMENT.sub("", text) for text in texts if not _MAY_HIDE.search(text))
    for name in (name for text in shown for name in _TARGET.findall(text)):
        yield from pages_named_in(page, unquote(name), project, whole_folders=False)
    listings = document.reading.settings.get("listing")  # Quarto makes a list of these pages.
    for listing in listings if isinstance(listings, list) else [listings] * bool(listings):
        given = listing if isinstance(listing, dict) else {"contents": listing}
        names = ToolSettings(given).texts("contents") or ["*"]
        if not ToolSettings(given).get("exclude") and not any(each[0] == "!" for each in names):
            for name in names:
                yield from pages_named_in(page, "*" if name == "default" else name, project)
