"""The table of the kinds of item. `site/client/page/items/kinds.ts` has the same for the page."""

from collections.abc import Set
from pathlib import Path
from typing import Any

from .exercise.exercise_kind import EXERCISE
from .item import AnyItem, ItemSpec
from .kind import ItemKind
from .quiz.quiz_kind import QUIZ

KINDS: dict[str, ItemKind[Any, Any]] = {"exercise": EXERCISE, "quiz": QUIZ}
SPECS: tuple[type[ItemSpec], ...] = tuple(kind.spec for kind in KINDS.values())
TEMPLATE_FOLDERS = [Path(__file__).parent / name for name in KINDS]


def kind_of(item: AnyItem) -> ItemKind[Any, Any]:
    return KINDS[item.spec.kind]


def spec_for(keys: Set[str]) -> type[ItemSpec]:
    """A file with no telling key is of the first kind."""
    return next((spec for spec in SPECS if not keys.isdisjoint(spec.telling_keys)), SPECS[0])
