"""The result of a search for faulty lines, and reading it from an interpreter that is not trusted.

Changed programs run beside the expected values. So all that reaches a learner is a few numbers of
their own lines, kinds from a fixed list, and the number of a case that they may see anyway.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal, get_args

from chalkcell_grader.judging.answer_key import Key

SEARCH_SECONDS = 4
MAX_FAULTS = 8
MAX_LINES = 8  # Of one fault.

FaultKind = Literal[
    "argument",
    "brackets",
    "call",
    "comparison",
    "condition",
    "counting",
    "expression",
    "extra-step",
    "indentation",
    "index",
    "loop",
    "missing-case",
    "missing-step",
    "name",
    "operator",
    "order",
    "return",
    "rounding",
    "shared",
    "text",
    "type",
    "unwritten",
    "value",
    "variable",
]
# With `whole`, changing the lines makes every case pass. With `part`, it mends some and harms none,
# or they begin functions that a failing case calls and that are `unwritten`.
Mended = Literal["whole", "part", "nothing"]


@dataclass(frozen=True)
class LocatedFault:
    kind: FaultKind
    lines: tuple[int, ...]


@dataclass(frozen=True)
class Location:
    mended: Mended = "nothing"
    faults: tuple[LocatedFault, ...] = ()
    case: int | None = None  # The smallest failing case that a learner may see.
    repair: str | None = None  # The changed program, if it passes. It is never for a learner.

    @property
    def lines(self) -> list[int]:
        return sorted({line for fault in self.faults for line in fault.lines})

    def as_data(self) -> dict[str, Any]:
        return asdict(self)


def read_location(replies: Sequence[str], code: str, key: Key) -> Location:
    """From the last of a search's replies. One that no search would write says nothing."""
    try:
        return _checked(json.loads(replies[-1]), code, key)
    except (ValueError, TypeError, LookupError, RecursionError):
        return Location()


def _checked(data: Any, code: str, key: Key) -> Location:
    faults = tuple(LocatedFault(each["kind"], tuple(each["lines"])) for each in data["faults"])
    found = Location(data["mended"], faults, data["case"], data["repair"])
    lines = range(1, code.count("\n") + code.count("\r") - code.count("\r\n") + 2)
    shown = [at for at, case in enumerate(key.cases) if case.shown]
    is_sound = (
        found.mended in get_args(Mended)
        and bool(faults) == (found.mended != "nothing")
        and len(faults) <= MAX_FAULTS
        and all(it.kind in get_args(FaultKind) and 0 < len(it.lines) <= MAX_LINES for it in faults)
        and all(type(line) is int and line in lines for it in faults for line in it.lines)
        and (found.case is None or (type(found.case) is int and found.case in shown))
        and (found.repair is None or (type(found.repair) is str and found.mended == "whole"))
    )
    return found if is_sound else Location()
