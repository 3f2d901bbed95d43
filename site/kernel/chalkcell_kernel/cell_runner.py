"""Runs a cell as a script, with top-level `await` and the value of its last expression."""

import functools
import inspect
import sys
from collections.abc import Sequence
from typing import Any

from chalkcell_grader.errors.tracebacks import LEARNER_FILE, make_room
from chalkcell_grader.running.reset import SavedModules, seed_randomness
from chalkcell_grader.words import Words

from . import display
from .captured_output import CapturedOutput
from .cell_program import CellProgram, compile_cell, main_namespace
from .host import Host
from .keyboard import Keyboard

MAX_VALUE_CHARACTERS = 200_000  # More than a page shows, so that the page notices the cut.


class NeedsInput(BaseException):
    """Ends a run that cannot wait for a line. The page asks, then runs the cell again."""


async def run(
    host: Host,
    words: Words,
    code: str,
    earlier: Sequence[str] = (),
    typed: Sequence[str] = (),
    seed: int = 0,
    can_wait: bool = True,
    setup: str = "",
    rules: dict[str, Any] | None = None,
) -> dict[str, Any]:
    """`earlier` has the cells that this one continues, and `typed` the input of earlier runs."""
    modules, names, program = (
        SavedModules(),
        main_namespace(),
        CellProgram(code, earlier, setup, rules),
    )
    Keyboard(
        typed, functools.partial(_ask, host, can_wait), functools.partial(_write, host)
    ).connect()
    streams = sys.stdout, sys.stderr
    sys.stdout = sys.stderr = CapturedOutput().stream  # Until the cell's own code begins.
    seed_randomness(seed)
    try:
        names.update(program.inherited())
        # Not in a coroutine of its own, which would turn a `StopIteration` into another error.
        for file in [*program.files_before, LEARNER_FILE]:
            if file == LEARNER_FILE:
                sys.stdout, sys.stderr = streams
                display.begin(host)
            for part in compile_cell(program.begin(file), file):
                value = eval(part, names)
                if part.co_flags & inspect.CO_COROUTINE:
                    value = await value
        if value is not None and not display.show(value):
            host.write("value", repr(value)[:MAX_VALUE_CHARACTERS] + "\n")
    except NeedsInput:
        return {"ending": "input"}
    except BaseException as failure:
        make_room(failure)
        if isinstance(failure, SystemExit) and not failure.code:
            return {"ending": "finished"}
        modules.restore_builtins()
        return {"ending": "raised", **program.report(failure, words)}
    return {"ending": "finished"}


def _ask(host: Host, can_wait: bool) -> str:
    from pyodide.ffi import can_run_sync, run_sync

    if can_wait and can_run_sync():
        return str(run_sync(host.ask(True)))
    host.ask(False)
    raise NeedsInput


def _write(host: Host, stream: str, text: str) -> None:
    """A stored `host.write` refers to JavaScript, so the worker could not be rolled back."""
    host.write(stream, text)
