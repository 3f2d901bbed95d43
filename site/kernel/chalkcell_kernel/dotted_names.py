"""Names such as `a.b.c`, in which each part may be a module or an attribute."""

import importlib
import re
import sys
from collections.abc import Iterator
from types import ModuleType

_DOTTED = re.compile(r"(?<![\w.])(\w+)((?:\.\w+)+)")
_ALIAS = re.compile(r"\b(\w+) +as +(\w+)")


def reached_from(imported: list[str], code: str) -> Iterator[str]:
    """In full, what the code reaches with dots from these imports: `np.fft` is `numpy.fft`."""
    bound = {name.rpartition(".")[2]: name for name in imported}
    bound |= {alias: bound[name] for name, alias in _ALIAS.findall(code) if name in bound}
    bound |= {top: top for top in (name.partition(".")[0] for name in imported)}
    return (bound[first] + rest for first, rest in _DOTTED.findall(code) if first in bound)


def is_loaded(name: str) -> bool:
    parent, _, last = name.rpartition(".")
    if name in sys.modules or not parent:
        return name in sys.modules
    if parent in sys.modules:
        return last in getattr(sys.modules[parent], "__dict__", ())
    return is_loaded(parent)  # If so, it is an attribute, and has no modules in it.


def load(name: str) -> None:
    """As `from a import b` does, it takes an attribute before a module of the same name."""
    top, *parts = name.split(".")
    found: object = importlib.import_module(top)
    for part in parts:
        if not isinstance(found, ModuleType):
            return
        found = getattr(__import__(found.__name__, fromlist=[part]), part, None)
