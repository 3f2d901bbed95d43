"""The entry points that the worker calls. They take and return JSON text."""

import importlib
import json
import os
import signal
from pathlib import Path
from types import FrameType

import chalkplot  # noqa: F401  So that it is in the snapshot.
from chalkcell_grader.running.interruption import OutOfTime
from chalkcell_grader.running.prepared_answer import FILE_NAME
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.running.runner import Runner
from chalkcell_grader.words import Words

from . import author_code, imports  # noqa: F401  Or every check would import its judge again.
from .cell_runner import CellRunner
from .host import Host

# The functions for `call` whose results a learner reads, in the page's language.
_TAKING_WORDS = {"judge_in_page", "record", "show_run", "record_steps", "describe_location"}
# Those that send what they have so far, in case their worker is ended.
_REPLYING = {"locate"}

_host: Host
_words: Words
_runner: Runner
_cell_runner: CellRunner


def attach(host: Host, catalogue: str, course_modules: str) -> None:
    global _host, _words
    _host, _words = host, Words(json.loads(catalogue))
    imports.watch(host, json.loads(course_modules))
    # Pyodide holds on to the object whose method it called last. The checkpoint counts what it
    # holds, so that must already be the one that jobs will call.
    host.write("stdout", "")


def unprepared(sources: str, in_chain: bool, noted: str) -> str:
    return json.dumps(imports.unprepared(json.loads(sources), json.loads(noted), in_chain=in_chain))


def archives_for(modules: str) -> str:
    return json.dumps(imports.archives_for(json.loads(modules)))


def preload(modules: str) -> None:
    imports.preload(json.loads(modules))


def make_way_for(local: str) -> None:
    imports.make_way_for(json.loads(local))


def leaves_state(sources: str) -> bool:
    return imports.leaves_state(json.loads(sources))


def begin_cell(request: str) -> None:
    global _cell_runner
    _cell_runner = CellRunner(_host, _words, **json.loads(request))


async def run_part(request: str) -> str:
    part = json.loads(request)
    if not part["at"]:
        imports.reseed_packages()
    if not part.pop("shows_files"):
        return json.dumps(await _cell_runner.run(**part))
    from .shown_files import ShownFiles  # Only now, since few exercises ask for files.

    shown = ShownFiles()
    result = await _cell_runner.run(**part)
    return json.dumps({**result, "files": shown.blocks(_words)})


def begin_answer(request: str) -> str:
    global _runner
    job = json.loads(request)
    _host.standardise()
    imports.reseed_packages()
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
    """`name` is `module.function`, in this package unless the module's name has a dot."""
    module, _, function_name = name.rpartition(".")
    path = module if "." in module else f".{module}"
    function = getattr(importlib.import_module(path, __package__), function_name)
    arguments = json.loads(request) | ({"words": _words} if function_name in _TAKING_WORDS else {})
    arguments |= {"reply": _host.reply} if function_name in _REPLYING else {}
    if module != "stepping" or "call" in arguments:  # A cell is stepped as it was run.
        _host.standardise()
    if not arguments.get("earlier"):
        imports.reseed_packages()
    signal.signal(signal.SIGALRM, _time_is_up)
    return json.dumps(function(**arguments))


def _time_is_up(_signal: int, _frame: FrameType | None) -> None:
    # Once only, so that whatever catches it can go on to report it.
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    raise OutOfTime


ENTRY_POINTS = " ".join(
    name for name, it in vars().items() if getattr(it, "__module__", "") == __name__
)
