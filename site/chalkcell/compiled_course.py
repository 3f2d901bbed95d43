"""A course with all of its answers worked out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from .course.model import Course
from .items.item import AnyItem, Compiled
from .items.kinds import kind_of
from .packages import Packages
from .problems import Problems
from .sandbox.pool import Sandbox


@dataclass(frozen=True, eq=False)
class CompiledCourse:
    course: Course
    packages: Packages
    items: Mapping[str, Compiled]  # By id, in the course's order.


def compile_course(course: Course, sandbox: Sandbox) -> CompiledCourse:
    """Refuses a course with any error, whether found in reading it or now."""
    problems = Problems(course.problems)
    items = compile_items(course.items(), sandbox, problems)
    problems.refuse_if_errors()
    return CompiledCourse(course, sandbox.packages, items)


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
