"""Ties the figures that a lesson or quiz quotes to where they come from."""

import re

from support.course_code import course, prose
from support.course_runs import printed

_FENCE = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)


def _has(text, figure):
    """As a whole number: `0.5` does not stand in `0.58`."""
    return re.search(rf"(?<![\d.]){re.escape(str(figure))}(?!\.?\d)", text, re.ASCII)


def assert_quoted(lesson, *figures):
    """Each figure stands in the lesson's text, outside its code, in every language."""
    for language, text in prose(lesson).items():
        words = _FENCE.sub("", text)
        assert [each for each in figures if not _has(words, each)] == [], language


def assert_printed_and_quoted(lesson, output, *figures):
    """A cell prints `output`, and the text quotes these figures from it."""
    assert output in printed(lesson)
    assert all(_has(output, each) for each in figures)
    assert_quoted(lesson, *figures)


def question(lesson, id):
    quiz = next(item for item in course().items() if item.id == f"{lesson}-quiz")
    return quiz.spec.questions[id]


def assert_explained(lesson, id, *figures, answer=None):
    """Each figure stands in the question's explanation, and `answer` is its right number."""
    asked = question(lesson, id)
    for language, text in asked.why.versions.items():
        assert [each for each in figures if not _has(text, each)] == [], language
    if answer is not None:
        assert abs(float(asked.number) - answer) < 1e-9
