"""A case's standard input and output, and the files that it opens, as in a process of its own."""

import atexit
import builtins
import contextlib
import functools
import io
import os
import sys
import tempfile
import weakref
from collections.abc import Callable, Iterable
from typing import IO, Any

from chalkcell_grader.syntax.syntax_tree import imported_modules

from .outcomes import MAX_PRINTED
from .reset import RESTORED_MODULES

_MAX_BYTES = 4 * (MAX_PRINTED + 1)  # Enough for one character past the limit, however wide.
_STREAMS = ("stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__")
_DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
_OPEN = io.open
_WITHOUT_STREAMS = RESTORED_MODULES - {"builtins", "io", "os", "pathlib", "sys"}


def read_line(_prompt: object = "", /) -> str:
    """`input`, without printing the prompt: its wording is the learner's own."""
    if line := sys.stdin.readline():
        return line.removesuffix("\n")
    raise EOFError("EOF when reading a line")


def only_prints(code: str) -> bool:
    """Whether `print` and `input` are its only ways to the streams."""
    packages = (name.partition(".")[0] for name in imported_modules(code))
    return "open" not in code and _WITHOUT_STREAMS.issuperset(packages)


class _Printed(io.StringIO):
    """Keeps the start of what is printed; one character past the limit shows that it was cut."""

    def write(self, text: str) -> int:
        if (room := MAX_PRINTED + 1 - self.tell()) > 0:
            super().write(text[:room])
        return len(text)


class PlainConsole:
    """For code that `only_prints`. With `Console`, a simple case takes twice as long."""

    def __init__(self, typed: str) -> None:
        self._saved = sys.stdin, sys.stdout, sys.stderr
        self._input, self._output = io.StringIO(typed, newline=None), _Printed()
        sys.stdin, sys.stdout, sys.stderr = self._input, self._output, _Printed()
        builtins.input = read_line

    def flush(self, _values: Iterable[object] = ()) -> None:
        pass

    def exit(self) -> None:
        pass

    def rewind_input(self) -> None:
        if not self._input.closed:  # `exit()` closes it.
            self._input.seek(0)

    def discard_output(self) -> None:
        self._output.seek(0)
        self._output.truncate()

    def close(self) -> str:
        sys.stdin, sys.stdout, sys.stderr = self._saved
        return self._output.getvalue()


class _Limited(io.RawIOBase):
    """Passes on only the start of what is written, so that an endless loop fills no memory."""

    def __init__(self, number: int, room: int) -> None:
        self._number, self.room = number, room

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._number

    def write(self, data: Any) -> int:
        if self.room > 0:
            self.room -= os.write(self._number, data[: self.room])
        return len(data)


@functools.cache
def _descriptors() -> tuple[list[IO[bytes]], list[int]]:
    """A file to stand behind each standard descriptor, and a copy of what stood there before."""
    files: list[IO[bytes]] = []
    for _ in range(3):
        with tempfile.TemporaryFile() as file:
            # It stays open until the process ends. Python warns of that unless `closefd` is off.
            files.append(io.FileIO(os.dup(file.fileno()), "r+", closefd=False))
    return files, [os.dup(number) for number in range(3)]


class Console:
    """Lasts for one case. `close` must be called, and gives what was printed."""

    def __init__(self, typed: str, on_open: Callable[[object, object], None] | None = None) -> None:
        """`on_open` is told the file and the mode, before each file is opened."""
        self._on_open = on_open
        self._files, self._originals = _descriptors()
        self._saved = [getattr(sys, name) for name in _STREAMS], atexit.register, os._exit
        self._opened: weakref.WeakSet[IO[Any]] = weakref.WeakSet()
        self._at_exit: list[Callable[[], object]] = []
        self._files[0].write(typed.encode(errors="replace"))
        self._files[0].seek(0)
        for number, file in enumerate(self._files):
            os.dup2(file.fileno(), number)
        self._input = _OPEN(0, encoding="utf-8", closefd=False)
        self._limited = _Limited(1, _MAX_BYTES)
        self._buffer = io.BufferedWriter(self._limited)
        self._output = io.TextIOWrapper(self._buffer, "utf-8", "replace")
        errors = io.TextIOWrapper(io.BufferedWriter(_Limited(2, 0)), "utf-8", "replace")
        vars(sys).update(zip(_STREAMS, 2 * [self._input, self._output, errors], strict=True))
        builtins.input = read_line
        if getpass := sys.modules.get("getpass"):
            vars(getpass)["getpass"] = lambda *_, **__: read_line()
        vars(builtins)["open"] = vars(io)["open"] = self._open
        vars(atexit)["register"], vars(os)["_exit"] = self._register, sys.exit

    def flush(self, values: Iterable[object] = ()) -> None:
        """As Python does when a program ends. `values` may hold streams that it has wrapped."""
        streams = (each for each in values if isinstance(each, io.TextIOWrapper))
        for stream in [*streams, sys.stdout, self._output, *self._opened]:
            with contextlib.suppress(Exception):
                stream.flush()

    def exit(self) -> None:
        while self._at_exit:
            with contextlib.suppress(Exception):
                self._at_exit.pop()()

    def rewind_input(self) -> None:
        with contextlib.suppress(ValueError, OSError):
            os.dup2(self._files[0].fileno(), 0)
            self._input.seek(0, os.SEEK_END)  # Drops what it had read ahead.
            self._input.seek(0)

    def discard_output(self) -> None:
        self.flush()
        _empty(self._files[1])
        self._limited.room = _MAX_BYTES

    def close(self) -> str:
        streams, atexit.register, os._exit = self._saved
        vars(sys).update(zip(_STREAMS, streams, strict=True))
        vars(builtins)["open"] = vars(io)["open"] = _OPEN
        # Left open, they would write into a later case whenever they were collected.
        opened: list[IO[Any]] = [self._output, self._buffer, *self._opened]
        for stream in opened:
            with contextlib.suppress(ValueError, OSError):
                stream.close()
        for number, original in enumerate(self._originals):
            os.dup2(original, number)
        printed = self._files[1]
        printed.seek(0)
        text = printed.read(_MAX_BYTES).decode(errors="replace")
        for file in self._files:
            _empty(file)
        return text[: MAX_PRINTED + 1]

    def _open(self, file: Any, *arguments: Any, **named: Any) -> IO[Any]:
        if isinstance(file, str) and file in _DEVICES:
            file = os.dup(_DEVICES[file])
        elif self._on_open:
            self._on_open(file, arguments[0] if arguments else named.get("mode", "r"))
        try:
            stream: IO[Any] = _OPEN(file, *arguments, **named)
        except Exception as error:
            error.__traceback__ = None  # The failure is that of the learner's own line.
            raise
        # A library may keep a file for later cases, as matplotlib does a font.
        if stream.writable() or "site-packages" not in sys._getframe(1).f_code.co_filename:
            self._opened.add(stream)
        return stream

    def _register(self, function: Callable[..., object], /, *arguments: Any, **named: Any) -> Any:
        self._at_exit.append(functools.partial(function, *arguments, **named))
        return function


def _empty(file: IO[bytes]) -> None:
    if file.seek(0, os.SEEK_END):
        file.seek(0)
        file.truncate()
