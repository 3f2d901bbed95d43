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
from chalkcell.items.exercise.fault_location import locate_fault
from chalkcell.items.tests.tests_spec import WritingTests
from chalkcell.items.tests.trying import trying_tests
from chalkcell.problems import Problem, Problems, Refused
from chalkcell.sandbox.pool import Sandbox
from chalkcell.terminal import feedback_text, printable
from chalkcell_grader.feedback.verdict_text import Feedback, feedback
from chalkcell_grader.locating.location import Location
from chalkcell_grader.locating.location_text import what_is_wrong, where_to_look
from chalkcell_grader.words import Words

from .arguments import FILE, chosen_language, course_around

# An answer's feedback, its mistakes' ids, and its faulty lines if they were searched for.
_Judged = tuple[Feedback, list[str], Location | None]


@click.command("try")
@click.argument("exercise", type=FILE)
@click.argument("answers", type=click.Path(exists=True, dir_okay=False), nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each answer.")
@click.option(
    "--locate/--no-locate",
    default=None,
    help="Search for the faulty lines, as a learner can.  [default: only with --json]",
)
@click.option("--lang", help="The language of the feedback.  [default: the course's first]")
def command(
    exercise: Path, answers: tuple[str, ...], as_json: bool, locate: bool | None, lang: str | None
) -> None:
    """Show what a learner would be told about each of the ANSWERS to EXERCISE.

    An exercise with `feedback: none` is tried on all of its cases, with its mistakes.
    """
    course, item = _find(exercise)
    language = chosen_language(lang, course.spec.languages)
    words = Words(translations_of(course).catalogue(language, "feedback"))
    if locate and not (is_exercise(item) and item.spec.offers_locating):
        click.echo(
            "Nothing is searched, since the page of this exercise offers no search.", err=True
        )
    all_passed, locate = True, as_json if locate is None else locate
    with sandbox_for(course) as sandbox:
        judge, texts = _judge_of(item, sandbox, words, language, locate)
        authored = {key: text.source(language).strip() for key, text in texts.items()}

        def try_answer(file: str) -> dict[str, Any]:
            try:
                code = read_text(Path(file))
            except Refused as refusal:
                return _result(file, False, [], str(refusal), None)
            told, mistakes, location = judge(code)
            if location and not as_json:
                told["blocks"] += [*where_to_look(location, words), *what_is_wrong(location, words)]
            return _result(file, told["passed"], mistakes, feedback_text(told, authored), location)

        for result in sandbox.map(try_answer, answers):
            all_passed &= result["passed"]
            if as_json:
                click.echo(_json_line(result))
            else:
                click.echo(printable(f"{result['file']}: {result['feedback']}\n"))
    raise SystemExit(0 if all_passed else 1)


def _result(
    file: str, passed: bool, mistakes: list[str], text: str, location: Location | None
) -> dict[str, Any]:
    told = {"file": file, "passed": passed, "mistakes": mistakes, "feedback": text}
    location = location or Location()
    return {**told, "lines": location.lines, "repair": location.repair}


def _judge_of(
    item: Exercise | WritingTests, sandbox: Sandbox, words: Words, language: str, locate: bool
) -> tuple[Callable[[str], _Judged], dict[str, Text]]:
    """What judges an answer, and the author's texts for its feedback."""
    if not is_exercise(item):
        judge_tests, texts = trying_tests(cast(WritingTests, item), sandbox, words)
        return lambda code: (*judge_tests(code), None), texts
    compiled = compile_exercise(item, sandbox)
    runner = compiled.runner(sandbox)

    def judge(code: str) -> _Judged:
        verdict, location = runner.verdict(code, compiled.key), None
        if locate and item.spec.offers_locating and not verdict.passed:
            location = locate_fault(compiled, sandbox, code, verdict=verdict, isolated=False)
        return feedback(verdict, words, language), verdict.diagnoses, location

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
