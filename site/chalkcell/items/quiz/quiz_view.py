"""A quiz as a page shows it. What is not taken here or by its templates is not in the site."""

from dataclasses import dataclass
from typing import Any

from chalkcell.cache import digest
from chalkcell.course.course_spec import CourseSpec
from chalkcell.render.site_files import Part

from .compiled_quiz import CompiledQuiz, Question
from .quiz_spec import QuizSpec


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
        return {"exam": self.exam, "questions": list(map(_outline, self.questions))}

    def searchable(self, language: str) -> str:
        return " ".join(each.variants[0].ask.plain(language) for each in self.questions)

    def shown(self, question: Question) -> dict[str, Any]:
        """What an attempt records of the question. It says nothing that the page does not."""
        options = {option.id: option for option in question.options}
        return {
            "variants": [
                {"ask": question.ask_version(each), "values": each.values}
                for each in question.variants
            ],
            "options": [
                options[id]._replace(id=question.public_id(id)) for id in question.ids_as_shown
            ],
        }


def _outline(question: Question) -> dict[str, Any]:
    spec = question.spec
    outline = {"id": question.id, "kind": spec.kind, "points": spec.points, **spec.for_script()}
    # An exam's answers still stand once its `feedback` is turned on.
    outline["versions"] = list(dict.fromkeys([question.version, question.exam_version]))
    if not question.exam:
        outline["keys"] = list(map(spec.answer_key, question.variants))
        outline["ids"] = question.ids_by_token
    return outline


def quiz_view(compiled: CompiledQuiz, course: CourseSpec, part: Part) -> QuizView:
    return QuizView(compiled.item.id, compiled.item.spec, compiled.questions)
