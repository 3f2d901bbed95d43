"""An item as `grade` sees it: a column of the gradebook, which reads answers and marks them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from chalkcell.course.course_spec import CourseSpec
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.words import Words

from .exercise.class_exercise import CodeAnswer
from .exercise.exercise_result import ExerciseResult
from .item import AnyItem

DECIMALS = 4


class Place(NamedTuple):
    """What earns a mark of its own: an exercise, or one question of a quiz."""

    item: str
    question: str | None = None

    def __str__(self) -> str:
        return self.item if self.question is None else f"{self.item}/{self.question}"


class Result(Protocol):
    @property
    def share(self) -> float | None:
        """Of its place's points. None if only a person can say."""


ChangeKind = Literal[
    "marked",  # The change does not touch this answer, or the teacher has accepted it.
    "reworded",  # Only the teacher can say whether it still asks the same.
    "several",  # One choice could be picked, and now several must be.
    "lost",  # What was picked, or the values that were asked about, cannot be found.
    "lines",  # A puzzle no longer gives a line that the answer has.
]


@dataclass(frozen=True)
class Change:
    """What the author has done to an item since it was answered."""

    kind: ChangeKind
    taken_as: tuple[tuple[str, str], ...] = ()  # An option's words, earlier if known, and now.
    assumed: bool = False  # That its ids, or its variants' values, are what they were.


class OwnExamining(Protocol):
    """An exercise whose answers are not run on cases, as it is set for the whole class."""

    @property
    def fingerprint(self) -> str: ...

    def examine(self, sandbox: Sandbox, code: str, words: Words) -> ExerciseResult: ...


class OwnAnswer(NamedTuple):
    exercise: OwnExamining
    text: str
    uses: tuple[()] = ()


@dataclass(frozen=True)
class Answers:
    """What the columns have found in one hand-in."""

    learner: str  # The id that a personal quiz's questions follow from.
    given: Mapping[str, object] = field(default_factory=dict)  # All of its answers, as they came.
    language: str = ""
    # A fingerprint of each answer as it was given, marked or not, for a teacher's decision on it.
    fingerprints: dict[Place, str] = field(default_factory=dict)
    results: dict[Place, Result] = field(default_factory=dict)
    code: dict[str, CodeAnswer | OwnAnswer] = field(default_factory=dict)  # To be run, by item.
    changed: dict[Place, Change] = field(default_factory=dict)
    gone: list[Place] = field(default_factory=list)
    malformed: list[Place] = field(default_factory=list)
    not_asked: set[Place] = field(default_factory=set)  # Questions that were picked for others.
    not_theirs: list[Place] = field(default_factory=list)  # Answers to what others were asked.


@dataclass(frozen=True)
class GradingRun:
    course: CourseSpec
    sandbox: Sandbox
    seed: str
    accept_changed: bool


class Column(ABC):
    """Its macros for the report and the feedback are in the template `KIND_report.html`."""

    def __init__(self, item: AnyItem, places: Mapping[Place, float], *, published: bool) -> None:
        self.item, self.id, self.title = item, item.id, item.spec.title
        self.places = places  # With their points.
        self.points = round(sum(places.values()), DECIMALS)  # What one learner can earn.
        self.published = published  # Whether its answers are in the built site.
        self.starter = ""  # The code that every learner was given.
        self.rubrics: Mapping[Place, Mapping[str, float]] = {}  # The points of each line, by id.
        self.versions: Mapping[Place, str] = {}  # By which a place that was renamed is known.

    @abstractmethod
    def read(self, answer: object, into: Answers) -> None:
        """`answer` comes from a hand-in, and may be anything. It is None if that has none."""

    @abstractmethod
    def record(self, results: Mapping[Place, Any]) -> dict[str, Any]:
        """One learner's entry in `results.json`, apart from its points."""
