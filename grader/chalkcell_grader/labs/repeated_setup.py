"""Finds the classes and data that two parts' set-ups have in common, which are made only once.

Otherwise a `Point` from the earlier part would be no `Point` to the later one, and a table that
the earlier part's function fills would not be the one that the later part reads.
"""

import ast
import builtins

from chalkcell_grader.syntax.statements import Statement, TopLevel


def repeats(later: TopLevel, earlier: TopLevel, changed: set[str]) -> tuple[set[int], set[str]]:
    """The indexes of the later set-up's statements to skip, and the names that they would make.

    The earlier answer is meant to change the names in `changed`, so those are made afresh.
    """
    if not (both := later.binds & earlier.binds - changed):
        return set(), set()
    makers, earlier_makers = _makers(later), _makers(earlier)
    rebound = {name for each in later.statements for name in each.binds_later}
    same = {n for n in both - rebound if _text(makers[n]) == _text(earlier_makers[n])}
    built_in = vars(builtins).keys() - later.binds - earlier.binds
    needs = {
        name: set().union(*(e.reads | e.reads_later | _effects(e, later) for e in makers[name]))
        for name in same
    }
    while differing := {name for name in same if not needs[name] <= same | built_in}:
        same -= differing
    # A function is made again, so that it reads the later part's variables.
    functions = {
        name
        for name, statements in later.definitions.items()
        if not any(isinstance(each.node, ast.ClassDef) for each in statements)
    }
    names = same - functions - later.imported
    skipped = {each for name in names for each in makers[name]}
    return {at for at, each in enumerate(later.statements) if each in skipped}, names


def _effects(statement: Statement, program: TopLevel) -> set[str]:
    if statement.defines or statement.imports:
        return statement.binds
    changes = statement.changes | program.changed_by(program.reached(statement.reads))
    return statement.binds | (changes - program.imported)


def _makers(program: TopLevel) -> dict[str, list[Statement]]:
    """For each name, the statements that bind or change it."""
    found: dict[str, list[Statement]] = {}
    for each in program.statements:
        for name in _effects(each, program):
            found.setdefault(name, []).append(each)
    return found


def _text(statements: list[Statement]) -> list[str]:
    return [ast.dump(each.node) for each in statements]
