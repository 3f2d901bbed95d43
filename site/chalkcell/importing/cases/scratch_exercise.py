"""A draft in a course of its own, where cases can be tried on it."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from chalkcell.course.course_folder import read_course
from chalkcell.items.exercise.exercise_spec import Exercise, is_exercise
from chalkcell.problems import Problems
from chalkcell.sandbox.pool import Sandbox
from chalkcell.scaffolding.creating import NewFiles, create

from .exercise_draft import ExerciseDraft, ProvenExercise


class ScratchExercise:
    def __init__(self, draft: ExerciseDraft, root: Path, sandbox: Sandbox) -> None:
        self.draft, self.sandbox, self._root = draft, sandbox, root

    def parts(self) -> list[Exercise]:
        """The earlier exercises that it uses, directly or not."""
        return [it for it in self._exercises() if it.id != self.draft.id] if self.draft.uses else []

    def read(self, yaml: str) -> Exercise:
        (self._root / "lesson" / f"{self.draft.id}.yaml").write_bytes(yaml.encode())
        return self._exercises()[-1]

    def _exercises(self) -> list[Exercise]:
        course = read_course(self._root)
        Problems(course.problems).refuse_if_errors()
        return list(filter(is_exercise, course.items()))


@contextlib.contextmanager
def scratch_exercise(draft: ExerciseDraft, sandbox: Sandbox) -> Iterator[ScratchExercise]:
    parts = _earlier_parts(draft)
    ids = [part.draft.id for part in parts]
    files: NewFiles = {Path(name): content for name, content in draft.files.items()}
    files |= {Path(f"{part.draft.id}.yaml"): part.yaml for part in parts}
    files[Path("lesson.md")] = "# Lesson\n" + "".join(f"\n[Part]({id}.yaml)\n" for id in ids)
    with tempfile.TemporaryDirectory() as scratch:
        create({Path(scratch, "lesson", name): content for name, content in files.items()})
        create({Path(scratch, "course.yaml"): "id: scratch\ntitle: Scratch\n"})
        yield ScratchExercise(draft, Path(scratch), sandbox)


def _earlier_parts(draft: ExerciseDraft) -> list[ProvenExercise]:
    """Each once, and after those that it uses."""
    found: dict[ProvenExercise, None] = {}

    def add(part: ProvenExercise) -> None:
        if part not in found:
            for each in part.draft.uses:
                add(each)
            found[part] = None

    for part in draft.uses:
        add(part)
    return list(found)
