"""Writes a site to a folder. It replaces or removes only what an earlier build wrote."""

import contextlib
import hashlib
import json
import os
import re
import secrets
import shutil
from collections.abc import Collection, Iterator
from pathlib import Path

from .cache import write_whole
from .file_systems import folded, when_free
from .problems import Problem, Refused, unwritable
from .render.site_files import Files

RECORD = ".chalkcell-files.json"

# By file, the hashes that it may have. There are two while a build is replacing it.
PublishedFiles = dict[str, list[str]]

# A staging folder, and a draft of the record. Only a build that was killed leaves one behind.
_LEFTOVER = re.compile(r"\.chalkcell-[a-z0-9_]{8}|\.[0-9a-f]{16}\.tmp")
# A course's solutions, cases and files, each of which has the start of its hash in its path.
_HASHED = re.compile(r"(?:solutions|exercises)/.+-([0-9a-f]{12})\.json|files/([0-9a-f]{12})/.+")
_ADVICE = "move it away, or choose another `--out`"


def publish(files: Files, out: Path, *, record: str = RECORD, advice: str = _ADVICE) -> None:
    """Each kind of output has its own `record`, so that one never removes another's files.

    `advice` is for a file that somebody has changed.
    """
    try:
        _publish(files, out, out / record, advice)
    except OSError as error:
        raise unwritable(Path(error.filename2 or error.filename or out), error) from None


def _publish(files: Files, out: Path, record: Path, advice: str) -> None:
    contents = {
        name: source.read_bytes() if isinstance(source, Path) else source
        for name, source in files.items()
    }
    _remove_leftovers(out)
    before = _read_record(record)
    if record.name == RECORD:
        before = dict(_unrecorded(out, before)) | before
    now = {name: [hashlib.sha256(content).hexdigest()] for name, content in contents.items()}
    present = {name: _hash_of(os.path.join(out, name)) for name in now}
    changed = {name: contents[name] for name in now if present[name] not in now[name]}
    replaced = {name: present[name] for name in changed}
    if obstacles := sorted(set(_obstacles(out, replaced, before, advice))):
        raise Refused(*obstacles)

    # The record goes first, so that a build that is killed still knows its own files.
    either = before | {name: [*before.get(name, ()), *now[name]] for name in now}
    try:
        _write_record(record, either)
        _replace_all_or_none(changed, list(_stale(out, before, now)), out)
    except BaseException:
        # A second Ctrl+C can cut the undoing short, and the next build must finish it.
        left = {name: either[name] for name in changed if _hash_of(out / name) != present[name]}
        _write_record(record, before | left)
        raise
    finally:
        _remove_leftovers(out)
    _respell(out, before, now)
    _write_record(record, now)


def _remove_leftovers(out: Path) -> None:
    for path in out.glob(".*"):
        if _LEFTOVER.fullmatch(path.name) and not path.is_symlink():
            if path.is_file() and path.suffix == ".tmp":
                path.unlink()
            elif path.is_dir() and all(
                re.fullmatch(r"(new|old)-\d+", each.name) for each in path.iterdir()
            ):
                when_free(_remove_staging, path)


def _remove_staging(folder: Path) -> None:
    for path in folder.iterdir():
        if not path.is_symlink():
            with contextlib.suppress(OSError):
                path.chmod(0o700)  # Windows does not remove the copy of a read-only file.
    shutil.rmtree(folder)


def _unrecorded(out: Path, record: PublishedFiles) -> Iterator[tuple[str, list[str]]]:
    """Solutions and data of an earlier build whose record is lost, known by their hashed names."""
    for path in [*out.glob("solutions/*"), *out.glob("exercises/*"), *out.glob("files/*/*")]:
        name = path.relative_to(out).as_posix()
        if name not in record and (match := _HASHED.fullmatch(name)):
            sha = _hash_of(path) or ""
            if sha.startswith(match[1] or match[2]):
                yield name, [sha]


