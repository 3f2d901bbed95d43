"""The parts of building and judging exercises and quizzes that run their author's code."""

import contextlib
import random
import traceback
from collections.abc import Iterable
from typing import Any

from chalkcell_grader.feedback import Feedback, feedback
from chalkcell_grader.judge import judge
from chalkcell_grader.key import Key
from chalkcell_grader.marking import compare_arguments, load_compare
from chalkcell_grader.outcomes import read_attempt
from chalkcell_grader.runner import OutOfTime
from chalkcell_grader.values import Plain, Wire, decode
from chalkcell_grader.words import Words


def judge_in_page(words: Words, key: str, code: str, replies: list[str]) -> Feedback:
    answer_key, attempt = Key.loads(key), read_attempt(code, replies)
    accepted = []
    if answer_key.compare:
        # `compare` may change what it is given, and the feedback still has to show it.
        copies = zip(Key.loads(key).cases, read_attempt(code, replies).outcomes, strict=False)
        accepted = _accepted(answer_key.compare, [compare_arguments(*pair) for pair in copies])
    return feedback(judge(answer_key, attempt, accepted), words)


def compare(code: str, calls: list[Wire]) -> dict[str, Any]:
    try:
        arguments = [call and [decode(part) for part in call] for call in calls]
        return {"accepted": _accepted(code, arguments)}
    except Exception as error:
        return _failure(error, "<compare>")


def _accepted(code: str, calls: Iterable[Plain]) -> list[bool]:
    accepted = []
    with contextlib.suppress(OutOfTime):  # What it had no time for is not accepted.
        accepts = load_compare(code)
        for arguments in calls:
            accepted.append(bool(arguments) and accepts(*arguments))
    return accepted


def draw(code: str, seed: str, count: int) -> dict[str, Any]:
    """Call an author's `case(rng)`."""
    try:
        names, rng = load_author_code(code, "case", seed)
        return {"cases": [as_written(names["case"](rng)) for _ in range(count)]}
    except (Exception, OutOfTime) as error:
        return _failure(error, "<author>")


def vary(code: str, number: str, seed: str, count: int) -> dict[str, Any]:
    """Call an author's `values(rng)`, and work out the answer for each draw."""
    try:
        names, rng = load_author_code(code, "values", seed)
        variants = []
        for _ in range(count):
            values = dict(names["values"](rng))
            answer = float(eval(number, {**names, **values}))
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
    return {key: value if key == "about" else str(value) for key, value in written.items()}


def _failure(error: BaseException, filename: str) -> dict[str, Any]:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == filename]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else 1
    if isinstance(error, OutOfTime):
        return {"error": "it ran out of time", "line": line}
    return {"error": f"{type(error).__name__}: {error}", "line": line}
