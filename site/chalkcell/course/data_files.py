"""The files that a lesson's code opens or imports. Nothing else in its folder is handed on."""

import re
from collections.abc import Iterable
from pathlib import Path

from ..decoding import decode
from .prose import Attachment, attach

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".json", ".py")
_QUOTED = re.compile(r"""(?=["'`](?:\./)?([^"'`\n]{1,200}\.\w+)["'`])""")
_IMPORTED = re.compile(r"^\s*(?:from\s+(\w+)|import\s+([\w, ]+))", re.MULTILINE)
# Code that asks for the bytes, or names their encoding, must find them as they were saved.
_READS_AS_SAVED = re.compile(r"""["'](?:rb|gb[k\d]|utf.?16|cp\d|latin|big5)|read_bytes""", re.I)


def data_files(root: Path, folder: Path, code: Iterable[str]) -> dict[str, Attachment]:
    found: dict[str, Attachment] = {}
    pending = ["\n".join(code)]
    as_saved = _READS_AS_SAVED.search(pending[0])
    while pending:
        for name in sorted(_names(pending.pop()) - found.keys()):
            if ".." in name or name.startswith(("/", "\\")) or "\0" in name or not _fits(name):
                continue
            if not (file := attach(folder / name, root, name)):
                continue
            text = decode(file.content) if name.lower().endswith(_TEXT_SUFFIXES) else None
            found[name] = file if text is None or as_saved else Attachment(name, text.encode())
            if text and name.endswith(".py"):
                pending.append(text)
    return found


def _fits(name: str) -> bool:
    """File systems refuse even to look for a longer name."""
    return len(name.encode(errors="replace")) < 250


def _names(code: str) -> set[str]:
    modules = re.findall(r"\w+", " ".join(" ".join(pair) for pair in _IMPORTED.findall(code)))
    return {*_QUOTED.findall(code), *(f"{module}.py" for module in modules)}
