"""The table of the kinds of item. `site/client/page/items/kinds.ts` has the same for the page."""

import difflib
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
    typed = [str(key)[:80].lower() for key in keys]
    for spec in SPECS:
        if any(difflib.get_close_matches(key, typed, cutoff=0.8) for key in spec.telling_keys):
            return spec
    return SPECS[0]
