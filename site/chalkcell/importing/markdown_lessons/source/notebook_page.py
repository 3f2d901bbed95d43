"""A notebook as a page of its book. Jupyter Book and Quarto read their own markup in its cells."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from chalkcell.importing.lesson_markdown import fenced
from chalkcell.importing.notebooks.nbgrader_cells import nbgrader_outline
from chalkcell.importing.notebooks.notebook import (
    UNSEEN_CELL,
    Notebook,
    NotebookCell,
    read_notebook,
)
from chalkcell.importing.notebooks.otter.recognising import otter_cells
from chalkcell.importing.notebooks.outline import CellPassage
from chalkcell.importing.notes import Notes, SourcePlace

from .attribute_list import HIDING_TAG
from .source_dialect import SourceDialect
from .source_project import SourceProject
from .source_text import PlacedLine, SourceText

_FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})(.*)")
_SIGNS_IN_CELLS = {
    SourceDialect.QUARTO: re.compile(r"(?m)^#\| ?(?:echo|include) ?: ?false|^:{3,} *\{\."),
    SourceDialect.MYST: re.compile(
        r"(?m)^(?:`{3,}|:{3,})\{(?:only|solution|exercise|admonition|note|figure)[\w-]*\}"
    ),
}


def page_dialect(path: Path, project: SourceProject) -> SourceDialect | None:
    """Of a notebook. One that was taken out of its book may still hide things in its way."""
    if project.dialect in _SIGNS_IN_CELLS:
        return project.dialect
    text = "\n".join(cell.source for cell in read_notebook(path).cells)
    return next((each for each, signs in _SIGNS_IN_CELLS.items() if signs.search(text)), None)


def is_book_page(path: Path, project: SourceProject) -> bool:
    """An assignment is none, since its questions are to become exercises."""
    if not (path.suffix.lower() == ".ipynb" and page_dialect(path, project)):
        return False
    notebook = read_notebook(path)
    if otter_cells(notebook) or any(it.metadata.nbgrader.grade_id for it in notebook.cells):
        return False
    entries = nbgrader_outline(notebook).entries
    is_whole = not any("MARK SCHEME" in cell.source.upper() for cell in notebook.cells)
    return is_whole and all(isinstance(each, CellPassage) for each in entries)


def notebook_page(
    path: Path, dialect: SourceDialect | None, notes: Notes
) -> tuple[SourceText, dict[str, dict[str, Any]]]:
    """With the pictures that were pasted into it, by their addresses in that text."""
    notebook = replace(read_notebook(path), notes=notes)
    attachments = {
        f"attachment:{at}/{name}": bundle
        for at, cell in enumerate(notebook.cells)
        for name, bundle in (cell.attachments or {}).items()
    }
    return SourceText.of(
        _lines(notebook, dialect is SourceDialect.QUARTO), SourcePlace(path)
    ), attachments


def _lines(notebook: Notebook, is_quarto: bool) -> Iterator[PlacedLine]:
    for at, cell in enumerate(notebook.cells):
        if not cell.source.strip():
            continue
        if cell.cell_type == "code":
            text = _code_cell(cell, is_quarto)
        elif cell.is_unseen or any(map(HIDING_TAG.search, cell.metadata.tags)):
            notebook.note(at, UNSEEN_CELL)
            continue
        elif cell.cell_type == "markdown" or (at == 0 and cell.source.startswith("---")):
            text = _with_fence_closed(_with_attachments(cell, at))
        else:
            notebook.note(at, "a raw cell was left out")
            continue
        yield from ((line, notebook.place(at)) for line in f"{text}\n".split("\n"))


def _code_cell(cell: NotebookCell, is_quarto: bool) -> str:
    tags = [*cell.metadata.tags, *["raises-exception"] * cell.fails]
    if not is_quarto:
        return fenced(f":tags: {json.dumps(tags)}\n\n{cell.source}", "{code-cell} python")
    options = f"#| tags: {json.dumps(tags)}\n" + "#| error: true\n" * cell.fails
    return fenced(options + cell.source, "{python}")


def _with_attachments(cell: NotebookCell, at: int) -> str:
    """Every cell has attachments of its own, and most are named `image.png`."""
    return (
        cell.source.replace("attachment:", f"attachment:{at}/") if cell.attachments else cell.source
    )


def _with_fence_closed(text: str) -> str:
    """Or it would run on into the next cells, and show those that are hidden."""
    fence = ""
    for marks in filter(None, map(_FENCE.fullmatch, text.split("\n"))):
        if not fence:
            fence = marks[1]
        elif marks[1].startswith(fence) and not marks[2].strip():
            fence = ""
    return f"{text}\n{fence}".rstrip("\n")
