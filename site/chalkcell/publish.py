"""Writes a site to a folder. It replaces or removes only what an earlier build wrote."""

import contextlib
import functools
import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path

from .cache import write_whole
from .problems import Problem, Refused, unwritable
from .render.files import Files

RECORD = ".chalkcell-files.json"

# By file, the hashes that it may have. There are two while a build is replacing it.
Record = dict[str, list[str]]


def publish(files: Files, out: Path, *, record: str = RECORD) -> None:
    """Each kind of output has its own `record`, so that one never removes another's files."""
    try:
        _publish(files, out, out / record)
    except OSError as error:
        path = Path(error.filename2 or error.filename or out)
        raise unwritable(path, error) from None


def _publish(files: Files, out: Path, record: Path) -> None:
    contents = {
        name: source.read_bytes() if isinstance(source, Path) else source
        for name, source in files.items()
    }
    before = _read_record(record)
    now = {name: [hashlib.sha256(content).hexdigest()] for name, content in contents.items()}
    present = {name: _hash_of(out / name) for name in now}
    changed = {name: contents[name] for name in now if present[name] not in now[name]}
    if obstacles := sorted(set(_obstacles(out, {name: present[name] for name in changed}, before))):
        raise Refused(*obstacles)

    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".chalkcell-", dir=out) as staging:
        # The record goes first, so that a build that is killed still knows its own files.
        _write_record(record, before | {name: [*before.get(name, ()), *now[name]] for name in now})
        try:
            _replace_all_or_none(changed, out, Path(staging))
        except BaseException:
            _write_record(record, before)
            raise
    _remove_stale(out, before, now)
    _write_record(record, now)


def _obstacles(out: Path, present: dict[str, str | None], before: Record) -> Iterator[Problem]:
    advice = "so it is not replaced; move it away, or choose another `--out`"
    foreign = f"Chalkcell did not write this, {advice}"
    ours = {(name.casefold(), sha) for name, hashes in before.items() for sha in hashes}
    for name, sha in present.items():
        if os.path.lexists(out / name) and (name.casefold(), sha) not in ours:
            edited = f"this was changed after Chalkcell wrote it, {advice}"
            yield Problem(out / name, 1, edited if name in before else foreign)
    for folder in {out / up for name in present for up in Path(name).parents[:-1]}:
        if folder.is_symlink() or folder.is_file():
            yield Problem(folder, 1, foreign)


def _replace_all_or_none(changed: dict[str, bytes], out: Path, staging: Path) -> None:
    # A page follows the files that it names, and the service worker follows the pages.
    names = sorted(changed, key=lambda name: (name == "service-worker.js", name.endswith(".html")))
    for at, name in enumerate(names):
        (staging / f"new-{at}").write_bytes(changed[name])
    with contextlib.ExitStack() as undo:
        for at, name in enumerate(names):
            path, old = out / name, staging / f"old-{at}"
            if path.exists():
                shutil.copy2(path, old)
                restore = functools.partial(os.replace, old, path)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                restore = functools.partial(_remove, path, out)
            os.replace(staging / f"new-{at}", path)
            undo.callback(restore)
        undo.pop_all()


def _remove_stale(out: Path, before: Record, current: Collection[str]) -> None:
    inside = out.resolve()
    # Where letter case is ignored, a renamed file's old name is its new one too.
    twins = {name.casefold(): out / name for name in current}
    for name in before.keys() - current:
        path, twin = out / name, twins.get(name.casefold())
        is_ours = path.resolve().is_relative_to(inside) and _hash_of(path) in before[name]
        if is_ours and not (twin and path.samefile(twin)):
            _remove(path, out)


def _remove(path: Path, out: Path) -> None:
    path.unlink()
    with contextlib.suppress(OSError):  # Stops at the first folder that is not empty.
        for folder in path.relative_to(out).parents[:-1]:
            (out / folder).rmdir()


def _hash_of(path: Path) -> str | None:
    is_plain = path.is_file() and not path.is_symlink()
    return hashlib.sha256(path.read_bytes()).hexdigest() if is_plain else None


def _read_record(path: Path) -> Record:
    try:
        record = dict(json.loads(path.read_bytes()))
        return {name: list(map(str, hashes)) for name, hashes in record.items()}
    except (OSError, ValueError, TypeError):
        return {}


def _write_record(path: Path, record: Record) -> None:
    write_whole(path, json.dumps(record, sort_keys=True).encode())
