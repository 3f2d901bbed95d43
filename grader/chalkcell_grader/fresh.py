"""Undo what one case did to the interpreter, so that the next starts from the same state."""

import builtins
import operator
import os
import random
import shutil
import sys
from collections.abc import Iterable, Iterator
from types import ModuleType


def seed_randomness(seed: int) -> None:
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed)


class Modules:
    """The names in `builtins`, `sys` and the modules that an answer imports."""

    def __init__(self, names: Iterable[str]) -> None:
        modules = {builtins, sys, *(sys.modules[name] for name in names if name in sys.modules)}
        self._saved = [(vars(module), dict(vars(module))) for module in modules]
        self._builtins = dict(vars(builtins))
        self._recursion_limit = sys.getrecursionlimit()
        self._main = sys.modules["__main__"]

    def restore_builtins(self) -> None:
        """The grader's own code calls them too."""
        builtins.__dict__.update(self._builtins)

    def restore(self) -> None:
        self.restore_builtins()
        for names, saved in self._saved:
            if len(names) == len(saved) and all(map(operator.is_, names.values(), saved.values())):
                continue
            # Importing a submodule adds it to its package, once only.
            for name in names.keys() - saved.keys():
                if not isinstance(names[name], ModuleType):
                    del names[name]
            names.update(saved)
        sys.modules["__main__"] = self._main
        sys.setrecursionlimit(self._recursion_limit)
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())


class Folder:
    """The files that an answer can open by name."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._saved: dict[str, bytes | None] = {}
        for entry in _walk(path):
            self._saved[entry.path] = None
            if entry.is_file():
                with open(entry.path, "rb") as file:
                    self._saved[entry.path] = file.read()
                os.utime(entry.path, (0, 0))  # Any write will show, however soon it comes.

    def restore(self) -> None:
        os.chdir(self._path)
        for name, module in list(sys.modules.items()) if self._has_modules else ():
            if (getattr(module, "__file__", None) or "").startswith(self._path):
                del sys.modules[name]
        entries = list(_walk(self._path))
        if len(entries) == len(self._saved) and all(map(self._unchanged, entries)):
            return
        for entry in list(os.scandir(self._path)):
            (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
        for path, content in self._saved.items():
            if content is None:
                os.mkdir(path)
            else:
                with open(path, "wb") as file:
                    file.write(content)
                os.utime(path, (0, 0))

    @property
    def _has_modules(self) -> bool:
        return any(path.endswith(".py") for path in self._saved)

    def _unchanged(self, entry: os.DirEntry[str]) -> bool:
        return entry.path in self._saved and (entry.is_dir() or entry.stat().st_mtime == 0)


def _walk(path: str) -> Iterator[os.DirEntry[str]]:
    for entry in list(os.scandir(path)):
        yield entry
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(entry.path)
