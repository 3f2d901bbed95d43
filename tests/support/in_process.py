"""The grader with no sandbox around it, so that its tests run alike on CPython and in Pyodide."""

import contextlib
import itertools
import json
import signal
import sys
import textwrap
from dataclasses import dataclass

from chalkcell_grader.feedback.verdict_text import feedback
from chalkcell_grader.judging.answer_key import Key
from chalkcell_grader.judging.case_marks import compare_arguments, load_compare
from chalkcell_grader.judging.judge import best_of, judge
from chalkcell_grader.running.outcomes import read_attempt
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.running.runner import Runner
from chalkcell_grader.words import Words

IN_PYODIDE = sys.platform == "emscripten"


@contextlib.contextmanager
def _time_limit(runner, seconds):
    """In processor time, as in the sandbox. `SIGALRM` is left to the test's own limit."""
    if sys.platform == "win32":  # It has no such timer, so tests of time-outs do not run there.
        yield
        return
    handler = signal.signal(signal.SIGVTALRM, runner.interrupt)
    if not IN_PYODIDE:
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.1)
    try:
        yield
    finally:
        if not IN_PYODIDE:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)


def attempt(code, calls, rules, form=0, folder=None):
    runner = Runner(code, rules, folder)
    replies = [runner.read(form)]
    for call in calls:
        if not runner.finished:
            with _time_limit(runner, rules.seconds):
                replies.append(runner.run(*([call] if isinstance(call, str) else call)))
    return read_attempt(code, replies, form)


def run(code, calls, form=0, folder=None, **rules):
    """With no `shared` among the rules, the code runs as a solution does."""
    return attempt(textwrap.dedent(code).strip("\n"), calls, Rules(**rules), form, folder)


def words_of(blocks):
    """All the text in some blocks. An author's text stands as its key."""
    parts = []
    for block in blocks:
        parts.append("".join(text for _, text in block.get("spans", ())))
        parts += [block.get("label", ""), block.get("text", "")]
        parts += [f"{it['label']} {''.join(it['parts'])}" for it in block.get("lines", ())]
        parts += [" ".join(row) for row in block.get("rows", ())]
    return "\n".join(filter(None, parts))


@dataclass
class Told:
    passed: bool
    diagnoses: list
    text: str
    line: int | None
    code_spans: list


def _compiled(exercise):
    """The compiler needs packages that Pyodide lacks, so there the process outside runs it."""
    if IN_PYODIDE:
        from outside import compile_text
    else:
        from support.stand_in_sandbox import compile_text
    compiled = json.loads(compile_text(json.dumps(exercise, ensure_ascii=False)))
    assert "problems" not in compiled, compiled["problems"]
    return Key.loads(compiled["key"]), Rules(**compiled["rules"])


def _case(case, has_about):
    if isinstance(case, tuple):
        case = {"call": case[0], "input": case[1]}
    case = {"call": case} if isinstance(case, str) else case
    return {"about": "A case.", **case} if has_about else case


def _generator(calls):
    return (
        f"import itertools\ncalls = itertools.cycle({list(calls)!r})\n"
        "def case(rng): return next(calls)"
    )


def _mistake(mistake):
    if isinstance(mistake, tuple):
        mistake = {"replace": mistake[0], "with": mistake[1]}
    return {"says": "A mistake.", **({"code": mistake} if isinstance(mistake, str) else mistake)}


class Task:
    """An exercise, compiled as a build does it. It takes the keys of an exercise's file.

    For short, a case may be `(call, input)`, a mistake may be its code or `(replace, with)`, and
    `generated` lists the calls that are drawn. Answers run in `folder`.
    """

    def __init__(
        self,
        solution,
        examples=(),
        generated=(),
        hidden=(),
        mistakes=None,
        has_about=True,
        folder=None,
        **keys,
    ):
        exercise = {
            "title": "Task",
            "prompt": "Do it.",
            "solution": solution,
            "examples": [_case(each, has_about) for each in examples],
            "hidden": [_case(each, has_about) for each in hidden],
            "mistakes": {id: _mistake(each) for id, each in (mistakes or {}).items()},
            **({"generate": _generator(generated)} if generated else {}),
            **keys,
        }
        self.key, self._rules = _compiled(exercise)
        self.calls = [(case.call, case.input) for case in self.key.cases]
        self._folder = folder

    def _judge(self, code, form):
        tried = attempt(code, self.calls, self._rules, form, self._folder)
        compared = []
        if self.key.compare:
            rule = load_compare(self.key.compare)
            calls = map(compare_arguments, self.key.cases, tried.outcomes)
            compared = [rule(*arguments) if arguments else {} for arguments in calls]
        return judge(self.key, tried, compared)

    def tell(self, code, language="en"):
        code = textwrap.dedent(code).strip("\n")
        verdict = best_of(self._judge(code, form) for form in itertools.count())
        said = feedback(verdict, Words({}), language)
        spans = [span for block in said["blocks"] for span in block.get("spans", ())]
        code_spans = [text for kind, text in spans if kind == "code"]
        text = words_of(said["blocks"])
        return Told(said["passed"], verdict.diagnoses, text, said["line"], code_spans)
