"""What a proof found in a YAML file, in a form that can be kept while the file is reworded."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from ..cache import digest, remembered
from ..course.yaml_file import Where, YamlFile
from ..problems import Problem, Severity


class Finding(NamedTuple):
    where: Where
    message: str
    severity: Severity = "flaw"
    line: int | None = None  # Within the code that stands at `where`.

    def problem(self, file: YamlFile) -> Problem:
        return file.code_problem(tuple(self.where), self.line, self.message, self.severity)


def proved(parts: Iterable[object], prove: Callable[[], Any]) -> Any:
    """`parts` are all that the proof's result depends on."""
    return remembered("proofs", digest(_proofs(), *parts), prove)


def problems_in(
    file: YamlFile, parts: Iterable[object], find: Callable[[], Iterable[Finding]]
) -> list[Problem]:
    return [Finding(*each).problem(file) for each in proved(parts, lambda: list(find()))]


@functools.cache
def _proofs() -> str:
    return digest([path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.py"))])
