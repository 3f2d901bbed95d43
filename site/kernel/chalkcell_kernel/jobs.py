"""The entry points that the worker calls. They take and return JSON text."""

import gc
import importlib
import json
import os
import signal
from types import FrameType

import chalkplot  # noqa: F401  So that it is in the snapshot.
from chalkcell_grader.runner import OutOfTime, Runner
from chalkcell_grader.words import Words

from . import cells, exercises, imports, snapshots, stepping  # noqa: F401  For the snapshot.
from .host import Host

_host: Host
_words: Words
_runner: Runner


def attach(host: Host, catalogue: str, has_library: bool) -> None:
    global _host, _words
    _host, _words = host, Words(json.loads(catalogue))
    snapshots.catch_up()
    if not has_library:
        snapshots.wait_for_library_when_read(host)


def unprepared(sources: str) -> str:
    return json.dumps(imports.unprepared(json.loads(sources), _host))


async def prepare(modules: str, wheels: str) -> str:
    await imports.install([f"/tmp/{name}" for name in json.loads(wheels)])
    imports.preload(json.loads(modules))
    # A file left open here would, once collected, close whichever of a job's has its number.
    gc.freeze()
    return ""


async def cell(request: str) -> str:
    return json.dumps(await cells.run(_host, _words, **json.loads(request)))


def begin_answer(request: str) -> str:
    global _runner
    job = json.loads(request)
    _runner = Runner(job["code"], job["setup"], folder=os.getcwd(), keep_args=job["keep_args"])
    signal.signal(signal.SIGALRM, _runner.interrupt)
    return _runner.read(job["starter"], job["forbid"])


def run_case(call: str, stdin: str | None = None) -> str | None:
    return None if _runner.finished else _runner.run(call, stdin)


def call(name: str, request: str) -> str:
    """`name` is `module.function`, in this package. One that takes `words` is given them."""
    module, _, function_name = name.partition(".")
    function = getattr(importlib.import_module(f".{module}", __package__), function_name)
    spoken = {"words": _words} if function.__code__.co_varnames[:1] == ("words",) else {}
    signal.signal(signal.SIGALRM, _time_is_up)
    return json.dumps(function(**spoken, **json.loads(request)))


def _time_is_up(_signal: int, _frame: FrameType | None) -> None:
    # Once only, so that whatever catches it can go on to report it.
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    raise OutOfTime
