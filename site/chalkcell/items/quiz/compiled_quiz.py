"""A quiz with the right answer to each question, and to each of its variants."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass

from chalkcell.cache import digest
from chalkcell.problems import Problems
from chalkcell.sandbox.pool import Sandbox

from .question_code import QuestionCode
from .question_spec import QuestionSpec
from .quiz_spec import Quiz
from .variants import Variant, variants_of


@dataclass(frozen=True)
class Question:
    id: str
    spec: QuestionSpec
    variants: list[Variant]  # One, unless the question has `vary`.
    exam: bool

    @property
    def version(self) -> str:
        """A fingerprint of what was asked. It is published, so no answer goes into it."""
        return self.exam_version if self.exam else self.practice_version

    @property
    def fields_vary(self) -> bool:
        """Whether its variants differ in more than `ask`."""
        parts = [(each.spec.also_asks, each.spec.options) for each in self.variants]
        return any(each != parts[0] for each in parts)

    @functools.cached_property
    def practice_version(self) -> str:
        return self.version_with(self.variants[0].tokens)

    @functools.cached_property
    def exam_version(self) -> str:
        return self.version_with({token: token for token in self.variants[0].tokens.values()})

    def version_with(self, options: Mapping[str, str]) -> str:
        """The fingerprint that it would have with these tokens, by their ids in the page."""
        asks = [variant.spec.ask.original for variant in self.variants]
        first, *rest = [
            (*each.spec.also_asks, sorted(each.tokens.values())) for each in self.variants
        ]
        return digest(self.spec.key, asks, options, *first[:2], *(x for x in rest if x != first))


@dataclass(frozen=True, eq=False)
class CompiledQuiz:
    item: Quiz
    questions: list[Question]


def compile_quiz(quiz: Quiz, sandbox: Sandbox) -> CompiledQuiz:
    problems, questions, exam = Problems(), [], quiz.spec.feedback == "none"
    for id, spec in quiz.spec.questions.items():
        with problems.gathering():
            code = QuestionCode(quiz, id, sandbox)
            variants = variants_of(spec, code, exam=exam, personal=quiz.spec.personal)
            questions.append(Question(id, spec, variants, exam))
    problems.refuse_if_errors()
    return CompiledQuiz(quiz, questions)
