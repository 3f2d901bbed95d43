"""Gets the file of each pin. One that is in the cache costs no request."""

import contextlib
import hashlib
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from chalkcell.bundled import Download
from chalkcell.cache import cache_folder, write_whole

from .lock_file import LOCK_NAME
from .package_index import ListedWheel, listings
from .pins import Pin, pyodide_pin
from .pyodide_distribution import distribution_url
from .unavailable import NoSolution, Unavailable
from .wheel_metadata import WheelMetadata, read_metadata

_AT_ONCE = 8


class WheelCache:
    def __init__(self, own: Mapping[str, Download]) -> None:
        self.own = {name: Pin(file.name, "course", file.sha256) for name, file in own.items()}
        self._files = {self.own[name]: file for name, file in own.items()}
        self._urls: dict[Pin, str] = {}
        self._metadata: dict[Pin, WheelMetadata] = {}

    def pin_of(self, listing: ListedWheel) -> Pin:
        pin = listing.pin
        if not pin.sha256:  # Some indexes publish none.
            data = _download(pin, listing.url)
            pin = replace(pin, sha256=_hash(data))
            self._files[pin] = _keep(pin, data)
        self._urls[pin] = listing.url
        return pin

    def holds(self, pin: Pin) -> bool:
        with contextlib.suppress(OSError):
            if pin not in self._files and _hash(data := _path(pin).read_bytes()) == pin.sha256:
                self._files[pin] = Download(pin.file, len(data), pin.sha256, _path(pin))
        return pin in self._files

    def fetch(self, pins: Iterable[Pin]) -> None:
        wanted = [pin for pin in dict.fromkeys(pins) if not self.holds(pin)]
        with ThreadPoolExecutor(_AT_ONCE) as threads:
            try:
                self._files.update(zip(wanted, threads.map(self._get, wanted), strict=True))
            finally:
                threads.shutdown(cancel_futures=True)

    def file(self, pin: Pin) -> Download:
        self.fetch([pin])
        return self._files[pin]

    def metadata(self, pin: Pin) -> WheelMetadata:
        if pin not in self._metadata:
            self._metadata[pin] = read_metadata(self.file(pin).path)
        return self._metadata[pin]

    def _get(self, pin: Pin) -> Download:
        if pin.source == "pyodide" and pin != pyodide_pin(pin.name):
            raise _outdated(pin, "is not the file that Pyodide built, or has another hash")
        data = _download(pin, cdn_url(pin) or self._urls.get(pin) or _url_on_index(pin))
        if _hash(data) != pin.sha256:
            raise Unavailable(
                f"{pin.file} was downloaded, but does not have its published hash; "
                "a proxy or a network's login page may have answered in its place"
            )
        return _keep(pin, data)


def cdn_url(pin: Pin) -> str | None:
    return distribution_url() + quote(pin.file) if pin.source == "pyodide" else None


def _url_on_index(pin: Pin) -> str:
    """An exact version is found even if it has been yanked since."""
    with contextlib.suppress(NoSolution):
        for listing in listings([f"{pin.name}=={pin.version}"])[pin.name]:
            if listing.pin.file == pin.file:
                if listing.pin.sha256 not in ("", pin.sha256):
                    raise _outdated(pin, "has another hash on the package index")
                return listing.url
    raise _outdated(pin, "is not on the package index")


def _outdated(pin: Pin, cause: str) -> Unavailable:
    return Unavailable(
        f"{pin.file}, which {LOCK_NAME} pins, {cause}; "
        f"`chalkcell lock --upgrade-package {pin.name}` pins what is there now"
    )


def _download(pin: Pin, url: str) -> bytes:
    from .downloading import download  # Slow to import, and seldom needed.

    try:
        return download(url)
    except Unavailable as error:
        advice = (
            f"\nThe course needs Pyodide's own build of {pin.name}. If this network blocks that "
            "server, set CHALKCELL_CDN to a mirror, or name wheel files in `packages`."
        )
        raise Unavailable(f"{pin.file} {error}{advice * (pin.source == 'pyodide')}") from None


def _keep(pin: Pin, data: bytes) -> Download:
    try:
        write_whole(_path(pin), data)
    except OSError as error:
        raise Unavailable(
            f"{pin.file} cannot be saved in {cache_folder()}: {error.strerror}; "
            "CHALKCELL_CACHE names another folder"
        ) from None
    return Download(pin.file, len(data), pin.sha256, _path(pin))


def _path(pin: Pin) -> Path:
    return cache_folder() / "wheels" / pin.sha256[:16] / pin.file


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
