"""What every kind of question has and does. `quiz_spec.QUESTION_KINDS` lists the kinds."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from pydantic import Field

from chalkcell.course.fields import Code, Spec, TextField
from chalkcell.course.markdown.prose import Text
from chalkcell.problems import Problem

from .question_code import QuestionCode

Value = str | list[str]  # An answer: what was typed, or ids of options.


class AlsoAsked(NamedTuple):
    """Beside a question's text. A change to either makes it another question."""

    listing: str | None = None
    unit: str | None = None


class QuestionSpec(Spec):
    key: ClassVar[str]  # The key that marks a question as of this kind.
    kind: ClassVar[str]  # The name of its module, its template and its script.
    by_hand: ClassVar[bool] = False  # Whether a person marks it.
    in_place_of: ClassVar[Mapping[str, str]] = {}  # Advice on keys that only other kinds have.

    ask: TextField
    """The question."""
    why: TextField | None = None
    """The explanation, shown after an attempt."""
    points: float = Field(1, ge=0)
    """What the question is worth."""
    vary: Code | None = None
    """Code defining `values(rng)`, whose dict fills each `<<name>>` in the question."""

    @property
    def options(self) -> Mapping[str, Text]:
        """What an answer is picked from, by id. An answer that is typed has none."""
        return {}

    @property
    def whys(self) -> Mapping[str, Text]:
        """What a learner who picks an option is told, by its id."""
        return {}

    @property
    def also_asks(self) -> AlsoAsked:
        return AlsoAsked()

    @property
    def rubric_points(self) -> Mapping[str, float]:
        """By criterion, if a person marks it."""
        return {}

    @property
    def worth(self) -> float:
        return self.points

    @property
    def expression(self) -> str | None:
        """Python that is worked out with each draw of `vary`, and given to `solve`."""
        return None

    def solve(self, code: QuestionCode, worked_out: Any = None) -> Any:
        """Whatever the keys do not say of the answer. Other methods are given it as `right`."""
        return None

    def problems(self, right: Any, code: QuestionCode) -> Iterator[Problem]:
        """What `check` finds by running the question's code."""
        return iter(())

    def for_script(self) -> dict[str, Any]:
        """What its script needs to take an answer. An exam publishes this too."""
        return {}

    def answer_key(self, right: Any) -> object:
        """What its script needs to mark an answer."""
        raise NotImplementedError

    def right_answers(self, right: Any, language: str) -> list[Value]:
        """Those to show a learner. The author's own is first."""
        raise NotImplementedError

    def all_right_answers(self, right: Any, language: str) -> list[Value]:
        """Those to show the teacher."""
        return self.right_answers(right, language)

    def taken(self, value: Value) -> Value | None:
        """The answer in its usual form, or None if the page would not have taken it."""
        return value if isinstance(value, str) else None

    def share(self, value: Any, right: Any) -> float | None:
        """Of the points, for an answer that was taken, exactly as its script decides."""
        raise NotImplementedError

    def essence(self, value: Any) -> Hashable:
        """The same for wrong answers that the report should count as one."""
        return str(value).strip()
