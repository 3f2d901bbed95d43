"""Other tools' Markdown in, and the course that `chalkcell import` makes of it out."""

import os
import textwrap
from dataclasses import dataclass
from pathlib import Path

from chalkcell.course.course_folder import read_course
from chalkcell.importing.destination import Destination
from chalkcell.importing.imported_lesson import ImportRequest
from chalkcell.importing.markdown_lessons.markdown_lesson import convert_markdown
from support.courses import chalkcell, write

PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
MYST = {"_toc.yml": "root: page\n"}
MKDOCS = {"mkdocs.yml": "site_name: Tides\ndocs_dir: .\n"}
QUARTO = {"_quarto.yml": "project:\n  type: website\n"}
CARPENTRIES = {"config.yaml": "carpentry: swc\n", "episodes/.keep": ""}


@dataclass(frozen=True)
class Imported:
    root: Path
    said: str

    def lessons(self):
        return [path.parent.name for path in sorted(self.root.glob("*/lesson.md"))]

    def file(self, lesson, name="lesson.md"):
        (path,) = self.root.glob(f"[0-9]*-{lesson}/{name}")
        return path.read_text("utf-8")

    @property
    def text(self):
        (path,) = self.root.glob("*/lesson.md")
        return path.read_text("utf-8")

    def everything(self):
        files = (path for path in self.root.rglob("*") if path.is_file())
        return "\n".join(path.read_text("utf-8", "replace") for path in files)

    def problems(self):
        """What `check` would find in the text."""
        return [str(each) for each in read_course(self.root).problems if each.severity != "note"]


def run_import(folder, files, source="page.md"):
    write(folder / "source", files)
    result = chalkcell("import", folder / "source" / source, folder / "course")
    said = (result.stdout + result.stderr).replace(f"{folder / 'source'}{os.sep}", "")
    return result.returncode, said.replace(os.sep, "/")


def import_files(folder, files, source="page.md"):
    status, said = run_import(folder, files, source)
    assert status == 0, said
    return Imported(folder / "course", said)


def import_refusal(folder, files, source="page.md"):
    status, said = run_import(folder, files, source)
    assert status == 1, said
    assert not (folder / "course").exists()
    return said


def import_page(folder, files):
    """As `import_files` of `page.md`, but sooner, as it writes only the lesson."""
    page, root = write(folder / "source", files) / "page.md", folder / "course"
    with Destination(root) as destination:
        (lesson,) = convert_markdown(ImportRequest(page), destination)
    write(lesson.folder, {**lesson.files, "lesson.md": lesson.text.encode()})
    write(root, {"course.yaml": "id: tides\ntitle: Tides\n"})
    return Imported(root, "\n".join(map(str, destination.notes)))


def converted(folder, project, text, files=()):
    """The lesson under its title, which must leave `check` nothing to report."""
    page = "# Tides\n\n" + textwrap.dedent(text).strip("\n") + "\n"
    imported = import_page(folder, {**project, **dict(files), "page.md": page})
    assert imported.problems() == []
    return imported.text.removeprefix("# Tides\n").strip("\n")
