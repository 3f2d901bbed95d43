"""Runs a cell as a script, with top-level `await` and the value of its last expression."""

import ast
import builtins
import contextlib
import inspect
import io
import sys
import time
from collections.abc import Sequence
from types import CodeType, ModuleType
from typing import Any

from chalkcell_grader.errors import LEARNER_FILE, describe, register_source
from chalkcell_grader.explanations import explain
from chalkcell_grader.fresh import Modules, seed_randomness
from chalkcell_grader.snippets import compile_snippet
from chalkcell_grader.words import Words, paragraph

from . import display
from .host import Host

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
) -> dict[str, Any]:
    """`earlier` is the code that a `continue` cell builds on; `typed` has earlier runs' input."""
    modules, names = Modules(), main_namespace()
    keyboard = Keyboard(host, typed, can_wait)
    sys.stdin, builtins.input = keyboard, keyboard.input
    seed_randomness(seed)
    running = code
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            for running in earlier:
                await _evaluate(running, names)
        running = code
        display.begin(host)
        value = await _evaluate(code, names)
        if value is not None and not display.show(value):
            host.write("value", repr(value)[:MAX_VALUE_CHARACTERS] + "\n")
    except NeedsInput:
        return {"ending": "input"}
    except BaseException as failure:
        if isinstance(failure, SystemExit) and not failure.code:
            return {"ending": "finished"}
        modules.restore_builtins()
        error = describe(failure, running)
        blocks = explain(error, running, words)
        if running is not code:
            note = words.say("This cell continues from the one above it, and that one failed:")
            blocks.insert(0, paragraph(note, "explanation"))
        line = error.line if running is code else None
        summary = f"{error.kinds[0]}: {error.message}"
        return {"ending": "raised", "blocks": blocks, "line": line, "summary": summary}
    return {"ending": "finished"}


def main_namespace() -> dict[str, Any]:
    module = sys.modules["__main__"] = ModuleType("__main__")
    return vars(module)


def compile_cell(code: str) -> list[CodeType]:
    tree = ast.parse(code, LEARNER_FILE)
    return compile_snippet(tree, LEARNER_FILE, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)


async def _evaluate(code: str, names: dict[str, Any]) -> object:
    register_source(code)
    value = None
    for part in compile_cell(code):
        value = eval(part, names)
        if part.co_flags & inspect.CO_COROUTINE:
            value = await value
    return value


class Keyboard(io.TextIOBase):
    """Standard input, typed in the page."""

    def __init__(self, host: Host, typed: Sequence[str], can_wait: bool) -> None:
        self._host = host
        self._typed = list(typed)
        self._can_wait = can_wait
        if typed:
            sleep = time.sleep  # The learner has sat through these pauses already.
            time.sleep = lambda seconds: None if self._typed else sleep(seconds)

    def readable(self) -> bool:
        return True

    def input(self, prompt: object = "") -> str:
        self._host.write("stdout", str(prompt))
        return self.readline().removesuffix("\n")

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        line = (self._typed.pop(0) if self._typed else self._ask()) + "\n"
        self._host.write("typed", line)
        return line

    def read(self, size: int | None = -1) -> str:
        """A page has no key for the end of input, so an empty line stands for it."""
        return "".join(iter(self.readline, "\n"))

    def __next__(self) -> str:  # type: ignore[override]
        if (line := self.readline()) == "\n":
            raise StopIteration
        return line

    def _ask(self) -> str:
        from pyodide.ffi import can_run_sync, run_sync

        if self._can_wait and can_run_sync():
            return str(run_sync(self._host.ask(True)))
        self._host.ask(False)
        raise NeedsInput
