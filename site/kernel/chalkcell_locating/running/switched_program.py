"""Compiles many edits into one program, in which a variable chooses the edit that counts.

Compiling a program takes about ten times as long as running a case. This way, an edit costs only
the compiling of the rows that it changes.
"""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from types import CodeType
from typing import NamedTuple

from chalkcell_locating.programs.blocks import TOP, Blocks
from chalkcell_locating.programs.program_rows import CLAUSES, CodeRow, is_empty_block, keyword_of
from chalkcell_locating.programs.row_syntax import syntax_of
from chalkcell_locating.programs.splices import Edit, Splice, spliced

from .step_limit import COUNTED, STEP, contained

CHOICE = "__edit__"
REACHED = "__reached__"
CHANGED_FILE = "<changed>"

_UNSWITCHABLE = ("global ", "nonlocal ", "@", "from ", "yield")
_Variants = defaultdict[int, list[tuple[int, Sequence[CodeRow]]]]


class CompiledProgram(NamedTuple):
    code: CodeType
    lines: list[int]  # For each of its lines, that of the answer.
    choice: frozenset[int] = frozenset()  # Numbers of edits, and complements of their rows.


class CountedSource:
    """The text of a program whose steps are counted."""

    def __init__(self, *, contains: bool = True) -> None:
        self._parts: list[str] = []
        self._lines = [0]
        self._contains = contains

    @property
    def text(self) -> str:
        return "\n".join(self._parts)

    def add(self, depth: int, text: str, line: int) -> None:
        self._parts.append(" " * depth + text)
        self._lines += [line] * (text.count("\n") + 1)
        if text[-1] == ":" and text.startswith(COUNTED):
            self.add(depth + 1, f"{STEP}()", line)

    def add_rows(self, rows: Sequence[CodeRow], deeper: int = 0) -> "CountedSource":
        for at, (depth, text, line, _, _) in enumerate(rows):
            self.add(depth + deeper, contained(text) if self._contains else text, line)
            if text[-1] == ":" and is_empty_block(rows, at):
                self.add(depth + deeper + 1, "pass", line)
        return self

    def compiled(self) -> CompiledProgram | None:
        try:
            return CompiledProgram(compile(self.text, CHANGED_FILE, "exec"), self._lines)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def compile_rows(rows: Sequence[CodeRow]) -> CompiledProgram | None:
    return CountedSource().add_rows(rows).compiled()


def compile_traced(rows: Sequence[CodeRow]) -> tuple[CompiledProgram | None, set[int]]:
    """Each statement in a block calls `REACHED` with its line. Also, which lines those are."""
    traced, lines = [], set()
    for above, row in zip([*rows[:1], *rows], rows, strict=False):
        if row.depth and keyword_of(row.text) not in (*CLAUSES, "case") and above.text[0] != "@":
            traced.append(row._replace(text=f"{REACHED}({row.line})"))
            lines.add(row.line)
        traced.append(row)
    return compile_rows(traced), lines


