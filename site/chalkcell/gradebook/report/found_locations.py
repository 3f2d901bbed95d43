"""The faulty lines that `mark` has searched for, kept in the output folder for the report."""

import contextlib
import json
from dataclasses import replace
from pathlib import Path

from chalkcell.cache import digest, write_whole
from chalkcell.items.exercise.class_exercise import ClassExercise
from chalkcell.problems import unwritable
from chalkcell_grader.locating.location import Location, read_location

LOCATIONS_FILE = ".chalkcell-locations.json"


class FoundLocations:
    """A damaged file holds none, which costs only another search."""

    def __init__(self, out: Path) -> None:
        self._path = out / LOCATIONS_FILE
        self._found: dict[str, object] = {}
        with contextlib.suppress(OSError, ValueError, TypeError, RecursionError):
            self._found = {**json.loads(self._path.read_bytes())}

    def get(self, exercise: ClassExercise, code: str) -> Location | None:
        if not self._found or (data := self._found.get(_name(exercise, code))) is None:
            return None
        location = read_location([json.dumps(data)], code, exercise.compiled.key)
        return location if location.faults else None

    def add(self, exercise: ClassExercise, code: str, location: Location) -> None:
        self._found[_name(exercise, code)] = replace(location, case=None, repair=None).as_data()
        try:
            write_whole(self._path, json.dumps(self._found).encode())
        except OSError as error:
            raise unwritable(self._path, error) from None


def _name(exercise: ClassExercise, code: str) -> str:
    """Without the mistakes, so that pasting one entry leaves the others their lines."""
    spec = exercise.compiled.item.spec
    return digest(code, spec.code(withheld=True), spec.forbid, exercise.compiled.version)
