"""Runs every proof that applies to a course, on every core."""

import functools
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from chalkcell.compiled_course import Compiled, CompiledCourse
from chalkcell.course.model import Course, Exercise, Item
from chalkcell.items.exercise.compiled_exercise import CompiledExercise, compile_exercise
from chalkcell.items.exercise.exercise_runner import ExerciseRunner
from chalkcell.items.exercise.proofs.fairness import unfair_cases
from chalkcell.items.exercise.proofs.mutation_testing import mutation_of
from chalkcell.items.exercise.proofs.solution import generator_problems, solution_problems
from chalkcell.items.exercise.proofs.survivors import survivor_findings, undismissed
from chalkcell.items.exercise.proofs.wrong_programs import mistake_problems
from chalkcell.items.quiz.compiled_quiz import CompiledQuiz, compile_quiz
from chalkcell.items.quiz.quiz_problems import repeated_texts, unsteady_outputs
from chalkcell.problems import Problem, Problems, Refused
from chalkcell.render.site import render_site
from chalkcell.sandbox.pool import Sandbox

from .cell_problems import cell_problems, distinct_cells
from .dead_links import dead_anchors
from .selection import Selection

# Told what is being done, how many of its steps are done, and how many there are.
StageProgress = Callable[[str, int, int], None]


@dataclass
class CheckResult:
    problems: list[Problem] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # What was examined.
    compiled: list[Compiled] = field(default_factory=list)


_Task = Callable[[], CheckResult]


def check_course(
    course: Course, chosen: Selection, sandbox: Sandbox, progress: StageProgress
) -> CheckResult:
    total = CheckResult(list(chosen.problems))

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
    return CheckResult(list(Problems(total.problems)), total.counts)


def _attempt(task: _Task) -> CheckResult:
    try:
        return task()
    except Refused as refusal:
        return CheckResult(list(refusal.problems))


def _task(counted: str, find: Callable[..., list[Problem]], *arguments: object) -> _Task:
    return lambda: CheckResult(find(*arguments), Counter([counted]))


def _compile(item: Item, sandbox: Sandbox) -> CheckResult:
    if isinstance(item, Exercise):
        return CheckResult(compiled=[compile_exercise(item, sandbox)])
    return CheckResult(compiled=[compile_quiz(item, sandbox)])


def _can_be_built(course: Course, compiled: list[Compiled]) -> bool:
    is_read = all(problem.severity != "error" for problem in course.problems)
    return is_read and len(compiled) == len(list(course.items()))


def _render(course: Course, compiled: list[Compiled], sandbox: Sandbox) -> CheckResult:
    items = {(c.quiz if isinstance(c, CompiledQuiz) else c.exercise).id: c for c in compiled}
    render_site(CompiledCourse(course, sandbox.packages, items))
    return CheckResult()


def _proofs(compiled: Compiled, sandbox: Sandbox) -> Iterator[_Task]:
    if isinstance(compiled, CompiledQuiz):
        yield _task("quizzes", unsteady_outputs, compiled, sandbox)
        return
    spec, runner = compiled.exercise.spec, compiled.runner(sandbox)
    yield functools.partial(_mutate, compiled, runner)
    yield _task("exercises", solution_problems, compiled, runner)
    if spec.generate:
        yield _task("generators", generator_problems, compiled, runner)
    for program in spec.wrong_programs():
        yield _task("wrong programs", mistake_problems, compiled, runner, *program)


def _mutate(compiled: CompiledExercise, runner: ExerciseRunner) -> CheckResult:
    exercise, mutation = compiled.exercise, mutation_of(compiled, runner)
    alive, left = len(mutation.survivors), len(undismissed(exercise, mutation))
    counts = Counter(mutants=mutation.tried, caught=mutation.tried - alive, dismissed=alive - left)
    findings = survivor_findings(exercise, mutation)
    return CheckResult([finding.problem(exercise.file) for finding in findings], counts)
