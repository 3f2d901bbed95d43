"""Reads one lesson's folder."""

import re
from collections.abc import Mapping
from pathlib import Path

from ..problems import Problem, Problems, Refused
from .data_files import data_files
from .exercise_spec import WRITTEN_GROUPS, ExerciseSpec
from .fields import Context
from .model import Exercise, Item, Lesson, Page, Placement, Quiz
from .page import read_page
from .prose import YAML_SUFFIXES, Prose
from .quiz_spec import QuizSpec
from .validation import validate
from .yaml_file import YamlFile, read_yaml

_NUMBER = re.compile(r"\d+[-_. ]+(?=.)")


def natural_order(path: Path) -> list[str | int]:
    parts = re.split(r"([0-9]+)", path.name.casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)]


def visible_entries(folder: Path) -> list[Path]:
    # Editors, Office and macOS leave files with these marks.
    entries = (path for path in folder.iterdir() if not path.name.startswith((".", "~$", "_", "#")))
    return sorted(entries, key=natural_order)


def lesson_files(folder: Path) -> dict[str, Path]:
    """By language; `lesson.md` has the empty one."""
    names = ((re.fullmatch(r"(?i)lesson(?:\.([\w-]+))?\.md", p.name), p) for p in folder.iterdir())
    return {(match[1] or "").lower(): path for match, path in names if match}


def lesson_name(folder: Path) -> str:
    number = _NUMBER.match(folder.name)
    return folder.name[number.end() :] if number else folder.name


def read_lesson(
    root: Path, folder: Path, languages: tuple[str, ...], lessons: Mapping[str, str]
) -> tuple[Lesson | None, Problems]:
    """Whatever can be read, so that later steps report their problems in the same run."""
    problems = Problems()
    context = Context(Prose(root, folder, lessons), languages)
    paths = [path for path in visible_entries(folder) if path.suffix.lower() in YAML_SUFFIXES]
    specs: dict[str, tuple[YamlFile, ExerciseSpec | QuizSpec]] = {}
    for path in paths:
        with problems.gathering():
            if path.stem in specs:
                raise Refused(
                    Problem(path, 1, f"another file has the id `{path.stem}`; rename one")
                )
            specs[path.stem] = _read_item(root, path, context, problems)
    pages = _read_pages(root, folder, context, [path.stem for path in paths], problems)
    if len(pages) < len(languages):
        return None, problems

    public = [cell.code for page in pages.values() for cell in page.cells]
    public += [code for _, spec in specs.values() for code in spec.code(withheld=False)]
    items: dict[str, Item] = {}
    data = {}
    with problems.gathering():
        data = data_files(root, folder, public)
        placed = [part.id for part in pages[languages[0]].parts if isinstance(part, Placement)]
        for id in filter(specs.__contains__, dict.fromkeys([*placed, *specs])):
            file, spec = specs[id]
            own = data_files(root, folder, spec.code(withheld=True))
            private = tuple(own[name] for name in own if name not in data)
            if isinstance(spec, QuizSpec):
                items[id] = Quiz(id, file, spec, (*data.values(), *private))
            else:
                items[id] = Exercise(id, file, spec, context, tuple(data.values()), private)
    name = lessons[folder.name]
    numbered = name != folder.name
    lesson = Lesson(name, folder, numbered, pages, items, (*data.values(),), context.prose.linked)
    return lesson, problems


def _refuse_outside(root: Path, path: Path) -> None:
    if not path.resolve().is_relative_to(root.resolve()):
        raise Refused(Problem(path, 1, "this is a link out of the course folder; copy the file in"))


def _read_item(
    root: Path, path: Path, context: Context, problems: Problems
) -> tuple[YamlFile, ExerciseSpec | QuizSpec]:
    _refuse_outside(root, path)
    file = read_yaml(path)
    keys = {key.lower() for key in file.data} if isinstance(file.data, dict) else set()
    if keys & {"questions", "question", "feedback"}:
        return file, validate(QuizSpec, file, context, problems)
    spec = validate(ExerciseSpec, file, context, problems)
    if faults := _exercise_faults(file, spec):
        raise Refused(*faults)
    return file, spec


def _exercise_faults(file: YamlFile, spec: ExerciseSpec) -> list[Problem]:
    faults = [
        file.problem((*where, "replace"), "this text is not in the solution; copy it from there")
        for _, where, program in spec.wrong_programs()
        if program.replace is not None and program.replace not in spec.solution
    ]
    for group in WRITTEN_GROUPS:
        for at, case in enumerate(getattr(spec, group)[:-1]):
            same_line = file.lines.get((group, at)) == file.lines.get((group, at + 1), 0)
            if same_line and case.call.count("(") > case.call.count(")"):
                advice = "put each case on a line of its own, after `- `"
                faults.append(
                    file.problem((group, at), f"in `[…]` a comma splits a case; {advice}")
                )
    return faults


def _read_pages(
    root: Path, folder: Path, context: Context, ids: list[str], problems: Problems
) -> dict[str, Page]:
    files = lesson_files(folder)
    codes = {code: (code.lower(), code.partition("-")[0]) for code in context.languages}
    own = {code: next((files[n] for n in codes[code] if n in files), None) for code in codes}
    default = own[context.languages[0]] or files.get("") or min(files.values())
    by_path: dict[Path, Page] = {}
    for path in {path or files.get("", default) for path in own.values()}:
        with problems.gathering():
            _refuse_outside(root, path)
            by_path[path] = read_page(path, context.prose, ids, problems)
    pages = {}
    for code, file in own.items():
        if not file and ("" not in files or code != context.languages[0]):
            problems.add(Problem(default, 1, f"there is no `lesson.{code}.md`; add it", "flaw"))
        if page := by_path.get(file or files.get("", default)):
            pages[code] = page
    return pages
