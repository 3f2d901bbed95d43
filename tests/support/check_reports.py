"""Runs `chalkcell check`, and reads what it says as an author would."""

import re
import textwrap
from dataclasses import dataclass

import yaml

from support.courses import chalkcell


@dataclass(frozen=True)
class Said:
    file: str
    line: int
    message: str
    below: str  # The lines under it, but for the one quoted from the file.

    @property
    def is_note(self):
        return self.message.startswith("note: ")


@dataclass(frozen=True)
class Report:
    status: int
    summary: str
    said: list[Said]

    def faults(self, name):
        return [each for each in self.said if each.file == name and not each.is_note]

    def notes(self, name):
        return [each for each in self.said if each.file == name and each.is_note]

    def fault(self, name):
        (only,) = self.faults(name)
        return only

    def cases(self, name):
        """Those that it asks to have added."""
        return [case for each in self.faults(name) for case in yaml.safe_load(each.below) or ()]


def check(course, *only):
    result = chalkcell("check", course, *(part for name in only for part in ("--only", name)))
    pattern = r"^\S.*?([^/\\\n]+?)(?:\.yaml)?:(\d+): (.*)\n(?: *\d+ \|.*\n)?((?:[ -].*\n)*)"
    said = [
        Said(file, int(line), message, below)
        for file, line, message, below in re.findall(pattern, result.stderr, re.MULTILINE)
    ]
    return Report(result.returncode, result.stdout.strip(), said)


def exercise(solution, cases="", more=""):
    """Its solution starts in line 4. `cases` is YAML for `examples`, or a list of calls."""
    if not isinstance(cases, str):
        cases = yaml.safe_dump(cases, width=999)
    parts = [
        "title: Test\nprompt: Write it.\nsolution: |",
        _tidy(solution, "  "),
        *(["examples:", _tidy(cases, "  ")] if cases else []),
        _tidy(more, ""),
    ]
    return "\n".join(parts).rstrip() + "\n"


def _tidy(text, indent):
    return textwrap.indent(textwrap.dedent(text).strip("\n").rstrip(), indent)
