"""The kinds of source that can be imported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from chalkcell.problems import Problem, Refused

from .destination import Destination
from .folders.folder_lessons import convert_folder
from .imported_lesson import ImportedLesson, ImportRequest
from .markdown_lessons.markdown_lesson import convert_markdown
from .markdown_lessons.source.notebook_page import is_book_page
from .markdown_lessons.source.source_project import MARKDOWN_SUFFIXES, project_of
from .notebooks.notebook_lesson import convert_notebook
from .unit_tests.exercise_lesson import convert_test_file


@dataclass(frozen=True)
class SourceKind:
    name: str  # For the message that lists what can be imported.
    matches: Callable[[Path], bool]
    convert: Callable[[ImportRequest, Destination], Sequence[ImportedLesson]]
    takes_solution: bool = False  # Whether `--solution`, `--starter` and `--prompt` apply.


def _ending_in(*suffixes: str) -> Callable[[Path], bool]:
    return lambda path: path.is_file() and path.suffix.lower() in suffixes


def _convert_any_notebook(
    request: ImportRequest, destination: Destination
) -> Sequence[ImportedLesson]:
    is_page = is_book_page(request.path, project_of(request.path.parent))
    return (convert_markdown if is_page else convert_notebook)(request, destination)


SOURCE_KINDS = (
    SourceKind("a notebook (.ipynb)", _ending_in(".ipynb", ".json", ""), _convert_any_notebook),
    SourceKind("a Markdown lesson (.md, .qmd)", _ending_in(*MARKDOWN_SUFFIXES), convert_markdown),
    SourceKind("a folder of those", Path.is_dir, convert_folder),
    SourceKind("a test file (.py)", _ending_in(".py"), convert_test_file, takes_solution=True),
)


def source_kind(path: Path) -> SourceKind:
    for kind in SOURCE_KINDS:
        if kind.matches(path):
            return kind
    names = ", or ".join(kind.name for kind in SOURCE_KINDS)
    raise Refused(Problem(path, 1, f"this kind of file cannot be imported; give {names}"))
