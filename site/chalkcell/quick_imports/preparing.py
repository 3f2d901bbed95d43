"""Adds bytecode and snapshots to a course's packages."""

import base64
from collections.abc import Callable
from dataclasses import replace

from chalkcell.bundled import Download, bundle
from chalkcell.cache import digest
from chalkcell.course.attachments import Attachment
from chalkcell.course.model import Course
from chalkcell.packages import Packages
from chalkcell.packages.wheel_set import PackageSnapshot
from chalkcell.sandbox.pool import Sandbox

from .course_imports import wanted_snapshots
from .made_files import Facts, MadeFile, NotMade, unless_failed
from .proved_snapshot import SECONDS, proved_snapshot
from .wheel_tests import without_tests


def with_bytecode(packages: Packages) -> Packages:
    """Enough for a set of packages that is used once, since a snapshot takes long to prove."""
    if not packages.wheels:
        return packages
    packages = replace(packages, wheels=list(map(without_tests, packages.wheels)))
    with Sandbox(packages) as sandbox:
        made = sandbox.map(lambda wheel: _bytecode(wheel.file, sandbox), packages.wheels)
        return replace(packages, bytecode=list(filter(None, made)))


def with_quick_imports(course: Course, packages: Packages, tell: Callable[[str], None]) -> Packages:
    """`tell` hears of slow work as it begins, and of a snapshot that fails its proof."""
    if not packages.wheels:
        return packages
    ordinary = with_bytecode(packages)
    snapshots: list[PackageSnapshot] = []
    for wanted in wanted_snapshots(course, ordinary):
        below = [each for each in snapshots if each.is_public and each.named < wanted.wheels]
        start = replace(below[-1] if below else PackageSnapshot(), named=wanted.wheels)
        names = ", ".join(sorted({name.partition(".")[0] for name in wanted.modules}))

        def announce(names: str = names) -> None:
            tell(f"Preparing {names} for a quick start. This is done once.")

        try:
            public, imported = proved_snapshot(ordinary, start, wanted.modules, announce)
            snapshots.append(public)
            if not imported.issuperset(wanted.private_modules):
                start, modules = replace(public, is_public=False), wanted.private_modules
                snapshots.append(proved_snapshot(ordinary, start, wanted.modules + modules)[0])
        except NotMade as reason:
            tell(f"Python will import {names} the ordinary way, which is slower: {reason}")
    return replace(ordinary, snapshots=snapshots)


def _bytecode(wheel: Download, sandbox: Sandbox) -> Download | None:
    name = wheel.name.removesuffix(".whl") + ".bytecode.zip"
    file = MadeFile(name, digest(name, wheel.sha256, bundle().pyodide_version))

    def make() -> Facts:
        given = Attachment("package.whl", wheel.path.read_bytes())
        with sandbox.session() as session:
            reply = session.call(
                "package_preparation.bytecode", {"code": given.name}, [given], SECONDS
            )
        file.write(base64.b64decode(unless_failed(reply)["bytes"]))
        return {}

    try:
        return file.obtain(make)[0]
    except NotMade:
        return None
