"""Makes the pictures in docs/pictures/ from the manual's own examples.

Run `.venv/bin/python docs/make_pictures.py [NAME…]` once `tests/run` has set up `.venv`. To add a
picture, write a function that returns what to photograph, and name it in `PICTURES`.
"""

import contextlib
import functools
import io
import re
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, Page, expect, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.browsing import Host, MyWork, Question, cell, exercise, launch_chromium
from support.courses import build, make_course, write
from support.hand_marking import ESSAY, MarkingPage, MarkingServer
from support.handing_in import grade, hand_in
from support.puzzles import KEEPS_LAST, PuzzleBoard
from support.weather_class import graded_weather_class

DOCS = Path(__file__).resolve().parent
WIDTH, MARGIN = 760, 12
LIMIT_LEFT_OUT = "def shipping(total):\n    if total > 50:\n        return 0\n    return 5"
RIGHT = LIMIT_LEFT_OUT.replace(">", ">=")
PRINTS = "def shipping(total):\n    print(0 if total >= 50 else 5)"
TWO_FAULTS = """\
def frosts(days):
    count = 0
    for day in days:
        if day <= 0:
            count += 1
        return count"""
# An answer to the exercise, one to the quiz, and how many of the made-up class give both.
CLASS = [
    (RIGHT, "float", 11),
    (RIGHT, "int", 4),
    (LIMIT_LEFT_OUT, "float", 4),
    (LIMIT_LEFT_OUT, "int", 2),
    (PRINTS, "float", 2),
    (PRINTS, "int", 1),
]


@dataclass(frozen=True)
class Example:
    """The example course's folder, and the address of its site in English."""

    course: Path
    url: str


def example_in(guide: str, containing: str) -> str:
    fences = re.findall(r"(?ms)^(`{3,})\w+\n(.*?)^\1$", (DOCS / guide).read_text("utf-8"))
    return str(next(text for _, text in fences if containing in text))


def write_course(folder: Path) -> None:
    make_course(
        folder,
        "# Money\n\n" + example_in("cells.md", "# slider") + example_in("boxes.md", "::: tab"),
        "pyodide: [site]",
        shipping=example_in("cases.md", "title: Shipping"),
        division=example_in("quizzes.md", "7 / 7"),
    )


def wrong_exercise(page: Page, example: Example) -> list[Locator]:
    page.goto(f"{example.url}one/index.html")
    panel = exercise(page, "shipping")
    panel.check(LIMIT_LEFT_OUT)
    return [panel.element]


def wrong_question(page: Page, example: Example) -> list[Locator]:
    page.goto(f"{example.url}one/index.html")
    question = Question(page, "division/kind")
    question.answer("int")
    return [question.element]


def slider_and_chart(page: Page, example: Example) -> list[Locator]:
    page.goto(f"{example.url}one/index.html")
    panel = cell(page)
    panel.run()
    return [panel.element]


def boxes_and_tabs(page: Page, example: Example) -> list[Locator]:
    page.goto(f"{example.url}one/index.html")
    expect(page.get_by_role("tablist")).to_be_visible()
    return [page.locator(".box-warning"), page.locator("tab-set")]


def hand_in_form(page: Page, example: Example) -> list[Locator]:
    wrong_question(page, example)
    page.goto(f"{example.url}work.html")
    MyWork(page).sign("Learner A", "1001")
    return [page.get_by_role("heading", name="Hand in"), page.locator(".included")]


def common_mistakes(page: Page, example: Example) -> list[Locator]:
    answers = [
        {"shipping": {"code": code}, "division": {"kind": choice}}
        for code, choice, count in CLASS
        for _ in range(count)
    ]
    files = {f"{id}.json": hand_in(str(id), each) for id, each in enumerate(answers, 1001)}
    hand_ins = write(example.course.parent / "hand-ins", files)
    grades = grade(example.course, hand_ins, "--seed", "1", out=example.course.parent / "grades")
    page.goto((grades.folder / "report.html").as_uri())
    return [page.locator("#mistakes")]


@functools.cache
def weather_grades(example: Example) -> Path:
    """Graded from within its folder, so that the pages show short paths."""
    (folder := example.course.parent / "weather").mkdir()
    with contextlib.chdir(folder):
        return Path(graded_weather_class(Path(), "my-course").folder).resolve()


def class_report(page: Page, example: Example) -> list[Locator]:
    page.goto((weather_grades(example) / "report.html").as_uri())
    return [page.locator("h1"), page.locator("#attention")]


def table_of_marks(page: Page, example: Example) -> list[Locator]:
    class_report(page, example)
    page.set_viewport_size({"width": 940, "height": 1200})
    page.get_by_role("button", name="Total", exact=True).click(click_count=2)
    return [page.locator(".filter"), page.locator(".marks-box")]


def teachers_view(page: Page, example: Example) -> list[Locator]:
    page.goto((weather_grades(example) / "teacher-only/ann.teacher.html").as_uri())
    return [page.locator("#item-frost")]


def learners_feedback(page: Page, example: Example) -> list[Locator]:
    page.goto((weather_grades(example) / "feedback/bo.html").as_uri())
    return [page.locator(".entry", has_text="Why does dew form")]


