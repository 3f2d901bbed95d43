"""One source, read whole: its blocks under a title, and what references to it can name."""

import functools
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from chalkcell.course.attachments import real_path
from chalkcell.course.lesson_folder import lesson_name
from chalkcell.importing.added_words import AddedWords
from chalkcell.importing.lesson_links import heading_index, letters_of
from chalkcell.importing.lesson_markdown import title_from_name
from chalkcell.importing.notebooks.notebook import SECRET_REGIONS, has_marks
from chalkcell.importing.notebooks.otter.recognising import OTTERS_MARK_IN_TEXT
from chalkcell.importing.notes import Notes, SourcePlace
from chalkcell.problems import Refused

from .blocks import (
    Block,
    FootnoteBlock,
    HeadingBlock,
    LabelBlock,
    ParagraphBlock,
    bullets,
    walk_blocks,
)
from .reading.block_reader import read_blocks
from .reading.box_names import named_box
from .reading.source_reading import SourceReading
from .reading.text_includes import appended_snippets, with_includes
from .source.notebook_page import notebook_page, page_dialect
from .source.source_dialect import WITH_PANDOC, SourceDialect, dialect_of
from .source.source_project import SourceProject
from .source.source_settings import ToolSettings, read_settings, split_front_matter
from .source.source_text import SourceText

EQUATION_LABEL = r"[ \t]*\(([\w:.-]+)\)[ \t]*(?=\n|\Z)|\s*\{#([\w:.-]+)[^{}]*\}"

_EQUATIONS = re.compile(rf"\$\$(?:{EQUATION_LABEL})|\\label\{{([^{{}}]+)\}}")
_MARKUP = re.compile(r"\{\w+\}(?=`)|\]\([^()]*\)|</?\w+>|:[\w-]+:")
_OTHER_FORMATS = {
    "a notebook; give it a name that ends in `.ipynb`": r'\s*\{\s*"(?:cells|metadata|nbformat)"',
    "a web page; import the Markdown that it was made from": r"(?i)\s*<(?:!doctype|html)\b",
    "LaTeX; convert it to Markdown first, as with Pandoc": r"\s*(?:%.*\s*)*+\\documentclass",
    "rich text; save it as plain text": r"\{\\rtf",
    "only a pointer to a file in Git LFS; run `git lfs pull`": r"version https://git-lfs",
}


class Referent(NamedTuple):
    heading: int  # Which of the page's it stands under. The title is 0.
    title: str = ""
    number: str = ""


@dataclass(eq=False)
class SourceDocument:
    reading: SourceReading
    blocks: list[Block]
    is_draft: bool
    attachments: Mapping[str, Mapping[str, Any]]  # A notebook's, by address.
    referents: dict[str, Referent] = field(default_factory=dict)  # By label.
    headings: list[Referent] = field(default_factory=list)
    footnotes: dict[str, FootnoteBlock] = field(default_factory=dict)
    equations: set[str] = field(default_factory=set)

    def part_named(self, fragment: str) -> Referent | None:
        if fragment in self.referents:
            return self.referents[fragment]
        titles, referents = self._named
        at = heading_index(fragment, titles)
        return None if at is None else referents[at]

    @functools.cached_property
    def _named(self) -> tuple[list[str], list[Referent]]:
        names = [*(each.title for each in self.headings), *self.referents]
        return [_MARKUP.sub("", name) for name in names], [*self.headings, *self.referents.values()]


def own_name(path: Path) -> str:
    """For its lesson. A file such as `loops/index.md` is known by its folder."""
    if path.stem.lower() not in ("index", "readme", "lesson"):
        return lesson_name(Path(path.stem))
    folder = Path(os.path.abspath(path)).parent
    return "introduction" if folder.name in ("doc", "docs", "source") else lesson_name(folder)


def read_document(
    path: Path, project: SourceProject, notes: Notes, words: AddedWords
) -> SourceDocument:
    if path.suffix.lower() == ".ipynb":
        known = page_dialect(path, project)
        whole, attachments = notebook_page(path, known, notes)
    else:
        known, whole, attachments = project.dialect, SourceText.read(path), {}
    _refuse_other_formats(whole)
    own, body = split_front_matter(whole)
    dialect = dialect_of(path, whole.text, known)
    settings = own.over(_folder_settings(path, project)).over(project.settings)
    reading = SourceReading(path, project, dialect, settings, notes, read_blocks, words)
    blocks = reading.blocks(with_includes(reading, body))
    blocks += [block for snippet in appended_snippets(reading) for block in reading.blocks(snippet)]
    if dialect is SourceDialect.CARPENTRIES and (links := project.find("links.md", [project.root])):
        reading.blocks(SourceText.read(links))  # The Workbench gives its definitions to every page.
    _refuse_marked_solutions([whole, *map(SourceText.read, dict.fromkeys(reading.included))])
    place = SourcePlace(path)
    opening = _listed(reading, own, "questions", "objectives")
    blocks = _under_a_title(reading, own, [*opening, *blocks, *_listed(reading, own, "keypoints")])
    if own.get("author") or own.get("authors"):
        reading.leave_out(place, "the credit to its authors", "name them in the text, if it is due")
    is_draft = settings.is_on("draft") or not own.is_on("published", default=True)
    document = SourceDocument(reading, blocks, is_draft or bool(own.text("password")), attachments)
    _index(document)
    return document


