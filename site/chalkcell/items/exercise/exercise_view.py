"""An exercise as a page shows it. What is not taken here is not in the site."""

from dataclasses import dataclass
from typing import Any

from chalkcell.cache import digest
from chalkcell.course.course_spec import CourseSpec
from chalkcell.course.markdown.dialect import highlight
from chalkcell.course.markdown.prose import Text
from chalkcell.render.site_files import Part
from chalkcell_grader.judging.answer_key import Case

from .compiled_exercise import CompiledExercise
from .exercise_runner import calls, learner_rules
from .exercise_spec import ExerciseSpec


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
        return {"runsPython": True, **self.fingerprints}

    def searchable(self, language: str) -> str:
        return self.spec.prompt.plain(language)


def exercise_view(compiled: CompiledExercise, course: CourseSpec, part: Part) -> ExerciseView:
    """The cases go in a file of their own, so that none of them is in the page."""
    id, spec, key = compiled.item.id, compiled.item.spec, compiled.key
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
