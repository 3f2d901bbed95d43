"""Results kept between runs, under a digest of all that they depend on."""

import contextlib
import hashlib
import json
import os
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

import platformdirs

from .file_systems import when_free


def digest(*parts: object) -> str:
    """A short name for JSON-like data."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def cache_folder() -> Path:
    return Path(os.environ.get("CHALKCELL_CACHE") or platformdirs.user_cache_dir("chalkcell"))


def remembered(
    kind: str, key: str, compute: Callable[[], Any], holds: Callable[[Any], bool] = lambda _: True
) -> Any:
    """`compute` returns JSON data. A cache that is damaged or read-only only costs time."""
    path = cache_folder() / "results" / kind / f"{key}.json"
    with contextlib.suppress(OSError, ValueError, TypeError, RecursionError):
        checksum, kept = json.loads(path.read_bytes())
        if checksum == digest(key, kept) and holds(kept):
            return kept
    data = json.loads(json.dumps(compute()))
    with contextlib.suppress(OSError):
        write_whole(path, json.dumps([digest(key, data), data]).encode())
    return data


def write_whole(path: Path, data: bytes) -> None:
    """Another process sees the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Unlike a file from `tempfile`, this one gets the usual permissions.
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        draft.write_bytes(data)
        when_free(os.replace, draft, path)
    finally:
        draft.unlink(missing_ok=True)
