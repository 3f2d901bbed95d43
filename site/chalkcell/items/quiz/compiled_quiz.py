"""A quiz with the right answer to each question, and to each of its variants."""

import functools
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from chalkcell.cache import digest
from chalkcell.course.fields import ANY_LANGUAGE
from chalkcell.course.markdown.prose import Text
from chalkcell.problems import Problems
from chalkcell.sandbox.pool import Sandbox

from .options import OptionsQuestion, is_indented
from .question_code import QuestionCode
from .question_spec import QuestionSpec, Variant
from .quiz_spec import Quiz

MAX_OPTION_CHARACTERS = 200


class Option(NamedTuple):
    """An option as a saved answer records it."""

    id: str
    token: str
    words: str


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

    @functools.cached_property
    def practice_version(self) -> str:
        return self.version_with(self.tokens)

    @functools.cached_property
    def exam_version(self) -> str:
        return self.version_with({token: token for token in self.tokens.values()})

    def version_with(self, options: Mapping[str, str]) -> str:
        """The fingerprint that it would have with these tokens, by their ids in the page."""
        asks = [variant.ask.original for variant in self.variants]
        return digest(self.spec.key, asks, options, *self.spec.also_asks)

    def ask_version(self, variant: Variant) -> str:
        """A fingerprint of all that one variant asks, apart from its options."""
        return digest(self.spec.key, variant.ask.original, *self.spec.also_asks)[:8]

    @functools.cached_property
    def tokens(self) -> dict[str, str]:
        """For each option, a name that depends on its text alone."""
        tokens = {id: digest(text.original)[:8] for id, text in self.spec.options.items()}
        uses = Counter(tokens.values())
        # Two lines of code may differ in nothing but their indent.
        for id, text in self.spec.options.items():
            if uses[tokens[id]] > 1 and is_indented(source := text.source(ANY_LANGUAGE)):
                tokens[id] = digest(source)[:8]
        return tokens

    @functools.cached_property
    def right_ids(self) -> list[list[str]]:
        return self.spec.right_ids if isinstance(self.spec, OptionsQuestion) else []

    @functools.cached_property
    def ids_by_token(self) -> dict[str, str]:
        """Of two options with one text, a right one is meant."""
        right = {id for ids in self.right_ids for id in ids}
        return {self.tokens[id]: id for id in sorted(self.tokens, key=right.__contains__)}

    @functools.cached_property
    def options(self) -> list[Option]:
        """By the author's ids. The words are plain, since Markdown may hold a comment."""
        return [
            Option(id, self.tokens[id], text.plain(ANY_LANGUAGE)[:MAX_OPTION_CHARACTERS])
            for id, text in self.spec.options.items()
        ]

    @functools.cached_property
    def ids_as_shown(self) -> list[str]:
        if not isinstance(self.spec, OptionsQuestion):
            return []
        return self.spec.ids_as_shown(self.tokens, exam=self.exam)

    @property
    def shown_options(self) -> list[tuple[str, Text]]:
        texts = self.spec.options
        return [(self.public_id(id), texts[id]) for id in self.ids_as_shown]

    def public_id(self, id: str) -> str:
        """An exam hides its author's ids, since `right` or `1` would give the answer away."""
        return self.tokens[id] if self.exam else id


@dataclass(frozen=True, eq=False)
class CompiledQuiz:
    item: Quiz
    questions: list[Question]


def compile_quiz(quiz: Quiz, sandbox: Sandbox) -> CompiledQuiz:
    problems, questions = Problems(), []
    for id, spec in quiz.spec.questions.items():
        with problems.gathering():
            variants = spec.variants(QuestionCode(quiz, id, sandbox))
            questions.append(Question(id, spec, variants, quiz.spec.feedback == "none"))
    problems.refuse_if_errors()
    return CompiledQuiz(quiz, questions)
