"""A graded class, and its form as `results.json`."""

import functools
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, Literal

from chalkcell.compiled_course import Compiled
from chalkcell.course.markdown.prose import Text
from chalkcell.course.model import Course
from chalkcell.items.exercise.compiled_exercise import CompiledExercise
from chalkcell.items.exercise.exercise_marks import ClassExercise, ExerciseResult
from chalkcell.items.quiz.compiled_quiz import CompiledQuiz
from chalkcell_grader.words import Words

from .learners import Learner
from .notices import Notice
from .submissions import Submission

FORMAT = 1
DECIMALS = 4


@dataclass(frozen=True)
class Column:
    """An exercise or a quiz, as a gradebook sees it."""

    id: str
    item: Compiled
    title: Text
    points: float
    published: bool  # Whether its answers are in the built site.
    only_site_cases: bool = False  # Whether a table of the site's results would get full marks.

    @property
    def is_quiz(self) -> bool:
        return isinstance(self.item, CompiledQuiz)


def column(item: Compiled, course: Course, prepared: ClassExercise | None) -> Column:
    """An exercise that nobody answered has no `prepared`."""
    if isinstance(item, CompiledExercise):
        spec, published = item.exercise.spec, course.spec.solutions != "never"
        unpublished = prepared.secret.cases if prepared else spec.withheld or spec.generate
        return Column(item.exercise.id, item, spec.title, spec.points, published, not unpublished)
    points = round(sum(question.spec.points for question in item.questions), DECIMALS)
    quiz = item.quiz
    return Column(quiz.id, item, quiz.spec.title, points, quiz.spec.feedback == "instant")


@dataclass(frozen=True, eq=False)
class Marked:
    """A hand-in with its marks."""

    submission: Submission
    language: str
    exercises: Mapping[str, ExerciseResult]
    columns: Sequence[Column]

    @functools.cached_property
    def points(self) -> dict[str, float]:
        return {each.id: round(self._earned(each), DECIMALS) for each in self.columns}

    @property
    def total(self) -> float:
        return round(sum(self.points.values()), DECIMALS)

    @property
    def published(self) -> float:
        return round(sum(self.points[each.id] for each in self.columns if each.published), DECIMALS)

    def _earned(self, column: Column) -> float:
        if isinstance(column.item, CompiledExercise):
            result = self.exercises.get(column.id)
            return column.points * result.share if result else 0
        return sum(
            question.spec.points
            for question in column.item.questions
            if (given := self.submission.questions.get((column.id, question.id))) and given.right
        )


@dataclass(frozen=True)
class Row:
    learner: Learner
    marked: Marked | None

    @property
    def status(self) -> Literal["graded", "missing", "duplicate"]:
        if self.marked:
            return "graded"
        return "duplicate" if self.learner.hand_ins else "missing"


@dataclass(frozen=True, eq=False)
class Results:
    course: Course
    seed: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    notices: Sequence[Notice]
    has_roster: bool

    @functools.cached_property
    def graded(self) -> list[tuple[Learner, Marked]]:
        return [(row.learner, row.marked) for row in self.rows if row.marked]

    @property
    def points(self) -> float:
        return round(sum(each.points for each in self.columns), DECIMALS)

    @property
    def published_points(self) -> float:
        return round(sum(each.points for each in self.columns if each.published), DECIMALS)


def results_json(results: Results, pages: Mapping[str, str], words: Words) -> bytes:
    """`pages` has the path of each learner's feedback, by id."""
    data = {
        "format": FORMAT,
        "chalkcell": version("chalkcell"),
        "course": results.course.spec.id,
        "seed": results.seed,
        "items": [
            {
                "id": each.id,
                "kind": "quiz" if each.is_quiz else "exercise",
                "points": each.points,
                "published": each.published,
            }
            for each in results.columns
        ],
        "learners": [_learner(row, results, pages) for row in results.rows],
        "notices": [
            {
                "kind": each.kind,
                "path": each.path,
                "line": each.line,
                "message": each.text(words),
                "learners": each.learners,
            }
            for each in results.notices
        ],
    }
    return json.dumps(data, ensure_ascii=False, indent=1).encode(errors="replace")


def _learner(row: Row, results: Results, pages: Mapping[str, str]) -> dict[str, Any]:
    learner, marked = row.learner, row.marked
    return {
        "id": learner.id,
        "name": learner.name,
        "status": row.status,
        "on_roster": learner.member is not None if results.has_roster else None,
        "file": marked and marked.submission.hand_in.path,
        "feedback": pages.get(learner.id),
        "total": marked and marked.total,
        "published": marked and marked.published,
        "items": {each.id: _item(each, marked) for each in results.columns} if marked else {},
    }


def _item(column: Column, marked: Marked) -> dict[str, Any]:
    submission, points = marked.submission, marked.points[column.id]
    if isinstance(column.item, CompiledQuiz):
        questions = {
            question.id: vars(given)
            for question in column.item.questions
            if (given := submission.questions.get((column.id, question.id)))
        }
        return {"points": points, "answered": bool(questions), "questions": questions}
    if (result := marked.exercises.get(column.id)) is None:
        return {"points": points, "answered": False}
    return {
        "points": points,
        "answered": True,
        "passed": result.passed,
        "passed_in_site": result.passed_in_site,
        "mistakes": [*result.mistakes, *result.general_mistakes],
        "behaviour": None if result.passed else result.behaviour,
        "failed_case": result.failed_case,
    }
