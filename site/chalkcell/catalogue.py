"""Interface text in each language. English is the text in the code itself."""

import functools
from pathlib import Path
from typing import Literal, get_args

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import read_po

LOCALES = Path(__file__).parent / "locale"

# The scripts in a page, the templates, the grader and kernel, and the results of `grade`.
Domain = Literal["client", "site", "feedback", "grades"]
DOMAINS: tuple[Domain, ...] = get_args(Domain)


@functools.cache
def catalogue(language: str, domain: Domain) -> dict[str, str]:
    """The built-in translations."""
    messages = _messages(LOCALES / language.partition("-")[0] / f"{domain}.po")
    return {english: text for english, text in messages.items() if text}


def is_built_in(language: str) -> bool:
    base = language.partition("-")[0]
    return base == "en" or (LOCALES / base).is_dir()


def english_texts(domain: Domain) -> list[str]:
    """All that there is to translate. A wheel lacks the sources, but a catalogue lists them."""
    return list(_messages(LOCALES / "zh" / f"{domain}.po"))


@functools.cache
def _messages(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    with path.open("rb") as file:
        return {str(each.id): str(each.string) for each in read_po(file) if each.id}


def language_name(language: str) -> str:
    """As its own speakers write it."""
    locale = _locale(language)
    name = locale and locale.get_display_name()
    return name[0].upper() + name[1:] if name else language


def text_direction(language: str) -> str:
    locale = _locale(language)
    return locale.text_direction if locale else "ltr"


@functools.cache
def _locale(language: str) -> Locale | None:
    try:
        return Locale.parse(language, sep="-")
    except (ValueError, UnknownLocaleError):
        return None
