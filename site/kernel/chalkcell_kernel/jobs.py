"""The entry points that the worker calls. They take and return JSON text."""

import gc
import importlib
import json
import os
import signal
import sys
from pathlib import Path
from types import FrameType

import chalkplot  # noqa: F401  So that it is in the snapshot.
from chalkcell_grader.running.interruption import OutOfTime
from chalkcell_grader.running.prepared_answer import FILE_NAME
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.running.runner import Runner
from chalkcell_grader.words import Words

from . import cell_runner, imports, recursion, snapshots
from .host import Host

_host: Host
_words: Words
_runner: Runner

recursion.spare_the_stack()


def attach(host: Host, catalogue: str, has_library: bool) -> None:
    global _host, _words
    _host, _words = host, Words(json.loads(catalogue))
    # Pyodide keeps a reference from its first call of a method, which must precede the checkpoint.
    host.provides("")
    snapshots.catch_up()
    if not has_library:
        snapshots.wait_for_library_when_read(host)


def container_types() -> str:
    """Their addresses. `Words` stands for every class that is written in Python."""
    return json.dumps([id(kind) for kind in (list, tuple, dict, Words)])


def unprepared(sources: str) -> str:
    return json.dumps(imports.unprepared(json.loads(sources), _host))


def hide_packages(sources: str) -> None:
    imports.hide_unasked(json.loads(sources), _host)


def leaves_state(sources: str) -> bool:
    return imports.leaves_state(json.loads(sources))


async def prepare(modules: str, wheels: str) -> str:
    await imports.install([f"/tmp/{name}" for name in json.loads(wheels)])
    imports.preload(json.loads(modules))
    # A file left open here would, once collected, close whichever of a job's has its number.
    gc.freeze()
    return ""


async def cell(request: str) -> str:
    return json.dumps(await cell_runner.run(_host, _words, **json.loads(request)))


def begin_answer(request: str) -> str:
    global _runner
    job = json.loads(request)
    _as_anywhere()
    if "__file__" in job["code"] and not os.path.exists(FILE_NAME):
        Path(FILE_NAME).write_text(job["code"], errors="replace")
    _runner = Runner(job["code"], Rules(**job["rules"]), os.getcwd())
    signal.signal(signal.SIGALRM, _runner.interrupt)
    return _runner.read(job["form"])


def is_finished() -> bool:
    return _runner.finished


def run_case(call: str, stdin: str | None = None) -> str:
    return _runner.run(call, stdin)


def call(name: str, request: str) -> str:
    """`name` is `module.function`, in this package. One that takes `words` is given them."""
    module, _, function_name = name.partition(".")
    function = getattr(importlib.import_module(f".{module}", __package__), function_name)
    spoken = {"words": _words} if function.__code__.co_varnames[:1] == ("words",) else {}
    arguments = json.loads(request)
    if module != "stepping" or "call" in arguments:  # A cell is stepped as it was run.
        _as_anywhere()
    signal.signal(signal.SIGALRM, _time_is_up)
    return json.dumps(function(**spoken, **arguments))


def _as_anywhere() -> None:
    """Takes out what differs between one learner's browser and another's, for this job."""
    _host.use_utc()
    snapshots.read_time_zone()
    # Only some engines can pause Python, and a pause would not count as the answer's time.
    vars(sys.modules["pyodide.webloop"]).update(can_run_sync=lambda: False, run_sync=_cannot_pause)


def _cannot_pause(_awaitable: object) -> None:
    raise RuntimeError("`asyncio.run` cannot be used in a check")


def _time_is_up(_signal: int, _frame: FrameType | None) -> None:
    # Once only, so that whatever catches it can go on to report it.
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    raise OutOfTime
