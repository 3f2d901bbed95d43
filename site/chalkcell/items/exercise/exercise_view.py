"""An exercise as a page shows it. What is not taken here is not in the site."""

from dataclasses import dataclass, replace
from typing import Any

from chalkcell.cache import digest
from chalkcell.course.course_spec import CourseSpec
from chalkcell.course.markdown.dialect import highlight
from chalkcell.course.markdown.prose import Text
from chalkcell.render.site_files import Part
from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.running.interface import Interface
from chalkcell_grader.value_text import shorten

from .compiled_exercise import CompiledExercise
from .exercise_runner import calls, learner_rules
from .exercise_spec import ExerciseSpec

EXAMPLE_LINES = 30


@dataclass(frozen=True)
class ExerciseView:
    id: str
    spec: ExerciseSpec
    starter: str
    examples: list[tuple[Case, Text | None]]
    checks_path: str
    solution_path: str | None
    fingerprints: dict[str, str]
    uses: list[str]  # Also those that they use in turn.

    def outline(self, language: str) -> dict[str, Any]:
        uses = {"uses": self.uses} if self.uses else {}
        return {"runsPython": True, "exam": self.spec.exam, **self.fingerprints, **uses}

    @staticmethod
    def excerpt(content: str) -> str:
        """The start of a file that an example expects."""
        lines = content.rstrip().split("\n")
        more = ["…"] if len(lines) > EXAMPLE_LINES else []
        return "\n".join([*map(shorten, lines[:EXAMPLE_LINES]), *more])

    def searchable(self, language: str) -> str:
        return self.spec.prompt.plain(language)


def exercise_view(compiled: CompiledExercise, course: CourseSpec, part: Part) -> ExerciseView:
    """The cases go in a file of their own, so that none of them is in the page."""
    id, spec, key = compiled.item.id, compiled.item.spec, compiled.key
    key_text, authored = compiled.key_text, compiled.authored()
    if spec.exam:
        key = _without_compare(compiled.site_key)
        key_text, abouts = key.dumps(), {f"about:{at}" for at in range(len(key.cases))}
        authored = {name: text for name, text in authored.items() if name in abouts}
    rules = {name: getattr(spec, name) for name in ("setup", "forbid", "seconds")}
    rules["compare"] = key.compare if spec.exam else spec.compare
    texts = {
        language: {name: text.inline(language) for name, text in authored.items()}
        for language in course.languages
    }
    for_runner = vars(learner_rules(spec, compiled.interface if key.cases else Interface(), key))
    checks = {
        **for_runner,
        **rules,
        "cases": calls(key.cases),
        "key": key_text,
        "exam": spec.exam,
        "texts": texts,
    }
    solution_path = None
    if course.solutions != "never" and not spec.exam:
        solution_path = part.add_json(
            f"solutions/{id}", {"html": highlight(spec.solution.rstrip())}
        )
    cases = key.for_fingerprint()
    fingerprints = {"version": compiled.version, "checks": digest(rules, cases)}
    # By this one, a pass outlasts the move of a helper from `setup` to `uses`.
    fingerprints["cases"] = digest({**rules, "setup": ""}, cases)
    return ExerciseView(
        id,
        spec,
        spec.starter.removesuffix("\n"),
        [(case, given.about) for case, given in zip(key.cases, spec.examples, strict=False)],
        part.add_json(f"exercises/{id}", checks),
        solution_path,
        fingerprints,
        [each.id for each in compiled.item.uses],
    )


def _without_compare(key: Key) -> Key:
    """Code that can tell a right result often shows how to find one."""
    return Key([replace(case, args=None) for case in key.cases], key.strictness)
