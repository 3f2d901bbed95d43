"""The proofs of one exercise, each of which can run on a core of its own."""

import functools
from collections import Counter
from collections.abc import Iterator

from chalkcell.items.exercise.compiled_exercise import CompiledExercise
from chalkcell.items.exercise.exercise_runner import ExerciseRunner
from chalkcell.items.exercise.exercise_spec import Exercise
from chalkcell.items.proof import CheckResult, Proof, proof
from chalkcell.problems import Problem
from chalkcell.sandbox.pool import Sandbox

from .fairness import unfair_cases
from .leniency import leniency_problems, may_be_lenient
from .mutation_testing import mutation_of
from .solution import generator_problems, solution_problems
from .survivors import survivor_findings, undismissed
from .wrong_programs import mistake_problems


def exercise_problems(exercise: Exercise) -> list[Problem]:
    return [finding.problem(exercise.file) for finding in unfair_cases(exercise)]


def exercise_proofs(compiled: CompiledExercise, sandbox: Sandbox) -> Iterator[Proof]:
    spec, runner = compiled.item.spec, compiled.runner(sandbox)
    yield functools.partial(_mutate, compiled, runner)
    yield proof("exercises", solution_problems, compiled, runner)
    if may_be_lenient(compiled, runner):
        yield proof("tables and figures", leniency_problems, compiled, runner)
    if spec.generate:
        yield proof("generators", generator_problems, compiled, runner)
    for program in spec.wrong_programs():
        yield proof("wrong programs", mistake_problems, compiled, runner, *program)


def _mutate(compiled: CompiledExercise, runner: ExerciseRunner) -> CheckResult:
    exercise, mutation = compiled.item, mutation_of(compiled, runner)
    alive, left = len(mutation.survivors), len(undismissed(exercise, mutation))
    counts = Counter(mutants=mutation.tried, caught=mutation.tried - alive, dismissed=alive - left)
    findings = survivor_findings(exercise, mutation)
    return CheckResult([finding.problem(exercise.file) for finding in findings], counts)
