"""Finds and fetches the wheels of a course's `packages`, for Python in a browser."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from dataclasses import dataclass, field
from email.parser import BytesHeaderParser
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from .bundled import RUNTIME, Download, bundle
from .cache import cache_folder, digest, remembered, write_whole
from .course.model import Course
from .problems import Refused


@dataclass(frozen=True)
class Wheel:
    file: Download
    url: str


@dataclass(frozen=True)
class Packages:
    wheels: list[Wheel] = field(default_factory=list)
    # For each name that code may import, the file names of the wheels that it needs.
    by_module: dict[str, list[str]] = field(default_factory=dict)

    def for_worker(self) -> dict[str, list[str]]:
        micropip = bundle().micropip.name
        needs = {module: [micropip, *names] for module, names in self.by_module.items()}
        return {**needs, "micropip": [micropip]}


class _Unavailable(Exception):
    pass


def cdn() -> str:
    return os.environ.get("CHALKCELL_CDN", "https://cdn.jsdelivr.net").rstrip("/")


def distribution_url() -> str:
    """Where Pyodide publishes the packages that it builds itself, such as pandas."""
    return f"{cdn()}/pyodide/v{bundle().pyodide_version}/full/"


def distribution() -> dict[str, dict[str, Any]]:
    packages: dict[str, dict[str, Any]] = _lock()["packages"]
    return packages


def fetch_packages(course: Course) -> Packages:
    requirements = sorted(course.spec.packages)
    if not requirements:
        return Packages()
    try:
        key = digest(requirements, distribution_url())
        pinned = remembered("packages", key, lambda: _resolve(requirements))
        wheels = {name: _fetch(url, sha256) for name, url, sha256 in pinned}
    except _Unavailable as error:
        raise Refused(course.file.problem(("packages",), str(error))) from None
    contents = {name: _contents(wheel.file.path) for name, wheel in wheels.items()}
    by_module: dict[str, list[str]] = {}
    for name, (modules, _) in contents.items():
        needed = [name]
        for each in needed:
            needed += [
                other for other in contents[each][1] if other in wheels and other not in needed
            ]
        for module in modules:
            by_module.setdefault(module, []).extend(wheels[each].file.name for each in needed)
    return Packages(list(wheels.values()), by_module)


def _lock() -> Any:
    return json.loads((RUNTIME / "pyodide-lock.json").read_bytes())


def _resolve(requirements: list[str]) -> list[tuple[str, str, str]]:
    """The name, address and hash of each wheel."""
    built = {each["file_name"]: each for each in distribution().values()}
    try:
        # The newest that are asked for, or uv might go back years to find one with fewer needs.
        newest = _compile(requirements, "--no-deps")
        packages = _compile([*requirements, *(f"{p['name']}=={p['version']}" for p in newest)])
    except _Unavailable:  # The index has few wheels for browsers; Pyodide's distribution has more.
        with tempfile.TemporaryDirectory() as folder:
            links = Path(folder, "links.html")
            names = (name for name in built if name.endswith("_wasm32.whl"))
            links.write_text("".join(f'<a href="{distribution_url()}{n}">{n}</a>' for n in names))
            packages = _compile(requirements, "--find-links", links.as_uri())
    pinned = []
    for package in packages:
        wheel = package["wheels"][0]
        url = wheel.get("url") or Path(wheel["path"]).resolve().as_uri()
        sha256 = wheel.get("hashes", {}).get("sha256", "")
        if url.startswith(distribution_url()):
            entry = built[_file_name(url)]
            sha256 = entry["sha256"]
            kinds = {distribution().get(name, {}).get("package_type") for name in entry["depends"]}
            if "shared_library" in kinds:
                raise _Unavailable(
                    f"`{package['name']}` needs a system library; use another package"
                )
        pinned.append((package["name"], url, sha256))
    return pinned


def _compile(requirements: list[str], *options: str) -> list[dict[str, Any]]:
    info = _lock()["info"]
    target = [
        f"--python-platform=wasm32-pyemscripten_{info['abi_version']}",
        f"--python-version={info['python']}",
        f"--python={sys.executable}",  # Or uv would download an interpreter.
        "--no-python-downloads",
    ]
    command = [find_uv_bin(), "pip", "compile", "-", "--quiet", "--only-binary=:all:", *target]
    result = subprocess.run(
        [*command, "--format=pylock.toml", *options],
        input="\n".join(requirements),
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode:
        raise _Unavailable(
            "no set of wheels for a browser could be found; a package must be pure Python, or "
            f"built for Pyodide\n{result.stderr.strip()}"
        )
    packages: list[dict[str, Any]] = tomllib.loads(result.stdout).get("packages", [])
    return [package for package in packages if package["name"] != "micropip"]


def _file_name(url: str) -> str:
    return Path(unquote(urlsplit(url).path)).name


def _fetch(url: str, sha256: str) -> Wheel:
    import urllib.request  # Slow to import, and a course with no packages never comes here.
    from http.client import HTTPException

    name = _file_name(url)
    path = cache_folder() / "wheels" / digest(url, sha256) / name
    try:
        # Some indexes publish no hash. Then a copy that is a whole zip file is taken as it is.
        if not (zipfile.is_zipfile(path) and sha256 in ("", _hash(path.read_bytes()))):
            with urllib.request.urlopen(url, timeout=60) as response:
                data = response.read()
            if sha256 not in ("", _hash(data)):
                raise _Unavailable(f"{url} does not have its published hash; try again later")
            write_whole(path, data)
        sha256 = sha256 or _hash(path.read_bytes())
    except (OSError, HTTPException) as error:
        raise _Unavailable(f"{url} could not be fetched: {error}") from None
    return Wheel(Download(name, path.stat().st_size, sha256, path), url)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _contents(wheel: Path) -> tuple[list[str], list[str]]:
    """The names that it can be imported by, and the packages that it may need."""
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        path = next(n for n in names if n.count("/") == 1 and n.endswith(".dist-info/METADATA"))
        metadata = BytesHeaderParser().parsebytes(archive.read(path))
    tops = {name.split("/")[0].split(".")[0] for name in names if name.endswith((".py", ".so"))}
    requires = [Requirement(line).name for line in metadata.get_all("Requires-Dist", [])]
    return sorted(filter(str.isidentifier, tops)), [canonicalize_name(name) for name in requires]
