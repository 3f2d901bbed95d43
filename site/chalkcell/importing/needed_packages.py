"""The packages that imported code needs."""

import sys
from collections.abc import Iterable, Mapping

from chalkcell.course.course_spec import package_name
from chalkcell.packages import distribution
from chalkcell_grader.syntax.syntax_tree import imported_modules

from .destination import Destination
from .notes import SourcePlace

PROVIDED_MODULES = {*sys.stdlib_module_names, "micropip", "pyodide", "chalkplot"}


def packages_by_module() -> dict[str, str]:
    """Of those that come with Pyodide."""
    return {module: name for name, each in distribution().items() for module in each["imports"]}


def packages_needed(
    code: Mapping[SourcePlace, str], file_names: Iterable[str], destination: Destination
) -> list[str]:
    """Those of Pyodide's that the course does not list. Any other gets a note."""
    known, listed = packages_by_module(), set(map(package_name, destination.packages))
    own = {name.partition("/")[0].removesuffix(".py") for name in file_names}
    there = {*PROVIDED_MODULES, *own, "", *(name.replace("-", "_") for name in listed)}
    needed = set()
    for place, each in code.items():
        for module in {name.partition(".")[0] for name in imported_modules(each)} - there:
            if module in known:
                needed.add(known[module])
            else:
                advice = "if it is pure Python, add its package to `packages` in course.yaml"
                destination.notes.add(place, f"`{module}` does not come with Pyodide", advice)
    return sorted(needed - listed)
