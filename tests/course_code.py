"""The bundled course's own code and text, run on CPython."""

import contextlib
import functools
import io
import sys

from chalkcell.course.read import read_course
from support import ROOT

COURSE = ROOT / "exercises"


@functools.cache
def course():
    return read_course(COURSE)


def lesson(name):
    return next(each for each in course().lessons if each.name == name)


@contextlib.contextmanager
def _inside(folder):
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
    names = {"__name__": "builtins"}
    with _inside(exercise.file.path.parent):
        exec(f"{exercise.spec.setup}\n{exercise.spec.solution}", names)
    return names


@functools.cache
def printed(name):
    """All that a lesson's cells print."""
    output = io.StringIO()
    with _inside(lesson(name).folder):
        for cell in lesson(name).pages["en"].cells:
            names = {"__name__": "__main__"}
            with contextlib.redirect_stdout(io.StringIO()):
                exec("\n".join(cell.earlier), names)
            expected = contextlib.suppress(Exception) if cell.raises else contextlib.nullcontext()
            with contextlib.redirect_stdout(output), expected:
                exec(cell.code, names)
    return output.getvalue()


def prose(name):
    """A lesson's Markdown, by language."""
    return {code: page.path.read_text("utf-8") for code, page in lesson(name).pages.items()}
