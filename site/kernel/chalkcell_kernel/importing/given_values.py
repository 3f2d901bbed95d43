"""The values that a test has without the answer, though no literal may state them."""

import ast
import pickle
import random
import sys
from collections.abc import Iterable, Mapping
from typing import Any

from chalkcell_grader.syntax.scopes import DEFINITIONS, IMPORTS

from .code_templates import binds_of, last_name, one_import_each, reads_of, walk

# What these give depends on nothing that an answer does.
PURE_MODULES = frozenset(
    """bisect cmath collections copy datetime decimal fractions functools heapq itertools json math
    operator random re statistics string textwrap typing""".split()
)
CLOCKS = {"now", "today", "utcnow", "localtime", "gmtime"}
_LIBRARIES = {"numpy", "scipy", "pandas"}


class GivenValues:
    """Data counts only while it is as it was given, since the answer may change it in place."""

    def __init__(self, modules: Iterable[str]) -> None:
        self._modules = {*modules, *_LIBRARIES}
        self._code: set[str] = set()
        self._states: dict[str, bytes | None] = {}
        self._leads_to: dict[str, set[str]] = {}

    def note_setup(
        self, setup: list[ast.stmt], answers: list[ast.stmt], values: Mapping[str, Any]
    ) -> None:
        """Call it before the answer runs. What rests on an answer or on the date is not given."""
        theirs = binds_of(each for each in answers if not isinstance(each, IMPORTS))
        theirs |= binds_of(it for it in setup if not CLOCKS.isdisjoint(map(last_name, walk([it]))))
        while more := binds_of(it for it in setup if reads_of([it]) & theirs) - theirs:
            theirs |= more
        for statement in [*answers, *setup]:
            self.note_import(statement)
        for statement in (each for each in setup if not isinstance(each, IMPORTS)):
            for name in (binds_of([statement]) - theirs) & values.keys():
                self.forget(name)
                if isinstance(statement, DEFINITIONS):
                    self._code.add(name)
                    self._leads_to[name] = reads_of([statement])
                else:
                    self.note_data(name, values[name])
        self._code -= theirs

    def note_import(self, statement: ast.stmt) -> None:
        for each in one_import_each(statement) if isinstance(statement, IMPORTS) else ():
            module = getattr(each, "module", None) or vars(each)["names"][0].name
            if module.partition(".")[0] in self._modules:
                self._code |= binds_of([each])

    def note_data(self, name: str, value: object) -> None:
        self._states[name] = _state(value)

    def forget(self, name: str) -> None:
        self._code.discard(name)
        self._states.pop(name, None)
        self._leads_to.pop(name, None)

    def read_by(self, name: str) -> set[str]:
        return self._leads_to.get(name, set())

    def has(self, name: str, value: object) -> bool:
        state = self._states.get(name)
        return name in self._code or (state is not None and state == _state(value))

    def changed(self, names: Iterable[str], values: Mapping[str, Any]) -> list[str]:
        return [it for it in names if it in self._states and not self.has(it, values.get(it))]


def random_state() -> bytes | None:
    numpys = sys.modules.get("numpy.random")
    return _state((random.getstate(), numpys and numpys.get_state()))


def _state(value: object) -> bytes | None:
    try:
        return pickle.dumps(value)
    except Exception:
        return None
