"""Turns an exercise's tests into its cases."""

import ast
import contextlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from chalkcell.course.data_files import names_in_all
from chalkcell.importing.notes import Notes
from chalkcell.items.exercise.exercise_spec import MAX_CASES
from chalkcell.problems import Refused
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.syntax.syntax_tree import called_name

from .arranging import Arrangement, arrange
from .draft_case import DraftCase
from .exercise_draft import ExerciseDraft, OriginalTest, ProvenExercise
from .original_suite import OriginalRun, OriginalSuite
from .proving import Agreement, DraftedTest
from .raised_errors import RaisedErrors
from .scratch_exercise import scratch_exercise

_LIKE_A_CHECK = re.compile("(?i)check|test|verify|compare|expect")
_NO_SOURCE = re.compile("OSError: (?:source code not available|could not get source code)")
_NOT_RUN = {
    "skipped": "it is skipped",
    "xfailed": "it is expected to fail",
    "xpassed": "it is expected to fail",
}


def convert_tests(
    draft: ExerciseDraft, tests: Sequence[OriginalTest], sandbox: Sandbox, notes: Notes
) -> ProvenExercise:
    """For tests that are each a piece of code of their own."""
    named = {str(at): test for at, test in enumerate(_that_can_fail(draft, tests, notes))}
    scripts = {name: test.code for name, test in named.items()}
    expecting = [name for name, test in named.items() if test.expects_solution]
    with scratch_exercise(draft, sandbox) as scratch:
        suite = OriginalSuite(scratch, {"scripts": scripts, "expect_solution": expecting})
        run = suite.run_all(draft.solution) if named else OriginalRun()
        if run.failure:
            notes.add(draft.place, f"the solution cannot be run: {run.failure}")
        return convert_suite(suite, run, named, notes)


def untried_exercise(draft: ExerciseDraft, tests: Sequence[OriginalTest] = ()) -> ProvenExercise:
    """A draft for the author to finish, with each test as it stands. It needs no sandbox."""
    drafted = {
        test: [DraftCase(test.code) if test.expects_solution else DraftCase(f"{test.code}\nTrue")]
        for test in tests
    }
    found = arrange(draft, drafted, dict.fromkeys(tests, ()), in_a_row=False)
    return ProvenExercise(draft, found.yaml(), tests, is_ready=False)


def convert_suite(
    suite: OriginalSuite, run: OriginalRun, tests: Mapping[str, OriginalTest], notes: Notes
) -> ProvenExercise:
    """`run` is that on the solution."""
    draft, passing = suite.scratch.draft, []
    for name, verdict in run.verdicts.items():
        if verdict.fails and _NO_SOURCE.match(verdict.error):
            cause = "a test was left out, since it reads the answer's source, and a case cannot"
            notes.add(tests[name].place, cause, "to rule out a shortcut, add `forbid`")
        elif verdict.fails:
            cause = (
                f"a test was left out, since the solution fails it in the sandbox: {verdict.error}"
            )
            notes.add(tests[name].place, cause, "mend one of them, and import again")
        elif verdict.status in _NOT_RUN:
            cause = f"a test was left out, since {_NOT_RUN[verdict.status]}"
            notes.add(tests[name].place, cause, "to have it, remove that mark and import again")
        else:
            passing.append(name)
    drafted = {}
    for name, reply in zip(passing, suite.drafted(passing), strict=True):
        if "forms" in reply:
            seconds = run.verdicts[name].seconds
            drafted[tests[name]] = DraftedTest(name, _forms(reply), reply["files"], seconds)
        elif "fault" in reply:
            cause = f"a test was left out, since {reply['fault']}"
            notes.add(tests[name].place, cause, "write its checks as cases")
        else:
            notes.add(tests[name].place, "a test was left out, since it does not use the answer")
    drafted = dict(sorted(drafted.items(), key=lambda pair: pair[0].place))
    others = tests.keys() - {each.name for each in drafted.values()}
    agreement = Agreement(suite, drafted, others, notes)
    try:
        found = agreement.reached()
    except Refused as refusal:
        notes.add(draft.place, f"no case could be tried: {refusal.problems[0].message}")
        found = Arrangement(draft, [], [])
    _note_changes(found, notes)
    code = [draft.setup, *found.setup, draft.starter, draft.solution]
    named = names_in_all([*code, *(case.call for case in found.cases)])
    yaml, starter_passes = found.yaml(), agreement.starter_passes
    return ProvenExercise(draft, yaml, found.tests, found.is_ready, starter_passes, named)


