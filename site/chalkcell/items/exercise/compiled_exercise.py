"""An exercise with its answer key."""

import functools
import re
import threading
import weakref
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from chalkcell.cache import digest, remembered
from chalkcell.course.data_files import files_reached, names_in_all
from chalkcell.course.markdown.prose import Text
from chalkcell.items.environment import BUILD_SEED, environment
from chalkcell.items.item import AnyItem
from chalkcell.problems import Refused
from chalkcell.sandbox.pool import AUTHOR_SECONDS, Sandbox
from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.running.interface import Interface
from chalkcell_grader.syntax.syntax_tree import words_in

from .compiling.cases import UnsolvedCase, draw, drawn_cases, solve, written
from .compiling.expected_files import require_data_apart_from_results
from .compiling.mistake_signatures import with_mistakes
from .compiling.near_zero import require_results_apart_from_zero
from .compiling.table_demands import table_demands
from .compiling.unusable_forbid import require_usable_entries
from .exercise_runner import ExerciseRunner
from .exercise_spec import Exercise, is_exercise
from .tuple_names import with_field_names

UsedPart = dict[str, Any]  # An entry of `Rules.uses`.

_DEFINED = re.compile(r"^(?:async +)?(?:def|class) +(\w+)", re.MULTILINE)
_ASSIGNED = re.compile(r"^(\w+) *=(?!=)", re.MULTILINE)
_ALTERED = re.compile(r"^([ \t]*)(?:del +)?(\w+)(?:\.\w+|\[)", re.MULTILINE)
_QUOTED = re.compile(r"`(\w+)`")
_authors_parts = weakref.WeakKeyDictionary[Exercise, UsedPart]()
# A later part waits for an earlier one that another core is compiling, and then finds it cached.
_compiling = weakref.WeakValueDictionary[str, Any]()


@dataclass(frozen=True, eq=False)
class CompiledExercise:
    item: Exercise
    # The cases that mistakes are known by: those in the site, or all of an exam's.
    key_text: str
    withheld_text: str
    drawn: list[Any]
    interface: Interface
    uses: tuple[UsedPart, ...] = ()  # With the author's solutions, so never for the site.

    def runner(self, sandbox: Sandbox) -> ExerciseRunner:
        return ExerciseRunner(self.item, sandbox, self.interface, uses=self.uses)

    def as_part(self, code: str) -> UsedPart:
        """An answer to it, for later code to use. It names nothing that the site does not."""
        spec = self.item.spec
        told = words_in("\n".join([spec.starter, *spec.prompt.versions.values()]))
        named = self.interface.named_in([spec.setup, self.site_key.all_calls])
        # A variable may be asked for where only withheld cases read it.
        quoted = _QUOTED.findall("\n".join(spec.prompt.versions.values()))
        asked = {*quoted, *_ASSIGNED.findall(spec.starter)} & {*_ASSIGNED.findall(spec.solution)}
        asked |= told.intersection(_DEFINED.findall(spec.solution))
        # Its task may be to alter an earlier part's value, as in `rows.sort()`.
        is_script = not _DEFINED.search(spec.solution)
        altered = {it for indent, it in _ALTERED.findall(spec.solution) if is_script or not indent}
        asked |= altered & {name for part in self.uses for name in part["asked"]}
        return {
            "id": self.item.id,
            "code": code,
            "setup": spec.setup,
            "asked": sorted({*named.shared, *asked}),
            "worked_on": named.worked_on if self.site_key.cases else [],
            "uses": [each.id for each in self.item.uses],
        }

    @functools.cached_property
    def key(self) -> Key:
        return Key.loads(self.key_text)

    @functools.cached_property
    def site_key(self) -> Key:
        """Of the cases that are in the site. An exam may have none."""
        if not self.item.spec.exam:
            return self.key
        examples = self.key.cases[: len(self.item.spec.examples)]
        return replace(self.key.without_mistakes(), cases=examples)

    @functools.cached_property
    def withheld(self) -> list[Case]:
        """Those that are not in `key`."""
        return Key.loads(self.withheld_text).cases

    @functools.cached_property
    def unsolved(self) -> list[UnsolvedCase]:
        """In the order of the key's cases."""
        return _key_cases(self.item, self.drawn)

    @property
    def version(self) -> str:
        """A fingerprint of what was asked. Hidden cases and mistakes can change under it."""
        spec = self.item.spec
        examples = [(case.call, case.input, *case.files) for case in spec.examples]
        return digest(spec.prompt.original, spec.setup, examples)

    def authored(self) -> dict[str, Text]:
        """The author's texts that feedback refers to, by their keys."""
        abouts = {f"about:{at}": each.spec.about for at, each in enumerate(self.unsolved)}
        says = {f"says:{id}": each.says for id, each in self.item.spec.mistakes.items()}
        return {**says, **{key: text for key, text in abouts.items() if text}}


