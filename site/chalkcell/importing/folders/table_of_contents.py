"""The pages that a project lists, in its order."""

import glob
import os
import posixpath
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from chalkcell.course.attachments import real_path
from chalkcell.course.lesson_folder import natural_order
from chalkcell.importing.markdown_lessons.source.source_dialect import SourceDialect
from chalkcell.importing.markdown_lessons.source.source_project import (
    EPISODE_FOLDERS,
    PAGE_SUFFIXES,
    SourceProject,
)
from chalkcell.importing.markdown_lessons.source.source_settings import ToolSettings, read_settings
from chalkcell.importing.notes import Notes, SourcePlace

from .toctrees import pages_in_toctrees

# An entry's own page comes before those under it, in whatever order its keys were typed.
_OWN_PAGE = "root file part section href glob pattern auto"
_UNDER_IT = "parts chapters subtrees entries sections children contents appendices left right menu"
_IN_ORDER = f"{_OWN_PAGE} {_UNDER_IT}".split()


def listed_pages(project: SourceProject, folder: Path, notes: Notes) -> list[Path]:
    """Those in this folder. Empty if it lists none."""
    inside = real_path(folder)
    pages: list[Path] = []
    for name in _names(project):
        found = list(_pages_named(name, project))
        is_page = Path(name).suffix.lower() in PAGE_SUFFIXES and "://" not in name
        if is_page and not found and real_path(project.pages / name).is_relative_to(inside):
            cause = f"`{name}` is in the table of contents, but not in the project's folder"
            notes.add(SourcePlace(project.config or project.root), cause)
        pages += found
    if not pages and project.dialect is SourceDialect.MYST:
        pages = pages_in_toctrees(project, lambda name: _pages_named(name, project))
    return [page for page in dict.fromkeys(pages) if real_path(page).is_relative_to(inside)]


def _names(project: SourceProject) -> list[str]:
    settings = project.settings
    if project.dialect is SourceDialect.MYST:
        toc = read_settings(project.root / "_toc.yml", as_list="entries")
        return list(_entries(settings.get("toc") or toc.layers))
    if project.dialect is SourceDialect.MKDOCS:
        return list(_entries(settings.get("nav") or settings.get("pages"), keys=None))
    if project.dialect is SourceDialect.QUARTO:
        return _quarto(settings)
    if project.dialect is SourceDialect.CARPENTRIES:
        return _carpentries(project)
    return []


def _quarto(settings: ToolSettings) -> list[str]:
    site = [settings.get("website", key) for key in ("sidebar", "navbar")]
    names = list(_entries(settings.get("book") or site))
    if settings.get("website", "sidebar", "contents") == "auto":
        return []
    if names and not settings.get("book"):
        return ["index", *names]
    return names or [name for name in settings.texts("project", "render") if name[0] != "!"]


def _carpentries(project: SourceProject) -> list[str]:
    settings = project.settings
    folders = [name for name in EPISODE_FOLDERS if os.path.isdir(project.root / name)]
    order = settings.texts("episodes") or settings.texts("episode_order") or ["*"]
    episodes = [f"{folder}/{name}" for folder in folders[:1] for name in order]
    learners = [f"learners/{name}" for name in settings.texts("learners") or ["*"]]
    setup = ["learners/setup", "setup"]
    return ["index", *setup, *episodes, *learners, "reference"]


def _entries(listed: Any, keys: Sequence[str] | None = _IN_ORDER) -> Iterator[str]:
    pending, seen = [listed], set()
    while pending:
        if isinstance(entry := pending.pop(), str):
            yield entry
        elif isinstance(entry, list | dict) and id(entry) not in seen:  # Aliases may form a loop.
            seen.add(id(entry))
            if isinstance(entry, dict):
                is_hidden = ToolSettings(entry).is_on("hidden")
                entry = [] if is_hidden else [entry.get(key) for key in keys or entry]
            pending += entry[::-1]


def pages_named_in(
    page: Path, name: str, project: SourceProject, *, whole_folders: bool = True
) -> Iterator[Path]:
    folder = Path(os.path.relpath(page.parent, project.pages)).as_posix()
    return _pages_named(posixpath.normpath(posixpath.join(folder, name)), project, whole_folders)


def _pages_named(name: str, project: SourceProject, whole_folders: bool = True) -> Iterator[Path]:
    name = name.partition("#")[0].removesuffix(".html").lstrip("/")
    if not name or ".." in Path(name).parts:
        return
    endings = ("", *PAGE_SUFFIXES, ".Rmd", "/index.md", "/index.qmd", "/README.md")
    for ending in endings:
        page = project.find(name + ending, [project.pages])
        if page and page.suffix.lower() in PAGE_SUFFIXES:
            yield page
            return
    if whole_folders and ("*" in name or os.path.isdir(project.pages / name)):
        pattern = name if "*" in name else f"{glob.escape(name)}/**"
        matches = map(Path, glob.glob(pattern, root_dir=project.pages, recursive=True))
        for match in sorted(matches, key=in_natural_order):
            page = project.pages / match
            is_partial = any(part.startswith("_") for part in match.parts[1:] or match.parts)
            if match.suffix.lower() in PAGE_SUFFIXES and project.holds(page) and not is_partial:
                yield page


def in_natural_order(path: Path) -> list[list[str | int]]:
    """A folder's index comes first."""
    is_index = path.stem.lower() in ("index", "readme")
    folders = [natural_order(Path(part)) for part in path.parts[:-1]]
    return [*folders, [] if is_index else natural_order(path)]
