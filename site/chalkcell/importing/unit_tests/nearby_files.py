"""The modules and the data that a test file and its solution have around them."""

import itertools
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from chalkcell.course.attachments import attach, real_path
from chalkcell.course.lesson_folder import lesson_files
from chalkcell.decoding import read_text
from chalkcell.problems import Refused
from chalkcell_grader.syntax.syntax_tree import words_in

MAX_MODULES = 1_000
_LEVELS_UP = 3
_MOST_LOOKED_AT = 5_000
_IMPORT = re.compile(
    r"(?m)(?:^|[;:])[ \t]*(?:from +([\w.]+) +import *(\([^)]*\)|(?:.*\\\n)*.*)|import +(.*))"
)


def key_of(path: Path) -> str:
    return real_path(path).as_posix()


def conftests_for(tests: Path) -> list[Path]:
    """The outermost first. One further up counts only if the tests name one of its functions."""
    folder, words = real_path(tests).parent, words_in(read_text(tests))
    found = [each / "conftest.py" for each in reversed(_up_to_the_project(folder))]
    return [
        path
        for path in found
        if path.is_file() and path != real_path(tests)
        if path.parent == folder
        or words.intersection(re.findall(r"(?m)^def (\w+)", read_text(path)))
    ]


def _up_to_the_project(folder: Path) -> list[Path]:
    found = []
    for each in [folder, *folder.parents][: _LEVELS_UP + 1]:
        found.append(each)
        if any((each / name).exists() for name in (".git", "pyproject.toml", "setup.py")):
            break
    return found


def modules_reached(starts: Sequence[Path]) -> dict[str, dict[str, Any]]:
    """By their keys, each with its text and the key of the file for each name that it imports."""
    starts = list(map(real_path, starts))
    above = [folder for path in starts for folder in _up_to_the_project(path.parent)]
    roots = list(
        dict.fromkeys([*(it.parent for it in starts), *above, *(it / "src" for it in above)])
    )
    found: dict[str, dict[str, Any]] = {}
    pending = list(starts)
    for path in pending:
        if key_of(path) not in found:
            text = read_text(path) if path in starts else _text_or_nothing(path)
            files = {name: _file_for(name, path, roots) for name in _names_imported(text)}
            files = _one_name_each(files, starts)
            reached = {name: it for name, it in files.items() if it and len(pending) < MAX_MODULES}
            found[key_of(path)] = {
                "text": text,
                "imports": {n: key_of(it) for n, it in reached.items()},
            }
            pending += [each for each in dict.fromkeys(reached.values()) if each not in pending]
    return found


def _one_name_each(files: dict[str, Path | None], given: list[Path]) -> dict[str, Path | None]:
    """Where tests import `hw` and `solution.hw`, the first is the learner's, which is not here."""
    longest = {files[name]: name for name in sorted(files, key=len)}
    return {name: it for name, it in files.items() if it not in given or longest[it] == name}


def _text_or_nothing(path: Path) -> str:
    """A package may import many a file that the tests never need."""
    try:
        return read_text(path)
    except Refused as refusal:
        return f"raise ImportError({str(refusal)!r})"


def _names_imported(text: str) -> Iterator[str]:
    for module, taken, listed in _IMPORT.findall(text):
        names = re.findall(r"([\w.]+)(?: +as +\w+)?", re.sub("#.*", "", taken or listed))
        if module:
            yield module
        yield from (f"{module}{'.' * (module[-1:] not in ('', '.'))}{name}" for name in names)


def _file_for(name: str, importer: Path, roots: list[Path]) -> Path | None:
    dots, parts = len(name) - len(name.lstrip(".")), name.lstrip(".").split(".")
    is_package = (importer.parent / "__init__.py").exists()
    if dots:
        roots = list(importer.parents[dots - 1 : dots])
    elif parts[0] in sys.stdlib_module_names:  # Only a file right beside a script hides one.
        roots = [] if is_package else [importer.parent]
    elif not is_package:
        roots = [importer.parent, *roots]
    for root in roots:
        base = root.joinpath(*parts)
        for path in (base / "__init__.py", base.parent / f"{base.name}.py"):
            if os.path.isfile(path) and path != importer:
                return path
    return None


def data_named_in(code: Iterable[str], folders: Iterable[Path]) -> dict[str, bytes]:
    """Files whose name, or whose folder's name, is in a string. Code may add the rest."""
    texts = {
        each for text in code for each in re.findall(r"""(?=["']([^"'\n]{1,200})["'])""", text)
    }
    words = {part for each in texts for part in re.split(r"[/\\]", each)}
    patterns = [
        re.compile(re.sub(r"\\\{.*?\\\}|\\\*|%[sd]", ".*", re.escape(each)))
        for each in words
        if re.search(r"[{*%].*\.\w+$", each) and len(re.findall("[{*%]", each)) < 4
    ]
    found: dict[str, bytes] = {}
    for folder in dict.fromkeys(map(real_path, folders)):
        for path in itertools.islice(_files_under(folder), _MOST_LOOKED_AT):
            name = path.relative_to(folder).as_posix()
            is_named = path.name in words or (path.parent != folder and path.parent.name in words)
            if is_named or any(each.fullmatch(path.name) for each in patterns):
                file = None if _is_code(path) else attach(path, folder, name)
                found |= {name: file.content} if file and name not in found else {}
    return found


def _is_code(path: Path) -> bool:
    is_page = path in lesson_files(path.parent).values()
    return is_page or path.suffix.lower() in (".py", ".pyc", ".ipynb")


def _files_under(folder: Path, depth: int = 0) -> Iterator[Path]:
    try:
        entries = sorted(each for each in folder.iterdir() if not each.name.startswith((".", "_")))
    except OSError:
        return
    yield from filter(Path.is_file, entries)
    for each in filter(Path.is_dir, entries) if depth < _LEVELS_UP else ():
        yield from _files_under(each, depth + 1)
