"""A graded class, and its form as `results.json`."""

import functools
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any, Literal

from chalkcell.course.model import Course
from chalkcell.items.column import DECIMALS, Answers, Column
from chalkcell_grader.words import Words

from .learners import Learner
from .marked import Marked
from .notices import Notice

FORMAT = 1


@dataclass(frozen=True)
class Row:
    learner: Learner
    marked: Marked | None

    @property
    def status(self) -> Literal["graded", "missing", "duplicate"]:
        if self.marked:
            return "graded"
        return "duplicate" if self.learner.hand_ins else "missing"


@dataclass(frozen=True, eq=False)
class Results:
    course: Course
    seed: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    notices: Sequence[Notice]
    has_roster: bool
    # To be kept beside the results, once decisions have been applied to them.
    decision_memory: bytes | None = field(default=None, kw_only=True)

    @functools.cached_property
    def graded(self) -> list[tuple[Learner, Marked]]:
        return [(row.learner, row.marked) for row in self.rows if row.marked]

    @functools.cached_property
    def answers(self) -> list[Answers]:
        return [marked.answers for _, marked in self.graded]

    @property
    def awaiting_answers(self) -> int:
        """How many a person has still to mark."""
        return sum(m.points is None for _, marked in self.graded for m in marked.marks.values())

    @property
    def points(self) -> float:
        return round(sum(each.points for each in self.columns), DECIMALS)

    @property
    def published_points(self) -> float:
        return round(sum(each.points for each in self.columns if each.published), DECIMALS)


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
                "kind": each.item.spec.kind,
                "points": each.points,
                "published": each.published,
            }
            for each in results.columns
        ],
        "learners": [_learner(row, results, pages) for row in results.rows],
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
        "on_roster": learner.member is not None if results.has_roster else None,
        "file": (marked and marked.hand_in.path) or None,
        "feedback": pages.get(learner.id),
        "total": marked and marked.total,
        "published": marked and marked.published,
        "awaiting": marked and marked.awaiting,
        "items": {each.id: _item(each, marked) for each in results.columns} if marked else {},
    }


def _item(column: Column, marked: Marked) -> dict[str, Any]:
    return {"points": marked.points[column.id], **column.record(marked.answers.results)}
