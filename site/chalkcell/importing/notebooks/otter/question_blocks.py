"""Groups the cells of an assignment into questions, by the raw cells that begin and end them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from chalkcell.importing.notebooks.notebook import UNSEEN_CELL, Notebook
from chalkcell.importing.notebooks.outline import CellPassage
from chalkcell.problems import Refused

from .otter_config import QuestionConfig, read_config
from .otter_words import as_mark

_BOUNDARY = re.compile(r"(BEGIN|END) (QUESTION|PROMPT|SOLUTION|TESTS)\b|(ASSIGNMENT CONFIG)\b")
_OTTER_FENCE = re.compile(r"(?ims)^[ \t]*(?:```|~~~) ?otter[ \t]*\n(.*?)^[ \t]*(?:```|~~~)[ \t]*$")
_IGNORED = re.compile(r"(?i)##?\s*ignore")


@dataclass
class QuestionCells:
    at: int
    config: QuestionConfig
    # Each with its block: PROMPT, SOLUTION, TESTS, or QUESTION for none of those.
    cells: list[tuple[str, CellPassage]] = field(default_factory=list)

    def within(self, block: str) -> list[CellPassage]:
        return [cell for name, cell in self.cells if name == block]


@dataclass
class AssignmentCells:
    parts: list[CellPassage | QuestionCells] = field(default_factory=list)
    config: CellPassage | None = None
    is_older: bool = False  # In the older format, a bold "Solution" is secret wherever it stands.


def passages(notebook: Notebook) -> Iterator[CellPassage]:
    """Where raw cells are not to be had, as in Colab, an `otter` fence in Markdown is one."""
    for at, cell in enumerate(notebook.cells):
        whole = CellPassage(at, cell)
        texts = _OTTER_FENCE.split(cell.source) if whole.is_prose else [cell.source]
        for number, text in enumerate(texts):
            if text.strip():
                yield whole.saying(text.strip("\n"), "raw" if number % 2 else None)


def is_ignored(notebook: Notebook, cell: CellPassage) -> bool:
    if ignored := bool(_IGNORED.match(cell.source)):
        notebook.note(cell.at, "Otter ignores a cell that starts with `# IGNORE`; left out")
    elif cell.cell.is_unseen:
        notebook.note(cell.at, UNSEEN_CELL)
    return ignored or cell.cell.is_unseen


def boundary(cell: CellPassage) -> re.Match[str] | None:
    """In a cell of another type, which is an easy slip, it must stand alone."""
    first, _, rest = cell.source.strip().partition("\n")
    mark = _BOUNDARY.match(said := as_mark(first))
    if not mark or cell.cell.cell_type == "raw":
        return mark
    has_settings = mark[0] in ("BEGIN QUESTION", "ASSIGNMENT CONFIG") and re.match(r"\w+:", rest)
    is_alone = said == mark[0] and first.startswith("#") and (has_settings or not rest)
    return mark if is_alone and (first.isupper() or has_settings) else None


def by_blocks(notebook: Notebook) -> AssignmentCells:
    found = AssignmentCells()
    opened: list[tuple[str, int]] = []

    def refusal(at: int, cause: str) -> Refused:
        # To guess where a block ends could publish what was meant to be secret.
        return Refused(notebook.problem(at, f"{cause}; mend it, so that no secret is published"))

    for cell in passages(notebook):
        if is_ignored(notebook, cell):
            continue
        mark, last = boundary(cell), found.parts[-1] if found.parts else None
        settings = cell.source.strip().partition("\n")[2]
        if stray := _stray_mark(cell, settings if mark else cell.source):
            raise refusal(cell.at, f"`{stray[:60]}` is not one of Otter's marks, in a cell alone")
        if not mark:
            if opened and isinstance(last, QuestionCells):
                last.cells.append((opened[-1][0], cell))
            else:
                found.parts.append(cell)
        elif mark[3]:
            found.config = cell.saying(settings)
        elif mark[1] == "END":
            if mark[2] not in dict(opened):
                raise refusal(cell.at, f"`# END {mark[2]}` has no `# BEGIN {mark[2]}`")
            if opened[-1][0] != mark[2]:
                break
            opened.pop()
        elif len(opened) > (mark[2] != "QUESTION"):
            break
        elif mark[2] != "QUESTION" and not opened:
            raise refusal(cell.at, f"`# BEGIN {mark[2]}` stands outside a question")
        else:
            opened.append((mark[2], cell.at))
            if mark[2] == "QUESTION":
                config = read_config(QuestionConfig, settings, notebook, cell.at)
                found.parts.append(QuestionCells(cell.at, config))
    if opened:
        name, at = opened[-1]
        raise refusal(at, f"`# BEGIN {name}` has no `# END {name}`")
    return found


def _stray_mark(cell: CellPassage, text: str) -> str:
    """A line that was meant to begin or end a block, and does not."""
    for line in text.split("\n"):
        said = as_mark(line)
        if cell.cell.cell_type == "raw":
            is_stray = re.match(r"(BEGIN|END|HIDDEN)\b", said) and ":" not in line
            is_stray = is_stray or (text == cell.source and line.startswith("#"))
        else:
            is_stray = re.fullmatch("(BEGIN|END) (QUESTION|TESTS)", said) and line.isupper()
            is_stray = (is_stray and "<!--" not in line) or line.strip() == "```otter"
        if is_stray:
            return line.strip()
    return ""
