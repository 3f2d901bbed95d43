"""A graded class as `results.json`."""

import json
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from chalkcell.gradebook.marked import Marked
from chalkcell.gradebook.report.copying import look_alikes
from chalkcell.gradebook.results import Results, Row
from chalkcell.items.column import DECIMALS, Column, Place
from chalkcell_grader.words import Words

FORMAT = 1


def results_json(results: Results, pages: Mapping[str, str], words: Words) -> bytes:
    """`pages` has the path of each learner's feedback, by id."""
    data = {
        "format": FORMAT,
        "chalkcell": version("chalkcell"),
        "course": results.course.spec.id,
        "seed": results.seed,
        "items": [
            {
                "id": each.id,
                "kind": each.item.spec.family,
                "points": each.points,
                "published": each.published,
            }
            for each in results.columns
        ],
        "learners": [_learner(row, results, pages) for row in results.rows],
        "look_alikes": [
            {"item": str(each.place), "learners": each.ids, "identical": each.identical}
            for each in look_alikes(results)
        ],
        "notices": [
            {
                "kind": each.kind,
                "path": each.path,
                "line": each.line,
                "message": each.text(words),
                "learners": each.learners,
            }
            for each in results.notices
        ],
    }
    return json.dumps(data, ensure_ascii=False, indent=1).encode(errors="replace")


def _learner(row: Row, results: Results, pages: Mapping[str, str]) -> dict[str, Any]:
    learner, marked = row.learner, row.marked
    return {
        "id": learner.id,
        "name": learner.name,
        "status": row.status,
        "on_roster": learner.member is not None if results.roster else None,
        "file": (marked and marked.hand_in.path) or None,
        "feedback": pages.get(learner.id),
        "total": marked and marked.total,
        "published": marked and marked.published,
        "awaiting": marked and marked.awaiting,
        "final": marked and not (marked.awaiting_answers or marked.held),
        "late": marked and _late(marked),
        "items": {each.id: _item(each, marked) for each in results.columns} if marked else {},
    }


def _late(marked: Marked) -> dict[str, Any] | None:
    if not (late := marked.late):
        return None
    return {
        "days": late.days,
        "penalty": marked.penalty,
        "handed_in": late.handed_in.isoformat(),
        "due": late.due.isoformat(),
        "by_platform": late.by_platform,
    }


def _item(column: Column, marked: Marked) -> dict[str, Any]:
    record = {"points": marked.points[column.id], **column.record(marked.answers.results)}
    for place in column.places:
        if decided := _decided(place, marked):
            entry = record
            if place.question:  # A question that was not answered can have a decision too.
                blank = dict.fromkeys(("value", "variant", "share", "right"))
                entry = record["questions"].setdefault(place.question, blank)
            entry |= decided
    return record


def _decided(place: Place, marked: Marked) -> dict[str, Any]:
    if held := marked.held.get(place):
        return {"to_confirm": held.why}
    if not ((mark := marked.marks.get(place)) and (decision := mark.decision)):
        return {}
    points = {"points": round(mark.points, DECIMALS)} if mark.points is not None else {}
    return points | {
        "by_hand": decision.points is not None,
        "automatic": marked.automatic(place),
        "comment": decision.comment,
        "criteria": decision.criteria,
    }
