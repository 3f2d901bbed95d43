"""An edit of a program's rows, and a step: an edit that can be made again without earlier ones."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chalkcell_grader.locating.location import FaultKind

from .program_rows import CodeRow, Program


class Splice(NamedTuple):
    """`rows` stand in for those from `start` to before `stop`."""

    start: int
    stop: int
    rows: Sequence[CodeRow]


class Edit(NamedTuple):
    cost: float
    kind: FaultKind
    splices: Sequence[Splice]  # They do not overlap.
    lines: Sequence[int]  # Those to point to.
    sites: Sequence[int]  # It can matter only to a case that runs one of these rows.


def joined(one: Edit, other: Edit) -> Edit:
    splices, lines = [*one.splices, *other.splices], [*one.lines, *other.lines]
    return Edit(one.cost + other.cost, one.kind, splices, lines, ())


class RepairStep(NamedTuple):
    edit: Edit
    removed: set[float]
    added: list[CodeRow]

    @staticmethod
    def of(program: Program, edit: Edit) -> "RepairStep":
        removed, added = set(), []
        for start, stop, rows in edit.splices:
            removed |= {row.place for row in program[start:stop]}
            after = program[stop].place if stop < len(program) else program[-1].place + 1
            before = program[start - 1].place if start else after - 1
            first = program[start].place if stop > start else (before + after) / 2
            if stop > start:  # It leaves room for another step that adds rows after these.
                after = (program[stop - 1].place + after) / 2
            gap = (after - first) / (len(rows) or 1)
            added += [row._replace(place=first + at * gap) for at, row in enumerate(rows)]
        return RepairStep(edit, removed, added)


def after_steps(program: Program, steps: Iterable[RepairStep]) -> Program:
    rows = {row.place: row for row in program}
    for step in steps:
        rows = {place: row for place, row in rows.items() if place not in step.removed}
        rows.update((row.place, row) for row in step.added)
    return tuple(rows[place] for place in sorted(rows))


def spliced(program: Program, splices: Iterable[Splice], start: int, stop: int) -> list[CodeRow]:
    """The rows from `start` to `stop`, which take in all of the splices."""
    rows: list[CodeRow] = []
    for each in sorted(splices, key=lambda splice: splice[:2]):
        rows += [*program[start : each.start], *each.rows]
        start = each.stop
    return [*rows, *program[start:stop]]


def carried_over(edit: Edit, source: Program, target: Program) -> Edit | None:
    """The same edit of another program. None unless that has the rows it touches, unchanged."""
    places = {row.place: at for at, row in enumerate(target)}
    splices = []
    for start, stop, rows in edit.splices:
        # An insertion goes after the row that it followed.
        first = start - (start == stop > 0)
        at, old = places.get(source[first].place), source[start:stop]
        if at is None or target[at].depth != source[first].depth:
            return None
        at += start - first
        if target[at : at + len(old)] != old or (rows and target[at : at + 1] == (rows[0],)):
            return None
        splices.append(Splice(at, at + len(old), rows))
    return edit._replace(splices=splices, sites=())
