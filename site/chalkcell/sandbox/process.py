"""One Deno process, and the limits that its host enforces from outside."""

import base64
import contextlib
import json
import secrets
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import click
import psutil

from chalkcell.bundled import bundle
from chalkcell.course.attachments import Attachment
from chalkcell.packages import Packages

from .launch import launch
from .own_threads import OwnThreads
from .pipes import MAX_LINE_BYTES, Pipes

MAX_MEMORY_BYTES = 1500 * 2**20
MAX_RETIRED_BYTES = 600 * 2**20  # With more than this left over, the next job would lack room.
UNPACKED_SIZE = 6  # Packages take this many times their files' size, and are allowed it on top.
START_SECONDS = 30  # Of processor time, for starting Python or installing packages.
RETIRE_SECONDS = 3
LOOK_SECONDS = 0.05
_SPARE_RESTARTS = 5  # For slow imports, and for what Chalkcell itself installs.

JobEnding = Literal["done", "timeout", "crashed", "large"]
# After `starting`, a failure is the job's own, since the job chooses what is imported.
_Phase = Literal["starting", "reading", "working"]


class SandboxError(click.ClickException):
    """The sandbox itself failed. That says nothing about the code that it was given."""


@dataclass
class Run:
    ending: JobEnding = "crashed"
    result: str = ""
    reports: list[dict[str, Any]] = field(default_factory=list)
    first_in_process: bool = False


def parse_report(line: bytes, id: str) -> dict[str, Any] | None:
    """None for a line that the sandbox's own script did not write for this job."""
    try:
        report = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return report if isinstance(report, dict) and report.get("id") == id else None


