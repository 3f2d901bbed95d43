"""Exercises and quizzes as a page shows them. What is not taken here is not in the site."""

from dataclasses import dataclass
from typing import Any

from chalkcell_grader.key import Case

from ..cache import digest
from ..compiling.examiner import calls
from ..compiling.exercise import CompiledExercise
from ..compiling.quiz import CompiledQuiz, Question
from ..course.course_spec import CourseSpec
from ..course.exercise_spec import ExerciseSpec
from ..course.markdown import highlight
from ..course.prose import Text
from ..course.quiz_spec import QuizSpec
from .files import Part


@dataclass(frozen=True)
class ExerciseView:
    id: str
    spec: ExerciseSpec
    starter: str
    examples: list[tuple[Case, Text | None]]
    checks_path: str
    solution_path: str | None
    fingerprints: dict[str, str]

    def outline(self, language: str) -> dict[str, Any]:
        return {"id": self.id, "title": self.spec.title.plain(language), **self.fingerprints}

    @property
    def files(self) -> list[str]:
        return [self.checks_path, *filter(None, [self.solution_path])]


def exercise_view(compiled: CompiledExercise, course: CourseSpec, part: Part) -> ExerciseView:
    """The cases go in a file of their own, so that none of them is in the page."""
    id, spec, key = compiled.exercise.id, compiled.exercise.spec, compiled.key
    rules = {name: getattr(spec, name) for name in ("setup", "forbid", "seconds", "compare")}
    authored = compiled.authored()
    texts = {
        language: {name: text.inline(language) for name, text in authored.items()}
        for language in course.languages
    }
    checks = {**rules, "cases": calls(key.cases), "key": compiled.key_text, "texts": texts}
    solution_path = None
    if course.solutions != "never":
        solution_path = part.add_json(
            f"solutions/{id}", {"html": highlight(spec.solution.rstrip())}
        )
    return ExerciseView(
        id,
        spec,
        spec.starter.removesuffix("\n"),
        [(case, given.about) for case, given in zip(key.cases, spec.examples, strict=False)],
        part.add_json(f"exercises/{id}", checks),
        solution_path,
        {"version": compiled.version, "checks": digest(rules, key.without_mistakes().dumps())},
    )


@dataclass(frozen=True)
class QuizView:
    id: str
    spec: QuizSpec
    questions: list[Question]
    files: tuple[str, ...] = ()

    @property
    def exam(self) -> bool:
        return self.spec.feedback == "none"

    @property
    def number(self) -> str:
        """Tells its elements' ids from those of another quiz, in characters that an id allows."""
        return digest(self.id)[:6]

    def outline(self, language: str) -> dict[str, Any]:
        questions = {question.id: question.version for question in self.questions}
        asked = {question.id: self.asked(question) for question in self.questions}
        about = {"id": self.id, "title": self.spec.title.plain(language), "exam": self.exam}
        return {**about, "questions": questions, "asked": asked}

    def asked(self, question: Question) -> dict[str, Any]:
        """An exam's answers still stand once its `feedback` is turned on."""
        versions = list(dict.fromkeys([question.version, question.exam_version]))
        several = {"several": isinstance(question.spec.answer, list)}
        return {"versions": versions, **(several if question.spec.choices else {})}

    def key(self, question: Question) -> dict[str, Any]:
        right = [variant.right for variant in question.variants]
        return {"right": right, "within": question.spec.within or 0}

    def shuffled(self, question: Question) -> list[tuple[str, Text]]:
        """In an order that depends on the items' texts alone, and so tells nothing."""
        order, tokens = question.spec.order or {}, question.tokens
        ids = sorted(order, key=tokens.__getitem__)
        if not self.exam and ids == list(order):
            ids.append(ids.pop(0))
        return [(question.public_id(id), order[id]) for id in ids]


def quiz_view(compiled: CompiledQuiz) -> QuizView:
    return QuizView(compiled.quiz.id, compiled.quiz.spec, compiled.questions)
