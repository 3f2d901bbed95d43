"""From the learners' pages, through Moodle's download and the marking pages, back to Moodle."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import MyWork, Question, exercise
from support.courses import DOUBLE, build, make_course, write
from support.hand_marking import ESSAY, MarkingPage, MarkingServer
from support.handing_in import grade
from support.platform_downloads import Student, moodle_feedback, moodle_takes, moodle_zip, worksheet

RIGHT = "def double(n):\n    return n * 2"
SMALL_ONLY = "def double(n):\n    return n * 2 if n < 500 else 0"
EARLY, PARTLY, LATE = (Student(f"s{n}", f"Example {x}", 100 + n) for n, x in enumerate("ABC"))
WORK = {
    EARLY: (RIGHT, "The axis is tilted, and days are longer.", "Sun"),
    PARTLY: (SMALL_ONLY, "Days are longer.", "Sol"),
    LATE: (RIGHT, "days are  longer.", "Sol"),
}
MISTAKEN_KEY = ESSAY.replace("accept: Sun", "accept: Moon")
CORRECTED_KEY = ESSAY.replace("accept: Sun", "accept: [Sun, Sol]")


def hand_in_from(page, url, student):
    code, essay, star = WORK[student]
    page.goto(url)
    exercise(page, "double").type(code)
    Question(page, "seasons/why").enter(essay)
    Question(page, "seasons/star").answer(star)
    page.get_by_role("link", name="My work").first.click()
    MyWork(page).sign(student.name, student.id)
    file = json.dumps(MyWork(page).hand_in()).encode()
    page.close()
    return file


@pytest.mark.exhaustive
def test_a_term_ends_with_the_right_worksheet_and_feedback(visitor, host, tmp_path):
    double = DOUBLE + "withheld:\n  - double(731)\n"
    course = make_course(tmp_path / "course", double=double, seasons=MISTAKEN_KEY)
    url = host(build(course, tmp_path / "site").folder).url()
    files = {student: hand_in_from(visitor(), url, student) for student in WORK}
    times = {EARLY: "2026-01-05 09:00", PARTLY: "2026-01-05 10:00", LATE: None}
    on_time = {student: files[student] for student in (EARLY, PARTLY)}
    write(tmp_path, {"first.zip": moodle_zip(on_time), "sheet.csv": worksheet(times)})
    deadline = ("--due", "2026-01-06 12:00", "--late-penalty", "10")
    out, sheet = tmp_path / "grades", ("--roster", tmp_path / "sheet.csv")
    assert grade(course, tmp_path / "first.zip", *sheet, *deadline, out=out).learner("s0")[
        "awaiting"
    ]

    with MarkingServer(course, out) as server:
        marking = MarkingPage(visitor(), server, "seasons/why")
        marking.press("h")
        expect(marking.heading).to_contain_text("Example")
        marking.go_to(EARLY.name)
        marking.done("1", "2", "Enter")
        marking.go_to(PARTLY.name)
        marking.press("2", "c")
        marking.type("What makes them <longer>?")
        marking.done("Enter")

        marking.press("]")
        expect(marking.answer).to_contain_text("Moon")
        marking.go_to(PARTLY.name)
        marking.done("0", "Enter")

        marking.press("o")
        marking.page.get_by_role("link", name="Double").click()
        expect(marking.answer).to_contain_text("double(731)")
        expect(marking.state).to_have_text("Automatic mark: 0 / 1")
        marking.press("p")
        marking.type("0,5")
        marking.press("Escape", "c")
        marking.type("Large numbers double too.")
        marking.done("Enter")

        # In another terminal, while the pages stay open.
        write(course, {"01-one/seasons.yaml": CORRECTED_KEY})
        times[LATE] = "2026-01-07 09:00"
        late = moodle_zip({LATE: files[LATE]})
        write(tmp_path, {"late.zip": late, "sheet.csv": worksheet(times)})
        grade(course, tmp_path / "late.zip", out=out)
        expect(marking.left).to_have_text("Left to mark: 0 of 3")
        marking.press("n")
        expect(marking.heading).to_contain_text("2 answers are the same")
        marking.done("2", "Enter")
        marking.press("n")
        expect(marking.notices).to_contain_text("The automatic mark has changed")
        marking.done("x", news="Removed")
        assert server.stop() == 0

    # Of five points: all, then 0.5 + 1 + 1, then 1 + 1 + 1 less a tenth.
    assert moodle_takes(out / "moodle-worksheet.csv") == {100: 100, 101: 50, 102: 54}
    feedback = moodle_feedback(out / "feedback.zip")
    assert feedback.keys() == {100, 101, 102}
    for comment in ("What makes them &lt;longer&gt;?", "Large numbers double too."):
        assert [number for number, page in feedback.items() if comment in page] == [101]
    assert "double(731)" not in feedback[101]
