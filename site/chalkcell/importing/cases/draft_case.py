"""A case as the sandbox drafts it from a test."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class DraftCase:
    call: str
    returns: str | None = None
    raises: str | None = None
    definitions: Sequence[Sequence[str]] = ()  # Names and code that may stand in `setup`.
    references: Sequence[str] = ()  # Those of its functions that would give a solution away.
    by_truth: "DraftCase | None" = None  # With the assertion as it stood, which gives `True`.
    tolerance: tuple[float, float] | None = None  # Relative and absolute, if it has a float.
    widest: Sequence[float] | None = None  # A wider tolerance that gives the same verdicts.
    shape: str = ""  # Its kinds of sequence, which the grader would not tell apart.
    has_number: bool = False
    equals_bool: bool = False  # Whether `==` would have let 1 pass for `True`.
    is_whole: bool = False  # Whether it is the test itself, with its assertions.

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "DraftCase":
        case = cls(**data)
        other = cls.read(data["by_truth"]) if case.by_truth else None
        return replace(case, by_truth=other, tolerance=case.tolerance and (*case.tolerance,))

    def allows(self, tolerance: tuple[float, float] | None) -> bool:
        """None stands for the grader's usual one."""
        if self.widest and tolerance:
            return tolerance[0] <= self.widest[0] and tolerance[1] <= self.widest[1]
        return self.tolerance in (None, tolerance)

    @property
    def whole_code(self) -> str:
        return "\n".join([*(code for _, code in self.definitions), self.call])
