"""Looks again at a branch's earlier steps, which were chosen while later faults hid their effect.

Of two edits that did alike then, the wrong one may have come first. Or a step only made up for
a fault that has since been mended.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from chalkcell_locating.programs.program_rows import Program
from chalkcell_locating.programs.splices import Edit, RepairStep

_MAX_RIVALS = 8  # For one step.


class Rivals:
    """The edits that did something, in groups that change one line of one program."""

    def __init__(self) -> None:
        self._groups: defaultdict[tuple[int, int], list[Edit]] = defaultdict(list)
        self._known: dict[int, tuple[Program, list[Edit]]] = {}

    def add(self, program: Program, edit: Edit) -> None:
        (group := self._groups[id(program), edit.lines[0]]).append(edit)
        self._known[id(edit)] = program, group

    def of(self, edit: Edit) -> list[RepairStep]:
        program, group = self._known.get(id(edit), ((), []))
        return [RepairStep.of(program, each) for each in group[:_MAX_RIVALS] if each is not edit]


def revisions(steps: Sequence[RepairStep], rivals: Rivals) -> Iterator[tuple[RepairStep, ...]]:
    """Without one of the steps, or with a rival in its place."""
    for at, step in enumerate(steps[:-1]):
        later = set().union(*map(_places, steps[at + 1 :]))
        if later.isdisjoint(_places(step)):
            yield *steps[:at], *steps[at + 1 :]
            for other in rivals.of(step.edit):
                if later.isdisjoint(_places(other)):
                    yield *steps[:at], other, *steps[at + 1 :]


def _places(step: RepairStep) -> set[float]:
    return step.removed | {row.place for row in step.added}
