"""Reads a course folder."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from chalkcell.problems import Problem, Problems, Refused

from .attachments import refuse_outside
from .course_spec import CourseSpec
from .fields import LANGUAGE, Context
from .lesson_folder import lesson_files, lesson_name, read_lesson, visible_entries
from .markdown.equations import Notation
from .markdown.macros import macros_defined_by
from .markdown.prose import Prose
from .model import Course, Lesson
from .theme import read_theme
from .translations import read_translations
from .used_parts import has_uses, link_parts
from .validation import validate
from .yaml_file import YamlFile, read_yaml

# The site's own pages, which stand beside the lessons' folders.
COURSE_PAGES = ("review", "search", "work")
_TAKEN_NAMES = {f"{page}.html" for page in ("index", *COURSE_PAGES)}

LessonReader = Callable[
    [Path, Path, tuple[str, ...], Mapping[str, str], Notation], tuple[Lesson | None, Problems]
]


def course_file(root: Path) -> Path | None:
    return next(
        (path for name in ("course.yaml", "course.yml") if (path := root / name).exists()), None
    )


def read_course(root: Path, only: Path | None = None, read: LessonReader = read_lesson) -> Course:
    """Read all that can be read; the course's `problems` say what could not.

    With `only`, that is the one lesson folder to read, unless it has a `uses` to follow.
    """
    problems = Problems()
    path = course_file(root)
    if path is None:
        advice = "a course folder needs this file, with `id` and `title`; `chalkcell new` makes one"
        raise Refused(Problem(root / "course.yaml", 1, advice))
    refuse_outside(root, path)
    folders = _lesson_folders(root, problems)
    names = {folder.name: lesson_name(folder) for folder in folders}
    file = spec = theme = None
    notation = Notation()
    with problems.gathering():
        file = read_yaml(path, CourseSpec)
        notation = _declared_notation(file)
        context = Context(
            Prose(root, root, names, notation=notation), _declared_languages(file) or ("en",)
        )
        spec = validate(CourseSpec, file, context, problems)
        theme = read_theme(root, file, spec, problems)
        read_translations(root, file, spec, problems)

    languages = tuple(spec.languages) if spec else _likely_languages(file, folders)
    lessons = []
    for folder in folders if only is None else [f for f in folders if f.samefile(only)]:
        lesson, found = read(root, folder, languages, names, notation)
        problems.add(*found)
        lessons += [lesson] if lesson else []
    if only and any(map(has_uses, lessons)):
        return read_course(root, read=read)
    problems.add(*_clashes(lessons))
    lessons = link_parts(lessons, problems)
    if not folders and not any(problem.severity == "error" for problem in problems):
        advice = "add a folder such as `01-first-lesson`, with a `lesson.md` in it"
        problems.add(Problem(path, 1, f"this course has no lessons; {advice}"))
    if file is None or spec is None or theme is None:
        raise Refused(*(problem for problem in problems if problem.severity == "error"))
    return Course(root, file, spec, theme, tuple(lessons), tuple(problems))


def _declared_languages(file: YamlFile) -> tuple[str, ...]:
    """Needed to read the file's own texts, before the key itself has been checked."""
    declared = file.data.get("languages") if isinstance(file.data, dict) else None
    codes = declared if isinstance(declared, list) else [declared]
    return tuple(code for code in codes if code and isinstance(code, str))


def _declared_notation(file: YamlFile) -> Notation:
    """Needed to read the file's own texts. A fault is reported when the key is checked."""
    declared = file.data.get("macros") if isinstance(file.data, dict) else None
    try:
        return Notation(macros_defined_by(declared) if isinstance(declared, str) else {})
    except ValueError:
        return Notation()


def _likely_languages(file: YamlFile | None, folders: list[Path]) -> tuple[str, ...]:
    """With these, the lessons' errors are found in the same run as those of `course.yaml`."""
    declared = list(filter(LANGUAGE.fullmatch, _declared_languages(file) if file else ()))
    written = sorted(code for folder in folders for code in lesson_files(folder))
    return tuple(dict.fromkeys(declared or [code or "en" for code in written]))


def _lesson_folders(root: Path, problems: Problems) -> list[Path]:
    folders = []
    for folder in filter(Path.is_dir, visible_entries(root)):
        try:
            pages = lesson_files(folder)
        except OSError as error:
            problems.add(Problem(folder, 1, f"this folder cannot be read: {error.strerror}"))
            continue
        if pages and not _has_a_place(name := lesson_name(folder)):
            message = f"`{name}` cannot be a lesson's name in the site; rename its folder"
            problems.add(Problem(min(pages.values()), 1, message))
        elif pages:
            folders.append(folder)
        elif lesson_name(folder) != folder.name and (
            stray := sorted([*folder.glob("*.md"), *folder.glob("*.y*ml")])
        ):
            problems.add(Problem(stray[0], 1, "this folder has no `lesson.md`; add or rename one"))
    return folders


def _has_a_place(name: str) -> bool:
    return not name.startswith(".") and name.casefold() not in _TAKEN_NAMES


def _clashes(lessons: list[Lesson]) -> Iterator[Problem]:
    # Some file systems ignore letter case, and both names become files of the site.
    names: dict[str, Path] = {}
    ids: dict[str, Path] = {}
    for lesson in lessons:
        if (other := names.setdefault(lesson.name.casefold(), lesson.folder)) != lesson.folder:
            page = next(iter(lesson.pages.values()))
            yield Problem(page.path, 1, f"`{other.name}` has the same name; rename one folder")
        for item in lesson.items.values():
            if (other := ids.setdefault(item.id.casefold(), item.file.path)) != item.file.path:
                yield item.file.problem((), f"{other} has the id `{item.id}` too; rename one file")
