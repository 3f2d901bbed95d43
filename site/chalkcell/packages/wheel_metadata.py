"""What a wheel says of itself."""

import zipfile
from email.parser import BytesHeaderParser
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def wheel_contents(wheel: Path) -> tuple[list[str], list[str]]:
    """The names that it can be imported by, and the packages that it may need."""
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        path = next(n for n in names if n.count("/") == 1 and n.endswith(".dist-info/METADATA"))
        metadata = BytesHeaderParser().parsebytes(archive.read(path))
    tops = {name.split("/")[0].split(".")[0] for name in names if name.endswith((".py", ".so"))}
    requires = [Requirement(line).name for line in metadata.get_all("Requires-Dist", [])]
    return sorted(filter(str.isidentifier, tops)), [canonicalize_name(name) for name in requires]
