"""Checks a YAML file against its keys, and words each fault for an author."""

import difflib
from collections.abc import Iterator
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from chalkcell.problems import Problem, Problems, Refused

from .fields import ANY_LANGUAGE, Context, KeyFault, Spec
from .key_roles import layout_of
from .markdown.prose import PLACEHOLDER, Text
from .yaml_file import Where, YamlFile

_S = TypeVar("_S", bound=Spec)

_MAP = "a map of `key: value` lines"
_SHOULD_BE = {
    "model_type": _MAP,
    "dict_type": _MAP,
    "list_type": "a list, with `- ` before each item",
    "string_type": "text; put quotes around it, or write `|` and start it on the next line",
    "int_parsing": "a whole number, such as `5`",
    "int_type": "a whole number, such as `5`",
    "float_parsing": "a number, such as `2` or `0.5`",
    "float_type": "a number, such as `2` or `0.5`",
    "finite_number": "a number, such as `2` or `0.5`",
    "bool_parsing": "`true` or `false`",
    "bool_type": "`true` or `false`",
    "string_pattern_mismatch": "a single name",
}


def validate(model: type[_S], file: YamlFile, context: Context, problems: Problems) -> _S:
    try:
        spec = model.model_validate(file.data, context=context)
    except ValidationError as failure:
        # What follows from a fault in the YAML itself is no further problem.
        faulty_lines = {fault.line for fault in file.faults}
        found = [
            each
            for each in _problems(model, file, failure.errors())
            if each.line not in faulty_lines
        ]
        raise Refused(*Problems([*file.faults, *found])) from None
    if file.faults:
        raise Refused(*file.faults)
    for where, text in texts_in(spec):
        problems.add(*_text_problems(file, where, text, context))
    return spec


def texts_in(value: object, where: Where = ()) -> Iterator[tuple[Where, Text]]:
    if isinstance(value, Text):
        yield where, value
    elif isinstance(value, BaseModel | dict | list):
        parts = enumerate(value) if isinstance(value, list) else dict(value).items()
        for key, part in parts:
            yield from texts_in(part, (*where, key))


def _text_problems(file: YamlFile, where: Where, text: Text, context: Context) -> Iterator[Problem]:
    for language, source in text.versions.items():
        place = where if language == ANY_LANGUAGE else (*where, language)
        for found in context.prose.findings(PLACEHOLDER.sub("1", source), language=language):
            yield file.code_problem(place, found.line, found.message, found.severity)
    known = {*text.versions, *(code for code in context.languages if ANY_LANGUAGE in text.versions)}
    for language in context.languages:
        if not known & {language, language.partition("-")[0]}:
            yield file.problem(where, f"this text has no `{language}` version; add one", "warning")


def _problems(model: type[Spec], file: YamlFile, errors: list[ErrorDetails]) -> Iterator[Problem]:
    suggested = set()
    for error in sorted(errors, key=lambda error: error["type"] != "extra_forbidden"):
        where = error["loc"]
        if isinstance(cause := error.get("ctx", {}).get("error"), KeyFault):
            where = (*where, cause.key)
        keys_above = (key for key in reversed(where) if isinstance(key, str) and "[" not in key)
        name = next((f"`{key[:80]}`" for key in keys_above), "this file")
        if where and isinstance(where[-1], int):
            name = f"each item of {name}"
        if error["type"] == "extra_forbidden":
            keys = list(layout_of(model).at(*where[:-1]).keys)
            close = difflib.get_close_matches(str(where[-1])[:80].lower(), keys, n=1)
            suggested.add((*where[:-1], *close))
            advice = f"did you mean `{close[0]}`?" if close else f"the keys are {', '.join(keys)}"
            yield file.problem(where, f"unknown key {name}; {advice}")
        elif where not in suggested:
            yield file.problem(where, _message(error, name, layout_of(model).at(*where).example))


def _message(error: ErrorDetails, name: str, entry: str) -> str:
    if error["type"] == "missing":
        return f"{name} is missing; add it"
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] == "dict_type" and entry:
        return f"each entry of {name} starts with an id of your choice and no `-`, as in {entry}"
    if error["type"] in _SHOULD_BE:
        return f"{name} should be {_SHOULD_BE[error['type']]}"
    if error["type"] in ("too_short", "string_too_short"):
        least = error["ctx"]["min_length"]
        return f"{name} is empty; fill it in" if least == 1 else f"{name} needs at least {least}"
    if error["type"] == "too_long":
        return f"{name} has more than {error['ctx']['max_length']} entries, the limit"
    _, _, rule = error["msg"].replace(" after validation", "").partition(" ")
    return f"{name} {rule}"
