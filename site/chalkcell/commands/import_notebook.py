"""`chalkcell import`"""

import contextlib
from pathlib import Path

import click

from chalkcell.course.course_folder import course_file, read_course
from chalkcell.course.course_spec import package_name
from chalkcell.course.model import Course
from chalkcell.course.yaml_file import parse_yaml
from chalkcell.decoding import decode
from chalkcell.importing.conversion import Conversion
from chalkcell.importing.lesson_files import gather_data, lesson_contents, packages_used
from chalkcell.importing.notebook import read_notebook
from chalkcell.problems import Refused
from chalkcell.scaffolding.creating import NewFiles, create, item_files, next_lesson_folder, slug
from chalkcell.scaffolding.from_templates import bare_course, page_name
from chalkcell.scaffolding.schemas import missing_schema_files
from chalkcell.terminal import printable

from .arguments import FILE, FOLDER_TO_WRITE
from .reporting import as_argument, counted


@click.command("import")
@click.argument("notebook", type=FILE)
@click.argument("root", metavar="COURSE", type=FOLDER_TO_WRITE)
@click.option("--name", help="The lesson's name in the site.  [default: the notebook's]")
def command(notebook: Path, root: Path, name: str | None) -> None:
    """Add a Jupyter NOTEBOOK to COURSE as a lesson, with its nbgrader cells as exercises."""
    course = read_course(root) if course_file(root) else None
    languages = course.spec.languages if course else ["en"]
    listed = course.spec.packages if course else []
    name = slug(name or notebook.stem.lstrip("0123456789") or notebook.stem) or "notebook"
    folder = next_lesson_folder(root, name)

    conversion = Conversion(read_notebook(notebook), item_files(root))
    gather_data(conversion)
    packages = packages_used(conversion, list(map(package_name, listed)))
    addition = _packages_line(course, packages) if course and packages else b""
    contents = lesson_contents(
        conversion, page_name(languages[0], languages), listed + packages, root
    )
    files: NewFiles = {folder / name: content for name, content in contents.items()}
    around = missing_schema_files(root) if course else bare_course(root, languages, packages)
    create({**files, **around})
    if course and addition:
        with course.file.path.open("ab") as file:
            file.write(addition)
        click.echo(f"Added {', '.join(packages)} to `packages` in {course.file.path}")

    notes = sorted(dict.fromkeys(conversion.notebook.notes), key=lambda note: note.line)
    exercises = sum(f"{answer.id}.yaml" in contents for answer in conversion.answers)
    click.echo(f"Added {folder}, with {counted(exercises, 'exercise')}.")
    if notes:
        click.echo("Not converted, or changed:")
    for note in notes:
        click.echo(printable(str(note)))
    click.echo(f"Next: chalkcell check {as_argument(root)}")


def _packages_line(course: Course, packages: list[str]) -> bytes:
    """A line to append. Editing an existing `packages` could spoil the author's layout."""
    path, names = course.file.path, ", ".join(packages)
    saved = path.read_bytes()
    line = b"\n" * (not saved.endswith(b"\n")) + f"packages: [{names}]\n".encode()
    with contextlib.suppress(Refused):
        longer = parse_yaml(path, decode(saved + line) or "", type(course.spec))
        if not longer.faults and longer.data == {**course.file.data, "packages": packages}:
            return line
    message = f"the notebook needs {names}; add that to `packages`, then import it again"
    raise Refused(course.file.problem(("packages",), message))
