"""What a wheel says of itself."""

import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from email.parser import HeaderParser
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from .unavailable import Unavailable


@dataclass(frozen=True)
class WheelMetadata:
    modules: list[str]  # The names that it can be imported by.
    requirements: list[Requirement]  # For every platform and extra.
    extras: list[str]


def read_metadata(wheel: Path) -> WheelMetadata:
    try:
        with zipfile.ZipFile(wheel) as archive:
            names = archive.namelist()
            [path] = [name for name in names if re.fullmatch(r"[^/]+\.dist-info/METADATA", name)]
            headers = HeaderParser().parsestr(archive.read(path).decode(errors="replace"))
        requirements = list(map(_as_requirement, headers.get_all("Requires-Dist", [])))
    except InvalidRequirement as error:
        raise Unavailable(f"{wheel.name} has a requirement that cannot be read\n{error}") from None
    except (OSError, ValueError, zipfile.BadZipFile, zlib.error):
        raise Unavailable(
            f"{wheel.name} is not a whole wheel; it may be cut short, or a Git LFS pointer"
        ) from None
    tops = {name.partition(".")[0] for name in module_names(names)}
    modules = sorted(filter(str.isidentifier, tops))
    return WheelMetadata(modules, requirements, headers.get_all("Provides-Extra", []))


def module_names(members: Iterable[str]) -> Iterator[str]:
    """The dotted name of each module among a wheel's files."""
    for member in members:
        if member.endswith((".py", ".so")):
            installed = re.sub(r"^[^/]+\.data/(pure|plat)lib/", "", member)
            yield installed.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _as_requirement(line: str) -> Requirement:
    line = " ".join(line.split())
    try:
        requirement = Requirement(line)
    except InvalidRequirement:  # Old wheels have versions such as `>=1.0.*`.
        requirement = Requirement(re.sub(r"^([\w.\[\], -]+)[(<>=!~][^;]*", r"\1", line))
    requirement.url = None
    return requirement
