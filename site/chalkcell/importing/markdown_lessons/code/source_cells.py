"""Decides how each block of Python in a source is shown."""

import functools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from chalkcell.course.attachments import Attachment
from chalkcell.course.lesson_text import MAX_CELLS
from chalkcell.importing.destination import Destination
from chalkcell.importing.markdown_lessons.blocks import Block, PythonBlock, walk_blocks
from chalkcell.importing.markdown_lessons.reading.source_reading import SourceReading
from chalkcell.importing.markdown_lessons.source.source_dialect import SourceDialect
from chalkcell.importing.needed_packages import packages_by_module
from chalkcell.importing.notebooks.notebook_code import WRITTEN_FILE, as_python, cell_magic
from chalkcell.importing.notes import SourcePlace
from chalkcell.problems import Refused
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.syntax.syntax_tree import imported_modules

from .cell_trial import CellTrial, CodeFence, is_code
from .code_files import files_for


@dataclass
class SourceCells:
    fences: dict[PythonBlock, list[CodeFence]] = field(default_factory=dict)  # Others are listings.
    written: dict[str, bytes] = field(default_factory=dict)  # By `%%writefile`.

    @property
    def code(self) -> dict[SourcePlace, str]:
        return by_place(
            (block.place, fence.code)
            for block, fences in self.fences.items()
            for fence in fences
            if fence.is_live
        )


def by_place(code: Iterable[tuple[SourcePlace, str]]) -> dict[SourcePlace, str]:
    """A file that is included twice has two blocks in one place."""
    found: dict[SourcePlace, str] = {}
    for place, each in code:
        found[place] = f"{found.get(place, '')}{each}\n"
    return found


def source_cells(
    blocks: list[Block], reading: SourceReading, destination: Destination
) -> SourceCells:
    cells, found = (
        [each for each in walk_blocks(blocks) if isinstance(each, PythonBlock)],
        SourceCells(),
    )
    # A source that runs some of its code has chosen not to run the rest.
    has_cells = any(cell.executed and not cell.hidden for cell in cells)
    has_cells &= reading.dialect is not SourceDialect.MKDOCS
    tried = [cell for cell in cells if cell.executed or not has_cells]
    code = {cell: text for cell in tried if (text := _plain_python(cell, found, reading))}
    shown = by_place((cell.place, text) for cell, text in code.items() if not cell.hidden)
    hidden = [text for cell, text in code.items() if cell.hidden]  # Their imports may be needed.
    if not shown:
        return found
    files = files_for(shown, reading, found.written)
    if not (sandbox := sandbox_to_try([*shown.values(), *hidden], files, reading, destination)):
        found.fences = _untried(code)
        return found
    shares_state = has_cells or reading.dialect is SourceDialect.CARPENTRIES
    with sandbox.session() as session:
        attached = [Attachment(*file) for file in files.items()]
        trial = CellTrial(session, attached, reading.notes, reading.words, shares_state)
        found.fences = trial.fences(code)
    for cell in found.fences:
        as_python(cell_magic(cell.code)[2], functools.partial(reading.notes.add, cell.place))
        if re.search(r"\b(?:i?glob|listdir|iterdir)\(", cell.code):
            cause = "code that lists a folder finds only the files that the lesson's code names"
            reading.notes.add(cell.place, cause, "list their names, and put them beside the lesson")
    return found


def _untried(code: Mapping[PythonBlock, str]) -> dict[PythonBlock, list[CodeFence]]:
    """The source's word is taken for what runs."""
    cells = [cell for cell in code if cell.executed and not cell.hidden]
    cells = [cell for cell in cells if not (cell.may_fail or cell.is_task)]
    return {
        cell: [CodeFence(code[cell], "python run" + " continue" * (at > 0))]
        for at, cell in enumerate(cells[:MAX_CELLS])
    }


def _plain_python(cell: PythonBlock, found: SourceCells, reading: SourceReading) -> str:
    magic, argument, body = cell_magic(cell.code)
    if magic and not cell.hidden:
        if magic in ("writefile", "file") and WRITTEN_FILE.fullmatch(argument):
            found.written[argument] = f"{body}\n".encode()
        elif cell.executed:
            reading.notes.add(
                cell.place, f"`%%{magic}` cannot run in a browser, so this is a listing"
            )
    code = "" if magic else as_python(body, lambda _: None)
    return code if cell.executed or cell.may_fail or is_code(code) else ""


def sandbox_to_try(
    code: list[str], files: Mapping[str, bytes], reading: SourceReading, destination: Destination
) -> Sandbox | None:
    known = packages_by_module()
    modules = [
        file.decode(errors="replace") for name, file in files.items() if name.endswith(".py")
    ]
    names = {name.partition(".")[0] for each in code + modules for name in imported_modules(each)}
    try:
        return destination.sandbox({known[name] for name in names if name in known})
    except Refused as refusal:
        why = re.sub(r"\.?\s*\n\s*", ". ", refusal.problems[0].message).rstrip(".")
        cause = f"a lesson's code could not be tried: {why}"
        reading.notes.add(SourcePlace(reading.path), cause, "once that is mended, import it afresh")
        return None
