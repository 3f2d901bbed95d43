"""The one wheel that stands for a package in a course."""

from dataclasses import dataclass
from typing import Literal

from packaging.requirements import Requirement
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from .pyodide_distribution import distribution

# Pyodide's distribution, the package index, or the course's own folder.
Source = Literal["pyodide", "index", "course"]


@dataclass(frozen=True)
class Pin:
    file: str
    source: Source
    sha256: str

    @property
    def name(self) -> str:
        return parse_wheel_filename(self.file)[0]

    @property
    def version(self) -> Version:
        return parse_wheel_filename(self.file)[1]

    def meets(self, requirement: Requirement) -> bool:
        return requirement.specifier.contains(self.version, prereleases=True)


Pins = dict[str, Pin]  # By the canonical name of the package.


def pyodide_pin(name: str) -> Pin | None:
    entry = distribution().get(name)
    if entry is None or not entry["file_name"].endswith(".whl"):
        return None
    return Pin(entry["file_name"], "pyodide", entry["sha256"])
