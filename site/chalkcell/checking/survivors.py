"""Tells the author of the mutants that pass the site's cases, but for those that are dismissed."""

import difflib
from collections.abc import Iterator

from ..course.model import Exercise
from ..course.yaml_advice import quoted
from .findings import Finding
from .mutation import Mutation, Survivor
from .wording import as_yaml_item


def undismissed(exercise: Exercise, mutation: Mutation) -> list[Survivor]:
    dismissed = set(map(_plain, exercise.spec.dismiss))
    return [each for each in mutation.survivors if _plain(each.change) not in dismissed]


def survivor_findings(exercise: Exercise, mutation: Mutation) -> Iterator[Finding]:
    groups: dict[object, list[Survivor]] = {}
    for each in undismissed(exercise, mutation):
        groups.setdefault(str(each.case) if each.case else each.line, []).append(each)
    for group in groups.values():
        yield _hole(exercise, group) if group[0].case else _harmless(group)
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


def _hole(exercise: Exercise, group: list[Survivor]) -> Finding:
    first, *others = group
    assert first.case
    file = exercise.file
    case = first.case["call"] if first.case.keys() == {"call"} else first.case
    lines = [f"the mutant `{first.change}` passes every case in the site, but {first.failure}."]
    if others:
        lines += [f"That input also catches {', '.join(f'`{each.change}`' for each in others)}."]
    if first.certain:
        lines += ["Add this case under `hidden`:"]
    else:
        lines += ["`generate` gives nothing like it. If it is in the task, add it under `hidden`:"]
    listed = f"{', '.join(quoted(each.change) for each in group)}"
    message = "\n".join(
        [
            " ".join(lines),
            as_yaml_item(case, file, "hidden"),
            f"  # If the task leaves that input open: dismiss: [{listed}]",
        ]
    )
    return Finding(("solution",), message, "flaw" if first.certain else "note", first.line)


def _needless_dismissals(exercise: Exercise, mutation: Mutation) -> Iterator[Finding]:
    changes = [each.change for each in mutation.survivors]
    for at, entry in enumerate(exercise.spec.dismiss):
        if _plain(entry) not in map(_plain, changes):
            close = difflib.get_close_matches(entry, changes, 1, 0.8)
            advice = f"did you mean `{close[0]}`?" if close else "remove it"
            message = f"`{entry}` is not a mutant that passes the cases; {advice}"
            yield Finding(("dismiss", at), message, "note")
