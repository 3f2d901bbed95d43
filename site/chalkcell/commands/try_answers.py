"""`chalkcell try`"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import click

from chalkcell.building import sandbox_for
from chalkcell.course.course_folder import read_course
from chalkcell.course.markdown.prose import Text, item_id
from chalkcell.course.model import Course
from chalkcell.course.translations import translations_of
from chalkcell.decoding import read_text
from chalkcell.items.exercise.compiled_exercise import compile_exercise
from chalkcell.items.exercise.exercise_spec import Exercise, is_exercise
from chalkcell.items.tests.tests_spec import WritingTests
from chalkcell.items.tests.trying import trying_tests
from chalkcell.problems import Problem, Problems, Refused
from chalkcell.sandbox.pool import Sandbox
from chalkcell.terminal import feedback_text, printable
from chalkcell_grader.feedback.verdict_text import Feedback, feedback
from chalkcell_grader.words import Words

from .arguments import FILE, chosen_language, course_around


@click.command("try")
@click.argument("exercise", type=FILE)
@click.argument("answers", type=click.Path(exists=True, dir_okay=False), nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each answer.")
@click.option("--lang", help="The language of the feedback.  [default: the course's first]")
def command(exercise: Path, answers: tuple[str, ...], as_json: bool, lang: str | None) -> None:
    """Show what a learner would be told about each of the ANSWERS to EXERCISE.

    An exercise with `feedback: none` is tried on all of its cases, with its mistakes.
    """
    course, item = _find(exercise)
    language = chosen_language(lang, course.spec.languages)
    words = Words(translations_of(course).catalogue(language, "feedback"))
    all_passed = True
    with sandbox_for(course) as sandbox:
        judge, texts = _judge_of(item, sandbox, words, language)
        authored = {key: text.source(language).strip() for key, text in texts.items()}

        def try_answer(file: str) -> dict[str, Any]:
            try:
                code = read_text(Path(file))
            except Refused as refusal:
                return {"file": file, "passed": False, "mistakes": [], "feedback": str(refusal)}
            told, mistakes = judge(code)
            text = feedback_text(told, authored)
            return {"file": file, "passed": told["passed"], "mistakes": mistakes, "feedback": text}

        for result in sandbox.map(try_answer, answers):
            all_passed &= result["passed"]
            if as_json:
                click.echo(_json_line(result))
            else:
                click.echo(printable(f"{result['file']}: {result['feedback']}\n"))
    raise SystemExit(0 if all_passed else 1)


def _judge_of(
    item: Exercise | WritingTests, sandbox: Sandbox, words: Words, language: str
) -> tuple[Callable[[str], tuple[Feedback, list[str]]], dict[str, Text]]:
    """What gives an answer's feedback and its mistakes' ids, and the author's texts for it."""
    if not is_exercise(item):
        return trying_tests(cast(WritingTests, item), sandbox, words)
    compiled = compile_exercise(item, sandbox)
    runner = compiled.runner(sandbox)

    def judge(code: str) -> tuple[Feedback, list[str]]:
        verdict = runner.verdict(code, compiled.key)
        return feedback(verdict, words, language), verdict.diagnoses

    return judge, compiled.authored()


def _json_line(result: dict[str, Any]) -> str:
    """Chinese stays readable, unless some character needs escaping to keep the line whole."""
    line = json.dumps(result, ensure_ascii=False)
    unicode = sys.stdout.encoding.lower().startswith("utf")
    return line if unicode and line.isprintable() else json.dumps(result)


def _find(path: Path) -> tuple[Course, Exercise | WritingTests]:
    course = read_course(course_around(path.parent), only=path.parent)
    own = Problems(each for each in course.problems if each.path.name == path.name)
    own.refuse_if_errors()
    item = next((item for item in course.items() if item.id == item_id(path)), None)
    if not (item and item.spec.family == "exercise"):
        Problems(course.problems).refuse_if_errors()
        raise Refused(Problem(path, 1, "this is not an exercise in a lesson's folder"))
    return course, cast(Exercise | WritingTests, item)
