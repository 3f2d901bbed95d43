"""Chooses a version and a wheel for each package."""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from uv import find_uv_bin

from .pyodide_distribution import abi_version, distribution, distribution_url, python_version
from .unavailable import Unavailable
from .wheel_cache import file_name


def resolve(requirements: list[str]) -> list[tuple[str, str, str]]:
    """The name, address and hash of each wheel."""
    built = {each["file_name"]: each for each in distribution().values()}
    try:
        # The newest that are asked for, or uv might go back years to find one with fewer needs.
        newest = _compile(requirements, "--no-deps")
        packages = _compile(
            [*requirements, *(f"{p['name']}=={p['version']}" for p in newest if "wheels" in p)]
        )
    except Unavailable:  # The index has few wheels for browsers; Pyodide's distribution has more.
        with tempfile.TemporaryDirectory() as folder:
            links = Path(folder, "links.html")
            names = (name for name in built if name.endswith("_wasm32.whl"))
            links.write_text("".join(f'<a href="{distribution_url()}{n}">{n}</a>' for n in names))
            packages = _compile(requirements, "--find-links", links.as_uri())
    pinned = []
    for package in packages:
        wheel = package.get("archive") or package["wheels"][0]
        url = wheel.get("url") or Path(wheel["path"]).resolve().as_uri()
        sha256 = wheel.get("hashes", {}).get("sha256", "")
        if url.startswith(distribution_url()):
            entry = built[file_name(url)]
            sha256 = entry["sha256"]
            kinds = {distribution().get(name, {}).get("package_type") for name in entry["depends"]}
            if "shared_library" in kinds:
                raise Unavailable(
                    f"`{package['name']}` needs a system library; use another package"
                )
        pinned.append((package["name"], url, sha256))
    return pinned


def _compile(requirements: list[str], *options: str) -> list[dict[str, Any]]:
    target = [
        f"--python-platform=wasm32-pyemscripten_{abi_version()}",
        f"--python-version={python_version()}",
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
        raise Unavailable(
            "no set of wheels for a browser could be found; a package must be pure Python, or "
            f"built for Pyodide\n{result.stderr.strip()}"
        )
    packages: list[dict[str, Any]] = tomllib.loads(result.stdout).get("packages", [])
    return [package for package in packages if package["name"] != "micropip"]
