"""The way from a course folder to its site."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from .course.course_folder import read_course
from .course.model import Course
from .items.item import AnyItem, Compiled
from .items.kinds import kind_of
from .packages import fetch_packages
from .problems import Problems, Refused
from .quick_imports.preparing import with_quick_imports
from .render.site_files import Files
from .sandbox.pool import Sandbox
from .terminal import printable


@contextlib.contextmanager
def sandbox_for(
    course: Course, size: int | None = None, *, write_lock: bool = False
) -> Iterator[Sandbox]:
    """A sandbox with the course's packages. It starts no process until one is needed."""
    try:
        packages = fetch_packages(course, write_lock=write_lock)
    except Refused as refusal:
        Problems([*course.problems, *refusal.problems]).refuse_if_errors()
        raise
    packages = with_quick_imports(
        course, packages, lambda text: click.echo(printable(text), err=True)
    )
    with Sandbox(packages, size) as sandbox:
        yield sandbox


def build_site(root: Path) -> tuple[Course, Files]:
    from .render.site import render_site  # Commands that only want a sandbox start sooner.

    course = read_course(root)
    with sandbox_for(course, write_lock=True) as sandbox:
        return course, render_site(course, sandbox.packages, compile_course(course, sandbox))


def compile_course(course: Course, sandbox: Sandbox) -> dict[str, Compiled]:
    """Refuses a course with any error, whether found in reading it or now."""
    problems = Problems(course.problems)
    items = compile_items(course.items(), sandbox, problems)
    problems.refuse_if_errors()
    return items


def compile_items(
    items: Iterable[AnyItem], sandbox: Sandbox, problems: Problems
) -> dict[str, Compiled]:
    """Those that compile; the others add their problems."""

    def attempt(item: AnyItem) -> Compiled | None:
        with problems.gathering():
            compiled: Compiled = kind_of(item).compile(item, sandbox)
            return compiled
        return None

    return {each.item.id: each for each in sandbox.map(attempt, items) if each}
