"""Makes each test of a module a script that can run by itself among the answer's names."""

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from .code_templates import binds_of, fresh, reads_of, statements, walk
from .dissolving import DissolvedClass, in_answers_module, the_answers_module, with_plain_names
from .needed_code import StatementIndex
from .script_cases import TestScript
from .script_writer import ScriptWriter, is_fixture

if TYPE_CHECKING:
    from chalkcell_pytest.collection import CollectedTest


class Flattener:
    def __init__(self, module: str, given: set[str], imported: set[str]) -> None:
        self._given = given
        self._module = in_answers_module(module, given, imported)
        self._classes = {it.name: it for it in walk(self._module) if isinstance(it, ast.ClassDef)}
        self._taken = {*given, *binds_of(self._module)}
        self._helpers = [each for each in self._module if not _is_for_pytest(each)]
        self._owners: dict[type | None, tuple[DissolvedClass, StatementIndex]] = {}

    def script(self, tests: Sequence["CollectedTest"]) -> TestScript:
        """Of the last test. The others run before it, as they did in the file."""
        owner, shared = self._owner(tests[-1].classes[-1] if tests[-1].classes else None)
        writer = ScriptWriter(self._module, owner, self._given | shared.bound)
        for at, test in enumerate(tests):
            writer.add(test, is_first=at == 0)
        prelude = [*the_answers_module(), *statements("self = unittest.TestCase()")]
        parts = ([*prelude, *shared.needed_by(writer.script)], writer.script)
        prelude, body = (with_plain_names(fresh(each), self._given) for each in parts)
        return TestScript(body, prelude)

    def _owner(self, kind: type | None) -> tuple[DissolvedClass, StatementIndex]:
        """With all the code outside a test that it might need."""
        if kind not in self._owners:
            own = (it for it in getattr(kind, "__mro__", ()) if it.__module__ == "test_answer")
            lineage = [self._classes[it.__name__] for it in own if it.__name__ in self._classes]
            owner = DissolvedClass(lineage, self._taken, list(filter(is_fixture, self._module)))
            self._owners[kind] = owner, StatementIndex([*self._helpers, *owner.statements])
        return self._owners[kind]


def _is_for_pytest(node: ast.stmt) -> bool:
    """Whether it only tells pytest what to run."""
    if isinstance(node, ast.ClassDef):
        return any(
            name.startswith("test") for name in binds_of(node.body)
        ) or "TestCase" in ast.unparse(ast.Tuple(node.bases))
    sets_tests = "setattr" in reads_of([node]) and not isinstance(node, ast.FunctionDef)
    return is_fixture(node) or sets_tests or binds_of([node]) == {"pytestmark"}
