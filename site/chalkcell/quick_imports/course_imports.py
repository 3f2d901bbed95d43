"""Which packages a course's code imports together, and so which snapshots are worth making."""

import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from chalkcell.course.model import Course, Lesson
from chalkcell.packages import Packages
from chalkcell.packages.wheel_metadata import module_names
from chalkcell_grader.syntax.likely_imports import likely_imports
from chalkcell_grader.syntax.syntax_tree import words_in

MAX_SNAPSHOTS = 8
# Imported without being named: by a chain of cells, and by `median`, `percentile` and `unique`.
_ALWAYS = ("numpy.random", "numpy.ma")
_SHOWN_KEYS = ("setup", "starter", "subject")


@dataclass(frozen=True)
class WantedSnapshot:
    wheels: frozenset[str]
    modules: list[str]
    private_modules: list[str]  # Only code that learners do not see names these.


def wanted_snapshots(course: Course, packages: Packages) -> list[WantedSnapshot]:
    """The smaller ones first, since a larger one is made on top of them."""
    existing = _modules_in(packages)

    def wheels_for(modules: Iterable[str]) -> frozenset[str]:
        tops = {name.partition(".")[0] for name in modules}
        return frozenset(wheel for top in tops for wheel in packages.by_module.get(top, ()))

    jobs: list[set[str]] = []
    uses: Counter[frozenset[str]] = Counter()
    for lesson in course.lessons:
        own = [_imports(code, lesson) for code in _jobs(lesson)]
        uses.update([*map(wheels_for, own), wheels_for(set().union(*own))])
        jobs += own
    # An answer may import a package that the course lists and none of its own code does.
    used = {wheel for wheels in uses for wheel in wheels}
    used |= {wheel for wheels in packages.by_module.values() for wheel in wheels[1:]}
    for top, wheels in packages.by_module.items():
        if wheels[0] not in used and not top.startswith(("_", "test")):
            jobs.append({top})
            uses[wheels_for([top])] += 0
    del uses[frozenset()]
    shown = set(_ALWAYS).union(*map(shown_imports, course.lessons), packages.by_module)

    def wanted(wheels: frozenset[str]) -> WantedSnapshot:
        fitting = (job for job in [*jobs, set(_ALWAYS)] if wheels_for(job) <= wheels)
        named = set[str]().union(*fitting)
        modules = (named | {name.partition(".")[0] for name in named}) & existing
        return WantedSnapshot(wheels, sorted(modules & shown), sorted(modules - shown))

    chosen = [wheels for wheels, _ in uses.most_common(MAX_SNAPSHOTS)]
    chosen.sort(key=lambda wheels: (len(wheels), sorted(wheels)))
    return [each for each in map(wanted, chosen) if each.modules]


def shown_imports(lesson: Lesson) -> set[str]:
    """The modules that are imported by code that learners see."""
    cells = [cell.code for page in lesson.pages.values() for cell in page.cells]
    specs = [vars(item.spec) for item in lesson.items.values()]
    return _imports(
        [*cells, *(spec.get(key) or "" for spec in specs for key in _SHOWN_KEYS)], lesson
    )


def _jobs(lesson: Lesson) -> Iterator[list[str]]:
    for cell in (cell for page in lesson.pages.values() for cell in page.cells):
        yield [*cell.earlier, cell.code]
    for item in lesson.items.values():
        yield [code for each in (*item.uses, item) for code in each.spec.code(withheld=True)]


def _imports(sources: list[str], lesson: Lesson) -> set[str]:
    """With those of the lesson's own modules that the code names."""
    unread = {file.name: file for file in lesson.data if file.name.endswith(".py")}
    sources = list(sources)
    for code in sources if unread else ():
        named = [name for name in unread if name.split("/")[0].split(".")[0] in words_in(code)]
        sources += [unread.pop(name).content.decode(errors="replace") for name in named]
    return set(likely_imports(sources))


def _modules_in(packages: Packages) -> set[str]:
    modules: set[str] = set()
    for wheel in packages.wheels:
        with zipfile.ZipFile(wheel.file.path) as archive:
            members = archive.namelist()
        for name in module_names(members):
            parts = name.split(".")
            # A namespace package has no file of its own.
            modules.update(".".join(parts[: count + 1]) for count in range(len(parts)))
    return modules
