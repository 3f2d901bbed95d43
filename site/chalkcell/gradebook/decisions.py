"""The teacher's decisions: applied to a graded class, and changed one at a time while marking."""

import contextlib
import re
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from chalkcell.cache import digest
from chalkcell.items.column import DECIMALS, Answers, Place
from chalkcell.problems import Problem, Refused
from chalkcell_grader.words import Words, message

from .adjustments import COLUMNS, FILE_NAME, Adjustment, AdjustmentSheet
from .cell_text import guarded, guarded_name
from .decision_rows import AnswerKey, Remark, RowReader, RowReading
from .hand_in import HandIn
from .interface_text import words_for
from .learners import Learner
from .marked import Decision, HeldDecision, Marked
from .notices import Notice, Unusable, listed
from .results import Results, Row
from .rubric_cell import rubric_cell

_DISAGREE = message("it disagrees with row {other} about `{item}` of `{id}`; remove one of them")
_ONLY_A_COMMENT = message(
    "`{id}` has handed in nothing and has no points, so there is no feedback to put this in "
    "(rows: {rows})"
)


@dataclass(frozen=True)
class Standing:
    """Of one answer."""

    decision: Decision | None  # The one that applies.
    held: HeldDecision | None
    revision: str  # It changes with the answer's rows.
    automatic_changed: bool = False  # Since the decision, which still applies, replaced it.


@dataclass(frozen=True)
class Undo:
    rows: Mapping[AnswerKey, Sequence[Adjustment]]  # As they were.
    expected: Mapping[AnswerKey, str]


class ChangedMeanwhile(Exception):
    """Another tab, or the teacher's own hand, has decided on the same answer."""


def with_decisions(results: Results, out: Path) -> Results:
    """Runs no code and writes nothing. Refuses rows that are wrong, naming them all."""
    sheet, reader, words = AdjustmentSheet(out), RowReader(results, out), _words(results)
    with _refusing(sheet.path, words):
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
        faults += _disagreements(same)
        if decision := _applying(same):
            decided.setdefault(id, {})[place] = decision
        elif kept := _held(same):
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


