"""One step of `chalkcell check`, and how its result is kept between runs."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chalkcell.cache import digest, remembered
from chalkcell.problems import Problem


@dataclass
class CheckResult:
    problems: list[Problem] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # What was examined.


Proof = Callable[[], CheckResult]


def proof(counted: str, find: Callable[..., Iterable[Problem]], *arguments: object) -> Proof:
    return lambda: CheckResult(list(find(*arguments)), Counter([counted]))


def proved(parts: Iterable[object], prove: Callable[[], Any]) -> Any:
    """`parts` are all that the proof's result depends on."""
    return remembered("proofs", digest(_source(), *parts), prove)


@functools.cache
def _source() -> str:
    """A proof is run again when the code that runs it has changed."""
    package = Path(__file__).parent.parent
    paths = (path for part in ("course_check", "items") for path in (package / part).rglob("*.py"))
    return digest([path.read_text("utf-8") for path in sorted(paths)])
