"""The answer key: an exercise's cases with their expected results, and what each mistake does."""

import functools
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from chalkcell_grader.running.outcomes import Outcome
from chalkcell_grader.values import (
    DataValue,
    Opaque,
    Plain,
    Record,
    Wire,
    as_lists,
    decode,
    nested,
    to_wire,
)

from .compare import Strictness

# `drawn` cases are generated anew for grading. Like `withheld` ones, they are never in a site.
Group = Literal["example", "generated", "hidden", "withheld", "drawn"]

_CALLED = re.compile(r"([\w.]+)[^\n]*\s*\Z")


@dataclass(frozen=True)
class Case:
    group: Group
    call: str
    input: str | None = None
    expected: Plain = None
    raises: str | None = None
    prints: str | None = None
    args: Plain = None
    has_about: bool = False
    files: dict[str, str | bytes] = field(default_factory=dict)  # Their expected contents.
    # Whether what the code draws is compared: `only` that, or `also` that, beside its result.
    draws: Literal["", "only", "also"] = ""
    # These two bear on the mark, and never on whether an answer passes.
    weight: float = field(default=1, compare=False)
    required: bool = field(default=False, compare=False)
    # For the positions of an expected tuple: by language, and under "" for any other.
    field_names: dict[str, list[str]] = field(default_factory=dict, compare=False)

    @property
    def shown(self) -> bool:
        return self.group in ("example", "generated")

    @property
    def is_drawn(self) -> bool:
        return self.group in ("generated", "drawn")

    @functools.cached_property
    def subject(self) -> str:
        """The function or method that the case is about."""
        called = _CALLED.search(self.call[self.call.rstrip().rfind("\n") + 1 :][:100])
        return called[1].rpartition(".")[2] if called else ""

    def result_of(self, outcome: Outcome) -> Plain:
        """What is compared with `expected`."""
        if self.draws == "also":
            return {"result": outcome.value, "figure": outcome.drawn}
        return outcome.drawn if self.draws else outcome.value

    def expecting(
        self,
        solution: Outcome,
        *,
        states_output: bool = False,
        files: Iterable[str] = (),
        draws: bool | None = None,
    ) -> "Case":
        """This case, with what the solution did on it as what is expected of an answer."""
        found = {name: solution.files.get(name) for name in files}
        written = {name: it for name, it in found.items() if isinstance(it, str | bytes)}
        # A function that only prints is judged by that, or doing nothing would pass.
        only_prints = solution.value is None and solution.printed
        if draws is None:  # So is one that only draws.
            does_more = solution.value is not None or solution.printed or written or self.raises
            draws = not does_more and bool(getattr(solution.drawn, "plots", None))
        case = replace(self, draws="only") if draws else self
        if draws and solution.value is not None and not _is_figure(solution.value):
            case = replace(self, draws="also")
        by_output = states_output or only_prints or not (self.call or written or draws)
        prints = solution.printed if by_output and not self.raises else None
        return replace(
            case,
            expected=case.result_of(solution),
            prints=prints,
            args=solution.args,
            files=written,
        )

    def row(self) -> list[Wire]:
        results = [to_wire(self.expected), self.raises, self.prints, to_wire(self.args)]
        row = [self.group, self.call, self.input, *results, self.has_about]
        # Saved passes lapse when a row changes, so it has these only where they are used.
        rare = [{name: to_wire(it) for name, it in self.files.items()}, self.weight, self.required]
        if self.draws:
            return [*row, *rare, self.draws]
        return row if rare == [{}, 1, False] else [*row, *rare]

    @staticmethod
    def of_row(row: list[Wire]) -> "Case":
        group, call, stdin, expected, raises, prints, args, has_about, *rare = row
        arguments = args and decode(args)
        case = Case(group, call, stdin, decode(expected), raises, prints, arguments, has_about)
        if not rare:
            return case
        files = {name: decode(wire) for name, wire in rare[0].items()}
        draws: Wire = rare[3] if rare[3:] else ""
        return replace(case, files=files, weight=rare[1], required=rare[2], draws=draws)


def _is_figure(value: Plain) -> bool:
    return isinstance(value, DataValue) and value.type_name() == "Figure"


def _as_fingerprinted(value: DataValue) -> Plain:
    return value.basic() if value.type_name() in ("datetime", "timedelta") else value


def _argument_as_fingerprinted(value: DataValue) -> Plain:
    """A table's content follows from the call, which the fingerprint has too."""
    is_table = value.type_name() in ("DataFrame", "Series")
    return Opaque(value.type_name(), "") if is_table else _as_fingerprinted(value)


