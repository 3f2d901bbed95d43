"""Interface text as a course has it."""

import functools

from chalkcell_grader.words import Words

from ..catalogue import Domain
from ..course.model import Course
from ..course.translations import translations_of


@functools.cache
def words_for(course: Course, language: str, domain: Domain = "grades") -> Words:
    return Words(translations_of(course).catalogue(language, domain))
