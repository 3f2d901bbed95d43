"""Tells an Otter assignment from other notebooks, and from the copies that are made of it."""

import re
from collections.abc import Iterator

from chalkcell.importing.notebooks.notebook import Notebook, NotebookCell, has_marks, regions
from chalkcell.problems import Refused

from .fenced_questions import by_fences, fenced_settings
from .question_blocks import AssignmentCells, boundary, by_blocks, passages

_OF_A_COPY = re.compile(
    r"(?m)^[ \t]*(?:<!--\s*(?:BEGIN|END) QUESTION|import otter\b|from otter\b"
    r"|from client\.api\.notebook\b|grader\.check\([\"']|ok\.grade\()"
)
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
        r"|# *(?:BEGIN (?:TEST CONFIG|PROMPT|IGNORE)|(?:BEGIN )?SOLUTION NO PROMPT)",
        re.MULTILINE,
    ),
}
# Only with code below it. Without, `# HIDDEN TESTS` is a note left where tests were removed.
_HIDDEN = re.compile(r"(?m)^(#+ *HIDDEN(?: TESTS?\b|[ #]*$)).*\n(?:#.*\n|\n)*+ *[^\s#]")
# Where cells cannot be told apart. A sentence may speak of a mark, so each must end its line.
OTTERS_MARK_IN_TEXT = re.compile(
    r"(?m)(?:^[ \t]*(?:<!-- *|#+ *)?(?:BEGIN (?:QUESTION|ASSIGNMENT|TESTS)|ASSIGNMENT CONFIG)"
    r"|^[ \t]*(?:#+ *HIDDEN(?: TESTS?)?|(?i:## *hidden test *##)|(?:```|~~~)otter)"
    r"|[^\s#] *# ?SOLUTION(?: NO PROMPT)?|# *BEGIN TEST CONFIG)(?: *-->)?[ \t#]*$"
    r"|^\*\*SOLUTION:?\*\*"
)
_SOLUTION_LINE = re.compile(r"\s*[^\s#].*?(# ?SOLUTION)\s*")


def otter_cells(notebook: Notebook) -> AssignmentCells | None:
    """None if the notebook has nothing of Otter's."""
    cells = list(passages(notebook))
    if any(fenced_settings(cell, kind) for cell in cells for kind in ("QUESTION", "ASSIGNMENT")):
        has_blocks = any(each.cell.cell_type == "raw" and boundary(each) for each in cells)
        return by_blocks(notebook) if has_blocks else by_fences(notebook)
    marks = [(cell, mark) for cell in cells if (mark := boundary(cell))]
    if any(cell.cell.cell_type == "raw" or mark[2] != "SOLUTION" for cell, mark in marks):
        return by_blocks(notebook)
    _refuse_a_copy(notebook)
    for at, cell in enumerate(notebook.cells):
        for stray in _marks(notebook, at, cell):
            message = (
                f"`{stray.strip()}` is one of Otter's marks, but no question begins in this "
                "notebook, so a secret could be published; put each question between raw cells "
                "that say `# BEGIN QUESTION` and `# END QUESTION`"
            )
            raise Refused(notebook.problem(at, message))
    return None


def _refuse_a_copy(notebook: Notebook) -> None:
    for at, cell in enumerate(notebook.cells):
        if match := _OF_A_COPY.search(cell.source):
            has_solutions = any("SOLUTION" in each.source for each in notebook.cells)
            lacks = "its questions and tests" if has_solutions else "solutions"
            message = (
                f"`{match[0].strip()}` shows this to be the "
                f"{'autograder' if has_solutions else 'student'}'s copy of an Otter or okpy "
                f"assignment, without {lacks}; import the notebook that `otter assign` was run on"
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
