"""The wheel files in a course's folder that `packages` names."""

import hashlib
from pathlib import Path

from packaging.utils import parse_wheel_filename

from chalkcell.bundled import Download
from chalkcell.course.attachments import refuse_outside
from chalkcell.course.course_spec import is_wheel_path
from chalkcell.course.model import Course
from chalkcell.problems import Refused

from .pyodide_distribution import abi_version, runs_in_pyodide


def own_wheel_paths(course: Course) -> list[Path]:
    entries = filter(is_wheel_path, course.spec.packages)
    return list(dict.fromkeys(course.root / entry.replace("\\", "/") for entry in entries))


def own_wheels(course: Course) -> dict[str, Download]:
    """By the name of their package."""

    def refusal(message: str) -> Refused:
        return Refused(course.file.problem(("packages",), message))

    wheels: dict[str, Download] = {}
    for path in own_wheel_paths(course):
        refuse_outside(course.root, path)
        name = parse_wheel_filename(path.name)[0]
        if name in wheels:
            raise refusal(f"`{wheels[name].name}` and `{path.name}` are both {name}; keep one")
        if not runs_in_pyodide(path.name):
            endings = f"`none-any.whl` or `pyemscripten_{abi_version()}_wasm32.whl`"
            raise refusal(f"`{path.name}` is not for this Pyodide, whose wheels end in {endings}")
        try:
            data = path.read_bytes()
        except OSError as error:
            raise refusal(f"{path} cannot be read: {error.strerror}") from None
        wheels[name] = Download(path.name, len(data), hashlib.sha256(data).hexdigest(), path)
    return wheels
