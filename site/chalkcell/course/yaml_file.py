"""YAML as lists, maps and text exactly as typed, with the line of every part."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import yaml

from ..decoding import read_text
from ..problems import Problem, Problems, Refused, Severity
from .yaml_advice import advise, quoted

MAX_DEPTH = 20
MAX_VALUES = 100_000
MAX_CHARACTERS = 5_000_000

Where = tuple[str | int, ...]


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    lines: dict[Where, int]
    first_lines: dict[Where, int]  # Where a value's text starts; after a `|`, the next line.

    def problem(self, where: Where, message: str, severity: Severity = "error") -> Problem:
        while where and where not in self.lines:
            where = where[:-1]
        return Problem(self.path, self.lines.get(where, 1), message, severity)

    def code_problem(
        self, where: Where, line: int | None, message: str, severity: Severity = "error"
    ) -> Problem:
        """A problem on a line of the code or text that stands at `where`."""
        if line is None or where not in self.first_lines:
            return self.problem(where, message, severity)
        return Problem(self.path, self.first_lines[where] + line - 1, message, severity)


def read_yaml(path: Path) -> YamlFile:
    return parse_yaml(path, read_text(path))


def parse_yaml(path: Path, text: str) -> YamlFile:
    builder = _Builder(path, text)
    try:
        data = builder.document()
    except yaml.YAMLError as error:
        line, message = advise(error, text)
        builder.problems.add(Problem(path, line, message))
    builder.problems.refuse_if_errors()
    return YamlFile(path, data, builder.lines, builder.first_lines)


class _Builder:
    """Works from parser events, so that every limit holds before a large tree exists."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.source = re.split("[\n\x85\u2028\u2029]", text)  # YAML's own line ends.
        self.events: Iterator[Any] = iter(yaml.parse(text, Loader=yaml.CBaseLoader))
        self.problems = Problems()
        self.lines: dict[Where, int] = {}
        self.first_lines: dict[Where, int] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = self.characters = 0

    def document(self) -> Any:
        documents: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), ())
                if documents and value:
                    self.refuse(event, "a second `---` starts another document; keep one in a file")
                documents += [value] if value else []
        return documents[0] if documents else {}

    def value(self, event: Any, where: Where) -> Any:
        self.lines.setdefault(where, event.start_mark.line + 1)
        if len(where) > MAX_DEPTH:
            self.refuse(event, f"this is nested more than {MAX_DEPTH} deep, the limit")
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        before = self.values, self.characters
        self.count(event, 1, len(getattr(event, "value", "")))
        if event.tag and not event.tag.startswith("tag:"):
            self.note(event, "text that starts with `!` needs quotes around it")
        if where[-1:] == ("returns",) and len(where) == 3 and where[0] != "questions":
            value: Any = self.python_literal(event, where)
        elif isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, where)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, (*where, at)) for at, item in enumerate(self.items())]
        else:
            value = self.mapping(where)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before[0], self.characters - before[1]
        return value

    def items(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: Any, where: Where) -> str:
        self.first_lines[where] = event.start_mark.line + (2 if event.style in ("|", ">") else 1)
        rest = self.rest_of_line(event.end_mark)
        # `f("x #1")` and `Which is #1?` would silently lose their ends.
        unbalanced = event.value.count('"') % 2 or event.value.count("(") > event.value.count(")")
        if not event.style and event.value and re.match(r"\s+#" + "\\S" * (not unbalanced), rest):
            fix = quoted(event.value + rest)
            self.note(event, f"YAML reads ` #` as the start of a comment; write it as {fix}")
        return str(event.value)

    def mapping(self, where: Where) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for event in self.items():
            if not hasattr(event, "value"):
                fix = quoted(self.rest_of_line(event.start_mark))
                self.refuse(event, f"YAML reads this as a key; if it is text, write it as {fix}")
            key, line = event.value, event.start_mark.line + 1
            if key in found:
                first = self.lines[(*where, key)]
                self.note(event, f"`{key}` is given twice, in lines {first} and {line}; keep one")
            elif where and isinstance(where[-1], int) and re.search(r"""[\s({["']""", key):
                fix = quoted(self.rest_of_line(event.start_mark))
                self.note(event, f"YAML splits this at `: `; write it as {fix}")
            self.lines[(*where, key)] = line
            found[key] = self.value(next(self.events), (*where, key))
        return found

    def python_literal(self, event: Any, where: Where) -> str:
        """The source text, since `"1"` and `[a]` mean other things to Python than to YAML."""
        if isinstance(event, yaml.ScalarEvent) and event.style not in ("'", '"'):
            return self.scalar(event, where)
        last, depth = event, int(isinstance(event, yaml.CollectionStartEvent))
        while depth:
            last = next(self.events)
            depth += isinstance(last, yaml.CollectionStartEvent)
            depth -= isinstance(last, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                self.refuse(last, f"this is nested more than {MAX_DEPTH} deep, the limit")
        start, end = event.start_mark, last.end_mark
        lines = [*self.source[start.line : end.line], self.line(end.line)[: end.column]]
        return "\n".join(lines)[start.column :]

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            fix = quoted(self.rest_of_line(event.start_mark))
            self.refuse(event, f"`*{event.anchor}` names no anchor; if it is text, write {fix}")
        value, values, characters = self.anchors[event.anchor]
        self.count(event, values, characters)
        return value

    def count(self, event: Any, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            limits = f"{MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
            self.refuse(event, f"with its aliases written out, this file has more than {limits}")

    def line(self, index: int) -> str:
        return self.source[index] if index < len(self.source) else ""

    def rest_of_line(self, mark: Any) -> str:
        return self.line(mark.line)[mark.column : mark.column + 500].rstrip()

    def note(self, event: Any, message: str) -> None:
        self.problems.add(Problem(self.path, event.start_mark.line + 1, message))

    def refuse(self, event: Any, message: str) -> NoReturn:
        self.note(event, message)
        raise Refused(*self.problems)
