"""Recognises notebooks for Otter and okpy, whose marks would be taken for ordinary text."""

import re
from collections.abc import Iterator

from chalkcell.problems import Refused

from .notebook import Notebook, NotebookCell, has_marks, regions

_IN_ANY_CELL = re.compile(
    r"(?m)^[ \t]*(?:"
    r"(?:<!-- *|#+ *)?(?:(?:BEGIN|END) (?:QUESTION|ASSIGNMENT)\b|ASSIGNMENT CONFIG)"
    r"|(?:```|~~~)otter\b)"
)
_BY_CELL_TYPE = {
    "raw": re.compile(
        r"(?im)^[^\w\n]*(?:(?:begin|end)[ _-]+(?:question|solution|tests?|prompt|hidden)\b"
        r"|assignment\s+config|hidden[^\w\n]*$)"
    ),
    "markdown": re.compile(
        r"(?m)^(?:\*\*|<strong>)SOLUTION:?(?:\*\*|</strong>)|^# (?:BEGIN|END) (?:TESTS|PROMPT)"
    ),
    "code": re.compile(
        r"\A\s*(?:#+ *(?i:hidden(?: *test)?) *#* *$|(?i:## *(?:test|ignore) *##)|# *IGNORE *$)"
        r"|\A\s*# (?:BEGIN|END) TESTS\s*\Z"
        r"|# *(?:BEGIN (?:TEST CONFIG|PROMPT|IGNORE)|(?:BEGIN )?SOLUTION NO PROMPT)"
        r"|^[ \t]*(?:import otter\b|from otter\b|from client\.api\.notebook\b)",
        re.MULTILINE,
    ),
}
# Only with code below it. Without, `# HIDDEN TESTS` is a note left where tests were removed.
_HIDDEN = re.compile(r"(?m)^(#+ *HIDDEN(?: TESTS?\b|[ #]*$)).*\n(?:#.*\n|\n)*+ *[^\s#]")
_SOLUTION_LINE = re.compile(r"\s*[^\s#].*?(# ?SOLUTION)\s*")


def refuse_otter(notebook: Notebook) -> None:
    for at, cell in enumerate(notebook.cells):
        for mark in _marks(notebook, at, cell):
            message = (
                f"`{mark.strip()}` marks a notebook for Otter, which cannot be imported, since its "
                "solutions and hidden tests would be published; import a copy without them and "
                "without Otter's marks, or mark them as nbgrader does"
            )
            raise Refused(notebook.problem(at, message))


def _marks(notebook: Notebook, at: int, cell: NotebookCell) -> Iterator[str]:
    for pattern in (_IN_ANY_CELL, _BY_CELL_TYPE.get(cell.cell_type)):
        if pattern and (match := pattern.search(cell.source)):
            yield match[0]
    yield from (tag for tag in cell.metadata.tags if tag.startswith("otter_"))
    if cell.cell_type == "code":
        if not has_marks(cell.source, "HIDDEN TESTS") and (match := _HIDDEN.search(cell.source)):
            yield match[1]
        for line, inside in regions(notebook, at, cell.source, "SOLUTION"):
            if inside is False and (match := _SOLUTION_LINE.fullmatch(line)):
                yield match[1]
