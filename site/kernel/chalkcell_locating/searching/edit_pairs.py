"""Two cheap edits at once, for faults that hide each other so that mending either gains nothing."""

import heapq
import itertools
from collections.abc import Iterator

from chalkcell_locating.programs.splices import Edit

_MAX_EDITS = 90


class EditPairs:
    """Of one program."""

    def __init__(self) -> None:
        self._edits: list[tuple[float, Edit]] = []
        self._taken: set[tuple[int, int]] = set()

    def add(self, edit: Edit, cost: float) -> None:
        self._edits.append((cost, edit))

    def take(self, count: int) -> list[tuple[Edit, Edit]]:
        """The cheapest that have not been taken."""
        best = heapq.nsmallest(count, self._candidates())
        self._taken.update((one, other) for _, one, other in best)
        return [(self._edits[one][1], self._edits[other][1]) for _, one, other in best]

    def _candidates(self) -> Iterator[tuple[float, int, int]]:
        ranked = sorted((cost, at, _rows(edit)) for at, (cost, edit) in enumerate(self._edits))
        for (cost, one, rows), (more, other, others) in itertools.combinations(
            ranked[:_MAX_EDITS], 2
        ):
            if not rows & others and (one, other) not in self._taken:
                yield cost + more, one, other


def _rows(edit: Edit) -> int:
    """A bit for each row that it replaces, or adds rows ahead of."""
    bits = 0
    for start, stop, _ in edit.splices:
        bits |= (1 << max(stop, start + 1)) - (1 << start)
    return bits


def joined(one: Edit, other: Edit) -> Edit:
    return Edit(one.cost + other.cost, one.kind, [*one.splices, *other.splices], one.lines, ())
