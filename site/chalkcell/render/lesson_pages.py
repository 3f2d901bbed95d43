"""One lesson's pages, in every language, and the files that they use."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import quote

from chalkcell.course.model import Cell, Lesson, Page, Placement
from chalkcell.items.item import Compiled
from chalkcell.items.kind import View
from chalkcell.items.kinds import kind_of
from chalkcell.quick_imports.course_imports import shown_imports

from .lab_parts import LabParts
from .page_frame import Frame
from .site_files import Part, alone_page


@dataclass(frozen=True)
class Neighbour:
    name: str
    titles: Mapping[str, str]


@dataclass(frozen=True)
class Position:
    """All that a lesson's pages show of the rest of the course."""

    number: int | None
    previous: Neighbour | None
    next: Neighbour | None


@dataclass
class RenderedLesson:
    part: Part = field(default_factory=Part)
    # By language: what the pages about the whole course need to know of this lesson.
    outlines: dict[str, dict[str, Any]] = field(default_factory=dict)
    searchable: dict[str, list[tuple[str, str, str, str]]] = field(default_factory=dict)


class _Entry(NamedTuple):
    anchor: str
    title: str
    inner: bool
    is_item: bool


def render_lesson(
    frame: Frame, lesson: Lesson, position: Position, compiled: Mapping[str, Compiled]
) -> RenderedLesson:
    rendered = RenderedLesson()
    part = rendered.part
    views = {
        id: kind_of(item).view(compiled[id], frame.spec, part) for id, item in lesson.items.items()
    }
    in_feedback = "".join(str(content) for content in part.files.values())
    part.files |= {file.site_path: file.content for file in lesson.data}
    running = list(part.files)
    files = [
        {"name": f.name, "size": len(f.content), "sha256": f.sha256, "urls": [quote(f.site_path)]}
        for f in lesson.data
    ]
    cells = sorted({cell.key for page in lesson.pages.values() for cell in page.cells})
    imports = sorted({name.partition(".")[0] for name in shown_imports(lesson)})
    lab = LabParts(lesson, compiled, frame.spec)
    for language, page in lesson.pages.items():
        items = [_outline(view, language) for view in views.values()]
        outline = {"name": lesson.name, "title": page.title, "items": items}
        parts = list(_parts(page, views))
        contents = _contents(page, parts, language)
        path = f"{lesson.name}/index.html"
        data = {"kind": "lesson", "files": files, "cells": cells, "imports": imports}
        html = frame.add_page(
            part,
            "lesson.html",
            language,
            path,
            {**data, "lessons": [outline], **lab.for_page(language)},
            part_titles=lab.titles(language),
            running=running,
            page=page,
            parts=parts,
            contents=contents,
            item_level={entry.anchor: 3 if entry.inner else 2 for entry in contents}.get,
            **vars(position),
        )
        for view, alone in zip(views.values(), items, strict=True):
            used_by_it = lab.for_page(language, (each.id for each in lesson.items[view.id].uses))
            frame.add_page(
                part,
                "alone.html",
                language,
                f"{lesson.name}/{alone_page(view.id)}",
                {**data, "lessons": [{**outline, "items": [alone]}], **used_by_it},
                part_titles=lab.titles(language),
                keep_offline=False,
                page=page,
                view=view,
                item_level=lambda _: 1,
            )
        # Only now is it known which were used: a withheld case or an exam may link to others.
        # They are sorted because the order of an exam's pictures could be its answer.
        links = sorted(link for link in lesson.linked if link in html or link in in_feedback)
        used = [lesson.linked[link] for link in links]
        part.files |= {file.site_path: file.content for file in used}
        if frame.offline:
            part.pages[f"{language}/{path}"]["reading"] = [file.site_path for file in used]
        rendered.outlines[language] = {**outline, "cells": cells}
        rendered.searchable[language] = [
            (lesson.name, *each) for each in _texts(page, views, language)
        ]
    return rendered


def _outline(view: View, language: str) -> dict[str, Any]:
    about = {"id": view.id, "kind": view.spec.kind, "title": view.spec.title.plain(language)}
    optional = {"optional": True} if view.spec.optional else {}
    return about | optional | view.outline(language)


def _parts(page: Page, views: Mapping[str, View]) -> Iterator[tuple[str, Any]]:
    placed = [part.id for part in page.parts if isinstance(part, Placement)]
    for part in [*page.parts, *(Placement(id) for id in views if id not in placed)]:
        if isinstance(part, Placement):
            yield views[part.id].spec.kind, views[part.id]
        else:
            yield "cell" if isinstance(part, Cell) else "prose", part


def _contents(page: Page, parts: list[tuple[str, Any]], language: str) -> list[_Entry]:
    sections = iter(page.sections[1:])
    placed = {part.id for part in page.parts if isinstance(part, Placement)}
    entries: list[_Entry] = []
    in_section = False
    for kind, part in parts:
        if kind == "prose":
            for _, section in zip(re.finditer(r'<h\d id="', part), sections, strict=False):
                in_section = True
                if section.level <= 3:
                    entries.append(_Entry(section.anchor, section.title, section.level > 2, False))
        elif kind != "cell":
            inner = in_section and part.id in placed
            entries.append(_Entry(part.id, part.spec.title.plain(language), inner, True))
    return entries


def _texts(page: Page, views: Mapping[str, View], language: str) -> Iterator[tuple[str, str, str]]:
    yield from ((section.anchor, section.title, section.text) for section in page.sections)
    for id, view in views.items():
        yield id, view.spec.title.plain(language), view.searchable(language)
