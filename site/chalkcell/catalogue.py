"""Interface text in each language. English is the text in the code itself."""

import functools
from pathlib import Path
from typing import Literal

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import read_po

LOCALES = Path(__file__).parent / "locale"

# The scripts in a page, the templates, the grader and kernel, and the results of `grade`.
Domain = Literal["client", "site", "feedback", "grades"]


@functools.cache
def catalogue(language: str, domain: Domain) -> dict[str, str]:
    path = LOCALES / language.partition("-")[0] / f"{domain}.po"
    if not path.exists():
        return {}
    with path.open("rb") as file:
        return {str(each.id): str(each.string) for each in read_po(file) if each.id and each.string}


@functools.cache
def language_name(language: str) -> str:
    """As its own speakers write it."""
    try:
        return (Locale.parse(language, sep="-").get_display_name() or language).capitalize()
    except (ValueError, UnknownLocaleError):
        return language