def marking_by_hand(page: Page, example: Example) -> list[Locator]:
    essays = [
        *["Because the axis is tilted."] * 4,
        *["The days are longer, so the ground has more time to warm up."] * 3,
        *(f"We are {distance} million km closer to the Sun." for distance in range(2, 7)),
    ]
    folder = example.course.parent / "seasons"
    files = {
        f"{id}.json": hand_in(str(id), {"seasons": {"why": text}})
        for id, text in enumerate(essays, 1001)
    }
    course = make_course(folder / "course", seasons=ESSAY)
    grade(course, write(folder / "hand-ins", files), "--seed", "1", out=folder / "grades")
    page.set_viewport_size({"width": 1100, "height": 900})
    with MarkingServer(course, folder / "grades") as server:
        marking = MarkingPage(page, server, "seasons/why")
        marking.press("1", "c")
        marking.type("Say what follows from that.")
        marking.done("Enter")
        marking.press("2")
        marking.answer.get_by_text("The days are longer").wait_for()
        page.route("**/api/status*", lambda _: None)  # So the page misses the server's end.
    return [page.locator("#news"), page.locator(".panes")]


def lab_part(page: Page, example: Example) -> list[Locator]:
    parts = {id: example_in("labs.md", f"# {id}.yaml") for id in ("average", "warm-days")}
    course = make_course(example.course.with_name("lab"), **parts)
    with contextlib.closing(Host(build(course, course / "_site").folder)) as host:
        page.goto(host.url())
        exercise(page, "average").check("def average(xs):\n    return sum(xs) / len(x)")
        panel = exercise(page, "warm-days")
        panel.check("def warm_days(xs):\n    return [x for x in xs if x > average(xs)]")
        panel.verdict.get_by_role("link", name="Go to line").wait_for()
    return [panel.element]


def faulty_lines(page: Page, example: Example) -> list[Locator]:
    course = make_course(
        example.course.with_name("locating"), frosts=example_in("locating.md", "title:")
    )
    with contextlib.closing(Host(build(course, course / "_site").folder)) as host:
        page.goto(host.url("en/one/frosts.html"))
        panel = exercise(page, "frosts")
        expect.set_options(timeout=60_000)  # A search may take its whole time.
        panel.check(TWO_FAULTS)
        panel.press("Where should I look?")
        panel.press("What is wrong there?")
    return [panel.element.locator(".bench")]


def wrong_puzzle(page: Page, example: Example) -> list[Locator]:
    course = make_course(
        example.course.with_name("puzzle"), total=example_in("puzzles.md", "kind:")
    )
    with contextlib.closing(Host(build(course, course / "_site").folder)) as host:
        page.goto(host.url("en/one/total.html"))
        board = PuzzleBoard(page, "total")
        board.arrange(KEEPS_LAST)
        board.check()
    return [board.element.locator(".bench"), board.verdict]


def half_tested(page: Page, example: Example) -> list[Locator]:
    course = make_course(
        example.course.with_name("tests"), fee=example_in("writing-tests.md", "kind:")
    )
    with contextlib.closing(Host(build(course, course / "_site").folder)) as host:
        page.goto(host.url("en/one/fee.html"))
        task = exercise(page, "fee")
        expect.set_options(timeout=60_000)  # The first check also imports pytest.
        task.check(
            "def test_the_fee():\n    assert shipping(80) == 0\n    assert shipping(10) == 5"
        )
    return [task.element]


PICTURES: dict[str, Callable[[Page, Example], list[Locator]]] = {
    "exercise": wrong_exercise,
    "locating": faulty_lines,
    "puzzle": wrong_puzzle,
    "lab": lab_part,
    "writing-tests": half_tested,
    "quiz": wrong_question,
    "cell": slider_and_chart,
    "hand-in": hand_in_form,
    "report": class_report,
    "marks": table_of_marks,
    "teacher-view": teachers_view,
    "feedback": learners_feedback,
    "boxes": boxes_and_tabs,
    "mistakes": common_mistakes,
    "marking": marking_by_hand,
}


def photograph(page: Page, parts: list[Locator], path: Path) -> None:
    """Saves the area around all of `parts`, in few colours to keep the file small."""
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    boxes = [part.evaluate("part => part.getBoundingClientRect().toJSON()") for part in parts]
    left, top = (min(box[side] for box in boxes) - MARGIN for side in ("left", "top"))
    right, bottom = (max(box[side] for box in boxes) + MARGIN for side in ("right", "bottom"))
    whole = Image.open(io.BytesIO(page.screenshot(full_page=True, animations="disabled")))
    area = whole.convert("RGB").crop((left, top, right, bottom))
    area.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main(names: list[str]) -> None:
    if unknown := set(names) - PICTURES.keys():
        sys.exit(f"No such picture: {', '.join(unknown)}. There are: {', '.join(PICTURES)}")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        course = Path(scratch, "course")
        write_course(course)
        host = Host(build(course, Path(scratch, "site")).folder)
        browser = launch_chromium(playwright)
        for name in names or PICTURES:
            page = browser.new_page(viewport={"width": WIDTH, "height": 1200})
            parts = PICTURES[name](page, Example(course, host.url("en/")))
            photograph(page, parts, DOCS / "pictures" / f"{name}.png")
            page.close()
        host.close()


if __name__ == "__main__":
    main(sys.argv[1:])
