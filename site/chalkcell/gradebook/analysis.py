"""What a class's marks say about the class."""

from collections import Counter
from dataclasses import dataclass

from chalkcell.items.exercise.exercise_marks import ExerciseResult
from chalkcell.items.quiz.compiled_quiz import Question
from chalkcell.items.quiz.quiz_marks import QuestionResult
from chalkcell.items.quiz.short_text import folded
from chalkcell.items.quiz.typed_number import read_number

from .learners import Learner
from .results import Column, Results

BANDS = 10


@dataclass(frozen=True)
class WrongGroup:
    """Learners whose answers to an exercise went wrong alike, and the shortest of those answers."""

    column: Column
    name: str  # A mistake's id, or the behaviour's fingerprint.
    learners: list[Learner]
    code: str
    result: ExerciseResult


@dataclass(frozen=True)
class QuestionSummary:
    question: Question
    right: int
    unanswered: int
    changed: int  # Answers to an earlier form of it, which were not marked.
    unreadable: int
    wrong: list[tuple[QuestionResult, int]]  # With how many gave each, the most common first.


def spread(results: Results) -> list[int]:
    """How many totals lie in each tenth of the points. Full marks belong to the last."""
    shares = (marked.total / (results.points or 1) for _, marked in results.graded)
    counts = Counter(min(int(round(share * BANDS, 6)), BANDS - 1) for share in shares)
    return [counts[band] for band in range(BANDS)]


def mean_share(results: Results, column: Column) -> float:
    points = [marked.points[column.id] for _, marked in results.graded]
    return sum(points) / (len(points) * column.points or 1)


def findings(results: Results, *, named: bool) -> list[WrongGroup]:
    """Wrong answers by their mistakes, or those that have none by behaviour; commonest first."""
    found = []
    for column in results.columns:
        groups: dict[str, list[tuple[Learner, str, ExerciseResult]]] = {}
        for learner, marked in results.graded:
            if (result := marked.exercises.get(column.id)) is None or result.passed:
                continue
            names = list(dict.fromkeys([*result.mistakes, *result.general_mistakes]))
            for name in names if named else [] if names else [result.behaviour]:
                groups.setdefault(name, []).append(
                    (learner, marked.submission.code[column.id], result)
                )
        for name, group in groups.items():
            _, code, result = min(group, key=lambda member: len(member[1]))
            found.append(WrongGroup(column, name, [member[0] for member in group], code, result))
    return sorted(found, key=lambda finding: -len(finding.learners))


def summarise(results: Results, column: Column, question: Question) -> QuestionSummary:
    place, submissions = (
        (column.id, question.id),
        [marked.submission for _, marked in results.graded],
    )
    given = [submission.questions.get(place) for submission in submissions]
    alike: dict[object, list[QuestionResult]] = {}
    for each in given:
        if each and not each.right:
            alike.setdefault((each.variant, _essence(question, each.value)), []).append(each)
    wrong = sorted(((same[0], len(same)) for same in alike.values()), key=lambda pair: -pair[1])
    right = sum(each.right for each in given if each)
    unmarked = [submission for submission in submissions if place not in submission.questions]
    changed = sum(place in submission.changed for submission in unmarked)
    unreadable = sum(not {place, (column.id, None)}.isdisjoint(x.malformed) for x in unmarked)
    unanswered = len(unmarked) - changed - unreadable
    return QuestionSummary(question, right, unanswered, changed, unreadable, wrong)


def _essence(question: Question, value: str | list[str]) -> object:
    """`3/4` and `0.75` are one wrong answer."""
    if isinstance(value, list):
        return tuple(value)
    if question.spec.kind == "number":
        return read_number(value, question.spec.unit or "")
    return folded(value) if question.spec.kind == "accept" else value.strip()
