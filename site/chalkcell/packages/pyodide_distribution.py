"""The packages that Pyodide builds and tests together, and the platform that they are for."""

import functools
import json
import os
from typing import Any

from packaging import tags
from packaging.utils import parse_wheel_filename

from chalkcell.bundled import RUNTIME, bundle


def cdn() -> str:
    return os.environ.get("CHALKCELL_CDN", "https://cdn.jsdelivr.net").rstrip("/")


def distribution_url() -> str:
    """Where Pyodide publishes the packages that it builds itself, such as pandas."""
    return f"{cdn()}/pyodide/v{bundle().pyodide_version}/full/"


def distribution() -> dict[str, dict[str, Any]]:
    """By canonical name."""
    packages: dict[str, dict[str, Any]] = _pyodide_lock()["packages"]
    return packages


def python_version() -> str:
    return str(_pyodide_lock()["info"]["python"])


def abi_version() -> str:
    return str(_pyodide_lock()["info"]["abi_version"])


def marker_environment() -> dict[str, str]:
    """What a marker such as `sys_platform == "win32"` is compared with."""
    python = python_version()
    return {
        "implementation_name": "cpython",
        "implementation_version": python,
        "os_name": "posix",
        "platform_machine": "wasm32",
        "platform_python_implementation": "CPython",
        "platform_release": _pyodide_lock()["info"]["platform"].partition("_")[2].replace("_", "."),
        "platform_system": "Emscripten",
        "platform_version": "#1",
        "python_full_version": python,
        "python_version": python.rpartition(".")[0],
        "sys_platform": "emscripten",
    }


def runs_in_pyodide(wheel_name: str) -> bool:
    return not parse_wheel_filename(wheel_name)[3].isdisjoint(_supported_tags())


@functools.cache
def _supported_tags() -> set[tags.Tag]:
    major, minor = map(int, python_version().split(".")[:2])
    systems = [f"pyemscripten_{abi_version()}", f"pyodide_{abi_version()}"]
    platforms = [f"{each}_wasm32" for each in [*systems, _pyodide_lock()["info"]["platform"]]]
    interpreter = f"cp{major}{minor}"
    return {
        *tags.cpython_tags((major, minor), [interpreter], platforms),
        *tags.compatible_tags((major, minor), interpreter, platforms),
    }


@functools.cache
def _pyodide_lock() -> Any:
    return json.loads((RUNTIME / "pyodide-lock.json").read_bytes())
