"""YAML as lists, maps and text exactly as typed, with the line of every part."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import yaml
from pydantic import BaseModel

from chalkcell.decoding import read_text
from chalkcell.problems import Problem, Problems, Refused, Severity

from .key_roles import Layout, Role, layout_of
from .yaml_advice import MAX_DEPTH, TOO_DEEP, advise, comma_advice, quoted
from .yaml_typos import as_meant

MAX_VALUES = 100_000
MAX_CHARACTERS = 5_000_000
MAX_SYNTAX_ERRORS = 10

Where = tuple[str | int, ...]


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    lines: dict[Where, int]
    spans: dict[Where, range]  # The lines of a value's text; after a `|`, from the next.
    faults: tuple[Problem, ...]  # `validate` reports them, along with its own.

    def problem(self, where: Where, message: str, severity: Severity = "error") -> Problem:
        where = self._as_written(where)
        while where and where not in self.lines:
            where = where[:-1]
        return Problem(self.path, self.lines.get(where, 1), message, severity)

    def code_problem(
        self, where: Where, line: int | None, message: str, severity: Severity = "error"
    ) -> Problem:
        """A problem on a line of the code or text that stands at `where`."""
        if line is None or not (span := self.spans.get(self._as_written(where))):
            return self.problem(where, message, severity)
        return Problem(self.path, span[min(max(line, 1), len(span)) - 1], message, severity)

    def _as_written(self, where: Where) -> Where:
        """A short form leaves out a level: a list of one, a bare choice, a bare case."""
        written: Where = ()
        for key in where:
            if (*written, key) in self.lines or key not in (0, "text", "call"):
                written = (*written, key)
        return written


def read_yaml(path: Path, *specs: type[BaseModel]) -> YamlFile:
    return parse_yaml(path, read_text(path), *specs)


def parse_yaml(path: Path, text: str, *specs: type[BaseModel]) -> YamlFile:
    """The file may follow any one of `specs`, which say how their keys' values are to be read."""
    layout = layout_of(*specs)
    # YAML would end a line at these too, where no editor does.
    lines = as_meant(re.sub("[\x85\u2028\u2029\ufeff]", " ", text), layout).split("\n")
    problems: dict[int, Problem] = {}
    while True:
        builder = _Builder(path, lines, layout)
        try:
            data = builder.document()
        except Refused:
            break
        except yaml.YAMLError as error:
            line, message, mended = advise(error, "\n".join(lines))
            if line in problems:
                break
            problems[line] = Problem(path, line, message)
            if mended is None or len(problems) >= MAX_SYNTAX_ERRORS:
                break
            lines[line - 1] = mended
        else:
            faults = (*problems.values(), *builder.problems)
            return YamlFile(path, data, builder.lines, builder.spans, faults)
    raise Refused(*Problems([*problems.values(), *builder.problems]))


class _Anchored(NamedTuple):
    value: Any
    values: int
    characters: int
    height: int


