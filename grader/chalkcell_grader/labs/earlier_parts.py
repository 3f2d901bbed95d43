"""All the earlier answers that some code uses: the names that they give it, and their errors."""

import ast
import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from types import ModuleType
from typing import Any

from chalkcell_grader.errors.tracebacks import (
    LEARNER_FILE,
    MAX_FRAMES,
    describe,
    places,
    source_lines,
)
from chalkcell_grader.running.answer_forms import Form
from chalkcell_grader.running.outcomes import Error, PartPlace
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.syntax.statements import TopLevel
from chalkcell_grader.syntax.syntax_tree import words_in

from .earlier_part import EarlierPart, Names, PartSource
from .muting import muted
from .repeated_setup import repeats

_MAX_LINE = 1000


class EarlierParts:
    """In the course's order. A part is itself given those that it uses, which have run by then."""

    def __init__(self, parts: list[EarlierPart], setup: str, *, loads: list[EarlierPart]) -> None:
        self._parts, self._loads = parts, loads
        self.asked = {name for part in parts for name in part.source.asked}
        self.is_untidy = any(part.is_untidy for part in parts)
        self._skipped: set[int] = set()
        self._shared: dict[str, EarlierPart] = {}
        own = TopLevel(ast.parse(setup).body if parts else [])
        for part in reversed(parts):
            changed = {*part.source.asked, *part.source.worked_on}
            statements, names = repeats(own, part.setup, changed)
            self._skipped |= statements
            self._shared |= dict.fromkeys(names, part)

    @staticmethod
    def of(
        uses: Sequence[Mapping[str, Any]], setup: str = "", above: "EarlierParts | None" = None
    ) -> "EarlierParts":
        """`setup` is that of the code which uses them. Those of a cell `above` have run already."""
        parts: list[EarlierPart] = []
        ran = {part.source.id: part for part in above._parts} if above else {}
        for source in (PartSource(**each) for each in uses):
            before = [part for part in parts if part.source.id in source.uses]
            given = EarlierParts(before, source.setup, loads=[])
            parts.append(ran.get(source.id) or EarlierPart(source, given))
        return EarlierParts(parts, setup, loads=[it for it in parts if it.source.id not in ran])

    @property
    def known_names(self) -> set[str]:
        """Those that are there whoever has answered."""
        return self.asked.union(*(part.setup.binds for part in self._parts))

    def names_for(self, rules: Rules, form: Form) -> Names:
        """Runs the parts anew. An asked name outranks a set-up's, which outranks any other."""
        if self._loads:
            with muted():
                for part in self._loads:
                    part.load(form)
        names: Names = {}
        # Or what `forbid` denies could be fetched from a helper or an import in an earlier editor.
        for part in () if rules.forbid else self._parts:
            names |= {n: it for n, it in part.extra.items() if n not in (rules.shared or ())}
        for part in self._parts:
            hidden = part.setup.imported if rules.forbid else ()
            names |= {n: it for n, it in part.given.items() if n not in hidden}
        for part in self._parts:
            names |= {n: it for n, it in part.asked.items() if not isinstance(it, ModuleType)}
        return names | {n: it.given[n] for n, it in self._shared.items() if n in it.given}

    def without_repeats(self, setup: ast.Module) -> ast.Module:
        return ast.Module([it for at, it in enumerate(setup.body) if at not in self._skipped], [])

    def is_pasted(self, statement: ast.stmt) -> bool:
        """Whether it is an unchanged copy of what an earlier answer was asked to define."""
        return self._is_in(statement, [part.program for part in self._parts])

    def drop_replaced_copies(self, answer: ast.Module, own: Sequence[str]) -> None:
        """Where the author's part stands in for the learner's, it does so for a pasted copy too."""
        replaced = [part.replaced for part in self._parts]
        for at, each in enumerate(answer.body):
            if getattr(each, "name", "") not in own and self._is_in(each, replaced):
                answer.body[at] = ast.copy_location(ast.Pass(), each)

    def _is_in(self, statement: ast.stmt, programs: list[TopLevel]) -> bool:
        name = getattr(statement, "name", "")
        originals = (each.node for it in programs for each in it.definitions.get(name, ()))
        return name in self.asked and any(ast.dump(it) == ast.dump(statement) for it in originals)

    def explain(self, failure: BaseException, own: Error, cells: Iterable[str] = ()) -> Error:
        """`own` describes the failure by the lines of the code that uses the parts."""
        lacking = self._lacking(failure)
        cause = (lacking and lacking.failure) or failure
        by_file = {part.file: part for part in self._parts}
        found = reversed(places(cause, [*by_file, LEARNER_FILE, *cells]))
        inner = [*itertools.takewhile(lambda place: place.file in by_file, found)][:MAX_FRAMES]
        if lacking and (cause is failure or not inner):
            details = {"name": getattr(failure, "name", ""), "title": _title(lacking)}
            place = PartPlace(lacking.source.id, _title(lacking), 0, "", "")
            return replace(own, cause="not-in-part", details=details, variables={}, parts=[place])
        if not inner:
            return own
        last = by_file[inner[0].file]
        error = describe(cause, last.source.code, file=last.file)
        quoted = [_quoted(by_file[file], line, function) for file, line, function in inner[::-1]]
        return replace(error, stage=own.stage, frames=own.frames, parts=quoted)

    def _lacking(self, failure: BaseException) -> EarlierPart | None:
        """The part that should have given the name which was not found."""
        if type(failure) is not NameError:
            return None
        name, parts = failure.name, self._parts
        owing = (it for it in parts if name in it.source.asked and name not in it.asked)
        broken = (it for it in parts if it.failure and name in words_in(it.source.code))
        return next(itertools.chain(owing, broken), None)


def _title(part: EarlierPart) -> str:
    return part.source.title or part.source.id


def _quoted(part: EarlierPart, line: int, function: str) -> PartPlace:
    lines = source_lines(part.source.code)
    line = min(line, len(lines))
    return PartPlace(part.source.id, _title(part), line, function, lines[line - 1][:_MAX_LINE])
