"""Marks one learner's code: first on the site's cases, then on those that only grading has."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from chalkcell.cache import digest
from chalkcell.sandbox.pool import Answer, Sandbox, Session
from chalkcell.sandbox.process import SandboxError
from chalkcell_grader.feedback.verdict_text import Feedback, feedback
from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.judging.author_mistakes import name_mistakes
from chalkcell_grader.judging.behaviour import behaviour, fingerprint
from chalkcell_grader.judging.case_marks import Mark, misses_required, share_passed
from chalkcell_grader.judging.judge import Verdict, judge
from chalkcell_grader.running.outcomes import Attempt, Error, Outcome, Precheck
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import Words

from .class_exercise import ClassExercise, CodeAnswer
from .exercise_result import ExerciseResult
from .exercise_runner import calls, in_best_form
from .failed_cases import failed_cases
from .withheld_mistakes import PASSES

REFUSED = {"forbidden", "line-not-given", "line-repeated"}


def examine(
    sandbox: Sandbox, answers: Mapping[str, CodeAnswer], words: Words, language: str
) -> dict[str, ExerciseResult]:
    """All of one learner's `answers`, by exercise, in a worker that is theirs alone."""
    with sandbox.session(isolated=True) as session:
        # Every word of feedback is fixed before the worker has seen any secret case.
        exams = {
            id: _on_examples(session, answer, words, language)
            for id, answer in answers.items()
            if answer.exercise.compiled.item.spec.exam
        }
        first = {
            id: _on_site_cases(session, answers[id], words, language)
            for id in sorted(answers, key=exams.__contains__)
        }
        results = {id: _on_secret_cases(session, answers[id], *first[id], words) for id in answers}
    return results | {id: _as_exam(results[id], exams[id], *first[id]) for id in exams}


def _on_examples(
    session: Session, given: CodeAnswer, words: Words, language: str
) -> ExerciseResult:
    """All that a learner is told of an exam's answer, beside its mark."""
    prepared = given.exercise
    examples = prepared.compiled.site_key
    # With no examples, a case that asks for nothing still shows whether the code is refused.
    key = examples if examples.cases else Key([Case("example", "None")])
    answer = given.to_run(key)
    result, _ = _examined(session, prepared, key, answer, lambda it: _result(it, words, language))
    if examples.cases or {*REFUSED, "syntax-error"} & result.general_mistakes.keys():
        return result
    untold: Feedback = {**result.feedback, "tally": [], "blocks": [], "line": None}
    return replace(result, passed=False, feedback=untold, timed_out=0)


def _as_exam(
    result: ExerciseResult, examples: ExerciseResult, first: ExerciseResult, marks: list[Mark]
) -> ExerciseResult:
    """An exam's key is not in the site, so all but its examples are grading cases."""
    counts = {group: [*pair] for group, pair in result.grading_cases.items()}
    timed_out = max(first.timed_out - examples.timed_out, 0) + (result.timed_out if counts else 0)
    for mark in marks:
        if mark.case.group != "example":
            count = counts.setdefault("drawn" if mark.case.is_drawn else "withheld", [0, 0])
            count[:] = count[0] + mark.passed, count[1] + 1
    return replace(
        result,
        passed_in_site=examples.passed,
        feedback=examples.feedback,
        grading_cases=counts,
        timed_out=timed_out,
        missed_required=result.missed_required and "grading",
    )


def _on_site_cases(
    session: Session, given: CodeAnswer, words: Words, language: str
) -> tuple[ExerciseResult, list[Mark]]:
    prepared = given.exercise
    key = prepared.compiled.key
    answer = given.to_run(key)
    return _examined(session, prepared, key, answer, lambda it: _result(it, words, language))


def _on_secret_cases(
    session: Session,
    given: CodeAnswer,
    site: ExerciseResult,
    site_marks: list[Mark],
    words: Words,
) -> ExerciseResult:
    prepared = given.exercise
    partial, key = prepared.compiled.item.spec.partial, prepared.secret
    # An answer that is partly right has lost its points, but the teacher may want to give some.
    is_close = any(each.passed for each in site_marks) and not _stopped(site_marks)
    is_worth_running = site.passed or partial or is_close
    if not key.cases or REFUSED & site.general_mistakes.keys() or not is_worth_running:
        unrun = [Mark(case, None, "skipped") for case in key.cases]
        share = share_passed([*site_marks, *unrun]) if partial else float(site.passed)
        return replace(site, share=share)
    answer = given.to_run(key, prepared.compiled.key)
    answer = replace(answer, files=prepared.runner.files_for_grading(key))
    secret, marks = _examined(
        session, prepared, key, answer, lambda it: _secret_result(it, prepared, site, words)
    )
    groups: dict[str, list[bool]] = {}
    for mark in marks:
        groups.setdefault(mark.case.group, []).append(mark.passed)
    passed = site.passed and secret.passed
    return replace(
        site,
        share=share_passed([*site_marks, *marks]) if partial else float(passed),
        passed=passed,
        mistakes=list(dict.fromkeys([*site.mistakes, *secret.mistakes])),
        general_mistakes=(secret if site.passed else site).general_mistakes,
        behaviour=digest(site.behaviour, secret.behaviour),
        failed_cases=[*site.failed_cases, *secret.failed_cases],
        syntax_error=secret.syntax_error,
        grading_cases={group: [sum(passes), len(passes)] for group, passes in groups.items()},
        timed_out=secret.timed_out,
        missed_required=site.missed_required or (secret.missed_required and "grading"),
    )


