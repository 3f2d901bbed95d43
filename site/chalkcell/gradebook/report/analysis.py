"""What a class's marks say about the class."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from chalkcell.gradebook.marked import Marked, PlaceMark
from chalkcell.gradebook.people.learners import Learner
from chalkcell.gradebook.results import Results
from chalkcell.items.column import Answers, Column, Place
from chalkcell.items.exercise.exercise_result import ExerciseResult

from .shown_answer import automatic_verdict

BANDS = 10
MOST_UNNAMED_GROUPS = 30
TOLERANCE = 1e-6


class WrongAnswer(NamedTuple):
    learner: Learner
    code: str
    result: ExerciseResult


@dataclass(frozen=True)
class WrongGroup:
    """Learners whose answers to an exercise went wrong alike, and the shortest of those answers."""

    column: Column
    name: str  # A mistake's id, or the behaviour's fingerprint.
    answers: list[WrongAnswer]
    code: str
    result: ExerciseResult

    @property
    def learners(self) -> list[Learner]:
        return [each.learner for each in self.answers]


@dataclass
class PlaceFigures:
    """How those who were asked did on one exercise or question, after the teacher's decisions."""

    column: Column
    place: Place
    counts: Counter[str] = field(default_factory=Counter)  # Each learner is counted once.
    earned: float = 0
    available: float = 0  # Only answers that have a mark count towards these two.
    undecided: list[Answers] = field(default_factory=list)  # Where no mark was replaced.

    @property
    def asked(self) -> int:
        return self.counts.total()

    @property
    def marked(self) -> int:
        return self.counts["right"] + self.counts["partly"] + self.counts["wrong"]

    @property
    def share(self) -> float | None:
        return share_earned([self])

    def count(self, marked: Marked, mark: PlaceMark) -> None:
        state: str = automatic_verdict(marked, self.place)
        if mark.points is None:
            state = "awaiting"
        elif mark.decision and mark.decision.points is not None:
            state = "right" if mark.points >= mark.out_of else "partly" if mark.points else "wrong"
        else:
            self.undecided.append(marked.answers)
        self.counts[state] += 1
        if state in ("right", "partly", "wrong"):
            self.earned += mark.points or 0
            self.available += mark.out_of


def spread(results: Results) -> list[int]:
    """How many totals lie in each tenth of the points. Full marks belong to the last."""
    shares = (marked.total / (results.points or 1) for _, marked in results.graded)
    counts = Counter(min(int(round(share * BANDS, 6)), BANDS - 1) for share in shares)
    return [counts[band] for band in range(BANDS)]


def place_figures(results: Results) -> dict[Place, PlaceFigures]:
    figures = {
        place: PlaceFigures(column, place) for column in results.columns for place in column.places
    }
    for _, marked in results.graded:
        for place, mark in marked.marks.items():
            figures[place].count(marked, mark)
    return figures


def share_earned(figures: Iterable[PlaceFigures]) -> float | None:
    """Of the points of the answers that have a mark. None if there are no such points."""
    pairs = [(each.earned, each.available) for each in figures]
    available = sum(most for _, most in pairs)
    return sum(earned for earned, _ in pairs) / available if available else None


def hardest(figures: Iterable[PlaceFigures]) -> list[PlaceFigures]:
    """One that is mostly still to be marked is left out, since its first few marks say little."""
    known = (
        each
        for each in figures
        if each.earned < each.available - TOLERANCE and each.marked >= each.counts["awaiting"]
    )
    return sorted(known, key=lambda each: (round(each.earned / each.available, 6), -each.marked))


def findings(results: Results, *, named: bool) -> list[WrongGroup]:
    """Wrong answers by their mistakes, or those that have none by behaviour; commonest first."""
    found = []
    for column in results.columns:
        groups: dict[str, list[WrongAnswer]] = {}
        for learner, marked in results.graded:
            result = marked.answers.results.get(Place(column.id))
            if not isinstance(result, ExerciseResult) or result.passed:
                continue
            mark = marked.marks[Place(column.id)]
            if mark.decision and mark.decision.points == mark.out_of:
                continue  # The teacher has found it right.
            names = list(dict.fromkeys([*result.mistakes, *result.general_mistakes]))
            for name in names if named else [] if names else [result.known_by]:
                groups.setdefault(name, []).append(
                    WrongAnswer(learner, marked.answers.code[column.id].text, result)
                )
        for name, group in groups.items():
            _, code, result = min(group, key=lambda member: len(member.code))
            found.append(WrongGroup(column, name, group, code, result))
    return sorted(found, key=lambda finding: -len(finding.answers))
