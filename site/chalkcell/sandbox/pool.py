"""The sandbox as the rest of the tool uses it: a process for each core, started when needed."""

import contextlib
import json
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from chalkcell.cache import digest
from chalkcell.course.attachments import Attachment
from chalkcell.packages import Packages
from chalkcell.packages.wheel_set import PackageSnapshot
from chalkcell_grader.running.outcomes import Attempt, read_attempt
from chalkcell_grader.running.rules import Rules, code_of_parts

from .process import Process, Run, SandboxError

CELL_SECONDS = 30
AUTHOR_SECONDS = 20

_T = TypeVar("_T")
_R = TypeVar("_R")

Call = tuple[str, str | None]  # A case's code, and its input.
Uses = Sequence[Mapping[str, Any]]  # The answers that run before a cell.


@dataclass(frozen=True)
class Answer:
    """A program to run on cases, and the rules that it runs under."""

    code: str
    rules: Rules = field(default_factory=Rules)
    files: Sequence[Attachment] = ()
    form: int = 0

    def under(self, **rules: Any) -> "Answer":
        return replace(self, rules=replace(self.rules, **rules))


@dataclass(frozen=True)
class CellRun:
    ending: str  # `finished`, `raised`, `input`, or how the sandbox ended it.
    printed: str
    error: str = ""
    line: int | None = None


def core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Sandbox(contextlib.AbstractContextManager["Sandbox"]):
    def __init__(self, packages: Packages, size: int | None = None) -> None:
        self.packages = packages
        self.size = size or core_count()
        self._lock = threading.Lock()
        self._idle: list[Process] = []
        # Idle processes in which a learner's code has run. Only isolated sessions get them again,
        # so that the expected values, which other sessions carry, never enter one.
        self._idle_exposed: list[Process] = []
        self._all: set[Process] = set()
        self._closed = False

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._all:
                process.kill()

    def map(self, work: Callable[[_T], _R], items: Iterable[_T]) -> Iterator[_R]:
        """Do `work` on every core, and give the results in order."""
        executor = ThreadPoolExecutor(self.size)
        try:
            yield from executor.map(work, items)
        except KeyboardInterrupt:
            self.close()
            raise
        finally:
            executor.shutdown(wait=False, cancel_futures=True)

    @contextlib.contextmanager
    def session(self, *, isolated: bool = False) -> Iterator["Session"]:
        """A series of jobs, each on a clean Python. A learner's code might get out into
        JavaScript, so it needs an `isolated` session, whose worker no other session ever uses."""
        session = Session(self, isolated)
        try:
            yield session
        finally:
            if process := session.process:
                if isolated:
                    process.retire()
                with self._lock:
                    idle = self._idle_exposed if isolated else self._idle
                    (idle.append if process.alive else self._all.discard)(process)

    def lend(self, dead: Process | None, *, isolated: bool, new: bool) -> Process:
        """An idle process, or a `new` one, in place of the session's `dead` one if it had any."""
        with self._lock:
            self.require_open()
            self._all -= {dead}
            idle = self._idle_exposed if isolated and self._idle_exposed else self._idle
            process = idle.pop() if idle and not new else Process(self.packages)
            self._all.add(process)
        if isolated:
            process.retire()  # Its worker may have served an author's session.
            if not (process.alive or new):
                return self.lend(process, isolated=True, new=True)
        return process

    def require_open(self) -> None:
        if self._closed:
            raise SandboxError("the sandbox was closed")


