"""The keys of `course.yaml`."""

import re
from pathlib import PureWindowsPath
from typing import Literal

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from pydantic import Field, field_validator

from .fields import LANGUAGE, Code, Many, Names, Spec, TextField
from .markdown.macros import macros_defined_by


class ColoursSpec(Spec):
    accent: str
    """The colour of links and buttons, such as `"#7a1f5c"`. It is shaded until it is readable."""
    dark_accent: str | None = None
    """The same for dark pages. Without it, `accent` is lightened."""

    @field_validator("accent", "dark_accent")
    @classmethod
    def _is_hexadecimal(cls, colour: str) -> str:
        if not (match := re.fullmatch(r"#?((?:[0-9a-f]{3}){1,2})", colour.strip().lower())):
            raise ValueError(
                'write a colour as `"#7a1f5c"`, with the quotes: in YAML a `#` starts a comment'
            )
        digits = match[1]
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


class CourseSpec(Spec):
    id: str = Field(min_length=1, max_length=100)
    """Names the course in learners' saved work. Never change it once the course is published."""
    title: TextField
    """The course's name."""
    description: TextField | None = None
    """An introduction, for the home page."""
    languages: Names = Field(["en"], min_length=1)
    """Language codes. The first is the default."""
    pyodide: Names = Field(["cdn", "site"], min_length=1)
    """Where browsers get Python, in order: `cdn`, `site` (a copy in the built site) or a URL."""
    packages: Names = Field(default_factory=list)
    """What code may import: requirements such as `numpy`, or wheel files in the course's folder."""
    solutions: Literal["never", "after-solving", "on-request"] = "never"
    """When a learner may see an exercise's solution. With `never`, none is in the site."""
    macros: Code = ""
    """Definitions for every formula in the course, each a line of LaTeX's `newcommand`."""
    logo: str | None = None
    """A picture in the course's folder, for the top of each page and the browser's tab."""
    colours: ColoursSpec | None = None
    """The site's own colours."""
    css: Many[str] = Field(default_factory=list)
    """Stylesheets in the course's folder, which apply after the built-in one."""
    templates: str | None = None
    """A folder of Jinja templates. Each takes the place of the built-in one of its name."""

    @field_validator("languages")
    @classmethod
    def _are_language_codes(cls, languages: list[str]) -> list[str]:
        for language in languages:
            if not LANGUAGE.fullmatch(language):
                advice = "write one such as `en`, or a list such as `[en, zh]`"
                raise ValueError(f"`{language}` is not a language code; {advice}")
        return list(dict.fromkeys(languages))

    @field_validator("macros")
    @classmethod
    def _are_definitions(cls, macros: str) -> str:
        macros_defined_by(macros)
        return macros

    @field_validator("pyodide")
    @classmethod
    def _are_sources(cls, sources: list[str]) -> list[str]:
        for source in sources:
            if source not in ("cdn", "site") and not source.startswith(("https://", "http://")):
                raise ValueError(f"`{source}` should be `cdn`, `site`, or a URL with `https://`")
        return sources

    @field_validator("packages")
    @classmethod
    def _are_requirements(cls, packages: list[str]) -> list[str]:
        for package in packages:
            (_check_wheel_path if is_wheel_path(package) else _check_requirement)(package)
        return packages


def is_wheel_path(package: str) -> bool:
    return package.lower().endswith(".whl") and "://" not in package


def is_wheel_name(name: str) -> bool:
    """Such a name is safe as part of a path or an address."""
    try:
        parse_wheel_filename(name)
    except InvalidWheelFilename:
        return False
    return bool(re.fullmatch(r"[\w.+!-]+", name, re.ASCII))


def package_name(package: str) -> str:
    """The canonical name of the package that an entry of `packages` stands for."""
    if is_wheel_path(package):
        return parse_wheel_filename(PureWindowsPath(package).name)[0]
    return canonicalize_name(Requirement(package).name)


def _check_wheel_path(package: str) -> None:
    path = PureWindowsPath(package)  # It knows both kinds of slash.
    if path.anchor or ".." in path.parts:
        raise ValueError(f"`{package}` is outside the course; copy it into the course's folder")
    if not is_wheel_name(path.name):
        example = "`name-1.0-py3-none-any.whl`"
        raise ValueError(f"a wheel must keep the name it was built with, like {example}")


def _check_requirement(package: str) -> None:
    try:
        by_name = Requirement(package).url is None
    except InvalidRequirement:
        by_name = False
    if not by_name:
        raise ValueError(f"`{package}` is not a requirement such as `numpy` or `numpy>=2`")
