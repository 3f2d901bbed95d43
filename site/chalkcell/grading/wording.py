"""Interface text as a course has it."""

import functools

from chalkcell_grader.words import Words

from ..catalogue import Domain, catalogue
from ..course.model import Course


@functools.cache
def words_for(course: Course, language: str, domain: Domain = "grades") -> Words:
    return Words(catalogue(language, domain))
