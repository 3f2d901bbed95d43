"""What `check` proves of a puzzle. It tries only programs that a learner can arrange."""

import functools
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from chalkcell.course.yaml_advice import quoted
from chalkcell.items.exercise.compiled_exercise import behaviour_digest
from chalkcell.items.exercise.exercise_runner import ExerciseRunner
from chalkcell.items.exercise.exercise_spec import WrongProgram
from chalkcell.items.exercise.proofs.exercise_proofs import exercise_problems
from chalkcell.items.exercise.proofs.findings import Finding, passes_all, problems_in
from chalkcell.items.exercise.proofs.mutation_testing import Survivor, mutation_of
from chalkcell.items.exercise.proofs.solution import generator_problems, solution_problems
from chalkcell.items.exercise.proofs.survivors import survivor_findings, undismissed
from chalkcell.items.exercise.proofs.wrong_programs import mistake_problems
from chalkcell.items.item import Item
from chalkcell.items.proof import CheckResult, Proof, proof
from chalkcell.problems import Problem
from chalkcell.sandbox.pool import Sandbox

from .compiled_puzzle import CompiledPuzzle
from .pieces import assembled
from .puzzle_spec import PuzzleSpec
from .rearrangements import RearrangementRunner, rearrangements


def puzzle_problems(puzzle: Item[PuzzleSpec]) -> Iterator[Problem]:
    spec = puzzle.spec
    # The learner sees every line, and so every name in them.
    shown = spec.model_copy(update={"starter": spec.all_lines})
    yield from exercise_problems(replace(puzzle, spec=shown))
    for id, where, program in spec.wrong_programs():
        if stray := _stray_line(spec, program):
            message = f"no learner can arrange this wrong program of `{id}`: it needs `{stray}`"
            yield puzzle.file.problem(where, f"{message}; add that to `distractors`", "warning")


def puzzle_proofs(compiled: CompiledPuzzle, sandbox: Sandbox) -> Iterator[Proof]:
    spec, runner = compiled.spec, compiled.runner(sandbox)
    yield functools.partial(_rearrange, compiled, runner)
    yield proof("exercises", _solution_problems, compiled, runner)
    if spec.generate:
        yield proof("generators", generator_problems, compiled, runner)
    for id, where, program in spec.wrong_programs():
        if not _stray_line(spec, program):
            yield proof("wrong programs", mistake_problems, compiled, runner, id, where, program)


def _stray_line(spec: PuzzleSpec, program: WrongProgram) -> str | None:
    code = program.applied_to(spec.solution)
    objection = spec.stray_line_in(code)
    return code.split("\n")[int(objection.details["line"]) - 1].strip() if objection else None


def _solution_problems(compiled: CompiledPuzzle, runner: ExerciseRunner) -> list[Problem]:
    def find() -> Iterator[Finding]:
        if not runner.verdict(assembled(compiled.spec.rows), compiled.key).passed:
            message = "the solution fails once it is cut into lines and put together again"
            cause = "comments are left out, and a docstring is indented anew"
            yield Finding(("solution",), f"{message}; {cause}", "error")

    parts = ["assembled", behaviour_digest(compiled.item, runner.sandbox)]
    found = solution_problems(compiled, runner)
    is_sound = all(each.severity == "note" for each in found)
    return found + problems_in(compiled.item.file, parts, find) if is_sound else found


def _rearrange(compiled: CompiledPuzzle, runner: ExerciseRunner) -> CheckResult:
    puzzle, mutation = compiled.item, mutation_of(compiled, runner, RearrangementRunner)
    moves = {each.change: each for each in rearrangements(compiled.spec)}
    left = undismissed(puzzle, mutation)
    right = [each for each in left if not (each.counterexample or each.private_difference)]
    holes = replace(mutation, survivors=[each for each in mutation.survivors if each not in right])
    findings = list(survivor_findings(puzzle, holes))
    # Another order or depth that nothing tells from the solution is just another right answer.
    # So is anything in place of a line that can be left out, such as a docstring.
    spare = {each.line for each in right if len(moves[each.change].rows) < len(compiled.spec.rows)}
    passing = [
        _passing_distractor(compiled.spec, each, place)
        for each in right
        if (place := moves[each.change].distractor) is not None and each.line not in spare
    ]
    findings += passing
    alive, tried = len(mutation.survivors), mutation.tried - len(right) + len(passing)
    counts = Counter(mutants=tried, caught=mutation.tried - alive, dismissed=alive - len(left))
    return CheckResult([finding.problem(puzzle.file) for finding in findings], counts)


def _passing_distractor(spec: PuzzleSpec, survivor: Survivor, place: int) -> Finding:
    message = (
        f"in place of line {survivor.line} of the solution, this distractor {passes_all(spec)}; "
        "change it, or add a case that it fails. Or, if it may be right too:  "
        f"dismiss: [{quoted(survivor.change)}]"
    )
    return Finding(("distractors", place), message)
