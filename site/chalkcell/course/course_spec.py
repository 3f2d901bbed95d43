"""The keys of `course.yaml`."""

from typing import Literal

from packaging.requirements import InvalidRequirement, Requirement
from pydantic import Field, field_validator

from .fields import LANGUAGE, Many, Spec, Text


class CourseSpec(Spec):
    id: str = Field(min_length=1, max_length=100)
    """Names the course in learners' saved work. Never change it once the course is published."""
    title: Text
    """The course's name."""
    description: Text | None = None
    """An introduction, for the home page."""
    languages: Many[str] = Field(["en"], min_length=1)
    """Language codes. The first is the default."""
    pyodide: Many[str] = Field(["cdn", "site"], min_length=1)
    """Where browsers get Python, in order: `cdn`, `site` (a copy in the built site) or a URL."""
    packages: Many[str] = Field(default_factory=list)
    """Requirements, such as `numpy`, that are installed when code imports them."""
    solutions: Literal["never", "after-solving", "on-request"] = "never"
    """When a learner may see an exercise's solution. With `never`, none is in the site."""

    @field_validator("languages")
    @classmethod
    def _are_language_codes(cls, languages: list[str]) -> list[str]:
        for language in languages:
            if not LANGUAGE.fullmatch(language):
                raise ValueError(f"`{language}` is not a language code such as `en` or `zh`")
        return list(dict.fromkeys(languages))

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
            try:
                by_name = Requirement(package).url is None
            except InvalidRequirement:
                by_name = False
            if not by_name:
                raise ValueError(f"`{package}` is not a requirement such as `numpy` or `numpy>=2`")
        return packages
