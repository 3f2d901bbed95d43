"""`chalkcell import`"""

from pathlib import Path

import click

from chalkcell.importing.destination import Destination
from chalkcell.importing.imported_lesson import ImportRequest
from chalkcell.importing.sources import source_kind
from chalkcell.importing.writing import write_lessons
from chalkcell.terminal import printable

from .arguments import FILE, FOLDER_TO_WRITE
from .reporting import as_argument, counted


@click.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@click.argument("root", metavar="COURSE", type=FOLDER_TO_WRITE)
@click.option("--name", help="The lesson's name in the site.  [default: the file's]")
@click.option("--solution", type=FILE, help="For a test file: the code that passes its tests.")
@click.option("--starter", type=FILE, help="The code that learners start with.  [default: made]")
@click.option("--prompt", type=FILE, help="The task, in Markdown.  [default: from docstrings]")
def command(source: Path, root: Path, name: str | None, **files: Path | None) -> None:
    """Add SOURCE to COURSE: a notebook, a Markdown lesson, a folder of those, or a test file."""
    kind = source_kind(source)
    if not kind.takes_solution and (given := [key for key, path in files.items() if path]):
        raise click.UsageError(f"`--{given[0]}` is for a test file, and {source} is {kind.name}")
    with Destination(root) as destination:
        lessons = kind.convert(ImportRequest(source, name, **files), destination)
    if (added := write_lessons(lessons, destination)) and destination.course:
        click.echo(f"Added {', '.join(added)} to `packages` in {destination.course.file.path}")
    for lesson in lessons:
        click.echo(f"Added {lesson.folder}, with {counted(lesson.item_count, 'exercise')}.")
    if notes := list(destination.notes):
        click.echo("Not converted, or changed:")
    for note in notes:
        click.echo(printable(str(note)))
    click.echo(f"Next: chalkcell check {as_argument(root)}")