class _Builder:
    """Works from parser events, so that every limit holds before a large tree exists."""

    def __init__(self, path: Path, source: list[str], layout: Layout) -> None:
        self.layout = layout
        self.path = path
        self.source = source
        self.events: Iterator[Any] = iter(yaml.parse("\n".join(source), Loader=yaml.CBaseLoader))
        self.problems = Problems()
        self.lines: dict[Where, int] = {}
        self.spans: dict[Where, range] = {}
        self.anchors: dict[str, _Anchored] = {}
        self.unused_anchors: dict[str, Any] = {}
        self.values = self.characters = self.deepest = 0

    def document(self) -> Any:
        documents: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), ())
                if documents and value:
                    self.refuse(event, "a second `---` starts another document; keep one in a file")
                documents += [value] if value else []
        for event in self.unused_anchors.values():
            self.fault(event, "text that starts with `&` needs quotes around it")
        return documents[0] if documents else {}

    def value(self, event: Any, where: Where) -> Any:
        self.lines.setdefault(where, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, where)
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = 0
        self.count(event, 1, len(getattr(event, "value", "")), len(where))
        if event.tag and not event.tag.startswith("tag:"):
            self.fault(event, "text that starts with `!` needs quotes around it")
        if _is_python(event, where, self.layout.at(*where).roles):
            value: Any = self.python_literal(event, where)
        elif isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, where)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, (*where, at)) for at, item in enumerate(self.items())]
        else:
            value = self.mapping(where)
        if event.anchor:
            size = self.values - values, self.characters - characters, self.deepest - len(where)
            self.anchors[event.anchor] = _Anchored(value, *size)
            if isinstance(event, yaml.ScalarEvent) and not event.style:
                self.unused_anchors[event.anchor] = event
        self.deepest = max(self.deepest, deepest)
        return value

    def items(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: Any, where: Where) -> str:
        start, end = event.start_mark, event.end_mark
        first = start.line + (2 if event.style in ("|", ">") else 1)
        self.spans[where] = range(first, end.line + (2 if end.column else 1))
        rest = self.rest_of_line(end)
        if not event.style and event.value and _is_cut_short(event.value, rest):
            fix = quoted(event.value + rest)
            self.fault(event, f"YAML reads ` #` as the start of a comment; write it as {fix}")
        roles = self.layout.at(*where).roles
        if where:
            self.check_layout(event, where, roles)
        if Role.COMMAS in roles and not event.style:
            self.check_commas(event, where)
        return str(event.value)

    def check_layout(self, event: Any, where: Where, roles: Role) -> None:
        """Typos that are valid YAML, and would silently mean something else."""
        key, span = where[-1], self.spans[where]
        is_below = not event.style and event.start_mark.line >= self.lines[where]
        is_list = Role.LIST in roles and Role.VERBATIM not in roles and isinstance(key, str)
        if is_list and is_below and event.value.startswith("-"):
            self.fault(event, "YAML reads this as text, not as a list; put a space after each `-`")
        elif Role.CODE in roles and (is_below or event.style == ">"):
            typed = self.source[span.start - 1 : span.stop - 1]
            if _filled(typed) > _filled(event.value.split("\n")):
                advice = f"YAML joins the lines of this code into one; start it with `{key}: |`"
                self.problems.add(Problem(self.path, self.lines[where], advice))
        elif event.style == "|" and not event.value.strip():
            following = self.line(event.end_mark.line)
            if following.strip() and not re.match(r"""\s*(?:[#"'-]|[\w<-]+:)""", following):
                self.refuse(
                    event, f"the lines below this `|` must be indented further than `{key}`"
                )

    def check_commas(self, event: Any, where: Where) -> None:
        """Which commas part two accepted texts decides marks, so it is never guessed."""
        is_item = isinstance(where[-1], int)
        has_own_line = self.line(event.start_mark.line)[: event.start_mark.column].strip() == "-"
        advice = comma_advice(event.value, self.rest_of_line(event.end_mark) if is_item else "")
        if advice and not (is_item and has_own_line):
            self.fault(event, advice)

    def mapping(self, where: Where) -> dict[str, Any]:
        found: dict[str, Any] = {}
        holds_ids = self.layout.at(*where).entry
        for event in self.items():
            if not hasattr(event, "value"):
                fix = quoted(self.rest_of_line(event.start_mark))
                self.refuse(event, f"YAML reads this as a key; if it is text, write it as {fix}")
            key, line = event.value, event.start_mark.line + 1
            if not holds_ids:  # The `CN` of `zh-CN` keeps its capitals.
                key = re.sub("^[A-Za-z_]+", lambda word: word[0].lower(), key)
            if key in found:
                first = self.lines[(*where, key)]
                self.fault(event, f"`{key}` is given twice, in lines {first} and {line}; keep one")
            elif where and isinstance(where[-1], int) and re.search(r"""[\s({["']""", key):
                fix = quoted(self.rest_of_line(event.start_mark))
                self.fault(event, f"YAML splits this at `: `; write it as {fix}")
            self.lines[(*where, key)] = line
            found[key] = self.value(next(self.events), (*where, key))
        merged = found.pop("<<") if isinstance(found.get("<<"), dict) else {}
        return merged | found

    def python_literal(self, event: Any, where: Where) -> str:
        """The source text, since `"1"` and `[a]` mean other things to Python than to YAML."""
        if isinstance(event, yaml.ScalarEvent) and event.style not in ("'", '"'):
            return self.scalar(event, where)
        if isinstance(event, yaml.CollectionStartEvent) and not event.flow_style:
            self.fault(event, "write `returns` as Python does, such as `[1, 2]` or `{'a': 1}`")
        last, depth = event, int(isinstance(event, yaml.CollectionStartEvent))
        while depth:
            last = next(self.events)
            depth += isinstance(last, yaml.CollectionStartEvent)
            depth -= isinstance(last, yaml.CollectionEndEvent)
            self.count(last, 1, 0, len(where) + depth)
        start, end = event.start_mark, last.end_mark
        lines = [*self.source[start.line : end.line], self.line(end.line)[: end.column]]
        literal = "\n".join(lines)[start.column :]
        self.count(event, 0, len(literal), 0)
        return literal

    def alias(self, event: Any, where: Where) -> Any:
        if event.anchor not in self.anchors:
            fix = quoted(self.rest_of_line(event.start_mark))
            self.refuse(event, f"`*{event.anchor}` names no anchor; if it is text, write {fix}")
        self.unused_anchors.pop(event.anchor, None)
        value, values, characters, height = self.anchors[event.anchor]
        self.count(event, values, characters, len(where) + height)
        return value

    def count(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            self.refuse(event, TOO_DEEP)
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            limits = f"{MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
            self.refuse(event, f"with its aliases written out, this file has more than {limits}")

    def line(self, index: int) -> str:
        return self.source[index] if index < len(self.source) else ""

    def rest_of_line(self, mark: Any) -> str:
        return self.line(mark.line)[mark.column : mark.column + 500].rstrip()

    def fault(self, event: Any, message: str) -> None:
        self.problems.add(Problem(self.path, event.start_mark.line + 1, message))

    def refuse(self, event: Any, message: str) -> NoReturn:
        self.fault(event, message)
        raise Refused(*self.problems)


def _is_python(event: Any, where: Where, roles: Role) -> bool:
    """Whether quotes or brackets here are Python's, where YAML would take them for its own."""
    in_brackets = bool(getattr(event, "flow_style", False))
    if Role.BRACKETS in roles and (Role.LIST not in roles or isinstance(where[-1], int)):
        return in_brackets and isinstance(event, yaml.SequenceStartEvent)
    return Role.LITERAL in roles or (Role.PYTHON in roles and in_brackets)


def _filled(lines: list[str]) -> int:
    return sum(bool(line.strip()) and not line.lstrip().startswith("#") for line in lines)


def _is_cut_short(value: str, rest: str) -> bool:
    """`f("x #1")` and `Which is #1?` would silently lose their ends."""
    if not (comment := re.match(r"\s+#(\S?)", rest)):
        return False
    in_quotes = any(value.count(quote) % 2 and rest.count(quote) % 2 for quote in "\"'`")
    in_brackets = any(value.count(a) > value.count(b) and b in rest for a, b in ("()", "[]", "{}"))
    return bool(comment[1]) or in_quotes or in_brackets
