"""All that a runner is told of an exercise, beside its cases. None of it gives a result away."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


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
    private_attributes: bool = False  # For `check`, to see what comparing leaves out.
