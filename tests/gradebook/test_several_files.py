"""One learner's files that answer different items, as embedded exercises give, all count."""

import pytest

from support.courses import DOUBLE, make_course, write
from support.handing_in import ALL_RIGHT, HALF_RIGHT, QUIZ, grade, hand_in

DOUBLES = {"double": {"code": "def double(n): return n * 2"}}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("course"), quiz=QUIZ, double=DOUBLE)


def files_of(id, *all_answers):
    return {
        f"{id}-{day}.json": hand_in(id, answers, saved_at=f"2026-01-0{day}")
        for day, answers in enumerate(all_answers, 1)
    }


@pytest.mark.parametrize(("rule", "twice"), [("", ""), ("latest", "2"), ("best", "3")])
def test_files_that_answer_different_items_count_together(course, tmp_path, rule, twice):
    files = {
        **files_of("apart", DOUBLES, ALL_RIGHT),
        **files_of("empty", ALL_RIGHT, {"quiz": {}}),
        **files_of("grown", ALL_RIGHT, ALL_RIGHT | DOUBLES),
        **files_of("twice", ALL_RIGHT, HALF_RIGHT, DOUBLES),
    }
    options = ["--duplicates", rule] if rule else []
    grades = grade(course, write(tmp_path / "in", files), *options, out=tmp_path / "out")
    assert grades.column() == {"apart": "3", "empty": "2", "grown": "3", "twice": twice}
    assert "`apart` and answer different things, so they count together" in grades.said
    assert ("`twice`, and count together; where they differ" in grades.said) == bool(rule)
    assert "the same answers" not in grades.said


def test_a_late_file_replaces_only_the_items_that_it_answers(course, tmp_path):
    first, late = files_of("ann", ALL_RIGHT | DOUBLES, HALF_RIGHT).values()
    write(tmp_path, {"in/ann.json": first, "in/bo.json": hand_in("bo"), "late.json": late})
    for source, total in (("in", "3"), ("late.json", "2")):
        grades = grade(course, tmp_path / source, out=tmp_path / "out")
        assert grades.column() == {"ann": total, "bo": "2"}
