"""What stands in for pytest's and unittest's tools in an imported exercise.

An exercise gets the text of the definitions that it needs.
"""

# mypy: ignore-errors
# ruff: noqa: F401

import builtins
import collections
import contextlib
import io
import os
import pathlib
import re
import sys
import tempfile
import unittest.mock


class catching:
    def __init__(self, kind):
        self.kind = kind
        self.raised = False
        self.exception = self.value = self.type = self.typename = None

    def __enter__(self):
        return self

    def __exit__(self, kind, error, _):
        if isinstance(error, self.kind):
            self.raised = True
            self.exception = self.value = error
            self.type, self.typename = kind, kind.__name__
        return self.raised

    def match(self, pattern):
        assert re.search(pattern, str(self.exception))
        return True


class approx:
    __array_ufunc__ = None

    def __init__(self, expected, rel=None, abs=None, nan_ok=False):
        self.expected, self.nan_ok = expected, nan_ok
        self.relative = rel if rel is not None else 1e-6 if abs is None else 0
        self.absolute = 1e-12 if abs is None else abs

    def __eq__(self, got):
        return self.matches(got, self.expected)

    def matches(self, got, expected):
        got, expected = (it.tolist() if hasattr(it, "tolist") else it for it in (got, expected))
        if isinstance(expected, dict):
            same_keys = isinstance(got, dict) and got.keys() == expected.keys()
            return same_keys and all(self.matches(got[key], it) for key, it in expected.items())
        if isinstance(expected, list | tuple):
            same_size = hasattr(got, "__len__") and len(got) == len(expected)
            return same_size and all(map(self.matches, got, expected))
        if got == expected or (self.nan_ok and got != got and expected != expected):
            return True
        try:
            bound = max(self.relative * float(abs(expected)), self.absolute)
            return abs(got - expected) <= bound < float("inf")
        except TypeError:
            return False


class almost:
    __array_ufunc__ = None

    def __init__(self, expected, places=None, delta=None):
        self.expected, self.places, self.delta = expected, 7 if places is None else places, delta

    def __eq__(self, got):
        if got == self.expected:
            return True
        gap = abs(got - self.expected)
        return round(gap, self.places) == 0 if self.delta is None else gap <= self.delta


def same_items(got, expected):
    left = list(expected)
    for item in got:
        if item not in left:
            return False
        left.remove(item)
    return not left


def items_of(sequence):
    return [sequence[at] for at in range(len(sequence))]


def prompting_input(prompt=""):
    print(prompt, end="")
    if line := sys.stdin.readline():
        return line.removesuffix("\n")
    raise EOFError


class CapturedOutput:
    def __init__(self):
        self.streams = sys.stdout, sys.stderr = io.StringIO(), io.StringIO()

    def readouterr(self):
        texts = [stream.getvalue() for stream in self.streams]
        for stream in self.streams:
            stream.seek(0)
            stream.truncate()
        return collections.namedtuple("Captured", "out err")(*texts)

    def disabled(self):
        return contextlib.redirect_stdout(io.StringIO())


class MonkeyPatch:
    def setattr(self, *where_and_value, raising=True):
        patch = unittest.mock.patch if len(where_and_value) == 2 else unittest.mock.patch.object
        patch(*where_and_value, create=not raising).start()

    def setitem(self, mapping, key, value):
        unittest.mock.patch.dict(mapping, {key: value}).start()

    def setenv(self, name, value):
        self.setitem(os.environ, name, str(value))

    def delenv(self, name, raising=True):
        unittest.mock.patch.dict(os.environ).start()
        os.environ.pop(name, None)

    def chdir(self, path):
        os.chdir(path)


class Mocker:
    def __init__(self):
        self.patch = self.starting(unittest.mock.patch)
        self.patch.object = self.starting(unittest.mock.patch.object)
        self.patch.dict = self.starting(unittest.mock.patch.dict)

    def __getattr__(self, name):
        return getattr(unittest.mock, name)

    def starting(self, patch):
        return lambda *given, **named: patch(*given, **named).start()

    def spy(self, owner, name):
        return self.patch.object(owner, name, side_effect=getattr(owner, name), autospec=True)
