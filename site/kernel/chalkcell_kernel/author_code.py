"""The parts of building and judging exercises and quizzes that run their author's code."""

import contextlib
import functools
import numbers
import os
import random
import traceback
from collections.abc import Iterable, Sequence
from typing import Any

from chalkcell_grader.feedback.verdict_text import Feedback, feedback
from chalkcell_grader.judging.answer_key import Key
from chalkcell_grader.judging.case_marks import CompareResult, compare_arguments, load_compare
from chalkcell_grader.judging.judge import Verdict, best_of, is_settled, judge
from chalkcell_grader.running.interface import interface_of
from chalkcell_grader.running.interruption import OutOfTime
from chalkcell_grader.running.outcomes import read_attempt
from chalkcell_grader.values import Plain, Wire, decode
from chalkcell_grader.words import PartLink, Words


def judge_in_page(
    words: Words,
    key: str,
    code: str,
    runs: list[list[str]],
    language: str,
    exam: bool = False,
    unsolved: Sequence[str] = (),
) -> Feedback | None:
    """`runs` has the replies for each form of the answer so far. None asks for its next form.

    Wrong results may come from the earlier parts in `unsolved`. With any, no mistake is named.
    """
    answer_key = Key.loads(key)

    @functools.cache
    def verdict(form: int) -> Verdict:
        compared = []
        if answer_key.compare:
            # `compare` may change what it is given, and the feedback still has to show it.
            outcomes = read_attempt(code, runs[form]).outcomes
            copies = zip(Key.loads(key).cases, outcomes, strict=False)
            compared = _compare_results(
                answer_key.compare, [compare_arguments(*pair) for pair in copies]
            )
        return judge(answer_key, read_attempt(code, runs[form], form), compared)

    last = verdict(len(runs) - 1)
    if not is_settled(last, map(verdict, range(len(runs)))):
        return None
    earlier = () if last.passed else map(verdict, range(len(runs) - 1))
    best = best_of([*earlier, last])
    unsolved = unsolved if best.ran_and_failed else ()
    told = feedback(best.undiagnosed() if exam or unsolved else best, words, language)
    if best.ran_and_failed:
        told["wrong"] = "stopped" if any(m.failure == "stopped" for m in best.marks) else "results"
    if unsolved and any(block["kind"] == "part" for block in told["blocks"]):
        told["line"] = None  # The line to mark is in that part's editor.
    if unsolved:  # Nor is a required case lost yet, since `grade` tries the author's parts too.
        told["blocks"] = [each for each in told["blocks"] if each.get("style") != "diagnosis"]
    told["blocks"][:0] = [
        PartLink(kind="part", id=id, line=0, summary="", unsolved=True) for id in unsolved
    ]
    return told


def interface(
    code: str, solution: str, setup: str, cases: list[Any], uses: Sequence[Any] = ()
) -> dict[str, Any]:
    return vars(interface_of(solution, setup, cases, os.getcwd(), uses))


def compare(code: str, calls: list[Wire]) -> dict[str, Any]:
    try:
        arguments = [call and [decode(part) for part in call] for call in calls]
        return {"compared": _compare_results(code, arguments)}
    except Exception as error:
        return _failure(error, "<compare>")


def _compare_results(code: str, calls: Iterable[Plain]) -> list[CompareResult]:
    compared = []
    with contextlib.suppress(OutOfTime):  # A result that `compare` never reached counts as wrong.
        rule = load_compare(code)
        for arguments in calls:
            compared.append(rule(*arguments) if arguments else {})
    return compared


def draw(code: str, seed: str, count: int) -> dict[str, Any]:
    """Call an author's `case(rng)`."""
    try:
        names, rng = load_author_code(code, "case", seed)
        return {"cases": [as_written(names["case"](rng)) for _ in range(count)]}
    except (Exception, OutOfTime) as error:
        return _failure(error, "<author>")


def vary(code: str, expression: str | None, seed: str, count: int) -> dict[str, Any]:
    """Call an author's `values(rng)`, and work out the answer for each draw."""
    try:
        names, rng = load_author_code(code, "values", seed)
        variants = []
        for _ in range(count):
            values = dict(names["values"](rng))
            found = eval(expression, {**names, **values}) if expression else 0
            # As text, since JavaScript would round a large whole number on its way.
            answer = str(int(found)) if isinstance(found, numbers.Integral) else float(found)
            variants.append([{name: _as_text(value) for name, value in values.items()}, answer])
        return {"variants": variants}
    except (Exception, OutOfTime) as error:
        return _failure(error, "<author>")


def _as_text(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def load_author_code(code: str, function: str, seed: str) -> tuple[dict[str, Any], random.Random]:
    names: dict[str, Any] = {"__name__": "author"}
    random.seed(seed)
    exec(compile(code, "<author>", "exec"), names)
    if not callable(names.get(function)):
        raise NameError(f"it must define `{function}(rng)`")
    return names, random.Random(seed)


def as_written(case: object) -> object:
    """A drawn case as it would stand in the YAML, where every value is text."""
    if isinstance(case, str):
        return case
    if not isinstance(case, dict):
        raise TypeError(f"`case` must return a string or a dict, not {type(case).__name__}")
    written = {str(key): value for key, value in case.items() if value is not None}
    if "returns" in written:
        written["returns"] = repr(written["returns"])
    if isinstance(kind := written.get("raises"), type):
        written["raises"] = kind.__name__
    if isinstance(lines := written.get("input"), list | tuple):
        written["input"] = "".join(f"{line}\n" for line in lines)
    if "files" in written and not isinstance(names := written["files"], dict):
        written["files"] = list(map(str, names if isinstance(names, list | tuple) else [names]))
    kept = ("about", "files")
    return {key: value if key in kept else str(value) for key, value in written.items()}


def _failure(error: BaseException, filename: str) -> dict[str, Any]:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == filename]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else 1
    if isinstance(error, OutOfTime):
        return {"error": "it ran out of time", "line": line}
    return {"error": f"{type(error).__name__}: {error}", "line": line}
