"""`chalkcell build`"""

from pathlib import Path

import click

from chalkcell.building import build_site
from chalkcell.publish import publish

from .arguments import FOLDER, FOLDER_TO_WRITE
from .reporting import counted
from .stop_signals import treat_stops_as_ctrl_c


@click.command("build")
@click.argument("course", type=FOLDER)
@click.option(
    "--out",
    type=FOLDER_TO_WRITE,
    default="_site",
    show_default=True,
    help="The folder to write the site to.",
)
def command(course: Path, out: Path) -> None:
    """Build COURSE into a static site."""
    if course.resolve().is_relative_to(out.resolve()):
        raise click.UsageError(
            "--out must not hold the course, or its solutions would be published."
        )
    treat_stops_as_ctrl_c()  # The build then undoes its work.
    read, files = build_site(course)
    publish(files, out)
    click.echo(f"Built {counted(len(read.lessons), 'lesson')} into {out}")
    if warnings := sum(problem.severity == "warning" for problem in read.problems):
        click.echo(f"`chalkcell check` has {counted(warnings, 'thing')} to tell you about it.")
