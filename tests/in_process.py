"""The grader with no sandbox around it, so that its tests run alike on CPython and in Pyodide."""

import signal
import textwrap
from dataclasses import dataclass

from chalkcell_grader.behaviour import behaviour
from chalkcell_grader.feedback import feedback
from chalkcell_grader.judge import judge
from chalkcell_grader.key import Case, Key
from chalkcell_grader.marking import compare_arguments, load_compare, mark
from chalkcell_grader.mistakes import signatures
from chalkcell_grader.outcomes import read_attempt
from chalkcell_grader.runner import Runner
from chalkcell_grader.words import Words


def run(code, calls, setup="", starter=None, forbid=(), **options):
    code = textwrap.dedent(code).strip("\n")
    runner = Runner(code, setup, **options)
    handler = signal.signal(signal.SIGALRM, runner.interrupt)
    replies = [runner.read(starter, list(forbid))]
    for call in calls:
        if not runner.finished:
            replies.append(runner.run(*([call] if isinstance(call, str) else call)))
    signal.signal(signal.SIGALRM, handler)
    return read_attempt(code, replies)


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
        self.rules = rules
        groups = {"example": examples, "generated": generated, "hidden": hidden}
        posed = [(group, call) for group, calls in groups.items() for call in calls]
        self.calls = [(call, None) if isinstance(call, str) else call for _, call in posed]
        setup = rules.get("setup", "")
        solved = run(solution, self.calls, setup, keep_args=bool(compare)).outcomes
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
            for (group, _), (call, stdin), outcome in zip(posed, self.calls, solved, strict=True)
        ]
        self.key = Key(cases, compare=compare)
        found = []
        for id, change in (mistakes or {}).items():
            code = change if isinstance(change, str) else solution.replace(*change)
            attempt = run(code, self.calls, setup)
            wrong = behaviour(mark(self.key, attempt.outcomes, self._accepted(attempt)))
            assert wrong, f"the cases do not catch {id}"
            found += signatures(id, wrong, any_field=id in any_field)
        whole = Key(cases, compare=compare, signatures=found, catch_alls=catch_alls or {})
        self.key = Key.loads(whole.dumps())

    def _accepted(self, attempt):
        if not self.key.compare:
            return []
        accepts = load_compare(self.key.compare)
        calls = map(compare_arguments, self.key.cases, attempt.outcomes)
        return [bool(arguments) and accepts(*arguments) for arguments in calls]

    def tell(self, code):
        attempt = run(code, self.calls, **self.rules)
        verdict = judge(self.key, attempt, self._accepted(attempt))
        said = feedback(verdict, Words({}))
        spans = [span for block in said["blocks"] for span in block.get("spans", ())]
        code_spans = [text for kind, text in spans if kind == "code"]
        text = words_of(said["blocks"])
        return Told(said["passed"], verdict.diagnoses, text, said["line"], code_spans)
