"""An exercise as it is set for a class, with the cases that only grading has."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from chalkcell.cache import digest, remembered
from chalkcell.items.environment import environment
from chalkcell.problems import Refused
from chalkcell.sandbox.pool import Answer, Sandbox
from chalkcell_grader.judging.answer_key import Key, Signature
from chalkcell_grader.value_text import shorten

from .compiled_exercise import CompiledExercise, UsedPart, behaviour_digest
from .compiling.cases import draw, drawn_cases, solve
from .exercise_runner import ExerciseRunner
from .withheld_mistakes import withheld_signatures


@dataclass(frozen=True, eq=False)
class ClassExercise:
    compiled: CompiledExercise
    runner: ExerciseRunner
    secret: Key  # The withheld cases, and those drawn for this class.
    fingerprint: str  # Of all that a result depends on, beside the answer.

    @functools.cached_property
    def secret_signatures(self) -> dict[str, list[Signature]]:
        """Worked out only once an answer fails a secret case, so right answers never wait."""
        return withheld_signatures(self.runner, self.compiled.key, self.secret)


class CodeAnswer(NamedTuple):
    exercise: ClassExercise
    text: str
    uses: Sequence[UsedPart] = ()  # The earlier answers that it runs with.

    def to_run(self, key: Key, *earlier: Key) -> Answer:
        return self.exercise.runner.as_learner(self.text, key, *earlier).under(uses=self.uses)


def for_class(compiled: CompiledExercise, sandbox: Sandbox, seed: str) -> ClassExercise:
    exercise, runner = compiled.item, compiled.runner(sandbox)
    spec = exercise.spec

    def secret_key() -> str:
        unsolved = drawn_cases(exercise, draw(runner, f"grade {seed}"), "drawn", compiled.key.cases)
        drawn = solve(runner, unsolved) if unsolved else []
        secret = Key([*compiled.withheld, *drawn], spec.strictness, spec.compare)
        if spec.compare and secret.cases:
            _require_solution_accepted(runner, secret)
        return secret.dumps()

    try:
        # Kept, so that grading the same class again starts no sandbox.
        draw_name = digest(behaviour_digest(exercise, sandbox), compiled.key_text, seed)
        secret_text = remembered("class-cases", draw_name, secret_key)
    except Refused as refusal:
        noted = (
            replace(each, message=f"{each.message} (--seed {seed})") for each in refusal.problems
        )
        raise Refused(*noted) from None
    secret = Key.loads(secret_text)
    wrong = [(id, each.applied_to(spec.solution)) for id, _, each in spec.wrong_programs()]
    rules = [
        spec.partial,
        spec.exam,
        vars(runner.as_learner("", secret, compiled.key).rules),
        wrong,
    ]
    name = digest(environment(exercise.all_data, sandbox), rules, compiled.key_text, secret_text)
    return ClassExercise(compiled, runner, secret, name)


def _require_solution_accepted(runner: ExerciseRunner, key: Key) -> None:
    exercise = runner.exercise
    for mark in runner.marks(exercise.spec.solution, key):
        if not mark.passed:
            case = shorten(mark.case.call or repr(mark.case.input), 120)
            message = f"`compare` rejects the solution's own result on `{case}`"
            raise Refused(exercise.file.problem(("compare",), message))
