"""The keys of a puzzle."""

import functools
import keyword
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from chalkcell.course.data_files import names_in_all, names_only_written
from chalkcell.course.fields import Many
from chalkcell.course.key_roles import Role
from chalkcell.course.yaml_file import YamlFile
from chalkcell.items.exercise.exercise_spec import ExerciseSpec
from chalkcell.problems import Problem
from chalkcell_grader.judging.general_mistakes import GeneralMistake

from .pieces import Placed, PuzzlePiece, cut, first_stray_line, runs_on

MAX_PIECES = 40
MAX_CHARACTERS = 10_000
MAX_DEPTH = 8  # The same for every puzzle, so that it says nothing of the solution.


class PuzzleSpec(ExerciseSpec):
    kind = "puzzle"
    unused_keys = ("starter",)

    distractors: Annotated[Many[str], Role.VERBATIM] = Field(
        default_factory=list, max_length=MAX_PIECES
    )
    """Wrong lines, which are mixed in with those of the solution."""

    @functools.cached_property
    def rows(self) -> list[Placed]:
        """The solution, as a learner would arrange it."""
        return list(cut(self.solution))

    @functools.cached_property
    def wrong_pieces(self) -> list[tuple[int, PuzzlePiece]]:
        """Each with its entry's place under `distractors`."""
        return [(at, row.piece) for at, text in enumerate(self.distractors) for row in cut(text)]

    @functools.cached_property
    def pieces(self) -> list[PuzzlePiece]:
        """Sorted, so that their order tells nothing."""
        every = [*(row.piece for row in self.rows), *(piece for _, piece in self.wrong_pieces)]
        return sorted(every, key=lambda piece: piece.text)

    @property
    def all_lines(self) -> str:
        return "\n".join(piece.text for piece in self.pieces)

    def objection_to(self, answer: str) -> GeneralMistake | None:
        if not any(cut(answer)):
            return GeneralMistake("untouched-starter")
        return self.stray_line_in(answer)

    def stray_line_in(self, answer: str) -> GeneralMistake | None:
        return first_stray_line(answer, self.pieces)

    def code(self, *, withheld: bool) -> list[str]:
        return [*super().code(withheld=withheld), *self.distractors]

    def files_for_learner(self, lesson_text: str) -> set[str]:
        shown = names_in_all([self.solution, *self.distractors])
        return super().files_for_learner(lesson_text) | (shown - names_only_written(self.solution))

    def faults(self, file: YamlFile) -> Iterator[Problem]:
        yield from super().faults(file)
        if sum(map(len, [self.solution, *self.distractors])) > MAX_CHARACTERS:
            message = f"a puzzle may have {MAX_CHARACTERS:,} characters, with its distractors"
            yield file.problem(("solution",), f"{message}; move some code to `setup`")
            return
        if not self.rows or not 2 <= len(self.pieces) <= MAX_PIECES:
            message = f"a puzzle needs a solution, and 2 to {MAX_PIECES} lines with its distractors"
            yield file.problem(("solution",), f"{message}; this has {len(self.pieces)}")
        if deep := next((row for row in self.rows if row.depth > MAX_DEPTH), None):
            message = f"a puzzle's lines can be indented {MAX_DEPTH} levels at most"
            yield file.code_problem(("solution",), deep.line, message)
        for at in range(len(self.distractors)):
            if fault := self._distractor_fault(file, at):
                yield file.problem(("distractors", at), fault)

    def _distractor_fault(self, file: YamlFile, at: int) -> str | None:
        text = self.distractors[at]
        own = [piece.words for place, piece in self.wrong_pieces if place == at]
        if not own:
            return "this distractor has no code; write a line, or remove it"
        if runs_on(text):
            return "this distractor would run on into the next line; close its string, or its `\\`"
        if same := next((row for row in self.rows if row.piece.words in own), None):
            return f"this distractor is line {same.line} of the solution; change it, or remove it"
        is_fragment = text.count("(") + text.count("[") > text.count(")") + text.count("]") or (
            len(own[0]) == 1 and not keyword.iskeyword(text)
        )
        lines = [file.lines.get(("distractors", place)) for place in (at, at - 1, at + 1)]
        if is_fragment and lines[0] and lines[0] in lines[1:]:
            return "in `[…]` a comma splits a distractor; put each on a line of its own, after `- `"
        return None
