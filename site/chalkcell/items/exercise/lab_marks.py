"""Marks a part of a lab again with the author's earlier answers, so that one mistake costs once."""

from collections.abc import Mapping
from dataclasses import replace

from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.feedback.verdict_text import Feedback
from chalkcell_grader.words import Words

from .class_exercise import CodeAnswer
from .exercise_marks import REFUSED, examine
from .exercise_result import ExerciseResult


def examine_with_retries(
    sandbox: Sandbox, answers: Mapping[str, CodeAnswer], words: Words, language: str
) -> dict[str, ExerciseResult]:
    results = examine(sandbox, answers, words, language)
    for id, answer in answers.items():
        own = results[id]
        if (
            answer.uses
            and not own.passed
            and not {*REFUSED, "syntax-error"} & {*own.general_mistakes}
        ):
            # In a worker of its own, where the author's code can be of no use to another answer.
            retry = examine(sandbox, {id: _with_authors_parts(answer)}, words, language)[id]
            results[id] = _better(own, retry)
    return results


def _with_authors_parts(answer: CodeAnswer) -> CodeAnswer:
    pairs = zip(answer.exercise.compiled.uses, answer.uses, strict=True)
    return answer._replace(uses=[{**author, "replaced": own["code"]} for author, own in pairs])


def _better(own: ExerciseResult, retry: ExerciseResult) -> ExerciseResult:
    """The answer could read the author's code in `retry`, so the learner is told only counts."""
    told = own.feedback if own.behaviour == retry.behaviour else _undiagnosed(own.feedback)
    if retry.share > own.share:
        counts = retry.feedback
        told = {**told, "passed": counts["passed"], "headline": counts["headline"]}
        told = {**told, "tally": counts["tally"]}
        return replace(retry, feedback=told, timed_out=0, authors_parts="counted")
    tried = replace(own, authors_parts="tried")
    if retry.share < own.share:
        return tried
    # For the teacher, the retry shows what is wrong with this part itself.
    return replace(
        tried,
        feedback=told,
        mistakes=retry.mistakes,
        general_mistakes=retry.general_mistakes,
        behaviour=retry.behaviour,
        site_behaviour=retry.site_behaviour,
        loads=retry.loads,
        failed_cases=retry.failed_cases,
    )


def _undiagnosed(feedback: Feedback) -> Feedback:
    """An earlier answer has changed the results, so a mistake that they match may not be there."""
    blocks = [block for block in feedback["blocks"] if block.get("style") != "diagnosis"]
    return {**feedback, "blocks": blocks}
