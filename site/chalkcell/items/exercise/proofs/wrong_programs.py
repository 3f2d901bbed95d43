"""Each of the author's wrong programs, handed in as a learner would hand it in."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from chalkcell.course.yaml_file import Where
from chalkcell.items.exercise.compiled_exercise import CompiledExercise, behaviour_digest
from chalkcell.items.exercise.exercise_marks import error_at_top
from chalkcell.items.exercise.exercise_runner import ExerciseRunner
from chalkcell.items.exercise.exercise_spec import WrongProgram
from chalkcell.problems import Problem, Refused
from chalkcell_grader.judging.answer_key import Key
from chalkcell_grader.judging.author_mistakes import name_mistakes
from chalkcell_grader.judging.behaviour import behaviour
from chalkcell_grader.judging.judge import Verdict

from .findings import Finding, passes_all, problems_in
from .mutant_runner import MutantRunner


def mistake_problems(
    compiled: CompiledExercise, runner: ExerciseRunner, id: str, where: Where, program: WrongProgram
) -> list[Problem]:
    exercise = compiled.item
    parts = [behaviour_digest(exercise, runner.sandbox), exercise.spec.starter, where]
    return problems_in(exercise.file, parts, lambda: _find(compiled, runner, id, where, program))


def _find(
    compiled: CompiledExercise, runner: ExerciseRunner, id: str, where: Where, program: WrongProgram
) -> Iterator[Finding]:
    spec = compiled.item.spec
    code = program.applied_to(spec.solution)
    verdict = runner.verdict(code, compiled.key)
    precheck = verdict.attempt.precheck
    this = f"this wrong program of `{id}`"
    # A whole program's top level is the answer itself, so an error there can be the very mistake.
    may_raise = program.code is not None and not compiled.key.cases[0].call
    if error := precheck.syntax_error or (None if may_raise else error_at_top(verdict)):
        verb = "parse" if precheck.syntax_error else "load"
        message = f"{this} does not {verb} ({error.kinds[0]}: {error.message})"
        if program.code is not None:
            yield Finding((*where, "code"), f"{message}; mend it", line=error.line)
        else:
            yield Finding((*where, "with"), f"{message}; `replace` changes every place it matches")
    elif precheck.forbidden:
        name = precheck.forbidden[0][1]
        yield Finding(where, f"{this} uses `{name}`, so it is told about `forbid` instead")
    elif verdict.passed and _fails_a_withheld_case(compiled, runner, code):
        advice = "for learners to get its message too, add a case that it fails under `hidden`"
        yield Finding(
            where, f"{this} fails only withheld cases, so only `grade` names it; {advice}", "note"
        )
    elif verdict.passed:
        message = f"{this} {passes_all(spec)}"
        found = None
        with contextlib.suppress(Refused):  # It is reported even if the search for a case fails.
            mutants = MutantRunner(compiled, runner)
            found = mutants.counterexamples([code])[0] or mutants.counterexamples([code], code)[0]
        if found:
            advice = f"{message}, but {found.failure}; add this under `hidden`:"
            yield Finding(where, advice, case=found.case)
        else:
            yield Finding(where, f"{message}; add one that it fails, if it is really wrong")
    elif precheck.untouched:
        yield Finding(where, f"{this} is the starter, so it is told only that; change one of them")
    elif id not in verdict.mistakes:
        yield Finding(where, f"{this} does not get its message: {_why(compiled, id, verdict)}")
    elif others := [other for other in verdict.mistakes if other != id]:
        message = f"{this} also gets the message of {_listed(others)}; see that it is true here"
        yield Finding(where, message, "note")


def _fails_a_withheld_case(compiled: CompiledExercise, runner: ExerciseRunner, code: str) -> bool:
    key = replace(compiled.key.without_mistakes(), cases=compiled.withheld)
    return bool(key.cases) and not all(mark.passed for mark in runner.marks(code, key))


def _why(compiled: CompiledExercise, id: str, verdict: Verdict) -> str:
    key, wrong = compiled.key, behaviour(verdict.marks)
    if id in key.catch_alls:
        instead = f"it is diagnosed as {_listed(verdict.diagnoses)}" * bool(verdict.diagnoses)
        advice = "a `catch_all` program must give wrong values that nothing else accounts for"
        return f"{instead}; {advice}" if instead else advice
    rivals = [
        other
        for other in dict.fromkeys(each.mistake for each in key.signatures)
        if other != id
        if name_mistakes(_with_only(key, other), verdict.marks, wrong)[0]
    ]
    if rivals := [other for other in verdict.mistakes if other not in key.catch_alls] or rivals:
        advice = "add a case on which they differ, or join them with `also`"
        return f"the cases cannot tell it from {_listed(rivals)}; {advice}"
    return "it goes wrong in another way on each run; take out what is random in it"


def _with_only(key: Key, id: str) -> Key:
    return replace(key, signatures=[s for s in key.signatures if s.mistake == id], pairs={})


def _listed(ids: list[str]) -> str:
    return " and ".join(f"`{id}`" for id in ids)
