"""Records an answer on one case, run as a check runs it."""

import ast
import builtins
import contextlib
import inspect
import sys

from chalkcell_grader.running.console import Console, read_line
from chalkcell_grader.running.prepared_answer import PreparedAnswer
from chalkcell_grader.running.reset import seed_randomness
from chalkcell_grader.running.snippets import evaluate_case
from chalkcell_grader.short_repr import brief
from chalkcell_grader.syntax.scopes import FUNCTIONS_AND_LAMBDAS

from .recorder import Recorder


def record_case(recorder: Recorder, answer: PreparedAnswer, call: str, typed: str) -> None:
    """With no `call`, the answer is a whole program."""
    with contextlib.closing(Console(typed)) as console:
        builtins.input = _echoing_input
        seed_randomness(0)
        names = answer.set_up(for_call=bool(call))
        if not call:
            with recorder.recording(may_exit=True):
                answer.run_program(names)
            return recorder.finish(names, None)
        # With no function to step into, all the work is done at the top level.
        is_script = not any(isinstance(it, FUNCTIONS_AND_LAMBDAS) for it in ast.walk(answer.tree))
        with recorder.recording() if is_script else contextlib.nullcontext():
            answer.load(names, has_input=bool(typed))
        console.rewind_input()
        seed_randomness(0)
        parts = answer.compiled_case(call, names, False)
        with recorder.recording():
            result = evaluate_case(call, names, None, parts)
            # A generator has not yet run a line. A check takes all its items, too.
            items = list(result) if inspect.isgenerator(result) else None
        shown = brief(result) if items is None else f"iter({brief(items)})"
        recorder.finish(names if is_script else None, shown)


def _echoing_input(prompt: object = "") -> str:
    line = read_line()
    sys.stdout.write(f"{prompt}{line}\n")
    return line
