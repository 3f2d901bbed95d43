"""From a course's `packages` to its wheels."""

import contextlib

import click
from packaging.requirements import Requirement

from chalkcell.cache import write_whole
from chalkcell.course.model import Course
from chalkcell.problems import Refused, unwritable

from .lock_changes import lock_changes
from .lock_file import LOCK_NAME, Lock, read_lock
from .locking import Locker
from .needs import needs_of
from .own_wheels import own_wheel_paths
from .pyodide_distribution import distribution
from .wheel_cache import cdn_url
from .wheel_set import Packages, Wheel


def fetch_packages(course: Course, *, write_lock: bool = False) -> Packages:
    """Whatever differs from the course's lock is told on standard error."""
    if not course.spec.packages:
        return Packages()
    locker = Locker(course)
    old = read_lock(locker.path)
    lock = locker.following(old, recall=not write_lock)
    if lock != old and (old or write_lock):
        if write_lock:
            headline = _try_to_save(locker, lock, is_new=old is None)
        else:
            headline = f"{locker.path} is out of date and stays as it is. This run differs from it:"
        click.echo("\n".join([headline, *lock_changes(old, lock, locker.wanted)]), err=True)
    wheels = [Wheel(locker.cache.file(pin), cdn_url(pin)) for _, pin in sorted(lock.pins.items())]
    return Packages(wheels, _by_module(locker, lock))


def save_lock(locker: Locker, lock: Lock) -> None:
    try:
        with contextlib.suppress(FileNotFoundError):
            locker.path.open("r+b").close()  # Replacing alone would overrule a read-only file.
        write_whole(locker.path, lock.text().encode())
    except OSError as error:
        raise unwritable(locker.path, error) from None


def packages_stamp(course: Course) -> object:
    """Changes whenever `fetch_packages` might give something else."""
    stamps: list[object] = [*course.spec.packages]
    for path in [course.root / LOCK_NAME, *own_wheel_paths(course)]:
        with contextlib.suppress(OSError):
            status = path.stat()
            stamps.append((path, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    return stamps


def _try_to_save(locker: Locker, lock: Lock, is_new: bool) -> str:
    try:
        save_lock(locker, lock)
    except Refused:
        return f"{locker.path} cannot be written, so these are pinned for this run only:"
    if is_new:
        return f"Wrote {locker.path}. Keep it with the course, and these wheels will not change:"
    return f"Updated {locker.path}:"


def _by_module(locker: Locker, lock: Lock) -> dict[str, list[str]]:
    """Several packages may share a name, as those under `google` do."""
    providers: dict[str, list[Requirement]] = {}
    for name, pin in sorted(lock.pins.items()):
        declared = distribution().get(name, {}).get("imports", []) * (pin.source == "pyodide")
        for module in {*locker.cache.metadata(pin).modules, *filter(str.isidentifier, declared)}:
            providers.setdefault(module, []).append(Requirement(name))
    return {
        module: [
            pin.file for pin in needs_of(own, lock.pins, locker.cache, locker.wanted).pins.values()
        ]
        for module, own in sorted(providers.items())
    }
