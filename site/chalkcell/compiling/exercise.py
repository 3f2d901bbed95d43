"""An exercise with its answer key."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from chalkcell_grader.key import Case, Key

from ..bundled import bundle
from ..cache import digest, remembered
from ..course.attachments import Attachment
from ..course.model import Exercise, Item
from ..course.prose import Text
from ..problems import Refused
from ..sandbox.pool import Sandbox
from .cases import Posed, draw, pose_drawn, solve, written
from .examiner import Examiner
from .signatures import with_mistakes

BUILD_SEED = "build"
# The default tolerance is also an absolute bound, which tells little apart below this.
SMALLEST_RESULT = 1e-6


@dataclass(frozen=True, eq=False)
class CompiledExercise:
    exercise: Exercise
    key_text: str  # The key of the cases that are in the site.
    withheld_text: str
    drawn: list[Any]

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
    return CompiledExercise(exercise, *compiled)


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


def _compile(examiner: Examiner) -> tuple[str, str, list[Any]]:
    exercise, spec = examiner.exercise, examiner.exercise.spec
    drawn = draw(examiner, BUILD_SEED)
    public = _public_cases(exercise, drawn)
    if not public:
        message = "`generate` gives only withheld cases, so the page has nothing to check"
        raise Refused(exercise.file.problem(("generate",), message))
    cases = solve(examiner, [*public, *written(exercise, "withheld")])
    key = Key(cases[: len(public)], spec.tolerance, spec.compare)
    sizes = [abs(case.expected) for case in cases if type(case.expected) is float and case.expected]
    by_default = not spec.compare and "tolerance" not in spec.model_fields_set
    if by_default and sizes and max(sizes) < SMALLEST_RESULT:
        message = (
            f"every result is so near 0 that wrong ones would be within {spec.tolerance:g} of it; "
            f"scale the cases, as in `f(1) * {1 / max(sizes):.0e}`, or set `tolerance`"
        )
        raise Refused(exercise.file.problem(("solution",), message))
    if spec.compare and not all(mark.passed for mark in examiner.marks(spec.solution, key)):
        message = "`compare` rejects the solution's own result, or raises an error on it"
        raise Refused(exercise.file.problem(("compare",), message))
    return with_mistakes(examiner, key).dumps(), Key(cases[len(public) :]).dumps(), drawn
