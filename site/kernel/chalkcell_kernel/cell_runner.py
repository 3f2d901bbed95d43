"""Runs a cell as a script, with top-level `await` and the value of its last expression."""

import contextlib
import functools
import inspect
import sys
from collections.abc import Sequence
from typing import Any

from chalkcell_grader.errors.tracebacks import make_room
from chalkcell_grader.syntax.syntax_tree import SETUP_FILE
from chalkcell_grader.words import Words

from . import display
from .captured_output import CapturedOutput
from .cell_program import CellProgram, compile_cell
from .cell_script import Script
from .host import Host

MAX_VALUE_CHARACTERS = 200_000  # More than a page shows, so that the page notices the cut.


class NeedsInput(BaseException):
    """Ends a run that cannot wait for a line. The page asks, then runs the cell again."""


class CellRunner:
    """Runs the `earlier` cells and then the cell, one at a time, as the worker asks for each."""

    def __init__(
        self,
        host: Host,
        words: Words,
        code: str,
        earlier: Sequence[str] = (),
        setup: str = "",
        is_continued: bool = False,
        can_wait: bool = True,
        rules: dict[str, Any] | None = None,
    ) -> None:
        self._host, self._words, self._can_wait = host, words, can_wait
        self._program = CellProgram(code, earlier, setup, rules, is_continued=is_continued)
        self._is_continued = is_continued

    async def run(
        self,
        at: int,
        seed: int,
        typed: Sequence[str],
        is_replay: bool,
        uses: Sequence[dict[str, Any]] = (),
    ) -> dict[str, Any]:
        """`typed` is the input of an earlier run of this part. If `is_replay`, that run ended."""
        host, program, script = self._host, self._program, Script.latest if at else Script()
        earlier = program.earlier_files[at : at + 1]
        ask = functools.partial(_ask, host, self._can_wait)
        script.keyboard.expect(typed, ask, functools.partial(_write, host))
        script.sleep = functools.partial(_sleep, host, script, is_replay)
        script.begin_part(seed, is_continued=bool(earlier) or self._is_continued)
        result: dict[str, Any] = {"ending": "finished"}
        try:
            program.inherit(script, uses)
            # Not in a coroutine of its own, which would turn a `StopIteration` into another error.
            for file in earlier or [*program.setup_files, program.own_file]:
                if file == SETUP_FILE:
                    sys.stdout = sys.stderr = CapturedOutput().stream
                else:
                    sys.stdout, sys.stderr = script.streams
                    display.send_to(host)
                for part in compile_cell(program.begin(file), file):
                    value = eval(part, script.names)
                    if part.co_flags & inspect.CO_COROUTINE:
                        value = await value
            # Even where nobody sees it, since showing a value can change it.
            if value is not None and not display.show(value, is_last=True):
                host.write("value", repr(value)[:MAX_VALUE_CHARACTERS] + "\n")
            display.show_open_figures()
        except NeedsInput:
            return {"ending": "input"}
        except BaseException as failure:
            make_room(failure, program.cells)
            if not isinstance(failure, SystemExit) or failure.code:
                script.modules.restore_builtins()
                result = {"ending": "raised", **program.report(failure, self._words)}
            with contextlib.suppress(Exception):  # The first error is the one to report.
                display.show_open_figures()
        script.end_part()
        # Pyodide holds the object whose method it called last, which after a download is a new one.
        host.record_time(True)
        return {**result, "drew": script.generators.drew()}


def _sleep(host: Host, script: Script, is_replay: bool, seconds: float) -> None:
    """The learner has sat through the pauses of a replay already."""
    is_skipped = is_replay or script.keyboard.is_replaying
    host.record_time(False)  # Sleeping reads the clock, more often in some browsers than in others.
    try:
        if not (is_skipped and isinstance(seconds, int | float) and seconds > 0):
            script.real_sleep(seconds)
    finally:
        host.record_time(True)


def _ask(host: Host, can_wait: bool) -> str:
    from pyodide.ffi import can_run_sync, run_sync

    if can_wait and can_run_sync():
        return str(run_sync(host.ask(True)))
    host.ask(False)
    raise NeedsInput


def _write(host: Host, stream: str, text: str) -> None:
    """A stored `host.write` refers to JavaScript, so the worker could not be rolled back."""
    host.write(stream, text)
