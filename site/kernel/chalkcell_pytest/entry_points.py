"""The jobs for an exercise of `kind: tests`. In each, `code` names what to import first."""

import ast
import contextlib
import re
import sys
import time
import traceback
import warnings
from collections.abc import Sequence
from typing import Any

import pytest

from chalkcell_grader.errors.tracebacks import (
    LEARNER_FILE,
    describe,
    make_room,
    register_source,
    summary,
)
from chalkcell_grader.learner_tests.catch_text import failure_blocks, status_line, tests_feedback
from chalkcell_grader.learner_tests.catching import judge_tests
from chalkcell_grader.learner_tests.run_replies import read_first_run, read_reading
from chalkcell_grader.running.displaying import provide_display
from chalkcell_grader.running.forbid import Forbidden
from chalkcell_grader.running.interruption import Interruption, OutOfTime, let_interruptions_through
from chalkcell_grader.running.reset import SavedModules, seed_randomness
from chalkcell_grader.running.runner import MAX_ANSWER_CHARACTERS
from chalkcell_grader.syntax.syntax_tree import imported_modules, same_program
from chalkcell_grader.words import Words
from chalkcell_kernel.captured_output import CapturedOutput
from chalkcell_kernel.stepping.recorder import Recorder

from .assert_values import rewrite_asserts
from .collection import UnusableTest
from .concealment import conceal, scatter_memory
from .lasting_state import keeps_no_state
from .private_pytest import reveal_pytest
from .source_remarks import remarks_on
from .suite import Suite
from .tested_program import MODULE, compile_program, load_program, offered_names, packed, unpacked

MAX_PRINTED = 2000
MAX_DESCRIBED = 3
# Tests that name none of these give the same result every time, and so need fewer runs.
_UNSTEADY = re.compile(
    r"\b(?:time|datetime|os|secrets|uuid|seed|Random|SystemRandom|default_rng|tempfile|hash|object"
    r"|getattr|eval|exec|__import__|importlib|gc|id(?!\s*=))\b"
)

_Reply = dict[str, Any]


def prepare_programs(
    code: str, setup: str, subject: str, programs: list[tuple[str, str]]
) -> _Reply:
    """Each of `programs` comes with its salt. One that cannot be loaded ends the list."""
    found: list[str] = []
    names: list[str] = []
    sys.stdout = CapturedOutput().stream
    for program, salt in programs:
        try:
            inside: dict[str, Any] = {"__name__": MODULE}
            sys.modules[MODULE] = type(sys)(MODULE)
            exec(compile(setup, "<setup>", "exec"), inside)
            exec(compile(program, "<subject>", "exec"), inside)
            names = names or offered_names(setup, subject)
            if missing := [name for name in names if name not in inside]:
                raise NameError(f"it does not define `{missing[0]}`, as `subject` does")
            found.append(packed(compile_program(setup, program, salt)))
        except BaseException as error:
            places = [(it.filename, it.lineno) for it in traceback.extract_tb(error.__traceback__)]
            places += [(error.filename or "", error.lineno)] if type(error) is SyntaxError else []
            file, line = ([("", 1)] + [it for it in places if it[0].startswith("<s")])[-1]
            cause = "it ran out of time" if isinstance(error, OutOfTime) else summary(error)
            return {"programs": found, "fault": cause, "line": line, "in_setup": file == "<setup>"}
    codes = {f"{setup}\n{program}" for program, _ in programs}
    imports = sorted({name for each in codes for name in imported_modules(each)})
    stateless = keeps_no_state("\n".join(codes), imports, is_tests=False)
    return {"programs": found, "names": names, "imports": imports, "stateless": stateless}


def read(code: str, tests: str, names: list[str], starter: str, forbid: list[str]) -> _Reply:
    """Compile the tests, once for all their runs. None of the learner's code runs here."""
    try:
        if len(tests) > MAX_ANSWER_CHARACTERS:
            raise ValueError(f"an answer may have {MAX_ANSWER_CHARACTERS:,} characters at most")
        with warnings.catch_warnings(action="ignore"):
            tree, forbidden = ast.parse(tests, LEARNER_FILE), Forbidden(forbid)
            remarks = remarks_on(tests, tree, names)
            if forbid:
                forbidden.scan(tests, tree.body, "")
            compiled = packed(_compiled(tests, tree))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"error": vars(describe(error, tests, "top"))}
    return {
        "compiled": None if forbidden.found else compiled,
        "forbidden": [(line, entry) for entry, line in forbidden.found.items()],
        "untouched": same_program(tests, starter),
        "remarks": remarks,
        "imports": imported_modules(tests),
        "unsteady": bool(_UNSTEADY.search(tests)),
        "stateless": keeps_no_state(tests, imported_modules(tests), is_tests=True),
    }


def _compiled(tests: str, tree: ast.Module) -> Any:
    rewrite_asserts(tree)
    if "except" in tests:
        let_interruptions_through(tree)
    return compile(tree, LEARNER_FILE, "exec", dont_inherit=True)


def _begin(compiled: str, program: str, names: Sequence[str], output: CapturedOutput) -> Suite:
    reveal_pytest()
    scatter_memory()
    seed_randomness(0)
    provide_display()
    sys.stdout = sys.stderr = CapturedOutput().stream
    suite = Suite(unpacked(compiled), load_program(program, names))
    sys.stdout = sys.stderr = output.stream
    return suite


def run_all(code: str, tests: str, compiled: str, program: str, names: list[str]) -> _Reply:
    """Every test, with why the first few failed."""
    return _run_all(tests, compiled, program, names, CapturedOutput(), shows=False)


