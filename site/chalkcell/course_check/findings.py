"""What a proof found in a YAML file, in a form that can be kept while the file is reworded."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from chalkcell.cache import digest, remembered
from chalkcell.course.yaml_file import Where, YamlFile
from chalkcell.items.exercise.case_text import as_yaml_case
from chalkcell.problems import Problem, Severity


class Finding(NamedTuple):
    where: Where
    message: str
    severity: Severity = "warning"
    line: int | None = None  # Within the code that stands at `where`.
    case: dict[str, str] | None = None  # One for the author to add.
    aside: str = ""  # A YAML comment under that case.

    def problem(self, file: YamlFile) -> Problem:
        to_paste = as_yaml_case(self.case, file, self.aside) if self.case else None
        message = f"{self.message}\n{to_paste}" if to_paste else self.message
        return file.code_problem(tuple(self.where), self.line, message, self.severity)


def proved(parts: Iterable[object], prove: Callable[[], Any]) -> Any:
    """`parts` are all that the proof's result depends on."""
    return remembered("proofs", digest(_proofs(), *parts), prove)


def problems_in(
    file: YamlFile, parts: Iterable[object], find: Callable[[], Iterable[Finding]]
) -> list[Problem]:
    return [Finding(*each).problem(file) for each in proved(parts, lambda: list(find()))]


@functools.cache
def _proofs() -> str:
    """A proof is run again when the code that runs it has changed."""
    package = Path(__file__).parent.parent
    paths = (path for part in ("course_check", "items") for path in (package / part).rglob("*.py"))
    return digest([path.read_text("utf-8") for path in sorted(paths)])
