"""A quiz with the right answer to each question, and to each of its variants."""

import functools
import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from chalkcell.cache import digest, remembered
from chalkcell.course.fields import ANY_LANGUAGE
from chalkcell.course.markdown.prose import PLACEHOLDER, Text
from chalkcell.course.model import Quiz
from chalkcell.items.exercise.compiled_exercise import BUILD_SEED, environment
from chalkcell.problems import Problems, Refused
from chalkcell.sandbox.pool import Sandbox

from .accepted import every_text, text_to_show
from .options import is_indented
from .quiz_spec import QuestionSpec, exactly

VARIANTS = 20
MAX_OPTION_CHARACTERS = 200

# Choices' ids, accepted texts or ids in order; or a number; or a program's output.
Right = list[str] | int | float | str


class Option(NamedTuple):
    """A choice or an item to order, as a saved answer records it."""

    id: str
    token: str
    words: str


@dataclass(frozen=True)
class Variant:
    ask: Text
    why: Text | None
    right: Right
    values: str = ""  # A fingerprint of the values that `ask` shows, however it is worded.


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
        return digest(self.spec.kind, asks, options, self.spec.code, self.spec.unit)

    @functools.cached_property
    def tokens(self) -> dict[str, str]:
        """For each choice or item to order, a name that depends on its text alone."""
        tokens = {id: digest(text.original)[:8] for id, text in self.spec.options.items()}
        uses = Counter(tokens.values())
        # Two lines of code may differ in nothing but their indent.
        for id, text in self.spec.options.items():
            if uses[tokens[id]] > 1 and is_indented(source := text.source(ANY_LANGUAGE)):
                tokens[id] = digest(source)[:8]
        return tokens

    @functools.cached_property
    def options(self) -> list[Option]:
        """By the author's ids. The words are plain, since Markdown may hold a comment."""
        return [
            Option(id, self.tokens[id], text.plain(ANY_LANGUAGE)[:MAX_OPTION_CHARACTERS])
            for id, text in self.spec.options.items()
        ]

    def ask_version(self, variant: Variant) -> str:
        """A fingerprint of all that one variant asks, apart from its options."""
        return digest(self.spec.kind, variant.ask.original, self.spec.code, self.spec.unit)[:8]

    def typed_answer(self, variant: Variant, language: str) -> str:
        """One right answer to show, for a question whose answer is typed."""
        if self.spec.accept:
            return text_to_show(self.spec.accept, language, variant.ask.plain(language))
        if isinstance(variant.right, int | float):
            return number_text(variant.right, self.spec.within)
        return str(variant.right).rstrip()

    def public_id(self, id: str) -> str:
        """An exam hides its author's ids, since `right` or `1` would give the answer away."""
        return self.tokens[id] if self.exam else id


@dataclass(frozen=True, eq=False)
class CompiledQuiz:
    quiz: Quiz
    questions: list[Question]


def number_text(value: int | float, within: float | None) -> str:
    """With one digit more than the question asks for. A whole number is given in full."""
    if isinstance(value, int):
        return str(value)
    if within:
        value = round(value, max(1 - math.floor(math.log10(within)), 0))
    return f"{value:.15g}"


def compile_quiz(quiz: Quiz, sandbox: Sandbox) -> CompiledQuiz:
    problems, questions = Problems(), []
    for id, spec in quiz.spec.questions.items():
        with problems.gathering():
            variants = _variants(quiz, id, spec, sandbox)
            questions.append(Question(id, spec, variants, quiz.spec.feedback == "none"))
    problems.refuse_if_errors()
    return CompiledQuiz(quiz, questions)


def _variants(quiz: Quiz, id: str, spec: QuestionSpec, sandbox: Sandbox) -> list[Variant]:
    right: Right
    if spec.vary is not None:
        name = digest(environment(quiz, sandbox), spec.vary, spec.number)
        drawn = remembered("variants", name, lambda: _draw(quiz, id, spec, sandbox))
        return _filled(quiz, id, spec, drawn)
    if spec.code is not None:
        name = digest(environment(quiz, sandbox), spec.code)
        right = remembered("outputs", name, lambda: _output(quiz, id, spec.code or "", sandbox))
    elif spec.number is not None:
        right = exactly(spec.number)
    else:
        right = every_text(spec.accept) if spec.accept else spec.right_ids[0]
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
        reply = session.call("author_code.vary", request, quiz.data)
    if "error" in reply:
        message = f"`vary` or `number` of question `{id}` failed: {reply['error']}"
        raise Refused(quiz.file.code_problem(("questions", id, "vary"), reply["line"], message))
    return reply["variants"]


def _filled(quiz: Quiz, id: str, spec: QuestionSpec, drawn: Any) -> list[Variant]:
    def refuse(key: str, message: str) -> Refused:
        return Refused(quiz.file.problem(("questions", id, key), message))

    variants: dict[str, Variant] = {}
    for values, found in drawn:
        number = _number(found, must_be_whole=spec.within is None)
        shown = digest({name: values.get(name) for name in PLACEHOLDER.findall(spec.ask.original)})
        why = spec.why and spec.why.filled(values)
        variant = Variant(spec.ask.filled(values), why, number, shown[:8])
        for key, text in (("ask", variant.ask), ("why", variant.why)):
            if text and (left := PLACEHOLDER.search("".join(text.versions.values()))):
                raise refuse(key, f"`values` gives no `{left[1]}`; it gives {', '.join(values)}")
        if isinstance(number, float) and not math.isfinite(number):
            raise refuse("number", f"with {values}, this is {number}")
        if spec.within is None and number != round(number):
            raise refuse("number", f"with {values}, this is not a whole number; add `within`")
        first = variants.setdefault(digest(variant.ask.versions), variant)
        if first.right != number:
            raise refuse(
                "ask", "two variants read the same but differ in their answer; show each value"
            )
    return list(variants.values())[:VARIANTS]


def _number(found: str | float, *, must_be_whole: bool) -> int | float:
    """An integer comes as text. A float may miss a whole number by its rounding."""
    if isinstance(found, str):
        return int(found) if math.isfinite(float(found)) else math.inf
    # From here on a float skips whole numbers, so its last digits mean nothing.
    is_exact = abs(found) < 2**53
    if (
        must_be_whole
        and is_exact
        and math.isclose(found, round(found), rel_tol=1e-15, abs_tol=1e-9)
    ):
        return round(found)
    return float(found)
