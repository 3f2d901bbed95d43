"""The folder in the course that each source of an import gets."""

import itertools
import re
from collections.abc import Sequence
from pathlib import Path

from chalkcell.course.attachments import real_path
from chalkcell.course.lesson_folder import lesson_files, lesson_name, visible_entries
from chalkcell.importing.markdown_lessons.source_document import own_name
from chalkcell.scaffolding.creating import slug


def lesson_folders(sources: Sequence[Path], root: Path) -> dict[Path, Path]:
    """The same names on every run, so that a source that was imported before finds its lesson."""
    there = list(filter(Path.is_dir, visible_entries(root))) if root.is_dir() else []
    by_name = {lesson_name(each).casefold(): each for each in there if lesson_files(each)}
    taken = set(map(_number, there))
    found: dict[Path, Path] = {}
    last = max(taken, default=0)
    names = _names(sources)
    # With 100 lessons or more, other programs should list them in order too.
    digits = max(2, len(str(last + len(sources))))
    first_known = next((by_name[name] for name in names if name in by_name), None)
    previous = last
    if first_known:  # A source that failed before takes the number that it left free.
        previous = max(
            _number(first_known) - 1 - names.index(lesson_name(first_known).casefold()), 0
        )
    for source, name in zip(sources, names, strict=True):
        if not (folder := by_name.get(name)):
            number = max(taken) + 1 if previous + 1 in taken else previous + 1
            folder = root / f"{number:0{digits}}-{name}"
            taken.add(number)
        found[source], previous = folder, _number(folder)
    return found


def _number(folder: Path) -> int:
    return int(found[0]) if (found := re.match(r"\d+", folder.name)) else 0


def _names(sources: Sequence[Path]) -> list[str]:
    names: dict[str, None] = {}
    for source in sources:
        own = slug(own_name(source)) or "lesson"
        longer = slug(f"{lesson_name(real_path(source).parent)} {own}")
        numbered = (f"{own}-{number}" for number in itertools.count(2))
        names[next(n for n in itertools.chain([own, longer], numbered) if n not in names)] = None
    return list(names)
