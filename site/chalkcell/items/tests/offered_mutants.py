"""Changes to the subject that a learner's tests could miss while they catch every wrong program."""

import ast
import contextlib
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

from chalkcell.items.environment import BUILD_SEED, environment
from chalkcell.items.exercise.yaml_text import entry, indented
from chalkcell.items.proof import CheckResult, proved
from chalkcell.problems import Problem, Refused
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.learner_tests.run_replies import FirstRun, read_first_run

from .compiled_tests import program_set
from .tests_runner import SuiteRunner, patience
from .tests_spec import WritingTests

MAX_MUTANTS = 100
MAX_OFFERED = 3
MAX_MISSED = 10
# Unlike a division by zero or a bad index, these show a broken program, and no forgotten rule.
_BROKEN = frozenset(("NameError", "TypeError", "AttributeError"))

_Failures = frozenset[tuple[str, int]]  # The solution's tests that fail, each with its line.


def offer_mutants(item: WritingTests, sandbox: Sandbox) -> CheckResult:
    spec = item.spec
    wrong = [spec.wrong(withheld=False), spec.wrong(withheld=True)]
    parts = [environment(item.all_data, sandbox), spec.code(withheld=True), wrong, spec.seconds]
    mutants = proved(["mutants of a subject", parts], lambda: _tried(item, sandbox))
    kept = [each for each in mutants if each["change"] not in spec.dismiss]
    caught = sum(bool(each["failures"]) for each in mutants)
    dismissed = sum(not each["failures"] for each in mutants if each not in kept)
    counts = Counter(mutants=len(mutants), caught=caught, dismissed=dismissed)
    return CheckResult(list(_notes(item, kept)), counts)


def _tried(item: WritingTests, sandbox: Sandbox) -> list[dict[str, Any]]:
    spec = item.spec
    with sandbox.session() as session:
        reply = session.call("mutation.mutate", {"code": spec.subject, "whole_program": False})
    every = reply.get("mutants", [])
    count = min(len(every), MAX_MUTANTS)
    mutants = [every[at * len(every) // count] for at in range(count)]
    programs = program_set(item, sandbox, spec.wrong(withheld=spec.exam), BUILD_SEED)
    withheld = program_set(item, sandbox, spec.wrong(withheld=True), BUILD_SEED).wrong
    changed = _loadable(item, sandbox, {str(at): each["code"] for at, each in enumerate(mutants)})
    with sandbox.session() as session:
        runner = SuiteRunner(spec, session, programs, item.all_data)
        reading, began = runner.read(spec.solution), time.monotonic()
        if not reading.get("compiled"):
            return []
        right = read_first_run(
            runner.run_all(spec.solution, reading, programs.right[0], spec.seconds)
        )
        if not right.is_worth_going_on:
            return []
        limit = patience(spec.seconds, time.monotonic() - began)

        def run_on(program: str) -> FirstRun:
            return read_first_run(runner.run_all(spec.solution, reading, program, limit))

        of_known = [found for it in programs.wrong.values() if (found := _failures(run_on(it)))]
        of_withheld = [found for it in withheld.values() if (found := _failures(run_on(it)))]
        tried = []
        for at, program in changed.items():
            found = _failures(run := run_on(program))
            # Whatever catches a wrong program in the site is then likely to catch this one too.
            covered = found in of_withheld or any(each <= found for each in of_known)
            hangs = any(not line for _, line in found)  # It would only slow every check down.
            is_needless = covered or hangs or _merely_crashes(run)
            tried.append({**mutants[int(at)], "failures": sorted(found), "needless": is_needless})
    return tried


def _failures(run: FirstRun) -> _Failures:
    found = [(name, line) for name, status, line in run.results if status == "failed"]
    return frozenset(found or ([] if run.ending == "passed" else [(run.test, 0)]))


def _merely_crashes(run: FirstRun) -> bool:
    return bool(run.failures) and all(_BROKEN.intersection(it.error.kinds) for it in run.failures)


def _loadable(item: WritingTests, sandbox: Sandbox, codes: dict[str, str]) -> dict[str, str]:
    """A change at the top level can keep a program from loading, and any test catches that."""
    try:
        return program_set(item, sandbox, codes, BUILD_SEED).wrong
    except Refused:
        pairs, half = list(codes.items()), len(codes) // 2
        parts = (pairs[:half], pairs[half:]) if half else ()
        return {id: it for part in parts for id, it in _loadable(item, sandbox, dict(part)).items()}


def _notes(item: WritingTests, mutants: list[dict[str, Any]]) -> Iterator[Problem]:
    # Of those that the same tests catch, one is enough.
    caught = [each for each in reversed(mutants) if each["failures"] and not each["needless"]]
    distinct = list({str(each["failures"]): each for each in caught}.values())
    missed = [each for each in mutants if not each["failures"]]
    offered = [*distinct[::-1][:MAX_OFFERED], *missed[:MAX_MISSED]]
    for number, mutant in enumerate(offered, 1):
        if mutant["failures"]:
            lead = "tests could catch every wrong program and still miss"
            advice = "add it under `mistakes`"
        else:
            lead = "no test in `solution` catches"
            advice = "if it is wrong, add a test, and add it under `mistakes`"
        message = f"{lead} `{mutant['change']}`; {advice}, or else put that text under `dismiss`"
        to_paste = _as_yaml(item, mutant, number)
        yield item.file.code_problem(("subject",), mutant["line"], f"{message}\n{to_paste}", "note")


def _as_yaml(item: WritingTests, mutant: dict[str, Any], number: int) -> str:
    subject = item.spec.subject
    code = _without_needless_brackets(subject, mutant["code"])
    id = f"line-{mutant['line']}-change-{number}"
    while id in item.spec.mistakes:
        id += "b"
    before, after = subject.split("\n"), code.split("\n")
    pairs = zip(before, after, strict=False)
    old, new = next(((a.strip(), b.strip()) for a, b in pairs if a != b), ("", ""))
    is_one_line = subject.replace(old, new) == code
    keys = {"replace": old, "with": new} if is_one_line else {"code": code}
    keys["says"] = "Is every rule in the task tested?"
    lines = "\n".join(entry(key, text) for key, text in keys.items())
    return indented(f"{id}:\n{indented(lines, 2)}", 2)


def _without_needless_brackets(subject: str, code: str) -> str:
    """A mutant has brackets around what was changed."""
    start = next((at for at, (a, b) in enumerate(zip(subject, code, strict=False)) if a != b), 0)
    if code[start] == "(":
        for end in (at for at in range(start, len(code)) if code[at] == ")"):
            bare = code[:start] + code[start + 1 : end] + code[end + 1 :]
            with contextlib.suppress(SyntaxError):
                return bare if ast.dump(ast.parse(bare)) == ast.dump(ast.parse(code)) else code
    return code
