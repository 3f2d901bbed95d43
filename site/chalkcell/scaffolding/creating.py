"""New files in a course. None ever takes the place of one that is there."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from chalkcell.course.lesson_folder import item_paths, lesson_files, lesson_name, visible_entries
from chalkcell.course.markdown.prose import item_id
from chalkcell.file_systems import is_windows_device
from chalkcell.problems import Problem, Refused, unwritable

NewFiles = dict[Path, str | bytes]


def create(files: Mapping[Path, str | bytes]) -> None:
    """All of them, or none."""
    if present := [path for path in files if os.path.lexists(path)]:
        advice = "this exists, so nothing was written; move it, or choose another name"
        raise Refused(*(Problem(path, 1, advice) for path in present))
    made = []
    for path, content in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                made.append(path)
                file.write(
                    content.encode(errors="replace") if isinstance(content, str) else content
                )
        except OSError as error:
            for each in made:
                with contextlib.suppress(OSError):
                    each.unlink()
            raise unwritable(path, error) from None


def slug(title: str) -> str:
    """A name that suits an address and every file system. Empty if the title has no letter."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).lower())
    name = "-".join(words)[:60].rstrip("-")
    return f"{name}-1" if is_windows_device(name) else name


def next_lesson_folder(root: Path, name: str) -> Path:
    folders = _folders(root)
    for folder in folders:
        if lesson_name(folder).casefold() == name and lesson_files(folder):
            page = min(lesson_files(folder).values())
            raise Refused(Problem(page, 1, f"a lesson is named `{name}` already; choose another"))
    numbers = [int(found[0]) for folder in folders if (found := re.match(r"\d+", folder.name))]
    return root / f"{max(numbers, default=0) + 1:02}-{name}"


def item_files(root: Path) -> dict[str, Path]:
    """By id, in lower case. Those that have errors count too."""
    paths = (path for folder in _folders(root) for path in item_paths(folder))
    return {item_id(path).casefold(): path for path in paths}


def _folders(root: Path) -> list[Path]:
    return list(filter(Path.is_dir, visible_entries(root))) if root.is_dir() else []
