"""An exercise with its answer key."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version
from typing import Any

from chalkcell_grader.interface import Interface
from chalkcell_grader.key import Case, Key

from ..bundled import bundle
from ..cache import digest, remembered
from ..course.attachments import Attachment
from ..course.model import Exercise, Item
from ..course.prose import Text
from ..problems import Refused
from ..sandbox.pool import AUTHOR_SECONDS, Sandbox
from .cases import Posed, draw, pose_drawn, solve, written
from .examiner import Examiner
from .forbidden import require_usable_entries
from .near_zero import require_results_apart_from_zero
from .signatures import with_mistakes

BUILD_SEED = "build"


@dataclass(frozen=True, eq=False)
class CompiledExercise:
    exercise: Exercise
    key_text: str  # The key of the cases that are in the site.
    withheld_text: str
    drawn: list[Any]
    interface: Interface

    def examiner(self, sandbox: Sandbox) -> Examiner:
        return Examiner(self.exercise, sandbox, self.interface)

    @functools.cached_property
    def key(self) -> Key:
        return Key.loads(self.key_text)

    @functools.cached_property
    def withheld(self) -> list[Case]:
        return Key.loads(self.withheld_text).cases

    @functools.cached_property
    def posed(self) -> list[Posed]:
        """In the order of the key's cases."""
        return _public_cases(self.exercise, self.drawn)

    @property
    def version(self) -> str:
        """A fingerprint of what was asked. Hidden cases and mistakes can change under it."""
        spec = self.exercise.spec
        examples = [(case.call, case.input) for case in spec.examples]
        return digest(spec.prompt.original, spec.setup, examples)

    def authored(self) -> dict[str, Text]:
        """The author's texts that feedback refers to, by their keys."""
        abouts = {f"about:{at}": each.spec.about for at, each in enumerate(self.posed)}
        says = {f"says:{id}": each.says for id, each in self.exercise.spec.mistakes.items()}
        return {**says, **{key: text for key, text in abouts.items() if text}}


def environment(item: Item, sandbox: Sandbox) -> str:
    """All that a result depends on, beyond the code that gave it."""
    files = [*item.data, *(item.withheld_data if isinstance(item, Exercise) else ())]
    return environment_of(files, sandbox)


def environment_of(files: Sequence[Attachment], sandbox: Sandbox) -> str:
    wheels = [wheel.file.sha256 for wheel in sandbox.packages.wheels]
    return digest(_tool(), wheels, [(file.name, file.sha256) for file in files])


@functools.cache
def _tool() -> str:
    return digest(version("chalkcell"), [file.sha256 for file in bundle().runtime.values()])


def compile_exercise(exercise: Exercise, sandbox: Sandbox) -> CompiledExercise:
    name = behaviour_digest(exercise, sandbox)
    compiled = remembered("exercises", name, lambda: _compile(Examiner(exercise, sandbox)))
    key_text, withheld_text, drawn, interface = compiled
    if exercise.withheld_data:
        exercise = exercise.with_files_for(x.spec for x in pose_drawn(exercise, drawn, "generated"))
    return CompiledExercise(exercise, key_text, withheld_text, drawn, Interface(**interface))


def behaviour_digest(exercise: Exercise, sandbox: Sandbox) -> str:
    return digest(environment(exercise, sandbox), _without_prose(exercise.file.data))


def _without_prose(data: dict[str, Any]) -> dict[str, Any]:
    """Rewording an exercise does not run it again."""
    mistakes = [[id, {**each, "says": ""}] for id, each in (data.get("mistakes") or {}).items()]
    prose = dict.fromkeys(("title", "prompt", "hints", "starter", "dismiss", "points", "partial"))
    return {**data, **prose, "mistakes": mistakes}


def _public_cases(exercise: Exercise, drawn: list[Any]) -> list[Posed]:
    # Hidden cases run last, so nothing that they leave behind can show in another's output.
    generated = pose_drawn(exercise, drawn, "generated")
    return [*written(exercise, "example"), *generated, *written(exercise, "hidden")]


def _compile(examiner: Examiner) -> tuple[str, str, list[Any], dict[str, Any]]:
    exercise, spec = examiner.exercise, examiner.exercise.spec
    require_usable_entries(examiner)
    drawn = draw(examiner, BUILD_SEED)
    public = _public_cases(exercise, drawn)
    if not public:
        message = "`generate` gives only withheld cases, so the page has nothing to check"
        raise Refused(exercise.file.problem(("generate",), message))
    posed = [*public, *written(exercise, "withheld")]
    examiner = replace(examiner, interface=_interface(examiner, posed))
    cases = solve(examiner, posed)
    key = Key(cases[: len(public)], spec.strictness, spec.compare)
    require_results_apart_from_zero(examiner, cases)
    if spec.compare and not all(mark.passed for mark in examiner.marks(spec.solution, key)):
        message = "`compare` rejects the solution's own result, or raises an error on it"
        raise Refused(exercise.file.problem(("compare",), message))
    withheld = Key(cases[len(public) :])
    return with_mistakes(examiner, key).dumps(), withheld.dumps(), drawn, vars(examiner.interface)


def _interface(examiner: Examiner, posed: list[Posed]) -> Interface:
    spec = examiner.exercise.spec
    cases = [(each.spec.call, each.spec.input) for each in posed]
    request = {"solution": spec.solution, "setup": spec.setup, "cases": cases}
    reply = examiner.call(
        "exercises.interface",
        {"code": spec.setup + "\n" + spec.solution, **request},
        AUTHOR_SECONDS + spec.seconds,
    )
    # A solution that fails here fails on its cases too, which say more.
    return Interface() if "error" in reply else Interface(**reply)
