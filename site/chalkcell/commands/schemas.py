"""`chalkcell schemas`"""

from pathlib import Path

import click

from chalkcell.problems import unwritable
from chalkcell.scaffolding.schemas import MODELS, schema_files, schema_hint

from .arguments import FOLDER


@click.command("schemas")
@click.argument("course", type=FOLDER, default=".")
def command(course: Path) -> None:
    """Write the JSON Schemas that give editors completion and help in COURSE."""
    for path, text in schema_files(course).items():
        try:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(text.encode())
        except OSError as error:
            raise unwritable(path, error) from None
        click.echo(f"Wrote {path}")
    click.echo("An editor finds the schema by the first line of a YAML file:")
    for kind in MODELS:
        click.echo(f"  {schema_hint(kind)}")
