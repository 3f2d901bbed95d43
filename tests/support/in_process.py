"""The grader with no sandbox around it, so that its tests run alike on CPython and in Pyodide."""

import contextlib
import itertools
import signal
import sys
import textwrap
from dataclasses import dataclass, replace

from chalkcell_grader.feedback.verdict_text import feedback
from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.judging.author_mistakes import signatures
from chalkcell_grader.judging.behaviour import behaviour
from chalkcell_grader.judging.case_marks import compare_arguments, load_compare
from chalkcell_grader.judging.compare import Strictness
from chalkcell_grader.judging.judge import best_of, judge
from chalkcell_grader.running.interface import interface_of
from chalkcell_grader.running.outcomes import read_attempt
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.running.runner import Runner
from chalkcell_grader.words import Words


@contextlib.contextmanager
def _time_limit(runner, seconds):
    """In processor time, as in the sandbox. `SIGALRM` is left to the test's own limit."""
    handler = signal.signal(signal.SIGVTALRM, runner.interrupt)
    has_timer = sys.platform != "emscripten"
    if has_timer:
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.1)
    try:
        yield
    finally:
        if has_timer:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)


def run(code, calls, form=0, folder=None, **rules):
    """With no `shared` among the rules, the code runs as a solution does."""
    code = textwrap.dedent(code).strip("\n")
    runner = Runner(code, Rules(**rules), folder)
    replies = [runner.read(form)]
    for call in calls:
        if not runner.finished:
            with _time_limit(runner, Rules(**rules).seconds):
                replies.append(runner.run(*([call] if isinstance(call, str) else call)))
    return read_attempt(code, replies, form)


def words_of(blocks):
    """All the text in some blocks. An author's text stands as its key."""
    parts = []
    for block in blocks:
        parts.append("".join(text for _, text in block.get("spans", ())))
        parts += [block.get("label", ""), block.get("text", "")]
        parts += [" ".join(row) for row in block.get("rows", ())]
    return "\n".join(filter(None, parts))


@dataclass
class Told:
    passed: bool
    diagnoses: list
    text: str
    line: int | None
    code_spans: list


class Task:
    """A case is a call, or a call and its input. One that makes the solution raise expects that."""

    def __init__(
        self,
        solution,
        examples=(),
        generated=(),
        hidden=(),
        mistakes=None,
        any_field=(),
        catch_alls=None,
        compare=None,
        has_about=True,
        **rules,
    ):
        groups = {"example": examples, "generated": generated, "hidden": hidden}
        unsolved = [(group, call) for group, calls in groups.items() for call in calls]
        self.calls = [(call, None) if isinstance(call, str) else call for _, call in unsolved]
        setup = rules.get("setup", "")
        solution, exact = textwrap.dedent(solution), rules.get("exact_types", False)
        interface = interface_of(solution, setup, self.calls, rules.get("folder"))
        interface = interface.named_in([setup, *(call for call, _ in self.calls)])
        own = {**rules, "forbid": (), "attributes": interface.attributes}
        solved = run(solution, self.calls, keep_args=bool(compare), **own).outcomes
        cases = [
            Case(
                group,
                call,
                stdin,
                outcome.value,
                outcome.error and outcome.error.kinds[0],
                outcome.printed if outcome.printed and outcome.value is None else None,
                outcome.args,
                has_about,
            )
            for (group, _), (call, stdin), outcome in zip(unsolved, self.calls, solved, strict=True)
        ]
        self.key = Key(cases, Strictness(exact_types=exact), compare)
        self.rules = {
            **rules,
            **vars(interface),
            "attributes": self.key.attributes,
            "has_calls": any(call for call, _ in self.calls),
        }
        found = []
        for id, change in (mistakes or {}).items():
            code = change if isinstance(change, str) else solution.replace(*change)
            wrong = behaviour(self._verdict(code).marks)
            assert wrong, f"the cases do not catch {id}"
            found += signatures(id, wrong, any_field=id in any_field)
        whole = replace(self.key, signatures=found, catch_alls=catch_alls or {})
        self.key = Key.loads(whole.dumps())

    def _compare_results(self, attempt):
        if not self.key.compare:
            return []
        rule = load_compare(self.key.compare)
        calls = map(compare_arguments, self.key.cases, attempt.outcomes)
        return [rule(*arguments) if arguments else {} for arguments in calls]

    def _verdict(self, code):
        attempts = (run(code, self.calls, form, **self.rules) for form in itertools.count())
        return best_of(judge(self.key, each, self._compare_results(each)) for each in attempts)

    def tell(self, code, language="en"):
        verdict = self._verdict(code)
        said = feedback(verdict, Words({}), language)
        spans = [span for block in said["blocks"] for span in block.get("spans", ())]
        code_spans = [text for kind, text in spans if kind == "code"]
        text = words_of(said["blocks"])
        return Told(said["passed"], verdict.diagnoses, text, said["line"], code_spans)