class Process:
    def __init__(self, packages: Packages) -> None:
        self._packages = packages
        self._for_packages = UNPACKED_SIZE * sum(file.size for file in packages.files())
        self._sent: set[str] = set()
        self._used = False
        self._has_worker = False
        self._own_threads: OwnThreads | None = None
        self._killed = threading.Event()
        self._deno = launch()
        self._pipes = Pipes(self._deno)
        self.usage = psutil.Process(self._deno.pid)
        threading.Thread(target=self._guard_memory, daemon=True).start()

    @property
    def alive(self) -> bool:
        return not self._killed.is_set() and self._deno.poll() is None

    def kill(self) -> None:
        self._killed.set()
        self._deno.kill()
        self._deno.wait()
        self._pipes.close()

    def retire(self) -> None:
        """End the worker, or else the process.

        Deno only asks a worker to end, and one that is busy in JavaScript goes on. It could use
        the next learner's time or read their job, so the operating system must confirm it gone.
        Where it does not list a process's threads, as on macOS, the process is always ended.
        """
        if not self._has_worker:
            return
        self._has_worker = False
        if not (self._own_threads and self._own_threads.known):
            return self.kill()
        deadline = time.monotonic() + RETIRE_SECONDS
        self._send(())
        with contextlib.suppress(psutil.Error):
            while not self._own_threads.are_alone():
                if self._killed.wait(0.002) or time.monotonic() > deadline:
                    return self.kill()
            if self._memory() <= MAX_RETIRED_BYTES:
                return
        self.kill()

    def run(self, job: Mapping[str, Any], files: Sequence[Attachment], seconds: float) -> Run:
        """`seconds` of processor time may pass between one case's reply and the next."""
        run = Run(first_in_process=not self._used)
        watch = _Watch(self.usage)
        if not self._used:
            next(self._reports("", watch, Run()), None)  # It says that it is up.
            self._own_threads = OwnThreads(self.usage)
        self._used = self._has_worker = True
        packages = self._packages
        snapshots = [each.for_worker() for each in packages.snapshots]
        id = self._send(files, job=job, packages=packages.for_worker(), snapshots=snapshots)
        phase: _Phase = "starting"
        replies = most_replies = len(job.get("cases", ())) + 1
        # Running code can cause either, so neither may buy it time without end.
        restarts = len(packages.wheels) + _SPARE_RESTARTS
        requests = 2 * restarts  # A job that moves to a new worker asks for its wheels again.
        has_run = False
        for report in self._reports(id, watch, run):
            kind = report.get("type")
            if kind == "done" and phase == "working":
                run.ending, run.result = "done", str(report.get("result"))
                return run
            restarts, requests = restarts - (kind == "again"), requests - (kind == "wheels")
            is_refused = min(restarts, requests) < 0 or (kind == "wheels" and phase == "working")
            if kind in ("done", "crashed", "stopped") or is_refused:
                run.result = str(report.get("reason", ""))
                break
            if kind == "started" and phase == "starting":
                phase = "reading"
            elif kind == "again":
                phase, replies = "reading", most_replies
                run.reports.clear()
                watch.allow(START_SECONDS)
            elif kind == "wheels":
                if phase == "reading" and not has_run:
                    watch.allow(4 * START_SECONDS)
                self._send(self._wheels(report.get("names")))
            elif (kind == "working" and phase != "working") or (
                kind == "reply" and (replies := replies - 1) >= 0
            ):
                phase, has_run = "working", True
                # Unlike the worker's own limit, this counts V8's compiler threads too.
                watch.allow(1.5 * seconds + 3)
            run.reports.append(report)
        self.kill()
        if phase == "starting":
            cause = run.result or self._pipes.last_words() or run.ending
            raise SandboxError(f"Python could not start in the sandbox: {cause}")
        return run

    def _reports(self, id: str, watch: "_Watch", run: Run) -> Iterator[dict[str, Any]]:
        """They stop at a limit, which becomes the run's ending, or at a line that is no report."""
        room = MAX_LINE_BYTES
        while not watch.expired():
            line = self._pipes.receive(LOOK_SECONDS)
            if line is None or line == b"\n":  # An empty line is only a heartbeat.
                continue
            if (room := room - len(line)) <= 0:
                run.ending = "large"
                return
            if (report := parse_report(line, id)) is None:
                return
            yield report
        run.ending = "timeout"

    def _guard_memory(self) -> None:
        """Between jobs too, since a worker that says it has finished may not have."""
        with contextlib.suppress(psutil.Error):
            while not self._killed.wait(LOOK_SECONDS):
                if self._memory() > MAX_MEMORY_BYTES:
                    self.kill()

    def _memory(self) -> int:
        return int(self.usage.memory_info().rss) - self._for_packages

    def _wheels(self, names: object) -> list[Attachment]:
        files = [*bundle().runtime.values(), *self._packages.files()]
        wanted = [file for file in files if isinstance(names, list) and file.name in names]
        return [Attachment(file.name, file.path.read_bytes()) for file in wanted]

    def _send(self, files: Sequence[Attachment], **request: object) -> str:
        """Returns the id that the replies will carry."""
        id = secrets.token_hex(8)
        new = {file.sha256: file.content for file in files if file.sha256 not in self._sent}
        self._sent.update(new)
        hashes = {file.name: file.sha256 for file in files}
        self._pipes.send(json.dumps({"id": id, "blobs": list(new), "files": hashes, **request}))
        for content in new.values():  # In one line, large packages would fill Deno's heap.
            self._pipes.send(base64.b64encode(content).decode())
        return id


class _Watch:
    """The limit for what a worker cannot interrupt by itself, such as a loop in C."""

    def __init__(self, process: psutil.Process) -> None:
        self._process = process
        self.allow(START_SECONDS)

    def allow(self, seconds: float) -> None:
        """This much processor time from now on, so that a busy machine takes none of it."""
        self._limit = seconds
        self._began = self._looked = time.monotonic()
        self._used_before: float | None = None

    def expired(self) -> bool:
        now = time.monotonic()
        if now - self._looked < LOOK_SECONDS:
            return False
        self._looked = now
        try:
            used = sum(self._process.cpu_times()[:2])
        except psutil.Error:
            return False  # It has ended, which its pipe will show.
        if self._used_before is None:
            self._used_before = used
        # Code that waits uses no processor time; only a far longer wall-clock limit ends it.
        return used - self._used_before > self._limit or now - self._began > 20 * self._limit
