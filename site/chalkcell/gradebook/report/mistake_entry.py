"""The `mistakes` entry that would name a group of wrong answers, ready to paste but for `says`."""

import contextlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chalkcell.course.yaml_file import parse_yaml
from chalkcell.decoding import read_text
from chalkcell.items.exercise.class_exercise import ClassExercise
from chalkcell.items.exercise.exercise_result import ExerciseResult
from chalkcell.items.exercise.yaml_text import indented
from chalkcell.problems import Refused
from chalkcell_grader.locating.location import LocatedFault, Location
from chalkcell_grader.locating.location_text import what_is_wrong, where_to_look
from chalkcell_grader.syntax.syntax_tree import same_program
from chalkcell_grader.words import Words, message, with_backticks

from .analysis import WrongAnswer
from .bare_program import BareProgram, bare_program
from .found_locations import FoundLocations

MOST_TRIED = 5  # Of a group's answers.

_BELOW = message(
    "Paste this directly below the line `mistakes:` in `{file}`, "
    "and write the message after `says`."
)
_AT_THE_END = message(
    "Paste this at the end of `{file}`, and write the message after `says`. "
    "If you have added a `mistakes:` line since, paste the rest below that."
)
_WITHHELD = message(
    "Only withheld cases show this mistake. So it will be named to you, and not to learners."
)
_DRAWN = message(
    "Only newly drawn cases show this mistake. So `check` will ask you to add a case that shows it."
)
_DOES_NOT_LOAD = message(
    "No entry is offered, since this code stops before any case is run. "
    "The page explains that error."
)
_STARTER = message("No entry is offered, since this is the starting code with only trials added.")
_UNREAD = message(
    "No entry is offered, since this code is too long, "
    "or too new for the Python that runs Chalkcell."
)


@dataclass(frozen=True)
class MistakeEntry:
    advice: list[str]  # Messages, which may hold `{file}`.
    file: str = ""
    yaml: str = ""  # Empty if `check` would accept no entry for these answers.
    source: WrongAnswer | None = None
    is_located: bool = False


def mistake_entry(
    exercise: ClassExercise, answers: Sequence[WrongAnswer], found: FoundLocations, words: Words
) -> MistakeEntry:
    """From the shortest answer, unless `mark` has found the faulty lines of another."""
    located = {each.code: found.get(exercise, each.code) for each in answers}
    loading = (each for each in answers if each.result.loads)
    tried = sorted(loading, key=lambda it: (not located[it.code], len(it.code)))[:MOST_TRIED]
    programs = [(each, program) for each in tried if (program := _bare(exercise, each))]
    if not programs:
        return MistakeEntry([_UNREAD if tried else _DOES_NOT_LOAD])
    answer, program = min(programs, key=lambda pair: pair[1].was_renamed)
    if same_program(program.code, exercise.compiled.item.spec.starter):
        return MistakeEntry([_STARTER])

    path, location = exercise.compiled.item.file.path, located[answer.code]
    taken, indent = _mistakes_in(path, exercise)
    stem = f"mistake-{answer.result.known_by[:6]}"
    ids = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    notes = _notes(location, program, words) if location else []
    keys = [*notes, "says:", "code: |", indented(program.code, 2)]
    entry = f"{next(id for id in ids if id not in taken)}:\n" + indented("\n".join(keys), 2)
    return MistakeEntry(
        [_BELOW if indent else _AT_THE_END, *_cautions(exercise, answer.result)],
        f"{path.parent.name}/{path.name}",
        indented(entry, indent) if indent else f"mistakes:\n{indented(entry, 2)}",
        answer,
        bool(notes),
    )


def _bare(exercise: ClassExercise, answer: WrongAnswer) -> BareProgram | None:
    spec, key = exercise.compiled.item.spec, exercise.compiled.key
    rules = exercise.runner.as_learner(answer.code, key, exercise.secret).rules
    texts = [*spec.prompt.versions.values(), *spec.code(withheld=True), *rules.code_before]
    form = answer.result.feedback["form"]
    return bare_program(answer.code, rules, form, answer.learner, "\n".join(texts))


def _mistakes_in(path: Path, exercise: ClassExercise) -> tuple[set[str], int | None]:
    """Their ids and indentation as the file is now, since `mark` may have run for a while."""
    file, text = exercise.compiled.item.file, ""
    with contextlib.suppress(Refused, OSError):
        file = parse_yaml(path, text := read_text(path), type(exercise.compiled.item.spec))
    if ("mistakes",) not in file.lines:
        return set(), None
    lines = {str(at[1]): line for at, line in file.lines.items() if at[:-1] == ("mistakes",)}
    first = "".join(text.split("\n")[min(lines.values()) - 1 :][:1]) if lines else ""
    return set(lines), len(first) - len(first.lstrip(" ")) or 2


def _notes(location: Location, program: BareProgram, words: Words) -> list[str]:
    """YAML comments, with the lines numbered as in the entry's own code."""
    faults = []
    for fault in location.faults:
        if lines := sorted({now for line in fault.lines for now in program.lines_for(line)}):
            faults.append(LocatedFault(fault.kind, tuple(lines)))
    if not faults:
        return []
    moved, code = replace(location, faults=tuple(faults)), program.code.split("\n")
    blocks = [*where_to_look(moved, words), *what_is_wrong(moved, words)]
    said = [with_backticks(block["spans"]) for block in blocks if block["kind"] == "paragraph"]
    quoted = [f"  {line}: {code[line - 1].strip()}" for line in moved.lines]
    where, *what = (" ".join(each.split()) for each in said)
    return [f"# {each}" for each in (where, *quoted, *what)]


def _cautions(exercise: ClassExercise, result: ExerciseResult) -> list[str]:
    groups = {case["group"] for case in result.failed_cases}
    if groups == {"drawn"}:
        return [_DRAWN]
    is_secret = groups <= {"withheld", "drawn"} and not exercise.compiled.item.spec.exam
    return [_WITHHELD] if groups and is_secret else []