class DecisionBook:
    """`adjustments.csv` while a class is being marked. Rows that it cannot apply are kept."""

    def __init__(self, results: Results, out: Path) -> None:
        self.generation = 0  # It rises whenever the file is read again.
        self._results, self._out, self._words = results, out, _words(results)
        self._sheet = AdjustmentSheet(out)
        self._lock = threading.RLock()
        self._readings: dict[AnswerKey, dict[int, RowReading]] = {}
        self.refresh()

    def refresh(self, *, closely: bool = False) -> bool:
        """Takes in what others have written, and says whether there was any."""
        with self._lock, _refusing(self._sheet.path, self._words):
            if not self._sheet.refresh(closely=closely):
                return False
            self._reader, self._readings = RowReader(self._results, self._out), {}
            for key, row in self._sheet.rows.items():
                if (reading := self._reader.read(row)).about:
                    self._readings.setdefault(reading.about, {})[key] = reading
            self.generation += 1
            return True

    def decided(self) -> list[AnswerKey]:
        with self._lock:
            return [about for about, rows in self._readings.items() if rows]

    def standing(self, id: str, place: Place) -> Standing:
        with self._lock:
            same = list(self._readings.get((id, place), {}).values())
        automatic_changed = any(each.automatic_changed for each in same)
        decided = [(each.decision and vars(each.decision), each.held) for each in same]
        revision = digest(decided, automatic_changed)
        if _disagreements(same) and (last := _applying(same[::-1])):
            return Standing(None, HeldDecision(last, "invalid"), revision)
        decision = _applying(same)
        return Standing(decision, None if decision else _held(same), revision, automatic_changed)

    def change(
        self,
        decisions: Mapping[AnswerKey, Decision | None],
        expected: Mapping[AnswerKey, str] | None = None,
    ) -> Undo:
        """All or none, and on disk before it returns. None removes a decision."""
        with self._editing(decisions, expected or {}):
            return self._write({about: self._rows(about, x) for about, x in decisions.items()})

    def undo(self, undo: Undo) -> Undo:
        with self._editing(undo.rows, undo.expected):
            return self._write(undo.rows)

    @contextlib.contextmanager
    def _editing(
        self, answers: Iterable[AnswerKey], expected: Mapping[AnswerKey, str]
    ) -> Iterator[None]:
        with self._lock, _refusing(self._sheet.path, self._words), self._sheet.editing():
            # Replacing a row rewrites the file, so its time and size are not proof enough.
            self.refresh(closely=any(map(self._readings.get, answers)))
            if any(self.standing(*about).revision != each for about, each in expected.items()):
                raise ChangedMeanwhile
            yield

    def _rows(self, about: AnswerKey, decision: Decision | None) -> list[Adjustment]:
        (id, place), sheet = about, self._sheet
        earlier = (each.row.others for each in self._readings.get(about, {}).values())
        others = {at: cell for each in earlier for at, cell in each.items() if cell}
        cells = dict.fromkeys(COLUMNS, "") | {"id": guarded_name(id), "item": str(place)}
        if decision is None or (decision.points is None and not decision.comment.strip()):
            return [Adjustment(cells, others)] if others else []
        if (basis := self._reader.now.basis(id, str(place))) is None:
            template = message("`{id}` has no mark for `{item}` in these results")
            raise Unusable(template, id=id, item=str(place))
        points = None if decision.points is None else round(decision.points, DECIMALS)
        comment = re.sub("[\0\ud800-\udfff\ufffe]", "", re.sub("\r\n?", "\n", decision.comment))
        cells |= {
            "points": sheet.as_cell(points),
            "comment": guarded(comment.rstrip()),
            "out_of": sheet.as_cell(basis.out_of),
            "automatic": sheet.as_cell(basis.automatic),
            "rubric": rubric_cell(self._reader.rubrics.get(place, {}), decision.criteria),
            "as_group": "yes" if decision.group else "",
            "fingerprint": self._reader.targets.fingerprint(basis),
        }
        row = Adjustment(cells, others)
        if fault := self._reader.read(row).fault:
            raise Refused(Problem(sheet.path, 1, fault.text(self._words)))
        return [row]

    def _write(self, rows: Mapping[AnswerKey, Sequence[Adjustment]]) -> Undo:
        before = {about: self._readings.get(about, {}) for about in rows}
        changes: dict[int, Adjustment | None] = {}
        after: dict[AnswerKey, dict[int, RowReading]] = {}
        for about, new in rows.items():
            keys = [*before[about], *(self._sheet.new_key() for _ in new)]
            placed = dict(zip(keys, new, strict=False))
            changes |= dict.fromkeys(before[about]) | placed
            after[about] = {key: self._reader.read(row) for key, row in placed.items()}
        if changes:
            self._sheet.write(changes)
        self._readings |= after
        return Undo(
            {about: list(map(self._to_restore, old.values())) for about, old in before.items()},
            {about: self.standing(*about).revision for about in rows},
        )

    def _to_restore(self, reading: RowReading) -> Adjustment:
        """What the folder remembers of a row goes with the row, so its cells must say it all."""
        row, basis = reading.row, next(iter(reading.to_remember.values()), None)
        if basis is None or reading.held == "unsettled":
            return row
        own = {
            "id": guarded_name(basis.id),
            "item": basis.item,
            "out_of": row.cells["out_of"] or self._sheet.as_cell(basis.out_of),
            "fingerprint": self._reader.targets.fingerprint(basis),
        }
        return replace(row, cells={**row.cells, **own})


def _fitting(same: Iterable[RowReading]) -> list[tuple[RowReading, Decision]]:
    return [(each, each.decision) for each in same if each.decision and not each.held]


def _applying(same: Sequence[RowReading]) -> Decision | None:
    """The points may stand in one row, and the comment in another."""
    if not (decisions := [decision for _, decision in _fitting(same)]):
        return None
    marking = next((each for each in decisions if each.points is not None), decisions[0])
    return replace(marking, comment=next((each.comment for each in decisions if each.comment), ""))


def _held(same: Sequence[RowReading]) -> HeldDecision | None:
    kept = (HeldDecision(x.decision, x.held) for x in reversed(same) if x.decision and x.held)
    return next(kept, None)


def _disagreements(same: Sequence[RowReading]) -> list[tuple[Adjustment, Remark]]:
    first: dict[str, tuple[RowReading, object]] = {}
    found = {}
    for each, decision in _fitting(same):
        for name, value in (("points", decision.points), ("comment", decision.comment or None)):
            if value is not None and first.setdefault(name, (each, value))[1] != value:
                assert each.about
                id, place = each.about
                values = {"other": first[name][0].row.number, "id": id, "item": str(place)}
                found[each.row.number] = each.row, Remark(_DISAGREE, values)
    return list(found.values())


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


def _words(results: Results) -> Words:
    return words_for(results.course, results.course.spec.languages[0])


def _problem(path: Path, row: Adjustment, fault: Remark, words: Words) -> Problem:
    text = fault.text(words)
    return Problem(path, row.line, words.label("row {row}: {fault}", row=row.number, fault=text))


@contextlib.contextmanager
def _refusing(path: Path, words: Words) -> Iterator[None]:
    try:
        yield
    except Unusable as fault:
        notice = fault.notice(str(path))
        raise Refused(Problem(path, notice.line, notice.text(words))) from None
