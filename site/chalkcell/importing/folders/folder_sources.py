"""Which files in a folder are to become lessons, and in what order."""

import fnmatch
import os
import re
from collections.abc import Iterator
from pathlib import Path

from chalkcell.course.attachments import real_path
from chalkcell.course.course_folder import course_file
from chalkcell.importing.markdown_lessons.source.source_project import (
    EPISODE_FOLDERS,
    PAGE_SUFFIXES,
    FolderProjects,
    SourceProject,
)
from chalkcell.importing.notes import Notes, SourcePlace
from chalkcell.importing.secret_files import is_page_for_teachers
from chalkcell.problems import Problem, Refused

from .linked_pages import linked_pages
from .table_of_contents import in_natural_order, listed_pages

MAX_SOURCES = 1_000

_BY_ITSELF = "if learners may see it, import it by itself"
_NOT_THE_AUTHORS = ("node_modules", "site-packages", "venv", "renv", "site")
_OF_THE_REPOSITORY = re.compile(
    r"(?i)licen[sc]e|contributing|code.of.conduct|changelog|security|authors|citation"
)


def folder_sources(folder: Path, projects: FolderProjects, notes: Notes) -> list[Path]:
    present = sorted(_pages_in(folder), key=lambda path: in_natural_order(path.relative_to(folder)))
    if len(present) > MAX_SOURCES:
        message = f"this folder has more than {MAX_SOURCES:,} pages, the limit; import its parts"
        raise Refused(Problem(folder, 1, message))
    contents: dict[Path, dict[Path, Path]] = {}  # By project, and then by real path.
    sources: dict[Path, Path] = {}

    def contents_of(project: SourceProject) -> dict[Path, Path]:
        if project.root not in contents:
            listed = listed_pages(project, folder, notes)
            others = (each for each in present if not _why_not(each, folder, project, set())[0])
            listed += linked_pages(listed, others, project)
            contents[project.root] = {real_path(page): page for page in listed}
            sources.update(contents[project.root])
        return contents[project.root]

    outer_lists = bool(contents_of(projects.outer))
    homes = {page: projects.outer if outer_lists else projects.of(page) for page in present}
    for project in homes.values():
        contents_of(project)
    has_contents = bool(sources)
    stems: set[Path] = set()
    for page, project in homes.items():
        if real_path(page) in (listed := contents_of(project)):
            continue
        if not project.holds(page):
            reason = "it is a link out of the project's folder", "copy it in"
        elif listed:
            reason = "the project's table of contents does not list it", _BY_ITSELF
        elif has_contents and project is projects.outer:
            reason = "it lies outside the folder's book or site", _BY_ITSELF
        else:
            reason = _why_not(page, folder, project, stems)
        if reason[0]:
            notes.add(
                SourcePlace(page), f"this file was not imported, since {reason[0]}", reason[1]
            )
        else:
            sources.setdefault(real_path(page), page)
            stems.add(page.with_suffix(""))
    return list(sources.values())


def _pages_in(folder: Path) -> Iterator[Path]:
    for above, folders, files in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if (name in EPISODE_FOLDERS or not name.startswith((".", "_")))
            and name not in _NOT_THE_AUTHORS
            and not course_file(Path(above, name))
        ]
        for name in files:
            if name.lower().endswith(PAGE_SUFFIXES) and not name.startswith((".", "_", "~$", "#")):
                yield Path(above, name)


def _why_not(page: Path, folder: Path, project: SourceProject, stems: set[Path]) -> tuple[str, str]:
    """The cause and the advice, for a folder with no table of contents."""
    name = page.relative_to(folder)
    if _OF_THE_REPOSITORY.fullmatch(page.stem) or not _is_published(page, project):
        return "it is not one of the project's pages", _BY_ITSELF
    if is_page_for_teachers(name.as_posix()):
        return "its name suggests that it is for teachers", _BY_ITSELF
    if name.parts[0] in ("release", "feedback") and (folder / "source").is_dir():
        return "it is nbgrader's copy of a notebook in `source`", ""
    if page.parent.name == "student" and (page.parent.parent / "autograder" / page.name).exists():
        return "it is the copy that `otter assign` made for students", ""
    if page.with_suffix("") in stems:
        return "another version of it was, with another ending", ""
    return "", ""


def _is_published(page: Path, project: SourceProject) -> bool:
    settings = project.settings
    if not real_path(page).is_relative_to(real_path(project.pages)):
        return False
    name = real_path(page).relative_to(real_path(project.pages)).as_posix()
    patterns = [*settings.texts("exclude_patterns"), *settings.texts("exclude")]
    patterns += f"{settings.text('exclude_docs')} {settings.text('draft_docs')}".split()
    patterns += [each[1:] for each in settings.texts("project", "render") if each[0] == "!"]
    forms = ("{}", "{}/*", "*/{}", "*/{}/*")
    return not any(
        fnmatch.fnmatch(name, form.format(each.strip("/"))) for each in patterns for form in forms
    )
