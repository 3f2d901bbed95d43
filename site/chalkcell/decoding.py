"""Users' files as text."""

from pathlib import Path

import charset_normalizer

from .problems import Problem, Refused

MAX_TEXT_BYTES = 1_000_000
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def decode(data: bytes) -> str | None:
    """The text with plain line ends, or None if the bytes are not text."""
    # No amount of odd punctuation makes source code any less text.
    match = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()
    return None if match is None else str(match).replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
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
