"""What stands in for pytest's and unittest's tools in an imported exercise.

An exercise gets the text of the definitions that it needs, in its `setup`. They import what they
can inside their bodies, or an answer that forgot its own `import` would still work.
"""

# mypy: ignore-errors
# ruff: noqa: F401, F811

import contextlib
import logging
import os
import pathlib
import re
import tempfile
import unittest.mock
import warnings


class catching:
    def __init__(self, kind):
        self.kind = kind
        self.raised = False

    def __getattr__(self, name):
        if name in ("exception", "value", "type", "typename"):
            raise AssertionError(f"no {getattr(self.kind, '__name__', 'exception')} was raised")
        raise AttributeError(name)

    def __enter__(self):
        return self

    def __exit__(self, kind, error, _):
        if isinstance(error, self.kind):
            self.raised = True
            self.exception = self.value = error
            self.type, self.typename = kind, kind.__name__
        return self.raised

    def match(self, pattern):
        import re

        assert re.search(pattern, str(self.exception))
        return True

    def exconly(self):
        return f"{self.typename}: {self.exception}"

    def __repr__(self):
        return f"<ExceptionInfo {vars(self).get('exception')!r}>"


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


def echo_prompts():
    import builtins
    import sys

    def prompting_input(prompt=""):
        print(prompt, end="")
        if line := sys.stdin.readline():
            return line.removesuffix("\n")
        raise EOFError

    builtins.input = prompting_input


def type_in(text):
    import io
    import sys

    sys.stdin = io.StringIO(text)
    echo_prompts()


def text_contains(text, part):
    assert part in text, f"the text is {text!r}"
    return True


def text_starts_with(text, part):
    assert text.startswith(part), f"the text is {text!r}"
    return True


def text_ends_with(text, part):
    assert text.endswith(part), f"the text is {text!r}"
    return True


class OutputCapture:
    def __init__(self):
        import io
        import sys

        self.streams = sys.stdout, sys.stderr = io.StringIO(), io.StringIO()

    def readouterr(self):
        import collections

        texts = [stream.getvalue() for stream in self.streams]
        for stream in self.streams:
            stream.seek(0)
            stream.truncate()
        return collections.namedtuple("Captured", "out err")(*texts)

    def disabled(self):
        import contextlib
        import io

        return contextlib.redirect_stdout(io.StringIO())


class CapturedLog(logging.Handler):
    def __init__(self):
        super().__init__()
        self.records = []
        self.setFormatter(logging.Formatter("%(levelname)-8s %(name)s %(message)s"))
        logging.getLogger().addHandler(self)

    def emit(self, record):
        self.format(record)
        self.records.append(record)

    def clear(self):
        self.records.clear()

    def set_level(self, level, logger=None):
        logging.getLogger(logger).setLevel(level)

    @contextlib.contextmanager
    def at_level(self, level, logger=None):
        before = logging.getLogger(logger).level
        self.set_level(level, logger)
        yield
        self.set_level(before, logger)

    text = property(lambda self: "".join(f"{self.format(it)}\n" for it in self.records))
    messages = property(lambda self: [it.message for it in self.records])
    record_tuples = property(lambda self: [(r.name, r.levelno, r.message) for r in self.records])


def recorded_warnings():
    recorded_warnings.open = warnings.catch_warnings(record=True, action="default")
    return recorded_warnings.open.__enter__()


class LocalPath(pathlib.Path):
    strpath = property(str)
    join = pathlib.Path.joinpath
    write = pathlib.Path.write_text
    read = pathlib.Path.read_text

    def mkdir(self, *names):
        os.makedirs(self.join(*names), exist_ok=True)
        return self.join(*names)


class FolderFactory:
    def mktemp(self, name, numbered=True):
        return pathlib.Path(tempfile.mkdtemp(prefix=name))


class MonkeyPatch:
    def __init__(self):
        self.patches = []

    def start(self, kind, *given, **named):
        from unittest.mock import patch

        self.patches.append((getattr(patch, kind) if kind else patch)(*given, **named))
        self.patches[-1].start()

    def setattr(self, *where_and_value, raising=True):
        self.start("object" * (len(where_and_value) == 3), *where_and_value, create=not raising)

    def setitem(self, mapping, key, value):
        self.start("dict", mapping, {key: value})

    def setenv(self, name, value):
        self.setitem("os.environ", name, str(value))

    def delenv(self, name, raising=True):
        import os

        self.start("dict", os.environ)
        os.environ.pop(name, None)

    def chdir(self, path):
        import os

        os.chdir(path)

    def undo(self, *_):
        while self.patches:
            self.patches.pop().stop()

    def context(self):
        return type(self)()

    def __enter__(self):
        return self

    __exit__ = undo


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