def _stopped(marks: Sequence[Mark]) -> bool:
    return any(mark.failure == "stopped" for mark in marks)


def _secret_result(
    verdict: Verdict, prepared: ClassExercise, site: ExerciseResult, words: Words
) -> ExerciseResult:
    result = _result(verdict, words, "")
    if verdict.passed:
        return result
    # An answer that always gives 0 may match a mistake on one withheld case, so what it did on the
    # site's cases must fit too: the same as the mistake does there, or another named mistake.
    fitting = dict.fromkeys([site.behaviour, *([PASSES] if site.mistakes else [])])
    known = [each for name in fitting for each in prepared.secret_signatures.get(name, ())]
    key = replace(prepared.secret, signatures=known)
    return replace(result, mistakes=name_mistakes(key, verdict.marks, behaviour(verdict.marks))[0])


def _examined(
    session: Session,
    prepared: ClassExercise,
    key: Key,
    answer: Answer,
    result_of: Callable[[Verdict], ExerciseResult],
) -> tuple[ExerciseResult, list[Mark]]:
    def verdict_on(form: Answer) -> Verdict:
        return prepared.runner.judge(key, session.attempt(form, calls(key.cases)))

    if refusal := prepared.runner.refusal(answer.code, key):
        return result_of(refusal), refusal.marks
    try:
        verdict = in_best_form(answer, verdict_on)
        if prepared.compiled.item.spec.partial and verdict.marks[-1].failure == "skipped":
            best = replace(answer, form=verdict.attempt.form)
            verdict = prepared.runner.judge(key, _continued(session, best, key, verdict.attempt))
        result = result_of(verdict)
    except SandboxError:
        raise
    except Exception:  # A worker can forge any reply. One that cannot be judged is no answer.
        verdict = judge(key, Attempt(answer.code, Precheck(), [Outcome("crashed")]))
        result = result_of(verdict)
    timed_out = sum(each.ending == "timeout" for each in verdict.attempt.outcomes)
    # Without their results, which may be huge.
    marks = [Mark(mark.case, None, mark.failure) for mark in verdict.marks]
    return replace(result, timed_out=timed_out), marks


def _continued(session: Session, answer: Answer, key: Key, attempt: Attempt) -> Attempt:
    """A case that ends the check costs only its own share, so the others are run after it."""
    outcomes, precheck = list(attempt.outcomes), attempt.precheck
    while outcomes and outcomes[-1].ends_the_check and len(outcomes) < len(key.cases):
        rest = key.cases[len(outcomes) :]
        if key.cases[len(outcomes) - 1].is_drawn:  # They count as one, which has now failed.
            drawn = list(itertools.takewhile(lambda case: case.is_drawn, rest))
            outcomes += [Outcome("unrun")] * len(drawn)
            rest = rest[len(drawn) :]
        if not rest:
            break
        more = session.attempt(answer, calls(rest))
        if more.precheck.forbidden or not more.outcomes:
            return replace(attempt, precheck=more.precheck)
        outcomes += more.outcomes
    return Attempt(attempt.code, precheck, outcomes, attempt.form)


def error_at_top(verdict: Verdict) -> Error | None:
    """What the answer's top level raised in the first case."""
    outcomes = verdict.attempt.outcomes
    error = outcomes[0].error if outcomes else None
    return error if error and error.stage == "top" else None


def _result(verdict: Verdict, words: Words, language: str) -> ExerciseResult:
    unread, wrong = verdict.attempt.precheck.syntax_error, fingerprint(behaviour(verdict.marks))
    return ExerciseResult(
        share=0,
        passed=verdict.passed,
        passed_in_site=verdict.passed,
        feedback=feedback(verdict, words, language),
        mistakes=verdict.mistakes,
        general_mistakes={mistake.id: mistake.details for mistake in verdict.general_mistakes},
        behaviour=wrong,
        site_behaviour=wrong,
        loads=not (error_at_top(verdict) and verdict.marks[0].case.call),
        failed_cases=failed_cases(verdict.marks, words),
        missed_required="site" if misses_required(verdict.marks) else "",
        syntax_error=shorten(f"{unread.message} (line {unread.line})") if unread else "",
    )
