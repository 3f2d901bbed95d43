"""What Python does so that a snapshot of it can be loaded at another time, in another place."""

import gc
import io
import logging
import sys
import time
import zipimport
from types import SimpleNamespace
from typing import IO

from .host import Host

LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"


def prepare() -> None:
    """A start from the snapshot has the standard library without its appendix of bytecode."""
    members = vars(zipimport)["_zip_directory_cache"][LIBRARY]
    for name in [name for name in members if name.endswith(".pyc")]:
        del members[name]
    gc.collect()


def catch_up() -> None:
    """`logging` notes the time, and `time` the zone, only when imported."""
    vars(logging)["_startTime"] = time.time_ns()
    read_time_zone()


def read_time_zone() -> None:
    year = time.localtime().tm_year
    days = [time.localtime(time.mktime((year, month, 1, 0, 0, 0, 0, 0, -1))) for month in (1, 7)]
    standard, summer = sorted(days, key=lambda day: day.tm_gmtoff)
    time.timezone, time.altzone = -standard.tm_gmtoff, -summer.tm_gmtoff
    time.daylight = int(time.timezone != time.altzone)
    time.tzname = (standard.tm_zone, summer.tm_zone)


def wait_for_library_when_read(host: Host) -> None:
    """On a first visit, cells run while the standard library is still being downloaded."""
    from pyodide.ffi import run_sync

    def open_code(path: str) -> IO[bytes]:
        if path == LIBRARY and (coming := host.library()):
            run_sync(coming)
        return io.open_code(path)

    vars(zipimport)["_io"] = SimpleNamespace(open_code=open_code)
