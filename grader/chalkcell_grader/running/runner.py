"""Runs an answer on cases, one at a time, and replies with plain JSON. It judges nothing."""

import contextlib
import contextvars
import functools
import json
import sys
import time
from collections.abc import Callable, Iterator
from types import FrameType, FunctionType
from typing import TYPE_CHECKING, Any

from chalkcell_grader.errors.tracebacks import describe, is_learners, make_room, register_source
from chalkcell_grader.syntax import syntax_tree
from chalkcell_grader.values import Encoder, PastLimit, Wire, encode

from . import reset
from .answer_forms import Form, muted_copies
from .console import Console, PlainConsole, only_prints
from .displaying import did_more_than_print
from .interruption import OutOfTime
from .prepared_answer import PreparedAnswer
from .rules import Rules
from .snippets import evaluate_case
from .true_types import true_types
from .written_files import WrittenFiles

if TYPE_CHECKING:
    from chalkcell_grader.adapters.drawing_watch import DrawingWatch

MAX_ANSWER_CHARACTERS = 100_000
_OWN_FRAMES = 10  # Added to the recursion limit, so that the runner's calls cost the answer none.
_DEEPEST_TREE = 50_000  # Each `elif` of a long chain is a level, and takes a few calls to read.

_Console = Console | PlainConsole


