"""The files that a lesson's code opens or imports. Nothing else in its folder is handed on."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from chalkcell.decoding import NotText, UnclearEncoding, as_text

from .attachments import Attachment, as_on_disk, attach

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".json", ".py")
# A pattern and not a parser, since a cell may be broken on purpose, or newer than this Python.
_COMMENT_OR_STRING = re.compile(
    r"""#.*|('''|\"\"\")(?s:\\.|.)*?(?:\1|\Z)|(["'])((?:\\.|(?!\2).)*)\2?"""
)
_FILE_NAME = re.compile(r"(?:\./)?((?!/)(?!.*\.\.)[^\0\\]{1,200}\.\w+)")
_OPENS = re.compile(r"(?:open|Path|run_path|read_\w+|load\w*)\(\s*r?$")
_JOINS = re.compile(r"(?:join|joinpath|Path)\([\w.,\s]*$")
_CONSTANT = re.compile(r"""(?m)^[ \t]*(\w+) *= *(["'][^"'\n]{1,200}\.\w+["']) *(?:#.*)?$""")
_WRITES = re.compile(r"(?:to_(?:csv|json|excel|pickle)|save(?:fig|txt|z)?)\(\s*r?$")
_FOR_WRITING = re.compile(r"""\)?, *(?:mode *= *)?["'][wx][bt+]*["']|\)\.write_(?:text|bytes)""")
_IMPORTED = re.compile(r"(?m)(?:^|[;:])[ \t]*(?:from +([\w.]+) +import +\(?|import +)([\w., ]*)")
# Code that asks for the bytes, or names their encoding, must find them as they were saved.
_READS_AS_SAVED = re.compile(
    r"""["'](?:rb\b|gb[k\d]|utf.?(?:16|32)|cp\d|latin.?\d|big5|windows.?\d|iso.?8859"""
    r"""|s(?:hift.?)?jis|euc.?[jk]|koi8|mac.?roman)|read_bytes""",
    re.IGNORECASE,
)


class _Quoted(NamedTuple):
    name: str
    opened: bool = False  # On the spot, and not by way of a variable.
    written: bool = False


class DataFiles:
    """Those of one lesson. Each is read once, however many exercises use it."""

    def __init__(self, root: Path, folder: Path, all_code: Iterable[str]) -> None:
        self._root = root
        self._folder = folder
        lines = (line for code in all_code for line in code.split("\n"))
        opened = [_opened_in(line) for line in lines if _READS_AS_SAVED.search(line)]
        self._as_saved = set[str]().union(*opened)
        self._all_as_saved = not all(opened)  # A line that names no file could be reading any.
        self._read: dict[str, Attachment | None] = {}

    def among(self, names: Iterable[str]) -> dict[str, Attachment]:
        return files_reached(names, self._file)

    def _file(self, name: str) -> Attachment | None:
        if name not in self._read:
            file = attach(as_on_disk(self._folder, name), self._root, name)
            as_saved = self._all_as_saved or name in self._as_saved
            is_text = name.lower().endswith(_TEXT_SUFFIXES) and not as_saved
            try:
                text = as_text(file.content) if file and is_text else None
            except NotText:
                text = None
            except UnclearEncoding as doubt:
                raise doubt.refusal(as_on_disk(self._folder, name)) from None
            self._read[name] = file if text is None else Attachment(name, text.encode())
        return self._read[name]


def files_reached(
    names: Iterable[str], file_named: Callable[[str], Attachment | None]
) -> dict[str, Attachment]:
    """Those that exist, and those that their modules use in turn."""
    found: dict[str, Attachment] = {}
    pending = set(names)
    while pending:
        if (name := pending.pop()) not in found and (file := file_named(name)):
            found[name] = file
            if name.endswith(".py"):
                code = file.content.decode(errors="replace")
                pending |= names_in(code, package=name.rpartition("/")[0])
    return dict(sorted(found.items()))


