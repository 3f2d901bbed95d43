"""Sorts the class's answers to one exercise or question into those that deserve one mark."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

from chalkcell.cache import digest
from chalkcell.gradebook.marked import Marked
from chalkcell.gradebook.people.learners import Learner
from chalkcell.gradebook.report.shown_answer import shown_answer
from chalkcell.gradebook.results import Results
from chalkcell.items.column import Answers, Column, Place
from chalkcell.items.exercise.exercise_result import ExerciseResult
from chalkcell.items.quiz.quiz_column import QuizColumn
from chalkcell.items.quiz.responses import QuestionResult

Likeness = Literal["same", "wrong", "blank"]


@dataclass(frozen=True)
class GivenAnswer:
    key: str  # It stands for the learner in the page, and is another for each place.
    place: Place
    learner: Learner
    marked: Marked  # Without decisions.
    variant: int | None  # None for an exercise, and where it is not known which was asked.

    @property
    def automatic(self) -> float | None:
        return self.marked.marks[self.place].points

    @property
    def is_not_theirs(self) -> bool:
        return self.place in self.marked.answers.not_theirs


@dataclass(frozen=True)
class AnswerGroup:
    key: str
    likeness: Likeness
    members: list[GivenAnswer]


def groups_at(results: Results, column: Column, place: Place) -> list[AnswerGroup]:
    """The largest first, and blanks last. Otherwise in an order that says nothing of the roster."""
    groups: dict[Hashable, AnswerGroup] = {}
    answers = []
    for learner, marked in results.graded:
        if place in marked.marks:
            key = digest(results.seed, place, learner.id)
            variant = shown_answer(marked, column, place).variant
            answers.append(GivenAnswer(key, place, learner, marked, variant))
    for answer in sorted(answers, key=lambda each: each.key):
        likeness, essence = _essence(column, place, answer.marked.answers)
        variant = None if likeness == "blank" else answer.variant
        shared = (likeness, essence, variant, answer.automatic, answer.is_not_theirs)
        key = digest(results.seed, place, repr(shared))
        groups.setdefault(shared, AnswerGroup(key, likeness, [])).members.append(answer)

    def rank(group: AnswerGroup) -> tuple[bool, int, float]:
        return group.likeness == "blank", -len(group.members), group.members[0].automatic or 0

    return sorted(groups.values(), key=rank)


def _essence(column: Column, place: Place, answers: Answers) -> tuple[Likeness, Hashable]:
    result = answers.results.get(place)
    if isinstance(result, ExerciseResult) and not result.passed:
        return "wrong", (result.behaviour, *result.mistakes, *result.general_mistakes)
    if isinstance(result, QuestionResult) and isinstance(column, QuizColumn):
        spec = column.questions[place].variants[result.variant].spec
        # Texts that are no number at all have no essence, and are not alike for that.
        if (essence := spec.essence(result.value)) is not None:
            return "same", essence
    if place in answers.fingerprints:
        return "same", ("as given", answers.fingerprints[place])
    return "blank", not {place, Place(place.item)}.isdisjoint(answers.malformed)
