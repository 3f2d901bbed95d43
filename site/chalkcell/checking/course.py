"""Runs every proof that applies to a course, on every core."""

import functools
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..compiling.course import Compiled, CompiledCourse
from ..compiling.examiner import Examiner
from ..compiling.exercise import CompiledExercise, compile_exercise
from ..compiling.quiz import CompiledQuiz, compile_quiz
from ..course.model import Course, Exercise, Item
from ..problems import Problem, Problems, Refused
from ..render.site import render_site
from ..sandbox.pool import Sandbox
from .cells import cell_problems, distinct_cells
from .fairness import unfair_cases
from .links import dead_anchors
from .mistakes import mistake_problems
from .mutation import mutation_of
from .quizzes import repeated_texts, unsteady_outputs
from .selection import Selection
from .solution import generator_problems, solution_problems
from .survivors import survivor_findings, undismissed

# Told what is being done, how many of its steps are done, and how many there are.
Progress = Callable[[str, int, int], None]


@dataclass
class Result:
    problems: list[Problem] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # What was examined.
    compiled: list[Compiled] = field(default_factory=list)


_Task = Callable[[], Result]


def check_course(course: Course, chosen: Selection, sandbox: Sandbox, progress: Progress) -> Result:
    total = Result(list(chosen.problems))

    def perform(stage: str, tasks: list[_Task]) -> None:
        progress(stage, 0, len(tasks))
        for done, result in enumerate(sandbox.map(_attempt, tasks), 1):
            total.problems += result.problems
            total.counts += result.counts
            total.compiled += result.compiled
            progress(stage, done, len(tasks))

    tasks: list[_Task] = [functools.partial(_compile, item, sandbox) for item in chosen.items]
    for lesson in chosen.lessons:
        total.problems += dead_anchors(course, lesson)
        for copies in distinct_cells(lesson):
            tasks.append(_task("cells", cell_problems, lesson, copies, sandbox))
    for item in chosen.items:
        if isinstance(item, Exercise):
            total.problems += [finding.problem(item.file) for finding in unfair_cases(item)]
        else:
            total.problems += repeated_texts(item, course.spec.languages)
    perform("Running cells and solutions", tasks)
    # A template may count on any part of the course, so only the whole of it is a fair test.
    is_whole = len(chosen.lessons) == len(course.lessons)
    if course.spec.templates and is_whole and _can_be_built(course, total.compiled):
        perform("Trying templates", [functools.partial(_render, course, total.compiled, sandbox)])
    perform("Trying wrong programs", [t for item in total.compiled for t in _proofs(item, sandbox)])
    return Result(list(Problems(total.problems)), total.counts)


def _attempt(task: _Task) -> Result:
    try:
        return task()
    except Refused as refusal:
        return Result(list(refusal.problems))


def _task(counted: str, find: Callable[..., list[Problem]], *arguments: object) -> _Task:
    return lambda: Result(find(*arguments), Counter([counted]))


def _compile(item: Item, sandbox: Sandbox) -> Result:
    if isinstance(item, Exercise):
        return Result(compiled=[compile_exercise(item, sandbox)])
    return Result(compiled=[compile_quiz(item, sandbox)])


def _can_be_built(course: Course, compiled: list[Compiled]) -> bool:
    is_read = all(problem.severity != "error" for problem in course.problems)
    return is_read and len(compiled) == len(list(course.items()))


def _render(course: Course, compiled: list[Compiled], sandbox: Sandbox) -> Result:
    items = {(c.quiz if isinstance(c, CompiledQuiz) else c.exercise).id: c for c in compiled}
    render_site(CompiledCourse(course, sandbox.packages, items))
    return Result()


def _proofs(compiled: Compiled, sandbox: Sandbox) -> Iterator[_Task]:
    if isinstance(compiled, CompiledQuiz):
        yield _task("quizzes", unsteady_outputs, compiled, sandbox)
        return
    spec, examiner = compiled.exercise.spec, compiled.examiner(sandbox)
    yield functools.partial(_mutate, compiled, examiner)
    yield _task("exercises", solution_problems, compiled, examiner)
    if spec.generate:
        yield _task("generators", generator_problems, compiled, examiner)
    for program in spec.wrong_programs():
        yield _task("wrong programs", mistake_problems, compiled, examiner, *program)


def _mutate(compiled: CompiledExercise, examiner: Examiner) -> Result:
    exercise, mutation = compiled.exercise, mutation_of(compiled, examiner)
    alive, left = len(mutation.survivors), len(undismissed(exercise, mutation))
    counts = Counter(mutants=mutation.tried, caught=mutation.tried - alive, dismissed=alive - left)
    findings = survivor_findings(exercise, mutation)
    return Result([finding.problem(exercise.file) for finding in findings], counts)
