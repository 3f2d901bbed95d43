"""`chalkcell import`"""

from pathlib import Path

import click

from chalkcell.importing.destination import Destination
from chalkcell.importing.imported_lesson import ImportRequest
from chalkcell.importing.sources import source_kind
from chalkcell.importing.writing import write_lessons
from chalkcell.terminal import printable

from .arguments import FOLDER_TO_WRITE
from .reporting import as_argument, counted


@click.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@click.argument("root", metavar="COURSE", type=FOLDER_TO_WRITE)
@click.option("--name", help="The lesson's name in the site.  [default: the file's]")
def command(source: Path, root: Path, name: str | None) -> None:
    """Add SOURCE, a Jupyter notebook, to COURSE as a lesson."""
    kind = source_kind(source)
    with Destination(root) as destination:
        lessons = kind.convert(ImportRequest(source, name), destination)
    if (added := write_lessons(lessons, destination)) and destination.course:
        click.echo(f"Added {', '.join(added)} to `packages` in {destination.course.file.path}")
    for lesson in lessons:
        click.echo(f"Added {lesson.folder}, with {counted(lesson.item_count, 'exercise')}.")
    if notes := list(destination.notes):
        click.echo("Not converted, or changed:")
    for note in notes:
        click.echo(printable(str(note)))
    click.echo(f"Next: chalkcell check {as_argument(root)}")
