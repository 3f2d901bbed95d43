"""Interface text as a course has it."""

import functools

from chalkcell.catalogue import Domain
from chalkcell.course.model import Course
from chalkcell.course.translations import translations_of
from chalkcell_grader.words import Words


@functools.cache
def words_for(course: Course, language: str, domain: Domain = "grades") -> Words:
    return Words(translations_of(course).catalogue(language, domain))


def course_words(course: Course) -> Words:
    """In its first language."""
    return words_for(course, course.spec.languages[0])
