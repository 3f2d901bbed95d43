"""Users' files as text."""

import math
from pathlib import Path

import charset_normalizer

from .problems import Problem, Refused

MAX_TEXT_BYTES = 1_000_000
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def decode(data: bytes) -> str | None:
    """The text with plain line ends, or None if the bytes are not text."""
    # Source code is text however odd its punctuation, and its English says nothing of its comments.
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=ENCODINGS, threshold=math.inf, language_threshold=math.inf
    )
    # The library ranks by looks alone, and by them the UTF-8 of `20°C` is Chinese.
    match = min(readings, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    return None if match is None else str(match).replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():  # Opening a pipe would wait for ever.
            raise Refused(Problem(path, 1, "this should be a file, and is a folder or a device"))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refused(Problem(path, 1, f"this file cannot be read: {error.strerror}")) from None
    if len(data) > limit:
        raise Refused(Problem(path, 1, f"this file is larger than {limit / 1e6:g} MB, the limit"))
    return data


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    text = decode(read_bytes(path, limit))
    if text is None or "\0" in text:
        raise Refused(Problem(path, 1, "this is not a text file; save it as UTF-8 text"))
    return text
