"""What an output folder remembers of the run that wrote it."""

import contextlib
import json
import os
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

from chalkcell.gradebook.deadlines.deadline import Deadline
from chalkcell.gradebook.people.several_files import Duplicates

RUN_FILE = ".chalkcell-run.json"


class Request(BaseModel, frozen=True):
    """What `grade` was asked to do, over one run or several."""

    batches: list[list[Path]]  # The files, folders and zips that each run added, oldest first.
    roster: Path | None
    only: list[str]
    duplicates: Duplicates | None
    accept_changed: bool
    lang: str | None
    assignment: str | None = None  # What Canvas calls it.
    deadline: Deadline | None = None
    ids: dict[str, str] = {}  # That each sender has in the results, by the sender's key.

    @property
    def sources(self) -> set[str]:
        return {os.path.abspath(path) for batch in self.batches for path in batch}

    def from_here(self) -> "Request":
        """With its paths as they would be typed in the working folder."""
        return self.with_paths(_shortened)

    def with_paths(self, change: Callable[[Path], Path]) -> "Request":
        batches = [list(map(change, batch)) for batch in self.batches]
        roster = self.roster and change(self.roster)
        return self.model_copy(update={"batches": batches, "roster": roster})

    def following(self, earlier: "Request") -> "Request":
        """A run that starts afresh keeps who is who and, for one assignment, what it is out of."""
        kept = ["ids", "roster"]
        if self.deadline or earlier.deadline or earlier.assignment:
            kept += ["only", "duplicates", "accept_changed", "lang", "assignment"]
        before = dict(earlier.from_here())
        return self.model_copy(update={name: getattr(self, name) or before[name] for name in kept})

    def continued_by(self, later: "Request") -> "Request":
        """Options that `later` leaves out stay as they were, so that the class's marks do."""
        known = self.sources
        added = [path for path in later.batches[0] if os.path.abspath(path) not in known]
        batches = [[_shortened(path) for path in batch if path.exists()] for batch in self.batches]
        options: dict[str, object] = {"roster": self.roster and _shortened(self.roster)}
        options |= {name: value for name, value in later if value or name == "deadline"}
        return self.model_copy(update=options | {"batches": list(filter(None, [*batches, added]))})


class ItemMark(BaseModel):
    answered: bool


class EarlierLearner(BaseModel):
    id: str
    name: str
    file: str | None  # None for someone with no marks.
    items: dict[str, ItemMark]


class Earlier(BaseModel):
    """A part of `results.json`, and the request behind it."""

    course: str
    learners: list[EarlierLearner]
    request: Request | None = None
    # The way from the output folder to each of the request's paths, for when all move together.
    ways: dict[str, str] = {}

    @property
    def graded(self) -> list[EarlierLearner]:
        return [each for each in self.learners if each.file]

    @property
    def answered(self) -> list[str]:
        marks = (pair for learner in self.learners for pair in learner.items.items())
        return list(dict.fromkeys(id for id, mark in marks if mark.answered))


def read_earlier(out: Path) -> Earlier | None:
    """A folder that has only `results.json` still tells whose marks it holds."""
    for name in (RUN_FILE, "results.json"):
        with contextlib.suppress(OSError, ValueError, RecursionError):
            return _after_moving(Earlier.model_validate(json.loads((out / name).read_bytes())), out)
    return None


def _after_moving(run: Earlier, out: Path) -> Earlier:
    beside = {Path(path): Path(os.path.abspath(out / way)) for path, way in run.ways.items()}
    moved = {old: new for old, new in beside.items() if not old.exists() and new.exists()}

    def found(path: Path) -> Path:
        old = next((each for each in (path, *path.parents) if each in moved), None)
        return moved[old] / path.relative_to(old) if old else path

    if run.request and moved:
        run.request = run.request.with_paths(found)
        for learner in run.graded:
            learner.file = learner.file and str(found(Path(learner.file)))
    return run


def run_file(results_json: bytes, request: Request, out: Path) -> bytes:
    """With whole paths, since the next run may start in another folder."""
    run = Earlier.model_validate(json.loads(results_json))
    run.request = request
    for path in filter(None, [*sorted(request.sources), request.roster]):
        with contextlib.suppress(ValueError):  # It is on another drive.
            run.ways[os.path.abspath(path)] = Path(os.path.relpath(path, out)).as_posix()
    for learner in run.graded:
        learner.file = learner.file and os.path.abspath(learner.file)
    return json.dumps(run.model_dump(), default=os.path.abspath).encode()


def _shortened(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
