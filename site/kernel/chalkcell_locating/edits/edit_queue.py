"""A program's edits, cheapest first. Each family is listed only when its turn comes."""

import contextlib
import functools
import heapq
import itertools
import math
import re
from collections.abc import Callable, Iterable

from chalkcell_grader.locating.location import MAX_LINES
from chalkcell_locating.programs.splices import Edit
from chalkcell_locating.rewrites.rewrite_rules import Rewrites
from chalkcell_locating.running.observation import Observation

from .bracket_edits import moved_brackets
from .call_edits import call_edits
from .constant_edits import constant_edits
from .definition_edits import definition_edits
from .edit_context import EditContext
from .layout_edits import indentation_edits, order_edits
from .loop_patterns import loop_patterns
from .lost_values import hiding_names, lost_values
from .missing_cases import caught_ends, caught_errors, likely_guards, missing_cases, missing_halves
from .missing_results import missing_results
from .missing_steps import further_steps, missing_steps, prepared_parameters, repeated_steps
from .missing_twins import missing_twins
from .name_edits import name_edits, reused_expressions
from .operator_edits import operator_edits
from .result_formulas import result_formulas
from .row_conditions import RowConditions
from .text_edits import text_edits
from .unknown_names import unknown_name_edits

_Family = Callable[[EditContext], Iterable[Edit]]
_ByConditions = Callable[[EditContext, RowConditions], Iterable[Edit]]

# With about the least that each one's edits cost.
_FAMILIES: list[tuple[float, _Family]] = [
    (0, unknown_name_edits),
    (0, definition_edits),
    (0, missing_results),
    (0, hiding_names),
    (0, Rewrites(0, 2.6)),
    (1.5, operator_edits),
    (1.5, call_edits),
    (1.8, indentation_edits),
    (2, text_edits),
    (2.2, functools.partial(moved_brackets, crashing=True)),
    (2.3, constant_edits),
    (2.3, name_edits),
    (2.6, Rewrites(2.6, 3.6)),
    (2.8, order_edits),
    (2.9, prepared_parameters),
    (3.3, missing_steps),
    (3.3, loop_patterns),
    (3.4, lost_values),
    (3.6, Rewrites(3.6, 4.6)),
    (3.6, caught_errors),
    (3.8, repeated_steps),
    (3.8, missing_twins),
    (4.2, caught_ends),
    (4.4, functools.partial(moved_brackets, crashing=False)),
    (4.4, further_steps),
    (4.6, Rewrites(4.6, 5.5)),
    (4.8, reused_expressions),
    (5.5, Rewrites(5.5, math.inf)),
]
_BY_CONDITIONS: list[tuple[float, _ByConditions]] = [
    (2.9, likely_guards),
    (3.8, functools.partial(missing_cases, in_pairs=False)),
    (4.2, functools.partial(missing_cases, in_pairs=True)),
    (4.8, missing_halves),
    (5, result_formulas),
]
_MAX_COST = 7.5
_EARLY = 2.2
_WORD = re.compile(r"\w+")
# Listing edits looks at the answer's own values, which can raise anything.
_FROM_VALUES = (Exception,)


class EditQueue:
    """`look_closer` gives an observation that has the variables at each visit of each row."""

    def __init__(
        self, context: EditContext, look_closer: Callable[[], Observation], forbid: Iterable[str]
    ) -> None:
        self._context, self._look_closer = context, look_closer
        self._order = itertools.count()
        # The answer got past `forbid`, so where it has such a word, that is a name of its own.
        own = {word for row in context.rows for word in _WORD.findall(row.text)}
        self._forbidden = {entry.rpartition(".")[2] for entry in forbid} - own
        self._seen: set[object] = set()
        families = [*_FAMILIES]
        for cost, family in _BY_CONDITIONS:
            families.append((cost, functools.partial(self._with_conditions, family)))
        self._heap: list[tuple[float, int, Edit | _Family]] = sorted(
            (cost, next(self._order), family) for cost, family in families
        )

    @property
    def next_cost(self) -> float:
        return self._heap[0][0] if self._heap else math.inf

    def bring_forward(self, edits: Iterable[Edit]) -> None:
        """They keep their costs, but are among the first to be tried."""
        for edit in edits:
            heapq.heappush(self._heap, (min(edit.cost, _EARLY), next(self._order), edit))

    def take(self, count: int, up_to: float) -> list[Edit]:
        """Their costs now include how little their rows are suspected."""
        edits: list[Edit] = []
        while len(edits) < count and self.next_cost <= up_to:
            cost, _, item = heapq.heappop(self._heap)
            if not isinstance(item, Edit):
                with contextlib.suppress(*_FROM_VALUES):
                    self._add(item(self._context))
            elif (name := _identity(item)) not in self._seen and self._is_allowed(item):
                self._seen.add(name)
                edits.append(Edit(max(cost, item.cost), *item[1:]))
        return edits

    def _is_allowed(self, edit: Edit) -> bool:
        rows = (row for splice in edit.splices for row in splice.rows)
        return not self._forbidden or all(
            self._forbidden.isdisjoint(_WORD.findall(row.text)) for row in rows
        )

    def _add(self, edits: Iterable[Edit]) -> None:
        suspects = self._context.suspects
        for edit in edits:
            doubt = min([suspects.get(at, math.inf) for at in edit.sites], default=0)
            if edit.cost + doubt <= _MAX_COST and len(edit.lines) <= MAX_LINES:
                heapq.heappush(self._heap, (edit.cost + doubt, next(self._order), edit))

    def _with_conditions(self, family: _ByConditions, context: EditContext) -> Iterable[Edit]:
        for row in self._conditions:
            with contextlib.suppress(*_FROM_VALUES):
                yield from family(context, row)

    @functools.cached_property
    def _conditions(self) -> list[RowConditions]:
        visits = enumerate(self._look_closer().visits)
        rows = (RowConditions(self._context, at, each) for at, each in visits)
        return [row for row in rows if row.failing]


def _identity(edit: Edit) -> object:
    return tuple([(start, stop, *[row[:2] for row in rows]) for start, stop, rows in edit.splices])
