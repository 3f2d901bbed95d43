"""Writes the code of cases from a test's steps. Cases share no state, so each repeats some."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from chalkcell_grader.syntax.scopes import COMPREHENSIONS, DEFINITIONS, global_uses

from .code_templates import (
    assignment,
    binds_of,
    free_name,
    fresh,
    last_name,
    reads_of,
    statements,
    substituted,
    walk,
    walk_own,
)
from .literals import is_long_constant
from .needed_code import StatementIndex, only_defines
from .trace_steps import TraceStep

_REPEATS = (ast.For, ast.While, ast.Lambda, *DEFINITIONS, *COMPREHENSIONS)


def steps_before(steps: Sequence[TraceStep], at: int) -> list[TraceStep]:
    """Without those that only served earlier checks on other data."""
    group_of = _groups(steps[: at + 1])
    checked = {group_of[step] for step in steps[:at] if step.expectation}
    lasting = {group_of[step] for step in steps[:at] if not (step.is_passing or step.on_demand)}
    over = checked - lasting - {group_of[steps[at]]}
    return [step for step in steps[:at] if step.on_demand or group_of[step] not in over]


def _groups(steps: Sequence[TraceStep]) -> dict[TraceStep, object]:
    """Steps that share a variable are of one group."""
    parents: dict[object, object] = {}

    def root(key: object) -> object:
        while (parent := parents.get(key, key)) != key:
            parents[key] = key = parents.get(parent, parent)
        return key

    for step in steps:
        for number in step.objects:
            parents[root(number)] = root(step)
    return {step: root(step) for step in steps}


def case_ending_in(
    before: Sequence[TraceStep], last: TraceStep, result: ast.expr, seen: set[str]
) -> list[ast.stmt]:
    """`seen` has the names that the answer may read."""
    lines = [(step, step.node) for step in before if not step.expectation or _does_work(step.node)]
    if not last.within or not any(
        isinstance(it, ast.Call | ast.Attribute) for it in walk([result])
    ):
        return _tidied(_written_out([*lines, (replace(last, within=()), ast.Expr(result))]), seen)
    name = _unused("result", [*before, last])
    return _tidied(
        [*_written_out([*lines, (last, assignment(name, result))]), *statements(name)], seen
    )


def gathering_case(
    steps: Sequence[TraceStep], results: dict[TraceStep, ast.expr]
) -> list[ast.stmt]:
    """It gives a list, with an item for each check."""
    name = _unused("results", steps)
    lines = [
        (
            step,
            statements(f"{name}.append(A)", A=results[step])[0] if step in results else step.node,
        )
        for step in steps
    ]
    return [*statements(f"{name} = []"), *_written_out(lines), *statements(name)]


def as_raising(body: list[ast.stmt], seen: set[str]) -> tuple[list[ast.stmt], str] | None:
    """The code that must raise, and the exception, if no earlier statement could raise it."""
    match body:
        case [
            *before,
            ast.With([ast.withitem(ast.Call(ast.Name("catching"), [kind]))], tried),
            ast.Expr(ast.Attribute(attr="raised")),
        ]:
            if (
                last_name(kind)
                and not isinstance(kind, ast.Call)
                and seen.isdisjoint(reads_of(before) | binds_of(before))
            ):
                own = [each for each in before if binds_of([each]) != {"catching"}]
                return _tidied([*StatementIndex(own).needed_by(tried), *tried], seen), last_name(
                    kind
                )
    return None


def _unused(name: str, steps: Sequence[TraceStep]) -> str:
    return free_name(name, lambda it: any(it in step.reads | step.binds for step in steps))


def _does_work(node: ast.AST) -> bool:
    calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
    return any(ast.unparse(each.func) not in _ONLY_LOOK for each in calls)


_ONLY_LOOK = {"type", "str", "len", "isinstance", "bool", "hasattr", "re.search"}
_ONLY_LOOK |= {"text_contains", "text_starts_with", "text_ends_with"}


def _written_out(lines: list[tuple[TraceStep, ast.stmt]]) -> list[ast.stmt]:
    """Steps that are only there on demand stay if a later line reads what they bind."""
    wanted: set[str] = set()
    hidden: dict[str, set[str]] = {}  # What a definition's body needs, if a line names it.
    kept: list[tuple[TraceStep, ast.stmt]] = []
    for step, _ in lines:
        hidden |= dict.fromkeys(step.binds, step.reads | reads_of([step.node]))
    for step, node in reversed(lines):
        if not step.on_demand or step.binds & wanted:
            wanted -= step.binds if step.on_demand and not only_defines(node) else set()
            wanted |= _reached(step, node, hidden)
            kept.append((step, node))
    bindings = [name for step, _ in kept for name in step.binds]
    placed = [(step.within, node) for step, node in reversed(kept)]
    # A constant was written down where it was first needed, which may be inside a `with`.
    constants = [
        it for _, it in placed if is_constant(it) and bindings.count(min(binds_of([it]))) == 1
    ]
    return fresh([*constants, *_nested([each for each in placed if each[1] not in constants])])


def is_constant(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign([ast.Name(name)], value):
            return name.isupper() and not reads_of([value])
    return False


def _reached(step: TraceStep, node: ast.stmt, hidden: dict[str, set[str]]) -> set[str]:
    """A check that is judged by its value no longer needs what it was compared with."""
    if not step.expectation:
        return step.reads
    found, pending = set[str](), list(reads_of([node]))
    while pending:
        if (name := pending.pop()) in step.reads - found:
            found.add(name)
            pending += hidden.get(name, ())
    return found


def _nested(lines: list[tuple[tuple[ast.withitem, ...], ast.stmt]]) -> list[ast.stmt]:
    top: list[ast.stmt] = []
    open_blocks: list[ast.With] = []
    for within, node in lines:
        while [block.items[0] for block in open_blocks] != list(within[: len(open_blocks)]):
            open_blocks.pop()
        for item in within[len(open_blocks) :]:
            block = ast.With([item], [])
            (open_blocks[-1].body if open_blocks else top).append(block)
            open_blocks.append(block)
        body = open_blocks[-1].body if open_blocks else top
        body.append(node)
    for block in (each for each in list(walk(top)) if isinstance(each, ast.With)):
        block.body = [each for each in block.body if not isinstance(each, ast.Pass)] or block.body
    return top


def _tidied(body: list[ast.stmt], seen: set[str]) -> list[ast.stmt]:
    """A name that is read once gives way to its value, so that most cases are a single call."""
    read = reads_of(body) | seen
    for item in (each for each in walk_own(body) if isinstance(each, ast.withitem)):
        if isinstance(item.optional_vars, ast.Name) and item.optional_vars.id not in read:
            item.optional_vars = None
    at = len(body) - 2
    while at >= 0:
        match body[at]:
            case ast.Assign([ast.Name(name)], value) if name not in seen and _can_move(
                name, value, body, at
            ):
                body[at:] = [substituted(each, {name: value}) for each in body[at + 1 :]]
        at -= 1
    return body


def _can_move(name: str, value: ast.expr, body: list[ast.stmt], at: int) -> bool:
    uses = [use for use in global_uses([*body[:at], *body[at + 1 :]]) if use.name == name]
    later = global_uses(body[at + 1 :])
    if len(uses) != 1 or uses[0].binds or uses[0] not in later:
        return False
    repeating = (each for each in walk(body) if isinstance(each, _REPEATS))
    if any(each is uses[0].node for each in walk(repeating)):
        return False
    if not reads_of([value]) - {"float", "set", "frozenset", "range"}:
        return not is_long_constant(name, ast.unparse(value))
    # Anything else moves only into the result, and only if nothing else there runs before it.
    others = {use.name for use in later[: later.index(uses[0])]}
    is_last = at == len(body) - 2 and isinstance(body[-1], ast.Expr)
    return is_last and others <= {*_ONLY_LOOK, "sorted", "list", "set", "round", "abs"}
