"""Tells the statements that do what was asked from those with which a learner tried it out.

The text cannot always show which is which. So these are only ways to run an answer: it is also
run as written, and the cases decide.
"""

import ast
import itertools
from collections.abc import Set

from .statements import Program, Statement, exits

# Calling into another module may set it up, as `random.seed(1)` does. These only run trials.
_TEST_MODULES = {"unittest", "doctest", "pytest", "timeit"}


class TrialFinder:
    """`asked` are the names that the cases take from the answer; `given` those that it is given."""

    def __init__(self, body: list[ast.stmt], asked: Set[str], given: Set[str]) -> None:
        self._program = program = Program(body)
        self._statements = program.statements
        self._asked, self._given = asked, given - asked
        self.functions = asked & program.definitions.keys()
        trying = [at for at, each in enumerate(self._statements) if self._tries(each)]
        self.last_trial = trying[-1] if trying else -1

    def needed(self) -> list[int]:
        """The statements that what was asked can depend on."""
        program = self._program
        for_functions = program.reached(self.functions)
        needed = self._asked - self.functions
        kept = self._touching(needed) | {at for at in self._definitions() if self._stays(at)}
        # A program that ends before it defines anything has no trials, and no answer either.
        start = itertools.takewhile(
            lambda each: self._asked.isdisjoint(each.binds), self._statements
        )
        kept |= {at for at, each in enumerate(start) if exits(each.node)}
        modules = {name for each in self._statements if each.imports for name in each.binds}
        needed = needed | (modules - _TEST_MODULES)
        for at, each in reversed(list(enumerate(self._statements))):
            # Before a trial, a value for a given name is that trial's data.
            own = for_functions - self._given if at <= self.last_trial else for_functions
            if at in kept or not self._effects(each).isdisjoint(needed | own):
                kept.add(at)
                needed |= program.reached(each.reads)
        return sorted(kept)

    def before_the_trials(self) -> list[int]:
        """All down to the last definition, if trials follow it."""
        definitions = [at for at in self._definitions() if self._stays(at)]
        end = max((at for at in definitions if self._statements[at].defines), default=-1)
        count = end + 1 if self.last_trial > end else len(self._statements)
        return list(range(count))

    def _definitions(self) -> list[int]:
        return [at for at, each in enumerate(self._statements) if each.defines or each.imports]

    def _stays(self, at: int) -> bool:
        """All but a function such as `main` or `test_mean`, which only tries the others."""
        each = self._statements[at]
        return not self._tries(each) or bool(getattr(each.node, "decorator_list", None))

    def _tries(self, each: Statement) -> bool:
        reached = self._program.reached
        if self.functions and ("input" in each.reads or (each.defines and "input" in each.binds)):
            return True  # It asks for a trial's data, or stands in for someone who types it.
        if each.defines and not each.binds.isdisjoint(reached(self._asked)):
            return False
        return not self.functions.isdisjoint(reached(each.reads | each.reads_later))

    def _effects(self, each: Statement) -> set[str]:
        if each.only_shows:
            return set()
        if each.defines:
            return each.binds - {"input"}
        called = self._program.reached(each.reads)
        if not self._tries(each):
            return each.binds | each.changes | self._program.changed_by(called)
        # A trial may still fill a table: `PRIMES = [n for n in range(99) if is_prime(n)]`.
        helpers = called - self._program.reached(self.functions)
        effects = each.binds | self._program.changed_by(helpers)
        if not isinstance(each.node, ast.Expr):
            effects |= each.changes
        # As in `mean = mean([1, 2])`, which loses the function that it tried.
        return effects if _rebinds_itself(each.node) else effects - self.functions

    def _touching(self, variables: Set[str]) -> set[int]:
        """Those that could change the asked variables, also under other names."""
        found, aliases = set(), set(variables)
        for at, each in enumerate(self._statements):
            if each.defines or each.only_shows or self._tries(each):
                continue
            if not aliases.isdisjoint(self._program.reached(each.reads)):
                found.add(at)
                aliases |= each.binds
        return found


def _rebinds_itself(node: ast.stmt) -> bool:
    """As in `fib = cache(fib)`, where the function is passed on and not called."""
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(args=[ast.Name(passed), *_])):
            return name == passed
    return False
