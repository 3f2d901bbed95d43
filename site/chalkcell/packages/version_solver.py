"""Has uv choose versions around wheels that are already chosen.

uv sees each such wheel as a tiny stand-in that holds only its requirements. So it never asks
Pyodide's CDN, and it cannot go back years to find a version that does without a compiled package.
"""

import re
import zipfile
from collections.abc import Iterable
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from .package_index import run_resolver
from .pins import Pin, Pins


class VersionSolver:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._stand_ins: dict[Pin, str] = {}
        self._written = 0

    def describe(self, pin: Pin, requirements: list[Requirement], extras: list[str]) -> None:
        """Until then, a wheel is taken to need nothing."""
        stem = f"{pin.name.replace('-', '_')}-{pin.version}"
        headers = ["Metadata-Version: 2.1", f"Name: {pin.name}", f"Version: {pin.version}"]
        headers += [f"Provides-Extra: {extra}" for extra in extras]
        headers += [f"Requires-Dist: {requirement}" for requirement in requirements]
        self._written += 1  # uv remembers a file by its path, so each gets a new one.
        path = self._scratch / f"{stem}-{self._written}-py3-none-any.whl"
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr(f"{stem}.dist-info/METADATA", "\n".join(headers) + "\n")
        self._stand_ins[pin] = path.as_uri()

    def solve(self, wanted: Iterable[Requirement], held: Pins) -> dict[str, Version]:
        """The version of each package that is needed. Those in `held` stay as they are."""
        return self._run(wanted, held)

    def in_the_way(self, wanted: Iterable[Requirement], held: Pins) -> set[str]:
        """Those in `held` that must have another version for a solution to exist."""
        own = {name: pin for name, pin in held.items() if pin.source == "course"}
        links = (f'<a href="{self._stand_in(pin)}"></a>' for pin in held.values())
        # uv prefers the versions that its output file has already.
        preferred = (f"{name}=={pin.version}" for name, pin in held.items())
        options = [
            f"--find-links={self._file('links.html', links).as_uri()}",
            f"--output-file={self._file('preferred.txt', preferred)}",
        ]
        self._run(wanted, own, *options)
        versions = _versions((self._scratch / "preferred.txt").read_text("utf-8"), own)
        return {name for name in held.keys() & versions if held[name].version != versions[name]}

    def _run(self, wanted: Iterable[Requirement], held: Pins, *options: str) -> dict[str, Version]:
        lines = (f"{name} @ {self._stand_in(pin)}" for name, pin in held.items())
        # As a URL, since uv splits this option at spaces.
        constraints = f"--constraints={self._file('held.txt', lines).as_uri()}"
        return _versions(run_resolver(map(str, wanted), constraints, *options), held)

    def _stand_in(self, pin: Pin) -> str:
        if pin not in self._stand_ins:
            self.describe(pin, [], [])
        return self._stand_ins[pin]

    def _file(self, name: str, lines: Iterable[str]) -> Path:
        (self._scratch / name).write_text("\n".join(lines), "utf-8")
        return self._scratch / name


def _versions(output: str, held: Pins) -> dict[str, Version]:
    found = re.findall(r"(?m)^(\w[\w.-]*)(?:\[\S*\])?(?:==(\S+)| @ )", output)
    names = {str(canonicalize_name(name)): version for name, version in found}
    return {name: Version(each) if each else held[name].version for name, each in names.items()}
