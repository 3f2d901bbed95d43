"""Compares the files that an answer wrote with the solution's."""

import json
from collections.abc import Mapping
from typing import Literal, NamedTuple

from chalkcell_grader.running.written_files import FOLDER, LARGE, LINK, Content
from chalkcell_grader.values import PastLimit, Plain, decode, encode

from .compare import Strictness, output_lines, same, same_output

Fault = Literal["missing", "folder", "link", "large", "not-text", "not-json", "content"]
NOT_JSON = object()

_STAND_INS: list[tuple[Content, Fault]] = [(FOLDER, "folder"), (LINK, "link"), (LARGE, "large")]


class WrongFile(NamedTuple):
    name: str
    fault: Fault
    got: str | bytes  # Empty if there is nothing to read.
    expected: str | bytes
    strictness: Strictness  # For the data in JSON.

    def lines(self) -> tuple[list[str], list[str]]:
        """The answer's and the solution's. What is not text has none."""
        got, expected = (it if isinstance(it, str) else "" for it in (self.got, self.expected))
        return output_lines(got), output_lines(expected)

    def summary(self) -> Plain:
        """The same for two files that are wrong in the same way."""
        if (value := json_in(self.name, self.got)) is not NOT_JSON:
            return ["json", value]
        return [self.fault, output_lines(self.got) if isinstance(self.got, str) else self.got]


def wrong_files(
    written: Mapping[str, Content], expected: Mapping[str, str | bytes], strictness: Strictness
) -> list[WrongFile]:
    found = []
    for name, right in expected.items():
        got = written.get(name)
        if fault := fault_in(name, got, right, strictness):
            content = got if isinstance(got, str | bytes) else ""
            found.append(WrongFile(name, fault, content, right, strictness))
    return found


def fault_in(
    name: str, got: Content | None, expected: str | bytes, strictness: Strictness
) -> Fault | None:
    if not isinstance(got, str | bytes):
        return next((fault for content, fault in _STAND_INS if got == content), "missing")
    if got == expected:
        return None
    if isinstance(expected, bytes):
        return "content"
    if isinstance(got, bytes):
        return "not-text"
    if (right := json_in(name, expected)) is NOT_JSON:
        return None if same_output(got, expected) else "content"
    if (value := json_in(name, got)) is NOT_JSON:
        return "not-json"
    return None if same(value, right, strictness) else "content"


def json_in(name: str, content: str | bytes) -> Plain:
    """The value in a `.json` file, held to the limits on a result, or else `NOT_JSON`."""
    if isinstance(content, bytes) or not name.lower().endswith(".json"):
        return NOT_JSON
    try:
        return decode(encode(json.loads(content)))
    except (ValueError, RecursionError, PastLimit):
        return NOT_JSON
