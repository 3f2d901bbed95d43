"""Brings a course's lock into line with its `packages`."""

import contextlib
from collections.abc import Collection, Iterator
from pathlib import Path

from packaging.requirements import Requirement

from chalkcell.bundled import bundle
from chalkcell.cache import cache_folder, digest, write_whole
from chalkcell.course.attachments import refuse_outside
from chalkcell.course.course_spec import is_wheel_path
from chalkcell.course.model import Course
from chalkcell.problems import Refused

from .lock_file import LOCK_NAME, Lock, read_lock
from .needs import BUNDLED, applies, name_of, needs_of
from .own_wheels import own_wheels
from .pins import Pins, pyodide_pin
from .pyodide_distribution import runs_in_pyodide
from .resolving import resolve
from .unavailable import Unavailable
from .wheel_cache import WheelCache


class Locker:
    def __init__(self, course: Course) -> None:
        self.path = course.root / LOCK_NAME
        refuse_outside(course.root, self.path)
        self._course = course
        self.cache = WheelCache(own_wheels(course))
        named = (Requirement(each) for each in course.spec.packages if not is_wheel_path(each))
        self.wanted = [each for each in named if applies(each) and name_of(each) != BUNDLED]
        self.wanted += map(Requirement, self.cache.own)

    def following(self, old: Lock | None, *, recall: bool = False) -> Lock:
        """With `recall`, what this computer chose last time is taken in place of a new choice."""
        kept = self._kept(old)
        with self._refusing():
            needs = needs_of(self.wanted, kept, self.cache)
            if needs.all_met:
                return _for_this_pyodide(needs.pins)
            path = self._recalled_path(kept)
            if recall and (recalled := self._recalled(path)):
                return recalled
            try:
                lock = self._resolved(kept)
            except Unavailable:  # This computer may be offline.
                if recalled := self._recalled(path):
                    return recalled
                raise
        with contextlib.suppress(OSError):
            write_whole(path, lock.text().encode())
        return lock

    def upgraded(self, old: Lock | None, names: Collection[str]) -> Lock:
        kept = {name: pin for name, pin in self._kept(old).items() if name not in names}
        with self._refusing():
            return self._resolved(kept)

    def _resolved(self, kept: Pins) -> Lock:
        pins = resolve(self.wanted, kept, self.cache) if self.wanted else {}
        self.cache.fetch(pins.values())
        for pin in pins.values():  # A file that is no wheel is refused before it is pinned.
            self.cache.metadata(pin)
        return _for_this_pyodide(pins)

    def _kept(self, old: Lock | None) -> Pins:
        """Under another Pyodide, the packages that it builds go with it."""
        same = old is not None and old.pyodide == bundle().pyodide_version
        return {
            name: pin
            for name, pin in (old.pins if old else {}).items()
            if pin.source != "course" and runs_in_pyodide(pin.file)
            if same or (pin.source == "index" and not self._moves_with_pyodide(name))
        } | self.cache.own

    def _moves_with_pyodide(self, name: str) -> bool:
        build = pyodide_pin(name)
        asked = (each for each in self.wanted if name_of(each) == name)
        return build is not None and all(map(build.meets, asked))

    def _recalled(self, path: Path) -> Lock | None:
        with contextlib.suppress(Refused, OSError):
            if (lock := read_lock(path)) and all(map(self.cache.holds, lock.pins.values())):
                return lock
        return None

    def _recalled_path(self, kept: Pins) -> Path:
        key = digest(sorted(map(str, self.wanted)), _for_this_pyodide(kept).text())
        return cache_folder() / "locks" / f"{key}.lock"

    @contextlib.contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except Unavailable as error:
            raise Refused(self._course.file.problem(("packages",), str(error))) from None


def _for_this_pyodide(pins: Pins) -> Lock:
    return Lock(bundle().pyodide_version, pins)
