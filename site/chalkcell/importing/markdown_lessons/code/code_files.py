"""The data files and modules that a source's code names."""

import functools
from collections.abc import Mapping

from chalkcell.course.attachments import Attachment, attach
from chalkcell.course.data_files import files_reached, names_in_all, names_only_written
from chalkcell.importing.markdown_lessons.blocks import (
    Block,
    ExercisePart,
    ParagraphBlock,
    PythonBlock,
    walk_blocks,
)
from chalkcell.importing.markdown_lessons.reading.source_reading import SourceReading
from chalkcell.importing.markdown_lessons.source.source_dialect import SourceDialect
from chalkcell.importing.moved_files import MOVED, MovedFiles
from chalkcell.importing.needed_packages import packages_by_module
from chalkcell.importing.notes import SourcePlace
from chalkcell.importing.secret_files import may_be_secret
from chalkcell.problems import Refused


def shorten_file_names(blocks: list[Block], reading: SourceReading) -> None:
    find = functools.partial(reading.project.find, folders=[reading.path.parent])
    moved = MovedFiles(find, reading.moved_files)
    for block in walk_blocks(blocks):
        if isinstance(block, PythonBlock | ExercisePart):
            before, block.code = block.code, moved.in_code(block.code)
            if block.code != before:
                reading.notes.add(block.place, MOVED)
    for block in walk_blocks(blocks) if moved.paths else ():
        if isinstance(block, ParagraphBlock):
            block.text = moved.in_text(block.text)


def files_for(
    code: Mapping[SourcePlace, str], reading: SourceReading, written: Mapping[str, bytes]
) -> dict[str, bytes]:
    """By the names that the code knows them by. `written` has those that the source spells out."""
    project, own = reading.project, reading.path.parent
    folders = [own, project.root]
    if reading.dialect is SourceDialect.CARPENTRIES:  # Learners work in the lesson's `data`.
        folders += [each / name for each in folders for name in ("data", "files", "code")]
    results = names_only_written("\n".join(code.values()))

    def file_named(name: str) -> Attachment | None:
        if name in written:
            return Attachment(name, written[name])
        # A library's own manual has the library at its top, and Pyodide's build is to be used.
        is_package = name.partition("/")[0] in packages_by_module() and name.endswith(".py")
        path = reading.moved_files.get(name) or project.find(name, [own] if is_package else folders)
        if name in results or not path:
            return None
        place = next((at for at, each in code.items() if name in each), SourcePlace(reading.path))
        try:
            file = attach(path, project.boundary, name)
        except Refused as refusal:
            reading.notes.add(place, f"`{name}`: {refusal.problems[0].message}")
            return None
        if file and not may_be_secret(path, file.content, reading.path):
            return file
        cause = f"`{path.name}` may hold what learners should not see, so it was not copied"
        reading.notes.add(place, cause, "if they may, put it beside the lesson")
        return None

    found = files_reached(names_in_all(code.values()), file_named)
    return {name: file.content for name, file in found.items()}
