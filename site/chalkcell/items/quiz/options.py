"""Questions whose answer is made of options: choices, items to order, or terms and meanings."""

import re
import unicodedata
from collections.abc import Collection, Hashable, Mapping
from typing import Annotated, Any, ClassVar

from markupsafe import Markup

from chalkcell.course.fields import TextField
from chalkcell.course.key_roles import Role
from chalkcell.course.markdown.prose import Text

from .question_spec import QuestionSpec, Value

OptionText = Annotated[TextField, Role.BRACKETS]


class OptionsQuestion(QuestionSpec):
    in_authors_order: ClassVar[bool] = False  # Whether the page can show the options so.

    @property
    def right_ids(self) -> list[list[str]]:
        """Each answer that earns the points. The author's own is first."""
        raise NotImplementedError

    @property
    def several(self) -> bool | None:
        """Whether several options may be picked. None if an answer uses them all."""
        return None

    def ids_as_shown(self, tokens: Mapping[str, str]) -> list[str]:
        """For practice. Sorted by `tokens`, which follow from their texts, they tell nothing."""
        return list(self.options)

    def answer_key(self, right: Any) -> object:
        return self.right_ids

    def right_answers(self, right: Any, language: str) -> list[Value]:
        return [*self.right_ids]

    def taken(self, value: Value) -> Value | None:
        return value if len(self.options.keys() & value) == len(value) else None

    def share(self, value: list[str], right: Any) -> float:
        return value in self.right_ids

    def essence(self, value: list[str]) -> Hashable:
        return tuple(value)


def id_meant(typed: str, ids: Collection[str]) -> str:
    """`B`, `Ｂ` and `b.` all mean the option `b`, unless another could be meant."""

    def plain(text: str) -> str:
        return unicodedata.normalize("NFKC", text).casefold().strip().rstrip(".。")

    alike = [id for id in ids if plain(id) == plain(typed)] if typed not in ids else []
    return alike[0] if len(alike) == 1 else typed


def is_indented(source: str) -> bool:
    """One line that starts with an indent is a line of code."""
    return bool(re.fullmatch(r"(?:[ \xa0]{2}|\t)[ \xa0\t]*[^\s`][^\n`]*\n?", source))


def option_html(text: Text, language: str) -> Markup:
    source = text.source(language)
    if is_indented(source):
        return Markup("<code>{}</code>").format(source.rstrip())
    return text.inline(language)
