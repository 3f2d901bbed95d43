"""A notebook's file as cells, and the marks that keep parts of them secret."""

import functools
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from chalkcell.course.attachments import MAX_FILE_BYTES
from chalkcell.decoding import read_text
from chalkcell.importing.notes import Notes, SourcePlace
from chalkcell.problems import Problem, Refused

MAX_CELLS = 1_000
MAX_CELL_CHARACTERS = 100_000


def as_one_text(value: Any) -> Any:
    """The format allows a text, or a list of its lines."""
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        value = "".join(value)
    if isinstance(value, str):
        return re.sub("[\0\ud800-\udfff]", "\ufffd", re.sub("\r\n?", "\n", value))
    return value


_Source = Annotated[str, BeforeValidator(as_one_text)]


SECRET_REGIONS = ("SOLUTION", "HIDDEN TESTS", "MARK SCHEME")
UNSEEN_CELL = "a hidden cell was left out, since the source keeps it from readers"
# Running `%load` turns it into a comment, and puts the file's code under it.
_LOADED_SOLUTION = re.compile(
    r"(?i)\s*# ?%load .{0,200}(?:solution|soln|answer|答案).{0,200}\n\s*\S"
)
_SOLUTION_TAG = re.compile(r"(?i)(?:.*[-_ ])?(?:solution|answer|instructor|teacher)s?(?:.only)?")


class NbgraderMetadata(BaseModel):
    grade_id: _Source | None = None
    grade: bool = False
    solution: bool = False
    task: bool = False
    points: float | None = Field(default=None, ge=0, allow_inf_nan=False)


class _Metadata(BaseModel):
    nbgrader: NbgraderMetadata = NbgraderMetadata()
    tags: list[str] = []
    slideshow: Any = None


class _Output(BaseModel):
    output_type: str = ""
    data: dict[str, Any] = {}
    name: str = ""  # Of a stream.
    text: _Source = ""
    ename: str = ""
    traceback: list[str] = []


class NotebookCell(BaseModel):
    cell_type: str
    source: _Source = ""
    metadata: _Metadata = _Metadata()
    attachments: dict[str, dict[str, Any]] | None = None
    outputs: list[_Output] = []
    execution_count: Any = None

    @property
    def fails(self) -> bool:
        raised = any(output.output_type == "error" for output in self.outputs)
        return raised or "raises-exception" in self.metadata.tags

    @property
    def is_solution(self) -> bool:
        tagged = any(_SOLUTION_TAG.fullmatch(tag[:100]) for tag in self.metadata.tags)
        is_loaded = self.cell_type == "code" and bool(_LOADED_SOLUTION.match(self.source))
        return tagged or is_loaded or self.metadata.nbgrader.solution

    @property
    def is_unseen(self) -> bool:
        """Readers of a book or of slides get nothing of it."""
        slides = self.metadata.slideshow
        is_notes = isinstance(slides, dict) and slides.get("slide_type") == "notes"
        is_text = self.cell_type == "markdown"
        return self.has_tag("remove-cell") or (
            is_text and (is_notes or self.has_tag("remove-input"))
        )

    def has_tag(self, tag: str) -> bool:
        return tag in (each.replace("_", "-") for each in self.metadata.tags)


class _File(BaseModel):
    cells: list[NotebookCell]
    metadata: dict[str, Any] = {}


@dataclass
class Notebook:
    path: Path
    cells: list[NotebookCell]
    lines: list[int]  # Where each cell stands in the file.
    notes: Notes = field(default_factory=Notes)

    def place(self, at: int) -> SourcePlace:
        return SourcePlace(
            self.path, self.lines[at] if at < len(self.lines) else 1, f"cell {at + 1}"
        )

    def problem(self, at: int, message: str) -> Problem:
        return self.place(at).problem(message)

    def note(self, at: int, cause: str, advice: str = "") -> None:
        """Something that was not converted, or not as it stood."""
        self.notes.add(self.place(at), cause, advice)


def read_notebook(path: Path) -> Notebook:
    def refusal(message: str, line: int = 1) -> Refused:
        return Refused(Problem(path, line, message))

    text, advice = read_text(path, MAX_FILE_BYTES), "open it in Jupyter and save it again"
    try:
        file = _File.model_validate(json.loads(text))
    except json.JSONDecodeError as error:
        raise refusal(f"this is not a notebook ({error.msg}); {advice}", error.lineno) from None
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".strip(": ")
        raise refusal(f"this is not a notebook of format 4 ({cause}); {advice}") from None
    except (RecursionError, ValueError):
        raise refusal(f"this is not a notebook; {advice}") from None
    kernel = file.metadata.get("kernelspec")
    language = kernel.get("language", "python") if isinstance(kernel, dict) else "python"
    if "python" not in str(language).lower():
        raise refusal(f"this notebook is in {language}, and only Python can run in a lesson")
    if len(file.cells) > MAX_CELLS:
        raise refusal(f"this notebook has more than {MAX_CELLS:,} cells, the limit; split it")
    lines = [at for at, line in enumerate(text.split("\n"), 1) if '"cell_type"' in line[:20]]
    notebook = Notebook(path, file.cells, lines)
    for at, cell in enumerate(file.cells):
        if cell.cell_type == "code" and len(cell.source) > MAX_CELL_CHARACTERS:
            raise Refused(notebook.problem(at, f"it has over {MAX_CELL_CHARACTERS:,} characters"))
    return notebook


def has_marks(source: str, *names: str) -> bool:
    return any(_mark(name).search(source) for name in names)


@functools.cache
def _mark(name: str) -> re.Pattern[str]:
    """Also as people mistype it, since a mark that is missed publishes what it should hide."""
    words = "[ _-]+".join([r"\b(BEGIN|START|END)", *name.removesuffix("S").split()]) + r"S?\b"
    return re.compile(rf"(?m){words}|(?i:^[^\w\n]*{words}[^\w\n]*$|^[ \t]*#+ *{words})")


def regions(notebook: Notebook, at: int, source: str, name: str) -> list[tuple[str, bool | None]]:
    """Each line, with whether it lies between `BEGIN name` and `END name`; None for those two."""
    found: list[tuple[str, bool | None]] = []
    inside = False
    for line in source.split("\n"):
        mark = _mark(name).search(line)
        if mark and inside != (mark[mark.lastindex or 1].upper() == "END"):
            break
        inside ^= bool(mark)
        found.append((line, None if mark else inside))
    else:
        if not inside:
            return found
    # To guess where it ends could publish what was meant to be secret.
    raise Refused(
        notebook.problem(at, f"`BEGIN {name}` and `END {name}` do not pair up; mend them")
    )


def without_regions(notebook: Notebook, at: int, source: str, *names: str) -> str:
    for name in names:
        lines = regions(notebook, at, source, name)
        source = "\n".join(line for line, inside in lines if inside is False)
    return source
