"""An exercise as a source gives it, with tests where it will have cases."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from chalkcell.importing.notes import SourcePlace


@dataclass(frozen=True, eq=False)
class OriginalTest:
    place: SourcePlace
    code: str  # It runs among the answer's names, by itself, and raises an error at a wrong answer.
    about: str = ""
    group: str | None = None  # `examples`, `hidden` or `withheld`. With None, one is chosen.
    points: float | None = None  # Tests of the same place share them.
    expects_solution: bool = False  # The code ends in an expression, to match the solution's.


@dataclass(frozen=True, eq=False)
class ExerciseDraft:
    place: SourcePlace
    id: str
    title: str
    prompt: str
    solution: str
    starter: str
    setup: str = ""
    uses: Sequence["ProvenExercise"] = ()  # Earlier ones that are ready.
    files: Mapping[str, bytes] = field(default_factory=dict)  # All that its code may open.
    secret_files: Collection[str] = ()  # Those among them that only withheld cases may use.
    points: float | None = None  # By default, those of the tests that are kept.


@dataclass(frozen=True, eq=False)
class ProvenExercise:
    draft: ExerciseDraft
    yaml: str
    kept: Sequence[OriginalTest]
    is_ready: bool  # If not, it lacks a case that the page can run, and is saved as a draft.
    starter_passes: bool = False
    files_named: Collection[str] = ()  # In its code.

    @property
    def file_stem(self) -> str:
        return self.draft.id if self.is_ready else f"_{self.draft.id}"
