"""The seeding of Python's and NumPy's shared generators, from one cell to the next."""

import functools
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

# Each module's functions that read and that set its generator's state.
_STATE_FUNCTIONS = {"random": ("getstate", "setstate"), "numpy.random": ("get_state", "set_state")}


class SharedGenerators:
    """Each cell has a seed of its own, so that it can draw anew while those above it do not."""

    def __init__(self) -> None:
        self._watched: dict[str, _WatchedGenerator] = {}

    def seed(self, seed: int, *, is_continued: bool) -> None:
        for name in _STATE_FUNCTIONS.keys() & sys.modules.keys():
            if is_continued and name not in self._watched:
                self._watched[name] = _WatchedGenerator(sys.modules[name])
            self._watched.get(name, sys.modules[name]).seed(seed)

    def drew(self) -> bool:
        """Whether what a continued cell did depended on its seed."""
        return any(generator.drew() for generator in self._watched.values())


class _WatchedGenerator:
    """Once the code has seeded it, it goes on from there in every later cell, as in a script."""

    def __init__(self, module: ModuleType) -> None:
        getter, setter = _STATE_FUNCTIONS[module.__name__]
        self._seed, self._get_state = module.seed, getattr(module, getter)
        self._seeded_state: object = None
        self._drew = self._is_fixed = False
        for name in ("seed", setter):
            setattr(module, name, self._noticing(getattr(module, name)))

    def seed(self, seed: int) -> None:
        self._drew, self._seeded_state = False, None
        if not self._is_fixed:
            self._seed(seed)
            self._seeded_state = self._state()

    def drew(self) -> bool:
        return self._drew or self._seeded_state not in (None, self._state())

    def _state(self) -> object:
        return [part.tobytes() if hasattr(part, "tobytes") else part for part in self._get_state()]

    def _noticing(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def noticed(*arguments: Any, **named: Any) -> Any:
            self._drew, self._seeded_state = self.drew(), None
            self._is_fixed = next(iter([*arguments, *named.values()]), None) is not None
            return function(*arguments, **named)

        return noticed