def _run_all(
    tests: str, compiled: str, program: str, names: list[str], output: CapturedOutput, shows: bool
) -> _Reply:
    suite, modules, begun = _begin(compiled, program, names, output), SavedModules(), 0
    results: list[tuple[str, str, int]] = []
    failures: list[_Reply] = []
    register_source(tests)
    conceal()
    try:
        for each in suite.run():
            printed, line = output.text[begun:][:MAX_PRINTED] if output.length > begun else "", 0
            if each.error and each.status == "failed":
                line = _last_line(each.error)
                if len(failures) < MAX_DESCRIBED:
                    failures.append(_failure(each.test.name, each.error, tests, printed))
            results.append((each.test.name, each.status, line))
            if shows:
                output.stream.write(status_line(each.test.name, each.status))
            begun = output.length
    except OutOfTime:
        return {"ending": "timeout", "test": suite.current}
    except pytest.skip.Exception:
        results = []
    except BaseException as error:
        modules.restore_builtins()
        failures = [_failure("", error, tests, output.text[:MAX_PRINTED])]
    return {"results": results, "failures": failures}


def _last_line(error: BaseException) -> int:
    frames = traceback.walk_tb(error.__traceback__)
    return ([0] + [line for frame, line in frames if frame.f_code.co_filename == LEARNER_FILE])[-1]


def _failure(test: str, error: BaseException, tests: str, printed: str) -> _Reply:
    make_room(error)
    described = vars(describe(error, tests))
    if isinstance(error, UnusableTest):
        described |= {"frames": [(error.line, "<module>")], "kinds": ["pytest"], "columns": []}
        described |= {"cause": error.id, "details": error.details}
    if described["cause"] == "assertion":  # Its values say more.
        described["cause"] = ""
    return {"test": test, "error": described, "printed": printed}


def run_until_failure(
    code: str, compiled: str, program: str, names: list[str], left_out: list[str]
) -> _Reply:
    """It is never told whether the program is right, so neither can a test find that out."""
    suite = _begin(compiled, program, names, CapturedOutput())
    conceal()
    return _until_failure(suite, left_out)


def run_together(
    code: str,
    compiled: str,
    programs: list[str],
    names: list[str],
    left_out: list[str],
    spare_seconds: float,
) -> _Reply:
    """For a page, if neither tests nor programs keep any state. It ends at a run that hangs."""
    reveal_pytest()
    sys.stdout = sys.stderr = CapturedOutput().stream
    tests, began, subjects = unpacked(compiled), time.monotonic(), []
    runs: list[_Reply] = []
    for program in programs:
        seed_randomness(0)
        subjects.append(load_program(program, names))
    conceal()
    for subject in subjects:
        had_its_time = time.monotonic() - began < spare_seconds
        sys.modules[MODULE] = subject
        run = _until_failure(Suite(tests, subject), left_out)
        if run["ending"] == "timeout":
            return {"runs": [*runs, run] if had_its_time else runs}
        runs.append(run)
    return {"runs": runs}


def _until_failure(suite: Suite, left_out: list[str]) -> _Reply:
    try:
        failed = next((it for it in suite.run(set(left_out)) if it.status == "failed"), None)
    except OutOfTime:
        return {"ending": "timeout", "test": suite.current}
    except pytest.skip.Exception:
        failed = None
    except BaseException:
        return {"ending": "failed", "test": ""}
    return {"ending": "failed", "test": failed.test.name} if failed else {"ending": "passed"}


def judge_in_page(
    words: Words,
    code: str,
    tests: str,
    reading: object,
    first: object,
    runs: list[tuple[int | None, object]],
    count: int,
) -> Any:
    return tests_feedback(judge_tests(tests, reading, first, runs, count), words)


def show_run(words: Words, code: str, tests: str, program: str, names: list[str]) -> _Reply:
    """What Run shows: each test on the right program, after what it printed."""
    reading, output = read(code, tests, names, "", []), CapturedOutput()
    if error := read_reading(reading).error:
        blocks = failure_blocks(error, tests, words)
        return {"ending": "raised", "blocks": blocks, "line": error.line}
    run = read_first_run(_run_all(tests, reading["compiled"], program, names, output, shows=True))
    printed = output.text
    if run.ending == "timeout":
        printed += words.label("It ran out of time. Is there a loop that never ends?") + "\n"
    elif not (run.results or run.failures):
        printed += words.label("No test was found. A test's name begins with test_.") + "\n"
    if not run.failures:
        return {"ending": "finished", "printed": printed}
    error = run.failures[0].error
    blocks = failure_blocks(error, tests, words)
    return {"ending": "raised", "printed": printed, "blocks": blocks, "line": error.line}


def record_steps(words: Words, code: str, tests: str, program: str, names: list[str]) -> _Reply:
    """What Step shows: the tests on the right program, up to the first that fails."""
    reading, recorder = read(code, tests, names, "", []), Recorder()
    ending: _Reply = {"call": None, "blocks": []}
    error = read_reading(reading).error
    try:
        if not error:
            suite = _begin(reading["compiled"], program, names, recorder.output)
            with recorder.recording(), contextlib.suppress(pytest.skip.Exception):
                for each in suite.run():
                    if each.error and each.status == "failed":
                        raise each.error
            recorder.finish(None, None)
    except Interruption:
        ending["cut"] = True
    except BaseException as failure:
        error = read_reading(_failure("", failure, tests, "")).error
    if error:
        ending["blocks"] = failure_blocks(error, tests, words)
    return {"steps": recorder.steps, "printed": recorder.output.text, **ending}
