"""Traces the learner's code, and notes what there is to see at each step."""

import contextlib
import dis
import inspect
import io
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

from chalkcell_grader.errors.tracebacks import LEARNER_FILE, summary
from chalkcell_grader.running.interruption import Interruption
from chalkcell_grader.short_repr import brief
from chalkcell_kernel.captured_output import CapturedOutput

from .comprehensions import comprehensions, is_entering_one, loop_names
from .variables import Variables

MAX_STEPS = 1000
MAX_FRAMES = 12
MAX_ROWS = 60_000  # Of variables, over all steps.

_COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")
# Python ends every loop over a generator with an exception, which is none of the learner's.
_ENDS_A_LOOP = ("FOR_ITER", "END_FOR", "SEND", "END_SEND", "END_ASYNC_FOR")


class StopRecording(Interruption):
    """Ends the run that is being recorded."""


@dataclass
class _Scope:
    """What is remembered of one frame from step to step."""

    variables: Variables = field(default_factory=Variables)
    loop: Variables = field(default_factory=Variables)
    before_loop: Mapping[str, object] = field(default_factory=dict)
    raised_at: int | None = None


class Recorder:
    def __init__(self) -> None:
        self.steps: list[dict[str, Any]] = []
        self.output = CapturedOutput()
        self._rows = 0
        self._top = _Scope()  # For the cell, and also for the frame of its last expression.
        self._scopes: dict[FrameType, _Scope] = {}

    @contextlib.contextmanager
    def recording(self, *, may_exit: bool = False) -> Iterator[None]:
        sys.stdout = sys.stderr = self.output.stream
        sys.settrace(self._trace)
        try:
            yield
        except SystemExit as ended:
            if ended.code or not may_exit:
                raise
        finally:
            sys.settrace(None)

    def _trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        if not _is_stepped(frame.f_code):
            return None
        scope = self._scope(frame)
        if event == "call" and scope is not self._top and comprehensions(frame.f_code):
            frame.f_trace = self._trace  # Python heeds the next line only once this is set.
            frame.f_trace_opcodes = True
        elif event == "opcode" and is_entering_one(frame):
            scope.before_loop = dict(frame.f_locals)
        elif event == "line" and not _is_tidying_up(frame, scope):
            scope.raised_at = None
            self._note(frame, "line")
        elif event == "exception":
            self._note_exception(frame, scope, argument[1])
        elif event == "return":
            self._note_leaving(frame, scope, argument)
        return self._trace

    def finish(self, names: Mapping[str, object] | None, result: str | None) -> None:
        """Add the step that follows the last line. `names` are the top level's, if it was run."""
        with _silenced():
            top = [] if names is None else [_frame("module", "", self._top.variables, names)]
        self._add(None, "end", result, top, 0)

    def _scope(self, frame: FrameType) -> _Scope:
        if frame.f_code.co_name == "<module>":
            return self._top
        if frame not in self._scopes:
            self._scopes[frame] = _Scope()
        return self._scopes[frame]

    def _note_exception(self, frame: FrameType, scope: _Scope, error: BaseException) -> None:
        if isinstance(error, Interruption):
            raise error  # Which also ends the tracing.
        ends_a_loop = isinstance(error, StopIteration | StopAsyncIteration)
        if ends_a_loop and _operation(frame) in _ENDS_A_LOOP:
            return
        scope.raised_at = frame.f_lasti
        if not isinstance(error, GeneratorExit):
            self._note(frame, "raise", summary(error))

    def _note_leaving(self, frame: FrameType, scope: _Scope, value: object) -> None:
        """Python reports a return alike for `return`, for `yield` and for an exception."""
        code, operation = frame.f_code, _operation(frame)
        raising = scope.raised_at == frame.f_lasti
        pauses = operation in ("YIELD_VALUE", "RESUME") and not raising
        generates = code.co_flags & inspect.CO_GENERATOR
        if _kind(code) == "function" and not raising:
            if operation.startswith("RETURN") and generates and value is None:
                self._note(frame, "exhausted")
            elif operation.startswith("RETURN") or (pauses and generates):
                with _silenced():
                    text = brief(value)
                self._note(frame, "yield" if pauses else "return", text)
        if not pauses:
            self._scopes.pop(frame, None)

    def _note(self, frame: FrameType, event: str, value: str | None = None) -> None:
        if len(self.steps) >= MAX_STEPS or self._rows > MAX_ROWS:
            raise StopRecording
        calls: list[FrameType] = []
        current: FrameType | None = frame
        while current:
            if _is_stepped(current.f_code):
                calls.append(current)
            current = current.f_back
        with _silenced():
            stack = [shown for each in reversed(calls[:MAX_FRAMES]) for shown in self._show(each)]
        self._add(frame.f_lineno, event, value, stack, len(calls[MAX_FRAMES:]))

    def _show(self, frame: FrameType) -> list[dict[str, Any]]:
        """The frame, and after it the comprehension that it is running, if any."""
        code, scope, names = frame.f_code, self._scope(frame), frame.f_locals
        kind, own = _kind(code), loop_names(frame)
        if kind == "comprehension":
            names = {name: names[name] for name in names if name not in code.co_freevars}
        if not own:
            scope.loop, scope.before_loop = Variables(), {}
            outer = frame.f_globals if kind == "module" else names
            return [_frame(kind, code.co_name, scope.variables, outer)]
        # A plain dict is the namespace itself, which Python gives until the loop binds a name.
        inner = {} if type(names) is dict else {name: names[name] for name in own if name in names}
        others = {name: value for name, value in names.items() if name not in own}
        outer = frame.f_globals if kind == "module" else {**scope.before_loop, **others}
        return [
            _frame(kind, code.co_name, scope.variables, outer),
            _frame("comprehension", "", scope.loop, inner),
        ]

    def _add(
        self, line: int | None, event: str, value: str | None, stack: list[Any], earlier: int
    ) -> None:
        rows = [row for frame in stack for row in frame["variables"]]
        self._rows += len(rows)
        for row in rows if not self.steps else ():  # There is nothing yet to have changed from.
            del row["changed"]
        step = {"line": line, "event": event, "value": value, "stack": stack, "earlier": earlier}
        self.steps.append({**step, "printed": self.output.length})


def _frame(kind: str, name: str, seen: Variables, names: Mapping[str, object]) -> dict[str, Any]:
    return {"kind": kind, "name": name.strip("<>"), **seen.show(names)}


def _is_stepped(code: CodeType) -> bool:
    """Python makes functions of its own for annotations, which `dataclass` calls."""
    made_up = code.co_name.startswith(("__annotate__", "<generic parameters"))
    return code.co_filename == LEARNER_FILE and not made_up


def _is_tidying_up(frame: FrameType, scope: _Scope) -> bool:
    """As an exception leaves a comprehension, Python revisits its line to give the names back."""
    return scope.raised_at is not None and _operation(frame).startswith(("SWAP", "STORE_FAST"))


def _kind(code: CodeType) -> str:
    if code.co_name == "<module>":
        return "module"
    if code.co_name in _COMPREHENSIONS:
        return "comprehension"
    return "function" if code.co_flags & inspect.CO_OPTIMIZED else "class"


def _operation(frame: FrameType) -> str:
    return dis.opname[frame.f_code.co_code[frame.f_lasti]]


def _silenced() -> contextlib.AbstractContextManager[object]:
    """Showing a value calls its `__repr__`, and what that prints is no part of the run."""
    return contextlib.redirect_stdout(io.StringIO())
