"""`chalkcell lock`"""

from pathlib import Path

import click
from packaging.utils import canonicalize_name

from chalkcell.course.course_folder import read_course
from chalkcell.packages.course_packages import save_lock
from chalkcell.packages.lock_changes import lock_changes
from chalkcell.packages.lock_file import Lock, read_lock, salvage_lock
from chalkcell.packages.locking import Locker
from chalkcell.problems import Problem, Problems, Refused

from .arguments import FOLDER
from .reporting import counted


@click.command("lock")
@click.argument("course", type=FOLDER, default=".")
@click.option("--upgrade", is_flag=True, help="Choose every wheel anew.")
@click.option(
    "--upgrade-package",
    "names",
    metavar="NAME",
    multiple=True,
    help="Choose this package's wheel anew. May be repeated.",
)
@click.option("--check", is_flag=True, help="Write nothing, and fail if the lock would change.")
def command(course: Path, upgrade: bool, names: tuple[str, ...], check: bool) -> None:
    """Pin the wheels of COURSE's packages in packages.lock, and download them."""
    read = read_course(course)
    Problems(each for each in read.problems if each.path == read.file.path).refuse_if_errors()
    locker, damaged = Locker(read), False
    try:
        old = read_lock(locker.path)
    except Refused:
        if check:
            raise
        old, damaged = salvage_lock(locker.path), True
    if upgrade or names:
        lock = locker.upgraded(None if upgrade else old, _pinned(names, old))
    else:
        lock = locker.following(old)
    changes = "".join(f"\n{line}" for line in lock_changes(old, lock, locker.wanted))
    if not (old or lock.pins):
        click.echo("This course has no packages to pin.")
    elif lock == old and not damaged:
        click.echo(f"{locker.path} is up to date, with {counted(len(lock.pins), 'wheel')}.")
    elif check:
        state = "out of date" if old else "missing"
        raise Refused(Problem(locker.path, 1, f"this is {state}; run `chalkcell lock`{changes}"))
    else:
        save_lock(locker, lock)
        click.echo(f"Wrote {locker.path}, with {counted(len(lock.pins), 'wheel')}.{changes}")


def _pinned(names: tuple[str, ...], lock: Lock | None) -> list[str]:
    for name in names:
        if lock and canonicalize_name(name) not in lock.pins:
            message = f"`{name}` is not in the lock, which has: {', '.join(lock.pins)}"
            raise click.BadParameter(message, param_hint="--upgrade-package")
    return list(map(canonicalize_name, names))
