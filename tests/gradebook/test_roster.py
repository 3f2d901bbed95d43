"""Rosters as people and platforms write them."""

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkcell.gradebook.rosters.roster import read_roster
from chalkcell.problems import Refused
from chalkcell_grader.words import Words
from support.courses import make_course, write
from support.handing_in import QUIZ, grade, hand_in

MEMBERS = [("007", "张伟"), ("A12", "Ann Example")]
ROSTERS = {
    "plain": "id,name\n007,张伟\nA12,Ann Example\n",
    "registry": "2026 秋季 名单\n\n序号;学号;姓名\n1;007;张伟\n;;\n2;A12;Ann Example\n",
    "tabs": "Name\tStudent ID \r\n张伟\t 007\r\nAnn  Example\tA12\r\n",
    "two-languages": "学号 Student ID,姓名（Name）\n007,张伟\nA12,Ann Example\n",
    "guarded": 'sep=,\nID, NAME\n="007", 张伟\n"A12", "Ann Example"\n',
    "repeated": "id,name\n007,张伟\nid,name\nA12,Ann Example\n007,张伟\n",
    "footer": "id,name\n---,---\n007,张伟\nA12,Ann Example\nTotal,2\n19,Total\n共 2 人\n",
    "moodle": "First name,Last name,ID number,Email address\n"
    "伟,张,007,wei@example.org\nAnn,Example,A12,ann@example.org\n",
    "canvas": "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"
    '张伟,51,007,wei,One\nAnn Example,52,A12,ann,One\n"Student, Test",53,,abc,One\n',
}


