"""Downloads a wheel once, and keeps it."""

import hashlib
import zipfile
from pathlib import Path
from urllib.parse import unquote, urlsplit

from chalkcell.bundled import Download
from chalkcell.cache import cache_folder, digest, write_whole

from .unavailable import Unavailable
from .wheel_set import Wheel


def file_name(url: str) -> str:
    return Path(unquote(urlsplit(url).path)).name


def fetch_wheel(url: str, sha256: str) -> Wheel:
    import urllib.request  # Slow to import, and a course with no packages never comes here.
    from http.client import HTTPException

    name = file_name(url)
    path = cache_folder() / "wheels" / digest(url, sha256) / name
    try:
        # Some indexes publish no hash. Then a copy that is a whole zip file is taken as it is.
        if not (zipfile.is_zipfile(path) and sha256 in ("", _hash(path.read_bytes()))):
            with urllib.request.urlopen(url, timeout=60) as response:
                data = response.read()
            if sha256 not in ("", _hash(data)):
                raise Unavailable(f"{url} does not have its published hash; try again later")
            write_whole(path, data)
        sha256 = sha256 or _hash(path.read_bytes())
    except (OSError, HTTPException) as error:
        raise Unavailable(f"{url} could not be fetched: {error}") from None
    return Wheel(Download(name, path.stat().st_size, sha256, path), url)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
