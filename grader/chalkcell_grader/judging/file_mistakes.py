"""The common slips in writing a file. Each is named only where the run itself shows it."""

import posixpath

from chalkcell_grader.errors.causes import closest
from chalkcell_grader.running.outcomes import Outcome

from .case_marks import Mark
from .compare import Strictness, output_lines
from .file_comparison import WrongFile, fault_in


def file_mistake(mark: Mark, file: WrongFile) -> tuple[str, dict[str, str]] | None:
    """The id and the details of a general mistake."""
    outcome = mark.outcome
    if outcome is None:
        return None
    # The name that an answer chose could spell out a hidden input.
    if file.fault == "missing" and mark.case.shown and (close := _other_name(mark, outcome, file)):
        return "misnamed-file", {"name": file.name, "close": close}
    id = _slip(outcome, file)
    return (id, {}) if id else None


def _slip(outcome: Outcome, file: WrongFile) -> str | None:
    got, expected = file.lines()
    if not expected or file.fault not in ("missing", "content", "not-json"):
        return None
    if not got:
        if "\n".join(["", *expected, ""]) in "\n".join(["", *output_lines(outcome.printed), ""]):
            return "prints-not-writes"
        is_returned = isinstance(outcome.value, str) and output_lines(outcome.value) == expected
        return "returns-not-writes" if is_returned else None
    if sum(map(bool, got)) < sum(map(bool, expected)) and _squeezed(got) == _squeezed(expected):
        return "no-line-breaks"
    mode, first_line = outcome.reopened.get(file.name, ("", ""))
    if mode == "w" and expected[0].startswith(first_line) and expected[-len(got) :] == got:
        return "file-overwritten"
    if mode == "a" and got[0].startswith(first_line) and got[-len(expected) :] == expected:
        return "file-appended"
    return None


def _squeezed(lines: list[str]) -> str:
    return "".join(line.strip() for line in lines)


def _other_name(mark: Mark, outcome: Outcome, file: WrongFile) -> str | None:
    """That of a file with the right content, if it is nearly the right name."""
    for name, content in outcome.files.items():
        is_given = name in mark.case.files or any(
            f"{quote}{name}{quote}" in mark.case.call for quote in "'\""
        )
        is_near = _stem(name) == _stem(file.name) or closest(file.name, [name])
        if is_near and not is_given and not fault_in(name, content, file.expected, Strictness()):
            return name
    return None


def _stem(name: str) -> str:
    return posixpath.basename(name).partition(".")[0].casefold()
