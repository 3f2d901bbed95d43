"""Runs changed programs on cases with as little around them as will do.

It is many times quicker than the ordinary runner and less exact, so what it finds is confirmed.
"""

import builtins
import io
import re
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from types import CodeType, FrameType, ModuleType
from typing import Any, TypeVar

from chalkcell_grader.adapters.drawing_watch import DrawingWatch, close_figures
from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.judging.case_marks import load_compare
from chalkcell_grader.running import reset
from chalkcell_grader.running.answer_forms import Form
from chalkcell_grader.running.console import only_prints, read_line
from chalkcell_grader.running.interruption import OutOfTime
from chalkcell_grader.running.prepared_answer import PreparedAnswer
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.running.runner import calls_a_function
from chalkcell_grader.running.snippets import compile_case, evaluate_case
from chalkcell_grader.running.written_files import WrittenFiles
from chalkcell_grader.syntax.syntax_tree import imported_modules

from .case_scores import ENDLESS, CaseScore, CaseScorer
from .step_limit import STEP, StepLimit
from .switched_program import CHANGED_FILE, CHOICE, REACHED, CompiledProgram

_T = TypeVar("_T")
_LONG_CALL = 300
_UNCHANGING = (ModuleType, int, float, str, bytes, frozenset, type(None))
_SLOW_TO_DEFINE = re.compile("dataclass|namedtuple|NamedTuple|Enum")


class QuickRunner:
    """Call `run` only within `in_charge_of`."""

    def __init__(
        self, code: str, rules: Rules, key: Key, form: Form, limit: StepLimit, folder: str | None
    ) -> None:
        self.cases, self.limit, self.rules = key.cases, limit, rules
        self.is_late = False
        self.names: dict[str, Any] = {}  # The module of the latest case.
        self.reached: set[int] = set()  # By traced programs.
        self.extra_names: dict[str, Any] = {}
        compare = load_compare(key.compare) if key.compare else None
        self._scorers = [CaseScorer(case, key, rules, compare) for case in key.cases]
        self._answer, self._form = PreparedAnswer(code, rules, form), form
        everything = [code, *rules.code_before, key.all_calls]
        has_files = rules.files or not all(map(only_prints, everything))
        writes = re.search("write|dump|save|to_|file *=|remove|['\"][wax]", "".join(everything))
        self._folder = reset.SavedFolder(folder) if folder and has_files and writes else None
        imported = [name for each in everything for name in imported_modules(each)]
        self._modules = reset.SavedModules([*imported, "time"])
        self._is_random = any("random" in each for each in everything)
        self._reads = any("input" in each or "stdin" in each for each in everything)
        self._loads_once = bool(_SLOW_TO_DEFINE.search(code)) and "global" not in code
        self._loaded: CompiledProgram | None = None
        self._set_up: dict[bool, tuple[dict[str, Any], dict[str, Any]]] = {}
        self._calls: dict[str, list[CodeType]] = {}
        self._output = io.StringIO()
        self._watch: DrawingWatch | None = None

    def in_charge_of(self, work: Callable[[], _T]) -> _T:
        """Whatever the programs print or do to modules, none of it outlasts the work."""
        builtins.input = _read_or_pass if self._form.skips_pauses else read_line
        sys.stdout = sys.stderr = self._output
        sys.stdin = io.StringIO()
        vars(time)["sleep"] = lambda _seconds: None
        try:
            with warnings.catch_warnings(action="ignore"):
                return work()
        finally:
            self._modules.restore()

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        """The signal handler for a search whose time is up. It interrupts only a program."""
        self.is_late = True
        if any(each.f_code.co_filename == CHANGED_FILE for each in _frames(frame)):
            raise OutOfTime

    def run(self, program: CompiledProgram, index: int, budget: int) -> CaseScore:
        if self.is_late:
            raise OutOfTime
        scorer = self._scorers[index]
        self._watch = DrawingWatch() if self.rules.draws else None
        try:
            score = self._ended(scorer, self._evaluate(program, scorer.case, budget))
        except BaseException as error:
            if isinstance(error, SystemExit) and not scorer.case.call:
                score = self._ended(scorer, None)
            else:
                score = scorer.raised(error, _line_of(error, program))
        if self._watch:
            self._watch.close()
        close_figures()
        if self._folder:
            self._folder.restore()
        return ENDLESS if self.limit.is_exhausted else score

    def _ended(self, scorer: CaseScorer, value: object) -> CaseScore:
        printed, files = self._output.getvalue(), self._files(scorer.case)
        if self._watch:
            return scorer.drew(value, printed, files, self._watch)
        return scorer.returned(value, printed, files)

    def _evaluate(self, program: CompiledProgram, case: Case, budget: int) -> object:
        call, step = case.call, self.limit.start(budget)
        if program is self._loaded and call:
            self.names[STEP] = step
        else:
            names = self.names = self._fresh_names(bool(call))
            names[STEP], names[CHOICE] = step, program.choice
            names.update(self.extra_names)
            self._begin(case)
            if self._watch:
                self._watch.after_setup()
            exec(program.code, names)
            if self._watch and calls_a_function(call, names):
                self._watch.forget_trials()
            self._loaded = program if self._loads_once and call else None
        if not call:
            return None
        self._begin(case)
        if call not in self._calls:
            # The case's own variables must not take the place of the answer's.
            apart = self._answer.compiled_case(call, self.names, wrapped=False)
            self._calls[call] = apart or (compile_case(call) if len(call) < _LONG_CALL else [])
        if not (parts := self._calls[call]):
            return evaluate_case(call, self.names)
        for part in parts:
            value = eval(part, self.names)
        return value

    def _begin(self, case: Case) -> None:
        if self._output.closed or self._output.tell():
            sys.stdout = sys.stderr = self._output = io.StringIO()
        if self._reads:
            sys.stdin = io.StringIO(case.input or "", newline=None)
        if self._is_random:
            reset.seed_randomness(0)

    def _fresh_names(self, for_call: bool) -> dict[str, Any]:
        """`setup` runs again only if it makes something that a case could change."""
        if for_call in self._set_up:
            names, saved = self._set_up[for_call]
            names.clear()
            names.update(saved)
            return names
        names = self._answer.set_up(for_call=for_call)
        names.update(self.limit.helpers, **{REACHED: self.reached.add})
        made = (value for name, value in names.items() if not name.startswith("__"))
        is_fixed = all(callable(value) or isinstance(value, _UNCHANGING) for value in made)
        if is_fixed and not self.rules.draws:
            self._set_up[for_call] = names, dict(names)
        return names

    def _files(self, case: Case) -> dict[str, Any]:
        if not (self._folder and case.files):
            return {}
        for value in self.names.values():
            if isinstance(value, io.IOBase):
                value.close()
        return WrittenFiles(self._folder, list(case.files)).contents()


def _frames(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def _line_of(error: BaseException, program: CompiledProgram) -> int:
    line, trace = 0, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == CHANGED_FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    return program.lines[line] if line and 0 < line < len(program.lines) else 0


def _read_or_pass(_prompt: object = "", /) -> str:
    """For a program that ends with "press Enter"."""
    return sys.stdin.readline().removesuffix("\n")
