"""A course's wheels, as the site and the sandbox get them."""

from dataclasses import dataclass, field

from chalkcell.bundled import Download, bundle


@dataclass(frozen=True)
class Wheel:
    file: Download
    url: str | None  # Without one, only the site can serve it.


@dataclass(frozen=True)
class PackageSnapshot:
    """Python's memory with some packages imported, as its difference from an earlier snapshot."""

    files: tuple[Download, ...] = ()  # Those of the snapshots below it, then its own.
    named: frozenset[str] = frozenset()  # It is for code whose imports need these wheels.
    wheels: frozenset[str] = frozenset()  # With those that the imports turned out to use.
    libraries: tuple[str, ...] = ()
    is_public: bool = True  # If not, it would show what a solution imports.

    def for_worker(self) -> dict[str, list[str]]:
        return {
            "files": [file.name for file in self.files],
            "named": sorted(self.named),
            "wheels": sorted(self.wheels),
            "libraries": list(self.libraries),
        }


@dataclass(frozen=True)
class Packages:
    wheels: list[Wheel] = field(default_factory=list)
    # For each name that code may import, the file names of the wheels that it needs, its own first.
    by_module: dict[str, list[str]] = field(default_factory=dict)
    bytecode: list[Download] = field(default_factory=list)
    snapshots: list[PackageSnapshot] = field(default_factory=list)

    def for_worker(self) -> dict[str, list[str]]:
        return {**self.by_module, "micropip": [bundle().micropip.name]}

    def files(self) -> list[Download]:
        parts = dict.fromkeys(file for each in self.snapshots for file in each.files)
        return [*(wheel.file for wheel in self.wheels), *self.bytecode, *parts]