@dataclass(frozen=True)
class Signature:
    """Where a wrong program goes wrong, and how. The program itself is not kept."""

    mistake: str
    # A bit for each case that it fails. Most signatures are ruled out by these alone.
    failing: int
    packed: str

    @staticmethod
    def of(mistake: str, places: list[tuple[int, str, Wire]]) -> "Signature":
        failing = sum({1 << case for case, _, _ in places})
        by_field: dict[str, list[Wire]] = {}
        for case, name, wire in places:
            by_field.setdefault(name, []).extend((case, wire))
        return Signature(mistake, failing, json.dumps(by_field, separators=(",", ":")))

    @functools.cached_property
    def places(self) -> list[tuple[int, str, Wire]]:
        """Case, field and wrong value."""
        return [
            (case, name, wire)
            for name, pairs in json.loads(self.packed).items()
            for case, wire in zip(pairs[::2], pairs[1::2], strict=True)
        ]


@dataclass(frozen=True)
class Key:
    cases: list[Case]
    strictness: Strictness = Strictness()  # noqa: RUF009  It is a tuple.
    compare: str | None = None
    signatures: list[Signature] = field(default_factory=list)
    # The fingerprint of a program with two mistakes at once, and their ids.
    pairs: dict[str, list[str]] = field(default_factory=dict)
    # Mistakes that cover any wrong value in some fields, with those fields.
    catch_alls: dict[str, list[str]] = field(default_factory=dict)

    def without_mistakes(self) -> "Key":
        """Only what decides a pass, so it has no weights or names either."""
        cases = [replace(case, weight=1, required=False, field_names={}) for case in self.cases]
        return Key(cases, self.strictness, self.compare)

    def for_fingerprint(self) -> str:
        """Saved passes lapse when this changes, so it leaves out what only feedback needs."""
        bare = self.without_mistakes()
        cases = [
            replace(
                case,
                expected=as_lists(case.expected, _as_fingerprinted),
                args=as_lists(case.args, _argument_as_fingerprinted),
            )
            for case in bare.cases
        ]
        return replace(bare, cases=cases).dumps()

    @functools.cached_property
    def has_figures(self) -> bool:
        return any(_is_figure(each) for case in self.cases for each in nested(case.expected))

    @functools.cached_property
    def has_large_arrays(self) -> bool:
        values = (each for case in self.cases for each in nested(case.expected))
        return any(getattr(each, "packed", None) or hasattr(each, "sample") for each in values)

    @functools.cached_property
    def all_calls(self) -> str:
        """As one text, so that `words_in` searches them once for a whole class."""
        return "\n".join(case.call for case in self.cases)

    @functools.cached_property
    def attributes(self) -> dict[str, list[str]]:
        """For each class among the expected results, the attributes that are compared."""
        found: dict[str, dict[str, None]] = {}
        for value in (each for case in self.cases for each in nested(case.expected)):
            if isinstance(value, Record):
                found.setdefault(value.name, {}).update(
                    dict.fromkeys(value.fields | value.constants)
                )
        return {name: list(attributes) for name, attributes in found.items()}

    def dumps(self) -> str:
        cases = [case.row() for case in self.cases]
        signatures = [[each.mistake, each.failing, each.packed] for each in self.signatures]
        # Saved passes lapse when this text changes, so the usual strictness stays one number.
        relative = self.strictness.relative
        strictness = relative if self.strictness == (relative, relative, False) else self.strictness
        parts = [cases, strictness, self.compare, signatures, self.pairs, self.catch_alls]
        named: dict[str, list[int]] = {}
        for index, case in enumerate(self.cases):
            if case.field_names:
                named.setdefault(json.dumps(case.field_names), []).append(index)
        parts += [[json.loads(names), indexes] for names, indexes in named.items()]
        return json.dumps(parts, separators=(",", ":"))

    @staticmethod
    def loads(text: str) -> "Key":
        rows, bounds, compare, signatures, pairs, catch_alls, *named = json.loads(text)
        cases = [Case.of_row(row) for row in rows]
        for names, indexes in named:
            for index in indexes:
                cases[index].field_names.update(names)
        known = [Signature(*each) for each in signatures]
        strictness = Strictness(*bounds if isinstance(bounds, list) else (bounds, bounds))
        return Key(cases, strictness, compare, known, pairs, catch_alls)
