"""Which packages a package needs in Pyodide, directly and through others."""

import copy
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from packaging.markers import UndefinedComparison, UndefinedEnvironmentName
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from .pins import Pin, Pins, pyodide_pin
from .pyodide_distribution import distribution, marker_environment
from .unavailable import Unavailable
from .wheel_cache import WheelCache

BUNDLED = "micropip"  # Every site has it, so it is never pinned.


@dataclass(frozen=True)
class NeededPins:
    pins: Pins  # The nearest first.
    all_met: bool


def name_of(requirement: Requirement) -> str:
    return canonicalize_name(requirement.name)


def applies(requirement: Requirement, extras: Iterable[str] = ()) -> bool:
    """Whether it holds in Pyodide, for a package that was asked for with these extras."""
    marker, environment = requirement.marker, marker_environment()
    try:
        return not marker or any(marker.evaluate(environment | {"extra": x}) for x in ["", *extras])
    except (UndefinedComparison, UndefinedEnvironmentName):
        return False


def needs_of(
    wanted: list[Requirement], pins: Pins, cache: WheelCache, listed: Iterable[Requirement] = ()
) -> NeededPins:
    """Fetches the wheels on the way. The extras in `listed` count wherever their package does."""
    extras: dict[str, set[str]] = {}
    for each in listed:
        extras.setdefault(name_of(each), set()).update(each.extras)
    found: Pins = {}
    all_met = True
    while wanted:
        reached = []
        for requirement in wanted:
            name = name_of(requirement)
            if name not in pins or not pins[name].meets(requirement):
                all_met &= name == BUNDLED
            elif name not in found or not requirement.extras <= extras[name]:
                extras.setdefault(name, set()).update(requirement.extras)
                found[name] = pins[name]
                reached.append(pins[name])
        cache.fetch(reached)
        wanted = [
            requirement
            for pin in reached
            for requirement in requirements_of(pin, cache)
            if applies(requirement, extras[pin.name])
        ]
    return NeededPins(found, all_met)


def requirements_of(pin: Pin, cache: WheelCache) -> list[Requirement]:
    stated = cache.metadata(pin).requirements
    if pin.source != "pyodide":
        return stated
    return [*_as_pyodide_meets_them(stated), *pyodide_depends(pin)]


def pyodide_depends(pin: Pin) -> list[Requirement]:
    return list(map(Requirement, distribution().get(pin.name, {}).get("depends", [])))


def refuse_shared_libraries(pin: Pin) -> None:
    for name in map(name_of, pyodide_depends(pin)):
        if distribution().get(name, {}).get("package_type") == "shared_library":
            raise Unavailable(f"{pin.name} needs the system library {name}; use another package")


def _as_pyodide_meets_them(requirements: list[Requirement]) -> Iterator[Requirement]:
    """Pyodide tests its builds with its own versions, and without the packages that it lacks."""
    for requirement in requirements:
        built = pyodide_pin(name_of(requirement))
        if built and not built.meets(requirement):
            requirement = copy.copy(requirement)
            requirement.specifier = SpecifierSet()
        if built or not applies(requirement):
            yield requirement
