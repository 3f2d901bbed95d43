"""Questions that a learner who knows the answer could still get wrong."""

from collections.abc import Iterator, Mapping, Sequence

from chalkcell.course.markdown.prose import Text
from chalkcell.course.model import Quiz
from chalkcell.course_check.findings import proved
from chalkcell.items.exercise.compiled_exercise import environment
from chalkcell.problems import Problem
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.judging.compare import same_output

from .compiled_quiz import CompiledQuiz, Question
from .options import option_html

_RESEED = "__import__('random').seed({})"


def repeated_texts(quiz: Quiz, languages: Sequence[str]) -> Iterator[Problem]:
    for id, question in quiz.spec.questions.items():
        texts = question.options
        for (first, second), where in _alike(texts, languages).items():
            only = f" in {', '.join(where)}" if len(where) < len(languages) else ""
            message = f"`{first}` and `{second}` have the same text{only}; reword or remove one"
            yield quiz.file.problem(("questions", id, question.kind, second), message, "warning")


def _alike(texts: Mapping[str, Text], languages: Sequence[str]) -> dict[tuple[str, str], list[str]]:
    pairs: dict[tuple[str, str], list[str]] = {}
    for language in languages:
        seen: dict[str, str] = {}
        for id, text in texts.items():
            # Letter case is left alone, as is spacing in code: either may be the question's point.
            html = str(option_html(text, language))
            shown = html if "<code" in html else " ".join(html.split())
            if (first := seen.setdefault(shown, id)) != id:
                pairs.setdefault((first, id), []).append(language)
    return pairs


def unsteady_outputs(compiled: CompiledQuiz, sandbox: Sandbox) -> list[Problem]:
    quiz = compiled.quiz
    message = "this code's output depends on chance or the clock, so nobody can predict it"
    return [
        quiz.file.problem(("questions", question.id, "code"), message, "warning")
        for question in compiled.questions
        if question.spec.code and not _is_steady(quiz, question, sandbox)
    ]


def _is_steady(quiz: Quiz, question: Question, sandbox: Sandbox) -> bool:
    code, right = question.spec.code or "", str(question.variants[0].right)

    def prove() -> bool:
        with sandbox.session() as session:
            seeds = range(1, 6 if "random" in code else 2)
            runs = (session.cell(code, [_RESEED.format(seed)], quiz.data) for seed in seeds)
            return all(same_output(run.printed, right) for run in runs)

    return bool(proved([environment(quiz, sandbox), code, right], prove))
