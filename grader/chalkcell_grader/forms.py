"""The ways in which an answer may be run. It is right if it passes every case in one of them."""

import ast
import builtins
import functools
from dataclasses import dataclass, replace

from .answer_trials import TrialFinder
from .rules import Rules
from .scopes import bound_names, global_uses
from .statements import does_work


@dataclass(frozen=True)
class Form:
    left_out: frozenset[int] = frozenset()  # Top-level statements, by their place.
    trials: frozenset[int] = frozenset()  # Those of them that `forbid` does not apply to.
    as_main: bool = False  # Whether its main guard runs before a case's call.
    skips_pauses: bool = False  # Whether a last "press Enter" needs no input.
    wide_integers: bool = False


def forms_of(code: str, tree: ast.Module, rules: Rules) -> list[Form]:
    """Where several do equally well, the first tells the learner most."""
    if rules.shared is None:
        return [Form(), Form(wide_integers=True)][: 1 + _has_numpy(code, rules)]
    written = Form()
    pausing = replace(written, skips_pauses="input" in code and bool(pauses(tree)))
    forms = [pausing, written]
    if rules.has_calls and does_work(tree.body):
        finder = TrialFinder(tree.body, set(rules.shared), _given(rules.setup))
        tidy = []
        for kept in (finder.needed(), finder.before_the_trials()) if rules.shared else ():
            left_out = frozenset(range(len(tree.body))).difference(kept)
            trials = frozenset(at for at in left_out if at <= finder.last_trial)
            tidy.append(replace(pausing, left_out=left_out, trials=trials))
        # The top level of a script is the answer itself, so an error there is the one to show.
        forms = [*tidy, *forms] if finder.functions else [*forms, *tidy]
        if "__name__" in code:
            forms.append(replace(pausing, as_main=True))
    if _has_numpy(code, rules):
        forms += [replace(each, wide_integers=True) for each in (forms[0], forms[-1])]
    return list(dict.fromkeys(forms))


def _has_numpy(code: str, rules: Rules) -> bool:
    return "numpy" in code or "numpy" in rules.setup


@functools.lru_cache(maxsize=1)
def _given(setup: str) -> set[str]:
    return bound_names(global_uses(ast.parse(setup).body)) | set(vars(builtins))


def pauses(tree: ast.Module) -> list[ast.Call]:
    """The calls of `input` whose line the program never looks at, nor waits to see fail."""
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    read = {node.id for node in names if isinstance(node.ctx, ast.Load)}
    found = []
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Call(ast.Name("input")) as call):
                found.append(call)
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("input")) as call):
                found += [call] * (name not in read)
    tried = (node.body for node in ast.walk(tree) if isinstance(node, ast.Try) and node.handlers)
    guarded = {node for body in tried for each in body for node in ast.walk(each)}
    return [call for call in found if call not in guarded]
