"""The accepted texts of a question, and which of them to show as the answer."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import PlainValidator, ValidationInfo

from chalkcell.course.fields import as_text


def _accepted(value: Any, info: ValidationInfo) -> str | dict[str, str]:
    return value if isinstance(value, str) else dict(as_text(value, info).versions)


# A text, or a map from language to text. It is never Markdown, since a learner types it.
Accepted = Annotated[
    str | dict[str, str], PlainValidator(_accepted, json_schema_input_type=str | dict[str, str])
]


def every_text(accepted: Sequence[Accepted]) -> list[str]:
    """An answer is right in any language, whichever page it is typed in."""
    return [
        text for each in accepted for text in ([each] if isinstance(each, str) else each.values())
    ]


def text_to_show(accepted: Sequence[Accepted], language: str, ask: str) -> str:
    """The first that names the language, or else the first in the script of the question."""
    for each in accepted:
        for code in (language, language.partition("-")[0]):
            if isinstance(each, dict) and code in each:
                return each[code]
    texts, scripts = every_text(accepted), _scripts(ask)
    in_its_script = (text for text in texts if _scripts(text) & scripts)
    in_latin = (text for text in texts if not _scripts(text))
    return next(in_its_script, None) or next(in_latin, texts[0])


def _scripts(text: str) -> set[str]:
    """Latin is left out, since code and terms are written in it in every language."""
    letters = filter(str.isalpha, set(unicodedata.normalize("NFKC", text)))
    return {unicodedata.name(letter, "").partition(" ")[0] for letter in letters} - {"LATIN"}
