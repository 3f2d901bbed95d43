"""The seed and the results so far, kept beside the output so that a run can go on after a stop."""

import contextlib
import json
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from chalkcell.cache import digest, write_whole
from chalkcell.items.exercise.exercise_result import ExerciseResult
from chalkcell.problems import Problem, Refused

NAME = ".chalkcell-journal.jsonl"

LearnerResults = dict[str, ExerciseResult]  # One learner's, by exercise.


class Journal:
    """A line of JSON for each entry. One that is damaged is left out, and marked again."""

    def __init__(self, out: Path) -> None:
        self.seed: str | None = None
        self.results: dict[str, LearnerResults] = {}  # By a digest of all that they depend on.
        self._path = out / NAME
        self._lock = threading.Lock()
        with contextlib.suppress(OSError), self._path.open("rb") as file:
            for line in file:
                with contextlib.suppress(ValueError, TypeError, KeyError, RecursionError):
                    self._take(json.loads(line))

    def _take(self, entry: Any) -> None:
        if "seed" in entry and isinstance(entry["seed"], str):
            self.seed = entry["seed"]
        elif entry["checksum"] == digest(entry["key"], entry["results"]):
            results = {id: ExerciseResult(**each) for id, each in entry["results"].items()}
            self.results[entry["key"]] = results

    def begin(self, seed: str) -> None:
        self.seed = seed
        self.keep_only(self.results)

    def add(self, key: str, results: LearnerResults) -> None:
        with self._lock, self._writing(), self._path.open("ab") as file:
            self.results[key] = results
            file.write(self._line(key))

    def keep_only(self, keys: Iterable[str]) -> None:
        seed = json.dumps({"seed": self.seed}).encode() + b"\n"
        with self._writing():
            write_whole(self._path, b"".join([seed, *map(self._line, keys)]))

    def _line(self, key: str) -> bytes:
        results = {id: vars(each) for id, each in self.results[key].items()}
        entry = {"key": key, "results": results, "checksum": digest(key, results)}
        return json.dumps(entry).encode() + b"\n"

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = f"this folder cannot be written: {error.strerror}"
            raise Refused(Problem(self._path.parent, 1, message)) from None
