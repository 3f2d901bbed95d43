"""The keys of an exercise."""

import ast
import re
import unicodedata
import warnings
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, TypeGuard

from pydantic import BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from chalkcell.course.data_files import (
    names_for_drawn_cases,
    names_in,
    names_in_all,
    names_only_written,
    names_told_of,
)
from chalkcell.course.fields import ById, Code, Many, Names, Spec, TextField
from chalkcell.course.key_roles import EntryExample, Role
from chalkcell.course.yaml_file import YamlFile
from chalkcell.items.item import Item, ItemSpec
from chalkcell.problems import Problem
from chalkcell_grader.judging.compare import DEFAULT_TOLERANCE, Strictness
from chalkcell_grader.judging.general_mistakes import GeneralMistake

from .case_files import file_names, require_names

MAX_CASES = 500
MAX_WEIGHT = 1_000_000
WRITTEN_GROUPS = ("examples", "hidden", "withheld")


def _joined_lines(value: Any) -> Any:
    is_lines = isinstance(value, list) and all(isinstance(line, str) for line in value)
    return "".join(f"{line}\n" for line in value) if is_lines else value


Lines = Annotated[
    str, BeforeValidator(_joined_lines, json_schema_input_type=str | list[str]), Role.VERBATIM
]
Python = Annotated[str, Role.PYTHON | Role.VERBATIM]


class CaseSpec(Spec):
    call: Python = ""
    """Python that runs among the answer's names. Its last expression is the result."""
    about: TextField | None = None
    """The situation, such as "the list is empty". Shown when the case fails."""
    returns: Annotated[str | None, WithJsonSchema({}), Role.LITERAL] = None
    """A Python literal. The build fails if the solution gives anything else."""
    raises: str | None = Field(None, pattern=r"^[\w.]+$")
    """The name of the exception that the case must raise. Subclasses count."""
    input: Lines | None = None
    """What `input()` reads."""
    prints: Lines | None = None
    """The output to compare. Prompts and trailing white space do not count."""
    files: Names = Field(default_factory=list)
    """Names of files that the code must write. Their contents are compared with the solution's."""
    draws: bool | None = None
    """Whether the figure that the code draws is compared. By default, if it does nothing else."""
    weight: float = Field(1, ge=0, le=MAX_WEIGHT)
    """Its share of the points under `partial`, beside the weights of the other cases."""
    required: bool = False
    """Whether an answer that fails it earns nothing for the exercise, also under `partial`."""

    _only_names = field_validator("files", mode="before")(require_names)
    _are_file_names = field_validator("files")(file_names)

    @field_validator("call")
    @classmethod
    def _without_margins(cls, call: str) -> str:
        return call.strip()

    @field_validator("returns")
    @classmethod
    def _is_literal(cls, text: str) -> str:
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.literal_eval(text.strip())
        except (ValueError, SyntaxError, TypeError, OverflowError, MemoryError, RecursionError):
            raise ValueError(
                f"`{text.strip()[:80]}` is not a Python literal; "
                "a string needs quotes, and Python spells `True`, `False` and `None` with a capital"
            ) from None
        return text.strip()

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        is_program = self.input is not None or self.prints is not None or self.files or self.draws
        if not self.call and not is_program:
            raise ValueError("a case needs a `call`, or `input` or `prints` for a whole program")
        if self.returns is not None and (self.raises or not self.call):
            raise ValueError("`returns` needs a `call`, and cannot stand beside `raises`")
        return self


def _as_case(value: Any) -> Any:
    return {"call": value} if isinstance(value, str) else value


WrittenCase = Annotated[
    CaseSpec, BeforeValidator(_as_case, json_schema_input_type=str | CaseSpec), Role.BRACKETS
]


class WrongProgram(Spec):
    code: Code | None = None
    """A whole wrong program."""
    replace: Python | None = Field(None, min_length=1)
    """Text of the solution to change, wherever it stands."""
    with_: Python | None = Field(None, alias="with")
    """What takes its place."""

    @model_validator(mode="after")
    def _is_one_program(self) -> Self:
        given = [value is not None for value in (self.code, self.replace, self.with_)]
        if given not in ([True, False, False], [False, True, True]):
            raise ValueError("a wrong program needs either `code`, or both `replace` and `with`")
        return self

    def applied_to(self, solution: str) -> str:
        if self.replace is None:
            return self.code or ""
        return solution.replace(self.replace, self.with_ or "")


