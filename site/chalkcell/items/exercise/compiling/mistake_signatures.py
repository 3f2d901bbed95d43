"""Runs an exercise's wrong programs, alone and in pairs, and keeps only how they go wrong."""

import difflib
import itertools
from dataclasses import replace

from chalkcell.items.exercise.exercise_runner import ExerciseRunner
from chalkcell.items.exercise.exercise_spec import WrongProgram
from chalkcell_grader.judging.answer_key import Key
from chalkcell_grader.judging.author_mistakes import signatures
from chalkcell_grader.judging.behaviour import behaviour, fingerprint
from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.value_text import show

MAX_PAIRS = 200
PAIR_SECONDS = 0.5


def with_mistakes(runner: ExerciseRunner, key: Key) -> Key:
    spec = runner.exercise.spec
    found, alone, unpaired = [], {fingerprint({})}, set()
    catch_alls: dict[str, list[str]] = {}
    for id, _, program in spec.wrong_programs():
        marks = runner.marks(program.applied_to(spec.solution), key)
        wrong, mistake = behaviour(marks), spec.mistakes[id]
        if mistake.catch_all:
            catch_alls[id] = sorted({*catch_alls.get(id, ()), *(field for _, field in wrong)})
        elif wrong:
            found += signatures(id, wrong, any_field=mistake.any_field)
            alone.add(fingerprint(wrong))
        if not wrong or mistake.catch_all or _stopped(marks):
            unpaired.add(id)

    pairs: dict[str, list[str]] = {}
    usable = [id for id in spec.mistakes if id not in unpaired]
    for ids in itertools.islice(itertools.combinations(usable, 2), MAX_PAIRS):
        code = combine(spec.solution, *(spec.mistakes[id] for id in ids))
        marks = runner.marks(code, key, min(spec.seconds, PAIR_SECONDS)) if code else []
        if _varied(marks) and (name := fingerprint(behaviour(marks))) not in alone:
            # If the pairs A+B and A+C behave alike, only A can be named.
            pairs[name] = [id for id in pairs.get(name, ids) if id in ids]
    known = {name: ids for name, ids in pairs.items() if ids}
    return replace(key, signatures=found, pairs=known, catch_alls=catch_alls)


def _stopped(marks: list[Mark]) -> bool:
    return any(mark.failure in ("stopped", "skipped") for mark in marks)


def _varied(marks: list[Mark]) -> bool:
    """A pair that always gives 0, say, would match every answer that always gives 0."""
    results = {(show(m.outcome.value), m.outcome.printed) for m in marks if m.outcome}
    return not _stopped(marks) and len(results) > 2


def combine(solution: str, one: WrongProgram, other: WrongProgram) -> str | None:
    """The solution with both mistakes, if one does not undo the other."""
    for first, second in ((one, other), (other, one)):
        code = first.applied_to(solution)
        if second.replace and second.replace in code:
            return second.applied_to(code)
    lines = solution.splitlines()
    edits = []
    for program in (one, other):
        changed = program.applied_to(solution).splitlines()
        blocks = difflib.SequenceMatcher(None, lines, changed).get_opcodes()
        edits += [(i, j, changed[low:high]) for tag, i, j, low, high in blocks if tag != "equal"]
    edits.sort()
    if any(before[1] > after[0] for before, after in itertools.pairwise(edits)):
        return None
    for start, end, new in reversed(edits):
        lines[start:end] = new
    return "\n".join(lines)
