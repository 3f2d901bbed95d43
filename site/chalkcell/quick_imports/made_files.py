"""Files that take a while to make, kept in the cache."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from chalkcell.bundled import Download
from chalkcell.cache import cache_folder, remembered, write_whole

Facts = dict[str, Any]


class NotMade(Exception):
    """Says why not. The course works without the file, only more slowly."""


def unless_failed(reply: Facts) -> Facts:
    if "error" in reply:
        raise NotMade(reply["error"].removeprefix("Error: ").partition("\n")[0])
    return reply


class MadeFile:
    """`key` is a digest of all that it depends on."""

    def __init__(self, name: str, key: str) -> None:
        self._key, self._path = key, cache_folder() / "packages" / key / name

    def write(self, content: bytes) -> Download:
        self._store(self._path, content)
        return self._download()

    def obtain(self, make: Callable[[], Facts]) -> tuple[Download, Facts]:
        """`make` calls `write`. What it returns is remembered, and so is a refusal."""

        def attempt() -> Facts:
            self._store(self._path.with_name(".writable"), b"")  # Before the slow work.
            try:
                return {**make(), "sha256": self._download().sha256}
            except _CacheFault:
                raise
            except NotMade as refusal:
                return {"error": str(refusal)}

        def holds(facts: Facts) -> bool:
            is_whole = self._path.is_file() and self._download().sha256 == facts.get("sha256")
            return is_whole or "error" in facts

        facts = unless_failed(remembered("packages", self._key, attempt, holds))
        return Download(
            self._path.name, self._path.stat().st_size, facts["sha256"], self._path
        ), facts

    def _store(self, path: Path, content: bytes) -> None:
        try:
            write_whole(path, content)
        except OSError as error:
            raise _CacheFault(f"the cache cannot be written: {error.strerror}") from None

    def _download(self) -> Download:
        content = self._path.read_bytes()
        sha256 = hashlib.sha256(content).hexdigest()
        return Download(self._path.name, len(content), sha256, self._path)


class _CacheFault(NotMade):
    """It may be gone by the next run, so it is not remembered."""
