"""Installs and imports ahead of a job, so that neither counts as its time or is done twice."""

import contextlib
import importlib
import json
import os
import re
import site
import sys
import zipfile
from pathlib import Path
from types import ModuleType

from chalkcell_grader.running.reset import RESTORED_MODULES
from chalkcell_grader.syntax.syntax_tree import (
    assigns_into_import,
    imported_modules,
    is_quiet_standard_module,
)

from .host import Host

# The course's packages are added, each with all that it needs.
wheels_by_module: dict[str, list[str]] = {
    "chalkcell_pytest": ["pytest-bytecode.zip"],
    "chalkcell_locating": ["locating.zip"],
}
_installed: set[str] = set()
_tried: set[str] = set()
_hidden_modules: dict[str, ModuleType] = {}  # A later cell of a chain may ask for one.


def _wheels_for(*modules: str) -> list[str]:
    return [wheel for name in modules for wheel in wheels_by_module.get(name.partition(".")[0], ())]


def _imported(sources: list[str]) -> list[str]:
    names = [name for code in sources for name in imported_modules(code)]
    if "numpy" in names and any(".random" in code for code in sources):
        names.append("numpy.random")  # NumPy would import it when first used, too late to seed it.
    if "micropip" in names:
        # Installing one of the course's own packages by hand gets the course's pinned wheel.
        quoted = [name for code in sources for name in re.findall(r"""["'](\w+)""", code)]
        names += filter(_wheels_for, quoted)
    return names


def unprepared(sources: list[str], *, in_chain: bool = False) -> list[str]:
    names = _imported(sources)
    if in_chain and any(name.partition(".")[0] == "numpy" for name in names):
        names.append("numpy.random")  # Loading it for a later cell would cost the kept states.
    return [
        name
        for name in dict.fromkeys(names)
        if name not in _tried and not _is_loaded(name)
        if is_quiet_standard_module(name) or _wheels_for(name)
    ]


def hide_unasked(sources: list[str]) -> None:
    """A job finds only the packages that it would in a new worker, whatever ran before it."""
    sys.modules.update(_hidden_modules)
    _hidden_modules.clear()
    sys.meta_path[:] = [finder for finder in sys.meta_path if not isinstance(finder, _Hiding)]
    asked = set(_wheels_for(*_imported(sources)))
    installed = (name for name, wheels in wheels_by_module.items() if _installed.issuperset(wheels))
    if hidden := {name for name in installed if not asked.issuperset(wheels_by_module[name])}:
        for name in [name for name in sys.modules if name.partition(".")[0] in hidden]:
            _hidden_modules[name] = sys.modules.pop(name)
        sys.meta_path.insert(0, _Hiding(hidden))


class _Hiding:
    def __init__(self, modules: set[str]) -> None:
        self._modules = modules

    def find_spec(self, name: str, *_: object) -> None:
        if name in self._modules and not os.path.exists(f"{name}.py"):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def leaves_state(sources: list[str]) -> bool:
    """Whether the code could change a module or a file in a way that the runner does not undo."""
    names = {name.partition(".")[0] for code in sources for name in imported_modules(code)}
    foreign = (name for name in names - RESTORED_MODULES if not os.path.exists(f"{name}.py"))
    writes_outside = any("/tmp" in code or "../" in code for code in sources)
    return any(foreign) or writes_outside or any(map(assigns_into_import, sources))


def _is_loaded(name: str) -> bool:
    """`from a import b` names `a.b`, which may be a module or an attribute."""
    parent, _, last = name.rpartition(".")
    return name in sys.modules or (parent in sys.modules and last in vars(sys.modules[parent]))


async def install(modules: list[str], host: Host) -> None:
    """The wheels that the modules need, and that no earlier job did."""
    names = [name for name in dict.fromkeys(_wheels_for(*modules)) if name not in _installed]
    if names:
        await host.fetch_wheels(json.dumps(names), "/tmp")
    _installed.update(names)
    wheels = []
    for name in names:
        if name.startswith("micropip-"):
            with zipfile.ZipFile(f"/tmp/{name}") as archive:
                archive.extractall(site.getsitepackages()[0])
        elif name.endswith(".zip"):
            Path("/lib", name).write_bytes(Path("/tmp", name).read_bytes())
            sys.path.insert(0, f"/lib/{name}")
        else:
            wheels.append(f"emfs:/tmp/{name}")
    if wheels:
        import micropip

        await micropip.install(wheels, deps=False)


def preload(names: list[str]) -> None:
    os.environ["MPLBACKEND"] = "module://chalkcell_kernel.matplotlib_backend"
    for name in names:
        _tried.add(name)
        with contextlib.suppress(Exception):  # The job's own import will fail in its turn.
            importlib.import_module(name)
