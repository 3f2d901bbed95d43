"""The course that an import adds to. Nothing is written there until all is converted."""

import contextlib
import itertools
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from chalkcell.course.attachments import real_path
from chalkcell.course.course_folder import course_file, read_course
from chalkcell.course.lesson_folder import lesson_name
from chalkcell.course.translations import Translations, translations_of
from chalkcell.packages import Packages, fetch_packages
from chalkcell.problems import Refused
from chalkcell.quick_imports.preparing import with_bytecode
from chalkcell.sandbox.pool import Sandbox
from chalkcell.scaffolding.creating import create, item_files, next_lesson_folder, slug
from chalkcell.scaffolding.from_templates import page_name

from .added_words import AddedWords
from .notes import Notes

_MAX_SANDBOXES = 4  # Each holds a process, and every lesson of a folder may need other packages.


class Destination(contextlib.ExitStack):
    def __init__(self, root: Path) -> None:
        super().__init__()
        self.root = root
        self.course = read_course(root) if course_file(root) else None
        self.languages = list(self.course.spec.languages) if self.course else ["en"]
        self.packages = list(self.course.spec.packages) if self.course else []
        translations = translations_of(self.course) if self.course else Translations()
        self.words = AddedWords(translations.catalogue(self.languages[0], "site"))
        self.notes = Notes()
        # Of a folder's import. Its sources may use any file in it.
        self.source_folder: Path | None = None
        self.taken_ids = set(item_files(root))
        self._folders: dict[Path, Path] = {}
        self._sandboxes: dict[frozenset[str], Sandbox] = {}
        self._packages: dict[frozenset[str], Packages | Refused] = {}

    def lesson_folder(self, source: Path, name: str | None = None) -> Path:
        """The next free one, or the one that this source was given before."""
        if (known := self._folders.get(source.resolve())) is not None:
            return known
        wanted = slug(name or source.stem.lstrip("0123456789") or source.stem) or "lesson"
        free = _first_free(wanted, set(map(lesson_name, self._folders.values())))
        number = int(next_lesson_folder(self.root, free).name.partition("-")[0])
        folder = self.root / f"{number + len(self._folders):02}-{free}"
        return self._folders.setdefault(source.resolve(), folder)

    def reserve(self, source: Path, folder: Path) -> None:
        """For a folder's import, which names all of its lessons before it converts any."""
        self._folders[source.resolve()] = folder

    def link_to(self, source: Path) -> str | None:
        """The address, from any lesson, of the one that this source becomes in this import."""
        folder = self._folders.get(real_path(source))
        page = page_name(self.languages[0], self.languages)
        return f"../{folder.name}/{page}" if folder else None

    def new_id(self, wanted: str) -> str:
        self.taken_ids.add(id := _first_free(slug(wanted) or "exercise", self.taken_ids))
        return id

    def sandbox(self, more_packages: Iterable[str] = ()) -> Sandbox:
        """With the course's packages and these. Lessons that need the same ones share it."""
        names = frozenset(more_packages)
        if names not in self._sandboxes:
            packages = self._fetched(names)
            while len(self._sandboxes) >= _MAX_SANDBOXES:
                self._sandboxes.pop(next(iter(self._sandboxes))).close()
            self._sandboxes[names] = self.enter_context(Sandbox(packages))
        return self._sandboxes[names]

    def _fetched(self, names: frozenset[str]) -> Packages:
        """A download that failed is not tried again for every lesson."""
        if names not in self._packages:
            with tempfile.TemporaryDirectory() as scratch:
                listed = [*self.packages, *sorted(names)]
                settings = f"id: scratch\ntitle: Scratch\npackages: {listed}\n"
                files = {"course.yaml": settings, "lesson/lesson.md": "# Lesson\n"}
                create({Path(scratch, name): text for name, text in files.items()})
                # The lock and the course's own wheels are in the real course.
                course = replace(read_course(Path(scratch)), root=self.root)
            try:
                self._packages[names] = with_bytecode(fetch_packages(course, write_lock=False))
            except Refused as refusal:
                self._packages[names] = refusal
        if isinstance(packages := self._packages[names], Refused):
            raise Refused(*packages.problems)
        return packages


def _first_free(name: str, taken: set[str]) -> str:
    names = (f"{name}-{number}" if number > 1 else name for number in itertools.count(1))
    return next(each for each in names if each not in taken)
