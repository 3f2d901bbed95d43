"""The lessons that a folder becomes. A file that is refused is listed, and the rest go on."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from chalkcell.course.attachments import real_path
from chalkcell.course.course_folder import course_file
from chalkcell.importing.added_words import AddedWords
from chalkcell.importing.destination import Destination
from chalkcell.importing.imported_lesson import ImportedLesson, ImportRequest
from chalkcell.importing.lesson_links import with_links_mended
from chalkcell.importing.markdown_lessons.inline.source_links import ImportedDocuments
from chalkcell.importing.markdown_lessons.markdown_lesson import lesson_of
from chalkcell.importing.markdown_lessons.source.notebook_page import is_book_page
from chalkcell.importing.markdown_lessons.source.source_project import (
    MARKDOWN_SUFFIXES,
    FolderProjects,
)
from chalkcell.importing.markdown_lessons.source_document import SourceDocument, read_document
from chalkcell.importing.notebooks.notebook_lesson import convert_notebook
from chalkcell.importing.notes import Notes, SourcePlace
from chalkcell.problems import Problem, Refused

from .folder_sources import folder_sources
from .lesson_folders import lesson_folders


def convert_folder(request: ImportRequest, destination: Destination) -> list[ImportedLesson]:
    folder, notes = request.path, destination.notes
    if request.name:
        raise Refused(
            Problem(folder, 1, "`--name` is for one file; each lesson gets its file's name")
        )
    if course_file(folder):
        raise Refused(Problem(folder, 1, "this is a Chalkcell course already; copy its lessons"))
    projects, destination.source_folder = FolderProjects(folder), folder
    sources = folder_sources(folder, projects, notes)
    failures: dict[Path, Refused] = {}
    documents = _documents(sources, projects, destination.words, failures)
    sources = _published(sources, documents, notes)
    if not sources:
        message = "this folder has no notebook or Markdown file to import"
        raise Refused(Problem(folder, 1, message), *notes)
    folders = lesson_folders(sources, destination.root)
    for source, its_folder in folders.items():
        destination.reserve(source, its_folder)
    others = ImportedDocuments({each: documents[each] for each in sources if each in documents})
    lessons: dict[Path, ImportedLesson] = {}
    for source, its_folder in folders.items():
        if its_folder.exists():
            cause = "this file was not imported, since the course has a lesson of its name"
            advice = "links to it lead there; to have both, import it by itself with `--name`"
            notes.add(SourcePlace(source), cause, advice)
            failures.pop(source, None)
        elif source not in failures:
            with _noting_failure(source, failures):
                lessons[source] = _lesson(source, documents.get(source), others, destination)
    if len(failures) == len(sources):
        raise Refused(*(each for refusal in failures.values() for each in refusal.problems))
    for refusal in failures.values():
        first = refusal.problems[0]
        notes.add(
            SourcePlace(first.path, first.line), f"this file was not imported: {first.message}"
        )
    return with_links_mended(lessons, destination)


@contextlib.contextmanager
def _noting_failure(source: Path, failures: dict[Path, Refused]) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        failures[source] = refusal


def _documents(
    sources: list[Path], projects: FolderProjects, words: AddedWords, failures: dict[Path, Refused]
) -> dict[Path, SourceDocument]:
    """Each has notes of its own, since it may not become a lesson."""
    documents = {}
    for source in sources:
        with _noting_failure(source, failures):
            project = projects.of(source)
            if source.suffix.lower() in MARKDOWN_SUFFIXES or is_book_page(source, project):
                documents[source] = read_document(source, project, Notes(), words)
    return documents


def _published(
    sources: list[Path], documents: dict[Path, SourceDocument], notes: Notes
) -> list[Path]:
    parts = {real_path(path) for each in documents.values() for path in each.reading.included}
    kept = []
    for source in sources:
        if source in documents and documents[source].is_draft:
            cause = "this file was not imported, since it is a draft or needs a password"
            notes.add(SourcePlace(source), cause, "if learners may see it, import it by itself")
        elif real_path(source) in parts:
            cause = "this file is no lesson of its own, since another includes it"
            notes.add(
                SourcePlace(source), cause, "if learners may see all of it, import it by itself"
            )
        else:
            kept.append(source)
    return kept


def _lesson(
    source: Path,
    document: SourceDocument | None,
    others: ImportedDocuments,
    destination: Destination,
) -> ImportedLesson:
    if not document:
        return convert_notebook(ImportRequest(source), destination)[0]
    lesson = lesson_of(document, others, destination)
    destination.notes.take(document.reading.notes)
    return lesson