def _forms(reply: Mapping[str, Any]) -> list[list[DraftCase]]:
    first, *others = ([DraftCase.read(case) for case in form] for form in reply["forms"])
    by_truth = [case.by_truth or case for case in first]
    return [first, *[by_truth] * (by_truth != first), *others]


def _that_can_fail(
    draft: ExerciseDraft, tests: Sequence[OriginalTest], notes: Notes
) -> list[OriginalTest]:
    raised, kept = RaisedErrors(), []
    modules = (
        it.decode(errors="replace") for name, it in draft.files.items() if name.endswith(".py")
    )
    for code in [*modules, draft.setup]:
        raised.learn(_parsed(code))
    for test in tests:
        raised.learn(tree := _parsed(test.code))
        raised.ignore(re.findall(r"(?m)^\s*def (\w+)", draft.solution))
        if test.expects_solution or not tree or raised.of(tree):
            kept.append(test)
            for call in () if test.expects_solution else _idle_checks(tree, raised, draft.solution):
                cause = f"`{call[:60]}` raises no error at a wrong result, so no case checks that"
                notes.add(test.place, cause, "write it as an `assert`, and import again")
        else:
            cause = "a test was left out, since nothing in it raises an error at a wrong answer"
            notes.add(test.place, cause)
    return kept


def _idle_checks(test: ast.Module | None, raised: RaisedErrors, solution: str) -> list[str]:
    """Calls of a helper that is named like a check, and at most prints its verdict."""
    calls = [each for each in (test.body if test else ()) if isinstance(each, ast.Expr)]
    named = [each for each in calls if _LIKE_A_CHECK.search(called_name(each.value))]
    helpers = [each for each in named if f"def {called_name(each.value)}(" not in solution]
    return [ast.unparse(each) for each in helpers if not raised.of(each)]


def _parsed(code: str) -> ast.Module | None:
    """None for code that only the sandbox's Python may read."""
    with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.parse(code)
    return None


def _note_changes(found: Arrangement, notes: Notes) -> None:
    for case, test in ((each, it) for each in found.cases for it in each.tests):
        if case.draft.is_whole:
            cause = "a test is kept whole, so a learner is told only that it failed"
            notes.add(test.place, cause, "for fuller feedback, write its checks as cases")
        if case.draft.equals_bool:
            cause = "where a test expects `True` or `False`, its case does not let 1 or 0 pass"
            notes.add(
                found.exercise.place, cause, "if those are right too, put `bool(…)` around the call"
            )
        if case.group == "withheld" and test.group != "withheld":
            cause = "a case is withheld from the site, since it holds a solution to compare with"
            notes.add(test.place, cause, "for random cases in the page, write `generate`")
        for name in sorted(names_in_all([case.call]) & {*found.exercise.secret_files}):
            if name.endswith(".py"):
                cause = f"a withheld case needs `{name}`, which an answer can import in `grade` too"
                advice = "if it holds a solution, put its results in the case in place of its name"
                notes.add(test.place, cause, advice)
    paid = Counter(test.place for case in found.cases for test in case.tests[:1] if test.points)
    for place in (each for each, cases in paid.items() if cases > 1 and len(paid) > 1):
        cause = "this test's points are shared among its cases, so an answer can earn part of them"
        notes.add(place, cause)
    if any(len(found.in_group(group)) == MAX_CASES for group in ("examples", "hidden", "withheld")):
        cause = f"a group holds {MAX_CASES} cases at most, and any further ones were left out"
        notes.add(found.exercise.place, cause, "draw such cases with `generate`")
