"""Installs and imports ahead of a job, so that neither counts as its time or is done twice."""

import contextlib
import importlib
import os
import re
import site
import sys
import zipfile

from chalkcell_grader.source import imported_modules, is_quiet_standard_module

from .host import Host

_tried: set[str] = set()


def unprepared(sources: list[str], host: Host) -> list[str]:
    names = [name for code in sources for name in imported_modules(code)]
    if "micropip" in names:
        # Installing one of the course's own packages by hand gets the course's pinned wheel.
        quoted = [name for code in sources for name in re.findall(r"""["'](\w+)""", code)]
        names += filter(host.provides, quoted)
    return [
        name
        for name in dict.fromkeys(names)
        if name not in _tried and not _is_loaded(name)
        if is_quiet_standard_module(name) or host.provides(name)
    ]


def _is_loaded(name: str) -> bool:
    """`from a import b` names `a.b`, which may be a module or an attribute."""
    parent, _, last = name.rpartition(".")
    return name in sys.modules or (parent in sys.modules and last in vars(sys.modules[parent]))


async def install(paths: list[str]) -> None:
    wheels = []
    for path in paths:
        if os.path.basename(path).startswith("micropip-"):
            with zipfile.ZipFile(path) as archive:
                archive.extractall(site.getsitepackages()[0])
        else:
            wheels.append(f"emfs:{path}")
    if wheels:
        import micropip

        await micropip.install(wheels, deps=False)


def preload(names: list[str]) -> None:
    os.environ["MPLBACKEND"] = "module://chalkcell_kernel.matplotlib_backend"
    for name in names:
        _tried.add(name)
        with contextlib.suppress(Exception):  # The job's own import will fail in its turn.
            importlib.import_module(name)
