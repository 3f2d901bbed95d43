"""Links each `uses` to the earlier exercises that it names, and brings their data files along."""

import difflib
import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from chalkcell.items.exercise.exercise_spec import is_exercise
from chalkcell.items.item import AnyItem
from chalkcell.problems import Problem, Problems

from .attachments import Attachment
from .data_files import files_reached, names_in_all
from .lesson_folder import item_paths
from .markdown.prose import item_id
from .model import Cell, Lesson, Page, Placement

Fault = Callable[[int, str], Problem]  # For the id at that place in a `uses`.


def listed_by(item: AnyItem) -> list[str]:
    return item.spec.uses if is_exercise(item) else []


def used_by(cell: Cell, lesson: Lesson) -> list[AnyItem] | None:
    """With those that they use in turn. None if one of its ids is in error."""
    listed = [each for each in lesson.used if each.id in cell.uses]
    reached = {part for each in listed for part in (each, *each.uses)}
    return (
        [each for each in lesson.used if each in reached] if len(listed) == len(cell.uses) else None
    )


def has_uses(lesson: Lesson) -> bool:
    cells = (cell for page in lesson.pages.values() for cell in page.cells)
    return any(map(listed_by, lesson.items.values())) or any(cell.uses for cell in cells)


def link_parts(lessons: Sequence[Lesson], problems: Problems) -> list[Lesson]:
    """An exercise whose `uses` is in error is left out, like one that cannot be read."""
    if not any(map(has_uses, lessons)):
        return list(lessons)
    linker = _Linker(lessons, problems)
    return [linker.link(lesson) for lesson in lessons]


class _Linker:
    def __init__(self, lessons: Sequence[Lesson], problems: Problems) -> None:
        self._problems = problems
        self._read = {id: item for lesson in lessons for id, item in lesson.items.items()}
        folders = {lesson.folder for lesson in lessons}
        root = lessons[0].folder.parent
        folders |= {each.path.parent for each in problems if each.path.parent.parent == root}
        self._ids = {item_id(path) for folder in folders for path in item_paths(folder)}
        self._order = {id: at for at, id in enumerate(self._read)}
        self._linked: dict[str, AnyItem] = {}
        self._passed: set[str] = set()  # The ids in the lessons before this one.

    def link(self, lesson: Lesson) -> Lesson:
        linked = self._with_parts(lesson) if has_uses(lesson) else lesson
        self._linked |= linked.items
        self._passed |= lesson.items.keys()
        return linked

    def _with_parts(self, lesson: Lesson) -> Lesson:
        files = {f.name: f for item in lesson.items.values() for f in item.all_data}
        files |= {file.name: file for file in lesson.data}
        items: list[AnyItem] = []
        used: list[AnyItem] = []
        for item in lesson.items.values():
            fault = functools.partial(_in_file, item)
            later = {id for id, at in self._order.items() if at > self._order[item.id]}
            if (parts := self._parts(listed_by(item), later, item.id, fault)) is not None:
                self._problems.add(*_clashes(parts, files, fault))
                self._linked[item.id] = _item_with(item, parts) if parts else item
                items.append(self._linked[item.id])
                used += parts
        for page in dict.fromkeys(lesson.pages.values()):
            below = self._read.keys() - self._passed
            used += self._used_by_cells(page, below, files)
        return _lesson_with(lesson, tuple(items), self._in_order(used))

    def _used_by_cells(
        self, page: Page, below: set[str], files: dict[str, Attachment]
    ) -> Iterator[AnyItem]:
        above: tuple[str, ...] = ()
        for part in page.parts:
            if isinstance(part, Placement):
                below.discard(part.id)
            elif isinstance(part, Cell):
                own = [id for id in part.uses if not (part.continues and id in above)]
                above, fault = part.uses, functools.partial(_in_fence, page, part)
                parts = self._parts(own, below, None, fault) or ()
                self._problems.add(*_clashes(parts, files, fault))
                yield from parts

    def _parts(
        self, ids: Sequence[str], later: set[str], own: str | None, fault: Fault
    ) -> tuple[AnyItem, ...] | None:
        objections = [self._objection(id, later, own) for id in ids]
        self._problems.add(*(fault(at, text) for at, text in enumerate(objections) if text))
        if any(objections):
            return None
        listed = [self._linked[id] for id in ids]
        return self._in_order(part for each in listed for part in (*each.uses, each))

    def _in_order(self, parts: Iterable[AnyItem]) -> tuple[AnyItem, ...]:
        return tuple(sorted(set(parts), key=lambda part: self._order[part.id]))

    def _objection(self, id: str, later: set[str], own: str | None) -> str:
        if id == own:
            return "an exercise cannot use itself; `uses` takes the ids of earlier exercises"
        if id not in self._ids:
            known = {e.casefold(): e for e in self._ids if e != own}
            close = difflib.get_close_matches(id[:100].casefold(), sorted(known), n=1)
            advice = "an id is the name of an exercise's file, without `.yaml`"
            advice = f"did you mean `{known[close[0]]}`?" if close else advice
            return f"the course has no exercise `{id[:100]}`; {advice}"
        item = self._read.get(id)
        if item and not (is_exercise(item) and "uses" in item.spec.own_keys()):
            what = "a quiz" if item.spec.family == "quiz" else f"of `kind: {item.spec.kind}`"
            return f"`{id}` is {what}, so its answer is no code to use"
        if id in later and own and (cycle := self._way(id, own)):
            way = " → ".join(f"`{each}`" for each in [own, *cycle])
            return f"these exercises use each other in a cycle: {way}; use only earlier ones"
        if id in later:
            advice = "move it up" if own else "link to it above this cell"
            return (
                f"`{id}` comes later in the course, and only an earlier one can be used; {advice}"
            )
        return "" if id in self._linked else f"`{id}` has errors of its own; mend those first"

    def _way(self, start: str, end: str) -> list[str]:
        """The shortest chain of `uses` from one to the other, if there is one."""
        ways, seen = [[start]], {start}
        for way in ways:
            if way[-1] == end:
                return way
            fresh = [id for id in listed_by(self._read[way[-1]]) if id not in seen]
            ways += [[*way, id] for id in fresh if id in self._read]
            seen.update(fresh)
        return []


