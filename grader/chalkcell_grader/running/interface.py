"""What a solution shows of its task: which names are the answer's to define or to change."""

import ast
import builtins
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import ModuleType
from typing import Any

from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.syntax.scopes import global_uses
from chalkcell_grader.syntax.statements import TopLevel
from chalkcell_grader.syntax.syntax_tree import words_in

from .answer_forms import Form
from .objects import ITEMS, public_properties
from .prepared_answer import earlier_parts
from .rules import Rules
from .runner import Runner


@dataclass(frozen=True)
class Interface:
    """The fields mean what they do in `Rules`."""

    shared: list[str] = field(default_factory=list)
    worked_on: list[str] = field(default_factory=list)
    attributes: dict[str, list[str]] = field(default_factory=dict)
    tuple_fields: dict[str, list[str]] = field(default_factory=dict)

    def named_in(self, code: Iterable[str]) -> "Interface":
        """Only the names that `code` has. The rest, such as the solution's helpers, stay secret."""
        words = {word for each in code for word in words_in(each)}
        return Interface(
            [name for name in self.shared if name in words],
            self.worked_on,
            {name: it for name, it in self.attributes.items() if name in words},
            {name: it for name, it in self.tuple_fields.items() if name in words},
        )


def interface_of(
    solution: str,
    setup: str,
    cases: Sequence[tuple[str, str | None]],
    folder: str | None = None,
    uses: Sequence[Mapping[str, Any]] = (),
) -> Interface:
    """Runs the solution's top level. If that fails, the failure is reported elsewhere."""
    try:
        own, given = TopLevel(parse_code(solution).body), TopLevel(ast.parse(setup).body)
    except (SyntaxError, ValueError):
        return Interface()
    used = {name for each in own.statements for name in each.reads | each.reads_later}
    used |= {name for each in own.statements for name in each.binds_later}
    earlier = earlier_parts(Rules(setup, uses=uses))
    used -= {"display", *(earlier.known_names if earlier else ())}
    shared = (own.binds | (used - given.binds - set(vars(builtins)))) - (own.imported & given.binds)
    read = own.reached({name for each in own.statements if not each.defines for name in each.reads})
    worked_on = (given.reached(read) & given.binds) - given.definitions.keys()
    calls = [call for call, _ in cases if call]
    shared |= {name for call in calls if setup for name in _inspected(call, own, given)}
    found = Interface()
    if calls and (setup or uses or "class" in solution or "namedtuple" in solution):
        runner = Runner(solution, Rules(setup, shared=sorted(shared), uses=uses), folder)
        runner.read(Form())
        if not runner.finished:
            runner.run("None", next(stdin for call, stdin in cases if call))
            shared |= runner.answer.changed
            if earlier:
                shared |= _altered(own, earlier.known_names - given.binds, runner.answer.names)
            made = own.binds | (earlier.asked if earlier else set())
            found = _containers({name: runner.answer.names.get(name) for name in made}, calls)
    return replace(found, shared=sorted(shared), worked_on=sorted(worked_on))


def _altered(own: TopLevel, inherited: set[str], values: Mapping[str, object]) -> set[str]:
    """Earlier parts' variables that the top level changes in place. An answer may rebind one."""
    changed = {name for each in own.statements if not each.defines for name in each.changes}
    found = {name: values.get(name) for name in changed & inherited}
    return {name for name, it in found.items() if not (callable(it) or isinstance(it, ModuleType))}


def _inspected(call: str, own: TopLevel, given: TopLevel) -> set[str]:
    """The set-up's variables that a case looks at to see what the top level did to them.

    In `ordered, numbers`, the second part can only be there to show that `numbers` is unchanged.
    """
    try:
        body = ast.parse(call).body
    except (SyntaxError, ValueError):
        return set()

    def reached(nodes: Iterable[ast.AST]) -> set[str]:
        return given.reached({use.name for use in global_uses(nodes)})

    if not reached(body).isdisjoint(own.definitions):
        return set()
    parts = (reached([part]) for part in _parts(body))
    seen = {name for names in parts if names.isdisjoint(own.binds) for name in names}
    return (seen & given.binds) - given.definitions.keys() - given.imported


def _parts(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        match node:
            case ast.Expr(value):
                yield from _parts([value])
            case ast.Tuple(items) | ast.List(items) | ast.Dict(_, items) | ast.BoolOp(_, items):
                yield from _parts(items)
            case ast.expr():
                yield node


def _containers(values: dict[str, object], calls: list[str]) -> Interface:
    """How to compare the solution's subclasses of tuple, list, dict and set.

    One that a case names, and that has attributes beside its items, is compared as an object.
    """
    found = Interface()
    for name, kind in values.items():
        if isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields"):
            found.tuple_fields[name] = [*kind._fields]
            if properties := public_properties(kind):
                found.attributes[name] = [*kind._fields, *properties]
        elif isinstance(kind, type) and issubclass(kind, list | dict | set):
            found.attributes[name] = [ITEMS]
    return replace(found, attributes=found.named_in(calls).attributes)
