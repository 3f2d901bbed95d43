"""Exercises and quizzes as a page shows them. What is not taken here is not in the site."""

import itertools
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from chalkcell.cache import digest
from chalkcell.course.course_spec import CourseSpec
from chalkcell.course.markdown.dialect import highlight
from chalkcell.course.markdown.prose import Text
from chalkcell.items.exercise.compiled_exercise import CompiledExercise
from chalkcell.items.exercise.exercise_runner import calls, learner_rules
from chalkcell.items.exercise.exercise_spec import ExerciseSpec
from chalkcell.items.quiz.compiled_quiz import CompiledQuiz, Question
from chalkcell.items.quiz.options import option_html
from chalkcell.items.quiz.quiz_spec import QuizSpec
from chalkcell_grader.judging.answer_key import Case

from .site_files import Part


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
    for_runner = vars(learner_rules(spec, compiled.interface, key))
    checks = {
        **for_runner,
        **rules,
        "cases": calls(key.cases),
        "key": compiled.key_text,
        "texts": texts,
    }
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
        spec = question.spec
        if spec.options:
            return {"ids": spec.right_ids}
        # JavaScript would round a large whole number, unless it comes as text.
        rights = (variant.right for variant in question.variants)
        right = [str(each) if isinstance(each, int) else each for each in rights]
        return {"right": right, "within": spec.within or 0}

    def shown(self, question: Question) -> dict[str, Any]:
        """What an attempt records of the question. It says nothing that the page does not."""
        options = {option.id: option for option in question.options}
        ids = self._order_shown(question)
        return {
            "variants": [
                {"ask": question.ask_version(each), "values": each.values}
                for each in question.variants
            ],
            "options": [options[id]._replace(id=question.public_id(id)) for id in ids],
        }

    def shuffled(self, question: Question) -> list[tuple[str, Text]]:
        texts = question.spec.options
        return [(question.public_id(id), texts[id]) for id in self._order_shown(question)]

    def option(self, text: Text, language: str) -> Markup:
        return option_html(text, language)

    def _order_shown(self, question: Question) -> list[str]:
        """Items to order go by their texts alone, and so tell nothing."""
        spec = question.spec
        if not spec.order:
            return list(spec.options)
        ids = sorted(spec.order, key=question.tokens.__getitem__)
        if self.exam:
            return ids
        # Where a press of Check would show it, the items must not start in a right order.
        right = spec.right_ids
        orders = itertools.chain([ids, ids[1:] + ids[:1]], map(list, itertools.permutations(ids)))
        return next((order for order in orders if order not in right), ids)


def quiz_view(compiled: CompiledQuiz) -> QuizView:
    return QuizView(compiled.quiz.id, compiled.quiz.spec, compiled.questions)
