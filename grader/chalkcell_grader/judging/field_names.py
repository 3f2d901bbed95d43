"""What feedback calls a part of a result."""

from chalkcell_grader.value_text import path_text
from chalkcell_grader.values import Plain
from chalkcell_grader.words import several

from .answer_key import Case


def tuple_names(case: Case, language: str) -> list[str]:
    known = case.field_names
    return known.get(language) or known.get(language.partition("-")[0]) or known.get("", [])


def tuple_field_name(case: Case, field: Plain, language: str = "") -> str:
    """Empty unless the exercise has a name for that position of the case's tuple."""
    names = tuple_names(case, language)
    return names[field] if type(field) is int and 0 <= field < len(names) else ""


def field_details(detail: str, case: Case, field: Plain) -> dict[str, str]:
    """A general mistake's detail that names the field. `detail:zh` has its name in Chinese."""
    return {
        f"{detail}:{language}".rstrip(":"): path_text((field,), tuple_names(case, language))
        for language in ("", *case.field_names)
    }


def place_details(function: str, case: Case | None = None, field: Plain = None) -> dict[str, str]:
    """The details that confine a general mistake to a function, to a field, or to both."""
    if case is None:
        return {"place": function} if function else {}
    fields = field_details("place", case, field)
    return {key: several(filter(None, [function, name])) for key, name in fields.items()}
