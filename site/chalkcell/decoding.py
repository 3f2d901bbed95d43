"""Users' files as text."""

import codecs
import contextlib
import re
from collections.abc import Set
from pathlib import Path

from chalkcell_grader.words import Words, message

from .code_pages import likeliest, read_in_each
from .problems import Problem, Refused

MAX_TEXT_BYTES = 1_000_000
_EXCERPT = 20


class NotText(Exception):
    """The bytes are no text in any encoding."""


class UnclearEncoding(Exception):
    """The bytes are text, but any reading of them would be a guess."""

    def __init__(self, template: str, line: int, **values: str) -> None:
        super().__init__(Words({}).label(template, **values))
        self.template, self.line, self.values = template, line, values

    def refusal(self, path: Path) -> Refused:
        return Refused(Problem(path, self.line, str(self)))


def as_text(data: bytes, known: Set[str] = frozenset()) -> str:
    """With plain line ends. Valid UTF-8 is UTF-8, whatever it looks like or says of itself.

    `known` has words that the text is likely to hold, which can settle its code page.
    """
    is_utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf_16 else "utf-8-sig")
    except UnicodeDecodeError:
        if is_utf_16 or b"\0" in data:
            raise NotText from None
        text = _in_code_page(data, known)
    if "\0" in text:
        raise NotText
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str | None:
    """As `as_text`, for a caller that can do without the text."""
    with contextlib.suppress(NotText, UnclearEncoding):
        return as_text(data)
    return None


def _in_code_page(data: bytes, known: Set[str]) -> str:
    readings = read_in_each(data)
    words = {word for word in known if not word.isascii()}
    fitting = [text for text in readings if words.intersection(re.findall(r"\w+", text))]
    if len(fitting) == 1:
        return fitting[0]
    _refuse_damaged_utf_8(data)
    match likeliest(readings):
        case [text]:
            return text
        case [one, other]:
            raise _could_be_either(one, other)
    raise NotText


def _refuse_damaged_utf_8(data: bytes) -> None:
    """A paste or a cut can leave a few stray bytes, and a code page would garble all the rest."""
    text = data.decode(errors="replace")
    strays = text.count("\ufffd")
    if len(text) - len(text.encode("ascii", "ignore")) >= 2 * strays:
        at = text.index("\ufffd")
        template = message(
            "this file is UTF-8, but is damaged or in another encoding at “{place}”; mend that, "
            "and save it as UTF-8"
        )
        raise UnclearEncoding(template, _line_at(text, at), place=_excerpt(text, at))


def _could_be_either(one: str, other: str) -> UnclearEncoding:
    at = next(at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    template = message(
        "this file is not UTF-8, and its encoding is in doubt: “{one}” could also be “{other}”; "
        "save it as UTF-8, which Excel calls “CSV UTF-8”"
    )
    values = {"one": _excerpt(one, at), "other": _excerpt(other, at)}
    return UnclearEncoding(template, _line_at(one, at), **values)


def _line_at(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1


def _excerpt(text: str, at: int) -> str:
    before, after = text[max(at - _EXCERPT, 0) : at], text[at : at + _EXCERPT]
    return (before.rpartition("\n")[2] + after.partition("\n")[0]).strip()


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
    try:
        return as_text(read_bytes(path, limit))
    except NotText:
        raise Refused(Problem(path, 1, "this is not a text file; save it as UTF-8 text")) from None
    except UnclearEncoding as doubt:
        raise doubt.refusal(path) from None
