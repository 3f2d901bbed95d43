"""Cases that ask for what a learner was never told, or that add nothing."""

import re
from collections.abc import Iterator

from chalkcell.course.yaml_file import Where
from chalkcell.items.exercise.exercise_spec import WRITTEN_GROUPS, CaseSpec, Exercise

from .findings import Finding

_DEFINED = re.compile(r"^\s*(?:def|class)\s+(\w+)", re.MULTILINE)


def unfair_cases(exercise: Exercise) -> Iterator[Finding]:
    spec = exercise.spec
    shown = [spec.setup, spec.starter, *(f"{case.call} {case.raises}" for case in spec.examples)]
    told = set.intersection(
        *(_names_in_prose(text, *shown) for text in spec.prompt.versions.values())
    )
    own = set(_DEFINED.findall(spec.solution))
    file_texts = [*shown, *spec.prompt.versions.values()]
    file_texts += [name for case in spec.examples for name in case.files]
    has_idle_weight = False
    first: dict[tuple[str, str | None], Where] = {}
    for group in WRITTEN_GROUPS:
        for at, case in enumerate(getattr(spec, group)):
            for name in sorted(_needs(case, own) - told):
                told.add(name)
                message = f"this case needs `{name}`, which the prompt and the starter never name"
                yield Finding((group, at), f"{message}; a right answer may lack it", "note")
            for name in case.files:
                if name not in "\n".join([case.call, case.input or "", *file_texts]):
                    file_texts.append(name)
                    message = f"this case needs the file `{name}`, which the task never names"
                    yield Finding((group, at, "files"), message, "note")
            if case.weight != 1 and not (spec.partial or has_idle_weight):
                has_idle_weight = True
                message = "`weight` does nothing while the mark is all or nothing"
                yield Finding((group, at, "weight"), f"{message}; add `partial: true`", "note")
            earlier = first.setdefault((case.call, case.input), (group, at))
            if earlier[0] != group:
                message = f"this case is under `{earlier[0]}` too, so it is not {group}; change it"
                yield Finding((group, at), message, "note")


def _names_in_prose(*texts: str) -> set[str]:
    # ASCII, since Chinese text runs up to a name with no space.
    return {
        word for text in texts for flags in (0, re.A) for word in re.findall(r"\w+", text, flags)
    }


def _needs(case: CaseSpec, own: set[str]) -> set[str]:
    called = set(re.findall(r"(\w+)\(", case.call)) - set(_DEFINED.findall(case.call))
    return (called & own) | ({case.raises.rpartition(".")[2]} if case.raises else set())
