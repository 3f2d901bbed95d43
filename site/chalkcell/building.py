"""The way from a course folder to its site."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from .compiled_course import compile_course
from .course.course_folder import read_course
from .course.model import Course
from .packages import fetch_packages
from .problems import Problems, Refused
from .render.site_files import Files
from .sandbox.pool import Sandbox


@contextlib.contextmanager
def sandbox_for(course: Course, size: int | None = None) -> Iterator[Sandbox]:
    """A sandbox with the course's packages. It starts no process until one is needed."""
    try:
        packages = fetch_packages(course)
    except Refused as refusal:
        Problems([*course.problems, *refusal.problems]).refuse_if_errors()
        raise
    with Sandbox(packages, size) as sandbox:
        yield sandbox


def build_site(root: Path) -> tuple[Course, Files]:
    from .render.site import render_site  # Commands that only want a sandbox start sooner.

    course = read_course(root)
    with sandbox_for(course) as sandbox:
        return course, render_site(compile_course(course, sandbox))
