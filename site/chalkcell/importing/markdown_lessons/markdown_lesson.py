"""The lesson that a Markdown source becomes."""

from chalkcell.course.course_folder import course_file
from chalkcell.importing.destination import Destination
from chalkcell.importing.imported_lesson import ImportedLesson, ImportRequest
from chalkcell.importing.lesson_links import with_links_mended
from chalkcell.importing.needed_packages import packages_needed
from chalkcell.importing.notes import SourcePlace
from chalkcell.problems import Problem, Refused

from .code.code_files import files_for, shorten_file_names
from .code.live_exercises import LiveExercises
from .code.source_cells import by_place, source_cells
from .inline.dialect_forms import text_parser
from .inline.lesson_formulas import LessonFormulas
from .inline.source_links import ImportedDocuments, SourceLinks
from .inline.text_writer import TextWriter
from .page_findings import PageFinding, page_findings
from .page_writer import PageWriter, apart_by_lines
from .source.source_project import project_of
from .source.source_text import SourceText
from .source_document import SourceDocument, own_name, read_document


def convert_markdown(request: ImportRequest, destination: Destination) -> list[ImportedLesson]:
    path = request.path
    if path.name.lower().startswith("lesson.") and course_file(path.absolute().parent.parent):
        raise Refused(Problem(path, 1, "this is a Chalkcell lesson already; copy its folder"))
    destination.lesson_folder(path, request.name or own_name(path))
    document = read_document(path, project_of(path.parent), destination.notes, destination.words)
    lesson = lesson_of(document, ImportedDocuments({path: document}), destination)
    return with_links_mended({path: lesson}, destination)


def lesson_of(
    document: SourceDocument, others: ImportedDocuments, destination: Destination
) -> ImportedLesson:
    """Its links to headings are still to be mended."""
    reading, notes = document.reading, destination.notes
    macros = destination.course.spec.macros if destination.course else ""
    links = SourceLinks(document, others, destination)
    formulas = LessonFormulas(macros, reading.settings, notes)
    writer = PageWriter(TextWriter(document, text_parser(reading.dialect), links, formulas))
    shorten_file_names(document.blocks, reading)
    exercises = LiveExercises(reading, destination, writer.markdown)
    blocks = exercises.placed_in(document.blocks)
    cells = source_cells(blocks, reading, destination)
    writer.fences = cells.fences
    code = by_place([*cells.code.items(), *exercises.code])
    data = files_for(code, reading, cells.written)
    modules = {
        SourcePlace(reading.path.parent / name): file.decode(errors="replace")
        for name, file in data.items()
        if name.endswith(".py")
    }
    folder = destination.lesson_folder(reading.path)
    packages = packages_needed(code | modules, data, destination)

    def written() -> tuple[ImportedLesson, list[PageFinding]]:
        lines, files = writer.page(blocks), links.files.contents
        text = "".join(f"{line}\n" for line, _ in lines)
        lesson = ImportedLesson(folder, text, exercises.items, files | data, packages)
        every_line = apart_by_lines([lines, *writer.in_items])
        return lesson, list(
            page_findings(lesson, SourceText.of(every_line, SourcePlace(folder)), macros)
        )

    lesson, findings = written()
    if errors := [each for each in findings if each.is_error]:
        writer.as_plain_text = {each.place for each in errors}
        for error in errors:
            notes.add(error.place, f"a paragraph is shown as plain text, since {error.message}")
        lesson, findings = written()
    for found in findings:
        if found.is_error:
            raise Refused(found.place.problem(f"it makes no lesson: {found.message}"))
        notes.add(found.place, found.message)
    return lesson