class Runner:
    """One answer. Call `read`, then `run` for each case until `finished`."""

    answer: PreparedAnswer

    def __init__(self, code: str, rules: Rules, folder: str | None = None) -> None:
        self.finished = False
        self._code, self._rules = code, rules
        self._folder = reset.SavedFolder(folder) if folder else None
        self._expired = False
        self._slept = 0.0
        self._watch: DrawingWatch | None = None
        self._only_prints = all(map(only_prints, [code, *rules.code_before]))
        self._real_sleep = time.sleep
        self._modules = reset.SavedModules(_preload(code, *rules.code_before))

    def read(self, form: int | Form = 0) -> str:
        error, stage, starter = None, "setup", self._rules.starter
        try:
            require_short(self._code)
            syntax_tree.setup_tree(self._rules.setup)  # Its syntax error is not the answer's.
            stage = "top"
            with _recursion_limit(_DEEPEST_TREE):
                self.answer = PreparedAnswer(self._code, self._rules, form)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as failure:
            error = vars(describe(failure, self._code, stage))
        register_source(self._code)
        forbidden = [] if error else self._forbidden()
        self.finished = bool(error or forbidden)
        muted = 0 if error else muted_copies(self.answer.forms, self._code, self._rules)
        return json.dumps(
            {
                "syntax_error": error,
                "forbidden": forbidden,
                "untouched": starter is not None and syntax_tree.same_program(self._code, starter),
                "forms": 1 if error else len(self.answer.forms),
                **({"muted": muted} if muted else {}),
            }
        )

    def run(self, call: str, stdin: str | None = None) -> str:
        """Run one case. With no `call`, the answer is a whole program."""
        self._expired, self._slept = False, 0
        reply: dict[str, Any] = {"ending": "returned"}
        is_plain = self._only_prints and only_prints(call)
        asked = self._rules.files
        files = WrittenFiles(self._folder, asked) if self._folder and asked else None
        on_open = files.note_opening if files else None
        console = PlainConsole(stdin or "") if is_plain else Console(stdin or "", on_open)
        time.sleep = self._sleep  # type: ignore[assignment]
        sys.path = sys.path.copy()
        sys.setrecursionlimit(sys.getrecursionlimit() + _OWN_FRAMES)
        reset.seed_randomness(0)
        if self._rules.draws:
            from chalkcell_grader.adapters.drawing_watch import DrawingWatch

            self._watch = DrawingWatch()
        try:
            # NumPy keeps its settings in the context.
            contextvars.copy_context().run(self._attempt, call, stdin is not None, console, reply)
        except OutOfTime:
            pass
        finally:
            self._modules.restore_builtins()
            printed = console.close()
            if self._watch:
                self._watch.close()
            self._modules.restore()
            time.sleep = self._real_sleep
        if files and not self._expired:
            reply.update(files.reply())
        if self._folder:
            self._folder.restore()
        if self._expired:
            reply["ending"] = "timeout"
        if printed:
            reply["printed"] = printed
        if did_more_than_print():
            reply["display_acted"] = True
        if forbidden := self._forbidden():
            reply["forbidden"] = forbidden
        self.finished |= bool(forbidden) or reply["ending"] not in ("returned", "raised")
        return json.dumps(reply)

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        """The signal handler for a case whose time is up. It never interrupts the clean-up."""
        while frame and frame.f_code is not Runner._attempt.__code__:
            frame = frame.f_back
        if frame:
            self._expired = True
            raise OutOfTime

    def _forbidden(self) -> list[tuple[int, str]]:
        return [(line, entry) for entry, line in self.answer.forbidden.found.items()]

    def _sleep(self, seconds: float, /) -> None:
        """A pause counts in full, however little of the processor it takes."""
        self._slept += seconds
        if self._slept > self._rules.seconds:
            self.interrupt(0, sys._getframe())
        self._real_sleep(seconds)

    def _attempt(
        self, call: str, has_input: bool, console: _Console, reply: dict[str, Any]
    ) -> None:
        try:
            if not call:
                return self._run_program(console, reply)
            result = self._evaluate(call, has_input, console, reply)
            self._modules.restore_builtins()
            figure = self._watch and self._watch.returned(result, Encoder(self._rules))
            reply["value"] = figure or encode(result, self._rules)
            if types := true_types(result):
                reply["types"] = types
            self._note_drawing(reply)
            console.flush()
        except PastLimit as limit:
            reply["ending"] = limit.args[0]
        except OutOfTime:
            raise
        except BaseException as error:
            make_room(error)
            self._modules.restore_builtins()
            if not call and isinstance(error, SystemExit) and not error.code:
                return  # A whole program may end itself.
            stage = self.answer.stage
            # Top-level code that reads the case's input is part of the case.
            on_its_own = stage != "call" and bool(call) and not has_input
            stage = stage if on_its_own or stage == "setup" else "call"
            described = describe(error, self._code, stage)
            if self.answer.earlier:
                described = self.answer.earlier.explain(error, described)
            reply.update(ending="raised", error=vars(described))
            self.finished = on_its_own

    def _note_drawing(self, reply: dict[str, Any]) -> None:
        if self._watch:
            try:
                reply["drawn"] = self._watch.drawn(Encoder(self._rules))
            except Exception:  # The case may not be about the figure, and then must not fail.
                reply["drawn"] = ["opaque", "Figure", ""]

    def _run_program(self, console: _Console, reply: dict[str, Any]) -> None:
        names = self.answer.set_up(for_call=False)
        if self._rules.setup:
            console.discard_output()
        try:
            self.answer.run_program(names)
            self._note_drawing(reply)
        except SystemExit:
            self._note_drawing(reply)
            raise
        finally:
            console.exit()
            console.flush(names.values())

    def _evaluate(
        self, call: str, has_input: bool, console: _Console, reply: dict[str, Any]
    ) -> object:
        names = self.answer.set_up(for_call=True)
        if self._watch:
            self._watch.after_setup()
        self.answer.load(names, has_input=has_input)
        if self._watch and calls_a_function(call, names):
            self._watch.forget_trials()
        # The call starts afresh, whatever the top level printed, read or drew at random.
        console.discard_output()
        if has_input:
            console.rewind_input()
        reset.seed_randomness(0)
        wrap = functools.partial(_keeping_args, reply) if self._rules.keep_args else None
        parts = self.answer.compiled_case(call, names, wrap is not None)
        return evaluate_case(call, names, wrap, parts)


def require_short(code: str) -> None:
    if len(code) > MAX_ANSWER_CHARACTERS:
        raise ValueError(f"an answer may have {MAX_ANSWER_CHARACTERS:,} characters at most")


def calls_a_function(call: str, names: dict[str, Any]) -> bool:
    """One of the answer's. Otherwise the case looks at what the top level did."""
    used = (names.get(word) for word in syntax_tree.words_in(call))
    return any(isinstance(it, FunctionType) and is_learners(it.__code__.co_filename) for it in used)


def _keeping_args(reply: dict[str, Wire], function: Callable[..., object]) -> Callable[..., object]:
    def call(*args: object, **named: object) -> object:
        reply["args"] = encode((*args, *named.values()), Rules(whole_arrays=True))
        return function(*args, **named)

    return call


@contextlib.contextmanager
def _recursion_limit(limit: int) -> Iterator[None]:
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(limit)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


def _preload(*programs: str) -> list[str]:
    """Import the standard modules that they will, so that their clean state can be saved."""
    names = [name for code in programs for name in syntax_tree.imported_modules(code)]
    for name in filter(syntax_tree.is_quiet_standard_module, names):
        with contextlib.suppress(ImportError):
            __import__(name)
    return names
