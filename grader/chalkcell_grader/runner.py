"""Runs an answer on cases, one at a time, and replies with plain JSON. It judges nothing."""

import builtins
import contextlib
import functools
import io
import json
import sys
import warnings
from collections.abc import Callable
from types import CodeType, FrameType, ModuleType
from typing import Any

from . import fresh, source
from .errors import LEARNER_FILE, describe, register_source
from .outcomes import MAX_PRINTED
from .snippets import evaluate_case
from .values import PastLimit, Wire, encode

MAX_ANSWER_CHARACTERS = 100_000


class OutOfTime(BaseException):
    """Not an `Exception`, so that an answer's `except Exception` lets it through."""


class Printed(io.StringIO):
    """Keeps the start of what is printed; one character past the limit shows that it was cut."""

    def write(self, text: str) -> int:
        room = MAX_PRINTED + 1 - self.tell()
        if room > 0:
            super().write(text[:room])
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Scripts for a Windows console often set their output's encoding."""


class Runner:
    """One answer. Call `read`, then `run` for each case until `finished`."""

    def __init__(
        self, code: str, setup: str = "", *, folder: str | None = None, keep_args: bool = False
    ) -> None:
        self.finished = False
        self._code = code
        self._setup = setup
        self._keep_args = keep_args
        self._folder = fresh.Folder(folder) if folder else None
        self._programs: dict[str, CodeType] = {}
        self._stage = "setup"
        self._expired = False
        self._modules = fresh.Modules(_preload(code, setup))

    def read(self, starter: str | None = None, forbid: list[str] | None = None) -> str:
        error, forbidden = None, []
        try:
            if len(self._code) > MAX_ANSWER_CHARACTERS:
                raise ValueError(f"an answer may have {MAX_ANSWER_CHARACTERS:,} characters at most")
            with warnings.catch_warnings(action="ignore"):
                self._programs["setup"] = compile(self._setup, "<setup>", "exec")
                self._programs["top"] = compile(self._code, LEARNER_FILE, "exec")
            forbidden = source.forbidden_uses(self._code, forbid or [])
        except (SyntaxError, ValueError, RecursionError, MemoryError) as failure:
            error = vars(describe(failure, self._code, "top" if self._programs else "setup"))
        register_source(self._code)
        self.finished = bool(error or forbidden)
        untouched = starter is not None and source.same_program(self._code, starter)
        return json.dumps({"syntax_error": error, "forbidden": forbidden, "untouched": untouched})

    def run(self, call: str, stdin: str | None = None) -> str:
        """Run one case. With no `call`, the answer is a whole program."""
        self._expired = False
        printed, reply = Printed(), {"ending": "returned"}
        typed = (stdin or "").encode(errors="replace")
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin = io.TextIOWrapper(io.BytesIO(typed), "utf-8")
        sys.stdout, sys.stderr = printed, Printed()
        builtins.input = read_line
        fresh.seed_randomness(0)
        try:
            self._attempt(call, stdin is not None, printed, reply)
        except OutOfTime:
            pass
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            self._modules.restore()
        if self._folder:
            self._folder.restore()
        if self._expired:
            reply["ending"] = "timeout"
        if not printed.closed and printed.tell():
            reply["printed"] = printed.getvalue()
        self.finished |= reply["ending"] not in ("returned", "raised")
        return json.dumps(reply)

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        """The signal handler for a case whose time is up. It never interrupts the clean-up."""
        while frame and frame.f_code is not Runner._attempt.__code__:
            frame = frame.f_back
        if frame:
            self._expired = True
            raise OutOfTime

    def _attempt(self, call: str, has_input: bool, printed: Printed, reply: dict[str, Any]) -> None:
        try:
            result = self._evaluate(call, has_input, printed, reply)
            self._modules.restore_builtins()
            reply["value"] = encode(result)
        except PastLimit as limit:
            reply["ending"] = limit.args[0]
        except OutOfTime:
            raise
        except BaseException as error:
            self._modules.restore_builtins()
            if not call and isinstance(error, SystemExit) and not error.code:
                return  # A whole program may end itself.
            # Top-level code that reads the case's input is part of the case.
            on_its_own = self._stage != "call" and bool(call) and not has_input
            stage = self._stage if on_its_own or self._stage == "setup" else "call"
            reply.update(ending="raised", error=vars(describe(error, self._code, stage)))
            self.finished = on_its_own

    def _evaluate(
        self, call: str, has_input: bool, printed: Printed, reply: dict[str, Any]
    ) -> object:
        module = ModuleType("answer" if call else "__main__")
        sys.modules[module.__name__] = module  # `dataclasses` and `pickle` look it up there.
        names = vars(module)
        for stage, program in self._programs.items():
            self._stage = stage
            try:
                exec(program, names)
            except EOFError:
                # Trials at the bottom that ask for input end there; the case makes its own call.
                if not call or stage == "setup" or has_input:
                    raise
            if call or stage == "setup":
                printed.seek(0)
                printed.truncate()
        if call:  # Nor do trials use up the case's input or its random numbers.
            if has_input and not sys.stdin.closed:
                sys.stdin.seek(0)
            fresh.seed_randomness(0)
        self._stage = "call"
        wrap = functools.partial(_keeping_args, reply) if self._keep_args else None
        return evaluate_case(call, names, wrap)


def _keeping_args(reply: dict[str, Wire], function: Callable[..., object]) -> Callable[..., object]:
    def call(*args: object, **named: object) -> object:
        reply["args"] = encode((*args, *named.values()))
        return function(*args, **named)

    return call


def _preload(*programs: str) -> list[str]:
    """Import the standard modules that they will, so that their clean state can be saved."""
    names = [name for code in programs for name in source.imported_modules(code)]
    for name in filter(source.is_quiet_standard_module, names):
        with contextlib.suppress(ImportError):
            __import__(name)
    return names


def read_line(_prompt: object = "", /) -> str:
    """`input`, without printing the prompt: its wording is the learner's own."""
    if line := sys.stdin.readline():
        return line.removesuffix("\n")
    raise EOFError("EOF when reading a line")
