"""Writes a site to a folder. It replaces or removes only files that an earlier build wrote."""

import contextlib
import hashlib
import json
import os
import tempfile
from pathlib import Path

from .problems import Problem, Refused
from .render.files import Files

RECORD = ".chalkcell-files.json"


def publish(files: Files, out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".chalkcell-", dir=out) as staging:
            _publish(files, out, Path(staging))
    except OSError as error:
        path = Path(error.filename) if error.filename else out
        raise Refused(Problem(path, 1, f"the site cannot be written: {error.strerror}")) from None


def _publish(files: Files, out: Path, staging: Path) -> None:
    before, now = _read_record(out), {}
    staged: dict[str, Path] = {}
    foreign = []
    # All is written aside first, so that a full disk leaves the last site whole.
    for name, source in files.items():
        content = source.read_bytes() if isinstance(source, Path) else source
        now[name] = hashlib.sha256(content).hexdigest()
        present = _hash_of(out / name)
        if present == now[name]:
            continue
        if blocker := _in_the_way(out, name, present is not None and name not in before):
            foreign.append(blocker)
        staged[name] = staging / str(len(staged))
        staged[name].write_bytes(content)
    if foreign:
        advice = "no build wrote this, so it is not replaced; move it, or choose another `--out`"
        raise Refused(*(Problem(path, 1, advice) for path in dict.fromkeys(foreign)))

    # The record goes first, so that a build cut short still knows its own files.
    _write_record(out, staging, now | before)
    for name in sorted(
        staged, key=lambda name: (name == "service-worker.js", name.endswith(".html"))
    ):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        os.replace(staged[name], out / name)
    # Where letter case is ignored, a renamed file's old name is its new one too.
    current = {name.casefold(): name for name in now}
    for name in before.keys() - now.keys():
        path, twin = out / name, current.get(name.casefold())
        if _hash_of(path) == before[name] and not (twin and path.samefile(out / twin)):
            _remove(path, out)
    _write_record(out, staging, now)


def _in_the_way(out: Path, name: str, is_foreign_file: bool) -> Path | None:
    path = out / name
    if is_foreign_file or path.is_dir():
        return path
    return next((out / up for up in Path(name).parents if (out / up).is_file()), None)


def _hash_of(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _read_record(out: Path) -> dict[str, str]:
    try:
        record = dict(json.loads((out / RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
    inside = out.resolve()
    return {
        name: sha for name, sha in record.items() if (out / name).resolve().is_relative_to(inside)
    }


def _write_record(out: Path, staging: Path, record: dict[str, str]) -> None:
    (staging / RECORD).write_text(json.dumps(record, indent=0, sort_keys=True))
    os.replace(staging / RECORD, out / RECORD)


def _remove(path: Path, out: Path) -> None:
    path.unlink()
    with contextlib.suppress(OSError):  # Stops at the first folder that is not empty.
        for folder in path.relative_to(out).parents[:-1]:
            (out / folder).rmdir()
