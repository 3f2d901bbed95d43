"""A quiz as a page shows it. What is not taken here or by its templates is not in the site."""

from dataclasses import dataclass
from typing import Any

from chalkcell.cache import digest
from chalkcell.course.course_spec import CourseSpec
from chalkcell.render.site_files import Part

from .compiled_quiz import CompiledQuiz, Question
from .quiz_spec import QuizSpec
from .variants import Option, Variant


@dataclass(frozen=True)
class QuizView:
    id: str
    spec: QuizSpec
    questions: list[Question]

    @property
    def exam(self) -> bool:
        return self.spec.feedback == "none"

    @property
    def number(self) -> str:
        """Tells its elements' ids from those of another quiz, in characters that an id allows."""
        return digest(self.id)[:6]

    def outline(self, language: str) -> dict[str, Any]:
        outline = {"exam": self.exam, "questions": list(map(_outline, self.questions))}
        return outline | ({"pools": self.spec.pools} if self.spec.personal else {})

    def searchable(self, language: str) -> str:
        if self.spec.personal:  # It shows no question until it has an id.
            return ""
        return " ".join(each.variants[0].spec.ask.plain(language) for each in self.questions)

    def shown(self, question: Question) -> list[dict[str, Any]]:
        """What an attempt records of each variant. It says nothing that the page does not."""
        return [
            {"ask": each.ask_version, "values": each.values, "options": _options(each)}
            for each in question.variants
        ]


def _options(variant: Variant) -> list[Option]:
    options = {option.id: option for option in variant.options}
    return [options[id]._replace(id=variant.public_id(id)) for id in variant.ids_as_shown]


def _outline(question: Question) -> dict[str, Any]:
    spec, variants = question.spec, question.variants
    outline = {"id": question.id, "kind": spec.kind, "points": spec.worth}
    first, *others = details = [each.spec.for_script() for each in variants]
    outline |= first if all(each == first for each in others) else {"byVariant": details}
    outline["variants"] = len(variants)
    # An exam's answers still stand once its `feedback` is turned on.
    outline["versions"] = list(dict.fromkeys([question.version, question.exam_version]))
    if not (question.exam or spec.by_hand):
        outline["keys"] = [each.spec.answer_key(each.right) for each in variants]
        outline["ids"] = [each.ids_by_token for each in variants if each.tokens]
    return outline


def quiz_view(compiled: CompiledQuiz, course: CourseSpec, part: Part) -> QuizView:
    return QuizView(compiled.item.id, compiled.item.spec, compiled.questions)
