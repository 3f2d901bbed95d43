"""The class report, the teacher's view and the feedback in a browser, and on paper."""

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.courses import make_course, write
from support.handing_in import grade, hand_in
from support.weather_class import graded_weather_class

QUIZ = "title: Gauge\nquestions:\n  rain: {{ask: How much?, number: 1, points: {points}}}\n"
WEEKS = range(10, 40)
SIZE = 70


@pytest.fixture(scope="module")
def wide_report(tmp_path_factory):
    """Learner `n` answers the first `n` quizzes, so totals pass from two digits to three."""
    folder = tmp_path_factory.mktemp("wide")
    quizzes = {f"gauge{week}": QUIZ.format(points=week + 0.25) for week in WEEKS}
    for n in range(1, SIZE + 1):
        answers = {id: {"rain": "1"} for id in list(quizzes)[:n]}
        write(folder, {f"in/{n}.json": hand_in(str(n), answers, "José" if n == 7 else None)})
    write(folder, {"class.csv": "id\nabsent\n" + "".join(f"{n + 1}\n" for n in range(SIZE))})
    course, roster = make_course(folder / "course", **quizzes), folder / "class.csv"
    grades = grade(course, folder / "in", "--roster", roster, out=folder / "out")
    return (grades.folder / "report.html").as_uri()


def shown_ids(page):
    return page.locator(".marks tbody tr:visible td:nth-child(2)").all_inner_texts()


def test_the_marks_sort_by_any_column_and_are_filtered(page, wide_report):
    page.goto(wide_report)
    total = page.get_by_role("button", name="Total", exact=True)
    total.press("Enter")
    assert shown_ids(page) == [*map(str, range(1, SIZE + 1)), "absent"]
    total.press("Enter")
    assert shown_ids(page)[-3:] == ["2", "1", "absent"]
    page.get_by_role("button", name="Name").click()
    assert shown_ids(page)[:3] == ["absent", "1", "2"]
    page.get_by_label("Find a learner").fill("JOSE")
    assert shown_ids(page) == ["7"]
    page.get_by_role("link", name="José").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Teacher's view of José")


def test_names_and_headings_stay_in_view(page, wide_report):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(wide_report)
    page.locator(".marks-box").evaluate("box => { box.scrollIntoView(); box.scrollTo(1e5, 1e5) }")
    expect(page.get_by_role("rowheader", name=f"Example {SIZE}")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("columnheader", name="gauge39")).to_be_in_viewport(ratio=0.9)


def sheets_of(page):
    with pypdfium2.PdfDocument(page.pdf(format="A4")) as document:
        return ["".join(each.get_textpage().get_text_bounded().split()) for each in document]


def test_every_column_is_printed_with_headings_on_each_sheet(page, wide_report):
    page.goto(wide_report)
    sheets = [each for each in sheets_of(page) if "Example" in each]
    assert all("StudentID" in each for each in sheets)
    printed = "".join(sheets)
    assert [printed.count(f"{week}.25") >= SIZE - 29 for week in WEEKS] == [True] * len(WEEKS)


def test_without_its_script_the_report_still_prints_every_column(visitor, wide_report):
    page = visitor(java_script_enabled=False)
    page.goto(wide_report)
    expect(page.get_by_label("Find a learner")).to_be_hidden()
    assert "".join(sheets_of(page)).count("39.25") >= SIZE - 29


@pytest.mark.exhaustive
def test_axe_finds_nothing_and_nothing_scrolls_sideways(page, tmp_path):
    grades = graded_weather_class(tmp_path)
    page.set_viewport_size({"width": 360, "height": 800})
    for name, scheme in [
        ("report.html", "light"),
        ("report.html", "dark"),
        ("teacher-only/bo.teacher.html", "light"),
        ("feedback/10.html", "dark"),
    ]:
        page.emulate_media(color_scheme=scheme)
        page.goto((grades.folder / name).as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert Axe().run(page).response["violations"] == []
