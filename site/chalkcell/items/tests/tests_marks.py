"""Marks one learner's tests: first on the site's programs, then on the withheld ones."""

from dataclasses import dataclass

from chalkcell.cache import digest
from chalkcell.items.environment import environment
from chalkcell.items.exercise.exercise_result import ExerciseResult
from chalkcell.items.exercise.failed_cases import FailedCase
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.feedback.verdict_text import Feedback
from chalkcell_grader.learner_tests.catch_text import fault_details, fault_of, tests_feedback
from chalkcell_grader.learner_tests.catching import CatchVerdict
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import Words

from .compiled_tests import CompiledTests, ProgramSet, program_set
from .tests_runner import SuiteRunner
from .tests_spec import WritingTests


@dataclass(frozen=True, eq=False)
class ClassTests:
    """An exercise of tests as it is set for the whole class."""

    item: WritingTests
    site: ProgramSet
    withheld: ProgramSet
    fingerprint: str  # Of all that a result depends on, beside the answer.

    def examine(self, sandbox: Sandbox, code: str, words: Words) -> ExerciseResult:
        item, spec = self.item, self.item.spec
        with sandbox.session(isolated=True) as session:
            site = SuiteRunner(spec, session, self.site, item.data).verdict(code)
            # Every word of feedback is fixed before the worker has seen a withheld program.
            feedback, secret = tests_feedback(site, words), None
            if self.withheld.wrong and site.is_sound:
                secret = SuiteRunner(spec, session, self.withheld, item.all_data).verdict(code)
        return self._result(site, secret, feedback)

    def _result(
        self, site: CatchVerdict, secret: CatchVerdict | None, feedback: Feedback
    ) -> ExerciseResult:
        last, ids = secret or site, [*self.site.wrong, *self.withheld.wrong]
        catches = [*site.catches, *(secret.catches if secret else ())] if last.is_sound else []
        missed = [id for id, run in zip(ids, catches, strict=False) if not run]
        passed, fault = last.is_sound and not missed, fault_of(last)
        caught = len(catches) - len(missed)
        if self.item.spec.exam and site.reading.untouched and not caught:
            fault = "untouched-starter"
        elif last.is_sound and caught:
            fault = None
        unread = site.reading.error
        return ExerciseResult(
            share=caught / len(ids) if self.item.spec.partial else float(passed),
            passed=passed,
            passed_in_site=site.passed,
            feedback=feedback,
            mistakes=[] if fault else missed,
            # The learner reads these details, so they never come from a withheld run.
            general_mistakes={fault: fault_details(site)} if fault else {},
            behaviour=digest(fault, missed, last.first.named("failed")),
            failed_cases=[_failed(last, at) for at in range(len(last.first.failures))],
            grading_cases={"withheld": [secret.caught, len(secret.catches)]} if secret else {},
            syntax_error=shorten(f"{unread.message} (line {unread.line})") if unread else "",
        )


def _failed(verdict: CatchVerdict, at: int) -> FailedCase:
    test, error, _ = verdict.first.failures[at]
    got = shorten(": ".join(filter(None, [error.kinds[0], error.message])))
    return {"group": "example", "call": test, "input": "", "expected": "", "got": got}


def tests_for_class(compiled: CompiledTests, sandbox: Sandbox, seed: str) -> ClassTests:
    """Every program has other bytes than in the site."""
    item, spec = compiled.item, compiled.item.spec
    wrong = [spec.wrong(withheld=False), spec.wrong(withheld=True)]
    site, withheld = (program_set(item, sandbox, each, f"grade {seed}") for each in wrong)
    rules = [spec.setup, spec.subject, spec.starter, spec.forbid, spec.seconds, spec.partial]
    in_order = [list(each.items()) for each in wrong]
    name = digest(environment(item.all_data, sandbox), rules, spec.exam, in_order)
    return ClassTests(item, site, withheld, name)
