"""Runs a lesson's cells, as written and with each slider at its ends."""

import functools
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import astuple, replace
from pathlib import Path

from chalkcell.course.model import Cell, Lesson
from chalkcell.course.used_parts import used_by
from chalkcell.items.environment import environment
from chalkcell.items.exercise.compiled_exercise import authors_parts
from chalkcell.items.proof import CheckResult, Proof, proved
from chalkcell.problems import Problem
from chalkcell.sandbox.pool import CellRun, Sandbox, Session, Uses
from chalkcell_grader.errors.outside_errors import NO_NETWORK

_SLIDER = re.compile(r"^(\s*(\w+)\s*=\s*)(\S+?)\s*#\s*slider\s+(\S+)\s+(\S+)(?:[ \t]+(\S+))?", re.M)

Copies = list[tuple[Path, Cell]]  # One cell, wherever it stands.


def cell_proofs(lesson: Lesson, sandbox: Sandbox) -> list[Proof]:
    """One for each cell and all that continue it, so that one worker runs each of them once."""
    chains: dict[str, dict[object, Copies]] = {}
    for page in dict.fromkeys(lesson.pages.values()):
        for cell in page.cells:
            chain = chains.setdefault(cell.earlier[0] if cell.earlier else cell.code, {})
            same = cell.code, cell.earlier, cell.raises, cell.unfinished, cell.uses
            chain.setdefault(same, []).append((page.path, cell))
    return [
        functools.partial(_check_chain, lesson, [*chain.values()], sandbox)
        for chain in chains.values()
    ]


def _check_chain(lesson: Lesson, cells: list[Copies], sandbox: Sandbox) -> CheckResult:
    result = CheckResult(counts=Counter(cells=len(cells)))
    with sandbox.session() as session:
        runs = _ChainRuns(lesson, [copies[0][1] for copies in cells], sandbox, session)
        stopped: set[Cell] = set()  # By a cell above them, whose fault is told once.
        for copies in cells:
            if (first := copies[0][1]) in stopped or (used := used_by(first, lesson)) is None:
                continue
            run = functools.partial(runs.run, first, authors_parts(used, sandbox))
            faults = list(_faults(first, run))
            stopped.update(later := runs.stopped_by(first) if faults else [])
            also = " (the cells that continue it stop there too)" if later else ""
            result.problems += (
                Problem(path, cell.line + line, message + also, "warning")
                for line, message in faults
                for path, cell in copies
            )
    return result


class _ChainRuns:
    def __init__(
        self, lesson: Lesson, cells: list[Cell], sandbox: Sandbox, session: Session
    ) -> None:
        self._files, self._session = lesson.data, session
        self._environment = environment(lesson.data, sandbox)
        self._cells = cells
        self._continued = {cell.earlier for cell in cells}
        self._unfinished: dict[tuple[str, ...], CellRun | None] = {}
        self._uses: dict[tuple[str, ...], list[Uses]] = {}

    def run(self, cell: Cell, own_uses: Uses, code: str) -> CellRun:
        whole = (*cell.earlier, code)
        uses = self._uses[whole] = [*self._uses.get(cell.earlier, ()), own_uses]
        keep = len(cell.earlier) + (whole in self._continued)

        def anew() -> tuple[object, ...]:
            return astuple(self._session.cell(code, cell.earlier, self._files, uses, keep))

        # A cell ends just as the one above it did, if that one did not finish.
        run = self._unfinished.get(cell.earlier) or CellRun(
            *proved([self._environment, code, cell.earlier, uses], anew)
        )
        self._unfinished[whole] = None if run.ending == "finished" else replace(run, line=None)
        return run

    def stopped_by(self, cell: Cell) -> list[Cell]:
        """Those that continue a cell that has been run, if it did not finish."""
        whole = (*cell.earlier, cell.code)
        later = (each for each in self._cells if each.earlier[: len(whole)] == whole)
        return list(later) if self._unfinished[whole] else []


def _faults(cell: Cell, run: Callable[[str], CellRun]) -> Iterator[tuple[int, str]]:
    first = run(cell.code)
    if first.ending == "raised" and re.search(NO_NETWORK, first.error):
        advice = "try it in the page, or put the file beside the lesson"
        yield first.line or 0, f"this cell needs the network, which `check` cannot use; {advice}"
    elif cell.raises and first.ending == "finished":
        yield 0, "this cell is marked `raises`, but it runs to its end; remove the word"
    elif first.ending == "raised" and not (cell.raises or cell.unfinished):
        advice = "mend it, or add `raises` to its fence if it is meant to fail"
        yield first.line or 0, f"this cell raised {first.error}; {advice}"
    elif first.ending not in ("finished", "input", "raised"):
        yield 0, f"this cell did not finish: {first.error}"
    elif not (cell.raises or cell.unfinished):
        for line, setting, code in _slider_ends(cell.code):
            if (end := run(code)).ending not in ("finished", "input"):
                advice = "handle that value, or narrow the slider"
                yield end.line or line, f"at `{setting}` this cell fails ({end.error}); {advice}"


def _slider_ends(code: str) -> Iterator[tuple[int, str, str]]:
    for slider in _SLIDER.finditer(code):
        line = code.count("\n", 0, slider.start(2)) + 1
        for end in slider.group(4, 5):
            moved = code[: slider.start(3)] + end + code[slider.end(3) :]
            yield line, f"{slider[2]} = {end}", moved
