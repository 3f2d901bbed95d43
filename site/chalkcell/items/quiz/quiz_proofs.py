"""Questions that a learner who knows the answer could still get wrong."""

from collections.abc import Iterator, Mapping, Sequence

from chalkcell.course.markdown.prose import Text
from chalkcell.items.proof import Proof, proof
from chalkcell.problems import Problem
from chalkcell.sandbox.pool import Sandbox

from .compiled_quiz import CompiledQuiz
from .options import option_html
from .question_code import QuestionCode
from .quiz_spec import Quiz


def quiz_problems(quiz: Quiz) -> Iterator[Problem]:
    languages = quiz.context.languages
    for pool in quiz.spec.pools:
        if not pool.size:
            message = (
                f"nobody would get `{'`, `'.join(pool.ids)}`, since every learner's questions must "
                "be worth the same; raise `pick`, or give more questions the same points"
            )
            yield quiz.file.problem(("pick",), message, "warning")
    for id, question in quiz.spec.questions.items():
        for (first, second), where in _alike(question.options, languages).items():
            only = f" in {', '.join(where)}" if len(where) < len(languages) else ""
            message = f"`{first}` and `{second}` have the same text{only}; reword or remove one"
            yield quiz.file.problem(("questions", id, question.key, second), message, "warning")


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


def quiz_proofs(compiled: CompiledQuiz, sandbox: Sandbox) -> Iterator[Proof]:
    def problems() -> Iterator[Problem]:
        for each in compiled.questions:
            code = QuestionCode(compiled.item, each.id, sandbox)
            for variant in each.variants:
                yield from variant.spec.problems(variant.right, code)

    yield proof("quizzes", problems)
