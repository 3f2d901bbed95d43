"""Runs an answer again and again within one job, each time from the same state."""

import ast
import builtins
import contextlib
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from chalkcell_grader.running import reset
from chalkcell_grader.running.answer_forms import Form
from chalkcell_grader.running.console import PlainConsole
from chalkcell_grader.running.prepared_answer import PreparedAnswer
from chalkcell_grader.running.rules import Rules, code_of_parts
from chalkcell_grader.syntax.scopes import DEFINITIONS, IMPORTS
from chalkcell_grader.syntax.syntax_tree import imported_modules

from .case_prelude import echo_prompts
from .code_templates import binds_of, code_of, is_main_guard, reads_of
from .given_values import GivenValues


class AnswerRuns:
    def __init__(self, code: str, setup: str, uses: Sequence[Mapping[str, Any]]) -> None:
        self.code = code
        self.opened: set[str] = set()  # The folder's files that have been read.
        self._answer = PreparedAnswer(code, Rules(setup, uses=uses), Form())
        self._folder = reset.SavedFolder(os.getcwd())
        self._files = {
            os.path.join(at, name) for at, _, names in os.walk(os.getcwd()) for name in names
        }
        self.own_modules = frozenset(name[:-3] for name in os.listdir() if name.endswith(".py"))
        self.models = {
            it for it in self.own_modules if Path(f"{it}.py").read_bytes() == code.encode()
        }
        before = [it for each in (*code_of_parts(uses), setup) for it in ast.parse(each).body]
        own = [each for each in ast.parse(code).body if not is_main_guard(each)]
        self._setup, self._own = ast.parse(setup).body, own
        self._parts = before[: len(before) - len(self._setup)]
        self.solved = {code_of(each.body) for each in own if isinstance(each, DEFINITIONS)}
        self._modules = ["random", "os", "time", *imported_modules(code)]
        self.given_names = binds_of([*before, *own])
        self.imported_names = binds_of(it for it in [*before, *own] if isinstance(it, IMPORTS))
        self._leads_to = {it.name: reads_of([it]) for it in before if isinstance(it, DEFINITIONS)}
        data = binds_of(before) - self._leads_to.keys()
        # What the answer defines, and the given data that it could change.
        self.at_stake = (binds_of(own) | (data & reads_of(own))) - self.imported_names
        # Setting one of these changes what the answer does.
        self.seen_names = self.given_names | (reads_of([*before, *own]) - vars(builtins).keys())
        # Given data that nothing reads. A test may use such a name for its own ends.
        assigned = binds_of(each for each in self._setup if isinstance(each, ast.Assign))
        self.spare_names = assigned - reads_of([*before, *own]) - binds_of([*self._parts, *own])
        self._output: Any = None

    def reached(self, names: set[str]) -> set[str]:
        """With those that the functions of the set-up read in turn."""
        while more := set[str]().union(*(self._leads_to.get(name, ()) for name in names)) - names:
            names = names | more
        return names

    def printed(self) -> int:
        return int(self._output.tell())

    def watch_files(self) -> None:
        def note(event: str, details: tuple[Any, ...]) -> None:
            is_named = event == "open" and isinstance(details[0], str | os.PathLike)
            if is_named and self._output and (path := os.path.abspath(details[0])) in self._files:
                self.opened.add(os.path.relpath(path, self._folder.path))

        sys.addaudithook(note)

    @contextlib.contextmanager
    def fresh(
        self, *, as_a_case: bool = True, given: GivenValues | None = None
    ) -> Iterator[dict[str, Any]]:
        """Gives the answer's names. In a case, `input` does not print its prompt."""
        modules = reset.SavedModules(self._modules)
        console = PlainConsole("")
        self._output = sys.stdout
        if not as_a_case:
            echo_prompts()  # type: ignore[no-untyped-call]
        try:
            reset.seed_randomness(0)
            names = self._answer.set_up(for_call=True)
            if given:
                given.note_setup(self._setup, [*self._parts, *self._own], names)
            self._answer.load(names, has_input=False)
            console.discard_output()
            reset.seed_randomness(0)
            yield names
        finally:
            self._output = None
            if mock := sys.modules.get("unittest.mock"):
                mock.patch.stopall()
            console.close()
            modules.restore()
            self._folder.restore()
