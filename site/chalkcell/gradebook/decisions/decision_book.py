"""The teacher's decisions, changed one at a time while marking."""

import contextlib
import re
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chalkcell.cache import digest
from chalkcell.gradebook.interface_text import course_words
from chalkcell.gradebook.marked import Decision, HeldDecision
from chalkcell.gradebook.notices import Unusable, refusing_unusable
from chalkcell.gradebook.results import Results
from chalkcell.gradebook.sheets.cell_text import guarded, guarded_name
from chalkcell.items.column import DECIMALS, Place
from chalkcell.problems import Problem, Refused
from chalkcell_grader.words import message

from .adjustments import COLUMNS, Adjustment, AdjustmentSheet
from .combined_rows import applying_decision, disagreements, held_decision
from .decision_rows import AnswerKey, RowReader, RowReading
from .rubric_cell import rubric_cell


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


class DecisionBook:
    """`adjustments.csv` while a class is being marked. Rows that it cannot apply are kept."""

    def __init__(self, results: Results, out: Path) -> None:
        self.generation = 0  # It rises whenever the file is read again.
        self._results, self._out, self._words = results, out, course_words(results.course)
        self._sheet = AdjustmentSheet(out)
        self._lock = threading.RLock()
        self._readings: dict[AnswerKey, dict[int, RowReading]] = {}
        self.refresh()

    def refresh(self, *, closely: bool = False) -> bool:
        """Takes in what others have written, and says whether there was any."""
        with self._lock, refusing_unusable(self._sheet.path, self._words):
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
        if disagreements(same) and (last := applying_decision(same[::-1])):
            return Standing(None, HeldDecision(last, "invalid"), revision)
        decision = applying_decision(same)
        return Standing(
            decision, None if decision else held_decision(same), revision, automatic_changed
        )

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
        with self._lock, refusing_unusable(self._sheet.path, self._words), self._sheet.editing():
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
