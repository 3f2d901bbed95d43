"""Two edits at once, for faults that hide each other so that mending either gains nothing.

Most pairs come from one compiled program, so each costs only the running of a case.
"""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

from chalkcell_locating.programs.blocks import Blocks
from chalkcell_locating.programs.splices import Edit, joined
from chalkcell_locating.running.switched_program import (
    CompiledProgram,
    compile_edits,
    compile_jointly,
)

_BATCH = 48
_COMPILED_APART = 0.15  # At most this share of a round, since those cost five times as much.


class Half(NamedTuple):
    rank: float
    edit: Edit
    passed: set[int]  # The failing cases that it mends alone.


class EditPairs:
    """Of one program."""

    def __init__(self, blocks: Blocks) -> None:
        self._blocks = blocks
        self.halves: list[Half] = []
        self._taken: set[tuple[int, int]] = set()

    def take(self, count: int, max_cost: float) -> Iterator[tuple[Half, Half, CompiledProgram]]:
        """The cheapest that have not been taken."""
        width = int(2.5 * count**0.5)
        halves = heapq.nsmallest(width, self.halves, key=lambda each: each.rank)
        compiled = compile_jointly(self._blocks, [each.edit for each in halves])
        apart: list[tuple[Edit, Half, Half]] = []
        for one, other in self._cheapest(halves, max_cost)[:count]:
            first, second = halves[one], halves[other]
            if one in compiled and other in compiled:
                code, lines, choice = compiled[one]
                yield first, second, CompiledProgram(code, lines, choice | compiled[other].choice)
            elif len(apart) < max(_COMPILED_APART * count, 3 * _BATCH):
                apart.append((joined(first.edit, second.edit), first, second))
            else:
                continue
            self._taken.add((id(first), id(second)))
        for start in range(0, len(apart), _BATCH):
            batch = {id(each[0]): each for each in apart[start : start + _BATCH]}
            for both, program in compile_edits(self._blocks, [it[0] for it in batch.values()]):
                yield *batch[id(both)][1:], program

    def _cheapest(self, halves: list[Half], max_cost: float) -> list[tuple[int, int]]:
        rows = [_rows(each.edit) for each in halves]
        pairs = [
            (one, other)
            for other, second in enumerate(halves)
            for one, first in enumerate(halves[:other])
            if not rows[one] & rows[other] and first.edit.cost + second.edit.cost <= max_cost
            if (id(first), id(second)) not in self._taken
        ]
        return sorted(pairs, key=lambda pair: halves[pair[0]].rank + halves[pair[1]].rank)


def _rows(edit: Edit) -> int:
    """Two bits for each row: the lower if it adds rows ahead of it, the upper if it replaces it."""
    bits = 0
    for start, stop, _ in edit.splices:
        bits |= (1 << 2 * stop) - (2 << 2 * start) if stop > start else 1 << 2 * start
    return bits
