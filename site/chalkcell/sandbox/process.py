"""One Deno process, and the limits that its host enforces from outside."""

import base64
import json
import os
import queue
import secrets
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import click
import psutil
from deno import find_deno_bin

from ..bundled import RUNTIME, STATIC, bundle
from ..course.prose import Attachment
from ..packages import Packages

MAX_MEMORY_BYTES = 1500 * 2**20
MAX_REPLY_BYTES = 32 * 2**20
MAX_START_SECONDS = 600  # For starting and installing, which run no untrusted code.

_V8_FLAGS = (
    "--max-old-space-size=256",
    "--wasm-max-mem-pages=8192",
    "--disallow-code-generation-from-strings",
)
_NO_LOADING = (
    "--no-prompt",
    "--no-config",
    "--no-lock",
    "--no-remote",
    "--no-npm",
    "--deny-import",
)

Ending = Literal["done", "timeout", "crashed", "large"]


class SandboxError(click.ClickException):
    """The sandbox itself failed. That says nothing about the code that it was given."""


@dataclass
class Run:
    ending: Ending = "crashed"
    result: str = ""
    reports: list[dict[str, Any]] = field(default_factory=list)


def deno_command(script: str) -> list[str]:
    flags = [*_NO_LOADING, f"--allow-read={str(RUNTIME).replace(',', ',,')}"]
    return [find_deno_bin(), "run", "-q", *flags, f"--v8-flags={','.join(_V8_FLAGS)}", script]


def deno_environment() -> dict[str, str]:
    # With a folder here, `localStorage` and `caches` would write to it without any permission.
    environment = {"DENO_DIR": str(STATIC / "manifest.json"), "DENO_NO_UPDATE_CHECK": "1"}
    return environment | {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}


def parse_report(line: bytes, id: str) -> dict[str, Any] | None:
    """None for a line that the sandbox's own script did not write for this job."""
    try:
        report = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return report if isinstance(report, dict) and report.get("id") == id else None


class Process:
    def __init__(self, packages: Packages) -> None:
        self.tainted = False  # Whether its present worker has run a learner's code.
        self._packages = packages
        self._sent: set[str] = set()
        self._lines: queue.Queue[bytes] = queue.Queue(maxsize=1000)
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115  It lives as long as the process.
        self._deno = subprocess.Popen(
            [*deno_command(str(STATIC / "sandbox.js")), str(RUNTIME)],
            env=deno_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            # Ctrl+C must reach only the host, or it would look like a crash of the running code.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._usage = psutil.Process(self._deno.pid)
        self._killed = False
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def alive(self) -> bool:
        return not self._killed and self._deno.poll() is None

    def kill(self) -> None:
        self._killed = True
        self._deno.kill()
        self._deno.wait()

    def run(
        self, job: Mapping[str, Any], files: Sequence[Attachment], seconds: float, isolate: bool
    ) -> Run:
        """`seconds` of processor time may pass between one case's reply and the next."""
        id, run = secrets.token_hex(8), Run()
        self._send(id, files, job=job, isolate=isolate, packages=self._packages.for_worker())
        watch = _Watch(self._usage, seconds)
        room, replies = MAX_REPLY_BYTES, len(job.get("cases", ())) + 1
        while (line := self._next_line(watch, run)) is not None:
            room -= len(line)
            report = parse_report(line, id) if room > 0 else None
            kind = report and report.get("type")
            if report is None or kind in ("crashed", "stopped"):
                run.ending = "crashed" if room > 0 else "large"
                run.result = str(report.get("reason", "")) if report else ""
                break
            if kind == "done":
                return Run("done", str(report.get("result")), run.reports)
            if not watch.working and kind == "wheels":
                self._send(id, self._wheels(report["names"]))
            elif not watch.working or (kind == "reply" and (replies := replies - 1) >= 0):
                watch.restart()
            run.reports.append(report)
        self.kill()
        if not watch.working:
            self._errors.seek(0)
            cause = run.result or self._errors.read(2000).decode(errors="replace") or run.ending
            raise SandboxError(f"Python could not start in the sandbox: {cause}")
        return run

    def _next_line(self, watch: "_Watch", run: Run) -> bytes | None:
        while not (ending := watch.exceeded()):
            try:
                return self._lines.get(timeout=_Watch.INTERVAL)
            except queue.Empty:
                if self._killed:
                    return None
        run.ending = ending
        return None

    def _wheels(self, names: list[str]) -> list[Attachment]:
        files = [bundle().micropip, *(wheel.file for wheel in self._packages.wheels)]
        return [
            Attachment(file.name, file.path.read_bytes()) for file in files if file.name in names
        ]

    def _send(self, id: str, files: Sequence[Attachment], **request: object) -> None:
        new = {file.sha256: file.content for file in files if file.sha256 not in self._sent}
        self._sent.update(new)
        blobs = {sha256: base64.b64encode(content).decode() for sha256, content in new.items()}
        hashes = {file.name: file.sha256 for file in files}
        line = json.dumps({"id": id, "blobs": blobs, "files": hashes, **request})
        assert self._deno.stdin
        try:
            self._deno.stdin.write(line.encode() + b"\n")
            self._deno.stdin.flush()
        except OSError:  # It has died, which reading its reply will show.
            pass

    def _read(self) -> None:
        assert self._deno.stdout
        line = b"\n"
        while line and not self._killed:
            line = self._deno.stdout.readline(MAX_REPLY_BYTES)
            while not self._killed:
                try:
                    self._lines.put(line, timeout=1)
                    break
                except queue.Full:
                    continue


class _Watch:
    """The worker stops a loop in Python itself. This ends what it cannot interrupt."""

    INTERVAL = 0.05

    def __init__(self, process: psutil.Process, seconds: float) -> None:
        self.working = False
        self._process = process
        # The process's time includes V8's compiler threads, so the margin is wide.
        self._limit = 1.5 * seconds + 3
        self._began = time.monotonic()
        self._looked = self._began
        self._used_before: float | None = None

    def restart(self) -> None:
        self.working = True
        self._began = self._looked = time.monotonic()
        self._used_before = None

    def exceeded(self) -> Ending | None:
        now = time.monotonic()
        if now - self._looked < self.INTERVAL:
            return None
        self._looked = now
        if not self.working:
            return "timeout" if now - self._began > MAX_START_SECONDS else None
        try:
            used, memory = sum(self._process.cpu_times()[:2]), self._process.memory_info().rss
        except psutil.Error:
            return "crashed"
        if self._used_before is None:
            self._used_before = used
        # Code that waits uses no processor time; only a far longer wall-clock limit ends it.
        if used - self._used_before > self._limit or now - self._began > 20 * self._limit:
            return "timeout"
        return "crashed" if memory > MAX_MEMORY_BYTES else None