def members(path, signatures=None):
    roster = read_roster(path, signatures or {"z9": "张伟"}, Words({}))
    return [(each.id, each.name) for each in roster.members.values()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("kind", ROSTERS)
def test_a_roster_is_read_however_it_is_laid_out(tmp_path, kind, encoding):
    write(tmp_path, {"roster.csv": ROSTERS[kind].encode(encoding)})
    assert members(tmp_path / "roster.csv") == MEMBERS


def test_a_workbook_gives_the_ids_that_its_owner_sees(tmp_path):
    book = openpyxl.Workbook()
    for row in (["名单"], [], [None, "学号", "姓名"], [None, 7, "张伟"]):
        book.active.append(row)
    book.active["B4"].number_format = "000"
    book.create_sheet().append(["Notes, with no table"])
    second = book.create_sheet()
    for row in (["id", "name"], ["A12", "Ann Example"], [202600000001.0, "Bo Example"]):
        second.append(row)
    book.save(tmp_path / "roster.xlsx")
    assert members(tmp_path / "roster.xlsx") == [*MEMBERS, ("202600000001", "Bo Example")]


def test_of_several_columns_of_ids_the_one_that_learners_typed_counts(tmp_path):
    write(tmp_path, {"roster.csv": ROSTERS["canvas"]})
    assert [id for id, _ in members(tmp_path / "roster.csv", {"ann": ""})] == ["wei", "ann"]


CLASS = [("1001", "Zoë Köhler"), ("1002", "Ann Example"), ("1003", "Bo Sample")]
LAYOUTS = {
    "german": ("Vorname,Nachname,ID-Nummer,E-Mail-Adresse", "{given},{family},{id},{email}"),
    "french": (
        "Prénom;Nom;Numéro d’identification;Adresse de courriel",
        "{given};{family};{id};{email}",
    ),
    "spanish": (
        'Nombre,Apellido(s),"Número de ID","Dirección de correo"',
        "{given},{family},{id},{email}",
    ),
    "registry": ("Nr.;Name;Vorname;Matr.-Nr.;Email", "{at};{family};{given};{id};{email}"),
    "chinese": ("姓名,ID号,Email", "{given} {family},{id},{email}"),
    "finnish": (
        "Ohjelmointi 1\n\nNro\tEtunimi\tSukunimi\tTunnistenumero\tRyhmä",
        "{at}\t{given}\t{family}\t{id}\t1",
    ),
    "no-header": ("", "{id},{given} {family}"),
    "other-id": ("ID,Kod,Name", "{at},{id},{given} {family}"),
    "pandas": (",id,name", "{at},{id}.0,{given} {family}"),
    "decimal-comma": ("Kod;Name", "{id},00;{given} {family}"),
    "spaced": ("id;name", "1 00{at};{given} {family}"),
    "thousands": ("id;name", "1.00{at};{given} {family}"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
@pytest.mark.parametrize("kind", LAYOUTS)
def test_the_column_that_fits_the_hand_ins_has_the_ids_whatever_its_heading(
    tmp_path, kind, encoding
):
    header, row = LAYOUTS[kind]
    lines = [header]
    for at, (id, name) in enumerate(CLASS, 1):
        given, family = name.split()
        lines.append(row.format(at=at, id=id, given=given, family=family, email=f"{at}@x.org"))
    write(tmp_path, {"roster.csv": "\n".join(lines).encode(encoding)})
    signatures = {"1002": "example, ann", "1003": "Bo Sample", "9": "Zoë"}
    assert members(tmp_path / "roster.csv", signatures) == CLASS


@pytest.mark.parametrize("other", ["Row\n1\n2\n3", "Group\n2\n2\n2"])
def test_a_row_number_or_a_group_that_happens_to_fit_is_not_taken_for_the_id(tmp_path, other):
    rows = zip(other.split(), [("id", "name"), *CLASS], strict=True)
    write(tmp_path, {"roster.csv": "\n".join(",".join([cell, *row]) for cell, row in rows)})
    assert members(tmp_path / "roster.csv", {"2": "Cy Stranger"}) == CLASS


@pytest.mark.parametrize(
    ("ids", "typed"), [(["1001", "1002", "1003"], ["1001", "9999"]), ([*"123"], [*"12"])]
)
def test_ids_are_found_beside_emails_with_no_names_to_go_by(tmp_path, ids, typed):
    rows = "".join(f"{id},{id}@example.org\n" for id in ids)
    write(tmp_path, {"roster.csv": f"Kennung,Email\n{rows}"})
    assert [id for id, _ in members(tmp_path / "roster.csv", dict.fromkeys(typed, "Ann"))] == ids


def test_ids_that_learners_type_with_a_point_keep_it(tmp_path):
    write(tmp_path, {"roster.csv": "id\n3.0\n3.1\n12.345\n"})
    assert [id for id, _ in members(tmp_path / "roster.csv", {"3.0": ""})] == [
        "3.0",
        "3.1",
        "12.345",
    ]


def test_a_sheet_with_no_hand_ins_goes_by_the_other_sheets_heading(tmp_path):
    book = openpyxl.Workbook()
    for sheet, (id, name) in zip([book.active, book.create_sheet()], CLASS, strict=False):
        sheet.append(["Kod", "Name", "Email"])
        sheet.append([id, name, f"{id}@example.org"])
    book.save(tmp_path / "roster.xlsx")
    assert members(tmp_path / "roster.xlsx", {"1002": "Ann"}) == CLASS[:2]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("007,张伟\n008,李娜\n", ":1: this roster has no column of ids"),
        (
            "Name,Email\nAnn,ann@example.org\n",
            ":1: .* fits the hand-ins, which have ids such as `z9`",
        ),
        ("id,name\nz9,Jürgen Müller\n".encode("mac_roman"), ":2: .* its encoding is in doubt"),
        ("id,name\n", ":1: this roster has no id under its header"),
        ("id,name\n1,Ann\n2,Bo\n1,Cy\n", ":4: `Ann` in line 2 has the id `1` too"),
        ("id,name\n2.026E+11,Ann\n", ":2: a spreadsheet has rounded this id"),
        ('id,name\n1,"Ann\n2,Bo\n3,Cy\n', ":2: a quotation mark in this row is never closed"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0", ":1: this roster cannot be read"),
        (b"PK\3\4 cut short", ":1: this roster cannot be read"),
    ],
)
def test_a_roster_that_could_be_misread_is_refused(tmp_path, content, problem):
    with pytest.raises(Refused, match=problem):
        members(write(tmp_path, {"roster.csv": content}) / "roster.csv")


@given(st.text('id,name;\t"\n07学号='))
def test_any_text_is_a_roster_or_is_refused(tmp_path_factory, text):
    path = write(tmp_path_factory.getbasetemp(), {"any.csv": f"id,name\n{text}"}) / "any.csv"
    try:
        assert all(id for id, _ in members(path, {"0": "name"}))
    except Refused as refusal:
        assert refusal.problems


def test_a_first_name_shows_whose_file_it_is_if_that_learner_is_missing(tmp_path):
    files = {
        "roster.csv": "id,name\n1,Ann Lee\n2,Bob Jones\n3,Robert Kim\n4,Rob Park\n",
        "in/bob.json": hand_in("1", name="Bob"),
        "in/robert.json": hand_in("3", name="Rob"),
        "in/rob.json": hand_in("4", name="Rob"),
    }
    course = make_course(write(tmp_path, files) / "course", quiz=QUIZ)
    arguments = tmp_path / "in", "--roster", tmp_path / "roster.csv"
    grades = grade(course, *arguments, out=tmp_path / "out")
    assert grades.column() == {"1": "", "2": "", "3": "2", "4": "2"}


def test_the_missing_and_the_unknown_are_listed(tmp_path):
    files = {
        "in/roster.csv": "学号,姓名\n007,张伟\nA12,Ann Example\n030,李娜\n040,王芳\n,赵敏\n",
        "in/a.json": hand_in("a12", name="example, ann"),
        "in/b.json": hand_in("7", name="Wei"),
        "in/c.json": hand_in("040", name="李娜"),
    }
    course, folder = make_course(tmp_path / "course", quiz=QUIZ), write(tmp_path, files) / "in"
    grades = grade(course, folder, "--roster", folder / "roster.csv", out=tmp_path / "out")
    assert [list(row.values())[:4] for row in grades.table()] == [
        ["007", "张伟", "", ""],
        ["A12", "Ann Example", "2", "2"],
        ["030", "李娜", "", ""],
        ["040", "王芳", "", ""],
        ["7", "Wei", "2", "2"],
    ]
    for said in (
        "roster.csv:2: `007` 张伟 is missing",
        "roster.csv:4: `030` 李娜 is missing",
        "roster.csv:5: `040` 王芳 is missing: only somebody else used this id",
        "roster.csv:6: `赵敏` has no id",
        "b.json:1: `7` Wei is not on the roster; is it `007` 张伟?",
        "c.json:1: this file is signed 李娜, but the roster gives its id `040` to 王芳",
    ):
        assert said in grades.said
    assert len(grades.results["notices"]) == 6
