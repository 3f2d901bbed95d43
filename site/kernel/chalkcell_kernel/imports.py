"""Imports ahead of a job, so that neither counts as its time or is done twice."""

import contextlib
import gc
import os
import re
import sys
from importlib.machinery import ModuleSpec, PathFinder

from chalkcell_grader.running.reset import RESTORED_MODULES
from chalkcell_grader.syntax.likely_imports import likely_imports
from chalkcell_grader.syntax.syntax_tree import (
    assigns_into_import,
    imported_modules,
    is_quiet_standard_module,
)

from .dotted_names import is_loaded, load, reached_from
from .host import Host

PACKAGE_FOLDER = "/lib/course/site-packages"  # As in the worker's `protocol.ts`.
# Chalkcell's own modules that are downloaded when first needed.
_ARCHIVES = {
    "chalkcell_pytest": "pytest-bytecode.zip",
    "chalkcell_locating": "locating.zip",
    "chalkcell_data": "feedback-on-data.zip",
}
_MATPLOTLIB_BACKEND = "chalkcell_kernel.matplotlib_backend"

_course_modules: set[str] = set()
_tried: set[str] = set()


class NotInstalledYet(BaseException):
    """Ends a job that needs one more package. The worker installs it, and starts the job again."""


class _ImportWatcher:
    def __init__(self, host: Host) -> None:
        self._host = host

    def find_spec(self, name: str, *_: object) -> None:
        if _is_in_course(name) and not _is_local(name) and not self._host.note_import(name):
            raise NotInstalledYet(name)


class _DataFinder:
    """Asked last, for the grader's modules on tables, figures and large arrays."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not name.startswith("chalkcell_grader."):
            return None
        archive = _ARCHIVES["chalkcell_data"]
        if not self._host.note_import("chalkcell_data", archive):
            raise NotInstalledYet(name)
        folder = name.rpartition(".")[0].replace(".", "/")
        return PathFinder.find_spec(name, [f"/lib/{archive}/{folder}"])


def watch(host: Host, course_modules: list[str]) -> None:
    _course_modules.update(course_modules)
    sys.meta_path.insert(0, _ImportWatcher(host))
    sys.meta_path.append(_DataFinder(host))


def _is_in_course(name: str) -> bool:
    return name.partition(".")[0] in _course_modules


def _is_local(name: str) -> bool:
    top = name.partition(".")[0]
    return os.path.exists(f"{top}.py") or os.path.exists(f"{top}/__init__.py")


def make_way_for(local: list[str]) -> None:
    """A lesson's own modules come before packages of their names, even imported ones."""
    for name in [name for name in sys.modules if name.partition(".")[0] in local]:
        del sys.modules[name]


def archives_for(modules: list[str]) -> list[str]:
    return [_ARCHIVES[top] for name in modules if (top := name.partition(".")[0]) in _ARCHIVES]


def unprepared(sources: list[str], noted: list[str], *, in_chain: bool) -> list[str]:
    """What to import ahead of this code. Earlier jobs were `noted` to import more."""
    names = likely_imports(sources)
    # `import a` gives `a.b` if anything has imported that, so it must do so whatever ran before.
    if of_packages := list(filter(_is_in_course, names)):
        names += reached_from(of_packages, "\n".join(sources))
    if in_chain and any(name.partition(".")[0] == "numpy" for name in names):
        names.append("numpy.random")  # Loading it for a later cell would cost the kept states.
    if "micropip" in names:
        # Installing one of the course's own packages by hand gets the course's pinned wheel.
        quoted = [name for code in sources for name in re.findall(r"""["'](\w+)""", code)]
        names += filter(_is_in_course, quoted)
    return [
        name
        for name in dict.fromkeys([*names, *noted])
        if name not in _tried and not is_loaded(name) and ".__main__" not in name
        if is_quiet_standard_module(name) or _is_in_course(name) or archives_for([name])
    ]


def leaves_state(sources: list[str]) -> bool:
    """Whether the code could change a module or a file in a way that the runner does not undo."""
    names = {name.partition(".")[0] for code in sources for name in imported_modules(code)}
    foreign = (name for name in names - RESTORED_MODULES if not os.path.exists(f"{name}.py"))
    writes_outside = any("/tmp" in code or "../" in code for code in sources)
    return any(foreign) or writes_outside or any(map(assigns_into_import, sources))


def preload(names: list[str]) -> None:
    for path in (f"/lib/{archive}" for archive in archives_for(names)):
        if path not in sys.path:
            sys.path.insert(0, path)
    if all(map(is_quiet_standard_module, names)):
        _import_all(names)
    else:
        from .package_generators import noting_generators

        os.environ["MPLBACKEND"] = f"module://{_MATPLOTLIB_BACKEND}"
        # The folder of packages may have gained some, and its date never changes.
        for path in [path for path in sys.path_importer_cache if path.startswith(PACKAGE_FOLDER)]:
            del sys.path_importer_cache[path]
        with noting_generators(), contextlib.suppress(NotInstalledYet):
            _import_all(names)
            if "matplotlib.pyplot" in sys.modules:
                _import_all([_MATPLOTLIB_BACKEND])
        _forget_distributions()
    # A file left open here would, once collected, close whichever of a job's has its number.
    gc.freeze()


def _import_all(names: list[str]) -> None:
    for name in names:
        try:
            load(name)
        except NotInstalledYet:
            raise
        except BaseException:
            pass  # The job's own import will fail in its turn.
        _tried.add(name)


def _forget_distributions() -> None:
    """Their list would lack those that are installed later, and it keeps zip files open."""
    for name in sys.modules.keys() & {"importlib.metadata", "importlib_metadata"}:
        sys.modules[name].MetadataPathFinder().invalidate_caches()
        gc.collect()


def reseed_packages() -> None:
    if generators := sys.modules.get(f"{__package__}.package_generators"):
        generators.reseed()
