"""A course's wheels, as the site and the sandbox get them."""

from dataclasses import dataclass, field

from chalkcell.bundled import Download, bundle


@dataclass(frozen=True)
class Wheel:
    file: Download
    url: str | None  # Without one, only the site can serve it.


@dataclass(frozen=True)
class Packages:
    wheels: list[Wheel] = field(default_factory=list)
    # For each name that code may import, the file names of the wheels that it needs, its own first.
    by_module: dict[str, list[str]] = field(default_factory=dict)

    def for_worker(self) -> dict[str, list[str]]:
        micropip = bundle().micropip.name
        needs = {module: [micropip, *names] for module, names in self.by_module.items()}
        return {**needs, "micropip": [micropip]}