def _in_file(item: AnyItem, at: int, message: str) -> Problem:
    return item.file.problem(("uses", at), message)


def _in_fence(page: Page, cell: Cell, _at: int, message: str) -> Problem:
    return Problem(page.path, cell.line, message)


def _files_of(part: AnyItem, names: Iterable[str]) -> dict[str, Attachment]:
    return files_reached(names, {file.name: file for file in part.all_data}.get)


def _needed_by(part: AnyItem) -> dict[str, Attachment]:
    """The files that its own code opens. A case that names one passes its name in."""
    assert is_exercise(part)
    return _files_of(part, names_in_all([part.spec.setup, part.spec.starter, part.spec.solution]))


def _clashes(
    parts: Sequence[AnyItem], files: dict[str, Attachment], fault: Fault
) -> Iterator[Problem]:
    """Adds their files to `files`, since all of a lesson's code runs in one folder."""
    for part in parts:
        for name, file in _needed_by(part).items():
            if files.setdefault(name, file) != file:
                message = f"`{part.id}` needs its own `{name}`, and this lesson has another"
                yield fault(0, f"{message} file of that name; rename one")


def _files_with(
    own: Sequence[Attachment], parts: Sequence[AnyItem], *, public: bool
) -> tuple[Attachment, ...]:
    """A file goes into the site only if the earlier part has put it there."""
    found = {file.name: file for file in own}
    groups = [(part, _needed_by(part)) for part in parts]
    groups += [(part, _files_of(part, part.spec.files_for_author())) for part in parts]
    for part, files in groups:
        for name, file in files.items():
            if not public or file in part.data:
                found.setdefault(name, file)
    return tuple(found.values())


# `serve` tells what has changed by identity, so the same inputs give the same object.
@functools.lru_cache(maxsize=256)
def _item_with(item: AnyItem, parts: tuple[AnyItem, ...]) -> AnyItem:
    private = {file.name for file in item.withheld_data}
    data = tuple(f for f in _files_with(item.data, parts, public=True) if f.name not in private)
    every = _files_with([*data, *item.withheld_data], parts, public=False)
    return replace(item, uses=parts, data=data, withheld_data=every[len(data) :])


@functools.lru_cache(maxsize=64)
def _lesson_with(lesson: Lesson, items: tuple[AnyItem, ...], used: tuple[AnyItem, ...]) -> Lesson:
    data = _files_with(lesson.data, used, public=True)
    return replace(lesson, items={item.id: item for item in items}, data=data, used=used)
