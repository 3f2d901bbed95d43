"""The half of `adapter.ts` that is in Python. Nothing else imports it."""

import functools
import gc
import io
import json
import logging
import random
import sys
import time
import zipimport
from importlib.machinery import ModuleSpec
from types import SimpleNamespace
from typing import IO, Any

from pyodide.ffi import run_sync

from pyodide import webloop

from .recursion import cache_wrapper

LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"


class _UrllibFinder:
    def find_spec(self, name: str, path: Any, _target: object = None) -> ModuleSpec | None:
        if name != "urllib.request":
            return None
        from .web_requests import spec_of_patched

        return spec_of_patched(name, path)


def prepare_for_snapshot() -> None:
    sys.meta_path.insert(0, _UrllibFinder())
    vars(functools)["_lru_cache_wrapper"] = cache_wrapper
    # A start from the snapshot has the standard library without its appendix of bytecode.
    members = vars(zipimport)["_zip_directory_cache"][LIBRARY]
    for name in [name for name in members if name.endswith(".pyc")]:
        del members[name]
    gc.collect()


def import_ahead(modules: list[str]) -> str:
    """For a snapshot of packages. Returns why there can be none, if so."""
    from chalkcell_kernel.imports import preload

    undrawn = random.getstate()
    preload(modules)
    if random.getstate() != undrawn:  # The proof could miss it, by chance or inside an object.
        return "A package draws random numbers when it is imported"
    return "A package uses JavaScript when it is imported" if "js" in sys.modules else ""


def resume(adapter: Any) -> str:
    """Catches up with the time and place of this start. Returns `limitStack`'s containers."""
    sys.path[:] = dict.fromkeys(sys.path)  # Pyodide adds "" again to that of a snapshot.
    # `logging` notes the time, and `time` the zone, only when imported.
    vars(logging)["_startTime"] = time.time_ns()
    _read_time_zone()
    if not adapter.hasLibrary():
        _wait_for_library_when_read(adapter)
    # `Logger` stands for every class that is written in Python.
    return json.dumps([id(kind) for kind in (list, tuple, dict, logging.Logger)])


def standardise() -> None:
    _read_time_zone()
    # Only some engines can pause Python, and a pause would not count as the answer's time.
    vars(webloop).update(can_run_sync=lambda: False, run_sync=_cannot_pause)


def _cannot_pause(_awaitable: object) -> None:
    raise RuntimeError("`asyncio.run` cannot be used in a check")


def _read_time_zone() -> None:
    year = time.localtime().tm_year
    days = [time.localtime(time.mktime((year, month, 1, 0, 0, 0, 0, 0, -1))) for month in (1, 7)]
    standard, summer = sorted(days, key=lambda day: day.tm_gmtoff)
    time.timezone, time.altzone = -standard.tm_gmtoff, -summer.tm_gmtoff
    time.daylight = int(time.timezone != time.altzone)
    time.tzname = (standard.tm_zone, summer.tm_zone)


def _wait_for_library_when_read(adapter: Any) -> None:
    def open_code(path: str) -> IO[bytes]:
        if path == LIBRARY and (coming := adapter.fetchLibrary()):
            run_sync(coming)
        return io.open_code(path)

    vars(zipimport)["_io"] = SimpleNamespace(open_code=open_code)
