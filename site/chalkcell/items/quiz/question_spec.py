"""What every kind of question has and does. `quiz_spec.QUESTION_KINDS` lists the kinds."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import Field

from chalkcell.course.fields import Spec, TextField
from chalkcell.course.markdown.prose import Text
from chalkcell.problems import Problem

from .question_code import QuestionCode

Value = str | list[str]  # An answer: what was typed, or ids of options.


@dataclass(frozen=True)
class Variant:
    ask: Text
    why: Text | None
    right: Any = None  # Whatever its kind has had to work out, such as a program's output.
    values: str = ""  # A fingerprint of the values that `ask` shows, however it is worded.


class QuestionSpec(Spec):
    key: ClassVar[str]  # The key that marks a question as of this kind.
    kind: ClassVar[str]  # The name of its module, its template and its script.
    in_place_of: ClassVar[Mapping[str, str]] = {}  # Advice on keys that only other kinds have.

    ask: TextField
    """The question."""
    why: TextField | None = None
    """The explanation, shown after an attempt."""
    points: float = Field(1, ge=0)
    """What the question is worth."""

    @property
    def options(self) -> Mapping[str, Text]:
        """What an answer is picked from, by id. An answer that is typed has none."""
        return {}

    @property
    def whys(self) -> Mapping[str, Text]:
        """What a learner who picks an option is told, by its id."""
        return {}

    @property
    def also_asks(self) -> tuple[str | None, str | None]:
        """A listing and a unit. A change to either makes it another question."""
        return None, None

    def pieces_of_code(self, *, withheld: bool) -> list[str | None]:
        return []

    def variants(self, code: QuestionCode) -> list[Variant]:
        return [Variant(self.ask, self.why)]

    def problems(self, variant: Variant, code: QuestionCode) -> Iterator[Problem]:
        """What `check` finds by running the question's code."""
        return iter(())

    def for_script(self) -> dict[str, Any]:
        """What its script needs to take an answer. An exam publishes this too."""
        return {}

    def answer_key(self, variant: Variant) -> object:
        """What its script needs to mark an answer."""
        raise NotImplementedError

    def right_answers(self, variant: Variant, language: str) -> list[Value]:
        """Those to show a learner. The author's own is first."""
        raise NotImplementedError

    def all_right_answers(self, variant: Variant, language: str) -> list[Value]:
        """Those to show the teacher."""
        return self.right_answers(variant, language)

    def taken(self, value: Value) -> Value | None:
        """The answer in its usual form, or None if the page would not have taken it."""
        return value if isinstance(value, str) else None

    def is_right(self, value: Any, variant: Variant) -> bool:
        """Of an answer that was taken, exactly as its script decides."""
        raise NotImplementedError

    def essence(self, value: Any) -> Hashable:
        """The same for wrong answers that the report should count as one."""
        return str(value).strip()
