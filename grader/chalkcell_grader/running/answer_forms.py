"""The ways in which an answer may be run. It is right if it passes every case in one of them."""

import ast
import builtins
import functools
import re
from dataclasses import dataclass, replace

from chalkcell_grader.syntax.pauses import pauses
from chalkcell_grader.syntax.statements import TopLevel, only_defines
from chalkcell_grader.syntax.syntax_tree import setup_tree
from chalkcell_grader.syntax.trials import TrialFinder

from .displaying import calls_display
from .rules import Rules


@dataclass(frozen=True)
class Form:
    left_out: frozenset[int] = frozenset()  # Top-level statements, by their index.
    trials: frozenset[int] = frozenset()  # Those that only try it out. `forbid` ignores them.
    as_main: bool = False  # Whether its main guard runs before a case's call.
    skips_pauses: bool = False  # Whether a last "press Enter" needs no input.
    wide_integers: bool = False
    parts_as_written: bool = False  # Whether the earlier answers that it uses keep their trials.
    mutes_display: bool = False  # Whether `display` only lets the learner look, and prints nothing.


def forms_of(code: str, tree: ast.Module, rules: Rules) -> list[Form]:
    """In order of preference: if several fail equally, the feedback comes from the first."""
    forms = [written := Form()]
    if rules.shared is not None:
        pausing = replace(written, skips_pauses="input" in code and bool(pauses(tree)))
        forms = [pausing, written]
        if rules.has_calls and not only_defines(tree.body, rules.shared):
            forms = _with_tidier_forms(forms, tree.body, rules)
            forms += [replace(pausing, as_main=True)] if "__name__" in code else []
    # Code that names the 32-bit type means to have it.
    text = "".join([code, *rules.code_before])
    if "numpy" in text and "int32" not in code + rules.setup:
        forms += [replace(each, wide_integers=True) for each in (forms[0], forms[-1])]
    if rules.shared is not None and calls_display(code):
        forms += [replace(each, mutes_display=True) for each in forms]
    return list(dict.fromkeys(forms))


def muted_copies(forms: list[Form], code: str, rules: Rules) -> int:
    """How many forms, at the end, differ from earlier ones only in that `display` prints nothing.

    None are counted where showing a value could run the learner's or the author's own code.
    """
    shows_own = any(re.search("__repr__|__str__", text) for text in (code, rules.setup))
    return 0 if shows_own or rules.uses else sum(form.mutes_display for form in forms)


def _with_tidier_forms(forms: list[Form], body: list[ast.stmt], rules: Rules) -> list[Form]:
    asked, (given, classes) = set(rules.shared or ()), _given(rules.setup)
    finder = TrialFinder(body, asked, given)
    kept = [finder.needed(set(rules.worked_on))] if asked else []
    if finder.functions:
        kept += [finder.to_the_last_definition(), finder.to_the_first_trial()]
    tidy = []
    for left_out in map(frozenset(range(len(body))).difference, kept):
        trials = left_out if finder.has_trials else frozenset()
        tidy.append(replace(forms[0], left_out=left_out, trials=trials))
    # The top level of a script is the answer itself, so an error there is the one to show.
    forms = [*tidy, *forms] if finder.functions else [*forms, *tidy]
    # A pasted copy of one of the set-up's classes is not the class that the cases use.
    copies = (at for at, node in enumerate(body) if isinstance(node, ast.ClassDef))
    pasted = {at for at in copies if getattr(body[at], "name", "") in classes - asked}
    return [replace(forms[0], left_out=forms[0].left_out | pasted), *forms]


@functools.lru_cache(maxsize=1)
def _given(setup: str) -> tuple[set[str], set[str]]:
    """All the names that an answer is given, and the classes among them."""
    body = setup_tree(setup).body
    classes = {node.name for node in body if isinstance(node, ast.ClassDef)}
    return TopLevel(body).binds | set(vars(builtins)), classes
