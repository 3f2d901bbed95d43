"""What one row of `adjustments.csv` decides, and whether that still fits its answer."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from chalkcell.cache import digest
from chalkcell.gradebook.marked import Decision, HeldBecause
from chalkcell.gradebook.notices import Notice, Unusable, listed
from chalkcell.gradebook.people.same_person import identity
from chalkcell.gradebook.results import Results
from chalkcell.gradebook.sheets.cell_text import is_date, number_in, unguarded
from chalkcell.items.column import DECIMALS, Place
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import Words, message

from .adjustments import MAX_COMMENT, Adjustment
from .decision_memory import Basis, DecisionMemory
from .decision_targets import Target, Targets, require_unspoiled, row_key
from .rubric_cell import read_ticks

AnswerKey = tuple[str, Place]  # A learner's id, and what they were to answer.

# A spreadsheet may save a number as it is shown, with two decimals.
_CLOSE = 0.00501

_SPLIT = message(
    "a comma seems to have split a cell; write 2.5 with a point, and put a comment that "
    "has commas in quotation marks, or one that is a number after an apostrophe"
)
_OTHER_ANSWER = message(
    "not applied, because the answer of `{id}` to `{item}` has changed since you decided on it; "
    "confirm it in `chalkcell mark`, or write `{fingerprint}` in the column `fingerprint` "
    "(rows: {rows})"
)
_OTHER_POINTS = message(
    "not applied, because `{item}` was worth {before} when you decided, and is now worth {now}; "
    "confirm each in `chalkcell mark`, or check its points and write {now} in the column `out_of` "
    "(rows: {rows})"
)
_OTHER_RUBRIC = message(
    "not applied, because the rubric of `{item}` has gained a line, or lost one that was ticked; "
    "confirm each in `chalkcell mark` (rows: {rows})"
)
_RUBRIC_FOLLOWED = message(
    "the rubric of `{item}` has other points now, so these get the new points of the lines that "
    "you ticked (rows: {rows})"
)
_OTHER_AUTOMATIC = message(
    "the automatic mark for `{item}` has changed since you replaced it; your points still count, "
    "so remove them or confirm them in `chalkcell mark` (rows: {rows})"
)
_NOT_ASKED = message("not applied, because `{item}` was picked for other learners (rows: {rows})")
_UNSETTLED = message(
    "not applied until it is settled which hand-in of `{id}` counts (rows: {rows})"
)
_ABSENT_LEARNER = message(
    "not applied, because nobody in this run has the id `{id}`; mend the id, or give their "
    "hand-in or a roster that lists them (rows: {rows})"
)
_ABSENT_ITEM = message("not applied, because `{item}` is not graded in this run (rows: {rows})")
_MOVED_LEARNER = message(
    "the hand-in now has the id `{id}`, and its decisions go with it (rows: {rows})"
)
_MOVED_ITEM = message("the question is now `{item}`, and its decisions go with it (rows: {rows})")


@dataclass(frozen=True)
class Remark:
    template: str
    values: Mapping[str, object] = field(default_factory=dict)

    def text(self, words: Words) -> str:
        return Notice("decision", "", self.template, self.values).text(words)


@dataclass(frozen=True)
class RowReading:
    row: Adjustment
    about: AnswerKey | None = None  # None if that is not in this run.
    decision: Decision | None = None
    held: HeldBecause | None = None
    remarks: tuple[Remark, ...] = ()
    fault: Remark | None = None  # It stops a run.
    to_remember: Mapping[str, Basis] = field(default_factory=dict)

    @property
    def automatic_changed(self) -> bool:
        return any(each.template == _OTHER_AUTOMATIC for each in self.remarks)


class RowReader:
    def __init__(self, results: Results, out: Path) -> None:
        self._has_roster = bool(results.roster)
        self.now = DecisionMemory.of(results)
        self.rows = {row.learner.id: row for row in results.rows}
        self.targets = Targets(DecisionMemory.read(out), self.now, self.rows)
        self.rubrics = {p: each for column in results.columns for p, each in column.rubrics.items()}
        self._places = {str(place): place for each in results.columns for place in each.places}
        graded = {each.id for each in results.columns}
        self._left_out = {identity(i.id) for i in results.course.items() if i.id not in graded}

    def read(self, row: Adjustment) -> RowReading:
        cells, about = row.cells, None
        is_blank = not (cells["points"] or cells["comment"] or cells["rubric"])
        is_note = cells["id"].startswith("#") and not cells["item"]
        if is_note or (is_blank and not cells["id"] and not cells["item"]):
            return RowReading(row)
        try:
            if not (cells["id"] and cells["item"]):
                raise Unusable(message("it needs both an `id` and an `item`"))
            number = number_in(cells["points"])
            decided = digest(unguarded(cells["comment"]) if number is None else float(number))
            target = self.targets.find(cells["id"], cells["item"], cells["fingerprint"], decided)
            if target.id in self.rows and target.item in self._places:
                about = target.id, self._places[target.item]
            if is_blank:
                return RowReading(row, about)
            reading = RowReading(row, about, _decision(row))
            reading = self._fitted(reading, target) if about else self._absent(reading, target)
        except Unusable as error:
            notice = error.notice("")
            fault = Remark(notice.template, notice.values)
            return RowReading(row, about, Decision(None, _comment(row)), "invalid", fault=fault)
        return _remembered(reading, target, decided)

    def _absent(self, reading: RowReading, target: Target) -> RowReading:
        """A name that was never right stops the run. One that may come back does not."""
        id, item = (shorten(reading.row.cells[name], 100) for name in ("id", "item"))
        if target.item is None and identity(item).partition("/")[0] not in self._left_out:
            require_unspoiled(item)
            quiz = identity(item).partition("/")[0]
            if questions := [
                each for each in self._places if identity(each).startswith(f"{quiz}/")
            ]:
                template = message("`{item}` is not one question; choose from: {items}")
                raise Unusable(template, item=item, items=listed(questions))
            template = message("the course has no `{item}`; choose from: {items}")
            raise Unusable(template, item=item, items=listed(self._places))
        if target.id is None and not reading.row.cells["fingerprint"]:
            if self._has_roster or not re.search(r"[^\W\d_eE]", id):
                require_unspoiled(id)
            template = message("no hand-in has the id `{id}`; mend it, or give `--roster`")
            if self._has_roster:
                template = message("`{id}` is not on the roster, and has no hand-in")
            raise Unusable(template, id=id)
        if target.id not in self.rows:
            return replace(reading, remarks=(Remark(_ABSENT_LEARNER, {"id": target.id or id}),))
        return replace(reading, remarks=(Remark(_ABSENT_ITEM, {"item": target.item or item}),))

    def _fitted(self, reading: RowReading, target: Target) -> RowReading:
        assert reading.about
        assert reading.decision
        (id, place), decision, cells = reading.about, reading.decision, reading.row.cells
        item, remarks = str(place), []

        def held(why: HeldBecause, template: str, **values: object) -> RowReading:
            return replace(
                reading, decision=decision, held=why, remarks=(Remark(template, values),)
            )

        if (now := self.now.basis(id, item)) is None:
            return held("unsettled", _UNSETTLED, id=id)
        then, worth = target.basis or now, self.now.items[item][1]
        out_of, automatic = then.out_of, then.automatic
        if not target.is_copy:
            out_of = _number(cells, "out_of", out_of)
            automatic = _number(cells, "automatic", automatic)
        # The teacher may have raised the item's points in order to give these.
        if out_of is None or (not cells["out_of"] and (decision.points or 0) > out_of):
            out_of = worth

        rubric, ticks = self.rubrics.get(place, {}), read_ticks(cells["rubric"])
        if target.is_copy and ticks.lines and ticks.lines.keys() != rubric.keys():
            ticks = read_ticks("")
        if not ticks.lines and (unknown := [each for each in ticks.ticked if each not in rubric]):
            template = message("the rubric of `{item}` has no line `{line_id}`")
            raise Unusable(template, item=item, line_id=shorten(unknown[0], 100))
        decision = replace(decision, criteria=tuple(x for x in rubric if x in ticks.ticked))
        earned = round(sum(rubric[each] for each in decision.criteria), DECIMALS)
        earned_then = sum(ticks.lines.get(each, rubric.get(each, 0)) for each in ticks.ticked)
        if ticks.ticked and decision.points is None:
            decision, out_of = replace(decision, points=earned), worth
        elif ticks.lines and decision.points is not None and _same(decision.points, earned_then):
            if not _same(earned, earned_then):
                remarks.append(Remark(_RUBRIC_FOLLOWED, {"item": item}))
            decision, out_of = replace(decision, points=earned), worth

        points = decision.points
        if points is not None and _same(out_of, worth):
            _require_within(points, worth, item)
            decision = replace(decision, points=min(points, worth))
        if then.answer != now.answer:
            fingerprint = self.targets.fingerprint(now)
            return held("answer", _OTHER_ANSWER, id=id, item=item, fingerprint=fingerprint)
        if (marked := self.rows[id].marked) and place in marked.answers.not_asked:
            return held("not-asked", _NOT_ASKED, item=item)
        is_new_rubric = rubric.keys() - ticks.lines.keys() or set(ticks.ticked) - rubric.keys()
        if points is not None and ticks.lines and is_new_rubric:
            return held("rubric", _OTHER_RUBRIC, item=item)
        if points and not _same(out_of, worth):
            return held("points", _OTHER_POINTS, item=item, before=f"{out_of:g}", now=f"{worth:g}")
        is_replaced = not (points is None or automatic is None or now.automatic is None)
        if is_replaced and not any(_same(now.automatic or 0, x or 0) for x in (automatic, points)):
            remarks.append(Remark(_OTHER_AUTOMATIC, {"item": item}))
        if target.has_moved:
            is_mended = target.key.partition("\n")[0] != id
            moved = (_MOVED_LEARNER, {"id": id}) if is_mended else (_MOVED_ITEM, {"item": item})
            remarks.append(Remark(*moved))
        return replace(reading, decision=decision, remarks=tuple(remarks))


def _require_within(points: float, worth: float, item: str) -> None:
    if not 0 <= points <= worth + _CLOSE:
        template = message("`{item}` is worth 0 to {worth}, so it cannot get {points}")
        raise Unusable(template, item=item, worth=f"{worth:g}", points=f"{points:g}")


def _remembered(reading: RowReading, target: Target, decided: str) -> RowReading:
    if target.basis is None:
        return reading
    kept = {target.key: target.basis} if target.has_moved or not target.is_written else {}
    if reading.held:  # Deleting the column of fingerprints must not confirm it.
        id, item, _ = target.key.split("\n")
        kept[row_key(id, item, decided)] = target.basis
    return replace(reading, to_remember=kept)


def _decision(row: Adjustment) -> Decision:
    if row.is_split:
        raise Unusable(_SPLIT)
    if re.fullmatch(r"#[A-Z/0]+[?!]|#N/A|Err:\d+", row.cells["comment"]):
        template = message(
            "a spreadsheet has taken the comment for a formula, and saved `{cell}`; "
            "type it again, after an apostrophe"
        )
        raise Unusable(template, cell=row.cells["comment"])
    if len(comment := _comment(row)) > MAX_COMMENT:
        template = message("a comment can have at most {limit} characters")
        raise Unusable(template, limit=f"{MAX_COMMENT:,}")
    return Decision(_number(row.cells, "points", None), comment, group=bool(row.cells["as_group"]))


def _comment(row: Adjustment) -> str:
    return unguarded(row.cells["comment"])


def _number(cells: Mapping[str, str], column: str, default: float | None) -> float | None:
    if not (cell := cells[column]):
        return default
    if (number := number_in(cell)) is not None:
        return round(float(number), DECIMALS)
    if column != "points":
        template = message(
            "`{column}` must be a number or empty, not `{cell}`; put a comment that "
            "has commas in quotation marks"
        )
    elif cell[0] in "+-−＋－" and number_in(cell[1:]) is not None:
        template = message(
            "`points` replaces the mark, so it cannot be `{cell}`; write the whole mark, from 0 up"
        )
    elif is_date(cell):
        template = message(
            "a spreadsheet has turned the points into the date `{cell}`; format the "
            "cell as a number, and type them again"
        )
    else:
        template = message("`points` must be a number, such as 2.5, not `{cell}`")
    raise Unusable(template, column=column, cell=shorten(cell, 100))


def _same(one: float, other: float) -> bool:
    return abs(one - other) <= _CLOSE
