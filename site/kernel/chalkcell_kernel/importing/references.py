"""Finds a test's own copies of the solution, which must stay out of the site."""

import ast
import re

from .clean_runs import AnswerRuns
from .code_templates import code_of, last_name, reads_of, walk

_NAMED_SO = re.compile(r"(?i)(?:^|_)(?:sol|soln|solution|ref|reference|oracle|brute|naive)(?:_|$)")


def reference_functions(code: list[ast.stmt], runs: AnswerRuns) -> set[str]:
    kinds = (ast.FunctionDef, ast.ClassDef)
    own = {each.name: each for each in walk(code) if isinstance(each, kinds)}
    own = {name: it for name, it in own.items() if runs.at_stake.isdisjoint(reads_of([it]))}
    found = {
        name
        for name, it in own.items()
        if code_of(it.body) in runs.solved or _NAMED_SO.search(name)
    }
    values = {
        code_of(each.targets): each.value for each in walk(code) if isinstance(each, ast.Assign)
    }
    for node in walk(code):
        if isinstance(node, ast.Compare):
            sides = [values.get(code_of([it]), it) for it in (node.left, *node.comparators)]
            calls = [each for each in walk(sides) if isinstance(each, ast.Call) and each.args]
            asked = [reads_of(it.args) for it in calls if last_name(it) in runs.at_stake]
            for call in (each for each in calls if last_name(each) in own):
                # It is given what the answer is given, and not what the answer gave.
                given = reads_of(values.get(code_of([it]), it) for it in call.args)
                is_input = any(reads_of(call.args) & each - own.keys() for each in asked)
                is_inside = any(
                    call in ast.walk(it) for it in calls if last_name(it) in runs.at_stake
                )
                if is_input and not is_inside and given.isdisjoint(runs.at_stake):
                    found.add(last_name(call))
    return found
