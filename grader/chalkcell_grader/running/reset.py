"""Undo what one case did to the interpreter, so that the next starts from the same state."""

import builtins
import contextlib
import os
import random
import shutil
import sys
from collections.abc import Iterable, Iterator
from types import ModuleType

# All the state of these modules is restored here. If code imports any other, the worker rolls its
# memory back between cases instead.
RESTORED_MODULES = frozenset(
    """__future__ abc bisect builtins cmath collections copy dataclasses datetime decimal enum
    fractions functools heapq io itertools json math numbers numpy operator os pathlib pprint random
    re statistics string sys textwrap time typing""".split()
)


def seed_randomness(seed: int) -> None:
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed)


def _raw_environment() -> dict[object, object]:
    """`os.environ` decodes each entry that is read, which is slow to do after every case."""
    return getattr(os.environ, "_data", {})


class SavedModules:
    """The names in `builtins`, `sys` and the modules that an answer imports, and their settings."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        imported = {sys.modules[name] for name in names if name in sys.modules}
        modules = [builtins, *({sys, *imported} - {builtins})]  # First, as restoring uses it.
        self._saved = [(vars(module), dict(vars(module))) for module in modules]
        self._builtins = self._saved[0][1]
        self._recursion_limit = sys.getrecursionlimit()
        self._digits = sys.get_int_max_str_digits()
        self._main = sys.modules["__main__"]
        self._environment = dict(os.environ)
        self._raw_environment = dict(_raw_environment())

    def restore_builtins(self) -> None:
        """The grader's own code calls them too."""
        builtins.__dict__.update(self._builtins)

    def restore(self) -> None:
        for names, saved in self._saved:
            names.update(saved)
            if len(names) > len(saved):
                # Importing a submodule adds it to its package, once only.
                for name in names.keys() - saved.keys():
                    if not isinstance(names[name], ModuleType):
                        del names[name]
        sys.modules["__main__"] = self._main
        sys.setrecursionlimit(self._recursion_limit)
        sys.set_int_max_str_digits(self._digits)
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())
        if figures := sys.modules.get("matplotlib._pylab_helpers"):
            figures.Gcf.destroy_all()
        if _raw_environment() != self._raw_environment:
            os.environ.clear()
            os.environ.update(self._environment)


class SavedFolder:
    """The files that an answer can open by name."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._saved = {entry.path: _content(entry) for entry in _walk(path)}
        self._has_modules = any(name.endswith(".py") for name in self._saved)
        self._backdate()

    def restore(self) -> None:
        os.chdir(self.path)
        for name, module in list(sys.modules.items()) if self._has_modules else ():
            if (getattr(module, "__file__", None) or "").startswith(self.path):
                del sys.modules[name]
        if self._unchanged():
            return
        for entry in list(os.scandir(self.path)):
            (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
        for path, content in self._saved.items():
            if content is None:
                os.mkdir(path)
            else:
                with open(path, "wb") as file:
                    file.write(content)
        self._backdate()

    def changed_files(self) -> Iterator[str]:
        """The names, within the folder, of the files that are new or were written to."""
        with contextlib.suppress(OSError):
            for entry in _walk(self.path):
                if entry.is_file(follow_symlinks=False) and "__pycache__" not in entry.path:
                    found, saved = entry.stat(), self._saved.get(entry.path)
                    if saved is None or found.st_mtime or found.st_size != len(saved):
                        yield os.path.relpath(entry.path, self.path)

    def _backdate(self) -> None:
        """With every date at 0, even a write within the same clock tick shows as a change."""
        for path in (self.path, *self._saved):
            os.utime(path, (0, 0))
            # `import` goes by a folder's date to tell whether its list of names still holds.
            sys.path_importer_cache.pop(path, None)

    def _unchanged(self) -> bool:
        try:
            for path, content in self._saved.items():
                found = os.stat(path)
                # In Pyodide, a file that is only emptied keeps its date.
                if found.st_mtime or (content is not None and found.st_size != len(content)):
                    return False
        except OSError:
            return False
        return not os.stat(self.path).st_mtime


def _content(entry: os.DirEntry[str]) -> bytes | None:
    if not entry.is_file():
        return None
    with open(entry.path, "rb") as file:
        return file.read()


def _walk(path: str) -> Iterator[os.DirEntry[str]]:
    for entry in list(os.scandir(path)):
        yield entry
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(entry.path)
