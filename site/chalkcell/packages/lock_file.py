"""Reads and writes `packages.lock`.

The standard pylock.toml needs an address or a path for each wheel. This file has neither, so it
holds no secret of a private index, and it works with any mirror.
"""

import contextlib
import json
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from chalkcell.bundled import bundle
from chalkcell.course.course_spec import is_wheel_name
from chalkcell.decoding import read_text
from chalkcell.problems import Problem, Refused

from .pins import Pin, Pins, Source

LOCK_NAME = "packages.lock"
_FORMAT = 1
_HEADING = """\
# Chalkcell writes this file from `packages` in course.yaml. Keep it with the course,
# and every computer gets the same wheels. `chalkcell lock --upgrade` chooses them anew.
"""


@dataclass(frozen=True)
class Lock:
    pyodide: str  # The version that the wheels were chosen for.
    pins: Pins

    def text(self) -> str:
        """A line for each wheel, so that merges work. A file that is cut short lacks its `]`."""
        lines = [f"format = {_FORMAT}", f'pyodide = "{self.pyodide}"', "wheels = ["]
        for _, pin in sorted(self.pins.items()):
            fields = (f"{key} = {json.dumps(value)}" for key, value in vars(pin).items())
            lines.append(f"  {{ {', '.join(fields)} }},")
        return _HEADING + "\n".join([*lines, "]\n"])


def read_lock(path: Path) -> Lock | None:
    if not path.exists():
        return None
    text = read_text(path)

    def damaged(cause: str, at: int = 0) -> Refused:
        advice = "`chalkcell lock` mends it, and keeps the pins that are whole"
        return Refused(Problem(path, text.count("\n", 0, max(at, 0)) + 1, f"{cause}; {advice}"))

    _refuse_newer_format(path, text)
    if marker := re.search(r"(?m)^(<{7}|={7}|>{7})", text):
        raise damaged("a merge has left a conflict here", marker.start())
    try:
        data = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        before = text.split("\n")[: int(line[1]) if line else None]
        raise damaged("this file is damaged or cut short", len("\n".join(before))) from None
    if not (isinstance(data.get("pyodide"), str) and isinstance(data.get("wheels"), list)):
        raise damaged("this file is damaged or cut short: it needs `pyodide` and `wheels`")
    pins: Pins = {}
    for entry in data["wheels"]:
        if not (pin := _as_pin(entry)):
            at = text.find(str(entry.get("file"))) if isinstance(entry, dict) else 0
            raise damaged("this is not a wheel's `file`, `source` and `sha256`", at)
        if pins.setdefault(pin.name, pin) != pin:
            raise damaged(f"{pin.name} is pinned twice", text.rfind(pin.file))
    return Lock(data["pyodide"], pins)


def salvage_lock(path: Path) -> Lock:
    """The lines that are whole. Of two versions of a package, the later one is kept."""
    text = ""
    with contextlib.suppress(Refused):
        text = read_text(path)
    _refuse_newer_format(path, text)
    pins = []
    for entry in re.findall(r"\{[^{}]*\}", text):
        with contextlib.suppress(tomllib.TOMLDecodeError, RecursionError):
            pins.append(_as_pin(tomllib.loads(f"wheel = {entry}")["wheel"]))
    whole = sorted(filter(None, pins), key=lambda pin: pin.version)
    others = set(re.findall(r'(?m)^pyodide = "([\w.]+)"', text)) - {bundle().pyodide_version}
    return Lock(min(others, default=bundle().pyodide_version), {pin.name: pin for pin in whole})


def _refuse_newer_format(path: Path, text: str) -> None:
    if any(int(each) > _FORMAT for each in re.findall(r"(?m)^format *= *([0-9]{1,9})", text)):
        raise Refused(Problem(path, 1, "a newer Chalkcell wrote this file; upgrade Chalkcell"))


def _as_pin(entry: Any) -> Pin | None:
    match entry:
        case {"file": str(file), "source": source, "sha256": str(sha256)}:
            is_hash = re.fullmatch(r"[0-9a-fA-F]{64}", sha256)
            if is_wheel_name(file) and source in get_args(Source) and is_hash:
                return Pin(file, source, sha256.lower())
    return None
