"""Marks one learner's code: first on the site's cases, then on those that only grading has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypedDict

from chalkcell_grader.behaviour import behaviour, fingerprint
from chalkcell_grader.feedback import Feedback, feedback
from chalkcell_grader.judge import Verdict, judge
from chalkcell_grader.key import Key
from chalkcell_grader.marking import Mark, share_passed
from chalkcell_grader.outcomes import Attempt, Outcome, Reading
from chalkcell_grader.show import shorten, show
from chalkcell_grader.words import Words

from ..cache import digest
from ..compiling.cases import draw, pose_drawn, solve
from ..compiling.examiner import Examiner, calls
from ..compiling.exercise import CompiledExercise, environment
from ..problems import Refused
from ..sandbox.pool import Answer, Sandbox, Session
from ..sandbox.process import SandboxError


class FailedCase(TypedDict):
    """For the teacher alone, since the case may be a withheld one."""

    group: str
    call: str
    input: str
    expected: str
    got: str


@dataclass(frozen=True)
class ExerciseResult:
    """Plain data, so that it can be kept for a run that goes on later."""

    share: float  # Of the exercise's points.
    passed: bool
    passed_in_site: bool
    feedback: Feedback  # Made from the site's cases alone.
    mistakes: list[str]
    slips: dict[str, dict[str, str]]  # Their details, by id.
    behaviour: str  # The same for answers that go wrong in the same way.
    failed_case: FailedCase | None
    grading_cases: dict[str, list[int]] = field(default_factory=dict)  # Passed and all, by group.


@dataclass(frozen=True, eq=False)
class Paper:
    """An exercise as it is set for the whole class."""

    compiled: CompiledExercise
    examiner: Examiner
    secret: Key  # The withheld cases, and those drawn for this class.
    fingerprint: str  # Of all that a result depends on, beside the answer.


def set_paper(compiled: CompiledExercise, sandbox: Sandbox, seed: str) -> Paper:
    exercise, examiner = compiled.exercise, Examiner(compiled.exercise, sandbox)
    spec = exercise.spec
    try:
        posed = pose_drawn(exercise, draw(examiner, f"grade {seed}"), "drawn", compiled.key.cases)
        drawn = solve(examiner, posed) if posed else []
        secret = Key([*compiled.withheld, *drawn], spec.tolerance, spec.compare)
        if spec.compare and secret.cases:
            _require_solution_accepted(examiner, secret)
    except Refused as refusal:
        noted = (
            replace(each, message=f"{each.message} (--seed {seed})") for each in refusal.problems
        )
        raise Refused(*noted) from None
    rules = [spec.setup, spec.starter, spec.forbid, spec.seconds, spec.partial]
    name = digest(environment(exercise, sandbox), rules, compiled.key_text, secret.dumps())
    return Paper(compiled, examiner, secret, name)


def _require_solution_accepted(examiner: Examiner, key: Key) -> None:
    exercise = examiner.exercise
    for mark in examiner.marks(exercise.spec.solution, key):
        if not mark.passed:
            case = shorten(mark.case.call or repr(mark.case.input), 120)
            message = f"`compare` rejects the solution's own result on `{case}`"
            raise Refused(exercise.file.problem(("compare",), message))


def examine(
    sandbox: Sandbox, answers: Mapping[str, tuple[Paper, str]], words: Words
) -> dict[str, ExerciseResult]:
    """All of one learner's `answers`, by exercise, in a worker that is theirs alone."""
    with sandbox.session(isolated=True) as session:
        # Every word of feedback is fixed before the worker has seen any secret case.
        first = {id: _on_site_cases(session, *answer, words) for id, answer in answers.items()}
        return {id: _on_secret_cases(session, *answers[id], *first[id]) for id in answers}


def _on_site_cases(
    session: Session, paper: Paper, code: str, words: Words
) -> tuple[ExerciseResult, list[Mark]]:
    key = paper.compiled.key
    attempt = session.attempt(paper.examiner.as_learner(code), calls(key.cases))
    return _judged(paper, key, attempt, words)


def _on_secret_cases(
    session: Session, paper: Paper, code: str, site: ExerciseResult, site_marks: list[Mark]
) -> ExerciseResult:
    partial, key = paper.compiled.exercise.spec.partial, paper.secret
    ended = any(mark.failure in ("stopped", "skipped") for mark in site_marks)
    if not key.cases or ended or not (site.passed or partial):
        unrun = [Mark(case, None, "skipped") for case in key.cases]
        share = share_passed([*site_marks, *unrun]) if partial else float(site.passed)
        return replace(site, share=share)
    attempt = session.attempt(_with_withheld_files(paper, code), calls(key.cases))
    secret, marks = _judged(paper, key, attempt, Words({}))
    groups: dict[str, list[bool]] = {}
    for mark in marks:
        groups.setdefault(mark.case.group, []).append(mark.passed)
    passed, first_failure = site.passed and secret.passed, secret if site.passed else site
    return replace(
        site,
        share=share_passed([*site_marks, *marks]) if partial else float(passed),
        passed=passed,
        behaviour=digest("secret", secret.behaviour) if site.passed else site.behaviour,
        failed_case=first_failure.failed_case,
        grading_cases={group: [sum(passes), len(passes)] for group, passes in groups.items()},
    )


def _with_withheld_files(paper: Paper, code: str) -> Answer:
    return replace(paper.examiner.as_learner(code), files=paper.examiner.as_author("").files)


def _judged(
    paper: Paper, key: Key, attempt: Attempt, words: Words
) -> tuple[ExerciseResult, list[Mark]]:
    try:
        verdict = paper.examiner.judge(key, attempt)
        result = _result(verdict, words)
    except SandboxError:
        raise
    except Exception:  # A worker can forge any reply. One that cannot be judged is no answer.
        verdict = judge(key, Attempt(attempt.code, Reading(), [Outcome("crashed")]))
        result = _result(verdict, words)
    # Without their results, which may be huge.
    return result, [Mark(mark.case, None, mark.failure) for mark in verdict.marks]


def _result(verdict: Verdict, words: Words) -> ExerciseResult:
    failed = next((mark for mark in verdict.marks if mark.failure and mark.outcome), None)
    return ExerciseResult(
        share=0,
        passed=verdict.passed,
        passed_in_site=verdict.passed,
        feedback=feedback(verdict, words),
        mistakes=verdict.mistakes,
        slips={slip.id: slip.details for slip in verdict.slips},
        behaviour=fingerprint(behaviour(verdict.marks)),
        failed_case=_failed_case(failed) if failed else None,
    )


def _failed_case(mark: Mark) -> FailedCase:
    case, outcome = mark.case, mark.outcome
    assert outcome
    by_output = mark.failure == "output" or not case.call
    got: Sequence[str]
    if outcome.error:
        got = [outcome.error.kinds[0], outcome.error.message]
    elif outcome.ends_the_check:
        got = [f"<{outcome.ending}>"]
    else:
        got = [outcome.printed if by_output else show(outcome.value)]
    expected = case.raises or (case.prints if by_output else show(case.expected))
    return {
        "group": case.group,
        "call": shorten(case.call),
        "input": shorten(case.input or ""),
        "expected": shorten(expected or ""),
        "got": shorten(": ".join(filter(None, got))),
    }
