"""What a class's marks say about the class."""

from collections import Counter
from dataclasses import dataclass

from chalkcell.items.column import Column, Place
from chalkcell.items.exercise.exercise_marks import ExerciseResult

from .learners import Learner
from .results import Results

BANDS = 10


@dataclass(frozen=True)
class WrongGroup:
    """Learners whose answers to an exercise went wrong alike, and the shortest of those answers."""

    column: Column
    name: str  # A mistake's id, or the behaviour's fingerprint.
    learners: list[Learner]
    code: str
    result: ExerciseResult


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
            result = marked.answers.results.get(Place(column.id))
            if not isinstance(result, ExerciseResult) or result.passed:
                continue
            names = list(dict.fromkeys([*result.mistakes, *result.general_mistakes]))
            for name in names if named else [] if names else [result.behaviour]:
                groups.setdefault(name, []).append(
                    (learner, marked.answers.code[column.id].text, result)
                )
        for name, group in groups.items():
            _, code, result = min(group, key=lambda member: len(member[1]))
            found.append(WrongGroup(column, name, [member[0] for member in group], code, result))
    return sorted(found, key=lambda finding: -len(finding.learners))
