"""Runs a question's own code in the sandbox."""

from dataclasses import dataclass
from typing import Any

from chalkcell.cache import digest, remembered
from chalkcell.items.environment import BUILD_SEED, environment
from chalkcell.items.item import AnyItem
from chalkcell.problems import Problem, Refused, Severity
from chalkcell.sandbox.pool import CellRun, Sandbox


@dataclass(frozen=True)
class QuestionCode:
    quiz: AnyItem
    id: str
    sandbox: Sandbox

    @property
    def environment(self) -> str:
        return environment(self.quiz.all_data, self.sandbox)

    def problem(
        self, key: str, message: str, line: int | None = None, severity: Severity = "error"
    ) -> Problem:
        return self.quiz.file.code_problem(("questions", self.id, key), line, message, severity)

    def run(self, code: str, *earlier: str) -> CellRun:
        with self.sandbox.session() as session:
            return session.cell(code, earlier, self.quiz.all_data)

    def draw(self, vary: str, expression: str | None, count: int) -> Any:
        """Pairs of the values that `vary` drew, and what `expression` comes to with them."""

        def call() -> Any:
            request = {"code": vary, "expression": expression, "seed": BUILD_SEED, "count": count}
            with self.sandbox.session() as session:
                reply = session.call("author_code.vary", request, self.quiz.all_data)
            if "error" in reply:
                keys = "`vary` or `number`" if expression else "`vary`"
                message = f"{keys} of question `{self.id}` failed: {reply['error']}"
                raise Refused(self.problem("vary", message, reply["line"]))
            return reply["variants"]

        return remembered("variants", digest(self.environment, vary, expression), call)
