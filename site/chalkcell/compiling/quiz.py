"""A quiz with the right answer to each question, and to each of its variants."""

import functools
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..cache import digest, remembered
from ..course.model import Quiz
from ..course.prose import PLACEHOLDER, Text
from ..course.quiz_spec import QuestionSpec
from ..problems import Problems, Refused
from ..sandbox.pool import Sandbox
from .exercise import BUILD_SEED, environment

VARIANTS = 20


@dataclass(frozen=True)
class Variant:
    ask: Text
    why: Text | None
    # Choices' ids, accepted texts or ids in order; or a number; or a program's output.
    right: list[str] | float | str


@dataclass(frozen=True)
class Question:
    id: str
    spec: QuestionSpec
    variants: list[Variant]  # One, unless the question has `vary`.
    exam: bool

    @functools.cached_property
    def version(self) -> str:
        """A fingerprint of what was asked. It is published, so no answer goes into it."""
        return self.version_with({self.public_id(id): token for id, token in self.tokens.items()})

    @functools.cached_property
    def exam_version(self) -> str:
        return self.version_with({token: token for token in self.tokens.values()})

    def version_with(self, options: Mapping[str, str]) -> str:
        """The fingerprint that it would have with these tokens, by their ids in the page."""
        asks = [variant.ask.original for variant in self.variants]
        return digest(self.spec.kind, asks, options, self.spec.code, self.spec.unit)

    @functools.cached_property
    def tokens(self) -> dict[str, str]:
        """For each choice or item to order, a name that depends on its text alone."""
        choices = {id: choice.text for id, choice in (self.spec.choices or {}).items()}
        return {id: digest(text.original)[:8] for id, text in (self.spec.order or choices).items()}

    def public_id(self, id: str) -> str:
        """An exam hides its author's ids, since `right` or `1` would give the answer away."""
        return self.tokens[id] if self.exam else id


@dataclass(frozen=True, eq=False)
class CompiledQuiz:
    quiz: Quiz
    questions: list[Question]


def compile_quiz(quiz: Quiz, sandbox: Sandbox) -> CompiledQuiz:
    problems, questions = Problems(), []
    for id, spec in quiz.spec.questions.items():
        with problems.gathering():
            variants = _variants(quiz, id, spec, sandbox)
            questions.append(Question(id, spec, variants, quiz.spec.feedback == "none"))
    problems.refuse_if_errors()
    return CompiledQuiz(quiz, questions)


def _variants(quiz: Quiz, id: str, spec: QuestionSpec, sandbox: Sandbox) -> list[Variant]:
    right: list[str] | float | str
    if spec.vary is not None:
        name = digest(environment(quiz, sandbox), spec.vary, spec.number)
        drawn = remembered("variants", name, lambda: _draw(quiz, id, spec, sandbox))
        return _filled(quiz, id, spec, drawn)
    if spec.code is not None:
        name = digest(environment(quiz, sandbox), spec.code)
        right = remembered("outputs", name, lambda: _output(quiz, id, spec.code or "", sandbox))
    elif spec.number is not None:
        right = float(spec.number)
    else:
        right = spec.right_choices or spec.accept or list(spec.order or ())
    return [Variant(spec.ask, spec.why, right)]


def _output(quiz: Quiz, id: str, code: str, sandbox: Sandbox) -> str:
    with sandbox.session() as session:
        run = session.cell(code, (), quiz.data)
    if run.ending != "finished" or not run.printed.strip():
        cause = run.error or ("it asks for input" if run.ending == "input" else "it prints nothing")
        message = f"the code of question `{id}` has no output to ask for: {cause}"
        raise Refused(quiz.file.code_problem(("questions", id, "code"), run.line, message))
    return run.printed


def _draw(quiz: Quiz, id: str, spec: QuestionSpec, sandbox: Sandbox) -> Any:
    request = {"code": spec.vary, "number": spec.number, "seed": BUILD_SEED, "count": 3 * VARIANTS}
    with sandbox.session() as session:
        reply = session.call("exercises.vary", request, quiz.data)
    if "error" in reply:
        message = f"`vary` or `number` of question `{id}` failed: {reply['error']}"
        raise Refused(quiz.file.code_problem(("questions", id, "vary"), reply["line"], message))
    return reply["variants"]


def _filled(quiz: Quiz, id: str, spec: QuestionSpec, drawn: Any) -> list[Variant]:
    def refuse(key: str, message: str) -> Refused:
        return Refused(quiz.file.problem(("questions", id, key), message))

    variants: dict[str, Variant] = {}
    for values, number in drawn:
        variant = Variant(spec.ask.filled(values), spec.why and spec.why.filled(values), number)
        for key, text in (("ask", variant.ask), ("why", variant.why)):
            if text and (left := PLACEHOLDER.search("".join(text.versions.values()))):
                raise refuse(key, f"`values` gives no `{left[1]}`; it gives {', '.join(values)}")
        if not math.isfinite(number):
            raise refuse("number", f"with {values}, this is {number}")
        if spec.within is None and not math.isclose(number, round(number), abs_tol=1e-9):
            raise refuse("number", f"with {values}, this is not a whole number; add `within`")
        first = variants.setdefault(digest(variant.ask.versions), variant)
        if first.right != number:
            raise refuse(
                "ask", "two variants read the same but differ in their answer; show each value"
            )
    return list(variants.values())[:VARIANTS]
