"""An input that might tell a wrong program from the solution."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

Number = int | float
# `drawn` by `generate`, or varied from a case: `like` if it still fits their `Shapes`, or `unlike`.
Origin = Literal["drawn", "like", "unlike"]


@dataclass(frozen=True)
class Candidate:
    call: str
    input: str | None
    prints: bool  # Whether its output counts, even beside a result.
    origin: Origin
    numbers: Sequence[Number]  # Those that it was made from.
    with_number: Callable[[int, Number], "Candidate | None"]  # The same, but for one of them.
    files: Sequence[str] = ()  # Those that it must write.

    @property
    def size(self) -> int:
        return len(self.call) + len(self.input or "")
