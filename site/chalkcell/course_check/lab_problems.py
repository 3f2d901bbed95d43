"""Notes where `uses` does not list what the code takes from earlier exercises, or lists more."""

import ast
import builtins
import contextlib
import itertools
import warnings
from collections.abc import Iterable, Iterator, Set

from chalkcell.course.model import Course, Lesson
from chalkcell.items.exercise.exercise_spec import Exercise, is_exercise
from chalkcell.items.item import AnyItem
from chalkcell.problems import Problem
from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.syntax.scopes import global_uses
from chalkcell_grader.syntax.statements import TopLevel
from chalkcell_grader.syntax.syntax_tree import words_in

_UNREADABLE = (SyntaxError, ValueError, RecursionError)  # Broken, or newer than this Python.
_IDLE = "nothing here uses a name from `{}`; remove it from `uses`"


def lab_problems(course: Course, item: AnyItem, *, compiled: bool) -> list[Problem]:
    """An exercise that has no `uses` can lack an earlier name only if it failed to compile."""
    if not is_exercise(item) or (compiled and not item.uses):
        return []
    every = list(filter(is_exercise, course.items()))
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(_problems(item, every[: every.index(item)]))
    except _UNREADABLE:
        return []


def idle_cell_uses(lesson: Lesson) -> Iterator[Problem]:
    parts = {each.id: each for each in filter(is_exercise, lesson.used)}
    for page in dict.fromkeys(lesson.pages.values()) if parts else ():
        cells = page.cells
        for at, cell in enumerate(cells):
            chain = [cell, *itertools.takewhile(lambda it: it.continues, cells[at + 1 :])]
            inherited = cells[at - 1].uses if cell.continues else ()
            for id in parts.keys() & set(cell.uses).difference(inherited):
                with contextlib.suppress(*_UNREADABLE), warnings.catch_warnings(action="ignore"):
                    if _is_idle(parts[id], words_in("\n".join(each.code for each in chain))):
                        yield Problem(page.path, cell.line, _IDLE.format(id), "note")


def _is_idle(part: Exercise, named: Set[str]) -> bool:
    program = _program(part)
    return named.isdisjoint(program.binds - program.imported)


def _problems(exercise: Exercise, before: list[Exercise]) -> Iterator[Problem]:
    spec, file = exercise.spec, exercise.file
    listed = [each for each in before if each.id in spec.uses]
    reached = [each for each in before if each in exercise.uses]
    needed = _needed(exercise)
    for name in sorted(needed - vars(builtins).keys()):
        if any(name in _offered(each) for each in listed):
            continue
        if owner := _last(each for each in reached if name in _offered(each)):
            message = f"`{name}` comes from `{owner.id}`, which `uses` reaches only through another"
            yield file.problem(("uses",), f"{message} part; list it too", "note")
        elif owner := _last(each for each in reached if name in _program(each).binds):
            message = f"`{name}` comes from the solution of `{owner.id}`, which never asks for it"
            advice = "a right answer there may lack it, so ask for it or define it here"
            yield file.problem(("solution",), f"{message}; {advice}", "note")
        elif owner := _last(each for each in before if name in _offered(each)):
            message = f"`{name}` is not defined here, but `{owner.id}` has it"
            yield file.problem(("solution",), f"{message}; add `{owner.id}` to `uses`", "note")
    # Generated cases are text, and the prompt may offer what this solution does without.
    named = needed | words_in("\n".join([spec.generate or "", spec.starter]))
    for each in listed:
        place = ("uses", spec.uses.index(each.id))
        if _is_idle(each, named):
            yield file.problem(place, _IDLE.format(each.id), "note")
        elif each.spec.optional and not spec.optional:
            message = f"`{each.id}` is optional, but this exercise needs it"
            yield file.problem(place, f"{message}; make both optional, or neither", "note")


def _last(exercises: Iterable[Exercise]) -> Exercise | None:
    return next(reversed(list(exercises)), None)


def _program(exercise: Exercise) -> TopLevel:
    return TopLevel(parse_code(f"{exercise.spec.setup}\n{exercise.spec.solution}").body)


def _offered(exercise: Exercise) -> set[str]:
    """The names that are there with any right answer."""
    spec, program = exercise.spec, _program(exercise)
    cases = [case.call for case in (*spec.examples, *spec.hidden)]
    told = [spec.starter, spec.generate or "", *cases, *spec.prompt.versions.values()]
    asked = (program.binds - program.imported) & words_in("\n".join(told))
    return asked | TopLevel(ast.parse(spec.setup).body).binds


def _needed(exercise: Exercise) -> set[str]:
    """The names that its code reads and does not define."""
    spec = exercise.spec
    own = f"{spec.setup}\n{spec.solution}"
    cases = (case.call for case in (*spec.examples, *spec.hidden, *spec.withheld))
    found: set[str] = set()
    for code in (own, *cases):
        uses = global_uses(parse_code(code).body)
        found |= {use.name for use in uses} - {use.name for use in uses if use.binds}
    bound: set[str] = set()
    taken_over: set[str] = set()  # As in `rows = rows[1:]`.
    for each in _program(exercise).statements:
        taken_over |= each.reads & each.binds - bound
        bound |= each.binds
    return (found - bound) | taken_over
