"""What a converter is asked for, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class ImportRequest:
    path: Path
    name: str | None = None  # The lesson's, if the author chose one.
    solution: Path | None = None
    starter: Path | None = None
    prompt: Path | None = None


@dataclass(frozen=True)
class ImportedLesson:
    folder: Path  # From `Destination.lesson_folder`.
    text: str
    items: Mapping[str, str] = field(default_factory=dict)  # YAML by id. A draft's starts with `_`.
    files: Mapping[str, bytes] = field(default_factory=dict)  # By their names in the folder.
    packages: Sequence[str] = ()  # Those that it needs and the course does not list.

    @property
    def item_count(self) -> int:
        return sum(not id.startswith("_") for id in self.items)
