"""What is said of a file: what it holds, or how it is wrong."""

import json
from collections.abc import Mapping

from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.judging.compare import Strictness, same
from chalkcell_grader.judging.file_comparison import NOT_JSON, Fault, WrongFile, json_in
from chalkcell_grader.running.written_files import LARGE, MAX_FILE_BYTES, Content
from chalkcell_grader.value_text import shorten
from chalkcell_grader.values import Plain
from chalkcell_grader.words import Block, Span, Words, listing, message, paragraph, several

from .line_difference import compared_lines

MAX_WRONG_FILES = 3
MAX_SHOWN_CHARACTERS = 2000
_SHOWN_BYTES = 16
_LIMIT = f"{MAX_FILE_BYTES:,}"

_FAULTS: dict[Fault, str] = {
    "missing": message("The file `{name}` was not written."),
    "folder": message("`{name}` is a folder, but it should be a file."),
    "link": message("`{name}` is a link, but it should be a file of its own."),
    "large": message("The file `{name}` has more than {limit} bytes, which is too large."),
    "not-text": message("The file `{name}` is not plain text in UTF-8."),
    "not-json": message("The file `{name}` is not valid JSON."),
    "content": message("The file `{name}` is not as it should be."),
}


def fault_text(file: WrongFile, words: Words) -> list[Span]:
    return words.say(_FAULTS[file.fault], name=file.name, limit=_LIMIT)


def file_excerpt(content: str | bytes, words: Words) -> str:
    if isinstance(content, bytes):
        return words.label("({count} bytes that are not text)", count=len(content))
    return shorten(content.rstrip(), MAX_SHOWN_CHARACTERS) or words.label("(nothing)")


def file_listings(files: Mapping[str, Content], words: Words) -> list[Block]:
    blocks: list[Block] = []
    for name, content in files.items():
        label = words.label("The file {name}", name=shorten(name, 200))
        if isinstance(content, str | bytes):
            blocks.append(listing(label, file_excerpt(content, words)))
        elif content == LARGE:
            size = words.label("(more than {limit} bytes)", limit=_LIMIT)
            blocks.append(listing(label, size))
    return blocks


def wrong_file_blocks(mark: Mark, words: Words, *, show_expected: bool = True) -> list[Block]:
    written = [
        name for name in (mark.outcome.files if mark.outcome else ()) if name not in mark.case.files
    ]
    blocks: list[Block] = []
    for file in mark.wrong_files[:MAX_WRONG_FILES]:
        blocks.append(paragraph(fault_text(file, words)))
        if file.fault == "missing" and written:
            names = several(shorten(name, 80) for name in written[:5])
            blocks.append(paragraph(words.say("These files are there: `{names}`.", names=names)))
        if show_expected:
            blocks += _difference(file, words)
    return blocks


def _difference(file: WrongFile, words: Words) -> list[Block]:
    if file.fault not in ("content", "not-json"):
        return [listing(words.label("It should hold"), file_excerpt(file.expected, words))]
    if isinstance(file.expected, bytes):
        got = file.got.encode(errors="replace") if isinstance(file.got, str) else file.got
        return _in_bytes(got, file.expected, words)
    blocks: list[Block] = []
    lines = file.lines()
    if file.fault == "content" and (right := json_in(file.name, file.expected)) is not NOT_JSON:
        lines = (
            _laid_out(_like(json_in(file.name, file.got), right, file.strictness)),
            _laid_out(right),
        )
        blocks.append(paragraph(words.say("Its data is shown here with one value on each line.")))
    return [*blocks, {"kind": "difference", "lines": compared_lines(*lines, words)}]


def _laid_out(value: Plain) -> list[str]:
    """With no commas, since a line's comma depends on whether another follows it."""
    text = json.dumps(value, indent=2, ensure_ascii=False)
    return [line.removesuffix(",") for line in text.split("\n")]


def _like(got: Plain, expected: Plain, strictness: Strictness) -> Plain:
    """`got`, but for the order of its keys and its rounding errors, which do not count."""
    if isinstance(got, dict) and isinstance(expected, dict):
        shared = {
            key: _like(got[key], item, strictness) for key, item in expected.items() if key in got
        }
        return shared | {key: item for key, item in got.items() if key not in shared}
    if isinstance(got, list) and isinstance(expected, list):
        return [
            *(_like(*pair, strictness) for pair in zip(got, expected, strict=False)),
            *got[len(expected) :],
        ]
    return expected if same(got, expected, strictness) else got


def _in_bytes(got: bytes, expected: bytes, words: Words) -> list[Block]:
    unlike = (at for at, (a, b) in enumerate(zip(got, expected, strict=False)) if a != b)
    at = next(unlike, min(len(got), len(expected)))
    sizes = words.say(
        "It has {got} bytes, and should have {expected}. They first differ at byte {place}.",
        got=len(got),
        expected=len(expected),
        place=at + 1,
    )
    one, other = (it[at:][:_SHOWN_BYTES].hex(" ") for it in (got, expected))
    nothing = words.label("(nothing)")
    return [
        paragraph(sizes),
        listing(words.label("From there it has"), one or nothing),
        listing(words.label("It should be"), other or nothing),
    ]
