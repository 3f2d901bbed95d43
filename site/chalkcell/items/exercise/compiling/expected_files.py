"""Holds the solution to the files that its cases name."""

from collections.abc import Sequence
from dataclasses import replace

from chalkcell.course.attachments import Attachment
from chalkcell.items.exercise.exercise_runner import ExerciseRunner, calls
from chalkcell.items.exercise.exercise_spec import CaseSpec
from chalkcell.problems import Refused
from chalkcell_grader.judging.answer_key import Case
from chalkcell_grader.judging.compare import Strictness
from chalkcell_grader.judging.file_comparison import fault_in
from chalkcell_grader.running.outcomes import Outcome
from chalkcell_grader.running.written_files import LARGE, MAX_FILE_BYTES, as_content


def unwritten_file(case: CaseSpec, outcome: Outcome) -> str | None:
    """A clause on the first of the case's files that the solution leaves nothing to compare in."""
    for name in case.files:
        content = outcome.files.get(name)
        if content == LARGE:
            return f"writes more than {MAX_FILE_BYTES:,} bytes to `{name}`; use less data"
        if content is None:
            others = ", ".join(f"`{each}`" for each in outcome.files if each not in case.files)
            found = f", though it leaves {others}" if others else ""
            return f"does not write `{name}`{found}; mend it, or the name under `files`"
        if not isinstance(content, str | bytes):
            return f"makes `{name}` a {content.name}; only a file can stand under `files`"
    return None


def require_data_apart_from_results(runner: ExerciseRunner, cases: Sequence[Case]) -> None:
    """A result that lies among the data would give a case away, and might need no answer."""
    exercise = runner.exercise
    for file in exercise.all_data:
        name = file.name
        if not (own := [case for case in cases if name in case.files]):
            continue
        given = as_content(name, file.content)
        same = [case for case in own if not fault_in(name, given, case.files[name], Strictness())]
        if file.content and _makes_no_difference(runner, file, cases):
            message = (
                f"the solution of `{exercise.id}` writes `{name}` from nothing, but the lesson's "
                "folder has a file of that name, which answers would get as data; delete it if it "
                "is left from a trial, or else have the cases write to another name"
            )
        elif same and _written_without(runner, name, same):
            message = (
                f"`{name}` in the lesson's folder holds what the solution of `{exercise.id}` "
                "writes, and learners would get it as data; delete it, or use another name"
            )
        elif len(same) == len(own):
            message = (
                f"the solution of `{exercise.id}` never changes `{name}`; "
                "`files` is for those that the code must write, so take it out"
            )
        else:
            continue
        raise Refused(exercise.file.problem(("solution",), message))


def _makes_no_difference(runner: ExerciseRunner, file: Attachment, cases: Sequence[Case]) -> bool:
    """Whether the solution does the same without that file, and with other content in it."""

    def behaviour(*instead: Attachment) -> list[str]:
        outcomes = _outcomes(runner, cases, file.name, instead)
        written = (
            [outcome.files.get(name) for name in case.files]
            for case, outcome in zip(cases, outcomes, strict=False)
        )
        # As text, since NaN is not equal to itself.
        return [
            repr((each.ending, each.value, each.printed, files))
            for each, files in zip(outcomes, written, strict=True)
        ]

    return behaviour(file) == behaviour() == behaviour(Attachment(file.name, b"other content\n"))


def _written_without(runner: ExerciseRunner, name: str, cases: Sequence[Case]) -> bool:
    """Whether the solution makes that file from nothing, on one of the cases."""
    return any(
        case.files[name] and outcome.files.get(name) == case.files[name]
        for case, outcome in zip(cases, _outcomes(runner, cases, name), strict=False)
    )


def _outcomes(
    runner: ExerciseRunner, cases: Sequence[Case], name: str, instead: Sequence[Attachment] = ()
) -> Sequence[Outcome]:
    """The solution's, with the data file of that name taken out or replaced."""
    answer = runner.as_solution(runner.exercise.spec.solution, cases)
    others = [file for file in answer.files if file.name != name]
    return runner.attempt(replace(answer, files=[*others, *instead]), calls(cases)).outcomes
