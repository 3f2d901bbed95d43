"""The files that a notebook's code opens, imports or downloads."""

import ast
import re

from chalkcell.course.data_files import DataFiles, files_reached, names_in, names_only_written
from chalkcell_grader.syntax.syntax_tree import called_name

from .conversion import Conversion, NotebookQuestion
from .notebook import may_hold_solutions
from .notebook_code import parsed
from .outline import CodeTask, lies_in
from .timeline import Origin

_OPENS = re.compile(r"open|read_\w+|load|loadtxt|genfromtxt|imread")
_DOWNLOADS = re.compile(r"urlopen|urlretrieve|open_url|get|read_\w+|loadtxt|genfromtxt")
_URL = re.compile(r"""["'](https?://[^"'\s]+)""")


def gather_data(conversion: Conversion) -> set[str]:
    """Takes along those beside the notebook. Returns those of which learners were never told."""
    notebook, contents = conversion.notebook, conversion.files.contents
    folder, code = notebook.path.parent, conversion.code
    cells = {name: at for at, each in reversed(code.items()) for name in names_in(each)}
    found = DataFiles(folder, folder, code.values()).among(cells)
    public = _public_text(conversion)
    mentioned = {name for name in found if name.rpartition("/")[2] in public}
    mentioned |= set(filter(conversion.outline.is_for_learners, found))
    told = files_reached(names_in(public) | mentioned, found.get)
    for name, file in found.items():
        if name in contents or re.search(r"(?i)^lesson\.(.*\.)?md$", name):
            continue
        is_private = conversion.outline.is_for_graders(name) and name in told
        if is_private or name in conversion.secret_files or may_hold_solutions(name, file.content):
            cause = f"`{name}` may hold solutions or hidden tests, so it was not copied"
            notebook.note(cells.get(name, 0), cause, "if it may be published, copy it yourself")
        else:
            contents[name] = file.content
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
                notebook.note(at, cause, "put the file there and import again")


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
