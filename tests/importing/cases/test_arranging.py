"""Drafted cases as an exercise's file."""

from pathlib import Path

from chalkcell.importing.cases.arranging import arrange
from chalkcell.importing.cases.draft_case import DraftCase
from chalkcell.importing.cases.exercise_draft import ExerciseDraft, OriginalTest
from chalkcell.importing.notes import SourcePlace
from chalkcell.items.exercise.exercise_spec import MAX_CASES


def test_a_table_with_more_rows_than_a_group_can_hold_loses_none():
    place, rows = SourcePlace(Path("tests.py")), range(MAX_CASES + 100)
    draft = ExerciseDraft(place, "it", "It", "Do it.", "def f(n):\n    return -n", "")
    drafted = {OriginalTest(place, ""): [DraftCase(f"f({n})", str(-n))] for n in rows}
    found = arrange(draft, drafted, dict.fromkeys(drafted, ()), in_a_row=False)
    assert len(found.cases) < MAX_CASES and len(found.tests) == len(rows)
    asked = []
    for case in found.cases:
        assert eval(case.call, {"f": lambda n: asked.append(n) or -n}) == eval(case.draft.returns)
    assert sorted(asked) == list(rows)
