"""Arguments that several commands take."""

from pathlib import Path

import click

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FOLDER_TO_WRITE = click.Path(file_okay=False, path_type=Path)


def chosen_language(lang: str | None, course_languages: list[str]) -> str:
    """`--lang` is a language of the course, or one that Chalkcell has its own text in."""
    known = dict.fromkeys([*course_languages, "en", "zh"])
    if lang and lang not in known:
        raise click.BadParameter(f"choose from {', '.join(known)}", param_hint="--lang")
    return lang or course_languages[0]


def course_around(lesson: Path) -> Path:
    """Paths stay as they were typed, except that `.` and `..` do not show their parent."""
    return lesson.resolve().parent if lesson.name in ("", "..") else lesson.parent
