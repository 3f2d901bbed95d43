"""`chalkcell add`"""

import re
from pathlib import Path

import click

from chalkcell.course.course_folder import read_course
from chalkcell.course.lesson_folder import lesson_files
from chalkcell.items.kinds import EXERCISE_SPECS
from chalkcell.problems import Problem, Refused
from chalkcell.scaffolding.creating import NewFiles, create, item_files, next_lesson_folder, slug
from chalkcell.scaffolding.from_templates import new_item, new_lesson
from chalkcell.scaffolding.schemas import missing_schema_files

from .arguments import FOLDER, course_around


@click.group("add")
def command() -> None:
    """Add a lesson, an exercise or a quiz from a template."""


@command.command()
@click.argument("course", type=FOLDER)
@click.argument("title")
def lesson(course: Path, title: str) -> None:
    """Add a lesson named TITLE to COURSE, with the next number."""
    languages = read_course(course).spec.languages
    _write(new_lesson(next_lesson_folder(course, _name(title, "TITLE")), title, languages))


@command.command()
@click.argument("folder", metavar="LESSON", type=FOLDER)
@click.argument("id")
@click.option(
    "--kind",
    type=click.Choice(list(EXERCISE_SPECS), case_sensitive=False),
    default="code",
    show_default=True,
    help="The kind of exercise.",
)
def exercise(folder: Path, id: str, kind: str) -> None:
    """Add the exercise ID to the folder LESSON."""
    _add_item(EXERCISE_SPECS[kind].kind, folder, id)


@command.command()
@click.argument("folder", metavar="LESSON", type=FOLDER)
@click.argument("id")
def quiz(folder: Path, id: str) -> None:
    """Add the quiz ID to the folder LESSON."""
    _add_item("quiz", folder, id)


def _add_item(kind: str, folder: Path, id: str) -> None:
    if not lesson_files(folder):
        raise click.BadParameter("give a folder that has a `lesson.md`", param_hint="LESSON")
    root = course_around(folder)
    languages = read_course(root, only=folder).spec.languages
    id = re.sub(r"(?i)\.ya?ml$", "", id)
    id = id if _name(id, "ID") == id.lower().replace("_", "-") else _name(id, "ID")
    if other := item_files(root).get(id.casefold()):
        raise Refused(Problem(other, 1, f"this file has the id `{id}` already; choose another"))
    _write(new_item(folder / f"{id}.yaml", kind, languages))
    create(missing_schema_files(root))


def _name(text: str, argument: str) -> str:
    if not (name := slug(text)):
        raise click.BadParameter("it needs a letter or a digit", param_hint=argument)
    return name


def _write(files: NewFiles) -> None:
    create(files)
    for path in files:
        click.echo(f"Added {path}")
