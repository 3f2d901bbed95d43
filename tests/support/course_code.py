"""The bundled course: its lessons' text, and its solutions on CPython."""

import contextlib
import functools
import inspect
import sys

from chalkcell.course.course_folder import read_course
from support.courses import ROOT

COURSE = ROOT / "exercises"


@functools.cache
def course():
    return read_course(COURSE)


def lesson(name):
    return next(each for each in course().lessons if each.name == name)


@contextlib.contextmanager
def inside(folder):
    """A lesson's data files can be opened and imported, as in its page."""
    sys.path.insert(0, str(folder))
    wrote_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with contextlib.chdir(folder):
            yield
    finally:
        sys.dont_write_bytecode = wrote_bytecode
        sys.path.remove(str(folder))


@functools.cache
def solution(id):
    """The names that an exercise's setup and solution define."""
    exercise = next(item for item in course().items() if item.id == id)
    names = {"__name__": "builtins", **functions_of(exercise.spec.uses)}
    with inside(exercise.file.path.parent):
        exec(f"{exercise.spec.setup}\n{exercise.spec.solution}", names)
    return names


def functions_of(ids):
    """What `uses` gives with these exercises solved."""
    found = (each for id in ids for each in solution(id).items())
    return {name: value for name, value in found if inspect.isfunction(value)}


def prose(name):
    """A lesson's Markdown, by language."""
    return {code: page.path.read_text("utf-8") for code, page in lesson(name).pages.items()}
