"""Runs a lesson's cells, as written and with each slider at its ends."""

import re
from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path

from chalkcell.course.model import Cell, Lesson
from chalkcell.course.used_parts import used_by
from chalkcell.items.environment import environment
from chalkcell.items.exercise.compiled_exercise import authors_parts
from chalkcell.items.proof import proved
from chalkcell.problems import Problem
from chalkcell.sandbox.pool import CellRun, Sandbox

_SLIDER = re.compile(r"^(\s*(\w+)\s*=\s*)(\S+?)\s*#\s*slider\s+(\S+)\s+(\S+)(?:[ \t]+(\S+))?", re.M)

Copies = list[tuple[Path, Cell]]  # One cell, wherever it stands.


def distinct_cells(lesson: Lesson) -> list[Copies]:
    found: dict[object, Copies] = {}
    for page in dict.fromkeys(lesson.pages.values()):
        for cell in page.cells:
            found.setdefault((cell.code, cell.earlier, cell.raises, cell.uses), []).append(
                (page.path, cell)
            )
    return list(found.values())


def cell_problems(lesson: Lesson, copies: Copies, sandbox: Sandbox) -> list[Problem]:
    return [
        Problem(path, cell.line + line, message, "warning")
        for line, message in _faults(lesson, copies[0][1], sandbox)
        for path, cell in copies
    ]


def _faults(lesson: Lesson, cell: Cell, sandbox: Sandbox) -> Iterator[tuple[int, str]]:
    if (used := used_by(cell, lesson)) is None:
        return
    uses = authors_parts(used, sandbox)

    def run(code: str) -> CellRun:
        def anew() -> tuple[object, ...]:
            with sandbox.session() as session:
                return astuple(session.cell(code, cell.earlier, lesson.data, uses))

        return CellRun(
            *proved([environment(lesson.data, sandbox), code, cell.earlier, *uses], anew)
        )

    first = run(cell.code)
    if cell.raises and first.ending == "finished":
        yield 0, "this cell is marked `raises`, but it runs to its end; remove the word"
    elif first.ending == "raised" and not cell.raises:
        advice = "mend it, or add `raises` to its fence if it is meant to fail"
        yield first.line or 0, f"this cell raised {first.error}; {advice}"
    elif first.ending not in ("finished", "input", "raised"):
        yield 0, f"this cell did not finish: {first.error}"
    elif not cell.raises:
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