class Session:
    def __init__(self, sandbox: Sandbox, isolated: bool) -> None:
        self.process: Process | None = None
        self._sandbox = sandbox
        self._isolated = isolated

    def attempt(self, answer: Answer, calls: Sequence[Call]) -> Attempt:
        rules = answer.rules
        request = {"code": answer.code, "rules": vars(rules), "form": answer.form}
        sources = [
            answer.code,
            *rules.code_before,
            *(code for code, _ in calls if "import" in code),
        ]
        job = {"op": "answer", "cases": calls, "seconds": rules.seconds}
        run = self._run({**job, "batched": True}, request, sources, answer.files, rules.seconds)
        if run.ending != "done" and len(calls) > 1:
            # The unsent replies died with the worker. Reply case by case, to learn which ended it.
            run = self._run(job, request, sources, answer.files, rules.seconds)
        batches = (str(each.get("json")) for each in run.reports if each.get("type") == "reply")
        replies = [reply for batch in batches for reply in batch.split("\n", len(calls))]
        if run.ending != "done":
            replies.append(json.dumps({"ending": run.ending}))
        return read_attempt(answer.code, replies[: len(calls) + 1], answer.form)

    def call(
        self,
        name: str,
        request: Mapping[str, Any],
        files: Sequence[Attachment] = (),
        seconds: float = AUTHOR_SECONDS,
        sources: Sequence[str] = (),
    ) -> dict[str, Any]:
        """Run one of the kernel's functions on an author's `code`. A failure has `error`.

        What `sources` import is made ready too.
        """
        return _result_of(self._call(name, request, files, seconds, sources))

    def replies(
        self,
        name: str,
        request: Mapping[str, Any],
        files: Sequence[Attachment],
        seconds: float,
        sources: Sequence[str],
    ) -> list[str]:
        """For a function that runs until its time is up: what it sent early, and any result."""
        run = self._call(name, request, files, seconds, sources, usesAllTime=True)
        early = [str(each.get("json")) for each in run.reports if each.get("type") == "reply"]
        return [*early, run.result] if run.ending == "done" else early

    def _call(
        self,
        name: str,
        request: Mapping[str, Any],
        files: Sequence[Attachment],
        seconds: float,
        sources: Sequence[str],
        **options: object,
    ) -> Run:
        job: dict[str, Any] = {"op": "call", "name": name, "seconds": seconds, **options}
        code, earlier = request["code"], request.get("earlier", ())
        uses = request.get("rules", request).get("uses", ())
        if earlier:
            job["chain"] = _chain(code, earlier, [uses] * len(earlier))
        every = [code, *earlier, *sources, *code_of_parts(uses)]
        return self._run(job, request, every, files, seconds)

    def cell(
        self,
        code: str,
        earlier: Sequence[str],
        files: Sequence[Attachment],
        uses: Sequence[Uses] = (),
        keep: int = 0,
    ) -> CellRun:
        """`uses` has an entry for each cell. What the first `keep` leave is kept for later jobs."""
        name = digest([(file.name, file.sha256) for file in files])
        chain = _chain(code, earlier, uses, [f"{name} {at}" for at in range(keep)])
        sources = [code, *earlier, *code_of_parts(uses[-1] if uses else ())]
        run = self._run({"op": "cell", "chain": chain}, {}, sources, files, CELL_SECONDS)
        printed = "".join(str(r.get("text")) for r in run.reports if r.get("stream") == "stdout")
        if run.ending != "done":
            return CellRun(run.ending, printed, ENDINGS[run.ending])
        result = json.loads(run.result)
        return CellRun(result["ending"], printed, result.get("summary", ""), result.get("line"))

    def snapshot(
        self, start: PackageSnapshot, modules: Sequence[str], time: float, seconds: float
    ) -> dict[str, Any]:
        """Imports the modules on top of `start`, with the clock at `time`."""
        job = {
            "op": "snapshot",
            "from": start.for_worker(),
            "modules": modules,
            "time": 1000 * time,
        }
        return _result_of(self._run(job, {}, [], (), seconds))

    def _run(
        self,
        job: Mapping[str, Any],
        request: Mapping[str, Any],
        sources: list[str],
        files: Sequence[Attachment],
        seconds: float,
    ) -> Run:
        whole = {**job, "request": json.dumps(request), "sources": sources}
        # A failure may be the doing of an earlier job in the same process, so the job gets a second
        # try in a new one. The process that failed has been killed by then.
        try:
            run = self._live_process().run(whole, files, seconds)
            doubtful = self._isolated and run.ending == "crashed" and not run.first_in_process
        except SandboxError:
            doubtful = True
        if doubtful:
            run = self._live_process(new=True).run(whole, files, seconds)
        self._sandbox.require_open()
        return run

    def _live_process(self, *, new: bool = False) -> Process:
        if not (self.process and self.process.alive):
            self.process = self._sandbox.lend(self.process, isolated=self._isolated, new=new)
        return self.process


def _result_of(run: Run) -> dict[str, Any]:
    if run.ending != "done":
        return {"error": ENDINGS[run.ending], "line": None}
    result: dict[str, Any] = json.loads(run.result)
    return result


def _chain(
    code: str, earlier: Sequence[str], uses: Sequence[Uses], kept_as: Sequence[str] = ()
) -> dict[str, Any]:
    parts = [{"code": each} for each in (*earlier, code)]
    for part, answers in zip(parts, uses, strict=False):
        part["uses"] = json.dumps(answers)
    for part, name in zip(parts, kept_as, strict=False):
        part["keptAs"] = name
    return {"parts": parts, "cannotWait": True}


ENDINGS = {
    "timeout": "it ran out of time",
    "crashed": "it crashed Python, most likely by running out of memory or stack",
    "large": "its result is too large",
    "deep": "its result is nested too deep",
    "cyclic": "its result contains itself",
}
