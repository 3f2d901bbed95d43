"""Makes a snapshot of imported packages, and proves it against an ordinary start."""

import base64
import datetime
from collections.abc import Callable
from dataclasses import replace

from chalkcell.bundled import Download, bundle
from chalkcell.cache import digest
from chalkcell.packages import Packages
from chalkcell.packages.wheel_set import PackageSnapshot
from chalkcell.sandbox.pool import Sandbox, Session
from chalkcell.sandbox.process import SandboxError

from .made_files import Facts, MadeFile, NotMade, unless_failed

SECONDS = 300


def proved_snapshot(
    ordinary: Packages,
    start: PackageSnapshot,
    modules: list[str],
    announce: Callable[[], None] = lambda: None,
) -> tuple[PackageSnapshot, set[str]]:
    """One with the modules imported on top of `start`, and all the modules that it then holds."""
    # A package may note the year as it is imported, as dateutil does.
    day = datetime.datetime(datetime.date.today().year, 1, 15, tzinfo=datetime.UTC)
    inputs = [*bundle().runtime.values(), *ordinary.files(), *start.files]
    key = digest([each.sha256 for each in inputs], sorted(start.named), modules, day.year)
    file = MadeFile(f"packages-{digest(sorted(start.named), len(start.files))}.bin", key)

    def on_top(own: Download, facts: Facts) -> PackageSnapshot:
        wheels, libraries = frozenset(facts["wheels"]), tuple(facts["libraries"])
        return replace(start, files=(*start.files, own), wheels=wheels, libraries=libraries)

    def state(session: Session) -> Facts:
        code = "\n".join(f"import {name}" for name in modules)
        return session.call("package_preparation.imported_state", {"code": code}, (), SECONDS)

    def make() -> Facts:
        announce()
        expected = _in_sandbox(ordinary, [], state)
        # A package may import another of the course's without saying that it needs it.
        tops = {name.partition(".")[0] for name in expected["modules"]}
        wheels = start.named.union(start.wheels, *(ordinary.by_module.get(top, ()) for top in tops))
        given = replace(start, wheels=wheels)
        made = _in_sandbox(
            ordinary, [start], lambda it: it.snapshot(given, modules, day.timestamp(), SECONDS)
        )
        facts = {"wheels": sorted(wheels), "libraries": made["libraries"]}
        own = file.write(base64.b64decode(made["bytes"]))
        # With nothing `named`, it is chosen for any code.
        snapshot = replace(on_top(own, facts), named=frozenset())
        restored = _in_sandbox(ordinary, [snapshot], state)
        if differing := expected["state"].items() ^ restored["state"].items():
            raise NotMade(f"`{min(differing)[0]}` is not the same after a quick start")
        return {**facts, "modules": restored["modules"]}

    own, facts = file.obtain(make)
    return on_top(own, facts), set(facts["modules"])


def _in_sandbox(
    ordinary: Packages, snapshots: list[PackageSnapshot], job: Callable[[Session], Facts]
) -> Facts:
    packages = replace(ordinary, snapshots=snapshots)
    try:
        with Sandbox(packages, 1) as sandbox, sandbox.session() as session:
            return unless_failed(job(session))
    except SandboxError as error:
        if not snapshots:
            raise
        raise NotMade(error.message) from None
