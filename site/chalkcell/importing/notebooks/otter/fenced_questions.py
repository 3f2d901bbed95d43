"""Otter's older format, where a fence in a question's text says `BEGIN QUESTION`."""

import re

from chalkcell.importing.notebooks.notebook import Notebook
from chalkcell.importing.notebooks.outline import CellPassage
from chalkcell.problems import Refused

from .otter_config import QuestionConfig, read_config
from .otter_words import as_mark, looks_hidden, starts_an_answer
from .question_blocks import AssignmentCells, QuestionCells, is_ignored, passages

_FENCE = re.compile(r"(?ms)^[ \t]*```[^\n`]*\n\s*([^\n]*)\n(.*?)^[ \t]*```[ \t]*$")
_TEST = re.compile(r"(?i)\s*##?\s*(?:hidden\s*)?test")


def fenced_settings(cell: CellPassage, kind: str) -> re.Match[str] | None:
    fences = _FENCE.finditer(cell.source) if cell.is_prose else ()
    named = (each for each in fences if as_mark(each[1]) == f"BEGIN {kind}")
    return next(named, None)


def by_fences(notebook: Notebook) -> AssignmentCells:
    found = AssignmentCells(is_older=True)
    question: QuestionCells | None = None  # The last one, until a cell that is no part of it.
    for cell in passages(notebook):
        if is_ignored(notebook, cell):
            continue
        if fence := fenced_settings(cell, "ASSIGNMENT"):
            found.config = cell.saying(fence[2])
            cell = cell.saying(cell.source.replace(fence[0], ""))
        if fence := fenced_settings(cell, "QUESTION"):
            config = read_config(QuestionConfig, fence[2], notebook, cell.at)
            found.parts.append(question := QuestionCells(cell.at, config))
            question.cells.append(("QUESTION", cell.saying(cell.source.replace(fence[0], ""))))
        elif cell.is_prose and re.search(r"(?m)^\W*BEGIN QUESTION", cell.source):
            message = "`BEGIN QUESTION` and its settings need a line of ``` above and below them"
            raise Refused(notebook.problem(cell.at, message))
        elif question and (block := _block(question, cell)):
            question.cells.append((block, cell))
        elif _is_test(cell):
            message = "this test is not right below a question's solution; move it there"
            raise Refused(notebook.problem(cell.at, message))
        else:
            found.parts.append(cell)
            question = None
    return found


def _block(question: QuestionCells, cell: CellPassage) -> str | None:
    """A question has one solution cell, which its tests follow."""
    if _is_test(cell):
        return "TESTS"
    is_answer = cell.is_prose and any(map(starts_an_answer, cell.source.split("\n")))
    if question.cells[-1][0] in ("SOLUTION", "TESTS"):
        return "SOLUTION" if is_answer else None
    return "SOLUTION" if is_answer or cell.is_code else "PROMPT"


def _is_test(cell: CellPassage) -> bool:
    return cell.is_code and bool(_TEST.match(cell.source) or looks_hidden(cell.source))
