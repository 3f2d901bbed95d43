"""`chalkcell new`"""

from pathlib import Path

import click

from chalkcell.course.course_folder import course_file
from chalkcell.course.fields import LANGUAGE
from chalkcell.problems import Problem, Refused
from chalkcell.scaffolding.creating import create
from chalkcell.scaffolding.from_templates import bare_course, first_lesson
from chalkcell.scaffolding.install_source import install_source

from .arguments import FOLDER_TO_WRITE
from .reporting import as_argument


@click.command("new")
@click.argument("folder", metavar="DIR", type=FOLDER_TO_WRITE)
@click.option(
    "--lang",
    "languages",
    metavar="LANGUAGE",
    multiple=True,
    default=["en"],
    help="A language of the course, such as zh. May be repeated.  [default: en]",
)
def command(folder: Path, languages: tuple[str, ...]) -> None:
    """Start a course in DIR, with one lesson and a workflow that publishes it."""
    if not all(map(LANGUAGE.fullmatch, languages)):
        raise click.BadParameter("give a code such as `en` or `zh`", param_hint="--lang")
    if present := course_file(folder):
        raise Refused(Problem(present, 1, "this is a course already; `chalkcell add` adds to it"))
    languages = tuple(dict.fromkeys(languages))
    create(bare_course(folder, languages) | first_lesson(folder, languages))
    click.echo(f"Started a course. To see it: chalkcell serve {as_argument(folder)}")
    click.echo("Keep its repository private if the solutions must be secret.")
    if not install_source():
        click.echo(
            "To publish from GitHub, set the repository variable CHALKCELL_SOURCE "
            "to where you got Chalkcell, as git+https://HOST/PATH."
        )
