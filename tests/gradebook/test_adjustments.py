"""`adjustments.csv` as people type it, as spreadsheets save it, and as marking changes it."""

import csv
import io
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkcell.gradebook.decisions import adjustments
from chalkcell.gradebook.decisions.decision_book import ChangedMeanwhile
from chalkcell.gradebook.marked import Decision
from chalkcell.gradebook.sheets.cell_text import guarded, unguarded
from chalkcell.items.column import Place
from chalkcell.problems import Refused
from support.courses import make_course, write
from support.deciding import COUNT, HEADER, WHY, SmallClass
from support.handing_in import hand_in

COMMENT = "很好, 请写出原因和单位"


@pytest.fixture
def group(tmp_path):
    return SmallClass(tmp_path)


def cells_of(group):
    return list(csv.reader(io.StringIO(group.file.read_text("utf-8-sig"))))


@pytest.mark.parametrize(
    "content",
    [
        f'{HEADER}b,quiz/why,1.5,"{COMMENT}"\n'.encode("utf-8-sig"),
        f'{HEADER}b,quiz/why,1.5,"{COMMENT}"\r\n'.encode("gbk"),
        f"id\titem\tpoints\tcomment\nb\tquiz/why\t1.5\t{COMMENT}".encode("utf-16"),
        f"sep=;\nid;item;points;comment\n;;;\nb;quiz/why;1,5;{COMMENT}\n",
        f"Term 1, marks\n\n ID , Item ,POINTS,Comment\n\n B , Quiz / Why , １．５ ,{COMMENT}\n",
        f'comment,seen,points,item,id\n"{COMMENT}",yes,"1,50",quiz/why,b\n',
        f"{HEADER}b,quiz/why,1.5\nb,quiz/why,,{COMMENT}\nb,quiz/why,1.50\na,quiz/why,,\n",
        f'b,quiz/why,1.5,"{COMMENT}"\n{HEADER}',
    ],
    ids=["bom", "gbk", "utf-16", "semicolons", "untidy", "reordered", "two-rows", "sorted"],
)
def test_the_file_reads_the_same_however_it_was_saved(group, content):
    group.types(content)
    grades = group.grade()
    why = grades.learner("b")["items"]["quiz"]["questions"]["why"]
    assert (why["points"], why["comment"], why["by_hand"]) == (1.5, COMMENT, True)
    assert grades.column() == {"a": "2", "b": "1.5"}
    assert grades.notices("decision") == []


def test_every_wrong_row_is_named_and_no_marks_are_written(group):
    rows = {
        "a,quiz/why,3.5": "`quiz/why` is worth 0 to 3, so it cannot get 3.5",
        "a,quiz/count,-1": "`points` replaces the mark, so it cannot be `-1`",
        "a,quiz,1": "`quiz` is not one question; choose from: quiz/count, quiz/why",
        "a,essay,1": "the course has no `essay`",
        "z,quiz/why,1": "`z` is not on the roster",
        "a,quiz/why,good": "`points` must be a number",
        "a,quiz/why,nan": "`points` must be a number",
        "a,quiz/why,02-Mar": "a spreadsheet has turned the points into the date",
        "a,2-Jan,1": "`2-Jan` is not known, and a spreadsheet may have turned it into a date",
        "a,quiz/why,2,5,Fine": "a comma seems to have split a cell",
        "a,quiz/why,2,#NAME?": "a spreadsheet has taken the comment for a formula",
        "a;quiz/why;2": "it needs both an `id` and an `item`",
        "b,quiz/why,2": "it disagrees with row 2 about `quiz/why` of `b`",
    }
    group.types(HEADER + 'b,quiz/why,1,"Two\nlines"\n' + "\n".join(rows))
    said = group.refusal(*group.roster("a", "b"))
    for row, cause in enumerate(rows.values(), 3):
        assert f"adjustments.csv:{row + 1}: row {row}: {cause}" in said
    assert not (group.out / "moodle.csv").exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a,quiz/why,1\n", "needs a header"),
        ("id,item,score\na,quiz/why,1\n", "no column is headed `points`; rename `score`"),
        ("id,item,points,Points\n", "two columns are headed `points`"),
        (f'{HEADER}a,quiz/why,1,"Good\nb,quiz/why,2\n', ":2: a quotation mark"),
        (b"PK\x03\x04", "this file cannot be read; save it as CSV"),
    ],
)
def test_a_file_that_cannot_be_read_stops_the_run(group, content, cause):
    group.types(content)
    assert cause in group.refusal()


def test_a_copy_saved_as_a_workbook_is_not_passed_over_in_silence(group):
    write(group.out, {"adjustments.xlsx": b"PK"})
    assert "adjustments.xlsx:1: this file is not read" in group.grade().said


