"""A graded class while it is being marked."""

import functools
from pathlib import Path

from chalkcell.cache import digest
from chalkcell.course.course_folder import read_course
from chalkcell.gradebook.decisions.decision_book import DecisionBook, Standing
from chalkcell.gradebook.grade_class import reopen
from chalkcell.gradebook.marking import Progress
from chalkcell.gradebook.report.analysis import MOST_UNNAMED_GROUPS, WrongGroup, findings
from chalkcell.items.column import Place
from chalkcell.items.exercise.exercise_spec import ExerciseSpec
from chalkcell.problems import Problems

from .answer_groups import AnswerGroup, GivenAnswer, groups_at


class OpenClass:
    """Its answers are fixed. When `grade` changes them, another takes its place."""

    def __init__(self, course: Path, out: Path, progress: Progress) -> None:
        read = read_course(course)
        Problems(read.problems).refuse_if_errors()
        self.results, self.request = reopen(read, out, progress)
        self.language = self.request.lang or read.spec.languages[0]
        self.book = DecisionBook(self.results, out)
        self.columns = {place: each for each in self.results.columns for place in each.places}
        self._changes = 0

    @property
    def revision(self) -> int:
        """It rises by one for a change made here, and for each reading of another's changes."""
        return self._changes + self.book.generation

    def count_change(self, count: int = 1) -> None:
        self._changes += count

    @functools.cached_property
    def groups(self) -> dict[Place, list[AnswerGroup]]:
        """For each place that somebody was asked."""
        found = {
            place: groups_at(self.results, each, place) for place, each in self.columns.items()
        }
        return {place: groups for place, groups in found.items() if groups}

    @functools.cached_property
    def answers(self) -> dict[str, GivenAnswer]:
        """By key."""
        groups = (group for groups in self.groups.values() for group in groups)
        return {answer.key: answer for group in groups for answer in group.members}

    @functools.cached_property
    def unnamed(self) -> list[WrongGroup]:
        """The report's groups of wrong answers with no name, where they can be searched."""
        groups = findings(self.results, named=False)[:MOST_UNNAMED_GROUPS]
        specs = ((each, each.column.item.spec) for each in groups)
        return [each for each, spec in specs if isinstance(spec, ExerciseSpec) and spec.can_locate]

    def standing(self, answer: GivenAnswer) -> Standing:
        return self.book.standing(answer.learner.id, answer.place)

    def version(self, answer: GivenAnswer, standing: Standing) -> str:
        """Of all that the teacher sees when deciding."""
        place, column = answer.place, self.columns[answer.place]
        given = answer.marked.answers.fingerprints.get(place)
        scale = column.places[place], column.rubrics.get(place)
        return digest(answer.key, given, answer.automatic, scale, standing.revision)