def compile_edits(blocks: Blocks, edits: Sequence[Edit]) -> Iterator[tuple[Edit, CompiledProgram]]:
    """In their order, less those that do not compile."""
    switch = _Switch(blocks)
    joined = [switch.take(edit, choice) for choice, edit in enumerate(edits)]
    whole = switch.source().compiled() if sum(joined) > 1 else None
    if not whole and sum(joined) > 4:  # One of them spoils it for the rest.
        yield from compile_edits(blocks, edits[: len(edits) // 2])
        yield from compile_edits(blocks, edits[len(edits) // 2 :])
        return
    for choice, edit in enumerate(edits):
        if whole and joined[choice]:
            yield edit, CompiledProgram(whole.code, whole.lines, switch.choices[choice])
        elif alone := compile_rows(spliced(blocks.rows, edit.splices, 0, len(blocks.rows))):
            yield edit, alone


def compile_jointly(blocks: Blocks, edits: Sequence[Edit]) -> dict[int, CompiledProgram]:
    """By index, those that can be chosen in any union as long as they do not overlap."""
    switch = _Switch(blocks)
    for choice, edit in enumerate(edits):
        if switch.fits(edit):
            switch.take(edit, choice)
    whole = switch.source().compiled()
    return {at: whole._replace(choice=it) for at, it in switch.choices.items()} if whole else {}


class _Switch:
    def __init__(self, blocks: Blocks) -> None:
        self._blocks, self._rows = blocks, blocks.rows
        self._before: _Variants = defaultdict(list)
        self._instead: _Variants = defaultdict(list)
        self._assignments = functools.cache(self._count_assignments)
        self.choices: dict[int, frozenset[int]] = {}

    def fits(self, edit: Edit) -> bool:
        return all(map(self._fits, edit.splices))

    def take(self, edit: Edit, choice: int) -> bool:
        """False if it has to be compiled alone."""
        splices = edit.splices
        if not self.fits(edit):
            if not (redefinition := self._redefinition(splices)):
                return False
            splices = [redefinition]
        for start, stop, rows in splices:
            (self._instead if stop > start else self._before)[start].append((choice, rows))
        self.choices[choice] = frozenset([choice, *[~at for at, stop, _ in splices if stop > at]])
        return True

    def _fits(self, splice: Splice) -> bool:
        start, stop, rows = splice
        if stop - start > 1 or any(row.text.startswith(_UNSWITCHABLE) for row in rows):
            return False
        if self._changes_scope(splice):
            return False
        if stop == start:
            return keyword_of(rows[0].text) not in CLAUSES
        old = self._rows[start]
        if not self._blocks.keywords[start]:
            is_in_place = not rows or (rows[0].depth == old.depth)
            return is_in_place and not old.text.startswith(_UNSWITCHABLE)
        if len(rows) != 1 or rows[0].depth != old.depth:
            return False
        lead = _lead(old.text)
        return bool(lead) and rows[0].text.startswith(lead)

    def _changes_scope(self, splice: Splice) -> bool:
        """A variable that one variant assigns would be local in them all."""
        start, stop, rows = splice
        old, new = (
            {_assigned(row.text) for row in each} for each in (self._rows[start:stop], rows)
        )
        if old == new:
            return False
        near = start if stop > start else max(start - 1, 0)
        function = near if self._blocks.keywords[near] == "def" else self._blocks.function[near]
        counts = self._assignments(function)
        is_changed = any(not counts[it] for it in new - {""}) or any(
            counts[it] == 1 for it in old - new - {""}
        )
        return is_changed and function != TOP

    def _count_assignments(self, function: int) -> Counter[str]:
        rows = [self._rows[at] for at in self._blocks.own_rows(function)]
        parameters = re.findall(r"\w+", self._rows[function].text)
        return Counter(
            [*parameters, *(name for row in rows for name in syntax_of(row.text).writes)]
        )

    def _redefinition(self, splices: Sequence[Splice]) -> Splice | None:
        """The changed function, to be defined again after the unchanged one."""
        blocks, first = self._blocks, min(splice.start for splice in splices)
        at = first if self._rows[first:] and (first, first) not in _spans(splices) else first - 1
        while at != TOP and (blocks.keywords[at] != "def" or blocks.function[at] != TOP):
            at = blocks.parent[at]
        if at == TOP or (at and self._rows[at - 1].text.startswith("@")):
            return None
        end, depth = blocks.body_end[at], self._rows[at].depth
        rows = spliced(self._rows, splices, at, end)
        is_within = all(it.stop <= end for it in splices) and all(
            it.depth > depth for it in rows[1:]
        )
        keeps_name = rows[0].text.partition("(")[0] == self._rows[at].text.partition("(")[0]
        return Splice(end, end, rows) if is_within and keeps_name else None

    def source(self) -> CountedSource:
        source = CountedSource()
        for at, row in enumerate(self._rows):
            self._add_insertions(source, at)
            if at not in self._instead:
                source.add(row.depth, contained(row.text), row.line)
            elif self._blocks.keywords[at]:
                source.add(row.depth, self._header(at), row.line)
            else:
                source.add(row.depth, f"if {~at} not in {CHOICE}:{contained(row.text)}", row.line)
                for choice, rows in self._instead[at]:
                    source.add(row.depth, f"elif {choice} in {CHOICE}:", row.line)
                    source.add_rows(rows or [row._replace(text="pass")], 1)
            if is_empty_block(self._rows, at):
                source.add(row.depth + 1, "pass", row.line)
        self._add_insertions(source, len(self._rows))
        return source

    def _add_insertions(self, source: CountedSource, at: int) -> None:
        for choice, rows in sorted(self._before.get(at, ()), key=lambda each: -each[1][0].depth):
            source.add(rows[0].depth, f"if {choice} in {CHOICE}:", rows[0].line)
            source.add_rows(rows, 1)

    def _header(self, at: int) -> str:
        lead = _lead(text := self._rows[at].text)
        choices = (
            f"({contained(rows[0].text)[len(lead) : -1]}) if {choice} in {CHOICE} else "
            for choice, rows in self._instead[at]
        )
        unchanged = f"({contained(text)[len(lead) : -1]}) if {~at} not in {CHOICE}"
        return f"{lead} {unchanged} else {''.join(choices)}0:"


@functools.cache
def _assigned(text: str) -> str:
    found = re.match(r"(\w+) *[-+*/%]*=(?!=)", text)
    return found[1] if found else ""


def _spans(splices: Sequence[Splice]) -> list[tuple[int, int]]:
    return [(splice.start, splice.stop) for splice in splices]


@functools.cache
def _lead(header: str) -> str:
    """What stands before the one expression of a header. Empty if it has none."""
    keyword = keyword_of(header)
    if keyword == "for":
        target = next(iter(syntax_of(header).pieces.values()))
        return header[: header.index("in", target.end) + len("in")]
    return keyword if keyword in ("if", "elif", "while") else ""
