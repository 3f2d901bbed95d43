"""Chooses a wheel for each package that a course needs.

A course that the index can supply whole never asks Pyodide's CDN, so it gets the same wheels
behind a firewall. Any other course gets Pyodide's builds, which were tested together.
"""

import contextlib
import re
import tempfile
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from .needs import BUNDLED, name_of, refuse_shared_libraries, requirements_of
from .package_index import listings
from .pins import Pin, Pins, pyodide_pin
from .pyodide_distribution import distribution
from .unavailable import NoSolution, Unavailable
from .version_solver import VersionSolver
from .wheel_cache import WheelCache


def resolve(wanted: list[Requirement], kept: Pins, cache: WheelCache) -> Pins:
    """The pins in `kept` stay, unless a requirement or one of Pyodide's builds needs another."""
    built = _meeting(wanted, {name: pin for name in distribution() if (pin := pyodide_pin(name))})
    kept = _meeting(wanted, kept)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        resolution = _Resolution(wanted, kept, cache, VersionSolver(Path(scratch)))
        with contextlib.suppress(NoSolution):
            return resolution.settle(built | kept, index_only=True)
        agreed = {n: p for n, p in kept.items() if p.version == built.get(n, p).version}
        try:
            return resolution.settle(built | agreed, index_only=False)
        except NoSolution as error:
            raise Unavailable(f"{_likely_cause(wanted, str(error))}\n{error}") from None


class _Resolution:
    def __init__(
        self, wanted: list[Requirement], kept: Pins, cache: WheelCache, solver: VersionSolver
    ) -> None:
        self._wanted, self._cache, self._solver = wanted, cache, solver
        self._kept = set(kept.values())
        self._described: set[Pin] = set()

    def settle(self, held: Pins, *, index_only: bool) -> Pins:
        """Each round fetches the held wheels that are needed, and so learns what they need."""
        held = held | self._cache.own
        changed = True
        while changed:
            versions = self._solve(held)
            used = {name: held[name] for name in versions if name in held}
            if index_only:
                builds = [pin for pin in used.values() if pin.source == "pyodide"]
                if not self._kept.isdisjoint(builds):
                    raise NoSolution("the course has some of Pyodide's builds already")
                used |= self._from_index(builds)
            moved = any(pin.version != versions[name] for name, pin in used.items())
            changed = self._describe(list(used.values())) or moved
            held |= used
        others = [f"{name}=={version}" for name, version in versions.items() if name not in used]
        return used | self._listed(others)

    def _solve(self, held: Pins) -> dict[str, Version]:
        """Lets go of the held wheels that stand in the way."""
        try:
            versions = self._solver.solve(self._wanted, held)
        except NoSolution:
            for name in self._solver.in_the_way(self._wanted, held):
                del held[name]
            versions = self._solver.solve(self._wanted, held)
        versions.pop(BUNDLED, None)
        return versions

    def _describe(self, pins: list[Pin]) -> bool:
        """Whether that tells the solver of any new requirement."""
        new = [pin for pin in pins if pin not in self._described]
        for pin in new:
            if pin.source == "pyodide":
                refuse_shared_libraries(pin)
        self._cache.fetch(new)
        self._described.update(new)
        learnt = {pin: needs for pin in new if (needs := requirements_of(pin, self._cache))}
        for pin, requirements in learnt.items():
            self._solver.describe(pin, requirements, self._cache.metadata(pin).extras)
        return bool(learnt)

    def _from_index(self, builds: list[Pin]) -> Pins:
        """The index's wheels of the same versions, or else its newest."""
        with contextlib.suppress(NoSolution):
            return self._listed([f"{pin.name}=={pin.version}" for pin in builds])
        if len(builds) > 1:
            singles = (self._from_index([pin]) for pin in builds)
            return {name: pin for each in singles for name, pin in each.items()}
        [build] = builds
        # An old pure wheel of a compiled package is a placeholder, or another project.
        floor = SpecifierSet("" if build.file.endswith("-any.whl") else f">={build.version}")
        asked = [str(each.specifier) for each in self._wanted if name_of(each) == build.name]
        return self._listed([f"{build.name}{each}" for each in [floor, *asked]])

    def _listed(self, requirements: list[str]) -> Pins:
        found = listings(requirements) if requirements else {}
        return {name: self._cache.pin_of(wheels[0]) for name, wheels in found.items()}


def _meeting(wanted: list[Requirement], pins: Pins) -> Pins:
    unmet = {
        name for each in wanted if (name := name_of(each)) in pins and not pins[name].meets(each)
    }
    return {name: pin for name, pin in pins.items() if name not in unmet}


def _likely_cause(wanted: list[Requirement], report: str) -> str:
    packages = {
        str(canonicalize_name(module)): name
        for name, entry in distribution().items()
        for module in entry["imports"]
    }
    for requirement in wanted:
        name, build = name_of(requirement), pyodide_pin(name_of(requirement))
        if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", report):
            continue
        if build and not build.meets(requirement):
            advice = f"Pyodide builds {build.version}, so write `{name}` with no version"
            return f"`{requirement}` has no wheel for a browser that fits the others; {advice}"
        if not build and name in packages:
            return f"`{requirement.name}` is a name to import; its package is `{packages[name]}`"
    if "not found in the package registry" in report:
        return "a package is not on the package index; check its spelling"
    if re.search(r"no (usable )?wheels", report):
        return "a package has no wheel for a browser; it must be pure Python, or built for Pyodide"
    return "no versions of these packages fit together"
