"""The keys of an exercise in which the learner writes tests."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, field_validator

from chalkcell.course.data_files import names_in, names_in_all, names_only_written, names_told_of
from chalkcell.course.fields import ById, Code, Many, Names, TextField
from chalkcell.course.key_roles import EntryExample, Role
from chalkcell.course.yaml_file import YamlFile
from chalkcell.items.exercise.exercise_spec import ExerciseSpec, WrongProgram
from chalkcell.items.item import Item, ItemSpec
from chalkcell.problems import Problem
from chalkcell_grader.syntax.syntax_tree import same_program


class ProgramToCatch(WrongProgram):
    says: TextField
    """What a learner is told whose tests let this program through."""
    withheld: bool = False
    """Whether it stays out of the site. Only `chalkcell grade` then uses it."""


class WritingTestsSpec(ItemSpec):
    kind = "tests"

    named_kind: str = Field("tests", alias="kind")
    """What the learner does: writes `code`, arranges a `puzzle`, or writes `tests`."""
    prompt: TextField
    """The task. State every rule that a wrong program breaks, since the subject is not shown."""
    hints: Many[TextField] = Field(default_factory=list)
    """They open one at a time."""
    setup: Code = ""
    """Code that runs before each program. The tests can use its names too."""
    subject: Code = Field(min_length=1)
    """The right program. The learner's tests must pass on it."""
    starter: Code = ""
    """The code that the editor starts with."""
    solution: Code = Field(min_length=1)
    """Tests that pass on `subject`, and catch every wrong program."""
    mistakes: Annotated[
        ById[ProgramToCatch],
        EntryExample("`off-by-one:`, with `says` and the rest indented below it"),
    ] = Field(min_length=1, max_length=100)
    """The wrong programs to catch, by id. `replace` and `with` apply to `subject`."""
    dismiss: Annotated[Many[str], Role.VERBATIM] = Field(default_factory=list)
    """Changes to the subject that `chalkcell check` should not offer, as it prints them."""
    forbid: Names = Field(default_factory=list)
    """Modules, names or keywords that the tests may not use."""
    points: float = Field(1, ge=0)
    """What the exercise is worth in `chalkcell grade`."""
    partial: bool = False
    """Whether the mark is the share of the wrong programs caught, rather than all or nothing."""
    seconds: float = Field(2, gt=0, le=120)
    """The time limit for all the tests together, on the right program."""
    feedback: Literal["instant", "none"] = "instant"
    """With `none`, as for an exam, no wrong program is in the site, and there is no Check."""

    @field_validator("forbid")
    @classmethod
    def _are_names(cls, entries: list[str]) -> list[str]:
        return ExerciseSpec._are_names(entries)

    @property
    def exam(self) -> bool:
        return self.feedback == "none"

    def wrong(self, *, withheld: bool) -> dict[str, str]:
        """By id: the programs that only grading has, or else those in the site."""
        return {
            id: each.applied_to(self.subject)
            for id, each in self.mistakes.items()
            if (each.withheld or self.exam) == withheld
        }

    def code(self, *, withheld: bool) -> list[str]:
        secret = self.wrong(withheld=True).values() if withheld else ()
        own = [self.setup, self.subject, self.starter, self.solution]
        return [*filter(None, own), *self.wrong(withheld=False).values(), *secret]

    def files_for_author(self) -> set[str]:
        return names_in_all(self.code(withheld=True)) - self._only_written()

    def files_for_learner(self, lesson_text: str) -> set[str]:
        needed = names_in_all([self.subject, self.starter, *self.wrong(withheld=False).values()])
        prompts = [each for text in (self.prompt, *self.hints) for each in text.versions.values()]
        needed |= names_told_of(self.solution, [lesson_text, *prompts, self.starter])
        return names_in(self.setup) | (needed - self._only_written())

    def _only_written(self) -> set[str]:
        return names_only_written(f"{self.subject}\n{self.solution}")

    def faults(self, file: YamlFile) -> Iterator[Problem]:
        for id, each in self.mistakes.items():
            if each.replace is not None and each.replace not in self.subject:
                message = "this text is not in `subject`; copy it from there"
                yield file.problem(("mistakes", id, "replace"), message)
            elif same_program(each.applied_to(self.subject), self.subject):
                message = "this program is the same as `subject`, so no test can catch it"
                yield file.problem(("mistakes", id), message)
        if not (self.exam or self.wrong(withheld=False)):
            advice = "leave one in the site, or add `feedback: none`"
            message = f"every wrong program is withheld, so the page has nothing to check; {advice}"
            yield file.problem(("mistakes",), message)


WritingTests = Item[WritingTestsSpec]
