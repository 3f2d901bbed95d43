"""Records a run line by line, so that the page can play it forward and back."""

import builtins
import contextlib
import inspect
import io
import sys
from collections.abc import Sequence
from types import CodeType, FrameType
from typing import Any

from chalkcell_grader.errors import LEARNER_FILE, brief, describe, is_data
from chalkcell_grader.explanations import explain
from chalkcell_grader.fresh import Modules, seed_randomness
from chalkcell_grader.runner import OutOfTime, Printed, read_line
from chalkcell_grader.snippets import compile_case
from chalkcell_grader.words import Words

from .cells import compile_cell, main_namespace

MAX_STEPS = 1000
MAX_FRAMES = 12
MAX_VARIABLES = 30


class _Enough(BaseException):
    pass


class _Recorder:
    def __init__(self) -> None:
        self.steps: list[dict[str, Any]] = []
        self.printed = Printed()
        self.cut = False
        self.raising = False

    def trace(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != LEARNER_FILE:
            return None
        if event in ("line", "exception"):
            self.raising = event == "exception"
        if event == "line":
            self.note(frame)
        # A frame that an exception is leaving also reports a return, of None.
        elif event == "return" and not self.raising and frame.f_code.co_name[0] != "<":
            self.note(frame, returned=brief.repr(argument))
        return self.trace

    def note(self, frame: FrameType, **more: str) -> None:
        if len(self.steps) >= MAX_STEPS:
            self.cut = True
            raise _Enough
        stack: list[dict[str, Any]] = []
        depth = 0
        current: FrameType | None = frame
        while current:
            if current.f_code.co_filename == LEARNER_FILE:
                depth += 1
                if depth <= MAX_FRAMES:
                    stack.insert(0, _frame(current.f_code.co_name, current.f_locals))
            current = current.f_back
        self.add(frame.f_lineno, stack, depth, **more)

    def add(self, line: int | None, stack: list[dict[str, Any]], depth: int, **more: str) -> None:
        printed = self.printed.tell()
        self.steps.append(
            {"line": line, "stack": stack, "depth": depth, "printed": printed, **more}
        )


def _frame(name: str, names: dict[str, Any]) -> dict[str, Any]:
    shown = [key for key, value in names.items() if key.isidentifier() and is_data(value)]
    shown = [key for key in shown if not key.startswith("__")][:MAX_VARIABLES]
    return {"name": name, "variables": [[key, brief.repr(names[key])] for key in shown]}


def record(
    words: Words,
    code: str,
    earlier: Sequence[str] = (),
    call: str = "",
    typed: str = "",
    seed: int = 0,
) -> dict[str, Any]:
    """With a `call`, only that is recorded; else the code itself is."""
    recorder, modules, names = _Recorder(), Modules(), main_namespace()
    blocks, result = [], None
    sys.stdin, sys.stdout = io.StringIO(typed), io.StringIO()
    builtins.input = _echoing_input
    seed_randomness(seed)
    try:
        before = [part for each in earlier for part in compile_cell(each)]
        parts = compile_cell(code)
        if any(part.co_flags & inspect.CO_COROUTINE for part in [*before, *parts]):
            return {"refused": words.label("Code with a top-level `await` cannot be stepped.")}
        for each in earlier:  # Under another name, so that their functions are not stepped into.
            exec(compile(each, "<earlier>", "exec"), names)
        if call:
            _load_answer(parts, names, typed, seed)
            parts = compile_case(call)
        sys.stdout = recorder.printed
        sys.settrace(recorder.trace)
        try:
            for part in parts:
                result = eval(part, names)
        finally:
            sys.settrace(None)
    except (_Enough, OutOfTime):
        recorder.cut = True
    except BaseException as failure:
        modules.restore_builtins()
        if isinstance(failure, EOFError) and not call and not typed:
            return {"refused": words.label("Run it first, so that stepping can use what you type.")}
        ended = isinstance(failure, SystemExit) and not failure.code
        blocks = [] if ended else explain(describe(failure, code), code, words)
    if not recorder.cut and not blocks:
        value = {} if result is None and not call else {"returned": brief.repr(result)}
        with contextlib.suppress(OutOfTime):
            recorder.add(None, [] if call else [_frame("<module>", names)], 1, **value)
    return {
        "steps": recorder.steps,
        "printed": recorder.printed.getvalue(),
        "cut": recorder.cut,
        "blocks": blocks,
    }


def _load_answer(parts: list[CodeType], names: dict[str, Any], typed: str, seed: int) -> None:
    """As in a check, trials at the bottom use up neither the input nor the random numbers."""
    names["__name__"] = "answer"
    sys.modules["answer"] = sys.modules["__main__"]
    try:
        for part in parts:
            eval(part, names)
    except EOFError:
        if typed:
            raise
    sys.stdin = io.StringIO(typed)
    seed_randomness(seed)


def _echoing_input(prompt: object = "") -> str:
    line = read_line()
    sys.stdout.write(f"{prompt}{line}\n")
    return line
