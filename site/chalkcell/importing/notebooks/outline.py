"""A notebook with what learners see set apart from what they must not, whichever tool marked it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from chalkcell.course.attachments import PICTURE_SUFFIXES
from chalkcell_grader.words import message

from .notebook import NotebookCell


@dataclass(frozen=True)
class CellPassage:
    """A cell, or a part of one."""

    at: int  # The cell's place in the notebook.
    cell: NotebookCell

    @property
    def source(self) -> str:
        return self.cell.source

    @property
    def is_prose(self) -> bool:
        return self.cell.cell_type == "markdown"

    @property
    def is_code(self) -> bool:
        return self.cell.cell_type == "code"

    def saying(self, source: str, cell_type: str | None = None) -> "CellPassage":
        changes = {"source": source, "cell_type": cell_type or self.cell.cell_type}
        return CellPassage(self.at, self.cell.model_copy(update=changes))


@dataclass(frozen=True)
class Seeding:
    """Code that the notebook hides, and without which no answer gives the tests' numbers."""

    code: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Task:
    at: int
    name: str = ""
    number: str = ""  # Such as "2.1", if its name has one.
    prompt: Sequence[CellPassage] = ()
    is_all_prompt: bool = False  # Or only from the last heading on.
    points: float | None = None
    model_answer: Sequence[CellPassage] = ()  # For whoever marks it by hand.


@dataclass(frozen=True, eq=False, kw_only=True)
class CodeTask(Task):
    solution: str
    starter: str
    by_hand: bool = False
    all_or_nothing: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class WrittenTask(Task):
    mark_scheme: CellPassage | None = None


@dataclass(frozen=True)
class CellTest:
    at: int
    code: str  # It raises an error at a wrong answer.
    hidden: bool = False
    about: str = ""
    hint: str = ""  # For a learner who fails it.
    points: float | None = None  # Of the whole cell.
    expects_solution: bool = False  # Or it ends in an expression, to match the solution's.
    task: CodeTask | None = None  # By default, the last one whose names it uses.
    counts: bool = True  # If not, it is there only for the names that later tests take from it.


@dataclass
class Outline:
    entries: list[CellPassage | Seeding | Task | CellTest] = field(default_factory=list)
    graders_files: Sequence[str] = ()  # Files and folders that learners were not given.
    # Those that they were given, each with the cell that says so.
    learners_files: Mapping[str, int] = field(default_factory=dict)

    def is_for_graders(self, name: str) -> bool:
        return any(lies_in(name, each) for each in self.graders_files)

    def is_for_learners(self, name: str) -> bool:
        is_given = any(lies_in(name, each) for each in self.learners_files)
        return is_given and not self.is_for_graders(name)

    def is_kept_back(self, name: str) -> bool:
        """Of a file that the text links to. Where files are listed, learners got no others."""
        is_picture = name.lower().endswith(PICTURE_SUFFIXES)
        is_unlisted = bool(self.learners_files) and not (is_picture or self.is_for_learners(name))
        return is_unlisted or self.is_for_graders(name)

    def take_prose(self) -> list[CellPassage]:
        """Takes out the last entry, if it is a Markdown cell."""
        last = self.entries[-1] if self.entries else None
        if not (isinstance(last, CellPassage) and last.is_prose):
            return []
        self.entries.pop()
        return [last]


def lies_in(name: str, file_or_folder: str) -> bool:
    """Either may have lost its `../`."""
    path, outer = (
        PurePosixPath(re.sub(r"^(?:\.\./)+(?=.)", "", it)) for it in (name, file_or_folder)
    )
    return path.is_relative_to(outer)


STUB_COMMENT = message("Your code here")
STUB = f"...  # {STUB_COMMENT}"
