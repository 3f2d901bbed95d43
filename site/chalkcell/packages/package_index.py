"""Asks the package index, through uv, which follows the user's own settings for indexes."""

import os
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from uv import find_uv_bin

from .pins import Pin
from .pyodide_distribution import abi_version, python_version
from .unavailable import NoSolution, Unavailable


@dataclass(frozen=True)
class ListedWheel:
    pin: Pin  # Its hash is empty if the index publishes none.
    url: str


def listings(requirements: Iterable[str]) -> dict[str, list[ListedWheel]]:
    """For each, the wheels for Pyodide of the newest version that meets it, compiled ones first."""
    lock = tomllib.loads(run_resolver(requirements, "--no-deps", "--format=pylock.toml"))
    return {
        package["name"]: sorted(
            map(_as_listing, package["wheels"]),
            key=lambda each: (each.pin.file.endswith("-any.whl"), each.pin.file),
        )
        for package in lock.get("packages", [])
    }


def index_urls() -> list[str]:
    """With the passwords that the user's settings give, which uv leaves out of a wheel's URL."""
    return re.findall(r"(?m)^--(?:extra-)?index-url (\S+)", run_resolver([], "--emit-index-url"))


def run_resolver(requirements: Iterable[str], *options: str) -> str:
    target = [
        f"--python-platform=wasm32-pyemscripten_{abi_version()}",
        f"--python-version={python_version()}",
        f"--python={sys.executable}",  # Or uv would download an interpreter.
        "--no-python-downloads",
        "--only-binary=:all:",
    ]
    plain = ["--quiet", "--color=never", "--no-header", "--no-annotate"]
    result = subprocess.run(
        [find_uv_bin(), "pip", "compile", "-", *plain, *target, *options],
        input="\n".join(requirements),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        # A school's proxy has its certificate in the system's store, which uv on Linux ignores.
        env={"UV_TLS_CA_STORE": "system", "UV_NO_WRAP": "1", **os.environ},
    )
    if result.returncode:
        raise _failure(result.stderr)
    return result.stdout


def _failure(report: str) -> Unavailable:
    report = re.sub(r"(?<=://)[^/\s]*@", "", report)  # A token may stand as a user's name.
    lines = [re.sub(r"^\s*(error|cause|hint): ", "", each) for each in report.splitlines()]
    lines = [line.strip() for line in lines if line.strip()] or ["uv stopped without a reason"]
    if "No solution found" not in report:
        cause = ": ".join(dict.fromkeys([lines[0], lines[-1]]))
        return Unavailable(f"the package index could not be asked: {cause}")
    # uv takes a package that it may not ask for as missing, and gives the cause in a hint.
    for line in lines:
        if re.search(r"\b(401 Unauthorized|403 Forbidden)\b|network was disabled", line):
            return Unavailable(f"the package index could not be asked: {line}")
    return NoSolution("\n".join(line for line in lines[1:] if "--no-build" not in line))


def _as_listing(wheel: dict[str, Any]) -> ListedWheel:
    url = wheel.get("url") or Path(wheel["path"]).resolve().as_uri()
    file = wheel.get("name") or PurePosixPath(unquote(urlsplit(url).path)).name
    return ListedWheel(Pin(file, "index", wheel.get("hashes", {}).get("sha256", "")), url)
