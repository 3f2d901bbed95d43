"""Proves that the author's tests catch every wrong program, and that the starter's do not."""

import functools
from collections import Counter
from collections.abc import Iterator

from chalkcell.items.environment import BUILD_SEED, environment
from chalkcell.items.exercise.proofs.findings import Finding, problems_in
from chalkcell.items.proof import CheckResult, Proof
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.learner_tests.catch_text import FAULTS, fault_details, fault_of
from chalkcell_grader.learner_tests.catching import CatchVerdict
from chalkcell_grader.words import Words

from .compiled_tests import CompiledTests, ProgramSet, program_set
from .offered_mutants import offer_mutants
from .tests_runner import SuiteRunner
from .tests_spec import WritingTests


def tests_proofs(compiled: CompiledTests, sandbox: Sandbox) -> Iterator[Proof]:
    yield functools.partial(_prove, compiled.item, sandbox)
    yield functools.partial(offer_mutants, compiled.item, sandbox)


def _prove(item: WritingTests, sandbox: Sandbox) -> CheckResult:
    parts = ["tests", environment(item.all_data, sandbox), item.file.data]
    problems = problems_in(item.file, parts, lambda: _findings(item, sandbox))
    counts = Counter({"exercises": 1, "wrong programs": len(item.spec.mistakes)})
    return CheckResult(problems, counts)


def _findings(item: WritingTests, sandbox: Sandbox) -> Iterator[Finding]:
    spec = item.spec
    for withheld in (True,) if spec.exam else (False, True):
        if not (wrong := spec.wrong(withheld=withheld)):
            continue
        programs = program_set(item, sandbox, wrong, BUILD_SEED)
        with sandbox.session() as session:
            runner = SuiteRunner(spec, session, programs, item.all_data)
            verdict = runner.verdict(spec.solution, strict=False)
            is_first = withheld == spec.exam
            starter = runner.verdict(spec.starter, strict=False) if is_first else None
        if not verdict.is_sound:
            yield _unsound(verdict)
            return
        yield from _uncaught(verdict, programs)
        if starter and starter.passed:
            where = "" if spec.exam else " in the site"
            yield Finding(("starter",), f"the starter catches every wrong program{where}", "error")
        if starter and starter.reading.forbidden:
            line, name = starter.reading.forbidden[0]
            yield Finding(("starter",), f"the starter uses `{name}`, which is forbidden", line=line)
        if is_first:
            yield from _never_run(verdict)


def _unsound(verdict: CatchVerdict) -> Finding:
    reading, failures = verdict.reading, verdict.first.failures
    if error := reading.error or (failures[0].error if failures else None):
        what = f"`{failures[0].test}`" if failures and failures[0].test else "the solution"
        cause = " ".join(f"{error.kinds[0]}: {error.message}".split())
        return Finding(("solution",), f"{what} fails on `subject`: {cause}", "error", error.line)
    told = Words({}).label(FAULTS[fault_of(verdict) or "no-tests"], **fault_details(verdict))
    return Finding(("solution",), f"the solution does not pass; it is told: {told}", "error")


def _uncaught(verdict: CatchVerdict, programs: ProgramSet) -> Iterator[Finding]:
    for id, run in zip(programs.wrong, verdict.catches, strict=True):
        if not run:
            message = f"no test in `solution` catches `{id}`; add one, or make the program wrong"
            yield Finding(("mistakes", id), message, "error")


def _never_run(verdict: CatchVerdict) -> Iterator[Finding]:
    for remark in verdict.reading.remarks:
        if remark.id == "duplicate-name":
            message = f"`{remark.name}` is defined twice, so the first never runs"
            yield Finding(("solution",), message, line=remark.line)
