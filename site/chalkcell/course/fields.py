"""The kinds of value that course files share."""

import re
import typing
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    ValidationInfo,
    field_validator,
)

from .key_roles import Role
from .markdown import prose

LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
ANY_LANGUAGE = "*"

_T = TypeVar("_T")


class Spec(BaseModel):
    # The docstrings under the fields are an editor's hover help; `scaffolding.schemas` reads them.
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _as_typed(cls, value: Any, info: ValidationInfo) -> Any:
        """A number or a fixed word may be in capitals, or in full-width characters."""
        kind = cls.model_fields[info.field_name or ""].annotation
        is_fixed = (
            kind in (float, float | None, int | None, bool) or typing.get_origin(kind) is Literal
        )
        is_typed = is_fixed and isinstance(value, str)
        return unicodedata.normalize("NFKC", value).strip().lower() if is_typed else value


class KeyFault(ValueError):
    """A fault that is found in a whole map, and lies in one of its keys."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


@dataclass(frozen=True)
class Context:
    prose: prose.Prose
    languages: tuple[str, ...]


def as_text(value: Any, info: ValidationInfo) -> prose.Text:
    assert isinstance(info.context, Context)
    versions = {ANY_LANGUAGE: value} if isinstance(value, str) else value
    if not isinstance(versions, dict) or not all(isinstance(v, str) for v in versions.values()):
        raise ValueError(
            "this should be text, or a map from language to text; "
            "text that starts with `[`, `{` or `-` needs quotes around it"
        )
    # By its shape alone, the `tip` of `Tip: sort it first` would pass for a language.
    known = {code.partition("-")[0] for code in (*info.context.languages, "en", "zh")}
    has_known = any(language.partition("-")[0] in known for language in versions)
    for language, text in versions.items() if isinstance(value, dict) else ():
        if language in known and not text.strip():
            raise KeyFault(language, f"the `{language}` text is empty; write it")
        if not (has_known and LANGUAGE.fullmatch(language) and text.strip()):
            raise KeyFault(
                language,
                f"`{language}` is not a language of the course with its text, as in `en: Hello`; "
                "if it is part of the text, put quotes around the whole text",
            )
    if not any(text.strip() for text in versions.values()):
        raise ValueError("this text is empty; write it, with quotes if it starts with `#`")
    # The default language goes first, to stand in for any that is missing.
    default = info.context.languages[0]
    ordered = dict(sorted(versions.items(), key=lambda version: version[0] != default))
    return prose.Text(ordered, info.context.prose)


def _one_or_many(value: Any) -> Any:
    return ([value] if value else []) if isinstance(value, str | dict) else value


TextField = Annotated[
    prose.Text, PlainValidator(as_text, json_schema_input_type=str | dict[str, str]), Role.TEXT
]
Code = Annotated[str, Role.CODE]
# A key with nothing after it is an empty list or map, and a lone text is a list of one.
Many = Annotated[list[_T], BeforeValidator(_one_or_many), Role.LIST]
Names = Annotated[Many[str], Role.NAMES]
ById = Annotated[dict[str, _T], BeforeValidator(lambda value: value or {})]
