"""A puzzle's mutants: what one wrong move makes of the solution."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from chalkcell.items.exercise.proofs.mutant_runner import MutantRunner
from chalkcell_grader.value_text import shorten

from .pieces import Placed, PuzzlePiece, assembled
from .puzzle_spec import MAX_DEPTH, PuzzleSpec


class Rearrangement(NamedTuple):
    line: int  # Of the solution.
    change: str  # As `check` prints it, and `dismiss` takes it.
    rows: list[Placed]
    distractor: int | None = None  # Its place under `distractors`, if it uses one.


def rearrangements(spec: PuzzleSpec) -> list[Rearrangement]:
    """No two give the same program."""
    found: dict[str, Rearrangement] = {}
    for at in range(len(spec.rows)):
        for each in _at(spec, at):
            found.setdefault(assembled(each.rows), each)
    found.pop(assembled(spec.rows), None)
    return list(found.values())


class RearrangementRunner(MutantRunner):
    def mutants(self) -> list[dict[str, Any]]:
        return [
            {"code": assembled(each.rows), "line": each.line, "change": each.change}
            for each in rearrangements(cast(PuzzleSpec, self._spec))
        ]


def _at(spec: PuzzleSpec, at: int) -> Iterator[Rearrangement]:
    before, row, after = spec.rows[:at], spec.rows[at], spec.rows[at + 1 :]
    line, name = row.line, _name(row.piece)
    if earlier := sum(each.piece == row.piece for each in before):
        name += f" ({earlier + 1})"
    for place, piece in spec.wrong_pieces:
        rows = [*before, row._replace(piece=piece), *after]
        yield Rearrangement(line, f"{name} -> {_name(piece)}", rows, place)
    yield Rearrangement(line, f"{name} -> left out", [*before, *after])
    for step, word in ((1, "indented"), (-1, "outdented")):
        if 0 <= row.depth + step <= MAX_DEPTH:
            rows = [*before, row._replace(depth=row.depth + step), *after]
            yield Rearrangement(line, f"{name} -> {word}", rows)
    if after:
        below, *rest = after
        # It keeps its own depth, or joins the block that the line below opens or is in.
        for depth in {row.depth, below.depth + below.piece.text.endswith(":")}:
            rows = [*before, below, row._replace(depth=depth), *rest]
            where = "moved down" + " into the block" * (depth != row.depth)
            yield Rearrangement(line, f"{name} -> {where}", rows)


def _name(piece: PuzzlePiece) -> str:
    return shorten(" ".join(piece.text.split()), 80)
