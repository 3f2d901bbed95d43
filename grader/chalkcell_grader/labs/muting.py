"""Keeps what earlier answers print, read and draw at random apart from the code that uses them."""

import builtins
import contextlib
import io
import random
import sys
from collections.abc import Iterator
from typing import Any

from chalkcell_grader.running.console import read_line
from chalkcell_grader.running.reset import seed_randomness

_STREAMS = ("stdin", "stdout", "stderr")


class _Nowhere(io.RawIOBase):
    name = "<nowhere>"

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, _: Any) -> int:
        return 0

    def write(self, data: Any) -> int:
        return len(data)


class _StandIn:
    """An answer may keep a stream, as `def show(out=sys.stdout)` does, and use it when called."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._blank = io.TextIOWrapper(_Nowhere(), "utf-8", "replace")

    def _stream(self) -> Any:
        current = getattr(sys, self._name)
        return self._blank if current is self else current

    def __getattr__(self, name: str) -> Any:
        if not callable(found := getattr(self._stream(), name)):
            return found
        return lambda *args, **named: getattr(self._stream(), name)(*args, **named)

    def __iter__(self) -> Iterator[str]:
        yield from self._stream()


def _input(prompt: object = "", /) -> str:
    return read_line() if builtins.input is _input else builtins.input(str(prompt))


@contextlib.contextmanager
def muted() -> Iterator[None]:
    streams, ask = {name: getattr(sys, name) for name in _STREAMS}, builtins.input
    main, state = sys.modules["__main__"], random.getstate()
    numpy_random = sys.modules.get("numpy.random")
    numpy_state = numpy_random and numpy_random.get_state()
    vars(sys).update({name: _StandIn(name) for name in _STREAMS})
    builtins.input = _input
    seed_randomness(0)
    try:
        yield
    finally:
        vars(sys).update(streams)
        builtins.input, sys.modules["__main__"] = ask, main
        random.setstate(state)
        if numpy_random:
            numpy_random.set_state(numpy_state)
