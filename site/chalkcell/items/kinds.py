"""The table of the kinds of item. `site/client/page/items/kinds.ts` has the same for the page."""

import difflib
import unicodedata
from pathlib import Path
from typing import Any

from chalkcell.course.yaml_file import YamlFile
from chalkcell.problems import Refused

from .exercise.exercise_kind import EXERCISE
from .item import AnyItem, ItemSpec
from .kind import ItemKind
from .puzzle.puzzle_kind import PUZZLE
from .quiz.quiz_kind import QUIZ
from .tests.tests_kind import TESTS

# A kind's name is that of its folder and of its templates.
KINDS: dict[str, ItemKind[Any, Any]] = {
    "exercise": EXERCISE,
    "puzzle": PUZZLE,
    "tests": TESTS,
    "quiz": QUIZ,
}
SPECS: tuple[type[ItemSpec], ...] = tuple(kind.spec for kind in KINDS.values())
TEMPLATE_FOLDERS = [Path(__file__).parent / name for name in KINDS]
# By the word that follows `kind:` in a file. The first is the default.
EXERCISE_SPECS: dict[str, type[ItemSpec]] = {
    "code" if spec.kind == spec.family else spec.kind: spec
    for spec in SPECS
    if spec.family == "exercise"
}


def kind_of(item: AnyItem) -> ItemKind[Any, Any]:
    return KINDS[item.spec.kind]


def spec_for(file: YamlFile) -> type[ItemSpec]:
    """A file with no telling key is an exercise, of the kind that its key `kind` names."""
    data = file.data if isinstance(file.data, dict) else {}
    typed = [str(key)[:80].lower() for key in data]
    for spec in SPECS:
        if any(difflib.get_close_matches(key, typed, cutoff=0.8) for key in spec.telling_keys):
            return spec
    name = _named_kind(file, data.get("kind"))
    spec, misplaced = EXERCISE_SPECS[name], []
    for key in data:
        owners = [f"`kind: {n}`" for n, other in EXERCISE_SPECS.items() if key in other.own_keys()]
        if owners and key not in spec.own_keys():
            advice = "remove it, or change `kind`" if "kind" in data else f"add {owners[0]}"
            message = f"`{key}` is a key of {' and '.join(owners)}, not of `kind: {name}`; {advice}"
            misplaced.append(file.problem((key,), message))
    if misplaced:
        raise Refused(*file.faults, *misplaced)
    return spec


def _named_kind(file: YamlFile, given: object) -> str:
    name = unicodedata.normalize("NFKC", str(given or "")[:80]).strip().lower() or "code"
    if isinstance(given, str | None) and name in EXERCISE_SPECS:
        return name
    close = difflib.get_close_matches(name, EXERCISE_SPECS, n=1)
    every = ", ".join(f"`{each}`" for each in EXERCISE_SPECS)
    advice = f"did you mean `{close[0]}`?" if close else f"the kinds are {every}"
    if name == "quiz":
        advice = "a quiz has `questions`, and no `kind`"
    raise Refused(*file.faults, file.problem(("kind",), f"unknown kind `{name}`; {advice}"))
