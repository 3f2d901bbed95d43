"""Builds a course again and again, doing anew only what its changes touch."""

import contextlib
import functools
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from chalkcell.building import compile_items, sandbox_for
from chalkcell.course.attachments import YAML_SUFFIXES
from chalkcell.course.course_folder import read_course
from chalkcell.course.lesson_folder import item_paths, lesson_files, read_lesson
from chalkcell.course.markdown.equations import Notation
from chalkcell.course.model import Course, Lesson
from chalkcell.course.translations import translations_of
from chalkcell.decoding import read_text
from chalkcell.file_systems import folded
from chalkcell.items.item import AnyItem, Compiled
from chalkcell.packages.course_packages import packages_stamp
from chalkcell.problems import Problems, Refused
from chalkcell.render.lesson_pages import Position, RenderedLesson, render_lesson
from chalkcell.render.page_frame import Frame
from chalkcell.render.site import assemble_site, positions, with_drawn_files
from chalkcell.render.site_files import Files
from chalkcell.sandbox.pool import Sandbox
from chalkcell.sandbox.process import SandboxError

from .file_changes import FileStamps, Name, file_stamps


@dataclass
class _ReadLesson:
    folder: Path
    languages: tuple[str, ...]
    notation: Notation
    lesson: Lesson | None
    problems: Problems

    def may_link_to(self, names: set[str]) -> bool:
        """A link to another folder has that folder's name in it, so a text search finds it."""
        try:
            return any(folded(name) in self._text for name in names)
        except (OSError, Refused):
            return True

    @functools.cached_property
    def _text(self) -> str:
        paths = [*lesson_files(self.folder).values(), *item_paths(self.folder)]
        text = "\n".join(map(read_text, paths))
        return folded(text + unquote(text))


class Rebuilder:
    """Each stage keeps its results by what they were made from, so a lesson that is read again is
    compiled and rendered again, and no other is."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._stamps: FileStamps | None = None
        self._lessons: dict[str, _ReadLesson] = {}  # By folder name.
        self._compiled: dict[AnyItem, Compiled] = {}
        self._rendered: dict[Lesson, tuple[Position, RenderedLesson]] = {}
        self._sandbox: tuple[object, Sandbox] | None = None
        self._frame: tuple[object, Frame] | None = None
        self._resources = contextlib.ExitStack()
        self.renewed = 0  # How many lessons the last build rendered.

    def close(self) -> None:
        self._resources.close()

    def notice_changes(self) -> bool:
        """Forget what has changed since the last call, and say whether anything has."""
        before, now = self._stamps, file_stamps(self._root)
        self._stamps = now
        if before is None or before == now:
            return before is None
        changed = {name for name, _ in before.items() ^ now.items()}
        # To other lessons, only a lesson's or an item's existence matters, and not its text.
        shared = {n[0] for n in changed if not (n in before and n in now and _is_source(n))}
        touched = {name[0] for name in changed}
        self._lessons = {
            name: read
            for name, read in self._lessons.items()
            if name not in touched and not read.may_link_to(shared)
        }
        return True

    def build(self) -> tuple[Course, Files]:
        course = read_course(self._root, read=self._read)
        sandbox = self._sandbox_for(course)
        compiled = self._compile(course, sandbox)
        frame = self._frame_for(course, sandbox)
        return course, assemble_site(frame, course, self._render(course.lessons, frame, compiled))

    def _read(
        self,
        root: Path,
        folder: Path,
        languages: tuple[str, ...],
        names: Mapping[str, str],
        notation: Notation,
    ) -> tuple[Lesson | None, Problems]:
        read = self._lessons.get(folder.name)
        if read is None or (read.languages, read.notation) != (languages, notation):
            found = read_lesson(root, folder, languages, names, notation)
            read = _ReadLesson(folder, languages, notation, *found)
            self._lessons[folder.name] = read
        return read.lesson, read.problems

    def _sandbox_for(self, course: Course) -> Sandbox:
        if self._sandbox is None or self._sandbox[0] != packages_stamp(course):
            self.close()
            self._sandbox, self._frame, self._compiled, self._rendered = None, None, {}, {}
            sandbox = self._resources.enter_context(sandbox_for(course, write_lock=True))
            self._sandbox = packages_stamp(course), sandbox  # After the lock was written.
            threading.Thread(target=_warm_up, args=[sandbox], daemon=True).start()
        return self._sandbox[1]

    def _compile(self, course: Course, sandbox: Sandbox) -> dict[str, Compiled]:
        problems, items, known = Problems(course.problems), list(course.items()), self._compiled
        # By item and not by id, since two items of a broken course can have one id.
        waiting = {item.file.path: item for item in items if item not in known}
        fresh = compile_items(waiting.values(), sandbox, problems)
        known |= {waiting[compiled.item.file.path]: compiled for compiled in fresh.values()}
        self._compiled = {item: known[item] for item in items if item in known}
        problems.refuse_if_errors()
        return {item.id: compiled for item, compiled in self._compiled.items()}

    def _frame_for(self, course: Course, sandbox: Sandbox) -> Frame:
        theme, translations = course.theme, translations_of(course)
        made_from = course.spec, theme, translations
        if self._frame is None or self._frame[0] != made_from:
            # The frame outlasts changes to the exercises, so it is ready for any.
            frame = Frame(
                course.spec, theme, translations, sandbox.packages, offline=False, locating=True
            )
            self._frame, self._rendered = (made_from, frame), {}
        return self._frame[1]

    def _render(
        self, lessons: Sequence[Lesson], frame: Frame, compiled: Mapping[str, Compiled]
    ) -> list[RenderedLesson]:
        rendered, self.renewed = {}, 0
        for lesson, position in zip(lessons, positions(lessons), strict=True):
            known = self._rendered.get(lesson)
            if known is None or known[0] != position:
                whole = with_drawn_files(lesson, compiled)
                known = position, render_lesson(frame, whole, position, compiled)
                self.renewed += 1
            rendered[lesson] = known
        self._rendered = rendered
        return [each for _, each in rendered.values()]


def _is_source(name: Name) -> bool:
    file = name[-1].lower()
    return file.endswith(YAML_SUFFIXES) or (file.startswith("lesson.") and file.endswith(".md"))


def _warm_up(sandbox: Sandbox) -> None:
    """A build from the cache starts no Python, and the first edit would have to wait for one."""
    with contextlib.suppress(SandboxError), sandbox.session() as session:
        session.cell("pass", (), ())
