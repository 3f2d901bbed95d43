"""Type a word or a few."""

import unicodedata
from collections.abc import Hashable
from typing import Annotated, Any, ClassVar

from pydantic import Field, PlainValidator, ValidationInfo

from chalkcell.course.fields import Many, as_text
from chalkcell.course.key_roles import Role
from chalkcell.items.quiz.question_spec import QuestionSpec, Value
from chalkcell.items.quiz.short_text import folded, same_text, same_text_and_case


def _accepted(value: Any, info: ValidationInfo) -> str | dict[str, str]:
    return value if isinstance(value, str) else dict(as_text(value, info).versions)


# A text, or a map from language to text. It is never Markdown, since a learner types it.
Accepted = Annotated[
    str | dict[str, str],
    PlainValidator(_accepted, json_schema_input_type=str | dict[str, str]),
    Role.VERBATIM | Role.COMMAS,
]


class TextQuestion(QuestionSpec):
    key, kind = "accept", "text"
    in_place_of: ClassVar = {"also_right": "add the other texts to `accept`"}

    accept: Many[Accepted] = Field(min_length=1)
    """The right short texts. Width, outer spaces and a final stop do not count."""
    match_case: bool = False
    """Whether letter case counts."""

    @property
    def texts(self) -> list[str]:
        """An answer is right in any language, whichever page it is typed in."""
        each = ([one] if isinstance(one, str) else one.values() for one in self.accept)
        return [text for texts in each for text in texts]

    def for_script(self) -> dict[str, Any]:
        return {"matchCase": self.match_case}

    def answer_key(self, right: Any) -> object:
        return self.texts

    def right_answers(self, right: Any, language: str) -> list[Value]:
        """The first that names the language, or else the first in the script of the question."""
        for each in self.accept:
            for code in (language, language.partition("-")[0]):
                if isinstance(each, dict) and code in each:
                    return [each[code]]
        scripts = _scripts(self.ask.plain(language))
        in_its_script = (text for text in self.texts if _scripts(text) & scripts)
        in_latin = (text for text in self.texts if not _scripts(text))
        return [next(in_its_script, None) or next(in_latin, self.texts[0])]

    def all_right_answers(self, right: Any, language: str) -> list[Value]:
        return [" / ".join(self.texts)]

    def share(self, value: str, right: Any) -> float:
        return (same_text_and_case if self.match_case else same_text)(value, *self.texts)

    def essence(self, value: str) -> Hashable:
        return value.strip() if self.match_case else folded(value)


def _scripts(text: str) -> set[str]:
    """Latin is left out, since code and terms are written in it in every language."""
    letters = filter(str.isalpha, set(unicodedata.normalize("NFKC", text)))
    return {unicodedata.name(letter, "").partition(" ")[0] for letter in letters} - {"LATIN"}
