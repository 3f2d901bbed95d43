"""What a proof found in a YAML file, in a form that can be kept while the file is reworded."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from chalkcell.course.yaml_file import Where, YamlFile
from chalkcell.items.exercise.case_text import as_yaml_case
from chalkcell.items.exercise.exercise_spec import ExerciseSpec
from chalkcell.items.proof import proved
from chalkcell.problems import Problem, Severity


class Finding(NamedTuple):
    where: Where
    message: str
    severity: Severity = "warning"
    line: int | None = None  # Within the code that stands at `where`.
    case: dict[str, Any] | None = None  # One for the author to add.
    aside: str = ""  # A YAML comment under that case.

    def problem(self, file: YamlFile) -> Problem:
        to_paste = as_yaml_case(self.case, file, self.aside) if self.case else None
        message = f"{self.message}\n{to_paste}" if to_paste else self.message
        return file.code_problem(tuple(self.where), self.line, message, self.severity)


def problems_in(
    file: YamlFile, parts: Iterable[object], find: Callable[[], Iterable[Finding]]
) -> list[Problem]:
    return [Finding(*each).problem(file) for each in proved(parts, lambda: list(find()))]


def passes_all(spec: ExerciseSpec) -> str:
    """An exam is proved on all of its cases, and any other exercise on those that a page runs."""
    return "passes every case" if spec.exam else "passes every case in the site"
