"""Finds the entries of `forbid` that no answer could ever use, such as `loops` or `np.mean`."""

import builtins
import contextlib
import difflib
import glob
import importlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from chalkcell_grader.running.forbid import KEYWORDS
from chalkcell_grader.syntax.syntax_tree import imported_modules, is_quiet_standard_module, words_in

# Where a bare name such as `Counter` is looked for. Any other needs its module written before it.
_COMMON = """math statistics random itertools functools collections heapq bisect operator string re
copy fractions decimal datetime calendar time json csv os os.path sys pathlib textwrap cmath array
difflib unicodedata queue enum dataclasses typing io shutil glob hashlib struct base64""".split()


def unusable(code: str, entries: list[str], setup: str, packages: list[str]) -> dict[str, Any]:
    """Each such entry, with a close name or "". Modules that `code` imports are searched too."""
    paths = map(Path, glob.glob("**/*.py", recursive=True))
    texts = [setup, *(path.read_text(errors="replace") for path in paths)]
    given = {word for text in texts for word in words_in(text)}
    modules = {*packages, *(re.split(r"[./]", path)[0] for path in glob.glob("*"))}
    searched = [*imported_modules(code), *imported_modules(setup), *_COMMON]
    found = {}
    for entry in entries:
        root, dot, _ = entry.partition(".")
        if root and dot:
            is_real = _has_path(entry) or (root in modules and root not in sys.modules)
        else:
            name = entry.lstrip(".")
            is_known = name in KEYWORDS or name in modules or name in sys.stdlib_module_names
            is_real = name in given or (is_known and not dot) or name in _members(searched)
        if not is_real:
            close = difflib.get_close_matches(entry.lower(), [*KEYWORDS, *vars(builtins)], 1, 0.75)
            found[entry] = close[0] if close else ""
    return {"unusable": found}


def _imported(name: str) -> ModuleType | None:
    with contextlib.suppress(Exception):
        if is_quiet_standard_module(name) or name.partition(".")[0] not in sys.stdlib_module_names:
            return importlib.import_module(name)
    return None


def _has_path(entry: str) -> bool:
    path, *rest = entry.split(".")
    value: object = _imported(path) or vars(builtins).get(path)
    for name in rest:
        path += f".{name}"
        value = getattr(value, name) if hasattr(value, name) else _imported(path)
    return value is not None


def _members(modules: list[str]) -> Iterator[str]:
    """Importing is slow, so each module is imported only if the search gets that far."""
    for module in filter(None, map(_imported, ["builtins", *modules])):
        for name, value in list(vars(module).items()):
            yield name
            if isinstance(value, type | ModuleType):
                yield from dir(value)
