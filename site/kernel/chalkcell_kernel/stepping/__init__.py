"""Records a run line by line, so that the page can play it forward and back."""

import ast
import contextlib
import inspect
import sys
import time
from collections.abc import Callable, Sequence
from types import CodeType
from typing import Any

from chalkcell_grader.errors.tracebacks import LEARNER_FILE, make_room, summary
from chalkcell_grader.running.interruption import Interruption, let_interruptions_through
from chalkcell_grader.running.prepared_answer import PreparedAnswer
from chalkcell_grader.running.reset import SavedModules
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.short_repr import brief
from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.syntax.scopes import DEFINITIONS
from chalkcell_grader.syntax.syntax_tree import words_in
from chalkcell_grader.words import Words
from chalkcell_kernel.captured_output import CapturedOutput
from chalkcell_kernel.cell_program import CellProgram, compile_cell
from chalkcell_kernel.cell_script import Script
from chalkcell_kernel.shown_files import ShownFiles

from .one_case import record_case
from .recorder import Recorder, StopRecording


class _NothingTyped(StopRecording):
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
    rules: dict[str, Any] | None = None,
    form: int = 0,
    replays_time: bool = False,
) -> dict[str, Any]:
    """With a `call`, that case is recorded, under a check's `rules` and in the answer's `form`.

    Without one, `typed` is what the last run was given, and code that only defines things is
    recorded on the `example`. The worker has run the `earlier` cells already.
    """
    unused = set() if call is not None else _only_defined(code)
    if example and unused.intersection(words_in(example[0])):
        call, typed = example[0], example[1] or ""
    recorder, modules = Recorder(), SavedModules()
    program = CellProgram(code, earlier, setup, rules)
    ending: dict[str, Any] = {}
    files = ShownFiles() if rules and rules.get("files") else None
    try:
        if call is None:
            script = Script.latest if earlier else Script()
            modules = script.modules
            script.sleep = _skip_pauses(script.real_sleep, moves_clocks=not replays_time)
            _record_run(recorder, program, script, typed, seed, (rules or {}).get("uses", ()))
        else:
            _skip_pauses(time.sleep)
            program.begin(LEARNER_FILE)
            answer = PreparedAnswer(
                code, Rules(**rules) if rules else Rules(setup), form, earlier=program.parts
            )
            record_case(recorder, answer, call, typed)
        if unused and not call and all(len(step["stack"]) == 1 for step in recorder.steps):
            ending["note"] = words.label("To step into a function, add a line that calls it.")
    except _NothingTyped:
        note = words.label("Run it first, so that stepping can use what you type.")
        if not typed:
            return {"refused": note}
        ending["note"] = note
    except Interruption:
        ending["cut"] = True
    except BaseException as failure:
        make_room(failure)
        modules.restore_builtins()
        if isinstance(failure, _Awaits) or "Cannot stack switch" in summary(failure):
            return {"refused": words.label("Code that waits with `await` cannot be stepped.")}
        ending["blocks"] = program.report(failure, words)["blocks"]
    if files and "cut" not in ending:
        modules.restore_builtins()
        ending["files"] = files.blocks(words)
    # What `finally` prints after a cut belongs to no step.
    length = recorder.steps[-1]["printed"] if recorder.steps and "cut" in ending else None
    printed = recorder.output.text[:length]
    return {"steps": recorder.steps, "printed": printed, "call": call, "blocks": [], **ending}


def _record_run(
    recorder: Recorder,
    program: CellProgram,
    script: Script,
    typed: str,
    seed: int,
    uses: Sequence[dict[str, Any]],
) -> None:
    script.keyboard.expect(typed.split("\n")[:-1], _stop, lambda _, text: sys.stdout.write(text))
    script.begin_part(seed)
    sys.stdout = sys.stderr = CapturedOutput().stream
    program.inherit(script, uses)
    names, result = script.names, None
    for file in program.setup_files:
        for part in _compile(program, file):
            eval(part, names)
    parts = _compile(program, LEARNER_FILE)
    with recorder.recording(may_exit=True):
        for part in parts:
            result = eval(part, names)
    recorder.finish(names, None if result is None else brief(result))


def _compile(program: CellProgram, file: str) -> list[CodeType]:
    tree = program.begin(file)
    let_interruptions_through(tree)
    parts = compile_cell(tree, file)
    if any(part.co_flags & inspect.CO_COROUTINE for part in parts):
        raise _Awaits
    return parts


def _stop() -> str:
    raise _NothingTyped


def _only_defined(code: str) -> set[str]:
    """The functions and classes that nothing uses, in code that only defines and assigns."""
    defined, used = set(), set()
    with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        for statement in parse_code(code).body:
            match statement:
                case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda()):
                    defined.add(name)
                case _ if isinstance(statement, DEFINITIONS):
                    defined.add(statement.name)
                case ast.Assign() | ast.AnnAssign():
                    used |= {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
                case ast.Import() | ast.ImportFrom() | ast.Pass() | ast.Expr(value=ast.Constant()):
                    pass
                case _:
                    return set()
    return defined - used


def _skip_pauses(
    sleep: Callable[[float], None], *, moves_clocks: bool = True
) -> Callable[[float], None]:
    """`sleep` moves the clocks on at once, since a countdown would outlast the time for steps."""
    skipped = 0.0

    def skip(seconds: float, /) -> None:
        nonlocal skipped
        if not (isinstance(seconds, int | float) and seconds > 0):
            return sleep(seconds)
        skipped += seconds if moves_clocks else 0

    def moved_on(clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: clock() + skipped

    clocks = {name: moved_on(vars(time)[name]) for name in ("time", "monotonic", "perf_counter")}
    vars(time).update(clocks, sleep=skip)
    return skip