def names_in(code: str, package: str = "") -> set[str]:
    """Comments and docstrings name nothing, and a `.py` file must be imported or opened."""
    quoted = {each.name for each in _quoted(code) if each.opened or not each.name.endswith(".py")}
    return quoted | set(_modules(code, package))


def names_in_all(pieces: Iterable[str | None]) -> set[str]:
    return {name for code in pieces if code for name in names_in(code)}


def names_told_of(solution: str, texts: Iterable[str]) -> set[str]:
    """An answer can use a file of the solution's only if one of the learner's texts names it."""
    told = "\n".join(texts)
    imported = names_in_all(re.findall("`([^`]+)`", told))
    return {name for name in names_in(solution) if name in imported or _mentions(told, name)}


def _mentions(text: str, name: str) -> bool:
    """A module must be shown imported: "save it as solution.py" asks for no file."""
    whole_name = rf"(?a)(?<![\w-])(?<!\w[./]){re.escape(name)}(?!\.?\w)"
    return not name.endswith(".py") and bool(re.search(whole_name, text))


def names_for_drawn_cases(generate: str) -> set[str]:
    """File names in `generate`, also those inside its strings, as in `"load('a.csv')"`."""
    return {each.name for each in _quoted(generate, within_strings=True)}


def names_only_written(code: str) -> set[str]:
    """A file of such a name in the folder is a result, left there when the author ran the code."""
    constants = dict(_CONSTANT.findall(code))
    code = re.sub(r"\w+", lambda word: constants.get(word[0], word[0]), _CONSTANT.sub("", code))
    quoted = list(_quoted(code))
    return {each.name for each in quoted} - {each.name for each in quoted if not each.written}


def _opened_in(line: str) -> set[str]:
    return {each.name for each in _quoted(line) if each.opened}


def _quoted(code: str, *, within_strings: bool = False) -> Iterator[_Quoted]:
    previous, in_join, end = "", False, 0
    for match in _COMMENT_OR_STRING.finditer(code):
        before = code[max(match.start() - 30, end) : match.start()]
        is_formatted = before[-1:] in ("f", "F")
        if match[0][0] != "#" and (within_strings or is_formatted):
            inner = re.findall(r"""(?=["']([^"'\\\n]{1,200})\\?["'])""", match[0][1:-1])
            yield from (_Quoted(found[1]) for found in map(_FILE_NAME.fullmatch, inner) if found)
        text, end = match[3] or "", match.end()
        # `Path("data") / "a.csv"` and `os.path.join("data", "a.csv")` name only `data/a.csv`.
        if re.fullmatch(r"\)?\s*/\s*", before) or (in_join and re.fullmatch(r"\s*,\s*", before)):
            text = f"{previous.rstrip('/') or '.'}/{text}"[-300:]
            spellings = [text]
        else:
            in_join = bool(_JOINS.search(before))
            is_next_argument = re.fullmatch(r"\)? ?, ?", before)  # As in `load("data", "a.csv")`.
            spellings = [text, f"{previous}/{text}"] if is_next_argument else [text]
        opened = bool(_OPENS.search(before))
        written = _WRITES.search(before) or ((opened or in_join) and _FOR_WRITING.match(code, end))
        for found in filter(None, map(_FILE_NAME.fullmatch, spellings)):
            yield _Quoted(found[1], opened, bool(written))
        previous = text


def _modules(code: str, package: str) -> Iterator[str]:
    for base, listed in _IMPORTED.findall(_COMMENT_OR_STRING.sub('""', code)):
        if base.startswith("."):
            base = f"{package.replace('/', '.')}{base}".strip(".")
        names = [each.split()[0] for each in listed.split(",") if each.strip()]
        for module in [base, *(f"{base}.{name}" for name in names)] if base else names:
            parts = module.split(".")[:10]
            # An author's own `statistics.py` is more likely an answer than what a cell imports.
            if all(parts) and parts[0] not in sys.stdlib_module_names:
                for depth in range(1, len(parts) + 1):
                    path = "/".join(parts[:depth])
                    yield from (f"{path}.py", f"{path}/__init__.py")
