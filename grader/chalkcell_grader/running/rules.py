"""All that a runner is told of an exercise, beside its cases. None of it gives a result away."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Rules:
    setup: str = ""
    starter: str | None = None
    forbid: Sequence[str] = ()
    seconds: float = 2
    exact_types: bool = False
    keep_args: bool = False
    files: Sequence[str] = ()  # Those that any of the cases must write. Without any, none is read.
    has_calls: bool = True  # Otherwise every case runs a whole program.
    # The names that the author's code takes from an answer, or lets it change. They are worked
    # out from the solution, so the solution itself runs with None: as written, sharing every name.
    shared: Sequence[str] | None = None
    # The set-up's variables that the solution's top level reads. Changes made in place count.
    worked_on: Sequence[str] = ()
    # The attributes to read from each class's instances. Of other classes, all public ones are.
    attributes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The fields of the solution's named tuples, by class. An answer's class may be of any kind.
    tuple_fields: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The earlier answers that run first, each with the fields of `labs.earlier_part.PartSource`.
    uses: Sequence[Mapping[str, Any]] = ()
    tolerances: Sequence[float] = (1e-9, 1e-9)  # Relative and absolute, for summarising an array.
    whole_arrays: bool = False  # For `compare`, which could do nothing with a summary.
    large_arrays: bool = False  # Whether a list may be as long as the array that it stands for.
    draws: bool = False  # Whether to report what the code draws.
    private_attributes: bool = False  # For `check`, to see what comparing leaves out.

    @property
    def code_before(self) -> list[str]:
        return [self.setup, *code_of_parts(self.uses)]


def code_of_parts(uses: Sequence[Mapping[str, Any]]) -> list[str]:
    return [part[key] for part in uses for key in ("setup", "code", "replaced") if key in part]
