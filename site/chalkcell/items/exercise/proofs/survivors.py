"""Tells the author of the mutants that pass the site's cases, but for those that are dismissed."""

import difflib
from collections.abc import Iterator

from chalkcell.course.data_files import names_in
from chalkcell.course.yaml_advice import quoted
from chalkcell.items.exercise.exercise_spec import Exercise
from chalkcell.problems import Severity

from .findings import Finding, passes_all
from .mutant_runner import Counterexample
from .mutation_testing import Mutation, Survivor


def undismissed(exercise: Exercise, mutation: Mutation) -> list[Survivor]:
    dismissed = set(map(_plain, exercise.spec.dismiss))
    return [each for each in mutation.survivors if _plain(each.change) not in dismissed]


def survivor_findings(exercise: Exercise, mutation: Mutation) -> Iterator[Finding]:
    groups: dict[object, list[Survivor]] = {}
    passes = passes_all(exercise.spec)
    for each in undismissed(exercise, mutation):
        found = each.counterexample
        place = (each.line, bool(each.private_difference))
        groups.setdefault(str(found.case) if found else place, []).append(each)
    for group in groups.values():
        found = group[0].counterexample
        if found:
            yield _hole(found, group, passes, exercise)
        else:
            yield _private(group, passes) if group[0].private_difference else _harmless(group)
    yield from _needless_dismissals(exercise, mutation)
    if mutation.tried < mutation.possible:
        message = f"only {mutation.tried} of this long solution's {mutation.possible} mutants ran"
        yield Finding(("solution",), message, "note")


def _plain(change: str) -> str:
    return "".join(change.strip("`").split())


def _harmless(group: list[Survivor]) -> Finding:
    changes = ", ".join(f"`{each.change}`" for each in group)
    message = f"no input was found that tells the solution from its mutant{'s' * (len(group) > 1)}"
    return Finding(("solution",), f"{message} {changes}", "note", group[0].line)


def _private(group: list[Survivor], passes: str) -> Finding:
    first, listed = group[0], ", ".join(quoted(each.change) for each in group)
    message = (
        f"the mutant `{first.change}` {passes}, but "
        f"{first.private_difference}; private attributes are not compared, so add a case that ends "
        f"with a method that shows this one. Or, if nothing depends on it:  dismiss: [{listed}]"
    )
    return Finding(("solution",), message, "warning", first.line)


def _hole(found: Counterexample, group: list[Survivor], passes: str, exercise: Exercise) -> Finding:
    first, *others = group
    message = f"the mutant `{first.change}` {passes}, but {found.failure}"
    if others:
        message += f"; that input also catches {', '.join(f'`{e.change}`' for e in others)}"
    named = names_in(found.case.get("call", ""))
    if kept := sorted(named.intersection(file.name for file in exercise.withheld_data)):
        advice = f"that case would publish `{kept[0]}`, so add one without it under `hidden`"
        return Finding(("solution",), f"{message}; {advice}", "warning", first.line)
    advice = "add this under `hidden`:"
    if not found.certain:
        advice = f"`generate` gives nothing like it, but if the task allows it, {advice}"
    listed = ", ".join(quoted(each.change) for each in group)
    aside = f"Or, if the task leaves that input open:  dismiss: [{listed}]"
    severity: Severity = "warning" if found.certain else "note"
    return Finding(("solution",), f"{message}; {advice}", severity, first.line, found.case, aside)


def _needless_dismissals(exercise: Exercise, mutation: Mutation) -> Iterator[Finding]:
    changes = [each.change for each in mutation.survivors]
    for at, entry in enumerate(exercise.spec.dismiss):
        if _plain(entry) not in map(_plain, changes):
            close = difflib.get_close_matches(entry, changes, 1, 0.8)
            advice = f"did you mean `{close[0]}`?" if close else "remove it"
            message = f"`{entry}` is not a mutant that passes the cases; {advice}"
            yield Finding(("dismiss", at), message, "note")