def compile_exercise(exercise: Exercise, sandbox: Sandbox) -> CompiledExercise:
    name = behaviour_digest(exercise, sandbox)
    uses = authors_parts(exercise.uses, sandbox)
    runner = ExerciseRunner(exercise, sandbox, uses=uses)
    with _compiling.setdefault(name, threading.Lock()):
        compiled = remembered("exercises", name, lambda: _compile(runner))
    key_text, withheld_text, drawn, interface = compiled
    key_text = with_field_names(key_text, exercise.spec)
    if exercise.withheld_data and not exercise.spec.exam:
        exercise = _with_files_for(exercise, drawn_cases(exercise, drawn, "generated"))
    return CompiledExercise(exercise, key_text, withheld_text, drawn, Interface(**interface), uses)


def authors_parts(items: Iterable[AnyItem], sandbox: Sandbox) -> tuple[UsedPart, ...]:
    exercises = list(filter(is_exercise, items))
    for each in exercises:
        if each not in _authors_parts:
            _authors_parts[each] = compile_exercise(each, sandbox).as_part(each.spec.solution)
    return tuple(_authors_parts[each] for each in exercises)


def _with_files_for(exercise: Exercise, drawn: list[UnsolvedCase]) -> Exercise:
    """Only the cases that `generate` has drawn tell which of its files the page needs."""
    withheld = {file.name: file for file in exercise.withheld_data}
    typed = {line for case in drawn for line in (case.spec.input or "").split("\n")}
    needed = files_reached(names_in_all(case.spec.call for case in drawn) | typed, withheld.get)
    rest = tuple(file for name, file in withheld.items() if name not in needed)
    return replace(exercise, data=(*exercise.data, *needed.values()), withheld_data=rest)


def behaviour_digest(exercise: Exercise, sandbox: Sandbox) -> str:
    own = environment(exercise.all_data, sandbox), _without_prose(exercise.file.data)
    return digest(*own, vars(table_demands(exercise.spec)), *authors_parts(exercise.uses, sandbox))


def _without_prose(data: dict[str, Any]) -> dict[str, Any]:
    """Rewording an exercise does not run it again."""
    mistakes = [[id, {**each, "says": ""}] for id, each in (data.get("mistakes") or {}).items()]
    prose = dict.fromkeys(("title", "prompt", "hints", "starter", "dismiss", "points", "partial"))
    return {**data, **prose, "mistakes": mistakes}


def _key_cases(exercise: Exercise, drawn: list[Any]) -> list[UnsolvedCase]:
    # Hidden cases run last, so nothing that they leave behind can show in another's output.
    generated = drawn_cases(exercise, drawn, "generated")
    cases = [*written(exercise, "example"), *generated, *written(exercise, "hidden")]
    return [*cases, *written(exercise, "withheld")] if exercise.spec.exam else cases


def _compile(runner: ExerciseRunner) -> tuple[str, str, list[Any], dict[str, Any]]:
    exercise, spec = runner.exercise, runner.exercise.spec
    require_usable_entries(runner)
    drawn = draw(runner, BUILD_SEED)
    in_key = _key_cases(exercise, drawn)
    if not in_key:
        message = "`generate` gives only withheld cases, so the page has nothing to check"
        raise Refused(exercise.file.problem(("generate",), message))
    unsolved = in_key if spec.exam else [*in_key, *written(exercise, "withheld")]
    runner = replace(runner, interface=_interface(runner, unsolved))
    cases = solve(runner, unsolved)
    key = Key(cases[: len(in_key)], spec.strictness, spec.compare)
    require_results_apart_from_zero(runner, cases)
    require_data_apart_from_results(runner, cases)
    if spec.compare and not all(mark.passed for mark in runner.marks(spec.solution, key)):
        message = "`compare` rejects the solution's own result, or raises an error on it"
        raise Refused(exercise.file.problem(("compare",), message))
    withheld = Key(cases[len(in_key) :])
    return with_mistakes(runner, key).dumps(), withheld.dumps(), drawn, vars(runner.interface)


def _interface(runner: ExerciseRunner, unsolved: list[UnsolvedCase]) -> Interface:
    spec = runner.exercise.spec
    cases = [(each.spec.call, each.spec.input) for each in unsolved]
    request = {"solution": spec.solution, "setup": spec.setup, "cases": cases, "uses": runner.uses}
    reply = runner.call(
        "author_code.interface",
        {"code": spec.setup + "\n" + spec.solution, **request},
        AUTHOR_SECONDS + spec.seconds,
    )
    # A solution that fails here fails on its cases too, which say more.
    return Interface() if "error" in reply else Interface(**reply)
