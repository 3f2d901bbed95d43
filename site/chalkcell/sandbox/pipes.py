"""Lines to and from a process that may stop reading, or never stop writing."""

import contextlib
import queue
import subprocess
import threading
from typing import IO

MAX_LINE_BYTES = 72 * 2**20  # Room for all that a worker may reply, escaped once more.
MAX_ERROR_BYTES = 2000
_LINES_AHEAD = 4


class Pipes:
    """Threads do the waiting, so no call blocks, and only a bounded part of the output is held."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._closed = False
        self._errors = b""
        self._incoming: queue.Queue[bytes] = queue.Queue(_LINES_AHEAD)
        self._outgoing: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._draining = threading.Thread(target=self._drain, args=[process.stderr], daemon=True)
        self._draining.start()
        self._reading = threading.Thread(target=self._read, args=[process.stdout], daemon=True)
        self._reading.start()
        threading.Thread(target=self._write, args=[process.stdin], daemon=True).start()

    def send(self, line: str) -> None:
        self._outgoing.put(line.encode() + b"\n")

    def receive(self, seconds: float) -> bytes | None:
        """None if no line comes in time, and empty once the process has closed its end."""
        ended = self._closed or not self._reading.is_alive()
        try:
            return self._incoming.get(timeout=seconds)
        except queue.Empty:
            return b"" if ended else None

    def close(self) -> None:
        self._closed = True
        self._outgoing.put(b"")

    def last_words(self) -> str:
        """The start of what a process that has ended wrote to its standard error."""
        self._draining.join()
        return self._errors.decode(errors="replace")

    def _write(self, stream: IO[bytes]) -> None:
        with contextlib.suppress(OSError), stream:  # If it has died, reading will show that.
            while line := self._outgoing.get():
                stream.write(line)
                stream.flush()

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            line = b"\n"
            while line and not self._closed:
                line = stream.readline(MAX_LINE_BYTES)
                while not self._closed:
                    with contextlib.suppress(queue.Full):
                        self._incoming.put(line, timeout=1)
                        break

    def _drain(self, stream: IO[bytes]) -> None:
        with stream:
            self._errors = stream.read(MAX_ERROR_BYTES)
            while stream.read(2**16):
                pass
