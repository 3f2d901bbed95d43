"""The files that a notebook's code opens, imports or downloads."""

import ast
import os
import re
from collections.abc import Mapping
from pathlib import Path

from chalkcell.course.attachments import Attachment, as_on_disk, real_path
from chalkcell.course.data_files import DataFiles, files_reached, names_in, names_only_written
from chalkcell.importing.moved_files import IMPORT_THE_FOLDER, MOVED, MovedFiles
from chalkcell.importing.secret_files import is_file_for_teachers, may_hold_solutions
from chalkcell_grader.syntax.syntax_tree import called_name

from .conversion import Conversion, NotebookQuestion
from .notebook import Notebook
from .notebook_code import parsed
from .outline import CodeTask, lies_in
from .timeline import Origin

_OPENS = re.compile(r"open|read_\w+|load|loadtxt|genfromtxt|imread")
_DOWNLOADS = re.compile(r"urlopen|urlretrieve|open_url|get|read_\w+|loadtxt|genfromtxt")
_URL = re.compile(r"""["'](https?://[^"'\s]+)""")


def shorten_cells_file_names(notebook: Notebook, root: Path) -> dict[str, Path]:
    """Returns the files that have moved, by their new names. None is outside `root`."""

    def find(name: str) -> Path | None:
        path = Path(os.path.normpath(as_on_disk(notebook.path.absolute().parent, name)))
        is_inside = real_path(path).is_relative_to(real_path(root))
        return path if is_inside and os.path.isfile(path) else None

    moved = MovedFiles(find)
    for at, cell in enumerate(notebook.cells):
        if cell.cell_type == "code" and (code := moved.in_code(cell.source)) != cell.source:
            cell.source = code
            notebook.note(at, MOVED)
    for cell in notebook.cells if moved.paths else ():
        if cell.cell_type == "markdown":
            cell.source = moved.in_text(cell.source)
    return moved.paths


def gather_data(conversion: Conversion, root: Path, moved: Mapping[str, Path]) -> set[str]:
    """Takes along those that the code names. Returns those of which learners were never told."""
    notebook, contents = conversion.notebook, conversion.files.contents
    folder, code = notebook.path.parent, conversion.code
    cells = {name: at for at, each in reversed(code.items()) for name in names_in(each)}
    found: dict[str, Attachment] = {}
    for name, path in moved.items():
        if name in cells:
            found |= DataFiles(root, path.parents[name.count("/")], code.values()).among([name])
    found |= DataFiles(folder, folder, code.values()).among(cells)
    public = _public_text(conversion)
    # A text that speaks of `a.csv` tells of `tests/a.csv` only if there is no other.
    short = {name: last for name in found if (last := name.rpartition("/")[2]) not in found}
    mentioned = {name for name in found if short.get(name, name) in public}
    mentioned |= set(filter(conversion.outline.is_for_learners, found))
    told = files_reached(names_in(public) | mentioned, found.get)
    for name, file in found.items():
        if name in contents or re.search(r"(?i)^lesson\.(.*\.)?md$", name):
            continue
        is_suspect = is_file_for_teachers(name) and not conversion.outline.is_for_learners(name)
        is_private = (is_suspect or conversion.outline.is_for_graders(name)) and name in told
        if is_private or name in conversion.secret_files or may_hold_solutions(name, file.content):
            cause = f"`{name}` may hold solutions or hidden tests, so it was not copied"
            notebook.note(cells.get(name, 0), cause, "if it may be published, copy it yourself")
        else:
            contents[name] = file.content
            if name.endswith(".py") and re.search(rb"""["']\.\./""", file.content):
                cause = f"`{name}` names a file by `../`, which a lesson cannot open"
                advice = "put that file beside the lesson, and mend its name"
                notebook.note(cells.get(name, 0), cause, advice)
    _note_what_is_not_here(conversion, {*found, *contents})
    for given, at in conversion.outline.learners_files.items():
        if not any(lies_in(name, given) for name in [*found, *conversion.files.linked]):
            cause = f"`{given[:100]}` was not copied, since no code or link names it"
            notebook.note(at, cause, "if learners need it, copy it and link to it")
    return found.keys() - told.keys()


def _note_what_is_not_here(conversion: Conversion, here: set[str]) -> None:
    notebook, code = conversion.notebook, conversion.code
    written = set[str]().union(*map(names_only_written, code.values()))
    for at, each in code.items():
        calls = [it for it in ast.walk(parsed(each) or ast.Pass()) if isinstance(it, ast.Call)]
        if (url := _URL.search(each)) and any(
            _DOWNLOADS.fullmatch(called_name(it)) for it in calls
        ):
            cause = f"it downloads `{url[1][:100]}`, which `check` and exercises cannot do"
            notebook.note(at, cause, "put the file beside the lesson, and open it by its name")
        for name in filter(None, map(_opened, calls)):
            if name.removeprefix("./") not in here | written and "://" not in name:
                cause = (
                    f"`{name[:100]}` is not in the notebook's folder, so code that opens it fails"
                )
                is_above = os.path.isfile(as_on_disk(notebook.path.parent, name))
                advice = IMPORT_THE_FOLDER if is_above and name.startswith("../") else ""
                notebook.note(at, cause, advice or "put the file there and import again")


def _opened(call: ast.Call) -> str | None:
    match call.args:
        case [ast.Constant(str(name)), *_] if "." in name and _OPENS.fullmatch(called_name(call)):
            return name
    return None


def _public_text(conversion: Conversion) -> str:
    """A file that any of this names can reach the site."""
    texts = [each.piece.code for each in conversion.timeline.moments if each.origin is Origin.SHOWN]
    for part in conversion.parts:
        if isinstance(part, NotebookQuestion):
            texts += [part.prompt, *(test.code for test in part.tests if not test.hidden)]
            texts += [part.task.starter] if isinstance(part.task, CodeTask) else []
        elif isinstance(part, str):
            texts.append(part)
    return "\n".join(texts)
