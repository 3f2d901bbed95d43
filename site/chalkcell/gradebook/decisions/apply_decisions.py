"""The teacher's decisions, applied to a graded class."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from chalkcell.gradebook.hand_ins.hand_in import HandIn
from chalkcell.gradebook.interface_text import course_words
from chalkcell.gradebook.marked import Decision, HeldDecision, Marked
from chalkcell.gradebook.notices import Notice, listed, refusing_unusable
from chalkcell.gradebook.people.learners import Learner
from chalkcell.gradebook.results import Results, Row
from chalkcell.items.column import Answers, Place
from chalkcell.problems import Problem, Refused
from chalkcell_grader.words import Words, message

from .adjustments import FILE_NAME, Adjustment, AdjustmentSheet
from .combined_rows import applying_decision, disagreements, held_decision
from .decision_rows import AnswerKey, Remark, RowReader, RowReading

_ONLY_A_COMMENT = message(
    "`{id}` has handed in nothing and has no points, so there is no feedback to put this in "
    "(rows: {rows})"
)


def with_decisions(results: Results, out: Path) -> Results:
    """Runs no code and writes nothing. Refuses rows that are wrong, naming them all."""
    sheet, reader, words = (
        AdjustmentSheet(out),
        RowReader(results, out),
        course_words(results.course),
    )
    with refusing_unusable(sheet.path, words):
        sheet.refresh()
    readings = [reader.read(row) for row in sheet.rows.values()]
    by_answer: dict[AnswerKey, list[RowReading]] = {}
    for each in readings:
        if each.about:
            by_answer.setdefault(each.about, []).append(each)
    faults = [(each.row, each.fault) for each in readings if each.fault]
    decided: dict[str, dict[Place, Decision]] = {}
    held: dict[str, dict[Place, HeldDecision]] = {}
    for (id, place), same in by_answer.items():
        faults += disagreements(same)
        if decision := applying_decision(same):
            decided.setdefault(id, {})[place] = decision
        elif kept := held_decision(same):
            held.setdefault(id, {})[place] = kept
    if faults:
        raise Refused(*sorted(_problem(sheet.path, *each, words) for each in faults))

    rows = [
        _decided(row, decided.get(row.learner.id, {}), held.get(row.learner.id, {}), results)
        for row in results.rows
    ]
    unmarked = {row.learner.id for row in rows if not row.marked}
    remarks = [(each, remark) for each in readings for remark in each.remarks]
    remarks += (
        (each, Remark(_ONLY_A_COMMENT, {"id": each.about[0]}))
        for each in readings
        if each.about and each.about[0] in unmarked and each.decision and not each.held
    )
    notices = [*results.notices, *_notices(sheet.path, remarks), *_other_files(sheet.path)]
    bound = {key: basis for each in readings for key, basis in each.to_remember.items()}
    memory = reader.now.model_copy(update={"bound": bound}).model_dump_json().encode()
    return replace(results, rows=rows, notices=notices, decision_memory=memory)


def _decided(
    row: Row, decisions: Mapping[Place, Decision], held: Mapping[Place, HeldDecision], of: Results
) -> Row:
    marked = row.marked
    if not marked and any(each.points is not None for each in decisions.values()):
        marked = _without_hand_in(row.learner, of, decisions)
    if not marked or not (decisions or held or marked.decisions or marked.held):
        return row
    return replace(row, marked=replace(marked, decisions=decisions, held=held))


def _without_hand_in(learner: Learner, results: Results, decided: Iterable[Place]) -> Marked:
    """For someone who was examined in another way. What has no decision earns nothing."""
    language, never = results.course.spec.languages[0], datetime.fromtimestamp(0, UTC)
    hand_in = HandIn("", learner.id, learner.name, language, None, never, {})
    answers = Answers(learner.id)
    for column in results.columns:
        column.read(None, answers)
    answers.not_asked.difference_update(decided)
    return Marked(hand_in, language, answers, results.columns)


def _notices(path: Path, remarks: Iterable[tuple[RowReading, Remark]]) -> Iterator[Notice]:
    """A change in the course concerns many rows at once, so it is told once."""
    alike: dict[tuple[str, tuple[tuple[str, object], ...]], list[RowReading]] = {}
    for reading, remark in remarks:
        alike.setdefault((remark.template, tuple(remark.values.items())), []).append(reading)
    for (template, values), readings in alike.items():
        rows = listed(str(each.row.number) for each in readings)
        ids = list(dict.fromkeys(each.about[0] for each in readings if each.about))
        line = readings[0].row.line
        yield Notice("decision", str(path), template, {**dict(values), "rows": rows}, line, ids)


def _other_files(path: Path) -> Iterator[Notice]:
    """A spreadsheet offers to save in its own format, and an editor may add `.txt`."""
    with contextlib.suppress(OSError):
        since = path.stat().st_mtime if path.exists() else 0
        for other in sorted(path.parent.iterdir()):
            is_like = re.fullmatch(r"adjustments?(\.\w+)+", other.name, re.IGNORECASE)
            if is_like and other.stat().st_mtime > since and other.suffix != ".bak":
                template = message("this file is not read; to apply it, save it as `{name}`")
                yield Notice("decision", str(other), template, {"name": FILE_NAME})


def _problem(path: Path, row: Adjustment, fault: Remark, words: Words) -> Problem:
    text = fault.text(words)
    return Problem(path, row.line, words.label("row {row}: {fault}", row=row.number, fault=text))
