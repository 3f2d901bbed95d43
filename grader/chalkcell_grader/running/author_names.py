"""Keeps an answer's own names from changing what `setup` and the cases mean.

All three run in one module, as they would in one file. Where the answer takes over a name, the
author's code reads the earlier value from a table, and the answer's functions still see their own.
"""

import ast
import builtins
import contextlib
import enum
import pickle
import re
from collections.abc import Callable, Iterable, Set
from types import ModuleType
from typing import Any

from chalkcell_grader.syntax.scopes import Use, bound_names, global_uses
from chalkcell_grader.syntax.statements import TopLevel, does_work, only_defines
from chalkcell_grader.syntax.syntax_tree import SETUP_FILE, rewrite, setup_tree, words_in

from .objects import ANSWER_MODULES
from .rules import Rules

_TABLE = "__given__"
_MISSING = object()
_CACHES = {"__slotnames__", "__annotations__", "__annotations_cache__"}  # Python adds these.
_NAME_FIELDS = {ast.Name: "id", ast.alias: "asname", ast.FunctionDef: "name"}
_MAY_BIND = re.compile("=|for |as |def |import ")


class AuthorNames:
    """For one answer. In each case, call `after_setup` and `after_answer`."""

    def __init__(self, code: str, answer: ast.Module, rules: Rules) -> None:
        self._shared, self._worked_on = set(rules.shared or ()), rules.worked_on
        self._works = does_work(answer.body)
        tree = setup_tree(rules.setup)
        self._own: set[str] = set()
        self._rebound_later: set[str] = set()
        self._at_risk: set[str] = set()
        if not only_defines(answer.body, self._shared) or "global" in words_in(code):
            tree = ast.parse(rules.setup, SETUP_FILE)  # A tree of its own, which is rewritten.
            self._find_risks(tree, global_uses(answer.body))
        # A case that sets `total` must not overwrite the answer's `total`, or supply a missing one.
        self._private = words_in(code) - self._shared - words_in(rules.setup)
        self._private -= {name for part in rules.uses for name in part.get("asked", ())}
        self._asked_builtins = [name for name in self._shared if hasattr(builtins, name)]
        self.setup = tree
        self._before: dict[str, Any] = {}
        self._states: dict[str, Any] = {}

    def _find_risks(self, setup: ast.Module, uses: list[Use]) -> None:
        self._own = {use.name for use in uses if use.binds} - self._shared
        self._rebound_later = {use.name for use in uses if use.binds and use.later}
        program = TopLevel(setup.body)
        at_risk = set(self._own)
        if self._works or "*" in self._own:
            at_risk |= program.binds
        if "*" in self._own or any("builtins" in use.name for use in uses):
            at_risk |= set(vars(builtins))
        # What the set-up's own functions change, such as a robot's place, is there to be changed.
        moving = program.changed_by(program.definitions) - program.definitions.keys()
        self._at_risk = at_risk - self._shared - (moving & program.binds)
        reads = (use for use in global_uses(setup.body) if use.later and not use.binds)
        _read_from_table(setup, reads, self._at_risk)

    def prepare(self, names: dict[str, Any]) -> None:
        names[_TABLE] = {}

    def after_setup(self, names: dict[str, Any]) -> None:
        self._before = {name: _value(names, name) for name in self._at_risk}
        if self._works:
            self._states = {name: _state(value) for name, value in self._before.items()}
        names[_TABLE].update((name, it) for name, it in self._before.items() if callable(it))

    def after_answer(self, names: dict[str, Any]) -> set[str]:
        """Returns the names that the answer has taken over or changed."""
        table: dict[str, Any] = names[_TABLE]
        table.clear()
        changed: set[str] = set()
        for name, before in self._before.items():
            now, state = _value(names, name), self._states.get(name)
            if before is _MISSING:
                continue
            if isinstance(before, type):
                changed |= {name} if _restore_class(before, state) else set()
            elif state is not None and _state(now) == state:
                continue  # Perhaps a copy that the learner pasted, which serves as well.
            elif state is not None and _state(before) != state:
                changed.add(name)
                with contextlib.suppress(Exception):
                    before = before if name in self._worked_on else pickle.loads(state)
            if now is not before or (name in self._rebound_later and callable(before)):
                table[name] = before
        # Where the task is to write `max`, the case must not fall back on Python's own.
        table.update((it, _undefined(it)) for it in self._asked_builtins if it not in names)
        return changed | table.keys()

    def case(self, call: str, names: dict[str, Any]) -> ast.Module | None:
        """The case, rewritten to avoid the answer's names. None if no name clashes."""
        table = names[_TABLE]
        at_stake = table.keys() | self._private if _MAY_BIND.search(call) else table
        if not at_stake or words_in(call).isdisjoint(at_stake):
            return None
        tree = ast.parse(call)
        uses = global_uses(tree.body)
        for name in bound_names(uses):
            if name in table and not callable(table[name]):
                names[name] = table.pop(name)  # The case sets it for the answer to read.
            elif name in table or name in self._private:
                names[f"{name} of the case"] = table.pop(name, vars(builtins).get(name))
                _rename([use.node for use in uses if use.name == name], f"{name} of the case")
        _read_from_table(tree, (use for use in uses if not use.binds), table.keys())
        return tree


def _undefined(name: str) -> Callable[..., object]:
    def call(*_: object, **__: object) -> object:
        raise NameError(f"name '{name}' is not defined", name=name)

    return call


def _value(names: dict[str, Any], name: str) -> Any:
    return names.get(name, vars(builtins).get(name, _MISSING))


def _state(value: object) -> Any:
    """A copy by which to detect and undo a change to the value. None if it cannot be copied."""
    if isinstance(value, type):
        is_plain = value.__module__ in ANSWER_MODULES and not isinstance(value, enum.EnumType)
        members = vars(value).items() if is_plain else ()
        return {name: (it, None if callable(it) else _state(it)) for name, it in members}
    if callable(value) or isinstance(value, ModuleType) or value is _MISSING:
        return None
    try:
        return pickle.dumps(value)
    except Exception:
        return None


def _restore_class(kind: type, state: dict[str, Any] | None) -> bool:
    """Returns whether it had changed."""
    found = {}
    for name, (before, pickled) in (state or {}).items():
        if isinstance(pickled, bytes) and _state(before) != pickled:
            found[name] = pickle.loads(pickled)
        elif vars(kind).get(name, _MISSING) is not before:
            found[name] = before
    for name, value in found.items():
        setattr(kind, name, value)
    return bool(found or (state and vars(kind).keys() - state.keys() - _CACHES))


def _rename(nodes: list[ast.AST], name: str) -> None:
    """Renames all of the nodes, or none if one is an `import a.b` or a `case` pattern."""
    fields = [_NAME_FIELDS.get(type(node)) for node in nodes]
    if all(fields) and not any("." in getattr(node, "name", "") for node in nodes):
        for node, field in zip(nodes, fields, strict=True):
            setattr(node, str(field), name)


def _read_from_table(tree: ast.Module, reads: Iterable[Use], names: Set[str]) -> None:
    chosen = {use.node for use in reads if use.name in names}

    def redirected(node: ast.AST) -> ast.AST:
        if not (isinstance(node, ast.Name) and node in chosen):
            return node
        key, table = ast.Constant(node.id), ast.Name(_TABLE, ast.Load())
        given = ast.Subscript(table, key, ast.Load())
        choice = ast.IfExp(ast.Compare(key, [ast.In()], [table]), given, node)
        return ast.fix_missing_locations(ast.copy_location(choice, node))

    if chosen:
        rewrite(tree, redirected)
