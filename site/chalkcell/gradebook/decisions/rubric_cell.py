"""A rubric as it stood when it was ticked, in one cell: `[x] cause: 2, [ ] units: 1`."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

_LINE = re.compile(r"\[\s*(x?)\s*\]\s*([^\s:]+):\s*(\d+(?:\.\d+)?)", re.IGNORECASE)


@dataclass(frozen=True)
class Ticks:
    ticked: tuple[str, ...]
    lines: Mapping[str, float]  # With their points. Empty if only the ticked ids were typed.


def rubric_cell(rubric: Mapping[str, float], ticked: Collection[str]) -> str:
    lines = (f"[{'x' if id in ticked else ' '}] {id}: {rubric[id]:.12g}" for id in rubric)
    return ", ".join(lines)


def read_ticks(cell: str) -> Ticks:
    if lines := _LINE.findall(cell):
        ticked = tuple(id for tick, id, _ in lines if tick)
        return Ticks(ticked, {id: float(points) for _, id, points in lines})
    return Ticks(tuple(dict.fromkeys(re.findall(r"[^\s,;]+", cell))), {})
