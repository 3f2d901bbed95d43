"""Say what a program prints."""

from collections.abc import Iterator
from typing import Any

from chalkcell.cache import digest, remembered
from chalkcell.course.fields import Code
from chalkcell.items.proof import proved
from chalkcell.items.quiz.question_code import QuestionCode
from chalkcell.items.quiz.question_spec import AlsoAsked, QuestionSpec, Value
from chalkcell.items.quiz.typed_number import same_output
from chalkcell.problems import Problem, Refused
from chalkcell_grader.judging import compare


class OutputQuestion(QuestionSpec):
    key, kind = "code", "output"

    code: Code
    """A program. The learner says what it prints."""

    @property
    def also_asks(self) -> AlsoAsked:
        return AlsoAsked(listing=self.code)

    def solve(self, code: QuestionCode, worked_out: Any = None) -> Any:
        def output() -> str:
            run = code.run(self.code)
            if run.ending == "finished" and run.printed.strip():
                return run.printed
            cause = "it asks for input" if run.ending == "input" else "it prints nothing"
            message = f"the code of question `{code.id}` has no output to ask for"
            raise Refused(code.problem("code", f"{message}: {run.error or cause}", run.line))

        return remembered("outputs", digest(code.environment, self.code), output)

    def problems(self, right: Any, code: QuestionCode) -> Iterator[Problem]:
        def is_steady() -> bool:
            seeds = range(1, 6 if "random" in self.code else 2)
            runs = (code.run(self.code, f"__import__('random').seed({seed})") for seed in seeds)
            return all(compare.same_output(run.printed, right) for run in runs)

        if not proved([code.environment, self.code, right], is_steady):
            message = "this code's output depends on chance or the clock, so nobody can predict it"
            yield code.problem("code", message, severity="warning")

    def answer_key(self, right: Any) -> object:
        return right

    def right_answers(self, right: Any, language: str) -> list[Value]:
        return [right]

    def share(self, value: str, right: Any) -> float:
        return same_output(value, right)
