"""Lets a function under `functools.cache` recurse as deep as any other.

Python's cache is written in C, so each level would use the engine's stack, which holds only a few
hundred. Here it still keeps the results, but the function is called from Python.
"""

import functools
import sys
from collections.abc import Callable
from typing import Any

_in_c = vars(functools)["_lru_cache_wrapper"]


class _NotCached(Exception):
    pass


def cache_wrapper(function: Callable[..., Any], *settings: Any) -> Any:
    # The standard library and packages, which are all under `/lib`, keep the faster cache.
    if getattr(getattr(function, "__code__", None), "co_filename", "/lib/").startswith("/lib/"):
        return _in_c(function, *settings)
    ready: list[Any] = []
    misses = 0

    def result(*_: Any, **__: Any) -> Any:
        if not ready:
            raise _NotCached
        return ready.pop()

    cache = _in_c(result, *settings)

    def cached(*arguments: Any, **named: Any) -> Any:
        nonlocal misses
        try:
            return cache(*arguments, **named)
        except _NotCached:
            misses += 1
        sys.setrecursionlimit(sys.getrecursionlimit() + 1)  # This call is not one of the program's.
        try:
            value = function(*arguments, **named)
        finally:
            sys.setrecursionlimit(sys.getrecursionlimit() - 1)
        ready.append(value)
        cache(*arguments, **named)
        ready.clear()
        return value

    def clear() -> None:
        nonlocal misses
        misses = 0
        cache.cache_clear()

    vars(cached).update(
        cache_info=lambda: cache.cache_info()._replace(misses=misses), cache_clear=clear
    )
    return cached
