"""What a kind of item provides: one thing for each stage, from reading to marking."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from chalkcell.course.course_spec import CourseSpec
from chalkcell.problems import Problem
from chalkcell.render.site_files import Part
from chalkcell.sandbox.pool import Sandbox

from .column import Column, GradingRun
from .item import Compiled, Item, ItemSpec
from .proof import Proof

_S = TypeVar("_S", bound=ItemSpec)
_C = TypeVar("_C", bound=Compiled)


class View(Protocol):
    """What an item's template shows. The template and its macro have the kind's name."""

    @property
    def id(self) -> str: ...

    @property
    def spec(self) -> ItemSpec: ...

    def outline(self, language: str) -> dict[str, Any]:
        """What the scripts of every page know of the item, beside its id, kind and title."""

    def searchable(self, language: str) -> str:
        """Only what the page shows before any attempt or hint."""


@dataclass(frozen=True)
class ItemKind(Generic[_S, _C]):
    spec: type[_S]
    compile: Callable[[Item[_S], Sandbox], _C]
    # For `check`: what can be found by reading, and what only by running.
    problems: Callable[[Item[_S]], Iterable[Problem]]
    proofs: Callable[[_C, Sandbox], Iterable[Proof]]
    # For `build`. It may add files to the site.
    view: Callable[[_C, CourseSpec, Part], View]
    # For `grade`. It is given every answer to the item in the class's hand-ins.
    column: Callable[[_C, GradingRun, Sequence[object]], Column]
