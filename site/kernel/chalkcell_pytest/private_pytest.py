"""Keeps the archive's pytest from other jobs, which must find only the course's own packages."""

import contextlib
import os
import sys
from collections.abc import Iterator
from types import ModuleType

import chalkcell_grader

_PACKAGES = ("pytest", "_pytest", "py", "pluggy", "iniconfig", "pygments")
_ARCHIVE = os.path.dirname(os.path.dirname(__file__))

_modules: dict[str, ModuleType] = {}


@contextlib.contextmanager
def kept_private() -> Iterator[None]:
    courses = _taken_out()
    chalkcell_grader.__path__.append(f"{_ARCHIVE}/chalkcell_grader")
    try:
        yield
    finally:
        _modules.update(_taken_out())
        sys.modules.update(courses)
        sys.path.remove(_ARCHIVE)


def reveal_pytest() -> None:
    """For the rest of this job."""
    if "pytest" in sys.modules:
        _taken_out()
    sys.modules.update(_modules)


def _taken_out() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in _PACKAGES]
    return {name: sys.modules.pop(name) for name in names}
