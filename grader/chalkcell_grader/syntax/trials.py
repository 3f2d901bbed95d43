"""Tells the statements that do what was asked from those with which a learner tried it out.

The text cannot always show which is which. So these are only ways to run an answer: it is also
run as written, and the cases decide.
"""

import ast
import itertools
import re
from collections.abc import Set

from .scopes import root_name
from .statements import Statement, TopLevel, exits

# A call such as `random.seed(1)` or `sys.setrecursionlimit(9999)` prepares a module for later use.
_SETTING = re.compile(r"seed|set.*|register.*|.*filter.*|basicConfig|append|insert")


class TrialFinder:
    """`asked` are the names that the cases take from the answer; `given` those that it is given.

    Each public method gives the indexes of the statements to keep.
    """

    def __init__(self, body: list[ast.stmt], asked: Set[str], given: Set[str]) -> None:
        self._program = program = TopLevel(body)
        self._statements = program.statements
        self._asked, self._given = asked, given - asked
        self.functions = asked & (program.definitions.keys() | (program.binds & _called(body)))
        self._needed_by_functions = program.reached(self.functions)
        self._trials = [at for at, each in enumerate(self._statements) if self._tries(each)]

    @property
    def has_trials(self) -> bool:
        return bool(self._trials) or not self.functions

    def needed(self, worked_on: Set[str]) -> set[int]:
        """The statements that the asked names may depend on. `worked_on` are a script's inputs."""
        if not self.functions:  # A script needs every statement, except to print or ask.
            optional = (each.only_shows or "input" in each.reads for each in self._statements)
            kept = {at for at, is_optional in enumerate(optional) if not is_optional}
        else:
            kept = self._definitions() | self._touching((self._asked - self.functions) | worked_on)
        # An `exit()` above the answer is kept, or code that never defines it would pass.
        start = itertools.takewhile(lambda it: self._asked.isdisjoint(it.binds), self._statements)
        kept |= {at for at, each in enumerate(start) if exits(each.node)}
        modules = self._program.imported
        needed = set(self._asked - self.functions)
        for at, each in reversed(list(enumerate(self._statements))):
            effects = self._effects(each)
            for_functions = effects & self._needed_by_functions - modules
            if self._is_trial_data(at):
                for_functions -= self._given
            if at in kept or for_functions or effects & needed or _sets_up(each.node, modules):
                kept.add(at)
                needed |= self._program.reached(each.reads) - modules
        return kept

    def to_the_last_definition(self) -> set[int]:
        """All up to the last definition if a trial follows that, and otherwise everything."""
        end = max((at for at in self._definitions() if self._statements[at].defines), default=-1)
        return set(range(end + 1 if self._precedes_a_trial(end) else len(self._statements)))

    def to_the_first_trial(self) -> set[int]:
        return set(range(min(self._trials, default=len(self._statements)))) | self._definitions()

    def _precedes_a_trial(self, at: int) -> bool:
        return bool(self._trials) and self._trials[-1] >= at

    def _is_trial_data(self, at: int) -> bool:
        """Whether a value that it gives to one of the set-up's names is only for a trial."""
        is_below = any(each.binds & self.functions for each in self._statements[:at])
        match self._statements[at].node:
            case ast.Assign(value=ast.Constant()) if not is_below:
                return False  # `LIMIT = 11` is then the answer's own constant.
            case ast.Assign(value=ast.List() | ast.Dict() | ast.Set() | ast.Tuple()) if is_below:
                return True  # Though the trial itself may have been deleted.
        return self._precedes_a_trial(at)

    def _definitions(self) -> set[int]:
        """The imports and definitions, except those that only trials use, such as `test_mean`."""
        reached = self._program.reached
        tried = (self._statements[at] for at in self._trials)
        for_trials = reached({name for each in tried for name in each.reads | each.reads_later})
        for_trials -= self._needed_by_functions | self._asked
        return {
            at
            for at, each in enumerate(self._statements)
            if each.imports
            or getattr(each.node, "decorator_list", None)
            or (each.defines and at not in self._trials and each.binds.isdisjoint(for_trials))
        }

    def _tries(self, each: Statement) -> bool:
        if self.functions and ("input" in each.reads or (each.defines and "input" in each.binds)):
            return True  # It asks for a trial's data, or stands in for someone who types it.
        if each.defines and not each.binds.isdisjoint(self._program.reached(self._asked)):
            return False
        if isinstance(each.node, ast.Assign) and isinstance(each.node.value, ast.Constant):
            return False  # As in `Account.opened = 0`.
        return not self.functions.isdisjoint(self._program.reached(each.reads | each.reads_later))

    def _effects(self, each: Statement) -> set[str]:
        if each.only_shows:
            return set()
        if each.defines:
            return each.binds - {"input"}
        called = self._program.reached(each.reads)
        if not self._tries(each):
            return each.binds | each.changes | self._program.changed_by(called)
        # A trial may still fill a table: `PRIMES = [n for n in range(99) if is_prime(n)]`.
        effects = each.binds | self._program.changed_by(called - self._needed_by_functions)
        if not isinstance(each.node, ast.Expr):
            effects |= each.changes
        # As in `mean = mean([1, 2])`, which loses the function that it tried.
        return effects if _rebinds_itself(each.node) else effects - self.functions

    def _touching(self, variables: Set[str]) -> set[int]:
        """Those that could change these variables, also under other names."""
        found, aliases = set(), set(variables)
        for at, each in enumerate(self._statements):
            if each.defines or each.only_shows or at in self._trials:
                continue
            if not aliases.isdisjoint(self._program.reached(each.reads)):
                found.add(at)
                aliases |= each.binds
        return found


def _called(body: list[ast.stmt]) -> set[str]:
    calls = (node for each in body for node in ast.walk(each) if isinstance(node, ast.Call))
    return {call.func.id for call in calls if isinstance(call.func, ast.Name)}


def _sets_up(node: ast.stmt, modules: Set[str]) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr=name) | ast.Name(name)) as call):
            return root_name(call) in modules and bool(_SETTING.fullmatch(name))
        case ast.Assign([ast.Attribute() as target]):
            return root_name(target) in modules
    return False


def _rebinds_itself(node: ast.stmt) -> bool:
    """As in `fib = cache(fib)`, where the function is passed on and not called."""
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(args=[ast.Name(passed), *_])):
            return name == passed
    return False
