"""A test file, read in the sandbox together with its solution and its helpers."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chalkcell.importing.cases.exercise_draft import OriginalTest
from chalkcell.importing.notes import SourcePlace
from chalkcell.problems import Problem, Refused
from chalkcell.sandbox.pool import Sandbox

from .nearby_files import conftests_for, key_of, modules_reached

_RUNS_A_FILE = re.compile(r"\b(?:subprocess|runpy|pexpect|os\.system|os\.popen|exec\()")
_SECRET_NAME = re.compile(r"(?:^|::)(?:test_?hidden|Test_?Hidden|Hidden_?Test)(?![a-z]{2})")


@dataclass(frozen=True)
class LinkedTests:
    path: Path
    module: str  # All of the tests' code, which imports the answer as `answer`.
    solution: str
    starter: str
    modules: dict[str, tuple[str, str]]  # The name and code of each other file, by its key.
    labels: dict[str, dict[str, Any]]
    left_out: list[tuple[str, int, str, str | None]]  # A test, its line and what it cannot import.
    docstrings: dict[str, list[tuple[str, str]]]  # By the key of the solution or the starter.
    test_docstring: str | None

    def test(self, name: str, all_names: Collection[str]) -> OriginalTest:
        path = name.partition("[")[0]
        last = path.rpartition("::")[2]
        inherited = (it for key, it in self.labels.items() if key.endswith(f"::{last}"))
        labels = (
            self.labels.get(path)
            or next(inherited, None)
            or self.labels.get(path.rpartition("::")[0], {})
        )
        is_hidden = _SECRET_NAME.search(path) and not all(map(_SECRET_NAME.search, all_names))
        group = "withheld" if labels.get("is_secret") or is_hidden else None
        place = SourcePlace(self.path, labels.get("line", 1))
        return OriginalTest(place, "", _about(last), group, labels.get("points"))


def _about(name: str) -> str:
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda it: f" {it[0].lower()}", name).split("_")
    about = " ".join(" ".join(words).removeprefix("test").split())
    return about if re.search(r"[^\W\d]", about) else ""


def link_tests(
    tests: Path, solution: Path, starter: Path | None, packages: Collection[str], sandbox: Sandbox
) -> LinkedTests:
    testing = [*conftests_for(tests), tests]
    typed = {key_of(path): path for path in (*testing, solution, starter) if path}
    request = {
        "code": "",
        "files": modules_reached([*reversed(typed.values())]),
        "tests": list(map(key_of, testing)),
        "solution": key_of(solution),
        "starter": starter and key_of(starter),
        "packages": sorted(packages),
    }
    with sandbox.session() as session:
        reply = session.call("importing.link", request)
    if "error" in reply:
        raise Refused(Problem(tests, 1, f"these tests could not be read: {reply['error']}"))
    if "unreadable" in reply:
        key, line, message = reply["unreadable"]
        raise Refused(Problem(typed.get(key, Path(key)), line, message))
    if not reply.pop("uses_solution"):
        message = (
            "these tests run a file as a whole program, and that cannot be imported; write an "
            "exercise whose cases have `input`"
            if _RUNS_A_FILE.search(reply["module"])
            else f"these tests use no function, class or variable that {solution} defines; check "
            "`--solution`"
        )
        raise Refused(Problem(tests, 1, message))
    return LinkedTests(tests, **reply)