class MistakeSpec(WrongProgram):
    says: TextField
    """What a learner who makes this mistake is told."""
    also: Many[WrongProgram] = Field(default_factory=list)
    """Further wrong programs that get the same message."""
    any_field: bool = False
    """Whether the message is also true when only some fields of the result go wrong this way."""
    catch_all: bool = False
    """Whether it is for any wrong value in the fields that this program gets wrong."""


class ExerciseSpec(ItemSpec):
    kind = "exercise"

    named_kind: str = Field("code", alias="kind")
    """What the learner does: writes `code`, arranges a `puzzle`, or writes `tests`."""
    prompt: TextField
    """The task. State every rule that a case tests."""
    hints: Many[TextField] = Field(default_factory=list)
    """They open one at a time."""
    uses: Names = Field(default_factory=list, max_length=50)
    """Ids of earlier exercises. The learner's own answers to them run first, for this to call."""
    setup: Code = ""
    """Code that runs before the learner's and before the solution."""
    starter: Code = ""
    """The code that the editor starts with."""
    solution: Code = Field(min_length=1)
    """A right answer. Expected results come from running it."""
    examples: Many[WrittenCase] = Field(default_factory=list, max_length=MAX_CASES)
    """Cases that the learner sees."""
    hidden: Many[WrittenCase] = Field(default_factory=list, max_length=MAX_CASES)
    """Cases that run in the browser and are never displayed."""
    withheld: Many[WrittenCase] = Field(default_factory=list, max_length=MAX_CASES)
    """Cases that are not in the site at all. Only `chalkcell grade` runs them."""
    generate: Code | None = None
    """Code defining `case(rng)`, which returns a case as a string or a dict."""
    mistakes: Annotated[
        ById[MistakeSpec], EntryExample("`off-by-one:`, with `says` and the rest indented below it")
    ] = Field(default_factory=dict, max_length=100)
    """Wrong programs by id, each with the message for an answer that behaves like it."""
    dismiss: Annotated[Many[str], Role.VERBATIM] = Field(default_factory=list)
    """Changes to the solution that `chalkcell check` should not report, as it prints them."""
    forbid: Names = Field(default_factory=list)
    """Modules, names or keywords that an answer may not use."""
    tolerance: float = Field(DEFAULT_TOLERANCE, ge=0)
    """For floats: both bounds of `math.isclose`."""
    absolute_tolerance: float | None = Field(None, ge=0)
    """The absolute bound alone. With 0, a float near 0 must be right in its digits too."""
    exact_types: bool = False
    """Whether a list, tuple or array matches only its own type, and an integer no float."""
    row_order: bool | None = None
    """Whether the order of a table's rows counts. By default the prompt and the solution say."""
    index: bool | None = None
    """Whether a table's index counts. By default the prompt and the solution say."""
    column_order: bool | None = None
    """Whether the order of a table's columns counts. By default, only if the prompt says so."""
    compare: Code | None = None
    """Code defining `compare(got, expected, args)`, where several results are right."""
    points: float = Field(1, ge=0)
    """What the exercise is worth in `chalkcell grade`."""
    partial: bool = False
    """Whether the mark is the share of the cases passed, by weight, rather than all or nothing."""
    seconds: float = Field(2, gt=0, le=120)
    """The time limit for one case."""
    feedback: Literal["instant", "none"] = "instant"
    """With `none`, as for an exam, the page runs only `examples`. No other case is in the site."""
    locate: bool = True
    """Whether the page offers to find the faulty line, after a check that fails."""

    @field_validator("uses")
    @classmethod
    def _apart(cls, entries: list[str]) -> list[str]:
        """`uses: clean, mean` is one text to YAML."""
        ids = (id.strip() for entry in entries for id in re.split("[,，、]", entry))
        return [unicodedata.normalize("NFC", id) for id in ids if id]

    @field_validator("forbid")
    @classmethod
    def _are_names(cls, entries: list[str]) -> list[str]:
        """An entry such as `sum, max` or `sorted()` would otherwise forbid nothing."""
        words = (word for entry in entries for word in re.split(r"[\s,，、;]+", entry) if word)
        names = [word.removesuffix("()") for word in words]
        for name in names:
            is_statement = name in ("import", "from") and name not in map(str.strip, entries)
            if is_statement or not re.fullmatch(r"\.?\w+(\.\w+)*", name):
                raise ValueError(f"`{name}` is not a module or a name, such as `numpy` or `sorted`")
        return names

    @model_validator(mode="after")
    def _can_be_checked(self) -> Self:
        if self.examples or self.hidden or self.generate or (self.exam and self.withheld):
            return self
        groups = "`examples`, `hidden` or `withheld`" if self.exam else "`examples` or `hidden`"
        advice = "; for an exam, add `feedback: none`" if self.withheld else ""
        raise ValueError(f"an exercise needs a case under {groups}, or `generate`{advice}")

    @property
    def exam(self) -> bool:
        return self.feedback == "none"

    @property
    def can_locate(self) -> bool:
        """A puzzle's lines are all right, and an exam says nothing of faults."""
        return self.named_kind == "code" and not self.exam

    @property
    def offers_locating(self) -> bool:
        return self.can_locate and self.locate

    @property
    def strictness(self) -> Strictness:
        absolute = self.tolerance if self.absolute_tolerance is None else self.absolute_tolerance
        return Strictness(self.tolerance, absolute, self.exact_types)

    def objection_to(self, answer: str) -> GeneralMistake | None:
        """Why this kind of exercise does not take the answer, which then is never run."""
        return None

    def wrong_programs(self) -> list[tuple[str, tuple[str | int, ...], WrongProgram]]:
        """Each with its mistake's id and its place in the file."""
        found: list[tuple[str, tuple[str | int, ...], WrongProgram]] = []
        for id, mistake in self.mistakes.items():
            found.append((id, ("mistakes", id), mistake))
            found += [(id, ("mistakes", id, "also", at), p) for at, p in enumerate(mistake.also)]
        return found

    def code(self, *, withheld: bool) -> list[str]:
        cases = [*self.examples, *self.hidden, *(self.withheld if withheld else ())]
        programs = [self.setup, self.starter, self.solution, self.generate, self.compare]
        return [*filter(None, programs), *(case.call for case in cases)]

    def files_for_author(self) -> set[str]:
        wrong = [program.code or program.with_ for *_, program in self.wrong_programs()]
        names = names_in_all([*self.code(withheld=True), *wrong])
        names |= names_for_drawn_cases(self.generate or "")
        return names - names_only_written(self.solution)

    def files_for_learner(self, lesson_text: str) -> set[str]:
        needed = names_in_all([self.starter, *(case.call for case in self.examples)])
        if not self.exam:
            needed |= names_in_all([self.compare, *(case.call for case in self.hidden)])
        prompts = [each for text in (self.prompt, *self.hints) for each in text.versions.values()]
        needed |= names_told_of(self.solution, [lesson_text, *prompts, self.starter])
        return names_in(self.setup) | (needed - names_only_written(self.solution))

    def written_cases(self) -> list[CaseSpec]:
        return [*self.examples, *self.hidden, *self.withheld]

    def faults(self, file: YamlFile) -> Iterator[Problem]:
        for _, where, program in self.wrong_programs():
            if program.replace is not None and program.replace not in self.solution:
                message = "this text is not in the solution; copy it from there"
                yield file.problem((*where, "replace"), message)
        weights = [case.weight for case in self.written_cases()]
        if self.partial and weights and not any(weights) and not self.generate:
            message = "every case has `weight: 0`, so there is nothing to share; give one a weight"
            yield file.problem(("partial",), message)
        for group in WRITTEN_GROUPS:
            for at, case in enumerate(getattr(self, group)[:-1]):
                same_line = file.lines.get((group, at)) == file.lines.get((group, at + 1), 0)
                if same_line and case.call.count("(") > case.call.count(")"):
                    advice = "put each case on a line of its own, after `- `"
                    yield file.problem((group, at), f"in `[…]` a comma splits a case; {advice}")


Exercise = Item[ExerciseSpec]


def is_exercise(item: object) -> TypeGuard[Exercise]:
    return isinstance(item, Item) and isinstance(item.spec, ExerciseSpec)
