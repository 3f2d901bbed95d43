"""What several rows of `adjustments.csv` about one answer decide together."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from chalkcell.gradebook.marked import Decision, HeldDecision
from chalkcell_grader.words import message

from .adjustments import Adjustment
from .decision_rows import Remark, RowReading

_DISAGREE = message("it disagrees with row {other} about `{item}` of `{id}`; remove one of them")


def _fitting(same: Iterable[RowReading]) -> list[tuple[RowReading, Decision]]:
    return [(each, each.decision) for each in same if each.decision and not each.held]


def applying_decision(same: Sequence[RowReading]) -> Decision | None:
    """The points may stand in one row, and the comment in another."""
    if not (decisions := [decision for _, decision in _fitting(same)]):
        return None
    marking = next((each for each in decisions if each.points is not None), decisions[0])
    return replace(marking, comment=next((each.comment for each in decisions if each.comment), ""))


def held_decision(same: Sequence[RowReading]) -> HeldDecision | None:
    kept = (HeldDecision(x.decision, x.held) for x in reversed(same) if x.decision and x.held)
    return next(kept, None)


def disagreements(same: Sequence[RowReading]) -> list[tuple[Adjustment, Remark]]:
    first: dict[str, tuple[RowReading, object]] = {}
    found = {}
    for each, decision in _fitting(same):
        for name, value in (("points", decision.points), ("comment", decision.comment or None)):
            if value is not None and first.setdefault(name, (each, value))[1] != value:
                assert each.about
                id, place = each.about
                values = {"other": first[name][0].row.number, "id": id, "item": str(place)}
                found[each.row.number] = each.row, Remark(_DISAGREE, values)
    return list(found.values())
