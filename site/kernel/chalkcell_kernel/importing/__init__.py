"""The jobs of `chalkcell import`. They read code here, since it may be too new for the host.

In each request, `code` is all that may import a package. A job that is given several tests answers
for as many as it has time for.
"""

import ast
import contextlib
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from chalkcell_grader.errors.tracebacks import summary
from chalkcell_grader.running.interruption import Interruption
from chalkcell_grader.syntax.syntax_tree import words_in

from .clean_runs import AnswerRuns
from .code_templates import binds_of, code_of, reads_of, statements
from .flattening import Flattener
from .linking import ANSWER, Linker
from .original_runs import collected, module_verdicts, provide_nose, provide_pytest, script_verdicts
from .outline import docstrings, starter_for
from .pruning import PrunedTests
from .script_cases import ScriptCases, TestScript
from .script_writer import NotFlattened
from .source_files import SourceFiles, Unreadable

_MOST_REPLAYED = 30
_Reply = dict[str, Any]


def link(
    code: str,
    files: dict[str, Any],
    tests: list[str],
    solution: str,
    starter: str | None,
    packages: list[str],
) -> _Reply:
    """Nothing runs here."""
    warnings.simplefilter("ignore")
    sources = SourceFiles(files)
    try:
        for key in (*tests, solution):
            sources.parse(key)
        linker = Linker(sources, tests, solution, starter, packages)
        programs = {key: linker.program(key) for key in (solution, starter) if key}
        given = set(linker.module_names.values())
        modules: dict[str, str] = {}
        while waiting := linker.module_names.keys() - modules.keys():
            modules |= {key: linker.program(key) for key in waiting}
    except Unreadable as fault:
        return {"unreadable": fault.args}
    body, defined = [it for part in linker.parts.values() for it in part], sources.defined(solution)
    if not linker.has_import:  # The tests were written to run below the solution.
        body = [each for each in body if not (binds_of([each]) and binds_of([each]) <= defined)]
        body[:0] = statements(f"from {ANSWER} import *")
    pruned = PrunedTests(body, linker.missing)
    words = set(words_in(code_of(pruned.body)))
    return {
        "module": code_of(pruned.body),
        "uses_solution": linker.has_import or bool(reads_of(body) & defined),
        "labels": pruned.labels,
        "left_out": [(name, line, it.module, it.name) for name, line, it in pruned.left_out],
        "solution": programs[solution],
        "starter": programs[starter] if starter else starter_for(programs[solution], words, given),
        "modules": {key: (linker.module_names[key], text) for key, text in modules.items()},
        "docstrings": {
            key: list(docstrings(sources.tree(key), words & set(words_in(programs[solution]))))
            for key in programs
        },
        "test_docstring": ast.get_docstring(sources.tree(tests[-1])),
    }


def run_originals(
    code: str, program: str, rules: dict[str, Any], tests: dict[str, Any], done: list[str]
) -> _Reply:
    """`tests` has a `module`, or `scripts` by name."""
    _provide_tools(code)
    verdicts: dict[str, Any] = {}
    waiting = {name: it for name, it in tests.get("scripts", {}).items() if name not in done}
    try:
        runs = AnswerRuns(program, rules["setup"], rules["uses"])
        if "module" in tests:
            verdicts.update(module_verdicts(runs, tests["module"], done))
        verdicts.update(zip(waiting, script_verdicts(runs, list(waiting.values())), strict=True))
    except Interruption as interruption:
        current = next((name for name in waiting if name not in verdicts), None)
        return {"verdicts": verdicts, "stopped_at": current or [*interruption.args, ""][0]}
    except BaseException as error:
        return {"verdicts": verdicts, "failure": summary(error)}
    return {"verdicts": verdicts}


def draft_cases(
    code: str, program: str, rules: dict[str, Any], tests: dict[str, Any], names: list[str]
) -> _Reply:
    """For each of the tests that are named, the ways to write it as cases."""
    _provide_tools(code)
    runs = AnswerRuns(program, rules["setup"], rules["uses"])
    runs.watch_files()
    scripts = _module_scripts(runs, tests["module"]) if "module" in tests else _own_scripts(tests)
    drafted = []
    with contextlib.suppress(Interruption):
        for name in names:
            runs.opened = set()
            drafted.append(_drafted(scripts(name), runs) | {"files": sorted(runs.opened)})
    return {"drafted": drafted}


def _provide_tools(code: str) -> None:
    warnings.simplefilter("ignore")
    provide_nose()
    if "chalkcell_pytest" in code:
        provide_pytest()


def _own_scripts(tests: dict[str, Any]) -> Callable[[str], Iterator[TestScript]]:
    def scripts(name: str) -> Iterator[TestScript]:
        yield TestScript(
            ast.parse(tests["scripts"][name]).body, [], name in tests["expect_solution"]
        )

    return scripts


def _module_scripts(runs: AnswerRuns, module: str) -> Callable[[str], Iterator[TestScript]]:
    tests: Sequence[Any] = collected(runs, module)
    places = {test.name: at for at, test in enumerate(tests)}
    flattener = Flattener(module, runs.given_names, runs.imported_names)

    def scripts(name: str) -> Iterator[TestScript]:
        test = tests[places[name]]
        yield flattener.script([test])
        # It may rely on what the tests before it have left behind.
        earlier = [each for each in tests[: places[name]] if each.classes == test.classes]
        if 0 < len(earlier) <= _MOST_REPLAYED:
            yield flattener.script([*earlier, test])

    return scripts


def _drafted(scripts: Iterator[TestScript], runs: AnswerRuns) -> _Reply:
    """From the first of the scripts that the solution passes."""
    fault = ""
    try:
        for script in scripts:
            cases = ScriptCases(script, runs)
            if not cases.uses_the_answer:
                return {"is_idle": True}
            try:
                return {"forms": cases.forms()}
            except Interruption:
                raise
            except BaseException as error:
                fault = fault or f"it does not work as a case, where it raises {summary(error)}"
    except NotFlattened as cause:
        fault = str(cause)
    except Exception as error:
        fault = f"its code could not be rewritten ({summary(error)})"
    return {"fault": fault}