def test_comments_come_back_unchanged_and_are_never_formulas(group):
    book = group.book()
    for comment in ["=1+1", "- a\n- b", "'=x", "'90s", "1/2", "5", " x", 'a;=b, "c"', COMMENT]:
        book.change({("a", WHY): Decision(1, comment)})
        assert group.book().standing("a", WHY).decision.comment == comment
        assert cells_of(group)[1][3][0] not in "=-+@0123456789"


@given(st.text("'\"=;-+ \n1/ae#", max_size=8))
def test_guarding_text_can_always_be_undone(text):
    assert unguarded(guarded(text)) == text


def test_ids_and_items_that_a_spreadsheet_has_spoiled_are_recovered(group):
    spoiled = {"007": "7", "202600000001": "2.026E+11", "202600000002": "2.026E+11", "7": "7"}
    make_course(group.course, **{"1": "title: One\nquestions: {'2': {ask: Two?, number: 2}}"})
    write(group.folder, {f"in/{id}.json": hand_in(id, {"1": {"2": "3"}}) for id in spoiled})
    points = dict(zip(spoiled, (0.1, 0.2, 0.3, 0.4), strict=True))
    group.book().change({(id, Place("1", "2")): Decision(points[id]) for id in spoiled})
    header, *rows = cells_of(group)
    group.types(
        "\n".join(map(",".join, [header, *([spoiled[r[0]], "2-Jan", *r[2:]] for r in rows)]))
    )
    assert {id: float(group.grade().column()[id]) for id in spoiled} == points
    group.types(f"{HEADER}2.026E+11,1/2,1\n")
    assert "could be any of 202600000001, 202600000002" in group.refusal()


def test_a_change_keeps_the_teachers_columns_order_and_rows_that_do_not_apply(group):
    book = group.book()
    group.types("Spring\nnote;item;id;points\nask him;quiz/why;b;1,5\nkeep;essay;z;oops\n")
    book.change({("b", WHY): Decision(2.5), ("a", WHY): Decision(1)})
    lines = [line.split(";")[:4] for line in group.file.read_text("utf-8-sig").splitlines()]
    assert lines == [
        ["Spring"],
        ["note", "item", "id", "points"],
        ["ask him", "quiz/why", "b", "2,5"],
        ["keep", "essay", "z", "oops"],
        ["", "quiz/why", "a", "1"],
    ]


def test_two_books_that_write_at_once_lose_nothing(group):
    books = {"a": group.book(), "b": group.book()}

    def decide(id):
        for points in (0, 1, 2):
            for place in (COUNT, WHY):
                books[id].change({(id, place): Decision(points)})

    with ThreadPoolExecutor() as threads:
        list(threads.map(decide, books))
    assert group.grade().column() == {"a": "4", "b": "4"}


def test_a_change_is_refused_if_somebody_else_decided_first_and_can_be_undone(group):
    book, other = group.book(), group.book()
    seen = {("a", WHY): other.standing("a", WHY).revision}
    book.change({("a", WHY): Decision(1)})
    before = group.file.read_bytes()
    with pytest.raises(ChangedMeanwhile):
        other.change({("b", WHY): Decision(2), ("a", WHY): Decision(2)}, seen)
    book.undo(book.change({("a", WHY): Decision(3, "All"), ("b", WHY): Decision(0)}))
    assert group.file.read_bytes() == before


def test_a_new_decision_neither_reads_nor_rewrites_the_other_rows(group, monkeypatch):
    book = group.book()
    book.change({("a", WHY): Decision(1)})
    with monkeypatch.context() as patch:
        patch.delattr(adjustments, "read_sheets")
        patch.delattr(adjustments, "replace_durably")
        book.change({("b", WHY): Decision(2)})
    assert group.grade().column() == {"a": "3", "b": "2"}


def test_a_change_that_cannot_be_saved_says_why_and_leaves_all_as_it_was(group, monkeypatch):
    def deny(*_):
        raise PermissionError

    book = group.book()
    book.change({("a", WHY): Decision(1)})
    before = group.file.read_bytes()
    with pytest.raises(Refused, match="worth 0 to 3"):
        book.change({("a", WHY): Decision(4)})
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", deny)
        with pytest.raises(Refused, match="open in another program"):
            book.change({("a", WHY): Decision(2)})
    write(group.out, {".~lock.adjustments.csv#": ""})
    with pytest.raises(Refused, match="open in a spreadsheet"):
        book.change({("b", WHY): Decision(2)})
    book.refresh()
    assert (group.file.read_bytes(), book.standing("a", WHY).decision) == (before, Decision(1))