def _refuse_other_formats(source: SourceText) -> None:
    if not source.text.strip():
        raise Refused(source.at(0).problem("this file is empty"))
    for what, start in _OTHER_FORMATS.items():
        if re.match(start, source.text):
            raise Refused(source.at(0).problem(f"this is not Markdown, but {what}"))


def _refuse_marked_solutions(sources: list[SourceText]) -> None:
    for source in sources:
        if _is_marked(source.text):
            marked = (place for line, place in source if _is_marked(line))
            message = "this marks a solution or hidden tests, which a lesson would show"
            advice = "save the file as a notebook, as with `jupytext --to ipynb`, and import that"
            raise Refused(next(marked, source.at(0)).problem(f"{message}; {advice}"))


def _is_marked(text: str) -> bool:
    """As an assignment is that Jupytext saved."""
    in_metadata = re.search(r'(?m)^(?:```|~~~).*\bnbgrader=.*"solution": *true', text)
    return bool(in_metadata or OTTERS_MARK_IN_TEXT.search(text) or has_marks(text, *SECRET_REGIONS))


def _folder_settings(path: Path, project: SourceProject) -> ToolSettings:
    """Quarto's, for all the files in a folder, from the nearest on."""
    folders = [folder for folder in real_path(path).parents if project.holds(folder)]
    files = [folder / name for folder in folders for name in ("_metadata.yml", "_metadata.yaml")]
    found = [read_settings(file) for file in files if project.holds(file)]
    return ToolSettings(*(layer for settings in found for layer in settings.layers))


def _listed(reading: SourceReading, settings: ToolSettings, *keys: str) -> Iterator[Block]:
    """The older Carpentries lessons have these in their front matter."""
    place = SourcePlace(reading.path)
    for key in keys:
        if texts := settings.texts(key):
            yield named_box(reading, place, key, "", [bullets(place, texts)], folded=False)


def _under_a_title(
    reading: SourceReading, settings: ToolSettings, blocks: list[Block]
) -> list[Block]:
    path = reading.path
    headings = [block for block in walk_blocks(blocks) if isinstance(block, HeadingBlock)]
    first = headings[0] if headings and headings[0] in blocks else None
    stated = " ".join(settings.text("title").split())
    is_only_top = sum(each.level == 1 for each in headings) == 1
    is_only_top &= reading.dialect not in WITH_PANDOC  # That shows the stated title as well.
    is_title = not stated or (first and letters_of(first.text) == letters_of(stated))
    if first and first.level == 1 and (is_title or (is_only_top and first is blocks[0])):
        start = at = blocks.index(first)
        while start and isinstance(blocks[start - 1], LabelBlock):
            start -= 1
        top, blocks = blocks[start : at + 1], blocks[:start] + blocks[at + 1 :]
        headings.remove(first)
    else:
        top = [
            HeadingBlock(
                SourcePlace(path),
                1,
                stated or title_from_name(own_name(path)) or reading.words.say("Lesson"),
            )
        ]
    if any(each.level == 1 for each in headings):
        for heading in headings:
            heading.level = min(heading.level + 1, 6)
    texts = filter(None, map(settings.text, ("subtitle", "abstract")))
    return [*top, *(ParagraphBlock(SourcePlace(path), text) for text in texts), *blocks]


def _index(document: SourceDocument) -> None:
    waiting: list[LabelBlock] = []
    for block in [*walk_blocks(document.blocks), None]:
        if isinstance(block, LabelBlock):
            waiting.append(block)
            continue
        title = getattr(block, "title", "")
        if isinstance(block, HeadingBlock):
            document.headings.append(Referent(len(document.headings), title := block.text))
        elif isinstance(block, FootnoteBlock):
            document.footnotes.setdefault(block.name, block)
        elif isinstance(block, ParagraphBlock):
            document.equations |= {"".join(names) for names in _EQUATIONS.findall(block.text)}
        for label in waiting:
            own = label.title or ("" if label.number else title)
            referent = Referent(len(document.headings) - 1, own, label.number)
            document.referents.setdefault(label.name, referent)
        waiting = []