def _obstacles(
    out: Path, present: dict[str, str | None], before: PublishedFiles, advice: str
) -> Iterator[Problem]:
    foreign = f"Chalkcell did not write this, so it is not replaced; {_ADVICE}"
    ours = {(folded(name), sha) for name, hashes in before.items() for sha in hashes}
    for name, sha in present.items():
        if os.path.lexists(out / name) and (folded(name), sha) not in ours:
            edited = f"this was changed after Chalkcell wrote it, so it is not replaced; {advice}"
            yield Problem(out / name, 1, edited if name in before else foreign)
    for folder in {out / up for name in present for up in Path(name).parents[:-1]}:
        if folder.is_symlink() or folder.is_file():
            yield Problem(folder, 1, foreign)


def _replace_all_or_none(changed: dict[str, bytes], stale: list[str], out: Path) -> None:
    # Within the site, since a file keeps the permissions of the folder that it was made in.
    staging = out / f".chalkcell-{secrets.token_hex(4)}"
    staging.mkdir()
    # Assets go first, then pages, then the service worker, so that nothing names a missing file.
    names = sorted(changed, key=lambda name: (name == "service-worker.js", name.endswith(".html")))
    for at, name in enumerate(names):
        (staging / f"new-{at}").write_bytes(changed[name])
    with contextlib.ExitStack() as undo:
        for at, name in enumerate([*names, *stale]):
            path, old = out / name, staging / f"old-{at}"
            if path.exists():
                shutil.copy2(path, old)
            # Before the step itself, since an interrupt may come right after it.
            undo.callback(_restore, path, old, out)
            if name in changed:
                _move(staging / f"new-{at}", path)
            else:
                _remove(path, out)
        undo.pop_all()


def _restore(path: Path, old: Path, out: Path) -> None:
    if old.exists():
        _move(old, path)
    else:
        _remove(path, out)


def _move(source: Path, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    when_free(os.replace, source, path)


def _stale(out: Path, before: PublishedFiles, current: Collection[str]) -> Iterator[str]:
    inside = out.resolve()
    # On Windows and macOS, removing a stale `A.html` would also remove the new `a.html`.
    twins = {folded(name): name for name in current}
    for name in sorted(before.keys() - current):
        path, twin = out / name, twins.get(folded(name))
        is_ours = path.resolve().is_relative_to(inside) and _hash_of(path) in before[name]
        if is_ours and not (twin and (out / twin).exists() and path.samefile(out / twin)):
            yield name


def _respell(out: Path, before: Collection[str], current: Collection[str]) -> None:
    """On Windows and macOS a folder `Intro` also serves as `intro`, but not once it is uploaded."""
    wanted = _with_folders(current)
    twins = {folded(name): name for name in wanted}
    for name in sorted(_with_folders(before) - wanted):
        if twin := twins.get(folded(name)):
            with contextlib.suppress(FileNotFoundError):
                if os.path.samestat(os.lstat(out / name), os.lstat(out / twin)):
                    when_free(os.rename, out / name, out / twin)


def _with_folders(names: Collection[str]) -> set[str]:
    return {*names, *(name[: slash.start()] for name in names for slash in re.finditer("/", name))}


def _remove(path: Path, out: Path) -> None:
    with contextlib.suppress(FileNotFoundError):
        when_free(os.unlink, path)
    with contextlib.suppress(OSError):  # Stops at the first folder that is not empty.
        for folder in path.relative_to(out).parents[:-1]:
            (out / folder).rmdir()


def _hash_of(path: Path | str) -> str | None:
    """Without `Path`, which takes longer than the hash for a class's thousands of small files."""
    if not os.path.isfile(path) or os.path.islink(path):
        return None
    with open(path, "rb", buffering=0) as file:
        return hashlib.sha256(file.readall()).hexdigest()


def _read_record(path: Path) -> PublishedFiles:
    try:
        record = dict(json.loads(path.read_bytes()))
        return {name: list(map(str, hashes)) for name, hashes in record.items()}
    except (OSError, ValueError, TypeError):
        return {}


def _write_record(path: Path, record: PublishedFiles) -> None:
    write_whole(path, json.dumps(record, sort_keys=True).encode())
