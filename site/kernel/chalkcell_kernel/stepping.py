"""Records a run line by line, so that the page can play it forward and back."""

import ast
import builtins
import contextlib
import inspect
import io
import re
import sys
import time
from collections.abc import Callable, Sequence
from types import CodeType
from typing import Any

from chalkcell_grader.brief import brief
from chalkcell_grader.errors import LEARNER_FILE, make_room, summary
from chalkcell_grader.fresh import Modules, seed_randomness
from chalkcell_grader.runner import OutOfTime, read_line
from chalkcell_grader.snippets import compile_case
from chalkcell_grader.words import Words

from .keyboard import Keyboard
from .program import Program, compile_cell, main_namespace
from .recorder import Enough, Recorder
from .screen import Screen

_ENDINGS = "__ends_the_recording__"
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class _NothingTyped(Enough):
    pass


class _Awaits(Exception):
    pass


def record(
    words: Words,
    code: str,
    earlier: Sequence[str] = (),
    call: str | None = None,
    typed: str = "",
    seed: int = 0,
    setup: str = "",
    example: tuple[str, str | None] | None = None,
) -> dict[str, Any]:
    """With a `call`, that case is recorded; an empty one runs the code as a whole program.

    Without one, `typed` is what the last run was given, and code that only defines things is
    recorded on the `example`.
    """
    unused = set() if call is not None else _only_defined(code)
    if example and unused.intersection(re.findall(r"\w+", example[0])):
        call, typed, seed = example[0], example[1] or "", 0
    recorder, modules, program = Recorder(), Modules(), Program(code, earlier, setup)
    ending: dict[str, Any] = {}
    _connect_input(typed, is_case=call is not None)
    _skip_pauses()
    seed_randomness(seed)
    try:
        _run(program, recorder, call or "", typed, seed)
        if unused and not call and all(len(step["stack"]) == 1 for step in recorder.steps):
            ending["note"] = words.label("To step into a function, add a line that calls it.")
    except _NothingTyped:
        note = words.label("Run it first, so that stepping can use what you type.")
        if not typed:
            return {"refused": note}
        ending["note"] = note
    except (Enough, OutOfTime):
        ending["cut"] = True
    except BaseException as failure:
        make_room(failure)
        modules.restore_builtins()
        if isinstance(failure, _Awaits) or "Cannot stack switch" in summary(failure):
            return {"refused": words.label("Code that waits with `await` cannot be stepped.")}
        ending["blocks"] = program.report(failure, words)["blocks"]
    # What `finally` prints after a cut belongs to no step.
    length = recorder.steps[-1]["printed"] if recorder.steps and "cut" in ending else None
    printed = recorder.screen.text[:length]
    return {"steps": recorder.steps, "printed": printed, "call": call, "blocks": [], **ending}


def _run(program: Program, recorder: Recorder, call: str, typed: str, seed: int) -> None:
    names, result = main_namespace(), None
    sys.stdout = sys.stderr = Screen().stream
    for file in program.files_before:
        _evaluate(_compile(program, file), names)
    parts = _compile(program, LEARNER_FILE)
    if call:
        _load_answer(parts, names, typed, seed)
        parts = compile_case(call)
    sys.stdout = sys.stderr = recorder.screen.stream
    sys.settrace(recorder.trace)
    try:
        result = _evaluate(parts, names)
    except SystemExit as ended:
        if ended.code or call:
            raise
    finally:
        sys.settrace(None)
    recorder.finish(None if call else names, brief(result) if call or result is not None else None)


def _compile(program: Program, file: str) -> list[CodeType]:
    tree = program.begin(file)
    # A bare `except` in a loop would catch the end of the recording, and then run for ever.
    vars(builtins)[_ENDINGS] = (Enough, OutOfTime)
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            handler = ast.ExceptHandler(ast.Name(_ENDINGS, ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.copy_location(handler, node.handlers[0]))
    parts = compile_cell(ast.fix_missing_locations(tree), file)
    if any(part.co_flags & inspect.CO_COROUTINE for part in parts):
        raise _Awaits
    return parts


def _evaluate(parts: list[CodeType], names: dict[str, Any]) -> object:
    return [eval(part, names) for part in parts][-1]


def _only_defined(code: str) -> set[str]:
    """The functions and classes that nothing uses, in code that only defines and assigns."""
    defined, used = set(), set()
    with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        for statement in ast.parse(code).body:
            match statement:
                case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda()):
                    defined.add(name)
                case _ if isinstance(statement, _DEFINITIONS):
                    defined.add(statement.name)
                case ast.Assign() | ast.AnnAssign():
                    used |= {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
                case ast.Import() | ast.ImportFrom() | ast.Pass() | ast.Expr(value=ast.Constant()):
                    pass
                case _:
                    return set()
    return defined - used


def _load_answer(parts: list[CodeType], names: dict[str, Any], typed: str, seed: int) -> None:
    """As in a check, trials at the bottom use up neither the input nor the random numbers."""
    names["__name__"] = "answer"
    sys.modules["answer"] = sys.modules["__main__"]
    try:
        _evaluate(parts, names)
    except EOFError:
        if typed:
            raise
    sys.stdin = io.StringIO(typed)
    seed_randomness(seed)


def _skip_pauses() -> None:
    """`sleep` moves the clocks on at once, since a countdown would outlast the time for steps."""
    sleep, skipped = time.sleep, 0.0

    def skip(seconds: float, /) -> None:
        nonlocal skipped
        if not (isinstance(seconds, int | float) and seconds > 0):
            return sleep(seconds)
        skipped += seconds

    def moved_on(clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: clock() + skipped

    clocks = {name: moved_on(vars(time)[name]) for name in ("time", "monotonic", "perf_counter")}
    vars(time).update(clocks, sleep=skip)


def _connect_input(typed: str, is_case: bool) -> None:
    if is_case:
        sys.stdin, builtins.input = io.StringIO(typed), _echoing_input
    else:
        keyboard = Keyboard(typed.split("\n")[:-1], _stop, lambda _, text: sys.stdout.write(text))
        sys.stdin, builtins.input = keyboard, keyboard.input


def _stop() -> str:
    raise _NothingTyped


def _echoing_input(prompt: object = "") -> str:
    line = read_line()
    sys.stdout.write(f"{prompt}{line}\n")
    return line
